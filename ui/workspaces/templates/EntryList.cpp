#include "ui/workspaces/templates/EntryList.h"

#include "ui/style/Controls.h"
#include "ui/style/Surface.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace runegrid::inline ui {
namespace {

class EntryDelegate : public QStyledItemDelegate {
public:
    explicit EntryDelegate(EntryList& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return {100, QFontMetrics(getRoleFont(TextRole::Body)).height() +
                         QFontMetrics(getRoleFont(TextRole::Caption)).height() + 12};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const ListEntry& entry = m_list.entry(index.row());
        const QRect row = option.rect.adjusted(0, 1, 0, -1);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        if (selected || option.state.testFlag(QStyle::State_MouseOver))
            paintSurface(*painter, row, spacing::controlRadius,
                         selected ? getTheme().accentTint : getTheme().hover,
                         option.state.testFlag(QStyle::State_HasFocus) ? getTheme().accent : Qt::transparent);

        QRect textRect = row.adjusted(8, 5, -8, -5);
        if (entry.category) {
            const QRect chip(textRect.left(), row.center().y() - 10, 22, 22);
            paintSurface(*painter, chip, 11, getTheme().categoryColor(*entry.category));
            painter->setFont(getRoleFont(TextRole::Section));
            painter->setPen(getTheme().onAccent);
            painter->drawText(chip, Qt::AlignCenter, QString::number(index.row() + 1));
            textRect.setLeft(chip.right() + 9);
        } else if (entry.thumbnail) {
            const QRect box(textRect.left(), row.center().y() - 12, 26, 26);
            paintSurface(*painter, box, 3, getTheme().sunken, getTheme().border);
            for (const Cell cell : entry.thumbnail->scaledTo(24))
                painter->fillRect(box.left() + 1 + cell.column, box.top() + 1 + cell.row, 1, 1,
                                  getTheme().accent);
            textRect.setLeft(box.right() + 9);
        }

        const auto drawLabel = [&](const QString& label, const QRect& box, Qt::Alignment alignment,
                                   TextRole role, const QColor& foreground) {
            painter->setFont(getRoleFont(role));
            painter->setPen(foreground);
            QRect boundingRect;
            painter->drawText(box, static_cast<int>(alignment) | Qt::TextSingleLine,
                              painter->fontMetrics().elidedText(label, Qt::ElideRight, box.width()),
                              &boundingRect);
            return boundingRect.width();
        };
        const int trailingWidth =
            drawLabel(entry.trailingText, textRect.adjusted(0, 2, 0, 0), Qt::AlignRight | Qt::AlignTop,
                      TextRole::Caption, getTheme().mutedText);
        drawLabel(entry.title, textRect.adjusted(0, 0, -trailingWidth - 6, 0), Qt::AlignTop, TextRole::Body,
                  getTheme().text);
        drawLabel(entry.caption, textRect, Qt::AlignBottom, TextRole::Caption,
                  entry.captionTone == Tone::Neutral ? getTheme().mutedText
                                                     : getTheme().foregroundColor(entry.captionTone));
        painter->restore();
    }

private:
    const EntryList& m_list;
};

} // namespace

EntryList::EntryList(QWidget* parent) : QListWidget(parent)
{
    setItemDelegate(new EntryDelegate(*this));
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!m_updating && row >= 0)
            emit rowSelected(row);
    });
    connect(model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex&, int from, int, const QModelIndex&, int destinationRow) {
                emit rowMoved(from, destinationRow > from ? destinationRow - 1 : destinationRow);
            });
}

void EntryList::setEntries(std::vector<ListEntry> entries, int currentRowIndex)
{
    const QScopedValueRollback updateGuard(m_updating, true);
    while (count() > std::ssize(entries))
        delete takeItem(count() - 1);
    m_entries = std::move(entries);
    for (int row = 0; row < std::ssize(m_entries); ++row) {
        if (row == count())
            addItem(QString());
        const ListEntry& rowEntry = m_entries[row];
        item(row)->setText(rowEntry.title);
        item(row)->setData(Qt::AccessibleDescriptionRole, rowEntry.caption);
        item(row)->setToolTip(rowEntry.toolTip.isEmpty() ? QString() : makePlainToolTip(rowEntry.toolTip));
    }
    setCurrentRow(currentRowIndex, QItemSelectionModel::ClearAndSelect);
    viewport()->update();
}

void EntryList::enableReordering()
{
    setDragDropMode(InternalMove);
    setDefaultDropAction(Qt::MoveAction);
}

} // namespace runegrid::inline ui
