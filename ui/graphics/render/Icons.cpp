#include "ui/graphics/render/Icons.h"

#include <QFile>
#include <QHash>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace runegrid::inline graphics {
namespace {

/// Splits controls.svg into one SVG document for each child of its root, keyed by the child's id.
QHash<QString, QByteArray> loadIconDocuments()
{
    QFile file(":/icons/controls.svg");
    const QString source = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    QXmlStreamReader xml(source);
    xml.readNextStartElement();
    const QString rootTag = source.left(xml.characterOffset());
    QHash<QString, QByteArray> documents;
    while (xml.readNextStartElement()) {
        const QString id = xml.attributes().value("id").toString();
        const qsizetype start = source.lastIndexOf(u'<', xml.characterOffset() - 1);
        xml.skipCurrentElement();
        documents[id] =
            QString("%1%2</svg>").arg(rootTag, source.mid(start, xml.characterOffset() - start)).toUtf8();
    }
    return documents;
}

QByteArray getIconSvg(Icon iconId, const QColor& color)
{
    static const QHash<QString, QByteArray> documents = loadIconDocuments();
    QByteArray svg = documents.value(QString::fromUtf8(enumToString(iconId)));
    return svg.replace("currentColor", color.name().toLatin1());
}

class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(Icon iconId, Tone tone) : m_iconId(iconId), m_tone(tone) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_iconId, m_tone); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QColor color = mode == QIcon::Disabled
                                 ? getTheme().disabledText
                                 : getTheme().foregroundColor(state == QIcon::On ? Tone::Accent : m_tone);
        const QString key = QString::asprintf("icon %d %x %d %d", static_cast<int>(m_iconId), color.rgb(),
                                              size.width(), size.height());
        QPixmap result;
        if (size.isEmpty() || QPixmapCache::find(key, &result))
            return result;
        result = QPixmap(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paintIcon(painter, m_iconId, result.rect(), color);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    Icon m_iconId;
    Tone m_tone;
};

} // namespace

QIcon makeIcon(Icon iconId, Tone tone)
{
    return QIcon(new ThemedIconEngine(iconId, tone));
}

void paintIcon(QPainter& painter, Icon iconId, const QRectF& box, const QColor& color)
{
    const double side = std::min(box.width(), box.height());
    QRectF square(0, 0, side, side);
    square.moveCenter(box.center());
    painter.save();
    painter.setOpacity(painter.opacity() * color.alphaF());
    QSvgRenderer(getIconSvg(iconId, color)).render(&painter, square);
    painter.restore();
}

} // namespace runegrid::inline graphics
