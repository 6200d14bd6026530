#include "ui/workspaces/campaign/LevelViews.h"

#include "ui/dialogs/impact/LevelFormatter.h"
#include "ui/document/EffortFormat.h"
#include "ui/graphics/render/BoardScene.h"
#include "ui/style/Controls.h"
#include "ui/widgets/board/BoardGallery.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace runegrid::inline ui {
namespace {

class LevelCardDelegate : public QStyledItemDelegate {
public:
    LevelCardDelegate(const LevelTableModel& model, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const NumberedLevel& numberedLevel = m_model.levelAt(index.row());
        const Level& level = numberedLevel.entry->level;
        GalleryItem item;
        item.scene = BoardScene::fromLevel(level);
        item.title = LevelFormatter::formatHeading(numberedLevel);
        paintGalleryCard(*painter, option, item);
        paintCaption(*painter, option.rect, *numberedLevel.entry);
    }

private:
    std::vector<std::pair<Icon, Tone>> getStatusIcons(const ProjectLevel& entry) const
    {
        std::vector<std::pair<Icon, Tone>> statusIcons;
        if (entry.placement.role != LevelRole::Normal) {
            constexpr std::array roleIcons{Icon::Hint, Icon::Moon, Icon::Star};
            statusIcons.emplace_back(roleIcons[static_cast<std::size_t>(entry.placement.role) - 1],
                                     Tone::Accent);
        }
        if (entry.locked)
            statusIcons.emplace_back(Icon::Lock, Tone::Accent);
        if (entry.approved)
            statusIcons.emplace_back(Icon::Check, Tone::Good);
        if (const std::vector<Problem> problems = m_model.audit().getLevelProblems(entry.id);
            !problems.empty()) {
            const Tone tone = problems.front().isUnfair() ? Tone::Bad : Tone::Warn;
            statusIcons.emplace_back(getToneIcon(tone), tone);
        }
        if (m_model.audit().staleLevels().contains(entry.id))
            statusIcons.emplace_back(Icon::Refresh, Tone::Accent);
        if (const std::vector<ChangeKind>& changes = m_model.audit().getShippingStatus(entry.id).changes;
            !changes.empty())
            statusIcons.emplace_back(Icon::Flag, changes.front() == ChangeKind::BoardChanged ? Tone::Warn
                                                                                             : Tone::Neutral);
        if (!entry.notes.empty())
            statusIcons.emplace_back(Icon::Note, Tone::Neutral);
        return statusIcons;
    }

    /// The status icons are drawn on the caption line so that they do not cover the board.
    void paintCaption(QPainter& painter, const QRect& card, const ProjectLevel& entry) const
    {
        painter.save();
        painter.setFont(getRoleFont(TextRole::Caption));
        painter.setPen(getTheme().mutedText);
        const QFontMetrics metrics = painter.fontMetrics();
        const int side = metrics.height();
        const auto statusIcons = getStatusIcons(entry);
        const int iconsWidth = statusIcons.empty() ? 0 : static_cast<int>(statusIcons.size()) * side + 3;
        const QString caption = LevelTableModel::tr("%1 · %2").arg(
            QString::fromStdString(entry.level.recipe.group), formatEffort(entry.level.effort));
        const QString text = metrics.elidedText(caption, Qt::ElideRight, card.width() - 8 - iconsWidth);
        QRect box(card.center().x() - (metrics.horizontalAdvance(text) + iconsWidth) / 2,
                  card.bottom() - 7 - side, side, side);
        painter.drawText(box.left() + iconsWidth, box.top() + metrics.ascent(), text);
        for (const auto& [statusIcon, tone] : statusIcons) {
            paintIcon(painter, statusIcon, box, getTheme().foregroundColor(tone));
            box.translate(side, 0);
        }
        painter.restore();
    }

    const LevelTableModel& m_model;
};

} // namespace

void setUpLevelView(QAbstractItemView& view, LevelTableModel& model)
{
    view.setModel(&model);
    view.setSelectionMode(QAbstractItemView::ExtendedSelection);
    view.setSelectionBehavior(QAbstractItemView::SelectRows);
    view.setEditTriggers(QAbstractItemView::NoEditTriggers);
    view.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.setFrameShape(QFrame::NoFrame);
    view.setTabKeyNavigation(false);
    view.setContextMenuPolicy(Qt::CustomContextMenu);
}

QAbstractItemDelegate* makeLevelCardDelegate(const LevelTableModel& model, QObject* parent)
{
    return new LevelCardDelegate(model, parent);
}

LevelTable::LevelTable(LevelTableModel& model, QWidget* parent) : QTableView(parent)
{
    setUpLevelView(*this, model);
    setUpRowTable(*this);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
    setSortingEnabled(true);

    constexpr std::array<int, levelColumnCount> widthsInDigits{6, 26, 14, 10, 7,  14, 10,
                                                               9, 6,  11, 11, 12, 16, 12};
    for (int column = 0; column < levelColumnCount; ++column)
        setColumnWidth(column, widthsInDigits[column] * fontMetrics().horizontalAdvance('0'));
}

// Qt iterates over every changed item to compute the dirty region. Repainting the viewport is faster.
void LevelTable::dataChanged(const QModelIndex&, const QModelIndex&, const QList<int>&)
{
    viewport()->update();
}

} // namespace runegrid::inline ui
