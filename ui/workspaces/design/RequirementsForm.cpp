#include "ui/workspaces/design/RequirementsForm.h"

#include "generator/text/Narration.h"
#include "model/puzzle/LevelPatterns.h"
#include "model/puzzle/TechniqueList.h"
#include "ui/workspaces/design/BoundsField.h"
#include "ui/workspaces/design/PriorityList.h"

#include <algorithm>

namespace runegrid::inline ui {
namespace {

/// The entries of a technique's combo box.
enum TechniqueUsage { MayUse, MustUse, MustNotUse };

std::vector<PriorityList::Choice> makePreferenceChoices(bool includesEffort)
{
    using Form = RequirementsForm;
    std::vector<PriorityList::Choice> choices{
        {static_cast<int>(Preference::FewestClues), Form::tr("Fewest clues"),
         Form::tr("As few clues as the hard requirements allow")},
        {static_cast<int>(Preference::HighestFidelity), Form::tr("Highest fidelity"),
         Form::tr("As many of the clues as can be are ones that the template placed")},
        {static_cast<int>(Preference::UnlikeNeighbors), Form::tr("Unlike its neighbours"),
         Form::tr("Clues in other places than in the two levels before and the two after")}};
    if (includesEffort)
        choices.push_back(
            {static_cast<int>(Preference::EffortNearTarget), Form::tr("Effort near the target"),
             Form::tr(
                 "Saved with this project. Regenerate in Campaign fits levels to the curve without it.")});
    return choices;
}

} // namespace

RequirementsForm::RequirementsForm(QWidget* parent) : QWidget(parent)
{
    const auto commit = [this](const QString&, const auto& edit, const QString& mergeKey) {
        Requirements next = m_requirements;
        edit(next);
        m_requirements = next;
        emit edited(next, mergeKey);
    };
    m_form = new FormBinder<Requirements>(
        this, [this]() -> const Requirements& { return m_requirements; }, commit);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, spacing::gap / 2, spacing::gap / 2, 0);

