#pragma once

#include "generator/statistics/playtests/PlaytestReport.h"
#include "ui/widgets/controls/Card.h"

namespace runegrid::inline ui {

class PlotWidget;

/// Plots the measured times over the campaign's curve, and the levels where testers gave up.
class PlaytestPlots : public Card {
    Q_OBJECT

public:
    explicit PlaytestPlots(QWidget* parent = nullptr);

    void setReport(const std::shared_ptr<const PlaytestReport>& report, const Project& project);
    /// `playtests` may be null.
    void markLevel(const LevelPlaytests* playtests);

signals:
    void levelClicked(const std::string& id);

private:
    PlotWidget* createPlot(const char* objectName, const QString& name);

    std::shared_ptr<const PlaytestReport> m_report;
    PlotWidget* m_timePlot;
    PlotWidget* m_testerPlot;
};

} // namespace runegrid::inline ui
