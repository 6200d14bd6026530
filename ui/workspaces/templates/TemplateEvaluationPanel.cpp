#include "ui/workspaces/templates/TemplateEvaluationPanel.h"

#include "generator/statistics/SweepText.h"
#include "model/project/ArtworkEdits.h"
#include "ui/actions/ActionRegistry.h"
#include "ui/document/EffortFormat.h"
#include "ui/document/Navigator.h"
#include "ui/document/SentenceFormat.h"
#include "ui/forms/PatternsField.h"
#include "ui/style/Controls.h"
#include "ui/widgets/board/BoardGallery.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/groups/GroupPicker.h"
#include "ui/workspaces/templates/LibrarySelection.h"
#include "ui/workspaces/templates/SweepStatisticsView.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QStyle>
#include <QTimer>
#include <QToolButton>

namespace runegrid::inline ui {
namespace {

constexpr int sampleBoardCount = 12;
/// A sweep stops after this many failures: each one uses all attempts, and this many are conclusive.
constexpr int sweepFailureLimit = 24;

LibraryKind getOtherKind(LibraryKind kind)
{
    return kind == LibraryKind::Template ? LibraryKind::Shape : LibraryKind::Template;
}

GalleryItem makeSampleItem(const TrialLevel& sample, const Project& project)
{
    const Level& level = sample.level;
    GalleryItem card;
    card.scene = BoardScene::fromLevel(previewRuneChoices(project, 0, level));
    for (int step = 0; step < std::ssize(sample.cluesByStep); ++step)
        card.scene.tintCells(sample.cluesByStep[step] & level.board.clues, Tint::fromCategory(step));
    card.title = TemplateEvaluationPanel::tr("Seed %1").arg(level.recipe.seed);
    card.caption = formatEffort(level.effort);
    card.toolTip =
        TemplateEvaluationPanel::tr(
            "%1 clues, each in the colour of the step that placed it. Double-click to open the level.")
            .arg(level.board.clues.size());
    if (level.isFallback()) {
        card.badge = TemplateEvaluationPanel::tr("Fallback");
        card.badgeTone = Tone::Bad;
        card.toolTip = QString::fromStdString(level.fallbackReason);
    }
    return card;
}

} // namespace

TemplateEvaluationPanel::TemplateEvaluationPanel(LibrarySelection& selection, Navigator& navigator,
                                                 QWidget* parent)
    : Card({}, parent),
      m_selection(selection),
      m_group(new GroupPicker),
      m_phase(new EnumCombo<Phase>),
      m_rules(new EnumCombo<Rules>),
      m_counterpartCombo(new QComboBox),
      m_patterns(new PatternsField),
      m_banner(new Banner),
      m_statistics(new SweepStatisticsView),
      m_status(makeLabel({}, TextRole::Caption)),
      m_samples(new BoardGallery)
{
    m_banner->setObjectName("diagnosis");
    m_samples->setObjectName("samples");
    m_samples->setAccessibleName(tr("Sample boards"));
    m_samples->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_samples->installEventFilter(this);
    body()->addLayout(buildTrialRow());
    body()->addWidget(m_banner);
    body()->addWidget(m_statistics, 1);
    body()->addLayout(buildSamplesHeading());
    body()->addWidget(m_samples, 1);

    connect(m_samples, &BoardGallery::itemOpened, this,
            [this, &navigator](int index) { navigator.openRecipe(m_levels[index].level.recipe); });
    connect(&selection, &LibrarySelection::changed, this, &TemplateEvaluationPanel::refresh);
}

void TemplateEvaluationPanel::showEvent(QShowEvent* event)
{
    refresh();
    Card::showEvent(event);
}

bool TemplateEvaluationPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        // Find the largest thumbnail size at which all sampleBoardCount boards are visible.
        const QSize frame = computeGalleryCardSize(0);
        const int width = m_samples->width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 4;
        int side = 48;
        for (const int columnCount : {3, 4, 6, 12})
            side = std::max(side, std::min(width / columnCount - frame.width(),
                                           (m_samples->height() - 2) / (sampleBoardCount / columnCount) -
                                               frame.height()));
        m_samples->setThumbnailSide(side);
    }
    return Card::eventFilter(watched, event);
}

