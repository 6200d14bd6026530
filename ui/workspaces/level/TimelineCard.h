#pragma once

#include "model/puzzle/Trace.h"
#include "ui/document/Job.h"
#include "ui/widgets/controls/Card.h"
#include "ui/workspaces/level/TimelinePosition.h"

#include <QTimer>

class QComboBox;
class QLabel;
class QStackedLayout;

namespace runegrid::inline ui {

class SegmentedControl;
class Timeline;
class DraftEvaluator;

/// The two timelines under the board: the level's generation, and its step-by-step solve.
class TimelineCard : public Card {
    Q_OBJECT

public:
    explicit TimelineCard(const DraftEvaluator& evaluator, QWidget* parent = nullptr);

    const TimelinePosition& timelinePosition() const { return m_timelinePosition; }
    /// The attempt shown in the generation timeline, or null.
    const Attempt* attempt() const;
    Timeline& currentTimeline() const;

    void showTimeline(TimelineKind kind);
    void seekTo(TimelineKind kind, int position);
    /// Rebuilds the description of the current step, for example after the lettering changes.
    void refreshDescription();

signals:
    void timelinePositionChanged();

private:
    void loadTrace();
    void loadAttempt(int index);
    void loadSolve();
    void showEventDescription();
    void showStepDescription();
    QString formatGenerationSummary() const;

    const DraftEvaluator& m_evaluator;
    TimelinePosition m_timelinePosition;
    bool m_hasSolve = false;
    SegmentedControl* m_timelineSelector;
    QComboBox* m_attempts;
    QLabel* m_summary;
    Timeline* m_generationTimeline;
    Timeline* m_solveTimeline;
    QStackedLayout* m_timelines;
    /// Shows a short summary of an event if its full explanation takes long to compute.
    QTimer m_placeholderTimer;
    Job m_explanationJob;
};

} // namespace runegrid::inline ui
