#include "ui/workspaces/explore/ExploreWorkspace.h"

#include "generator/statistics/Diagnosis.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/ProgressStrip.h"
#include "ui/widgets/controls/SegmentedControl.h"
#include "ui/widgets/plot/PlotWidget.h"
#include "ui/workspaces/explore/MatchPanel.h"
#include "ui/workspaces/explore/MatrixView.h"
#include "ui/workspaces/explore/SweepSetupPanel.h"
#include "ui/workspaces/explore/SweepStatisticsBar.h"
#include "ui/workspaces/explore/SweepViews.h"

#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>
#include <utility>

namespace runegrid::inline ui {

ExploreWorkspace::ExploreWorkspace(Document& document, Navigator& navigator, QWidget* parent)
    : Workspace(document, navigator, parent),
      m_setup(new SweepSetupPanel(document)),
      m_tabs(new SegmentedControl),
      m_banner(new Banner),
      m_statistics(new SweepStatisticsBar),
      m_pages(new QStackedWidget),
      m_density(new DensityView),
      m_views{new HistogramView, m_density, new VarietyView},
      m_matrix(new MatrixView),
      m_matches(new MatchPanel(document, navigator, *menu())),
      m_exporter(navigator)
{
    menu()->setTitle(tr("E&xplore"));
    menu()->addSeparator();
    QAction* takeDraftAction =
        registerAction(menu(),
                       {"takeDraft", tr("&Take the recipe from Level"), tr("Ctrl+T"), Icon::Import,
                        tr("Sweep the recipe that the Level workspace shows, with its pins and bans"),
                        tr("Take from Level")},
                       [this] { m_setup->loadDraftRecipe(); });
    m_setup->body()->addWidget(makeToolButton(takeDraftAction, true));
    for (Job* job : {&m_job, &m_matrix->job()}) {
        auto* progress = new ProgressStrip(*job, ProgressStrip::StopMode::KeepBest);
        progress->setObjectName(job == &m_job ? "sweepProgress" : "matrixProgress");
        progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_setup->body()->addWidget(progress);
    }

    QSplitter* results =
        makeSplitter("exploreResultsSplitter", Qt::Vertical, {{buildResults(), 1}, m_matches}, {400, 200});
    QSplitter* splitter =
        makeSplitter("exploreSplitter", Qt::Horizontal, {m_setup, {results, 1}}, {290, 860});
    installRow(this, {splitter}, styleDefault, spacing::margin);

    connect(m_setup, &SweepSetupPanel::changed, this, &ExploreWorkspace::refresh);
    connect(m_tabs, &SegmentedControl::activated, this, &ExploreWorkspace::showView);
    connect(m_matches, &MatchPanel::clearRequested, this, [this] { setFilter({}, {}); });
    for (SweepView* view : m_views)
        connect(view, &SweepView::filterEdited, this, &ExploreWorkspace::setFilter);
    connect(m_matrix, &MatrixView::templateRequested, this,
            [&navigator](const std::string& name) { navigator.showTemplate(name); });
    connect(m_matrix, &MatrixView::sweepRequested, this, [this](const Recipe& recipe) {
        m_setup->setRecipe(recipe);
        showView(0);
    });
    showView(0);
}

void ExploreWorkspace::revealTemplate(const std::string& name)
{
    if (std::exchange(m_revealedTemplateName, name) == name)
        return;
    Recipe recipe = m_setup->recipes().front();
    recipe.templateName = name;
    m_setup->setRecipe(recipe);
}

void ExploreWorkspace::followCampaignRules()
{
    const Rules rules = document().project().campaign.rules;
    if (std::exchange(m_campaignRules, rules) == rules)
        return;
    Recipe recipe = m_setup->recipes().front();
    recipe.rules = rules;
    recipe.hideIdentity = recipe.hideIdentity && rules == Rules::Group;
    m_setup->setRecipe(recipe);
}

void ExploreWorkspace::showEvent(QShowEvent* event)
{
    followCampaignRules();
    refresh();
    Workspace::showEvent(event);
}

QWidget* ExploreWorkspace::buildResults()
{
    m_tabs->setObjectName("exploreViews");
    m_tabs->addSegment(tr("Histograms"), tr("How each measure is spread"));
    m_tabs->addSegment(tr("Density"), tr("Any two measures against each other"));
    m_tabs->addSegment(tr("Variety"),
                       tr("How soon the recipe runs out of boards, and why attempts are rejected"));
    m_tabs->addSegment(tr("Matrix"), tr("Every template on every group"));
    for (SweepView* view : m_views)
        m_pages->addWidget(view);
    m_pages->addWidget(m_matrix);
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_pages->setMinimumHeight(150);
    m_banner->setObjectName("sweepNotice");

    auto* exportButton = new QPushButton(makeIcon(Icon::Export), tr("Export"));
    setAccessibleInfo(exportButton, "exploreExport", exportButton->text(),
                      tr("Save the figures as CSV, or the plots on show as an image."));
    exportButton->setMenu(buildExportMenu());
    auto* heading = makeRow({m_tabs, stretchItem});
    for (QWidget* controls : {m_density->controls(), m_matrix->controls()}) {
        controls->hide();
        heading->addWidget(controls);
    }
    heading->addWidget(exportButton);

    auto* card = new Card;
    card->body()->addLayout(heading);
    card->body()->addWidget(m_banner);
    card->body()->addWidget(m_statistics);
    card->body()->addWidget(m_pages, 1);
    return card;
}

QMenu* ExploreWorkspace::buildExportMenu()
{
    QMenu* exportMenu = menu()->addMenu(makeIcon(Icon::Export), tr("&Export"));
    registerAction(exportMenu, {"exportFigures", tr("&Figures as CSV…")}, [this] {
        m_exporter.exportStatistics(isMatrixViewActive() ? m_matrix->cells() : m_sweeps);
    });
    QAction* exportSeedsAction = registerAction(exportMenu, {"exportSeeds", tr("&Every seed as CSV…")},
                                                [this] { m_exporter.exportSeeds(m_sweeps); });
    registerAction(exportMenu, {"exportPng", tr("Plots as &PNG…")},
                   [this] { exportPlots(PlotImageFormat::Png); });
    registerAction(exportMenu, {"exportSvg", tr("Plots as &SVG…")},
                   [this] { exportPlots(PlotImageFormat::Svg); });
    connect(m_pages, &QStackedWidget::currentChanged, exportSeedsAction,
            [this, exportSeedsAction] { exportSeedsAction->setEnabled(!isMatrixViewActive()); });
    return exportMenu;
}

bool ExploreWorkspace::isMatrixViewActive() const
{
    return m_pages->currentWidget() == m_matrix;
}

void ExploreWorkspace::showView(int index)
{
    m_tabs->setCurrentIndex(index);
    m_pages->setCurrentIndex(index);
    m_density->controls()->setVisible(m_pages->currentWidget() == m_density);
    m_matrix->controls()->setVisible(isMatrixViewActive());
    m_statistics->setVisible(!isMatrixViewActive());
    m_matches->setVisible(!isMatrixViewActive());
    if (!isMatrixViewActive())
        m_views[index]->setSweeps(m_sweeps);
    refresh();
    updateBanner();
}

void ExploreWorkspace::refresh()
{
    const SweepRequest requested{m_setup->recipes(), document().project().library, m_setup->seedCount()};
    if (isVisible() && isMatrixViewActive())
        m_matrix->startSurvey(requested.recipes.front(), requested.library);
    if (requested == m_request)
        return;
    if (!isVisible() || isMatrixViewActive()) {
        // The results are hidden and out of date, and their boards can no longer be regenerated, so discard
        // them.
        m_job.cancel();
        m_request = {};
        return showSweeps({});
    }
    // Measure ranges differ between groups, so clear the filter when the group changes.
    if (m_brushedGroup != requested.recipes.front().group)
        setFilter({}, {});
    m_request = requested;
    startSweep();
}

void ExploreWorkspace::startSweep()
{
    m_errorMessage.clear();
    m_banner->hide();
    m_job.start(
        [this, request = m_request](const JobContext& context) {
            SweepOptions options{.seedCount = request.seedCount, .work = context};
            options.onPartialResult = [&](const std::vector<SeedSweep>& sweeps) {
                context.post([this, sweeps] { showSweeps(sweeps); });
            };
            return sweepRecipes(request.recipes, *request.library, options);
        },
        [this](Result<std::vector<SeedSweep>> sweeps) {
            m_errorMessage = sweeps ? QString() : QString::fromStdString(sweeps.error().message);
            showSweeps(sweeps ? *std::move(sweeps) : std::vector<SeedSweep>());
        });
}

void ExploreWorkspace::showSweeps(std::vector<SeedSweep> sweeps)
{
    m_sweeps = std::move(sweeps);
    m_statistics->setSweeps(m_sweeps);
    m_matches->setSweeps(m_sweeps, m_request.library);
    if (!isMatrixViewActive())
        m_views[m_pages->currentIndex()]->setSweeps(m_sweeps);
    updateBanner();
}

void ExploreWorkspace::updateBanner()
{
    if (isMatrixViewActive())
        return m_banner->hide();
    const auto failingSweep = std::ranges::find_if(m_sweeps, isUnreliable);
    if (!m_errorMessage.isEmpty()) {
        m_banner->showMessage(tr("This recipe cannot run: %1.").arg(m_errorMessage), Tone::Bad);
    } else if (!m_job.isRunning() && !m_sweeps.empty() && m_sweeps.front().seedCount < m_request.seedCount) {
        m_banner->showMessage(
            trPlural("Stopped after %L1 of %n seed.", "Stopped after %L1 of %n seeds.", m_request.seedCount)
                .arg(m_sweeps.front().seedCount),
            Tone::Neutral);
        m_banner->addButton(tr("Sweep again"), [this] { startSweep(); });
    } else if (failingSweep != m_sweeps.end() && failingSweep->firstFailure) {
        const SeedFailure& firstFailure = *failingSweep->firstFailure;
        m_banner->showMessage(
            prefixWithSweepLetter(m_sweeps, static_cast<int>(failingSweep - m_sweeps.begin()),
                                  tr("%1 of the seeds fall back or give no level. Seed %2: %3")
                                      .arg(formatFailureRate(*failingSweep),
                                           QString::number(firstFailure.seed),
                                           QString::fromStdString(firstFailure.reason))),
            Tone::Warn);
    } else {
        m_banner->hide();
    }
}

void ExploreWorkspace::setFilter(const SampleFilter& filter, std::optional<int> sweepIndex)
{
    m_brushedGroup = m_setup->recipes().front().group;
    for (SweepView* view : m_views)
        view->setFilter(filter);
    m_matches->setFilter(filter, sweepIndex);
}

void ExploreWorkspace::exportPlots(PlotImageFormat format)
{
    if (isMatrixViewActive())
        return m_exporter.exportPlots({m_matrix->plot()}, {}, format);
    std::vector<Plot> plots;
    for (const PlotWidget* widget : m_pages->currentWidget()->findChildren<PlotWidget*>()) {
        if (!widget->isHidden())
            plots.push_back(widget->plot());
    }
    m_exporter.exportPlots(std::move(plots), formatSweepCaption(m_sweeps), format);
}

} // namespace runegrid::inline ui
