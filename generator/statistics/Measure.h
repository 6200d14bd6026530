#pragma once

#include "generator/pipeline/LevelGenerator.h"

namespace runegrid::inline generator {

/// The metrics that a sweep records for each level. Effort is in seconds; see also isPercentage().
enum class Measure : std::uint8_t {
    Clues,
    Effort,
    Tier,
    Fidelity,
    Symmetry,
    Attempts,
    IdentityRow,
    IdentityColumn,
    Inverses,
    NonCommuting,
    RowsTouched,
    ColumnsTouched,
    PatternShare,
    TimeSaved,
};

constexpr auto getEnumNames(Measure)
{
    return makeEnumNames("measure", "clues", "effort", "tier", "fidelity", "symmetry", "attempts",
                         "identity-row", "identity-column", "inverses", "non-commuting", "rows-touched",
                         "columns-touched", "pattern-share", "time-saved");
}

/// The data that a sweep stores per seed, in 30 bytes. The board can be regenerated from the seed.
struct Sample {
    enum class Kind : std::uint8_t { Level, Fallback, Refused };

    Kind kind = Kind::Refused;
    /// Meaningless for Kind::Refused.
    EnumArray<Measure, std::uint16_t> measures;

    bool operator==(const Sample&) const = default;
};

/// The precision of the measures that come from the player model.
enum class SampleDetail : std::uint8_t {
    /// They are 0.
    WithoutEffort,
    /// From a few runs each, which is enough for a mean over many seeds.
    Approximate,
    /// Equal to the level's own values.
    Exact,
};

/// Simulates the level with `profile`, so `outcome` need not have a measured effort.
Sample makeSample(const GenerationResult& outcome, const PlayerProfile& profile = {},
                  const std::stop_token& stop = {}, SampleDetail detail = SampleDetail::Exact);

Measure toMeasure(QualityCount count);

constexpr bool isPercentage(Measure measure)
{
    return measure == Measure::Fidelity || measure == Measure::Symmetry || measure == Measure::PatternShare ||
           measure == Measure::TimeSaved;
}

} // namespace runegrid::inline generator
