#include "ui/dialogs/impact/ImpactView.h"

#include "ui/dialogs/impact/LevelFormatter.h"
#include "ui/document/EffortFormat.h"
#include "ui/document/SentenceFormat.h"
#include "ui/graphics/render/BoardPainter.h"
#include "ui/style/Controls.h"
#include "ui/widgets/board/BoardGallery.h"

#include <QAbstractListModel>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace runegrid::inline ui {
namespace {

constexpr int impactBoardSide = 104;
constexpr int impactArrowWidth = 22;
constexpr int impactPadding = 14;

/// Returns the scene of `level`. If `other` has the same table, the clues that it lacks are tinted with
/// `tone`.
BoardScene makeComparisonScene(const Level& level, const Level& other, Tone tone)
{
    BoardScene scene = BoardScene::fromLevel(level);
    if (level.board.solution == other.board.solution)
        scene.tintCells(level.board.clues - other.board.clues, Tint::fromTone(tone));
    return scene;
}

void paintImpactSide(QPainter& painter, const QRect& board, const Level& level, const BoardScene& scene)
{
    paintBoard(painter, board, scene);
    const QString text = ImpactView::tr("%1 · %2\n%3")
                             .arg(QString::fromStdString(level.recipe.group), formatEffort(level.effort),
                                  formatClueCount(level.board.clues.size()));
    painter.setFont(getRoleFont(TextRole::Caption));
    painter.setPen(getTheme().mutedText);
    painter.drawText(board.adjusted(-8, 0, 8, 0).translated(0, board.height() + 4),
                     Qt::AlignHCenter | Qt::AlignTop, text);
}

/// Shows the text of a level whose board stays the same.
void paintImpactText(QPainter& painter, const QRect& area, const Level& level, const Level& other, Tone tone)
{
    QRect remainingArea = area;
    for (const auto member : {&Level::title, &Level::subtitle}) {
        painter.setFont(getRoleFont(member == &Level::title ? TextRole::Section : TextRole::Caption));
        painter.setPen(level.*member == other.*member ? getTheme().mutedText
                                                      : getTheme().foregroundColor(tone));
        QRect textArea;
        painter.drawText(remainingArea, Qt::TextWordWrap, QString::fromStdString(level.*member), &textArea);
        remainingArea.setTop(std::min(textArea.bottom() + spacing::gap, area.bottom()));
    }
}

} // namespace

class ImpactView::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    std::vector<LevelChange> visible;
    std::vector<LevelChange> invisible;
    std::vector<bool> checked;

    void setChanges(std::vector<LevelChange> changes)
    {
        beginResetModel();
        visible.clear();
        invisible.clear();
        for (LevelChange& change : changes)
            (change.isVisible() ? visible : invisible).push_back(std::move(change));
        checked.assign(visible.size(), true);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(visible.size());
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsUserCheckable : Qt::ItemFlags();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        if (role == Qt::CheckStateRole)
            return checked[index.row()] ? Qt::Checked : Qt::Unchecked;
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const LevelChange& change = visible[index.row()];
        const auto formatLevel = [](const Level& level) {
            return QString::fromStdString(level.title) + " (" + LevelFormatter::formatStatistics(level) +
                   ")\n" + QString::fromStdString(level.subtitle);
        };
        const QString text = ImpactView::tr("Level %1\nNow: %2\nNew: %3")
                                 .arg(QString::number(change.number), formatLevel(change.before->level),
                                      formatLevel(change.after->level));
        return role == Qt::DisplayRole ? text : makePlainToolTip(text);
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override
    {
        if (!index.isValid() || role != Qt::CheckStateRole)
            return false;
        checked[index.row()] = value.toInt() == Qt::Checked;
        emit dataChanged(index, index, {role});
        return true;
    }
};

