#include "ui/widgets/groups/RuneStrip.h"

#include "ui/graphics/render/BoardPainter.h"
#include "ui/style/Controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace runegrid::inline ui {
namespace {

constexpr int runeRole = Qt::UserRole;
constexpr int dimmedRole = Qt::UserRole + 1;
constexpr int runeKeyGap = 4;

class RuneKeyDelegate : public QStyledItemDelegate {
public:
    explicit RuneKeyDelegate(RuneStrip* strip) : QStyledItemDelegate(strip), m_strip(strip) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return m_strip->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int side = option.rect.width() - runeKeyGap;
        const QRect box(option.rect.topLeft(), QSize(side, side));
        CellAppearance appearance;
        appearance.style = index.data(dimmedRole).toBool() ? CellStyle::Solution : CellStyle::Clue;
        appearance.value = index.data(runeRole).toInt();
        if (option.state.testFlag(QStyle::State_MouseOver) && m_strip->hasMouseTracking())
            appearance.outline = Tone::Accent;
        painter->save();
        paintCell(*painter, box, appearance, {}, m_strip->customRuneNames());
        painter->setFont(getRoleFont(TextRole::Caption));
        painter->setPen(getTheme().mutedText);
        painter->drawText(option.rect.adjusted(0, side, -runeKeyGap, 0), Qt::AlignHCenter | Qt::AlignTop,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, side));
        painter->restore();
    }

private:
    RuneStrip* m_strip;
};

} // namespace

RuneStrip::RuneStrip(QWidget* parent) : QListWidget(parent)
{
    setItemDelegate(new RuneKeyDelegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    viewport()->setAutoFillBackground(false);
}

void RuneStrip::setKeys(const std::vector<Key>& keys, std::vector<std::string> customRuneNames)
{
    m_customRuneNames = std::move(customRuneNames);
    const int pitch = (keys.size() > maximumLargeKeyCount ? 28 : 52) + runeKeyGap;
    setGridSize({pitch, pitch + QFontMetrics(getRoleFont(TextRole::Caption)).height()});
    clear();
    for (const Key& key : keys) {
        auto* entry = new QListWidgetItem(key.caption, this);
        entry->setData(runeRole, key.rune);
        entry->setData(dimmedRole, key.dimmed);
        entry->setData(Qt::AccessibleTextRole, key.description);
        entry->setToolTip(makePlainToolTip(key.description));
    }
    updateGeometry();
}

QSize RuneStrip::sizeHint() const
{
    if (count() == 0)
        return {0, 0};
    // QListView wraps an item that would touch its right edge.
    const int columnCount = std::max(1, (viewport()->width() - 2) / gridSize().width());
    return {gridSize().width(), (count() + columnCount - 1) / columnCount * gridSize().height()};
}

void RuneStrip::mousePressEvent(QMouseEvent* event)
{
    if (const QModelIndex index = indexAt(event->pos()); index.isValid())
        emit keyPressed(index.row(), event->button());
}

void RuneStrip::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    updateGeometry();
}

} // namespace runegrid::inline ui
