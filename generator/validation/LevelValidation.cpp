#include "generator/validation/LevelValidation.h"

#include "generator/concurrency/Deadline.h"
#include "generator/solver/Verdict.h"
#include "model/groups/GroupCatalog.h"
#include "model/groups/Isomorphism.h"
#include "model/puzzle/RecipeRules.h"
#include "model/puzzle/Symbols.h"

#include <algorithm>

namespace runegrid::inline generator {
namespace {

std::optional<std::string> findInconsistency(const Level& level)
{
    const Board& board = level.board;
    const Result<const Group*> group = findGroup(level.recipe.group);
    if (!group)
        return group.error().message;
    if ((*group)->order() != board.order() || !findIsomorphism(board.solution, (*group)->table))
        return translate("its solution is %1, not %2", identifyGroup(board.solution).name, (*group)->name);

    if (!isIdentityPositionAllowed(board, level.recipe.rules)) {
        return translate("assisted rules need the identity in the first row and column, and it is in row %1",
                         board.identity + 1);
    }

    std::vector<std::string_view> symbols = getPalette(level);
    std::ranges::sort(symbols);
    if (std::ranges::adjacent_find(symbols) != symbols.end())
        return translate("two of its elements share a rune");
    if (const CellSet missingPins = level.recipe.pins - board.clues; !missingPins.empty())
        return translate("there is no clue on the pin at %1", formatCells(missingPins));
    if (const CellSet bannedClues = level.recipe.bans & board.clues; !bannedClues.empty())
        return translate("there is a clue on the ban at %1", formatCells(bannedClues));
    if (const CellSet outOfRangeBans = level.recipe.bans - CellSet::makeFullBoard(board.order());
        !outOfRangeBans.empty())
        return translate("the ban at %1 is off the board", formatCells(outOfRangeBans));
    if (board.clues.size() == board.order() * board.order())
        return translate("no cell is left to fill");
    if (level.title.empty())
        return translate("it has no title");
    return {};
}

std::optional<ValidationError> findTutorialError(const Level& level)
{
    for (int index = 0; index < std::ssize(level.tutorial); ++index) {
        if (const std::optional<TutorialStepError> error =
                findStepError(level.tutorial, index, level.board)) {
            return ValidationError{ValidationErrorKind::BrokenTutorial,
                                   translate("step %1 of its tutorial %2", index + 1, error->reason)};
        }
    }
    return std::nullopt;
}

ValidationError makeDuplicateIdError(const std::string& id)
{
    return {
        ValidationErrorKind::Malformed,
        translate("an earlier level has its ID, %1, too; delete one of the two, or keep both by duplicating "
                  "this level and deleting the original",
                  id)};
}

/// The time that the SAT solver gets for one level.
constexpr double satTimeoutSeconds = 60;

/// Returns the verdict that `solve` and the Level workspace give.
Verdict decideLevel(const Level& level, const std::stop_token& stop)
{
    const Rules rules = level.recipe.rules;
    Verdict verdict = checkUniqueness(level.board, rules, stop);
    if (verdict.kind != Verdict::Kind::Unknown || rules == Rules::Group)
        return verdict;
    const Deadline deadline(satTimeoutSeconds, stop);
    return decideUniqueness(level.board.puzzle(), rules, &level.board.solution, deadline.token());
}

} // namespace

std::optional<ValidationError> findValidationError(const Level& level, const std::stop_token& stop)
{
    if (const std::optional<std::string> reason = findInconsistency(level))
        return ValidationError{ValidationErrorKind::Malformed, *reason};

    const std::string_view rules = enumToString(level.recipe.rules);
    const Verdict verdict = decideLevel(level, stop);
    switch (verdict.kind) {
    case Verdict::Kind::Ambiguous:
        return ValidationError{
            ValidationErrorKind::Ambiguous,
            translate("it is ambiguous: under %1 rules a second solution differs at %2", rules,
                      formatCells(verdict.secondSolution->findDifferingCells(level.board.solution), 4))};
    case Verdict::Kind::Contradictory:
        return ValidationError{ValidationErrorKind::Malformed,
                               translate("it has no solution under %1 rules", rules)};
    case Verdict::Kind::Unknown:
        return ValidationError{
            ValidationErrorKind::Unproven,
            translate("it could not be proven to have only one solution under %1 rules", rules)};
    case Verdict::Kind::Unique:
        break;
    }
    if (verdict.tier == level.tier)
        return findTutorialError(level);
    if (verdict.tier == Tier::Search) {
        return ValidationError{
            ValidationErrorKind::NeedsGuessing,
            translate("it needs guessing, though it states the tier %1", enumToString(level.tier))};
    }
    return ValidationError{ValidationErrorKind::WrongTier,
                           translate("its tier is %1, though it states %2", enumToString(*verdict.tier),
                                     enumToString(level.tier))};
}

std::optional<std::vector<LevelValidationError>> checkLevels(std::span<const NumberedLevel> levels,
                                                             const TaskContext& work)
{
    constexpr std::int64_t levelsPerChunk = 16;
    const auto checkChunk = [&](std::int64_t first, std::int64_t end) {
        std::vector<LevelValidationError> errors;
        for (const auto& [number, entry] : levels.subspan(first, end - first)) {
            if (work.stop.stop_requested())
                break;
            const std::optional<ValidationError> error = entry->conflictingId.empty()
                                                             ? findValidationError(entry->level, work.stop)
                                                             : makeDuplicateIdError(entry->conflictingId);
            if (error)
                errors.push_back({number, entry->id, entry->level.title, *error});
        }
        return errors;
    };
    std::vector<LevelValidationError> allErrors;
    const auto collectErrors = [&](const std::vector<LevelValidationError>& errors) {
        allErrors.insert(allErrors.end(), errors.begin(), errors.end());
        return true;
    };
    if (!parallelFor(std::ssize(levels), levelsPerChunk, work, checkChunk, collectErrors))
        return {};
    return allErrors;
}

std::string toDisplayString(const LevelValidationError& error)
{
    return translate("level %1 \"%2\": %3", error.number, error.title, error.error.reason);
}

} // namespace runegrid::inline generator
