#include "ui/widgets/plot/StatisticTile.h"

#include "generator/statistics/SweepText.h"
#include "ui/graphics/render/SweepPlots.h"
#include "ui/style/Controls.h"
#include "ui/style/Surface.h"

#include <QPainter>

namespace runegrid::inline ui {

StatisticTile::StatisticTile(const QString& objectName, const QString& name, const QString& explanation,
                             QWidget* parent)
    : QWidget(parent)
{
    setAccessibleInfo(this, objectName, name, explanation);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

StatisticTile* StatisticTile::createForMeasure(Measure measure)
{
    return new StatisticTile(QString::fromUtf8(enumToString(measure)) + "Figure",
                             QString::fromStdString(getMeasureName(measure)),
                             QString::fromStdString(getMeasureDescription(measure)));
}

StatisticTile* StatisticTile::createForFallbacks()
{
    return new StatisticTile("fallbacksFigure", tr("Fallbacks"),
                             tr("The seeds on which every attempt failed, so that the generator took its "
                                "simpler path or gave no level."));
}

void StatisticTile::setValues(const QStringList& values, const QString& note, Tone tone)
{
    m_values = values;
    m_note = note;
    m_tone = tone;
    setAccessibleDescription((values + QStringList(note)).join(' '));
    update();
}

QSize StatisticTile::sizeHint() const
{
    return {120, 2 * QFontMetrics(getRoleFont(TextRole::Caption)).height() +
                     QFontMetrics(getRoleFont(TextRole::Title)).height() + 12};
}

void StatisticTile::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintSurface(painter, rect(), spacing::controlRadius,
                 m_tone == Tone::Neutral ? mixColors(getTheme().panel, getTheme().sunken, 0.7)
                                         : getTheme().backgroundColor(m_tone));
    QRect lineRect = rect().adjusted(10, 6, -6, 0);
    const auto drawTextLine = [&](const QString& text, TextRole role, const QColor& color) {
        painter.setFont(getRoleFont(role));
        painter.setPen(color);
        lineRect.setHeight(painter.fontMetrics().height());
        painter.drawText(lineRect, Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, lineRect.width()));
        lineRect.moveTop(lineRect.bottom() + 1);
    };
    drawTextLine(accessibleName(), TextRole::Caption, getTheme().mutedText);
    if (m_values.size() == 2) {
        for (const int sweepIndex : {0, 1})
            drawTextLine(getSweepLetter(sweepIndex) + "  " + m_values[sweepIndex], TextRole::Heading,
                         getTheme().markColor(getSweepColorIndex(sweepIndex)));
        return;
    }
    const bool fitsAsTitle =
        QFontMetrics(getRoleFont(TextRole::Title)).horizontalAdvance(m_values.value(0)) <= lineRect.width();
    drawTextLine(m_values.value(0), fitsAsTitle ? TextRole::Title : TextRole::Heading, getTheme().text);
    drawTextLine(m_note, TextRole::Caption,
                 m_tone == Tone::Neutral ? getTheme().mutedText : getTheme().foregroundColor(m_tone));
}

} // namespace runegrid::inline ui