    addSection(tr("Must have"));
    addCountField(QualityCount::Clues, tr("Clues"));
    const FieldInfo effortInfo{
        "effort", tr("Effort"), tr("The predicted solving time in seconds"), {}, tr("Effort (s)")};
    BoundsField* effort =
        m_form->addField(new BoundsField(effortInfo.id, effortInfo.name, effortInfo.explanation, 99'999),
                         effortInfo, &Requirements::effort);
    m_form->addField(
        makeExplainedCombo<Tier>(explainTier, tr("Any")),
        {"requiredTier", tr("Tier"), tr("The hardest kind of technique that the solve needs, exactly")},
        &Requirements::tier);
    m_form->addField(new EnumCombo<Symmetry>(tr("Any")),
                     {"requiredSymmetry", tr("Symmetry"),
                      tr("Every clue has a partner. None lifts the symmetry that a range asks for.")},
                     &Requirements::symmetry);

    auto* preferences = new PriorityList("preferences", tr("Preferences, most important first"));
    addSection(tr("Should have, most important first"))->addRow(preferences);
    preferences->setChoices(makePreferenceChoices(false), {});
    preferences->fitHeightToRows();
    connect(preferences, &PriorityList::edited, this, [commit, preferences] {
        commit({},
               [&](Requirements& next) {
                   next.preferences = castElements<Preference>(preferences->checkedValues());
               },
               {});
    });
    m_form->addRefreshCallback([this, effort, preferences, includesEffort = false]() mutable {
        effort->setCurrentValue(m_levelEffort);
        // Regenerating fits the effort, so this preference is listed only once a project's requirements have
        // it.
        includesEffort = includesEffort ||
                         std::ranges::count(m_requirements.preferences, Preference::EffortNearTarget) > 0;
        preferences->setChoices(makePreferenceChoices(includesEffort),
                                castElements<int>(m_requirements.preferences));
        preferences->fitHeightToRows();
    });

    addPatternFields();
    QFormLayout* techniques = addSection(tr("Techniques"));
    for (const Technique technique : enumValues<Technique>())
        addTechniqueField(techniques, technique);

    addSection(tr("Quality counts"));
    addCountField(QualityCount::IdentityRow, tr("Identity row"));
    addCountField(QualityCount::IdentityColumn, tr("Identity column"));
    addCountField(QualityCount::Inverses, tr("Inverses"));
    addCountField(QualityCount::NonCommuting, tr("Non-commuting"));
    addCountField(QualityCount::RowsTouched, tr("Rows touched"));
    addCountField(QualityCount::ColumnsTouched, tr("Columns touched"));
    column->addStretch();
}

void RequirementsForm::setRequirements(const Requirements& requirements, const Level& level)
{
    m_requirements = requirements;
    m_levelQuality = measureQuality(level.board);
    m_levelEffort = level.effort;
    m_validPatterns = filterValidPatterns(level.board, patternTechniques);
    m_levelRules = level.recipe.rules;
    m_form->refresh();
}

QFormLayout* RequirementsForm::addSection(const QString& title)
{
    QFormLayout* section = m_form->addSection(*static_cast<QBoxLayout*>(layout()), title);
    section->setHorizontalSpacing(spacing::margin);
    section->setVerticalSpacing(spacing::gap - 2);
    return section;
}

void RequirementsForm::addPatternFields()
{
    addSection(tr("Patterns"));
    const std::vector<Technique> patterns = listTechniques(patternTechniques);
    QStringList choices{tr("The level's patterns")};
    for (const Technique pattern : patterns)
        choices << QString::fromStdString(getTechniqueName(pattern));
    m_form->addField(
        makeComboBox(choices),
        {"measuredPattern", tr("Measure"),
         tr("The pattern that the two bounds below refer to. A design teaches it to the level's player.")},
        [patterns](const Requirements& requirements) {
            return requirements.measuredPattern
                       ? std::ranges::find(patterns, *requirements.measuredPattern) - patterns.begin() + 1
                       : 0;
        },
        [patterns](Requirements& requirements, int index) {
            requirements.measuredPattern = index == 0 ? std::nullopt : std::optional(patterns[index - 1]);
        });
    const auto addPercentField = [this](const FieldInfo& info, Bounds Requirements::*bounds) {
        m_form->addField(new BoundsField(info.id, info.name, info.explanation, 100), info, bounds);
    };
    addPercentField({"patternShare",
                     tr("Pattern share"),
                     tr("The percentage of the simulated moves that use the pattern"),
                     {},
                     tr("Share (%)")},
                    &Requirements::patternShare);
    addPercentField({"timeSaved",
                     tr("Time saved"),
                     tr("The percentage of the effort that knowing the pattern saves"),
                     {},
                     tr("Time saved (%)")},
                    &Requirements::timeSaved);
}

void RequirementsForm::addCountField(QualityCount count, const QString& name)
{
    const FieldInfo info{QString::fromUtf8(enumToString(count)), name,
                         tr("The number of %1").arg(QString::fromStdString(toDisplayString(count)))};
    BoundsField* field = m_form->addField(
        new BoundsField(info.id, name, info.explanation, maxOrder * maxOrder), info,
        [count](const Requirements& requirements) {
            return requirements.quality.contains(count) ? requirements.quality.at(count) : Bounds();
        },
        [count](Requirements& requirements, const Bounds& bounds) {
            requirements.quality[count] = bounds;
            if (bounds == Bounds())
                requirements.quality.erase(count);
        });
    m_form->addRefreshCallback([this, field, count] { field->setCurrentValue(m_levelQuality[count]); });
}

void RequirementsForm::addTechniqueField(QFormLayout* section, Technique technique)
{
    QComboBox* combo = m_form->addField(
        makeComboBox({tr("May use"), tr("Must use"), tr("Must not use")}),
        {QString::fromUtf8(enumToString(technique)), QString::fromStdString(getTechniqueName(technique)),
         QString::fromStdString(explainTechnique(technique))},
        [technique](const Requirements& requirements) {
            return requirements.mustUse.contains(technique)      ? MustUse
                   : requirements.mustNotUse.contains(technique) ? MustNotUse
                                                                 : MayUse;
        },
        [technique](Requirements& requirements, int usage) {
            requirements.mustUse.erase(technique);
            requirements.mustNotUse.erase(technique);
            if (usage != MayUse)
                (usage == MustUse ? requirements.mustUse : requirements.mustNotUse).insert(technique);
        });
    m_form->addRefreshCallback([this, section, combo, technique] {
        section->setRowVisible(combo, combo->currentIndex() != MayUse ||
                                          isAvailable(technique, m_levelRules) ||
                                          m_validPatterns.contains(technique));
    });
}

} // namespace runegrid::inline ui
