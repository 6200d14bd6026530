#pragma once

#include "generator/statistics/SeedSweep.h"

namespace runegrid::inline generator {

/// One numeric setting of the template or the group of a recipe.
struct TemplateSetting {
    enum class Kind : std::uint8_t { StepLimit, PruneWeight, Threshold, BaselineShare, MinimumShare };

    Kind kind = Kind::StepLimit;
    /// Used by Kind::StepLimit, Kind::PruneWeight and Kind::Threshold respectively.
    int stepIndex = 0;
    int PruneWeights::*weight = nullptr;
    QualityCount count = QualityCount::Clues;

    /// Limits and shares are in percent.
    bool isPercentage() const { return kind != Kind::PruneWeight && kind != Kind::Threshold; }
    bool operator==(const TemplateSetting&) const = default;
};

/// The means of a sweep at one value of a setting.
struct SensitivityPoint {
    int value = 0;
    double effort = 0;
    double fidelityPercent = 0;
    double patternSharePercent = 0;
};

struct Sensitivity {
    /// By increasing value. Omits the values at which most seeds fail.
    std::vector<SensitivityPoint> points;
    /// The setting's value in the library. Empty for a step without a limit.
    std::optional<int> currentValue;
};

/// Sweeps the same seeds of `recipe` at evenly spaced values over the range of `setting`. Has no points if
/// the recipe is invalid or its template lacks the step.
Sensitivity measureSensitivity(const Recipe& recipe, Library library, const TemplateSetting& setting,
                               const TaskContext& work = {});

} // namespace runegrid::inline generator
