#include "ui/workspaces/design/TeachingChart.h"

#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/style/Surface.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/EmptyState.h"
#include "ui/widgets/controls/ProgressStrip.h"
#include "ui/workspaces/design/TeachingModel.h"

#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableView>

#include <algorithm>

namespace runegrid::inline ui {
namespace {

constexpr int teachingMarkSide = 18;

/// Each mark has a distinct shape, so that the chart is readable without color.
void paintTeachingMark(QPainter& painter, const QPointF& center, TeachingMark mark)
{
    QRectF box(0, 0, teachingMarkSide, teachingMarkSide);
    box.moveCenter(center);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (mark == TeachingMark::Teaches || mark == TeachingMark::Early) {
        const bool teaches = mark == TeachingMark::Teaches;
        paintSurface(painter, box, teaches ? teachingMarkSide / 2.0 : 4,
                     teaches ? getTheme().good : getTheme().bad);
        paintIcon(painter, teaches ? Icon::Star : Icon::Warning, box.adjusted(2, 2, -2, -2),
                  getTheme().onAccent);
    } else if (mark != TeachingMark::None) {
        painter.setPen(QPen(getTheme().accent, 1.5));
        painter.setBrush(mark == TeachingMark::Needs ? QBrush(getTheme().accent) : QBrush());
        painter.drawEllipse(center, 4.5, 4.5);
    }
    painter.restore();
}

class TeachingMarkDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        paintTeachingMark(*painter, QRectF(option.rect).center(),
                          static_cast<TeachingMark>(index.data(Qt::UserRole).toInt()));
    }
};

class TeachingMarkLegendItem : public QWidget {
public:
    explicit TeachingMarkLegendItem(TeachingMark mark) : m_mark(mark)
    {
        auto* row = installRow(this, {makeLabel(TeachingModel::getMarkName(mark), TextRole::Muted)},
                               styleDefault, styleDefault);
        row->setContentsMargins(spacing::gap + teachingMarkSide + 4, 2, 0, 2);
        setToolTip(makePlainToolTip(TeachingModel::getMarkDescription(mark)));
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintTeachingMark(painter, {spacing::gap + teachingMarkSide / 2.0, height() / 2.0}, m_mark);
    }

private:
    TeachingMark m_mark;
};

} // namespace

TeachingChart::TeachingChart(QWidget* parent)
    : Card(tr("What the campaign teaches"), parent),
      m_model(new TeachingModel(this)),
      m_table(new QTableView),
      m_empty(new EmptyState(Icon::Chart, tr("No levels to chart yet"),
                             tr("Generate a sequence, or add levels in the Campaign workspace."))),
      m_summary(new Banner)
{
    for (const TeachingMark mark :
         {TeachingMark::Uses, TeachingMark::Needs, TeachingMark::Teaches, TeachingMark::Early})
        addHeaderWidget(new TeachingMarkLegendItem(mark));
    setAccessibleInfo(m_table, "teachingChart", tr("Levels against techniques"));
    m_table->setModel(m_model);
    m_table->setItemDelegate(new TeachingMarkDelegate(m_table));
    m_table->setSelectionBehavior(QAbstractItemView::SelectColumns);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setCornerButtonEnabled(false);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignCenter);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->verticalHeader()->setHighlightSections(false);
    m_table->verticalHeader()->setMinimumSectionSize(teachingMarkSide + 6);
    m_table->verticalHeader()->setDefaultSectionSize(teachingMarkSide + 6);
    m_summary->setObjectName("teachingSummary");
    auto* progress = new ProgressStrip(m_job);
    progress->setText(tr("Solving the levels"));
    body()->addWidget(m_summary);
    body()->addWidget(m_table, 1);
    body()->addWidget(m_empty, 1);
    body()->addWidget(progress);
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& index) {
        emit levelOpened(std::string(m_model->levels()[index.column()].id));
    });
    connect(progress, &ProgressStrip::cancelled, this, [this] {
        m_model->setChart({}, {});
        m_summary->showMessage(tr("The chart was cancelled. It is drawn again at the next change."),
                               Tone::Neutral);
    });
}

void TeachingChart::updateChart(const Immutable<Project>& project)
{
    m_empty->setVisible(project->levels.empty());
    m_table->setHidden(project->levels.empty());
    m_job.start(
        [project](const JobContext& context) {
            return buildTeachingChart(*project, context).value_or(std::vector<TeachingRow>());
        },
        [this, project](std::vector<TeachingRow> levels) {
            const QString widestLabel = QString::number(levels.empty() ? 0 : levels.back().number);
            const int width =
                std::max(fontMetrics().horizontalAdvance(widestLabel), teachingMarkSide) + 2 * spacing::gap;
            m_table->horizontalHeader()->setMinimumSectionSize(width);
            m_table->horizontalHeader()->setDefaultSectionSize(width);
            m_model->setChart(std::move(levels), project->teachingOrder);
            showSummary();
        });
}

void TeachingChart::showSummary()
{
    const std::vector<TeachingRow>& levels = m_model->levels();
    const auto isFlagged = [](const TeachingRow& level) { return !level.prematureTechniques.empty(); };
    const auto flaggedCount = std::ranges::count_if(levels, isFlagged);
    if (levels.empty())
        return m_summary->hide();
    if (flaggedCount == 0)
        return m_summary->showMessage(tr("No level demands a technique before it is taught."), Tone::Good);

    const QString firstWarning =
        QString::fromStdString(formatPrematureTechniques(*std::ranges::find_if(levels, isFlagged)));
    m_summary->showMessage(flaggedCount == 1 ? firstWarning
                                             : trPlural("%1 In all, %n level is flagged.",
                                                        "%1 In all, %n levels are flagged.", flaggedCount)
                                                   .arg(firstWarning),
                           Tone::Warn);
    m_summary->addButton(flaggedCount == 1 ? tr("Show") : tr("Show next"), [this] {
        m_table->setCurrentIndex(m_model->findNextEarlyMark(m_table->currentIndex().column()));
    });
}

} // namespace runegrid::inline ui
