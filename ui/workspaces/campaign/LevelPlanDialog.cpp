#include "ui/workspaces/campaign/LevelPlanDialog.h"

#include "generator/text/Narration.h"
#include "model/project/ChapterEdits.h"
#include "model/project/SlotPlan.h"
#include "ui/dialogs/impact/ImpactDialog.h"
#include "ui/dialogs/impact/LevelFormatter.h"
#include "ui/forms/PatternsField.h"
#include "ui/widgets/controls/DurationSpinBox.h"
#include "ui/workspaces/campaign/CampaignForms.h"
#include "ui/workspaces/campaign/NameSources.h"

#include <QDialogButtonBox>
#include <QLabel>

namespace runegrid::inline ui {

LevelPlanDialog::LevelPlanDialog(Document& document, const std::vector<NumberedLevel>& levels,
                                 QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_overrides(levels.front().entry->overrides),
      m_initialOverrides(m_overrides)
{
    for (const NumberedLevel& level : levels)
        m_ids.insert(level.entry->id);
    setWindowTitle(tr("Settings for %1").arg(LevelFormatter::formatLevelCount(std::ssize(levels))));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(460);
    m_form = new FormBinder<LevelOverrides>(
        this, [this]() -> const LevelOverrides& { return m_overrides; },
        [this](const QString&, const auto& edit, const QString&) {
            edit(m_overrides);
            m_form->refresh();
        });
    auto* column = new QVBoxLayout(this);
    addOverrideFields(*column);
    addRhythmFields(*column, levels);
    alignFormLabels(*column);
    m_form->refresh();

    QPushButton* review = makePrimaryButton(tr("Review…"));
    review->setObjectName("reviewLevelPlan");
    QDialogButtonBox* buttons = makeDialogButtons(*this, review);
    setUpButton(buttons->addButton(tr("Follow the chapter"), QDialogButtonBox::ResetRole), "resetLevelPlan",
                tr("Drop every setting and target of these levels."), [this] {
                    Project proposed = m_document.project();
                    editLevelOverrides(proposed, m_ids, [](LevelOverrides& overrides) { overrides = {}; });
                    reviewProposal(std::move(proposed));
                });
    column->addWidget(buttons);
    review->setDefault(true);
}

void LevelPlanDialog::addOverrideFields(QBoxLayout& column)
{
    const QString inherited = tr("The chapter's");
    m_form->addSection(column, tr("Instead of the chapter's settings"));
    m_form
        ->addField(new NameListField(makeGroupNameSource(true)),
                   {"planGroups", tr("Groups"), tr("Any group of order 3 to 32 may be typed.")},
                   &LevelOverrides::groups)
        ->setPlaceholderText(inherited);
    QComboBox* groupOrder = m_form->addField(
        makeComboBox({tr("In turn"), tr("Any that reaches the target")}),
        {"planGroupOrder", tr("Taken"), tr("How these levels take the groups above.")},
        [](const LevelOverrides& overrides) { return overrides.usesGroupPool; },
        [](LevelOverrides& overrides, int index) { overrides.usesGroupPool = index == 1; });
    m_form->addRefreshCallback([this, groupOrder] { groupOrder->setEnabled(!m_overrides.groups.empty()); });
    m_form
        ->addField(new NameListField(makeTemplateNameSource(m_document, true)),
                   {"planTemplates", tr("Templates"), tr("These levels take them in turn.")},
                   &LevelOverrides::templates)
        ->setPlaceholderText(inherited);
    m_form->addField(makeExplainedCombo<Rules>(explainRules, inherited),
                     {"planRules", tr("Rules"), tr("What players see and know.")}, &LevelOverrides::rules);
    m_form->addField(
        makeExplainedCombo<Tier>(explainTier, inherited),
        {"planTierCap", tr("Tier cap"), tr("The hardest kind of technique that a level may need.")},
        &LevelOverrides::tierCap);
    m_form->addField(new PatternsField,
                     {"planPatterns", tr("More patterns"),
                      tr("Known in addition to those taught so far. A lesson teaches the first.")},
                     &LevelOverrides::patterns);
    m_form->addField(
        new EnumCombo<LevelRole>(inherited),
        {"planRole", tr("Role"), tr("A breather is shorter than the curve, and a finale longer.")},
        &LevelOverrides::role);
}

void LevelPlanDialog::addRhythmFields(QBoxLayout& column, const std::vector<NumberedLevel>& levels)
{
    const bool isRange = levels.size() > 1;
    QFormLayout* layout = m_form->addSection(column, tr("Instead of the chapter's curve"));
    m_hasTargets = new QCheckBox(isRange ? tr("Give these levels their own rhythm")
                                         : tr("Give this level its own target"));
    m_firstTarget = new DurationSpinBox;
    m_lastTarget = new DurationSpinBox;
    m_breatherInterval = makeIntervalBox();
    m_hasFinale = new QCheckBox(tr("End with a finale"));
    m_firstTarget->setValue(computeTargetEffort(m_document.project().campaign, levels.front()));
    m_lastTarget->setValue(computeTargetEffort(m_document.project().campaign, levels.back()));
    applyFieldInfo(m_hasTargets, {"planHasTargets", m_hasTargets->text()});
    layout->addRow(m_hasTargets);
    const auto addRow = [&](QWidget* control, const FieldInfo& field, bool isVisible) {
        applyFieldInfo(control, field);
        layout->addRow(control == m_hasFinale ? QString() : field.name, control);
        layout->setRowVisible(control, isVisible);
        control->setEnabled(false);
        connect(m_hasTargets, &QCheckBox::toggled, control, &QWidget::setEnabled);
    };
    addRow(m_firstTarget, {"planFirstTarget", isRange ? tr("Ramp from") : tr("Target")}, true);
    addRow(m_lastTarget, {"planLastTarget", tr("Ramp to")}, isRange);
    addRow(m_breatherInterval, {"planBreatherInterval", tr("Breather")}, isRange);
    addRow(m_hasFinale, {"planFinale", m_hasFinale->text()}, isRange);
}

void LevelPlanDialog::accept()
{
    for (NameListField* field : findChildren<NameListField*>()) {
        field->commitText();
        // The text is still pending only if it was rejected.
        if (field->isModified()) {
            field->setFocus();
            return;
        }
    }
    Project proposed = m_document.project();
    if (m_hasTargets->isChecked() && m_ids.size() > 1)
        applyRhythm(proposed, m_ids, m_firstTarget->value(), m_lastTarget->value(),
                    m_breatherInterval->value(), m_hasFinale->isChecked());
    else if (m_hasTargets->isChecked())
        m_overrides.targetEffort = m_firstTarget->value();
    editLevelOverrides(proposed, m_ids, [this](LevelOverrides& overrides) {
        const auto copyIfEdited = [&](auto... members) {
            if (((m_overrides.*members != m_initialOverrides.*members) || ...))
                ((overrides.*members = m_overrides.*members), ...);
        };
        copyIfEdited(&LevelOverrides::groups, &LevelOverrides::usesGroupPool);
        copyIfEdited(&LevelOverrides::templates);
        copyIfEdited(&LevelOverrides::rules);
        copyIfEdited(&LevelOverrides::tierCap);
        copyIfEdited(&LevelOverrides::patterns);
        copyIfEdited(&LevelOverrides::role);
        copyIfEdited(&LevelOverrides::targetEffort);
    });
    reviewProposal(std::move(proposed));
}

void LevelPlanDialog::reviewProposal(Project proposed)
{
    QDialog::accept();
    ImpactDialog::reviewRegeneration(m_document, std::move(proposed), windowTitle(), parentWidget());
}

} // namespace runegrid::inline ui
