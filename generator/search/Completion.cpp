#include "generator/search/Completion.h"

#include "generator/draft/authoring/SketchAnalysis.h"
#include "generator/pipeline/search/ClueAdditions.h"
#include "generator/validation/ClueConstraints.h"
#include "model/groups/GroupCatalog.h"

namespace runegrid::inline generator {
namespace {

std::vector<Level> findCandidateLevels(const Draft& draft, const CompletionOptions& options)
{
    if (!draft.puzzle && (!options.group || options.group == &identifyGroup(draft.level->board.solution)))
        return {*draft.level};
    const Sketch sketch = getSketch(draft);
    // At order 4 this exceeds the number of tables that contain any two clues.
    const int maxTableCount = sketch.order() <= 5 ? 48 : sketch.order() <= 12 ? 16 : 4;
    const std::vector<const Group*> groups =
        options.group ? std::vector{options.group} : getGroupsOfOrder(sketch.order());
    const std::vector<Grid> squares = findSketchTables(sketch, groups, maxTableCount, options.stop);
    std::vector<Level> levels;
    levels.reserve(squares.size());
    for (const Grid& square : squares)
        levels.push_back(makeHandmadeLevel(draft, square));
    return levels;
}

/// Returns nullopt if the board is unfair even with a clue in every cell that is not banned.
std::optional<FewestClues> findAdditions(const Level& level, const CompletionOptions& options,
                                         Ticks workBudget)
{
    WorkClock clock(options.stop);
    const Rules rules = level.recipe.rules;
    SolvabilityChecker checker(level.board.solution, rules,
                               TechniqueSet::makeUpToTier(options.maxTier, rules), clock);
    const CellSet allowedCells = CellSet::makeFullBoard(level.board.order()) - level.recipe.bans;
    if (!checker.isSolvable(allowedCells))
        return std::nullopt;
    return findFewestAdditions(checker, level.board.clues, allowedCells, {workBudget});
}

} // namespace

Result<Completion> completeDraft(const Draft& draft, const CompletionOptions& options)
{
    constexpr Ticks workBudget = 600 * ticksPerMillisecond;
    if (getSketch(draft).clues.isFull())
        return Error{translate("no cell is left to fill; erase the cells that the player should deduce")};
    const std::vector<Level> levels = findCandidateLevels(draft, options);

    const Level* bestLevel = nullptr;
    FewestClues best;
    for (const Level& level : levels) {
        const std::optional<FewestClues> additions =
            findAdditions(level, options, workBudget / std::ssize(levels));
        if (additions && (!bestLevel || additions->clues.size() < best.clues.size())) {
            bestLevel = &level;
            best = *additions;
        }
    }
    if (bestLevel && levels.size() > 1 && !best.isProven()) {
        if (const std::optional<FewestClues> refined = findAdditions(*bestLevel, options, workBudget);
            refined && refined->clues.size() <= best.clues.size())
            best = *refined;
    }
    if (options.stop.stop_requested())
        return Error{translate("the search was cancelled"), ErrorCode::Cancelled};
    if (levels.empty()) {
        return Error{options.group
                         ? translate("found no table of %1 that holds these runes", options.group->name)
                         : translate("found no group table that holds these runes")};
    }
    if (!bestLevel) {
        return Error{translate("no clues outside the banned cells (%1) make the board fair at the %2 tier",
                               formatCells(draft.recipe.bans), enumToString(options.maxTier))};
    }

    Level level = withClues(*bestLevel, best.clues, options.profile);
    level.recipe.hideIdentity =
        level.recipe.hideIdentity && (best.clues & level.board.identityLine()).empty();
    return Completion{std::move(level), best.clues - bestLevel->board.clues, best.isProven()};
}

} // namespace runegrid::inline generator
