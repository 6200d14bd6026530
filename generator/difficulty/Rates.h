#pragma once

#include "model/project/PlayerProfile.h"
#include "model/puzzle/Random.h"

#include <algorithm>

// The timing model, independent of any board. Every open move has a discovery rate. The next move takes the
// entry time plus 1 / (the sum of the rates), and is drawn in proportion to its rate. All arithmetic is
// integer, so that efforts are equal on every platform.
namespace runegrid::inline generator {

/// Discoveries per second, in units of 1 / rateScale.
using Rate = std::int64_t;
constexpr Rate rateScale = 1'000'000;

using TechniqueRates = EnumArray<Technique, Rate>;

/// The discovery rates and move times of one profile at one board order.
class RateTable {
public:
    RateTable(const PlayerProfile& profile, int order);

    /// `size` is the number of items that the player must scan, at least 1: the blanks of a line or value,
    /// the members of a set, the links of a chain or the rectangles through a cell. It is 1 for the other
    /// techniques.
    Rate getRate(Technique technique, int size = 1) const
    {
        const auto divisor =
            static_cast<std::uint32_t>(technique == Technique::OnlyRune ? size * size : size);
        return std::max<Rate>(1, m_rates[technique] / divisor);
    }

    /// The expected duration of the next move at a position whose open moves sum to `totalRate` > 0.
    std::int64_t computeMoveMicroseconds(Rate totalRate) const
    {
        return m_entryMicroseconds + computeWaitMicroseconds(totalRate);
    }
    static std::int64_t computeWaitMicroseconds(Rate totalRate) { return rateScale * 1'000'000 / totalRate; }

private:
    EnumArray<Technique, std::uint32_t> m_rates;
    std::int64_t m_entryMicroseconds;
};

/// Returns a uniform offset below `totalRate`. The move drawn is the one whose cumulative rate exceeds it.
inline Rate drawRateOffset(Random& random, Rate totalRate)
{
    constexpr int fractionBits = 20;
    return totalRate * (random.next() >> (32 - fractionBits)) >> fractionBits;
}

/// Averages the durations of runs, and decides when the mean is precise enough.
class RunAverage {
public:
    void addRun(std::int64_t microseconds);

    int runCount() const { return m_runCount; }
    /// Both require at least one run.
    std::int64_t meanMicroseconds() const { return m_totalMicroseconds / m_runCount; }
    int meanSeconds() const;
    /// True from 4 runs if the standard error is at most 2% of the mean, and always from 32 runs.
    bool isPrecise() const;

private:
    int m_runCount = 0;
    std::int64_t m_totalMicroseconds = 0;
    std::int64_t m_firstMicroseconds = 0;
    /// Sums over the durations in thousandths of the first, which bounds their squares.
    std::int64_t m_relativeSum = 0;
    std::int64_t m_relativeSquareSum = 0;
};

} // namespace runegrid::inline generator
