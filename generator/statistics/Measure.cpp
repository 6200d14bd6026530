#include "generator/statistics/Measure.h"

#include "generator/difficulty/Effort.h"

#include <algorithm>
#include <limits>

namespace runegrid::inline generator {

Sample makeSample(const GenerationResult& outcome, const PlayerProfile& profile, const std::stop_token& stop,
                  SampleDetail detail)
{
    Sample sample;
    if (!outcome.level)
        return sample;
    const Level& level = *outcome.level;
    const auto setMeasure = [&](Measure measure, int value) {
        sample.measures[measure] = std::min<int>(value, std::numeric_limits<std::uint16_t>::max());
    };
    const auto toPercent = [](Permille share) { return (share + 5) / 10; };

    sample.kind = level.isFallback() ? Sample::Kind::Fallback : Sample::Kind::Level;
    if (detail != SampleDetail::WithoutEffort) {
        constexpr int approximateRunCount = 4;
        const int runCount = detail == SampleDetail::Approximate ? approximateRunCount : 0;
        const Player player = makePlayer(level.recipe, profile);
        const Simulation simulation =
            simulatePlayer(level.board, player, {.runCount = runCount, .stop = stop});
        setMeasure(Measure::Effort, simulation.effort);
        setMeasure(Measure::PatternShare, simulation.computeSharePercent(patternTechniques));
        setMeasure(Measure::TimeSaved, computeTimeSavedPercent(level.board, player, simulation.effort,
                                                               patternTechniques, stop, runCount));
    }
    setMeasure(Measure::Tier, static_cast<int>(level.tier));
    setMeasure(Measure::Attempts, outcome.attemptCount);
    setMeasure(Measure::Fidelity, toPercent(outcome.fidelity()));
    setMeasure(Measure::Symmetry, toPercent(std::max({measureSymmetry(level.board, Symmetry::Transpose),
                                                      measureSymmetry(level.board, Symmetry::HalfTurn),
                                                      measureSymmetry(level.board, Symmetry::Mirror)})));
    const Quality quality = measureQuality(level.board);
    for (const QualityCount count : enumValues<QualityCount>())
        setMeasure(toMeasure(count), quality[count]);
    return sample;
}

Measure toMeasure(QualityCount count)
{
    constexpr EnumArray<QualityCount, Measure> measures{
        {Measure::Clues, Measure::IdentityRow, Measure::IdentityColumn, Measure::Inverses,
         Measure::NonCommuting, Measure::RowsTouched, Measure::ColumnsTouched}};
    return measures[count];
}

} // namespace runegrid::inline generator