class ImpactView::Delegate : public QStyledItemDelegate {
public:
    Delegate(const Model& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    static QSize cardSize()
    {
        const int textHeight = QFontMetrics(getRoleFont(TextRole::Body)).height() +
                               2 * QFontMetrics(getRoleFont(TextRole::Caption)).height();
        return {2 * (impactBoardSide + impactPadding) + impactArrowWidth,
                impactBoardSide + textHeight + 2 * impactPadding + 8};
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return cardSize(); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const LevelChange& change = m_model.visible[index.row()];
        const bool checked = m_model.checked[index.row()];
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(focused ? QPen(getTheme().accent, 1.5) : QPen(getTheme().border, 1));
        painter->drawRoundedRect(QRectF(option.rect).adjusted(4.5, 4.5, -4.5, -4.5), spacing::cardRadius,
                                 spacing::cardRadius);

        const QRect heading(option.rect.left() + impactPadding, option.rect.top() + impactPadding - 2,
                            option.rect.width() - 2 * impactPadding, option.fontMetrics.height());
        paintHeading(*painter, option, heading, change, checked);

        const Level& before = change.before->level;
        const Level& after = change.after->level;
        const QRect left(heading.left(), heading.bottom() + 7, impactBoardSide, impactBoardSide);
        const auto paintSide = [&](const QRect& board, const Level& level, const Level& other, Tone tone) {
            if (before.board == after.board && before.recipe.rules == after.recipe.rules)
                paintImpactText(*painter, board.adjusted(0, 0, 0, 2 * option.fontMetrics.height()), level,
                                other, tone);
            else
                paintImpactSide(*painter, board, level, makeComparisonScene(level, other, tone));
        };
        paintSide(left, before, after, Tone::Bad);
        painter->setOpacity(checked ? 1 : 0.3);
        paintIcon(*painter, Icon::Right, QRectF(left.right() + 4, left.center().y() - 8, 16, 16),
                  getTheme().mutedText);
        paintSide(left.translated(impactBoardSide + impactArrowWidth, 0), after, before, Tone::Good);
        painter->restore();
    }

    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem&,
                     const QModelIndex& index) override
    {
        const bool isClick = event->type() == QEvent::MouseButtonRelease &&
                             static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton;
        const bool isSpaceKey =
            event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
        return (isClick || isSpaceKey) &&
               model->setData(index, m_model.checked[index.row()] ? Qt::Unchecked : Qt::Checked,
                              Qt::CheckStateRole);
    }

private:
    static void paintHeading(QPainter& painter, const QStyleOptionViewItem& option, QRect line,
                             const LevelChange& change, bool checked)
    {
        QStyleOptionViewItem box = option;
        box.rect = {line.left(), line.center().y() - 7, 16, 16};
        box.state = QStyle::State_Enabled | (checked ? QStyle::State_On : QStyle::State_Off);
        option.widget->style()->drawPrimitive(QStyle::PE_IndicatorItemViewItemCheck, &box, &painter,
                                              option.widget);
        line.setLeft(line.left() + 22);
        if (change.before->approved) {
            const QString approved = ImpactView::tr("Approved");
            painter.setPen(getTheme().warn);
            painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, approved);
            line.setRight(line.right() - option.fontMetrics.horizontalAdvance(approved) - spacing::gap);
        }
        painter.setPen(getTheme().text);
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                         elideTitle(LevelFormatter::formatHeading({change.number, change.before}),
                                    option.fontMetrics, line.width()));
    }

    const Model& m_model;
};

ImpactView::ImpactView(QWidget* parent) : QListView(parent), m_model(new Model(this))
{
    setObjectName("impactView");
    setAccessibleName(tr("Levels that would change"));
    setModel(m_model);
    setItemDelegate(new Delegate(*m_model, this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setGridSize(Delegate::cardSize());
    setSelectionMode(NoSelection);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(gridSize().height() / 5);
    viewport()->setAutoFillBackground(false);
}

void ImpactView::setChanges(std::vector<LevelChange> changes)
{
    m_model->setChanges(std::move(changes));
}

void ImpactView::checkChanges(const ChangePredicate& predicate)
{
    for (int row = 0; row < count(); ++row)
        m_model->checked[row] = predicate(m_model->visible[row]);
    emit m_model->dataChanged(m_model->index(0), m_model->index(count() - 1), {Qt::CheckStateRole});
}

int ImpactView::count() const
{
    return m_model->rowCount();
}

int ImpactView::checkedCount() const
{
    return static_cast<int>(std::count(m_model->checked.begin(), m_model->checked.end(), true));
}

std::vector<LevelChange> ImpactView::acceptedChanges() const
{
    std::vector<LevelChange> accepted = m_model->invisible;
    for (int row = 0; row < count(); ++row) {
        if (m_model->checked[row])
            accepted.push_back(m_model->visible[row]);
    }
    return accepted;
}

int ImpactView::computeWidth(int columnCount) const
{
    return columnCount * gridSize().width() + verticalScrollBar()->sizeHint().width();
}

void ImpactView::dataChanged(const QModelIndex&, const QModelIndex&, const QList<int>&)
{
    viewport()->update();
    emit checkStatesChanged();
}

} // namespace runegrid::inline ui
