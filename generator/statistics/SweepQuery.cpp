#include "generator/statistics/SweepQuery.h"

#include <cmath>
#include <limits>

namespace runegrid::inline generator {

MeasureRange MeasureRange::fromEdges(double lower, double upper)
{
    return {static_cast<int>(std::ceil(lower)), static_cast<int>(std::floor(upper))};
}

std::vector<int> findMatchingSamples(const SeedSweep& sweep, const SampleFilter& filter)
{
    const std::vector<std::pair<Measure, MeasureRange>> limits(filter.begin(), filter.end());
    std::vector<int> indices;
    sweep.forEachSample([&](int index, const Sample& sample) {
        const auto isWithinLimit = [&](const auto& limit) {
            const int value = sample.measures[limit.first];
            return value >= limit.second.minimum && value <= limit.second.maximum;
        };
        if (sample.kind != Sample::Kind::Refused && std::ranges::all_of(limits, isWithinLimit))
            indices.push_back(index);
    });
    return indices;
}

Binning computeBinning(std::span<const SeedSweep> sweeps, Measure measure, int maxBinCount)
{
    int minimum = std::numeric_limits<int>::max();
    int maximum = -1;
    double step = 1;
    for (const SeedSweep& sweep : sweeps) {
        if (sweep.levelCount() == 0)
            continue;
        minimum = std::min(minimum, sweep.measures[measure].minimum());
        maximum = std::max(maximum, sweep.measures[measure].maximum());
        // A percentage of a small clue count takes widely spaced values, so narrower bins would leave empty
        // bins between them.
        if (isPercentage(measure))
            step = std::max(step, 100.0 / std::max(4, sweep.measures[Measure::Clues].percentile(50)));
    }
    if (maximum < minimum)
        return {measure, 0, 1, 0};
    const double width = step * std::ceil((maximum - minimum + step) / step / (maxBinCount - 1));
    // Percentages are binned downward from 100%. The 1e-3 offset keeps every edge off the integers.
    const double anchor = isPercentage(measure) ? 100 + step / 2 + 1e-3 : minimum - 0.5;
    Binning bins{measure, anchor + std::floor((minimum - anchor) / width) * width, width, 0};
    bins.binCount = bins.getBinIndex(maximum) + 1;
    return bins;
}

std::vector<int> computeBinCounts(const SeedSweep& sweep, const Binning& bins)
{
    const Histogram& values = sweep.measures[bins.measure];
    std::vector<int> counts(bins.binCount);
    for (int value = values.minimum(), maximum = values.maximum(); values.total() > 0 && value <= maximum;
         ++value)
        counts[bins.getBinIndex(value)] += values.getCount(value);
    return counts;
}

std::vector<int> computeJointCounts(const SeedSweep& sweep, const Binning& x, const Binning& y)
{
    std::vector<int> counts(x.binCount * y.binCount);
    sweep.forEachSample([&](int, const Sample& sample) {
        if (sample.kind != Sample::Kind::Refused)
            ++counts[y.getBinIndex(sample.measures[y.measure]) * x.binCount +
                     x.getBinIndex(sample.measures[x.measure])];
    });
    return counts;
}

} // namespace runegrid::inline generator
