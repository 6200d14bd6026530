#include "ui/workspaces/campaign/CampaignSettings.h"

#include "generator/text/Narration.h"
#include "generator/validation/StaleEffort.h"
#include "model/base/Limits.h"
#include "model/formats/Defaults.h"
#include "model/project/ChapterEdits.h"
#include "ui/style/Layouts.h"
#include "ui/workspaces/campaign/CampaignForms.h"
#include "ui/workspaces/campaign/NameSources.h"

#include <QScrollArea>

namespace runegrid::inline ui {

CampaignSettings::CampaignSettings(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document)
{
    m_form = new FormBinder<Campaign>(
        this, [&document]() -> const Campaign& { return document.project().campaign; },
        [&document](const QString& undoText, const auto& edit, const QString& mergeKey) {
            document.editProject(
                undoText,
                [&](Project& project) {
                    edit(project.campaign);
                    assignChapters(project);
                },
                mergeKey);
        });
    m_form->connectEndMerge(document);
    connect(m_form, &FormBinderBase::rejected, this, &CampaignSettings::rejected);

    auto* left = new QVBoxLayout;
    addGeneralSettings(*left);
    addCurveSettings(*left);
    QPushButton* restore = m_form->bindSetter(
        new QPushButton,
        {"restoreSettings", tr("Restore defaults"),
         tr("Restore every setting but the seed, and the chapters too."), tr("Restore the default settings")},
        [](Campaign& campaign) { campaign.seed = std::exchange(campaign, getDefaultCampaign()).seed; });
    left->addWidget(restore, 0, Qt::AlignLeft);
    left->addStretch();
    auto* right = new QVBoxLayout;
    addNameLists(*right);
    right->addStretch();

    auto* content = new QWidget;
    auto* columns = installRow(content, {left, {right, 1}}, 2 * spacing::margin, styleDefault);
    columns->setContentsMargins(0, spacing::gap / 2, spacing::gap / 2, 0);
    alignFormLabels(*left);
    installColumn(this, {makeScrollArea(content)});
}

void CampaignSettings::addGeneralSettings(QBoxLayout& column)
{
    m_form->addSection(column, tr("Campaign"));
    m_form->addField(new SeedField,
                     {"campaignSeed", tr("Campaign seed"),
                      tr("Another seed gives another board for every planned level."),
                      tr("Change the campaign's seed"), tr("Seed")},
                     &Campaign::seed);
    m_form->addField(makeExplainedCombo<Rules>(explainRules),
                     {"campaignRules", tr("Rules"),
                      tr("What players see and know in every chapter that has no rules of its own."),
                      tr("Change the campaign's rules")},
                     &Campaign::rules);
    m_form->addField(new QCheckBox,
                     {"useShapes", tr("Use shapes"),
                      tr("Shapes bias where clues go. This turns them off for the whole campaign."),
                      tr("Turn shapes on or off")},
                     &Campaign::useShapes);
}

void CampaignSettings::addCurveSettings(QBoxLayout& column)
{
    auto* playersForm = new FormBinder<PlayerProfiles>(
        this, [this]() -> const PlayerProfiles& { return m_document.project().library->players; },
        [this](const QString& text, const auto& edit, const QString&) {
            m_document.editProject(text, [&](Project& project) {
                project.library = project.library.withEdit([&](Library& library) { edit(library.players); });
                remeasureEfforts(project);
            });
        });
    playersForm->setLayout(m_form->addSection(column, tr("Effort")));
    playersForm->addField(new EnumCombo<Skill>,
                          {"playerProfile", tr("Player"),
                           tr("The simulated player whose time is the effort. Every level is measured again; "
                              "no board changes."),
                           tr("Change the player profile")},
                          &PlayerProfiles::selected);
    connect(&m_document, &Document::libraryChanged, playersForm, &FormBinderBase::refresh);
    playersForm->refresh();

    m_form->addSection(column, tr("Progress at which each phase begins"));
    for (std::size_t index = 0; index < 3; ++index) {
        auto* box = new QDoubleSpinBox;
        box->setDecimals(3);
        box->setSingleStep(0.01);
        box->setKeyboardTracking(false);
        m_form->addRefreshCallback([this, box, index] {
            const auto& thresholds = m_document.project().campaign.phaseThresholds;
            box->setRange(index == 0 ? 0 : thresholds[index - 1] / 1000.0,
                          index == 2 ? 1 : thresholds[index + 1] / 1000.0);
        });
        m_form->addField(
            box,
            {"threshold" + QString::number(index),
             formatEnumLabel(enumToString(static_cast<Phase>(index + 1))),
             tr("Progress is the position of a level's target in the band of its group, from 0 to 1. A "
                "group's first levels stay gentler."),
             tr("Change a phase threshold")},
            [index](const Campaign& campaign) { return campaign.phaseThresholds[index] / 1000.0; },
            [index](Campaign& campaign, double value) {
                campaign.phaseThresholds[index] = qRound(value * 1000);
            });
    }

    // Only the chapters that are not fitted use the progress curve.
    QSpinBox* peakLevel = m_form->addField(
        makeSpinBox(1, maxLevelNumber),
        {"progressPeakLevel", tr("Peak at level"),
         tr("In chapters that are not fitted, progress rises with the level number until this level."),
         tr("Change the progress curve")},
        [](const Campaign& campaign) { return campaign.progressCurve.back().level; },
        [](Campaign& campaign, int level) {
            const Permille progress = campaign.progressCurve.back().progress;
            campaign.progressCurve.pop_back();
            std::erase_if(campaign.progressCurve,
                          [&](const ProgressPoint& point) { return point.level >= level; });
            campaign.progressCurve.push_back({level, progress});
        });
    m_form->addRefreshCallback([this, peakLevel] {
        peakLevel->setEnabled(
            !std::ranges::all_of(m_document.project().campaign.chapters, &Chapter::fitsEffort));
    });
}

void CampaignSettings::addNameLists(QBoxLayout& column)
{
    NameListField* onboarding = m_form->bindField(new NameListField(makeTemplateNameSource(m_document, true)),
                                                  {"onboardingTemplates", tr("Onboarding templates"),
                                                   tr("The templates of the first levels, one each."),
                                                   tr("Edit the onboarding templates")},
                                                  &Campaign::onboarding);
    m_form->addSection(column, tr("Onboarding templates, from level 1"))->addRow(onboarding);

    QFormLayout* templates = m_form->addSection(column, tr("Templates that later levels take in turn"));
    QFormLayout* shapes = m_form->addSection(column, tr("Shapes that they take in turn"));
    for (const Phase phase : enumValues<Phase>()) {
        const auto index = static_cast<std::size_t>(phase);
        const QString label = formatEnumLabel(enumToString(phase));
        templates->addRow(
            label,
            m_form->bindField(new NameListField(makeTemplateNameSource(m_document)),
                              {"phaseTemplates" + QString::number(index), tr("Templates: %1").arg(label),
                               tr("Each group's levels in this phase take these templates in turn."),
                               tr("Edit a phase's templates")},
                              [index](auto& campaign) -> auto& { return campaign.templates[index]; }));
        NameListField* shapeList = m_form->bindField(
            new NameListField(makeShapeNameSource(m_document)),
            {"phaseShapes" + QString::number(index), tr("Shapes: %1").arg(label),
             tr("Each group's levels in this phase take these shapes in turn."), tr("Edit a phase's shapes")},
            [index](auto& campaign) -> auto& { return campaign.shapes[index]; });
        shapes->addRow(label, shapeList);
        m_form->addRefreshCallback(
            [this, shapeList] { shapeList->setEnabled(m_document.project().campaign.useShapes); });
    }
}

} // namespace runegrid::inline ui
