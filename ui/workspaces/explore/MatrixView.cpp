#include "ui/workspaces/explore/MatrixView.h"

#include "generator/statistics/Survey.h"
#include "generator/statistics/SweepText.h"
#include "model/groups/GroupCatalog.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/plot/PlotWidget.h"
#include "ui/workspaces/explore/SweepViews.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace runegrid::inline ui {

MatrixView::MatrixView(QWidget* parent)
    : QWidget(parent),
      m_controls(new QWidget(this)),
      m_statisticCombo(new EnumCombo<SurveyStatistic>),
      m_groupsCombo(new QComboBox),
      m_matrix(new PlotWidget),
      m_cellName(makeParagraph({}, TextRole::Heading)),
      m_cellStatistics(makeParagraph()),
      m_rejectionPlot(new PlotWidget),
      m_sweepButton(makePrimaryButton(tr("Sweep this recipe"))),
      m_editButton(new QPushButton(tr("Edit the template")))
{
    buildControls();
    setAccessibleInfo(m_matrix, "matrix", tr("Groups by templates"));
    m_matrix->setExplanation(tr("The stronger the colour, the more trouble. Click a cell for its reasons."));
    m_cellName->setObjectName("matrixCell");
    setAccessibleInfo(m_rejectionPlot, "matrixReasons", tr("Rejected attempts"));
    m_rejectionPlot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setUpButton(m_sweepButton, "sweepCell", tr("Make this group and template the recipe, and see its plots."),
                [this] { emit sweepRequested(Recipe(m_cells[m_displayedIndex].recipe)); });
    setUpButton(m_editButton, "editCell", tr("Open it in the Templates workspace."), [this] {
        emit templateRequested(std::string(m_cells[m_displayedIndex].recipe.templateName));
    });

    auto* infoLayout = makeColumn(
        {m_cellName, m_cellStatistics, stretchItem, makeRow({m_sweepButton, m_editButton, stretchItem})});
    auto* detail = new QWidget;
    detail->setFixedHeight(150);
    installRow(detail, {{infoLayout, 1}, {m_rejectionPlot, 1}}, 2 * spacing::margin);
    installColumn(this, {{makeScrollArea(m_matrix), 1}, detail}, spacing::margin);

    m_redrawTimer.setSingleShot(true);
    m_redrawTimer.setInterval(60);
    connect(&m_redrawTimer, &QTimer::timeout, this, &MatrixView::updatePlot);
    connect(m_matrix, &PlotWidget::itemClicked, this, [this](PlotItem item) {
        m_clickedIndex = item.index;
        showCellDetails();
    });
    connect(m_matrix, &PlotWidget::itemDoubleClicked, m_sweepButton, &QPushButton::click);
    showCellDetails();
}

void MatrixView::buildControls()
{
    setAccessibleInfo(m_statisticCombo, "matrixFigure", tr("Figure"),
                      trPlural("What each cell shows, over %n seed.", "What each cell shows, over %n seeds.",
                               surveySeedCount));
    setAccessibleInfo(m_groupsCombo, "matrixGroups", tr("Groups"), tr("The groups to survey."));
    m_groupsCombo->addItem(tr("Campaign groups"), 0);
    for (int order = minOrder; order <= maxOrder; ++order)
        m_groupsCombo->addItem(tr("Order %1").arg(order), order);
    installRow(m_controls, {m_statisticCombo, makeLabel(tr("of"), TextRole::Muted), m_groupsCombo});
    connect(m_statisticCombo, &QComboBox::activated, this, &MatrixView::updatePlot);
    connect(m_groupsCombo, &QComboBox::activated, this, &MatrixView::restartSurvey);
}

void MatrixView::startSurvey(Recipe baseRecipe, const Immutable<Library>& library)
{
    baseRecipe.group.clear();
    baseRecipe.templateName.clear();
    const bool isRunningOrComplete =
        m_job.isRunning() || m_cells.size() == m_groups.size() * library->templates.size();
    if (baseRecipe == m_baseRecipe && library == m_library && isRunningOrComplete)
        return;
    m_baseRecipe = std::move(baseRecipe);
    m_library = library;
    restartSurvey();
}

const Plot& MatrixView::plot() const
{
    return m_matrix->plot();
}

void MatrixView::restartSurvey()
{
    const int order = m_groupsCombo->currentData().toInt();
    m_groups = order == 0 ? getCampaignGroups() : getGroupsOfOrder(order);
    m_cells.clear();
    m_clickedIndex.reset();
    m_matrix->setMinimumSize(64 * static_cast<int>(m_library->templates.size()) + 60,
                             22 * static_cast<int>(m_groups.size()) + 60);
    m_matrix->setMaximumHeight(56 * static_cast<int>(m_groups.size()) + 60);
    m_job.start(
        [this, baseRecipe = *m_baseRecipe, library = m_library,
         groups = m_groups](const JobContext& context) -> Result<std::vector<SeedSweep>> {
            return surveyTemplates(baseRecipe, *library, groups, surveySeedCount, context,
                                   [&](const SeedSweep& cell) {
                                       context.post([this, cell] {
                                           m_cells.push_back(cell);
                                           if (!m_redrawTimer.isActive())
                                               m_redrawTimer.start();
                                       });
                                   });
        },
        [this](const Result<std::vector<SeedSweep>>&) { updatePlot(); });
    updatePlot();
}

void MatrixView::updatePlot()
{
    AnnotatedPlot matrix = makeSurveyPlot(m_cells, m_groups, *m_library, m_statisticCombo->value());
    matrix.plot.emptyText = m_job.isRunning() ? tr("Surveying…") : QString();
    setAnnotatedPlot(*m_matrix, std::move(matrix));
    showCellDetails();
}

void MatrixView::showCellDetails()
{
    const bool hasCells = !m_cells.empty();
    m_sweepButton->setEnabled(hasCells);
    m_editButton->setEnabled(hasCells);
    if (!hasCells) {
        m_cellName->clear();
        m_cellStatistics->clear();
        m_rejectionPlot->setPlot({});
        return m_matrix->setBrush({});
    }
    const PlotSeries& table = plot().series.front();
    m_displayedIndex = m_clickedIndex.value_or(
        static_cast<int>(std::ranges::max_element(table.weights) - table.weights.begin()));
    m_matrix->setBrush(QRectF(table.points[m_displayedIndex] - QPointF(0.5, 0.5), QSizeF(1, 1)));

    const SeedSweep& cell = m_cells[m_displayedIndex];
    m_cellName->setText(QString::fromStdString(formatRecipeLabel(cell.recipe)));
    QString statisticsText =
        tr("%1: %2 attempts each, %3 fall back, fidelity %4, %5.")
            .arg(trPlural("%n seed", "%n seeds", cell.seedCount))
            .arg(formatMean(cell, Measure::Attempts), formatFailureRate(cell),
                 formatMean(cell, Measure::Fidelity))
            .arg(trPlural("%n distinct board", "%n distinct boards", cell.exact.distinctCount));
    if (cell.firstFailure)
        statisticsText = (cell.levelCount() > 0 ? statisticsText + '\n' : QString()) +
                         tr("Seed %1: %2")
                             .arg(cell.firstFailure->seed)
                             .arg(QString::fromStdString(cell.firstFailure->reason));
    m_cellStatistics->setText(statisticsText);
    setAnnotatedPlot(*m_rejectionPlot, makeRejectionPlot({&cell, 1}));
}

} // namespace runegrid::inline ui
