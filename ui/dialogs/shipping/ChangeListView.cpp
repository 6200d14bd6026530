#include "ui/dialogs/shipping/ChangeListView.h"

#include "model/formats/ChangeReport.h"
#include "model/puzzle/Symbols.h"
#include "ui/document/SentenceFormat.h"
#include "ui/graphics/render/BoardPainter.h"
#include "ui/style/Controls.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace runegrid::inline ui {
namespace {

constexpr int changeRowPadding = 6;
constexpr int smallChangeBoardSide = 56;

BoardScene makeSnapshotScene(const LevelSnapshot& snapshot)
{
    Level level;
    level.board.solution = Grid(static_cast<int>(snapshot.symbols.size()));
    assignSymbols(level, snapshot.symbols);
    BoardScene scene = BoardScene::fromGrid(getSnapshotClues(snapshot), snapshot.rules);
    scene.copyRunes(level);
    return scene;
}

/// Returns the scene of `snapshot`. The clues that `other` lacks are tinted with `tone`, unless the two
/// disagree on a cell and so have different tables.
BoardScene makeSnapshotComparison(const LevelSnapshot& snapshot, const LevelSnapshot& other, Tone tone)
{
    BoardScene scene = makeSnapshotScene(snapshot);
    const Grid clues = getSnapshotClues(snapshot);
    const Grid otherClues = getSnapshotClues(other);
    if (snapshot.symbols == other.symbols &&
        (clues.findDifferingCells(otherClues) & clues.filledCells() & otherClues.filledCells()).empty())
        scene.tintCells(clues.filledCells() - otherClues.filledCells(), Tint::fromTone(tone));
    return scene;
}

} // namespace

class ChangeListView::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    struct Row {
        ChangeKind kind = ChangeKind::BoardChanged;
        /// Null for a heading.
        const SnapshotChange* change = nullptr;
    };

    void setDiff(ReleaseDiff diff)
    {
        beginResetModel();
        m_diff = std::move(diff);
        m_rows.clear();
        for (const ChangeKind kind : enumValues<ChangeKind>()) {
            if (!m_diff.changes[kind].empty())
                m_rows.push_back({kind, nullptr});
            for (const SnapshotChange& change : m_diff.changes[kind])
                m_rows.push_back({kind, &change});
        }
        endResetModel();
    }

    const ReleaseDiff& diff() const { return m_diff; }
    const Row& getRow(const QModelIndex& index) const { return m_rows[index.row()]; }
    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return index.isValid() && getRow(index).change != nullptr ? Qt::ItemIsEnabled : Qt::NoItemFlags;
    }

    /// The first line is the row's title.
    QStringList formatLines(const Row& row) const
    {
        if (row.change == nullptr)
            return {ChangeListView::tr("%1 (%L2)")
                        .arg(QString::fromStdString(getChangeHeading(row.kind)))
                        .arg(m_diff.changes[row.kind].size())};
        const LevelSnapshot& level = row.change->latest();
        QStringList lines{QString::number(level.number) + " · " + QString::fromStdString(level.title)};
        for (const std::string& detail : formatChangeDetails(row.kind, *row.change))
            lines << capitalizeFirst(detail);
        if (row.kind == ChangeKind::BoardChanged)
            lines << ChangeListView::tr("Resets saved progress");
        return lines;
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        const QString text = formatLines(getRow(index)).join(u'\n');
        return role == Qt::DisplayRole ? text : makePlainToolTip(text);
    }

private:
    ReleaseDiff m_diff;
    std::vector<Row> m_rows;
};

class ChangeListView::Delegate : public QStyledItemDelegate {
public:
    Delegate(const Model& model, int boardSide, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model), m_boardSide(boardSide)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Model::Row& row = m_model.getRow(index);
        return {0, 2 * changeRowPadding +
                       (row.change ? getBoardSide(row) : option.fontMetrics.height() + changeRowPadding)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Model::Row& row = m_model.getRow(index);
        const Theme& theme = getTheme();
        QRect area =
            option.rect.adjusted(changeRowPadding, changeRowPadding, -changeRowPadding, -changeRowPadding);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(theme.accent);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), spacing::controlRadius,
                                     spacing::controlRadius);
        }
        if (row.change != nullptr)
            area.setLeft(paintBoards(*painter, area.topLeft(), row) + spacing::margin);

        const QStringList lines = m_model.formatLines(row);
        const int lineHeight = option.fontMetrics.height();
        const int lineCount = std::clamp(area.height() / lineHeight, 1, static_cast<int>(lines.size()));
        QRect line(area.left(), area.top() + (area.height() - lineCount * lineHeight) / 2, area.width(),
                   lineHeight);
        for (int lineIndex = 0; lineIndex < lineCount; ++lineIndex) {
            const bool isBoardHeading = row.change == nullptr && row.kind == ChangeKind::BoardChanged;
            painter->setFont(getRoleFont(row.change == nullptr ? TextRole::Heading
                                         : lineIndex == 0      ? TextRole::Body
                                                               : TextRole::Caption));
            painter->setPen(isBoardHeading ? theme.warn : lineIndex == 0 ? theme.text : theme.mutedText);
            painter->drawText(
                line, Qt::AlignVCenter | Qt::TextSingleLine,
                painter->fontMetrics().elidedText(lines[lineIndex], Qt::ElideRight, line.width()));
            line.translate(0, lineHeight);
        }
        painter->restore();
    }

private:
    int getBoardSide(const Model::Row& row) const
    {
        return row.kind == ChangeKind::BoardChanged ? m_boardSide : smallChangeBoardSide;
    }

    /// Returns the x coordinate of the right edge of the last board.
    int paintBoards(QPainter& painter, const QPoint& corner, const Model::Row& row) const
    {
        constexpr int arrowSide = 16;
        QRect bounds(corner, QSize(getBoardSide(row), getBoardSide(row)));
        const LevelSnapshot& latest = row.change->latest();
        if (row.kind != ChangeKind::BoardChanged) {
            paintBoard(painter, bounds, makeSnapshotScene(latest));
            return bounds.right();
        }
        paintBoard(painter, bounds, makeSnapshotComparison(*row.change->before, latest, Tone::Bad));
        paintIcon(painter, Icon::Right,
                  QRectF(bounds.right() + 1 + changeRowPadding, bounds.center().y() - arrowSide / 2.0,
                         arrowSide, arrowSide),
                  getTheme().mutedText);
        bounds.translate(bounds.width() + arrowSide + 2 * changeRowPadding, 0);
        paintBoard(painter, bounds, makeSnapshotComparison(latest, *row.change->before, Tone::Good));
        return bounds.right();
    }

    const Model& m_model;
    int m_boardSide;
};

ChangeListView::ChangeListView(int boardSide, QWidget* parent) : QListView(parent), m_model(new Model(this))
{
    setObjectName("changeList");
    setAccessibleName(tr("Changed levels"));
    setModel(m_model);
    setItemDelegate(new Delegate(*m_model, boardSide, this));
    setSelectionMode(NoSelection);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(smallChangeBoardSide / 2);
    viewport()->setAutoFillBackground(false);
    connect(this, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
        if (const SnapshotChange* change = m_model->getRow(index).change; change && change->after)
            emit levelActivated(change->after->id);
    });
}

void ChangeListView::setDiff(ReleaseDiff diff)
{
    m_model->setDiff(std::move(diff));
}

const ReleaseDiff& ChangeListView::diff() const
{
    return m_model->diff();
}

} // namespace runegrid::inline ui
