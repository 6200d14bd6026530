#include "ui/widgets/board/BoardGallery.h"

#include "ui/graphics/render/BoardPainter.h"
#include "ui/style/Controls.h"

#include <QAbstractListModel>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace runegrid::inline ui {
namespace {

constexpr int galleryCardGap = 3;
constexpr int galleryCardPadding = 8;
constexpr int defaultThumbnailSide = 112;

int getGalleryLineHeight(TextRole role)
{
    return QFontMetrics(getRoleFont(role)).height();
}

void paintGalleryLine(QPainter& painter, const QRect& line, const QString& text, TextRole role,
                      const QColor& color)
{
    painter.setFont(getRoleFont(role));
    painter.setPen(color);
    painter.drawText(line, Qt::AlignCenter | Qt::TextSingleLine,
                     role == TextRole::Body
                         ? elideTitle(text, painter.fontMetrics(), line.width())
                         : painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
}

void paintGalleryBadge(QPainter& painter, const QRect& card, const GalleryItem& item)
{
    constexpr int padding = 6;
    painter.setFont(getRoleFont(TextRole::Caption));
    const QFontMetrics metrics = painter.fontMetrics();
    const QString text = metrics.elidedText(item.badge, Qt::ElideRight, card.width() - 3 * padding);
    QRectF badgeRect(0, 0, metrics.horizontalAdvance(text) + 2 * padding, metrics.height() + 2);
    badgeRect.moveTopRight(QRectF(card).topRight() + QPointF(-2.5, 2.5));
    painter.setPen(mixColors(getTheme().backgroundColor(item.badgeTone),
                             getTheme().foregroundColor(item.badgeTone), 0.35));
    painter.setBrush(getTheme().backgroundColor(item.badgeTone));
    painter.drawRoundedRect(badgeRect, badgeRect.height() / 2, badgeRect.height() / 2);
    painter.setPen(getTheme().foregroundColor(item.badgeTone));
    painter.drawText(badgeRect, Qt::AlignCenter, text);
}

} // namespace

QString elideTitle(QString title, const QFontMetrics& metrics, int width)
{
    // Titles share their family name, as in "12 · Cycles: Quiet Harbour", so that is dropped first.
    static const QRegularExpression familyName("[^·: ][^·:]*: ");
    if (const QRegularExpressionMatch match = familyName.match(title);
        match.hasMatch() && metrics.horizontalAdvance(title) > width)
        title.remove(match.capturedStart(), match.capturedLength());
    return metrics.elidedText(title, Qt::ElideMiddle, width);
}

QSize computeGalleryCardSize(int thumbnailSide)
{
    const int side = thumbnailSide + 2 * (galleryCardGap + galleryCardPadding);
    return {side, side + getGalleryLineHeight(TextRole::Body) + getGalleryLineHeight(TextRole::Caption)};
}

void paintGalleryCard(QPainter& painter, const QStyleOptionViewItem& option, const GalleryItem& item)
{
    const QRect card = option.rect.adjusted(galleryCardGap, galleryCardGap, -galleryCardGap, -galleryCardGap);
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (selected || focused || option.state.testFlag(QStyle::State_MouseOver)) {
        painter.setPen(selected ? QPen(getTheme().accent, focused ? 2 : 1.4) : QPen(getTheme().outline, 1));
        painter.setBrush(selected ? mixColors(getTheme().panel, getTheme().accentTint, 0.35)
                                  : getTheme().panel);
        painter.drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), spacing::cardRadius,
                                spacing::cardRadius);
    }

    const int side = card.width() - 2 * galleryCardPadding;
    const QRect thumbnail(card.left() + galleryCardPadding, card.top() + galleryCardPadding, side, side);
    paintBoard(painter, thumbnail, item.scene);

    const QRect title(card.left() + 3, thumbnail.bottom() + 4, card.width() - 6,
                      getGalleryLineHeight(TextRole::Body));
    const QRect caption(title.left(), title.bottom() + 1, title.width(),
                        getGalleryLineHeight(TextRole::Caption));
    paintGalleryLine(painter, title, item.title, TextRole::Body, getTheme().text);
    paintGalleryLine(painter, caption, item.caption, TextRole::Caption, getTheme().mutedText);
    if (!item.badge.isEmpty())
        paintGalleryBadge(painter, card, item);
    painter.restore();
}

