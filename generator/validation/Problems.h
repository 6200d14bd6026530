#pragma once

#include "generator/validation/LevelValidation.h"

namespace runegrid::inline generator {

/// Most serious first.
enum class ProblemKind : std::uint8_t {
    /// The level contradicts itself or its stated tier.
    Broken,
    Ambiguous,
    NeedsGuessing,
    /// The level requires guessing, and its tier states that.
    SearchLevel,
    Fallback,
    MissedTarget,
    UnmetRequirement,
    ShortFinale,
    UntaughtPattern,
    MissingWitness,
    RepeatedTitle,
    FalseSubtitle,
    Duplicate,
    RelabelledDuplicate,
    AbruptGroup,
    Spike,
    Plateau,
    /// From findPlaytestProblem().
    PlaytestOutlier,
};

constexpr auto getEnumNames(ProblemKind)
{
    return makeEnumNames("problem", "broken", "ambiguous", "needs-guessing", "search-level", "fallback",
                         "missed-target", "unmet-requirement", "short-finale", "untaught-pattern",
                         "missing-witness", "repeated-title", "false-subtitle", "duplicate",
                         "relabelled-duplicate", "abrupt-group", "spike", "plateau", "playtest-outlier");
}

struct Problem {
    ProblemKind kind = ProblemKind::Broken;
    int number = 1;
    /// Displayed after the prefix "Level 12: ".
    std::string message;

    /// An unfair level must not be released. The other problems are warnings.
    bool isUnfair() const { return kind <= ProblemKind::NeedsGuessing; }
    bool operator==(const Problem&) const = default;
};

Problem makeProblem(int number, const ValidationError& error);

/// Returns the campaign's problems except unfair levels, sorted by level number. Uses each level's stored
/// effort and solves only levels with requirements. Effort targets are not checked if the campaign has no
/// chapters.
std::vector<Problem> findWarnings(const Project& project);

} // namespace runegrid::inline generator
