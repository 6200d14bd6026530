#include "ui/workspaces/campaign/LevelThumbnails.h"

#include "model/project/ChapterEdits.h"
#include "model/project/SlotPlan.h"
#include "ui/dialogs/impact/LevelFormatter.h"
#include "ui/style/Controls.h"
#include "ui/widgets/board/BoardGallery.h"
#include "ui/workspaces/campaign/LevelViews.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace runegrid::inline ui {
namespace {

constexpr int minimumLevelThumbnailSide = 108;

} // namespace

LevelThumbnails::LevelThumbnails(LevelTableModel& model, QWidget* parent)
    : QAbstractItemView(parent), m_model(model)
{
    setUpLevelView(*this, model);
    setItemDelegate(makeLevelCardDelegate(model, this));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
}

QStringList LevelThumbnails::getHeadings() const
{
    QStringList headings;
    for (const Section& section : m_sections)
        headings << section.name + " · " + section.summary;
    return headings;
}

void LevelThumbnails::reset()
{
    QAbstractItemView::reset();
    buildSections();
}

void LevelThumbnails::dataChanged(const QModelIndex&, const QModelIndex&, const QList<int>&)
{
    buildSections();
}

void LevelThumbnails::buildSections()
{
    const Project& project = m_model.project();
    const bool hasHeadings = m_model.query().isInPlayOrder();
    m_headingHeight = hasHeadings ? fontMetrics().height() + 2 * spacing::gap : 0;
    m_sections.clear();
    std::string_view chapterId;
    for (int row = 0; row < m_model.rowCount(); ++row) {
        const std::string& id = m_model.levelAt(row).entry->placement.chapterId;
        if (row == 0 || (hasHeadings && id != chapterId)) {
            chapterId = id;
            const Chapter* chapter = findChapter(project.campaign, id);
            m_sections.push_back(
                {row, 0, 0,
                 chapter != nullptr ? QString::fromStdString(chapter->name).simplified() : QString(),
                 LevelFormatter::formatChapterSummary(getChapterLevels(project, id))});
        }
        ++m_sections.back().rowCount;
    }
    updateGeometries();
    viewport()->update();
}

