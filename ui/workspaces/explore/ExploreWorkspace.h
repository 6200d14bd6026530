#pragma once

#include "generator/statistics/SweepQuery.h"
#include "ui/workspaces/common/Workspace.h"
#include "ui/workspaces/explore/SweepExporter.h"

class QStackedWidget;

namespace runegrid::inline ui {

class Banner;
class DensityView;
class MatchPanel;
class MatrixView;
class SegmentedControl;
class SweepStatisticsBar;
class SweepSetupPanel;
class SweepView;

/// Shows statistics of a recipe over many seeds. Any change restarts the sweep in the background.
class ExploreWorkspace : public Workspace {
    Q_OBJECT

public:
    ExploreWorkspace(Document& document, Navigator& navigator, QWidget* parent = nullptr);

    /// The current results, which are partial while a sweep is running.
    const std::vector<SeedSweep>& sweeps() const { return m_sweeps; }
    bool isSweeping() const { return m_job.isRunning(); }

    /// Sweeps template `name`, unless the previous call had the same name.
    void revealTemplate(const std::string& name) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// All inputs that determine the sweep results.
    struct SweepRequest {
        std::vector<Recipe> recipes;
        Immutable<Library> library;
        int seedCount = 0;

        bool operator==(const SweepRequest&) const = default;
    };

    void followCampaignRules();
    QWidget* buildResults();
    QMenu* buildExportMenu();
    bool isMatrixViewActive() const;
    void showView(int index);
    void refresh();
    void startSweep();
    void showSweeps(std::vector<SeedSweep> sweeps);
    void updateBanner();
    void setFilter(const SampleFilter& filter, std::optional<int> sweepIndex);
    void exportPlots(PlotImageFormat format);

    SweepRequest m_request;
    std::vector<SeedSweep> m_sweeps;
    /// Why m_request cannot run; empty if there is no error.
    QString m_errorMessage;
    std::string m_brushedGroup;
    /// The values that were last copied to the first recipe. The user's own choice stands until they change.
    std::string m_revealedTemplateName;
    Rules m_campaignRules = Rules::Latin;

    SweepSetupPanel* m_setup;
    SegmentedControl* m_tabs;
    Banner* m_banner;
    SweepStatisticsBar* m_statistics;
    QStackedWidget* m_pages;
    DensityView* m_density;
    std::array<SweepView*, 3> m_views;
    MatrixView* m_matrix;
    MatchPanel* m_matches;
    SweepExporter m_exporter;
    Job m_job;
};

} // namespace runegrid::inline ui
