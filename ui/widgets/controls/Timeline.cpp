#include "ui/widgets/controls/Timeline.h"

#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/TimelineTrack.h"

#include <QComboBox>
#include <QLabel>
#include <QToolButton>

#include <algorithm>

namespace runegrid::inline ui {
namespace {

/// Above this rate, each timer tick advances several steps.
constexpr double maxTicksPerSecond = 60;

} // namespace

Timeline::Timeline(QWidget* parent)
    : QWidget(parent),
      m_track(new TimelineTrack),
      m_play(makeToolButton(Icon::Play, "timelinePlay", tr("Play"), [this] { togglePlayback(); })),
      m_speed(new QComboBox),
      m_counter(makeLabel({}, TextRole::Caption)),
      m_caption(makeParagraph({}, TextRole::Body))
{
    setAccessibleInfo(
        m_track, "timelineTrack", tr("Timeline"),
        tr("Drag to scrub. Left and Right step, Page Up and Page Down go by stage, and Space plays."));
    setAccessibleInfo(m_speed, "timelineSpeed", tr("Playback speed"), tr("How fast the steps play"));
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 64.0})
        m_speed->addItem(tr("%L1×").arg(speed), speed);
    m_speed->setCurrentIndex(m_speed->findData(1.0));
    m_caption->setFixedHeight(2 * m_caption->fontMetrics().lineSpacing() + 2);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusProxy(m_track);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    auto* topRow = makeRow({{m_caption, 1}, m_counter, m_speed}, spacing::gap);
    auto* bottomRow = new QHBoxLayout;
    bottomRow->setSpacing(0);
    const auto addButton = [&](Icon iconId, const char* objectName, const QString& name, auto action) {
        QToolButton* button = makeToolButton(iconId, objectName, name, action);
        button->setAutoRepeat(true);
        bottomRow->addWidget(button);
    };
    addButton(Icon::ToStart, "timelineStart", tr("Go to the start"), [this] { stepBy(-position()); });
    addButton(Icon::StepBack, "timelineBack", tr("Step back"), [this] { stepBy(-1); });
    bottomRow->addWidget(m_play);
    addButton(Icon::StepForward, "timelineForward", tr("Step forward"), [this] { stepBy(1); });
    addButton(Icon::ToEnd, "timelineEnd", tr("Go to the end"), [this] { stepBy(stepCount()); });
    bottomRow->addWidget(m_track, 1);
    installColumn(this, {topRow, bottomRow}, 0);

    connect(m_speed, &QComboBox::currentIndexChanged, this, &Timeline::applySpeed);
    connect(&m_timer, &QTimer::timeout, this, &Timeline::advancePlayback);
    connect(m_track, &TimelineTrack::playToggled, this, &Timeline::togglePlayback);
    connect(m_track, &TimelineTrack::scrubbed, this, [this](int target) { stepBy(target - position()); });
    connect(m_track, &TimelineTrack::actionTriggered, this, &Timeline::pause);
    connect(m_track, &TimelineTrack::valueChanged, this, [this](int value) {
        refresh();
        emit positionChanged(value);
    });
    applySpeed();
    refresh();
}

void Timeline::setBands(std::vector<TimelineBand> bands)
{
    pause();
    const QSignalBlocker signalBlocker(m_track);
    m_track->setBands(std::move(bands));
    refresh();
}

void Timeline::setMarks(std::vector<TimelineMark> marks)
{
    m_track->setMarks(std::move(marks));
}

void Timeline::setCaption(const QString& caption)
{
    m_caption->setText(caption);
    m_caption->setToolTip(makePlainToolTip(caption));
    // Top-align text that overflows, so that its end is clipped and not its first line.
    const bool fits = m_caption->heightForWidth(m_caption->width()) <= m_caption->height();
    m_caption->setAlignment(Qt::AlignLeading | (fits ? Qt::AlignVCenter : Qt::AlignTop));
}

QString Timeline::caption() const
{
    return m_caption->text();
}

void Timeline::setStepsPerSecond(double steps)
{
    m_stepsPerSecond = steps;
    applySpeed();
}

int Timeline::stepCount() const
{
    return m_track->maximum();
}

int Timeline::position() const
{
    return m_track->value();
}

void Timeline::setPosition(int position)
{
    m_track->setValue(position);
}

void Timeline::play()
{
    if (isPlaying() || stepCount() == 0)
        return;
    if (isAtEnd())
        setPosition(0);
    m_timer.start();
    refresh();
    emit playingChanged(true);
}

void Timeline::pause()
{
    if (!isPlaying())
        return;
    m_timer.stop();
    refresh();
    emit playingChanged(false);
}

void Timeline::togglePlayback()
{
    isPlaying() ? pause() : play();
}

void Timeline::stepBy(int steps)
{
    pause();
    setPosition(position() + steps);
}

void Timeline::advancePlayback()
{
    const double effectiveStepsPerSecond = m_stepsPerSecond * m_speed->currentData().toDouble();
    setPosition(position() + std::max(1, qRound(effectiveStepsPerSecond / maxTicksPerSecond)));
    if (isAtEnd())
        pause();
}

void Timeline::refresh()
{
    const QString name = isPlaying() ? tr("Pause") : tr("Play");
    m_play->setIcon(makeIcon(isPlaying() ? Icon::Pause : Icon::Play, Tone::Accent));
    m_play->setToolTip(name);
    m_play->setAccessibleName(name);
    m_play->setEnabled(stepCount() > 0);
    m_counter->setText(stepCount() > 0 ? tr("%1 / %2").arg(position()).arg(stepCount()) : QString());
}

void Timeline::applySpeed()
{
    const double effectiveStepsPerSecond = m_stepsPerSecond * m_speed->currentData().toDouble();
    m_timer.setInterval(qRound(1000 / std::min(effectiveStepsPerSecond, maxTicksPerSecond)));
}

} // namespace runegrid::inline ui
