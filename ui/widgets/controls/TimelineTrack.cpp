#include "ui/widgets/controls/TimelineTrack.h"

#include "ui/style/Controls.h"
#include "ui/style/Surface.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace runegrid::inline ui {
namespace {

/// Margins for the playhead at both ends and for the marks above the track.
constexpr QMarginsF trackInset(6, 8, 6, 6);

} // namespace

TimelineTrack::TimelineTrack(QWidget* parent) : QAbstractSlider(parent)
{
    setOrientation(Qt::Horizontal);
    setRange(0, 0);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setFont(getRoleFont(TextRole::Caption));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void TimelineTrack::setBands(std::vector<TimelineBand> bands)
{
    m_bands = std::move(bands);
    std::erase_if(m_bands, [](const TimelineBand& band) { return band.stepCount <= 0; });
    m_marks.clear();
    int totalSteps = 0;
    for (const TimelineBand& band : m_bands)
        totalSteps += band.stepCount;
    setRange(0, totalSteps);
    setValue(totalSteps);
    update();
}

void TimelineTrack::setMarks(std::vector<TimelineMark> marks)
{
    m_marks = std::move(marks);
    update();
}

// Width is first reserved for each band's label, so that a one-step band is readable and clickable.
std::vector<TimelineTrack::Span> TimelineTrack::computeSpans() const
{
    const QRectF area = QRectF(rect()).marginsRemoved(trackInset);
    std::vector<double> labelWidths;
    double totalLabelWidth = 0;
    for (const TimelineBand& band : m_bands)
        totalLabelWidth += labelWidths.emplace_back(fontMetrics().horizontalAdvance(band.name) + 12);
    const double reserved = std::min(totalLabelWidth, 0.8 * area.width());

    std::vector<Span> result;
    double left = area.left();
    int firstStep = 0;
    for (const TimelineBand& band : m_bands) {
        const double width = reserved * labelWidths[result.size()] / totalLabelWidth +
                             (area.width() - reserved) * band.stepCount / maximum();
        result.push_back({&band, firstStep, QRectF(left, area.top(), width, area.height())});
        left += width;
        firstStep += band.stepCount;
    }
    return result;
}

double TimelineTrack::positionToX(int position) const
{
    for (const Span& span : computeSpans()) {
        if (position <= span.firstStep + span.band->stepCount)
            return span.box.left() + span.box.width() * (position - span.firstStep) / span.band->stepCount;
    }
    return width() - trackInset.right();
}

int TimelineTrack::xToPosition(double x) const
{
    for (const Span& span : computeSpans()) {
        if (x <= span.box.right())
            return span.firstStep +
                   qRound(std::max(0.0, x - span.box.left()) / span.box.width() * span.band->stepCount);
    }
    return maximum();
}

int TimelineTrack::findBandBoundary(int direction) const
{
    for (const Span& span : computeSpans()) {
        const int end = span.firstStep + span.band->stepCount;
        if (direction > 0 ? end > value() : end >= value())
            return direction > 0 ? end : span.firstStep;
    }
    return maximum();
}

bool TimelineTrack::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        for (const Span& span : computeSpans()) {
            if (span.box.contains(help->pos())) {
                const QString text =
                    tr("%1, steps: %2").arg(span.band->name, QString::number(span.band->stepCount));
                QToolTip::showText(help->globalPos(), makePlainToolTip(text), this, span.box.toRect());
                return true;
            }
        }
    }
    return QAbstractSlider::event(event);
}

void TimelineTrack::paintBand(QPainter& painter, const Span& span) const
{
    const QRectF box = span.box.width() > 6 ? span.box.adjusted(1, 0, -1, 0) : span.box;
    const double progress =
        std::clamp(static_cast<double>(value() - span.firstStep) / span.band->stepCount, 0.0, 1.0);
    if (progress < 1)
        paintSurface(painter, box, 5, getTheme().sunken, getTheme().border);
    if (progress > 0) {
        painter.setClipRect(QRectF(span.box.left(), 0, span.box.width() * progress, height()));
        paintSurface(painter, box, 5, getTheme().categoryBackgroundColor(span.band->category));
        painter.setClipping(false);
    }
    const QString name = fontMetrics().elidedText(span.band->name, Qt::ElideRight, qRound(box.width()) - 2);
    if (name.size() > 2 || name == span.band->name) {
        painter.setPen(progress > 0 ? getTheme().categoryColor(span.band->category) : getTheme().mutedText);
        painter.drawText(box, Qt::AlignCenter, name);
    }
}

void TimelineTrack::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QRectF area = QRectF(rect()).marginsRemoved(trackInset);
    if (m_bands.empty()) {
        paintSurface(painter, area, 5, getTheme().sunken, getTheme().border);
        return;
    }
    for (const Span& span : computeSpans())
        paintBand(painter, span);
    for (const TimelineMark& mark : m_marks)
        paintSurface(painter, QRectF(positionToX(mark.position) - 2.5, 1, 5, 5), 2.5,
                     getTheme().foregroundColor(mark.tone));
    const QRectF playhead(positionToX(value()) - 3, area.top() - 4, 6, area.height() + 8);
    if (hasFocus())
        paintSurface(painter, playhead.adjusted(-3, -2, 3, 2), 6, withAlpha(getTheme().accent, 0.35));
    paintSurface(painter, playhead, 3, getTheme().accent, getTheme().panel);
}

void TimelineTrack::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Space:
        emit playToggled();
        break;
    case Qt::Key_PageUp:
        emit scrubbed(findBandBoundary(-1));
        break;
    case Qt::Key_PageDown:
        emit scrubbed(findBandBoundary(1));
        break;
    default:
        QAbstractSlider::keyPressEvent(event);
    }
}

void TimelineTrack::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void TimelineTrack::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        emit scrubbed(xToPosition(event->position().x()));
}

} // namespace runegrid::inline ui
