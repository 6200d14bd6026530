#include "ui/workspaces/campaign/ProblemList.h"

#include "ui/dialogs/impact/LevelFormatter.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"
#include "ui/widgets/controls/EmptyState.h"

#include <QAbstractListModel>
#include <QListView>
#include <QPainter>
#include <QScrollBar>
#include <QStackedLayout>
#include <QStyledItemDelegate>

namespace runegrid::inline ui {
namespace {

/// Stores a copy, because the audit replaces its list before it emits problemsChanged().
class ProblemModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void setProblems(std::vector<Problem> problems)
    {
        beginResetModel();
        m_problems = std::move(problems);
        endResetModel();
    }

    const Problem& problemAt(const QModelIndex& index) const { return m_problems[index.row()]; }

    static QString formatHeading(const Problem& problem)
    {
        return ProblemList::tr("Level %1 · %2")
            .arg(problem.number)
            .arg(LevelFormatter::getProblemName(problem.kind));
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_problems.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        const QString text =
            formatHeading(problemAt(index)) + '\n' + formatAsSentence(problemAt(index).message);
        return role == Qt::DisplayRole ? text : makePlainToolTip(text);
    }

private:
    std::vector<Problem> m_problems;
};

class ProblemDelegate : public QStyledItemDelegate {
public:
    ProblemDelegate(const ProblemModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Problem& problem = m_model.problemAt(index);
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const Tone tone = problem.isUnfair() ? Tone::Bad : Tone::Warn;
        paintIcon(*painter, getToneIcon(tone), QRectF(option.rect.left() + 6, option.rect.top() + 6, 16, 16),
                  getTheme().foregroundColor(tone));

        QRect text = option.rect.adjusted(30, 5, -4, -4);
        painter->save();
        painter->setPen(getTheme().text);
        painter->drawText(text, Qt::AlignTop,
                          option.fontMetrics.elidedText(ProblemModel::formatHeading(problem), Qt::ElideRight,
                                                        text.width()));
        text.setTop(text.top() + option.fontMetrics.height() + 1);
        painter->setPen(getTheme().mutedText);
        painter->setFont(getRoleFont(TextRole::Caption));
        painter->drawText(text, Qt::TextWordWrap,
                          painter->fontMetrics().elidedText(formatAsSentence(problem.message), Qt::ElideRight,
                                                            2 * text.width() - 60));
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        return {0, option.fontMetrics.height() +
                       2 * QFontMetrics(getRoleFont(TextRole::Caption)).lineSpacing() + 11};
    }

private:
    const ProblemModel& m_model;
};

} // namespace

ProblemList::ProblemList(const CampaignAudit& audit, QWidget* parent) : QWidget(parent)
{
    auto* model = new ProblemModel(this);
    auto* view = new QListView;
    setAccessibleInfo(view, "problemList", tr("Problems"));
    view->setModel(model);
    view->setItemDelegate(new ProblemDelegate(*model, view));
    view->setUniformItemSizes(true);
    view->setFrameShape(QFrame::NoFrame);

    auto* pages = new QStackedLayout(this);
    pages->addWidget(
        new EmptyState(Icon::Check, tr("No problems"),
                       tr("Every level is fair, none repeats another, and effort follows the curve.")));
    pages->addWidget(view);

    connect(&audit, &CampaignAudit::problemsChanged, this, [&audit, model, view, pages] {
        const int scrollPosition = view->verticalScrollBar()->value();
        model->setProblems(audit.problems());
        view->doItemsLayout();
        view->verticalScrollBar()->setValue(scrollPosition);
        pages->setCurrentIndex(audit.problems().empty() ? 0 : 1);
    });
    const auto emitLevelSelected = [this, &audit, model, view] {
        if (view->selectionModel()->isSelected(view->currentIndex()))
            emit levelSelected(audit.getLevelId(model->problemAt(view->currentIndex())));
    };
    connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, this, emitLevelSelected);
    connect(view->selectionModel(), &QItemSelectionModel::currentChanged, this, emitLevelSelected);
    connect(view, &QListView::clicked, this, emitLevelSelected);
    connect(view, &QListView::activated, this, [this, &audit, model](const QModelIndex& index) {
        emit levelOpened(audit.getLevelId(model->problemAt(index)));
    });
}

} // namespace runegrid::inline ui