void LevelThumbnails::updateGeometries()
{
    // The cards grow to fill the width.
    const int minimumCardWidth = computeGalleryCardSize(minimumLevelThumbnailSide).width();
    const int availableWidth = std::max(minimumCardWidth, viewport()->width());
    m_columnCount = availableWidth / minimumCardWidth;
    m_cardSize =
        computeGalleryCardSize(minimumLevelThumbnailSide + availableWidth / m_columnCount - minimumCardWidth);
    int top = 0;
    for (Section& section : m_sections) {
        section.top = top;
        top += m_headingHeight + (section.rowCount + m_columnCount - 1) / m_columnCount * m_cardSize.height();
    }
    verticalScrollBar()->setRange(0, std::max(0, top - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(m_cardSize.height() / 5);
    QAbstractItemView::updateGeometries();
}

int LevelThumbnails::verticalOffset() const
{
    return verticalScrollBar()->value();
}

const LevelThumbnails::Section& LevelThumbnails::findSectionAt(int contentY) const
{
    return *std::prev(std::ranges::upper_bound(m_sections, std::max(0, contentY), {}, &Section::top));
}

int LevelThumbnails::findNearestRow(QPoint viewportPoint) const
{
    const int contentY = viewportPoint.y() + verticalOffset();
    const Section& section = findSectionAt(contentY);
    const int line = std::clamp((contentY - section.top - m_headingHeight) / m_cardSize.height(), 0,
                                (section.rowCount - 1) / m_columnCount);
    const int column = std::clamp(viewportPoint.x() / m_cardSize.width(), 0, m_columnCount - 1);
    return section.firstRow + std::min(line * m_columnCount + column, section.rowCount - 1);
}

QRect LevelThumbnails::visualRect(const QModelIndex& index) const
{
    if (!index.isValid() || m_sections.empty())
        return {};
    const Section& section =
        *std::prev(std::ranges::upper_bound(m_sections, index.row(), {}, &Section::firstRow));
    const int offset = index.row() - section.firstRow;
    return {QPoint(offset % m_columnCount * m_cardSize.width(),
                   section.top + m_headingHeight + offset / m_columnCount * m_cardSize.height() -
                       verticalOffset()),
            m_cardSize};
}

QModelIndex LevelThumbnails::indexAt(const QPoint& point) const
{
    const QModelIndex nearest = m_sections.empty() ? QModelIndex() : m_model.index(findNearestRow(point), 0);
    return visualRect(nearest).contains(point) ? nearest : QModelIndex();
}

void LevelThumbnails::scrollTo(const QModelIndex& index, ScrollHint)
{
    const QRect card = visualRect(index);
    if (card.isValid() && card.top() < 0)
        verticalScrollBar()->setValue(verticalOffset() + card.top() - m_headingHeight);
    else if (card.isValid() && card.bottom() >= viewport()->height())
        verticalScrollBar()->setValue(verticalOffset() +
                                      std::min(card.top(), card.bottom() + 1 - viewport()->height()));
}

QModelIndex LevelThumbnails::moveCursor(CursorAction action, Qt::KeyboardModifiers)
{
    if (m_sections.empty() || !currentIndex().isValid())
        return m_model.index(0, 0);
    const int row = currentIndex().row();
    const QPoint center = visualRect(currentIndex()).center();
    // Reaches the adjacent line of cards, whether or not a heading lies between.
    const int lineStep = m_cardSize.height() / 2 + m_headingHeight + 2;
    const int verticalStep =
        action == MoveUp || action == MoveDown ? lineStep : std::max(lineStep, viewport()->height());
    switch (action) {
    case MoveUp:
    case MovePageUp:
        return m_model.index(findNearestRow(center - QPoint(0, verticalStep)), 0);
    case MoveDown:
    case MovePageDown:
        return m_model.index(findNearestRow(center + QPoint(0, verticalStep)), 0);
    case MoveHome:
        return m_model.index(0, 0);
    case MoveEnd:
        return m_model.index(m_model.rowCount() - 1, 0);
    default:
        return m_model.index(std::clamp(row + (action == MoveLeft || action == MovePrevious ? -1 : 1), 0,
                                        m_model.rowCount() - 1),
                             0);
    }
}

void LevelThumbnails::selectRows(int firstRow, int lastRow, QItemSelectionModel::SelectionFlags command)
{
    selectionModel()->select(QItemSelection(m_model.index(std::min(firstRow, lastRow), 0),
                                            m_model.index(std::max(firstRow, lastRow), levelColumnCount - 1)),
                             command);
}

/// The corners of `rect` are the anchor and the pointer, and the selection is the range of rows between them.
void LevelThumbnails::setSelection(const QRect& rect, QItemSelectionModel::SelectionFlags command)
{
    if (indexAt(rect.topLeft()).isValid() || indexAt(rect.bottomRight()).isValid())
        selectRows(findNearestRow(rect.topLeft()), findNearestRow(rect.bottomRight()), command);
    else
        selectionModel()->select(QItemSelection(), command);
}

/// Repainting the viewport is faster than computing the region of each selected card.
QRegion LevelThumbnails::visualRegionForSelection(const QItemSelection&) const
{
    return viewport()->rect();
}

void LevelThumbnails::mousePressEvent(QMouseEvent* event)
{
    const int contentY = event->position().toPoint().y() + verticalOffset();
    if (m_sections.empty() || contentY >= findSectionAt(contentY).top + m_headingHeight) {
        QAbstractItemView::mousePressEvent(event);
        return;
    }
    const Section section = findSectionAt(contentY);
    selectionModel()->setCurrentIndex(m_model.index(section.firstRow, 0), QItemSelectionModel::NoUpdate);
    selectRows(section.firstRow, section.firstRow + section.rowCount - 1,
               event->modifiers() == Qt::NoModifier ? QItemSelectionModel::ClearAndSelect
                                                    : QItemSelectionModel::Select);
}

void LevelThumbnails::paintHeading(QPainter& painter, const Section& section) const
{
    QRect line(spacing::gap / 2, section.top - verticalOffset(), viewport()->width() - spacing::gap,
               m_headingHeight);
    painter.save();
    for (const auto& [text, role] :
         {std::pair(section.name, TextRole::Heading), std::pair(section.summary, TextRole::Caption)}) {
        painter.setFont(getRoleFont(role));
        painter.setPen(role == TextRole::Heading ? getTheme().text : getTheme().mutedText);
        const QString elidedText =
            painter.fontMetrics().elidedText(text, Qt::ElideRight, viewport()->width() / 2);
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine, elidedText);
        line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(elidedText) + spacing::margin);
    }
    painter.fillRect(QRect(line.left(), line.center().y() + 1, std::max(0, line.width()), 1),
                     getTheme().border);
    painter.restore();
}

void LevelThumbnails::paintEvent(QPaintEvent*)
{
    if (m_sections.empty())
        return;
    QPainter painter(viewport());
    const int firstRow = findNearestRow({0, 0});
    const int lastRow = findNearestRow(viewport()->rect().bottomRight());
    for (const Section& section : m_sections) {
        if (m_headingHeight > 0 && section.firstRow >= firstRow && section.firstRow <= lastRow)
            paintHeading(painter, section);
    }
    const QModelIndex hoveredIndex =
        viewport()->underMouse() ? indexAt(viewport()->mapFromGlobal(QCursor::pos())) : QModelIndex();
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    for (int row = firstRow; row <= lastRow; ++row) {
        const QModelIndex index = m_model.index(row, 0);
        option.rect = visualRect(index);
        option.state.setFlag(QStyle::State_Selected, selectionModel()->isSelected(index));
        option.state.setFlag(QStyle::State_HasFocus, hasFocus() && currentIndex().row() == row);
        option.state.setFlag(QStyle::State_MouseOver, index == hoveredIndex);
        itemDelegate()->paint(&painter, option, index);
    }
}

} // namespace runegrid::inline ui