QLayout* TemplateEvaluationPanel::buildTrialRow()
{
    setAccessibleInfo(m_group, "trialGroup", tr("Group"), tr("The group to try it on."));
    setAccessibleInfo(m_phase, "trialPhase", tr("Phase"),
                      tr("The phase to try it in, which sets the clue target."));
    setAccessibleInfo(m_rules, "trialRules", tr("Rules"), tr("What the player knows."));
    setAccessibleInfo(m_counterpartCombo, "trialPartner", tr("Shape or template"),
                      tr("The shape to try a template with, or the template to try a shape with."));
    auto* row = new QHBoxLayout;

    for (QComboBox* combo :
         std::initializer_list<QComboBox*>{m_group, m_phase, m_rules, m_counterpartCombo}) {
        combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        combo->setMinimumContentsLength(4);
        row->addWidget(combo, combo == m_group ? 8 : combo == m_counterpartCombo ? 6 : 5);
    }
    m_patterns->setDescription(
        "trialPatterns", tr("Patterns"),
        tr("The patterns that the player knows. Selecting a template sets them to its signature."));
    row->addWidget(m_patterns, 7);
    connect(m_patterns, &PatternsField::valueEdited, this, [this](TechniqueSet patterns) {
        m_selection.editTrialRecipe([&](Recipe& trial) { trial.patterns = patterns; });
    });
    const auto applyTrialSettings = [this] {
        m_selection.editTrialRecipe([this](Recipe& trial) {
            trial.group = m_group->group().name;
            trial.phase = m_phase->value();
            trial.rules = m_rules->value();
            (m_selection.kind() == LibraryKind::Template ? trial.shape : trial.templateName) =
                m_counterpartCombo->currentData().toString().toStdString();
        });
    };
    connect(m_group, &GroupPicker::groupChosen, this, applyTrialSettings);
    for (QComboBox* combo : std::initializer_list<QComboBox*>{m_phase, m_rules, m_counterpartCombo})
        connect(combo, &QComboBox::activated, this, applyTrialSettings);
    return row;
}

QLayout* TemplateEvaluationPanel::buildSamplesHeading()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    m_status->setObjectName("evidenceStatus");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(m_status, 1);
    const auto addTool = [&](const char* objectName, Icon iconId, const QString& text,
                             const QString& explanation, const auto& slot) {
        QToolButton* button = makeToolButton(
            registerAction(this, {objectName + QString("Action"), text, {}, iconId, explanation}, slot),
            true);
        button->setObjectName(objectName);
        row->addWidget(button);
        return button;
    };
    m_revertButton =
        addTool("revertEdits", Icon::Undo, tr("Revert"), tr("Go back to how it was before"), [this] {
            m_selection.editLibrary(tr("Revert edits"),
                                    [this](Library& library) { library = m_selection.getBaselineLibrary(); });
        });
    m_setBaselineButton =
        addTool("pinBefore", Icon::Pin, tr("New baseline"), tr("Compare further edits with how it is now"),
                [this] { m_selection.resetBaseline(); });
    addTool("otherSeeds", Icon::Dice, tr("Other seeds"), tr("Go on to the next thousand seeds"),
            [this] { m_selection.editTrialRecipe([](Recipe& trial) { trial.seed += seedCount; }); });
    return row;
}

void TemplateEvaluationPanel::showTrial()
{
    const Recipe& trial = m_selection.trialRecipe();
    m_group->setGroup(trial.group);
    m_phase->setValue(trial.phase);
    m_rules->setValue(trial.rules);
    m_patterns->setValue(trial.patterns);
    const LibraryKind kind = getOtherKind(m_selection.kind());
    m_counterpartCombo->clear();
    for (const std::string& name : getItemNames(m_selection.library(), kind)) {

        m_counterpartCombo->addItem(isBlankShape({kind, name}) ? tr("No shape")
                                                               : QString::fromStdString(name),
                                    QString::fromStdString(name));
        if (usesItem(trial, {kind, name}))
            m_counterpartCombo->setCurrentIndex(m_counterpartCombo->count() - 1);
    }
}