class BoardGallery::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_count; }
    GalleryItem item(int index) const { return m_provider(index); }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        const GalleryItem card = item(index.row());
        const QString text = QStringList{card.title, card.caption, card.badge}.join('\n').trimmed();
        if (role == Qt::DisplayRole)
            return text;
        return makePlainToolTip(card.toolTip.isEmpty() ? text : card.toolTip);
    }

    void setItems(int count, Provider provider)
    {
        // The old provider may reference destroyed data, so it is replaced before any signal is emitted.
        m_provider = [count, provider = std::move(provider)](int index) {
            return index < count ? provider(index) : GalleryItem();
        };
        if (count < m_count) {
            beginRemoveRows({}, count, m_count - 1);
            m_count = count;
            endRemoveRows();
        } else if (count > m_count) {
            beginInsertRows({}, m_count, count - 1);
            m_count = count;
            endInsertRows();
        }
    }

private:
    int m_count = 0;
    Provider m_provider;
};

class BoardGallery::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(BoardGallery& gallery) : QStyledItemDelegate(&gallery), m_gallery(gallery) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        paintGalleryCard(*painter, option, m_gallery.item(index.row()));
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return m_gallery.m_cardSize;
    }

private:
    BoardGallery& m_gallery;
};

BoardGallery::BoardGallery(QWidget* parent) : QListView(parent), m_model(new Model(this))
{
    setModel(m_model);
    setItemDelegate(new Delegate(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    setEditTriggers(NoEditTriggers);
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    setThumbnailSide(defaultThumbnailSide);
    connect(this, &QListView::doubleClicked, this,
            [this](const QModelIndex& index) { emit itemOpened(index.row()); });
}

void BoardGallery::setItems(int count, Provider provider)
{
    m_model->setItems(count, std::move(provider));
    viewport()->update();
}

void BoardGallery::setItems(std::vector<GalleryItem> items)
{
    const int size = static_cast<int>(items.size());
    setItems(size, [items = std::move(items)](int index) { return items[index]; });
}

int BoardGallery::count() const
{
    return m_model->rowCount();
}

GalleryItem BoardGallery::item(int index) const
{
    return m_model->item(index);
}

void BoardGallery::setThumbnailSide(int side)
{
    m_cardSize = computeGalleryCardSize(side);
    applySizes();
}

void BoardGallery::setSingleRow()
{
    setWrapping(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    applySizes();
}

void BoardGallery::applySizes()
{
    setGridSize(m_cardSize);
    verticalScrollBar()->setSingleStep(m_cardSize.height() / 5);
    horizontalScrollBar()->setSingleStep(m_cardSize.width() / 5);
    if (!isWrapping())
        setFixedHeight(m_cardSize.height() + horizontalScrollBar()->sizeHint().height());
}

void BoardGallery::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
}

int BoardGallery::currentItem() const
{
    return currentIndex().row();
}

void BoardGallery::setCurrentItem(int index)
{
    setCurrentIndex(m_model->index(index));
}

void BoardGallery::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QListView::currentChanged(current, previous);
    emit currentItemChanged(current.row());
}

void BoardGallery::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentItem() >= 0)
        emit itemOpened(currentItem());
    else
        QListView::keyPressEvent(event);
}

void BoardGallery::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(getTheme().mutedText);
    painter.drawText(viewport()->rect().adjusted(spacing::margin, 0, -spacing::margin, 0),
                     Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

} // namespace runegrid::inline ui
