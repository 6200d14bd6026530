#pragma once

#include "generator/concurrency/Parallel.h"
#include "model/project/Project.h"

#include <span>

// Validates levels by recomputation: values stored in a file are not trusted.
namespace runegrid::inline generator {

/// The reason a level must not be released.
enum class ValidationErrorKind : std::uint8_t {
    /// The level's group, identity, runes, pins or bans are inconsistent, or it has no title, no blank cell
    /// or a
    /// duplicate ID.
    Malformed,
    Ambiguous,
    /// Unique, but only search finishes it, and it is not marked as a search level.
    NeedsGuessing,
    /// The search for a second solution exhausted its node budget.
    Unproven,
    /// Fair, but the computed tier differs from the stored tier.
    WrongTier,
    /// A tutorial step cannot be played on the board, or was written for another one.
    BrokenTutorial,
};

constexpr auto getEnumNames(ValidationErrorKind)
{
    return makeEnumNames("fault", "malformed", "ambiguous", "needs-guessing", "unproven", "wrong-tier",
                         "broken-tutorial");
}

struct ValidationError {
    ValidationErrorKind kind = ValidationErrorKind::Malformed;
    /// Displayed after the level's name and a colon: "it has a second solution under latin rules, ...".
    std::string reason;
};

struct LevelValidationError {
    int number = 1;
    std::string id;
    std::string title;
    ValidationError error;
};

/// Returns the first error in `level`. Its solution must be a group table, which the file readers ensure.
std::optional<ValidationError> findValidationError(const Level& level, const std::stop_token& stop = {});

/// Validates `levels` in parallel and returns the errors in level order, or nullopt if cancelled.
std::optional<std::vector<LevelValidationError>> checkLevels(std::span<const NumberedLevel> levels,
                                                             const TaskContext& work = {});

/// One line: level 12 "Cycles II": it has a second solution ...
std::string toDisplayString(const LevelValidationError& error);

} // namespace runegrid::inline generator
