#pragma once

#include "generator/statistics/playtests/Calibration.h"
#include "ui/document/Job.h"
#include "ui/workspaces/common/Workspace.h"

class QLabel;
class QStackedLayout;

namespace runegrid::inline ui {

class Banner;
class PlaytestBoardCard;
class PlaytestPlots;
class PlaytestTable;

/// Imports playtest logs, shows how the levels were played, and calibrates the player profile.
class PlaytestsWorkspace : public Workspace {
    Q_OBJECT

public:
    PlaytestsWorkspace(Document& document, Navigator& navigator, QWidget* parent = nullptr);

    void revealLevel(const std::string& id) override;
    bool importFile(const QString& path) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void registerActions();
    QWidget* buildEmptyState();
    QWidget* buildResults();

    void pasteLogs();
    void populateTesterMenu(QMenu& testerMenu);
    void startCalibration();
    void showCalibration(const Calibration& calibration);

    void startAnalysis();
    void showReport(const std::shared_ptr<const PlaytestReport>& report);
    void showSelectedLevel();
    void refreshBanners();

    std::shared_ptr<const PlaytestReport> m_report = std::make_shared<PlaytestReport>();
    QStackedLayout* m_pages;
    QLabel* m_summary;
    Banner* m_errorBanner;
    Banner* m_noticeBanner;
    Banner* m_calibrationBanner;
    PlaytestTable* m_table;
    PlaytestPlots* m_plots;
    PlaytestBoardCard* m_boardCard;
    Job m_reportJob;
    Job m_calibrationJob;
};

} // namespace runegrid::inline ui
