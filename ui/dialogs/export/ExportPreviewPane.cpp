#include "ui/dialogs/export/ExportPreviewPane.h"

#include "ui/graphics/render/Theme.h"
#include "ui/style/Controls.h"

#include <QFontDatabase>
#include <QPainter>
#include <QStyle>

namespace runegrid::inline ui {

ExportPreviewPane::ExportPreviewPane(QWidget* parent) : QWidget(parent)
{
    setAccessibleInfo(this, "exportPreview", tr("Preview"), tr("How the file starts"));
    setMinimumSize(360, 160);
}

QRect ExportPreviewPane::contentRect() const
{
    return rect().adjusted(spacing::margin, spacing::margin, -spacing::margin, -spacing::margin);
}

QSize ExportPreviewPane::availableSize() const
{
    return contentRect().size() * devicePixelRatio();
}

void ExportPreviewPane::setPreview(const ExportPreview& preview)
{
    m_preview = preview;
    update();
}

void ExportPreviewPane::resizeEvent(QResizeEvent*)
{
    emit availableSizeChanged();
}

void ExportPreviewPane::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(getTheme().border);
    painter.setBrush(getTheme().sunken);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), spacing::cardRadius,
                            spacing::cardRadius);

    if (!m_preview.image.isNull()) {
        const QSize size = m_preview.image.size().scaled(contentRect().size(), Qt::KeepAspectRatio);
        painter.drawImage(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size, contentRect()),
                          m_preview.image);
    } else if (m_preview.text.isEmpty()) {
        painter.setPen(getTheme().mutedText);
        painter.drawText(contentRect(), Qt::AlignCenter, tr("Nothing to show"));
    } else {
        painter.setPen(getTheme().text);
        painter.setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        const QFontMetrics metrics = painter.fontMetrics();
        int baseline = contentRect().top() + metrics.ascent();
        for (const QString& line :
             m_preview.text.split(u'\n').mid(0, contentRect().height() / metrics.lineSpacing())) {
            painter.drawText(contentRect().left(), baseline,
                             metrics.elidedText(line, Qt::ElideRight, contentRect().width()));
            baseline += metrics.lineSpacing();
        }
    }
}

} // namespace runegrid::inline ui
