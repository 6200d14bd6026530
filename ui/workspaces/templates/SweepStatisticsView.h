#pragma once

#include "generator/statistics/SeedSweep.h"

#include <QWidget>

namespace runegrid::inline ui {

class StatisticTile;
class HeatMap;

/// The summary statistics and heat maps of a sweep, compared with those of the baseline.
class SweepStatisticsView : public QWidget {
    Q_OBJECT

public:
    explicit SweepStatisticsView(QWidget* parent = nullptr);

    /// `baseline` is null if nothing was edited or the baseline sweep is still running.
    void setSweeps(const SeedSweep& current, const SeedSweep* baseline);

private:
    StatisticTile* m_fidelity;
    StatisticTile* m_effort;
    StatisticTile* m_patternShare;
    StatisticTile* m_timeSaved;
    StatisticTile* m_attempts;
    StatisticTile* m_fallbacks;
    HeatMap* m_baselinePlacedMap;
    HeatMap* m_placedMap;
    HeatMap* m_baselineKeptMap;
    HeatMap* m_keptMap;
};

} // namespace runegrid::inline ui
