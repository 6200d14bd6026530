#pragma once

#include "ui/graphics/render/Theme.h"

#include <QTimer>
#include <QWidget>

#include <vector>

class QComboBox;
class QLabel;
class QToolButton;

namespace runegrid::inline ui {

class TimelineTrack;

/// Consecutive steps that belong to one stage.
struct TimelineBand {
    QString name;
    int stepCount = 0;
    /// An index for Theme::categoryColor().
    int category = 0;

    bool operator==(const TimelineBand&) const = default;
};

/// A marker above a notable step, such as a bottleneck.
struct TimelineMark {
    int position = 0;
    Tone tone = Tone::Warn;
};

/// Plays, steps and scrubs through a sequence, under a caption that explains the current step.
/// Position k means that the first k steps are done, so it runs from 0 to stepCount().
/// With the focus on the track, Left and Right step, Page Up and Down go by band, and Space plays.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(QWidget* parent = nullptr);

    /// Pauses, clears the marks and goes to the end, without a signal.
    void setBands(std::vector<TimelineBand> bands);
    void setMarks(std::vector<TimelineMark> marks);
    /// `caption` is plain text; two lines are visible.
    void setCaption(const QString& caption);
    QString caption() const;
    /// Sets the playback rate at 1x speed; the default is 4.
    void setStepsPerSecond(double steps);

    int stepCount() const;
    int position() const;
    bool isAtEnd() const { return position() == stepCount(); }
    bool isPlaying() const { return m_timer.isActive(); }

    void setPosition(int position);
    /// Starts playback; restarts from position 0 if at the end.
    void play();
    void pause();
    void togglePlayback();
    /// Pauses and moves by `steps`, which may be negative.
    void stepBy(int steps);

signals:
    void positionChanged(int position);
    void playingChanged(bool playing);

private:
    void advancePlayback();
    void refresh();
    void applySpeed();

    TimelineTrack* m_track;
    QToolButton* m_play;
    QComboBox* m_speed;
    QLabel* m_counter;
    QLabel* m_caption;
    QTimer m_timer;
    double m_stepsPerSecond = 4;
};

} // namespace runegrid::inline ui
