#include "ui/workspaces/templates/SettingsPages.h"

#include "generator/statistics/SweepText.h"
#include "model/formats/TemplateFormat.h"
#include "model/groups/GroupCatalog.h"
#include "model/puzzle/TechniqueList.h"
#include "ui/document/SentenceFormat.h"
#include "ui/forms/FormBinder.h"
#include "ui/forms/PatternsField.h"
#include "ui/graphics/render/SweepPlots.h"
#include "ui/workspaces/templates/LibrarySelection.h"
#include "ui/workspaces/templates/SensitivityPlot.h"
#include "ui/workspaces/templates/SliderField.h"

#include <QLabel>

namespace runegrid::inline ui {
namespace {

QFormLayout* makeSettingsForm(QWidget* page, const QString& introduction)
{
    auto* form = new QFormLayout(page);
    form->setContentsMargins({});
    form->setSpacing(spacing::gap);
    form->addRow(makeParagraph(introduction, TextRole::Caption));
    return form;
}

/// Returns a binder for the part of `selection` that `getModel` reads and `editModel` changes.
template <typename Model, typename Getter, typename Editor>
FormBinder<Model>* makeSelectionBinder(LibrarySelection& selection, QFormLayout* layout, Getter getModel,
                                       Editor editModel)
{
    auto* binder = new FormBinder<Model>(layout->parentWidget(), std::bind_front(getModel, &selection),
                                         std::bind_front(editModel, &selection));
    binder->setLayout(layout);
    binder->connectEndMerge(selection.document());
    QObject::connect(&selection, &LibrarySelection::changed, binder, &FormBinderBase::refresh);
    return binder;
}

FormBinder<Template>* makeTemplateBinder(LibrarySelection& selection, QFormLayout* layout)
{
    return makeSelectionBinder<Template>(selection, layout, &LibrarySelection::currentTemplate,
                                         &LibrarySelection::editTemplate);
}

template <typename Control, typename Value>
void addTrialField(LibrarySelection& selection, QFormLayout* layout, Control* control, const FieldInfo& field,
                   Value Recipe::*member)
{
    auto* binder = makeSelectionBinder<Recipe>(
        selection, layout, &LibrarySelection::trialRecipe,
        [](LibrarySelection* target, const QString&, const auto& edit, const QString&) {
            target->document().endMerge();
            target->editTrialRecipe(edit);
        });
    binder->addField(control, field, member);
    binder->refresh();
}

const Group& getTrialGroup(const LibrarySelection& selection)
{
    return **findGroup(selection.trialRecipe().group);
}

} // namespace

PruningPage::PruningPage(LibrarySelection& selection, QWidget* parent) : QWidget(parent)
{
    QFormLayout* form = makeSettingsForm(
        this, tr("A clue scores for each thing that it is, and the lowest scores are pruned first."));
    FormBinder<Template>* binder = makeTemplateBinder(selection, form);
    const auto addWeight = [&](const char* id, int PruneWeights::*weight, const QString& name,
                               const QString& explanation) {
        auto* field = new SliderField({-500, 500}, {-maxPruneWeight, maxPruneWeight});
        markPlottedSetting(*field, {.kind = TemplateSetting::Kind::PruneWeight, .weight = weight}, name);
        binder->addField(field, {id, name, explanation, tr("Change prune weight")},
                         [weight](auto& levelTemplate) -> auto& { return levelTemplate.weights.*weight; });
    };
    addWeight("protectedWeight", &PruneWeights::protectedStep, tr("Protected"),
              tr("For a clue that a protected step placed."));
    addWeight("identityWeight", &PruneWeights::identityLine, tr("Identity line"),
              tr("For a clue in the identity's row or column."));
    addWeight("inverseWeight", &PruneWeights::inverse, tr("Inverse"),
              tr("For a clue off the diagonal that holds the identity."));
    addWeight("nonCommutingWeight", &PruneWeights::nonCommuting, tr("Non-commuting"),
              tr("For a clue that differs from its mirror image."));
    addWeight("besideWeight", &PruneWeights::adjacentToFirstStep, tr("Beside step 1"),
              tr("For a clue next to one of the first step's. Below zero it clears room around that step, "
                 "which makes it stand out."));
    addWeight("shapeWeight", &PruneWeights::inShape, tr("In the shape"),
              tr("For a clue that lies in the recipe's shape."));

    binder->addField(new EnumCombo<Symmetry>,
                     {"templateSymmetry", tr("Clue symmetry"),
                      tr("Clues are placed and pruned in symmetric pairs."), tr("Change symmetry"),
                      tr("Symmetry")},
                     &Template::symmetry);
    form->addRow(binder->bindField(new QCheckBox,
                                   {"keepCorner", tr("Always keep the identity corner"),
                                    tr("The cell where the identity's row and column meet is never pruned."),
                                    tr("Change the identity corner")},
                                   &Template::keepCorner));
    binder->refresh();
}

ThresholdsPage::ThresholdsPage(LibrarySelection& selection, QWidget* parent)
    : QWidget(parent), m_selection(selection)
{
    QFormLayout* form =
        makeSettingsForm(this, tr("The least that a level must have in each phase. A threshold is capped at "
                                  "what the group and the clue count allow."));
    FormBinder<Template>* binder = makeTemplateBinder(selection, form);
    binder->addField(
        new PatternsField,
        {"signature", tr("Signature"),
         tr("In every phase, the starting board has a move of this pattern. Of several, the first that you "
            "chose and that holds on the table applies."),
         tr("Change signature")},
        [](const Template& levelTemplate) { return makeTechniqueSet(levelTemplate.signature); },
        [](Template& levelTemplate, TechniqueSet patterns) {
            std::vector<Technique>& signature = levelTemplate.signature;
            std::erase_if(signature, [&](Technique pattern) { return !patterns.contains(pattern); });
            std::ranges::copy(listTechniques(patterns - makeTechniqueSet(signature)),
                              std::back_inserter(signature));
        });
    addTrialField(selection, form, new EnumCombo<Phase>,
                  {"thresholdPhase", tr("Phase"),
                   tr("The phase whose thresholds you edit, and that the samples show.")},
                  &Recipe::phase);

    const auto getPhaseIndex = [&selection] {
        return static_cast<std::size_t>(selection.trialRecipe().phase);
    };
    for (const QualityCount count : enumValues<QualityCount>()) {
        const QString name = QString::fromStdString(getMeasureName(toMeasure(count)));
        auto* box = new QSpinBox;
        markPlottedSetting(*box, {.kind = TemplateSetting::Kind::Threshold, .count = count}, name);
        box->setRange(0, maxOrder * maxOrder);
        box->setSpecialValueText(tr("Any"));
        binder->bindField(
            box,
            {"threshold-" + QString::fromUtf8(enumToString(count)), name,
             QString::fromStdString(getMeasureDescription(toMeasure(count))), tr("Change threshold")},
            [getPhaseIndex, count](const Template& levelTemplate) {
                return levelTemplate.thresholds[getPhaseIndex()][count];
            },
            [getPhaseIndex, count](Template& levelTemplate, int minimum) {
                levelTemplate.thresholds[getPhaseIndex()][count] = minimum;
            });
        auto* row = new QHBoxLayout;
        m_observedLabels[count] = makeLabel({}, TextRole::Caption);
        m_observedLabels[count]->setToolTip(tr("What the levels of the sweep have"));
        m_observedLabels[count]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row->addWidget(box);
        row->addWidget(m_observedLabels[count], 1);
        form->addRow(name, row);
    }
    form->addRow(QString(),
                 binder->bindSetter(new QPushButton,
                                    {"copyThresholds", tr("Use in every phase"),
                                     tr("Give all four phases these thresholds."), tr("Copy thresholds")},
                                    [getPhaseIndex](Template& levelTemplate) {
                                        levelTemplate.thresholds.fill(
                                            Quality(levelTemplate.thresholds[getPhaseIndex()]));
                                    }));
    binder->refresh();
}

void ThresholdsPage::setSweep(const SeedSweep& sweep)
{
    const Quality& requested =
        m_selection.currentTemplate().thresholds[static_cast<std::size_t>(sweep.recipe.phase)];
    for (const QualityCount count : enumValues<QualityCount>()) {
        const Histogram& values = sweep.measures[toMeasure(count)];
        const bool capped = sweep.failureCount() == 0 && values.minimum() < requested[count];
        m_observedLabels[count]->setText(sweep.levelCount() == 0 ? QString()
                                         : capped
                                             ? tr("capped at %1").arg(values.minimum())
                                             : tr("has %1").arg(formatMeasureRange(
                                                   toMeasure(count), {values.minimum(), values.maximum()})));
    }
}

SharesPage::SharesPage(LibrarySelection& selection, QWidget* parent) : QWidget(parent)
{
    QFormLayout* form = makeSettingsForm(
        this, tr("The share of cells that are clues falls from the baseline to the minimum as the "
                 "campaign goes on. Shares belong to the group, so they hold for every template."));
    addTrialField(
        selection, form, new GroupPicker,
        {"sharesGroup", tr("Group"), tr("The group whose shares you edit, and that the samples show.")},
        &Recipe::group);

    auto* binder = makeSelectionBinder<Library>(selection, form, &LibrarySelection::library,
                                                &LibrarySelection::editLibrary);
    const auto addShare = [&](const char* id, Permille ClueShares::*share, const QString& name,
                              const QString& explanation) {
        auto* field = new SliderField({0, 100}, {0, 100}, "%");
        markPlottedSetting(*field,
                           {share == &ClueShares::baseline ? TemplateSetting::Kind::BaselineShare
                                                           : TemplateSetting::Kind::MinimumShare},
                           name);
        binder->addField(
            field, {id, name, explanation, tr("Change clue shares")},
            [&selection, share](const Library& library) {
                return library.getClueShares(getTrialGroup(selection)).*share / 10;
            },
            [&selection, share](Library& library, int percent) {
                ClueShares shares = library.getClueShares(getTrialGroup(selection));
                shares.*share = percent * 10;
                // Adjust the other share if necessary, so that minimum <= baseline.
                shares = {std::max(shares.baseline, shares.*share), std::min(shares.minimum, shares.*share)};
                setClueShares(library, getTrialGroup(selection), shares);
            });
    };
    addShare("baselineShare", &ClueShares::baseline, tr("Baseline"),
             tr("The share of clues in the easiest levels."));
    addShare("minimumShare", &ClueShares::minimum, tr("Minimum"),
             tr("The share of clues in the hardest levels."));

    QLabel* targetsLabel = makeParagraph();
    QPushButton* reset = binder->bindSetter(
        new QPushButton,
        {"resetShares", tr("Reset to the usual shares"),
         tr("Go back to the shares that this group comes with."), tr("Reset clue shares")},
        [&selection](Library& library) { library.shares.erase(selection.trialRecipe().group); });
    QLabel* modifiedGroupsLabel = makeParagraph({}, TextRole::Caption);
    form->addRow(targetsLabel);
    form->addRow(QString(), reset);
    form->addRow(modifiedGroupsLabel);
    binder->addRefreshCallback([&selection, targetsLabel, reset, modifiedGroupsLabel] {
        const Library& library = selection.library();
        reset->setEnabled(library.shares.contains(selection.trialRecipe().group));

        QStringList counts;
        Recipe recipe = selection.trialRecipe();
        for (const Phase phase : enumValues<Phase>()) {
            recipe.phase = phase;
            if (const Result<LevelGenerator> generator = LevelGenerator::create(recipe, library))
                counts << tr("%1 in %2")
                              .arg(generator->clueTarget())
                              .arg(QString::fromUtf8(enumToString(phase)));
        }
        const int order = getTrialGroup(selection).order();
        targetsLabel->setText(
            trPlural("Clues in %n cell: %1.", "Clues in %n cells: %1.", std::int64_t{order} * order)
                .arg(counts.join(", ")));

        std::vector<std::string> changed;
        changed.reserve(library.shares.size());
        for (const auto& entry : library.shares)
            changed.push_back(entry.first);
        modifiedGroupsLabel->setText(
            changed.empty()
                ? QString()
                : tr("Changed in this project: %1.").arg(QString::fromStdString(formatList(changed))));
    });
    binder->refresh();
}

} // namespace runegrid::inline ui
