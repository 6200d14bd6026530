#include "ui/workspaces/templates/SweepStatisticsView.h"

#include "ui/graphics/render/SweepPlots.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/plot/StatisticTile.h"
#include "ui/workspaces/templates/HeatMap.h"

#include <QGridLayout>

namespace runegrid::inline ui {
namespace {

/// Uses `increaseTone` if `delta` is positive, and `decreaseTone` otherwise.
void showChange(StatisticTile& tile, const QString& current, const QString& baseline, double delta,
                Tone increaseTone, Tone decreaseTone)
{
    if (current == baseline)
        return tile.setValues({current}, SweepStatisticsView::tr("as before"));
    tile.setValues(
        {current},
        (delta > 0 ? SweepStatisticsView::tr("up from %1") : SweepStatisticsView::tr("down from %1"))
            .arg(baseline),
        delta > 0 ? increaseTone : decreaseTone);
}

void showMean(StatisticTile& tile, Measure measure, const SeedSweep& current, const SeedSweep* baseline,
              Tone increaseTone, Tone decreaseTone)
{
    const Histogram& values = current.measures[measure];
    if (baseline && current.levelCount() > 0 && baseline->levelCount() > 0)
        return showChange(tile, formatMean(current, measure), formatMean(*baseline, measure),
                          values.mean() - baseline->measures[measure].mean(), increaseTone, decreaseTone);
    tile.setValues({formatMean(current, measure)}, formatObservedRange(current, measure));
}

} // namespace

SweepStatisticsView::SweepStatisticsView(QWidget* parent)
    : QWidget(parent),
      m_fidelity(StatisticTile::createForMeasure(Measure::Fidelity)),
      m_effort(StatisticTile::createForMeasure(Measure::Effort)),
      m_patternShare(StatisticTile::createForMeasure(Measure::PatternShare)),
      m_timeSaved(StatisticTile::createForMeasure(Measure::TimeSaved)),
      m_attempts(StatisticTile::createForMeasure(Measure::Attempts)),
      m_fallbacks(StatisticTile::createForFallbacks())
{
    const QString placedToolTip =
        tr("How often the steps place a clue in each cell. The stronger the colour, the more often.");
    const QString keptToolTip =
        tr("How often each cell is a clue in the finished level. The stronger the colour, the more often.");
    m_baselinePlacedMap = new HeatMap("placedBefore", placedToolTip);
    m_placedMap = new HeatMap("placedNow", placedToolTip);
    m_baselineKeptMap = new HeatMap("keptBefore", keptToolTip);
    m_keptMap = new HeatMap("keptNow", keptToolTip);

    auto* tiles = new QGridLayout;
    for (StatisticTile* tile : {m_effort, m_patternShare, m_timeSaved, m_fidelity, m_attempts, m_fallbacks})
        tiles->addWidget(tile, tiles->count() / 3, tiles->count() % 3);
    auto* maps = new QHBoxLayout;
    for (HeatMap* map : {m_baselinePlacedMap, m_placedMap, m_baselineKeptMap, m_keptMap})
        maps->addWidget(map, 1);
    installColumn(this, {tiles, {maps, 1}, new HeatScale}, spacing::gap);
    m_baselinePlacedMap->hide();
    m_baselineKeptMap->hide();
}

void SweepStatisticsView::setSweeps(const SeedSweep& current, const SeedSweep* baseline)
{
    showMean(*m_fidelity, Measure::Fidelity, current, baseline, Tone::Good, Tone::Warn);
    showMean(*m_effort, Measure::Effort, current, baseline, Tone::Accent, Tone::Accent);
    showMean(*m_patternShare, Measure::PatternShare, current, baseline, Tone::Accent, Tone::Accent);
    showMean(*m_timeSaved, Measure::TimeSaved, current, baseline, Tone::Accent, Tone::Accent);
    showMean(*m_attempts, Measure::Attempts, current, baseline, Tone::Warn, Tone::Good);
    if (baseline)
        showChange(*m_fallbacks, formatFailureRate(current), formatFailureRate(*baseline),
                   current.failureRate() - baseline->failureRate(), Tone::Bad, Tone::Good);
    else
        m_fallbacks->setValues({formatFailureRate(current)},
                               tr("%L1 of %L2").arg(current.failureCount()).arg(current.seedCount),
                               current.failureCount() > 0 ? Tone::Bad : Tone::Neutral);

    m_placedMap->setCounts(baseline ? tr("Placed, now") : tr("Where clues are placed"), current.order,
                           current.placedCounts, current.levelCount());
    m_keptMap->setCounts(baseline ? tr("Final, now") : tr("Where clues end up"), current.order,
                         current.keptCounts, current.levelCount());
    if (baseline) {
        m_baselinePlacedMap->setCounts(tr("Placed, before"), baseline->order, baseline->placedCounts,
                                       baseline->levelCount());
        m_baselineKeptMap->setCounts(tr("Final, before"), baseline->order, baseline->keptCounts,
                                     baseline->levelCount());
    }
    m_baselinePlacedMap->setVisible(baseline != nullptr);
    m_baselineKeptMap->setVisible(baseline != nullptr);
}

} // namespace runegrid::inline ui
