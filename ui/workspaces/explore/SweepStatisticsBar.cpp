#include "ui/workspaces/explore/SweepStatisticsBar.h"

#include "generator/statistics/SweepText.h"
#include "ui/document/SentenceFormat.h"
#include "ui/graphics/render/SweepPlots.h"
#include "ui/style/Controls.h"
#include "ui/widgets/plot/StatisticTile.h"

#include <QGridLayout>

namespace runegrid::inline ui {

SweepStatisticsBar::SweepStatisticsBar(QWidget* parent)
    : QWidget(parent),
      m_distinct(new StatisticTile(
          "distinctFigure", tr("Distinct boards"),
          tr("Boards that differ in their table or in their clue cells. The runes do not count."))),
      m_distinctUpToRelabeling(new StatisticTile(
          "relabelledFigure", tr("Up to relabelling"),
          tr("Boards that still differ when the elements may be renamed: different puzzles."))),
      m_fallbacks(StatisticTile::createForFallbacks())
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(spacing::gap);
    for (const Measure measure :
         {Measure::Fidelity, Measure::Attempts, Measure::Effort, Measure::PatternShare, Measure::TimeSaved})
        m_means.emplace_back(measure, StatisticTile::createForMeasure(measure));
    arrangeTiles(false);
}

void SweepStatisticsBar::arrangeTiles(bool showsPatterns)
{
    auto& grid = static_cast<QGridLayout&>(*layout());
    const int columnCount = showsPatterns ? 4 : 6;
    std::vector<StatisticTile*> tiles{m_distinct, m_distinctUpToRelabeling};
    std::ranges::transform(m_means, std::back_inserter(tiles), [](const auto& mean) { return mean.second; });
    tiles.insert(tiles.begin() + 4, m_fallbacks);
    if (grid.count() > 0 && tiles.back()->isHidden() != showsPatterns)
        return;
    for (int index = 0; index < std::ssize(tiles); ++index) {
        grid.removeWidget(tiles[index]);
        grid.addWidget(tiles[index], index / columnCount, index % columnCount);
        tiles[index]->setVisible(showsPatterns || index < columnCount);
    }
}

void SweepStatisticsBar::setSweeps(const std::vector<SeedSweep>& sweeps)
{
    if (sweeps.empty()) {
        for (StatisticTile* tile : findChildren<StatisticTile*>())
            tile->setValues({"–"});
        return;
    }
    const auto formatEachSweep = [&](const auto& formatter) {
        QStringList texts;
        std::ranges::transform(sweeps, std::back_inserter(texts), formatter);
        return texts;
    };
    arrangeTiles(std::ranges::any_of(sweeps, [](const SeedSweep& sweep) {
        return !sweep.recipe.patterns.empty() || sweep.recipe.rules == Rules::Assisted;
    }));
    const SeedSweep& first = sweeps.front();
    const bool isSingleSweep = sweeps.size() == 1;
    for (const auto& [tile, member] : {std::pair(m_distinct, &SeedSweep::exact),
                                       std::pair(m_distinctUpToRelabeling, &SeedSweep::upToRelabeling)}) {
        const DistinctCounts SeedSweep::*const variety = member;
        const bool isExhausted = isSingleSweep && isNearlyExhausted(first, first.*variety);
        tile->setValues(formatEachSweep([&](const SeedSweep& sweep) {
                            return QLocale().toString((sweep.*variety).distinctCount);
                        }),
                        !isExhausted ? trPlural("in %n seed", "in %n seeds", first.seedCount)
                        : (first.*variety).singletonCount > 0 ? tr("nearly used up")
                                                              : tr("used up"),
                        isExhausted ? Tone::Warn : Tone::Neutral);
    }
    for (const auto& mean : m_means)
        mean.second->setValues(
            formatEachSweep([&](const SeedSweep& sweep) { return formatMean(sweep, mean.first); }),
            formatObservedRange(first, mean.first));
    m_fallbacks->setValues(formatEachSweep(formatFailureRate),
                           tr("%L1 of %L2").arg(first.failureCount()).arg(first.seedCount),
                           isSingleSweep && first.failureCount() > 0 ? Tone::Bad : Tone::Neutral);
}

} // namespace runegrid::inline ui
