#pragma once

#include "ui/widgets/controls/Timeline.h"

#include <QAbstractSlider>

namespace runegrid::inline ui {

/// The slider of a Timeline: a named band for each stage, and a playhead.
class TimelineTrack : public QAbstractSlider {
    Q_OBJECT

public:
    explicit TimelineTrack(QWidget* parent = nullptr);

    void setBands(std::vector<TimelineBand> bands);
    void setMarks(std::vector<TimelineMark> marks);

    /// Returns the x coordinate of the playhead at `position`.
    double positionToX(int position) const;
    QSize sizeHint() const override { return {320, 38}; }
    QSize minimumSizeHint() const override { return {120, 38}; }

signals:
    /// The user moved the playhead.
    void scrubbed(int position);
    void playToggled();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Span {
        const TimelineBand* band;
        int firstStep;
        QRectF box;
    };

    std::vector<Span> computeSpans() const;
    int xToPosition(double x) const;
    /// Returns the nearest band boundary after (`direction` > 0) or before the current position.
    int findBandBoundary(int direction) const;
    void paintBand(QPainter& painter, const Span& span) const;

    std::vector<TimelineBand> m_bands;
    std::vector<TimelineMark> m_marks;
};

} // namespace runegrid::inline ui