void TemplateEvaluationPanel::refresh()
{
    if (!isVisible())
        return;
    showTrial();
    const SweepInput current{m_selection.trialRecipe(), m_selection.library()};
    const SweepInput baseline{current.recipe, m_selection.getBaselineLibrary()};
    if (current == m_currentInput && baseline == m_baselineInput)
        return;
    if (baseline != m_baselineInput)
        m_baselineSweep.reset();
    m_currentSweep.reset();
    QTimer::singleShot(200, this, [this] {
        if (m_job.isRunning() && !m_currentSweep)
            m_status->setText(tr("Measuring…"));
    });
    m_currentInput = current;
    m_baselineInput = baseline;
    m_setBaselineButton->setVisible(current != baseline);
    m_revertButton->setVisible(current != baseline);
    // A remedy replaces the whole library, so a stale one must not be applied.
    m_banner->setEnabled(false);

    const std::optional<SweepInput> pendingBaseline =
        m_baselineSweep || current == baseline ? std::nullopt : std::optional(baseline);
    m_job.start(
        [this, current, pendingBaseline](const JobContext& context) {
            return Result<std::optional<Diagnosis>>(evaluateTemplate(current, pendingBaseline, context));
        },
        [this](const Result<std::optional<Diagnosis>>& diagnosis) {
            if (!diagnosis)
                m_status->clear();
            showDiagnosis(diagnosis ? *diagnosis : Diagnosis{.text = diagnosis.error().message});
            emit evaluationFinished();
        });
}

/// Runs on the worker thread and accesses the panel only through context.post().
std::optional<Diagnosis> TemplateEvaluationPanel::evaluateTemplate(const SweepInput& current,
                                                                   const std::optional<SweepInput>& baseline,
                                                                   const JobContext& context)
{
    const TaskContext work{0, context.stop, {}};
    const Result<TemplateTrial> trial =
        runTemplateTrial(current.recipe, current.library, sampleBoardCount, work);
    context.post([this, sampleTrial = trial ? *trial : TemplateTrial()] { showSamples(sampleTrial); });
    if (!trial)
        return Diagnosis{.text = trial.error().message};

    const auto postSweep = [&](const SeedSweep& sweep, bool complete) {
        context.post([this, sweep, complete] {
            m_currentSweep = sweep;
            if (complete && m_currentInput == m_baselineInput)
                m_baselineSweep = sweep;
            showStatistics();
        });
    };
    SweepOptions options{.seedCount = seedCount,
                         .countDistinct = false,
                         .detail = SampleDetail::Approximate,
                         .failureLimit = sweepFailureLimit,
                         .work = work};
    options.onPartialResult = [&](const std::vector<SeedSweep>& sweeps) { postSweep(sweeps.front(), false); };
    const SeedSweep sweep = *sweepRecipe(current.recipe, current.library, options);
    postSweep(sweep, true);

    options.onPartialResult = {};
    if (baseline) {
        if (const Result<SeedSweep> baselineSweep =
                sweepRecipe(baseline->recipe, baseline->library, options)) {
            context.post([this, baselineSweep = *baselineSweep] {
                m_baselineSweep = baselineSweep;
                showStatistics();
            });
        }
    }
    if (work.stop.stop_requested() || !isUnreliable(sweep))
        return {};
    context.post(
        [this] { m_banner->showMessage(tr("This recipe struggles. Looking for the cause…"), Tone::Warn); });
    return diagnoseSweep(sweep, current.library, work);
}

void TemplateEvaluationPanel::showSamples(TemplateTrial trial)
{
    m_levels = std::move(trial.levels);
    m_samples->setPlaceholder(tr("None of these seeds gives a level."));
    m_samples->setItems(static_cast<int>(m_levels.size()), [this](int index) {
        return makeSampleItem(m_levels[index], m_selection.document().project());
    });
    emit yieldsChanged(trial.stepStatistics);
}

void TemplateEvaluationPanel::showStatistics()
{
    const SeedSweep& sweep = *m_currentSweep;
    m_statistics->setSweeps(sweep, m_baselineSweep && m_currentInput != m_baselineInput ? &*m_baselineSweep
                                                                                        : nullptr);
    emit sweepChanged(sweep);
    m_status->setText(tr("%1, %2").arg(trPlural("%n seed", "%n seeds", sweep.seedCount),
                                       formatClueCount(sweep.measures[Measure::Clues].percentile(50))));
}

void TemplateEvaluationPanel::showDiagnosis(const std::optional<Diagnosis>& diagnosis)
{
    m_banner->setEnabled(true);
    if (!diagnosis)
        return m_banner->hide();
    m_banner->showMessage(QString::fromStdString(diagnosis->text), Tone::Bad);
    if (!diagnosis->fixedLibrary)
        return;
    m_banner->addButton(tr("Show"), [this, diagnosis] { emit revealCauseRequested(*diagnosis); });
    m_banner->addButton(
        QString::fromStdString(diagnosis->fixDescription), [this, remedy = *diagnosis->fixedLibrary] {
            m_selection.editLibrary(tr("Fix template"), [&](Library& library) { library = remedy; });
        });
}

} // namespace runegrid::inline ui
