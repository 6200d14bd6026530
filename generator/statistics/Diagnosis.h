#pragma once

#include "generator/statistics/SeedSweep.h"

namespace runegrid::inline generator {

/// The cause of a template's failures.
struct Diagnosis {
    enum class Part : std::uint8_t { Threshold, Step, Pruning, Shares, Recipe };

    Part part = Part::Recipe;
    /// For Part::Step, the index of the step.
    int step = 0;
    /// For Part::Threshold, if a single threshold is the cause.
    std::optional<QualityCount> threshold{};
    /// Names the symptom and the part.
    std::string text{};
    /// A library with which the recipe passed a trial, and a short description of the change.
    std::optional<Library> fixedLibrary{};
    std::string fixDescription{};
};

/// Whether more than 1% of the seeds fail, or a level takes more than 10 attempts on average.
bool isUnreliable(const SeedSweep& sweep);

/// Finds the cause of an unreliable `sweep` by experiment: changes one part of the template at a time, least
/// invasive first, and reports the first change that fixes the recipe.
Diagnosis diagnoseSweep(const SeedSweep& sweep, const Library& library, const TaskContext& work = {});

} // namespace runegrid::inline generator
