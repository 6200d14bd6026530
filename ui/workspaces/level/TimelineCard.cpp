#include "ui/workspaces/level/TimelineCard.h"

#include "ui/document/EffortFormat.h"
#include "ui/document/SentenceFormat.h"
#include "ui/graphics/render/BoardPainter.h"
#include "ui/style/Controls.h"
#include "ui/widgets/controls/EnumCombo.h"
#include "ui/widgets/controls/SegmentedControl.h"
#include "ui/widgets/controls/Timeline.h"
#include "ui/workspaces/level/DraftEvaluator.h"

#include <QBoxLayout>
#include <QLabel>
#include <QStackedLayout>

#include <algorithm>

namespace runegrid::inline ui {
namespace {

constexpr int placeholderDelayMs = 50;

/// Returns one band for each run of consecutive `items` with the same `getCategory` value.
template <typename Items, typename GetCategory>
std::vector<TimelineBand> makeTimelineBands(const Items& items, GetCategory getCategory)
{
    std::vector<TimelineBand> bands;
    for (const auto& item : items) {
        const int category = static_cast<int>(getCategory(item));
        if (bands.empty() || bands.back().category != category)
            bands.push_back({formatEnumLabel(enumToString(getCategory(item))), 0, category});
        ++bands.back().stepCount;
    }
    return bands;
}

/// Returns steps per second: slow enough to read on a small board, and about one minute in total on a large
/// one.
double computePlaybackRate(std::size_t stepCount)
{
    return std::max(2.0, static_cast<double>(stepCount) / 60);
}

QString formatAttemptLabel(const Attempt& attempt, int number)
{
    const QString outcome = attempt.rejection    ? formatEnumLabel(enumToString(*attempt.rejection)).toLower()
                            : attempt.isFallback ? TimelineCard::tr("fallback")
                                                 : TimelineCard::tr("accepted");
    return TimelineCard::tr("Attempt %1: %2").arg(number).arg(outcome);
}

} // namespace

TimelineCard::TimelineCard(const DraftEvaluator& evaluator, QWidget* parent)
    : Card({}, parent),
      m_evaluator(evaluator),
      m_timelineSelector(new SegmentedControl),
      m_attempts(new QComboBox),
      m_summary(makeLabel({}, TextRole::Caption)),
      m_generationTimeline(new Timeline),
      m_solveTimeline(new Timeline),
      m_timelines(new QStackedLayout)
{
    m_timelineSelector->setObjectName("story");
    m_timelineSelector->addSegment(tr("Generation"), tr("Watch the generator make this level"));
    m_timelineSelector->addSegment(tr("Solve"),
                                   tr("Follow a player who always takes the most discoverable move"));
    setAccessibleInfo(m_attempts, "attempt", tr("Attempt"), tr("Open an attempt that failed, to see why"));
    m_attempts->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_attempts->setMinimumContentsLength(19);
    m_attempts->setMaxVisibleItems(16);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_generationTimeline->setObjectName("generationTimeline");
    m_solveTimeline->setObjectName("solveTimeline");

    auto* top = new QHBoxLayout;
    top->addStrut(m_attempts->sizeHint().height());
    top->addWidget(m_timelineSelector);
    top->addWidget(m_summary, 1);
    top->addWidget(m_attempts);
    body()->setSpacing(spacing::gap / 2);
    top->setSpacing(spacing::margin);
    body()->addLayout(top);
    body()->addLayout(m_timelines);
    m_timelines->addWidget(m_generationTimeline);
    m_timelines->addWidget(m_solveTimeline);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    m_placeholderTimer.setSingleShot(true);
    m_placeholderTimer.setInterval(placeholderDelayMs);
    connect(&m_placeholderTimer, &QTimer::timeout, this, [this] {
        const TraceEvent& event = attempt()->events[m_timelinePosition.stepCount - 1];
        m_generationTimeline->setCaption(
            QString::fromStdString(summarizeEvent(event, m_evaluator.result()->levelTemplate)));
    });
    connect(m_timelineSelector, &SegmentedControl::activated, this,
            [this](int index) { showTimeline(static_cast<TimelineKind>(index)); });
    connect(m_attempts, &QComboBox::activated, this, [this](int index) {
        loadAttempt(index);
        refreshDescription();
    });
    connect(m_generationTimeline, &Timeline::positionChanged, this, &TimelineCard::refreshDescription);
    connect(m_solveTimeline, &Timeline::positionChanged, this, &TimelineCard::refreshDescription);
    connect(&evaluator, &DraftEvaluator::resultReady, this, &TimelineCard::loadTrace);
    connect(&evaluator, &DraftEvaluator::analysisUpdated, this, &TimelineCard::loadSolve);
    connect(&evaluator, &DraftEvaluator::busyDelayElapsed, this, [this] {
        if (!m_hasSolve)
            m_solveTimeline->setCaption(tr("Solving…"));
    });
    loadTrace();
}

const Attempt* TimelineCard::attempt() const
{
    const std::vector<Attempt>& attempts = m_evaluator.result()->trace.attempts;
    return m_timelinePosition.attemptIndex < std::ssize(attempts) ? &attempts[m_timelinePosition.attemptIndex]
                                                                  : nullptr;
}

Timeline& TimelineCard::currentTimeline() const
{
    return m_timelinePosition.kind == TimelineKind::Generation ? *m_generationTimeline : *m_solveTimeline;
}

void TimelineCard::showTimeline(TimelineKind kind)
{
    currentTimeline().pause();
    m_timelinePosition.kind = kind;
    m_timelineSelector->setCurrentIndex(static_cast<int>(kind));
    m_timelines->setCurrentWidget(&currentTimeline());
    refreshDescription();
}

void TimelineCard::seekTo(TimelineKind kind, int position)
{
    showTimeline(kind);
    currentTimeline().setPosition(position);
}

void TimelineCard::loadTrace()
{
    const std::vector<Attempt>& attempts = m_evaluator.result()->trace.attempts;
    QStringList labels;
    for (const Attempt& attempt : attempts)
        labels << formatAttemptLabel(attempt, static_cast<int>(labels.size()) + 1);
    m_attempts->clear();
    m_attempts->addItems(labels);
    loadAttempt(std::max(m_attempts->count() - 1, 0));

    m_hasSolve = false;
    m_solveTimeline->setBands({});
    refreshDescription();
}

void TimelineCard::loadAttempt(int index)
{
    m_timelinePosition.attemptIndex = index;
    m_attempts->setCurrentIndex(index);
    if (!attempt()) {
        m_generationTimeline->setBands({});
        return;
    }
    m_generationTimeline->setBands(
        makeTimelineBands(attempt()->events, [](const TraceEvent& event) { return event.stage; }));
    m_generationTimeline->setStepsPerSecond(computePlaybackRate(attempt()->events.size()));
    if (attempt()->rejection)
        m_generationTimeline->setMarks({{m_generationTimeline->stepCount(), Tone::Bad}});
}

void TimelineCard::loadSolve()
{
    const std::optional<Solve>& solve = m_evaluator.analysis()->solve;
    // A long search replaces the partial solve of an unknown verdict with a longer or an empty one.
    if (!solve || (m_hasSolve && m_solveTimeline->stepCount() == std::ssize(solve->steps)))
        return;
    m_hasSolve = true;
    m_solveTimeline->setBands(makeTimelineBands(
        solve->steps, [](const SolveStep& step) { return getTechniqueTier(step.technique); }));
    m_solveTimeline->setStepsPerSecond(computePlaybackRate(solve->steps.size()) / 2);
    std::vector<TimelineMark> marks;
    for (std::size_t index = 0; index < solve->steps.size(); ++index) {
        if (isBottleneck(*solve, index))
            marks.push_back({static_cast<int>(index) + 1, Tone::Warn});
    }
    m_solveTimeline->setMarks(std::move(marks));
    {
        const QSignalBlocker signalBlocker(m_solveTimeline);
        m_solveTimeline->setPosition(0);
    }
    if (m_timelinePosition.kind == TimelineKind::Solve)
        refreshDescription();
}

void TimelineCard::refreshDescription()
{
    m_explanationJob.cancel();
    m_placeholderTimer.stop();
    m_timelinePosition.stepCount = currentTimeline().position();
    m_timelinePosition.evidence = {};
    m_timelinePosition.undeterminedCells = {};
    const bool isGeneration = m_timelinePosition.kind == TimelineKind::Generation;
    m_attempts->setVisible(isGeneration && m_attempts->count() > 1);
    isGeneration ? showEventDescription() : showStepDescription();
    emit timelinePositionChanged();
}

QString TimelineCard::formatGenerationSummary() const
{
    const DraftResult& draftResult = *m_evaluator.result();
    if (attempt() && attempt()->rejection)
        return tr("This attempt was thrown away. %1").arg(formatAsSentence(attempt()->reason));
    if (!draftResult.failureReason.empty())
        return tr("The recipe was refused before any attempt could finish.");
    if (attempt())
        return tr("Press play to watch this level being made.");
    if (draftResult.origin == Origin::Handmade)
        return tr("No recipe made this board, so there is nothing to replay. The Solve tab explains it.");
    return draftResult.isOutdated
               ? tr("The recipe no longer gives this board, so there is nothing to replay.")
               : QString();
}

void TimelineCard::showEventDescription()
{
    const AttemptStatistics counts = attempt() ? computeAttemptStatistics(*attempt()) : AttemptStatistics();
    m_summary->setText(attempt() ? tr("%1 placed · %2 supporting · %3 pruned")
                                       .arg(counts.placedCount)
                                       .arg(counts.supportingCount)
                                       .arg(counts.prunedCount)
                                 : QString());
    if (m_generationTimeline->isAtEnd()) {
        m_generationTimeline->setCaption(formatGenerationSummary());
        return;
    }
    if (m_timelinePosition.stepCount == 0) {
        m_generationTimeline->setCaption(tr("The board starts empty."));
        return;
    }
    m_placeholderTimer.start();
    const std::optional<Level>& level = m_evaluator.result()->level;
    m_explanationJob.start(
        [draftResult = m_evaluator.result(),
         names = getValueNames(attempt()->board.runes,
                               level ? level->customRuneNames : std::vector<std::string>()),
         currentPosition = m_timelinePosition](const JobContext& context) {
            return narrateEvent(draftResult->trace.attempts[currentPosition.attemptIndex],
                                currentPosition.stepCount - 1,
                                {draftResult->recipe, draftResult->levelTemplate, names}, context.stop);
        },
        [this](const EventExplanation& explanation) {
            m_placeholderTimer.stop();
            m_generationTimeline->setCaption(QString::fromStdString(explanation.text));
            m_timelinePosition.evidence = explanation.evidence;
            m_timelinePosition.undeterminedCells = explanation.unsolvedCells;
            emit timelinePositionChanged();
        });
}

void TimelineCard::showStepDescription()
{
    const DraftResult& draftResult = *m_evaluator.result();
    if (!m_hasSolve) {
        if (!draftResult.failureReason.empty()) {
            m_summary->clear();
            m_solveTimeline->setCaption(tr("There is no level to solve."));
        }
        return;
    }
    const Solve& solve = *m_evaluator.analysis()->solve;
    int bottleneckCount = 0;
    for (std::size_t index = 0; index < solve.steps.size(); ++index)
        bottleneckCount += isBottleneck(solve, index) ? 1 : 0;
    m_summary->setText(tr("Steps: %1 · Bottlenecks: %2").arg(solve.steps.size()).arg(bottleneckCount));

    QStringList sentences;
    if (m_timelinePosition.stepCount > 0) {
        const std::size_t index = m_timelinePosition.stepCount - 1;
        const Grid before = applySolveSteps(draftResult.puzzle, solve, index);
        sentences << QString::fromStdString(
            narrateStep(solve.steps[index], before, m_evaluator.valueNames()));
        if (const int milliseconds = solve.steps[index].milliseconds; milliseconds > 0)
            sentences << tr("About %1.").arg(formatEffort(std::max(1.0, milliseconds / 1000.0)));
        if (isBottleneck(solve, index))
            sentences << tr("No other move is open.");
    } else if (!solve.steps.empty()) {
        sentences << tr("This is what the player sees. Step forward to follow the likeliest way through.");
    }
    if (m_evaluator.analysis()->verdict.kind == Verdict::Kind::Contradictory)
        sentences << tr("The clues clash, so there is nothing to solve.");
    else if (m_solveTimeline->isAtEnd())
        sentences << (solve.finished ? tr("The board is full.") : tr("Here the player is stuck."));
    m_solveTimeline->setCaption(sentences.join(' '));
}

} // namespace runegrid::inline ui
