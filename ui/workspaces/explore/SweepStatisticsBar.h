#pragma once

#include "generator/statistics/SeedSweep.h"

#include <QWidget>

namespace runegrid::inline ui {

class StatisticTile;

/// Summary statistics of one sweep, or of two side by side.
class SweepStatisticsBar : public QWidget {
    Q_OBJECT

public:
    explicit SweepStatisticsBar(QWidget* parent = nullptr);

    void setSweeps(const std::vector<SeedSweep>& sweeps);

private:
    /// Shows six tiles in one row or, with the pattern measures, eight in two.
    void arrangeTiles(bool showsPatterns);

    StatisticTile* m_distinct;
    StatisticTile* m_distinctUpToRelabeling;
    StatisticTile* m_fallbacks;
    std::vector<std::pair<Measure, StatisticTile*>> m_means;
};

} // namespace runegrid::inline ui
