#include "generator/campaign/FittedLevels.h"

#include "generator/difficulty/ExplainedSolve.h"
#include "generator/pipeline/FitProbe.h"
#include "model/puzzle/LevelPatterns.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace runegrid::inline generator {
namespace {

constexpr int maxDrawsForTarget = 10;
/// A lesson takes the first draw whose explained solve uses its pattern within maxLessonDelay moves, or else
/// the draw that uses it earliest.
constexpr int maxDrawsForLesson = 32;
constexpr int maxLessonDelay = 3;
constexpr int maxDrawsForNovelty = 64;
/// Redraws for a board that is new even after relabeling.
constexpr int maxDrawsForRelabeling = 12;
/// From this draw on, the target takes precedence over the need for a pattern, except in a lesson.
constexpr int firstDrawWithoutTier = 2;

Recipe makeDrawRecipe(const LevelPlan& plan, int draw)
{
    Recipe recipe = plan.recipe;
    recipe.seed += draw;
    if (recipe.lesson ? draw == maxDrawsForTarget - 1 : draw >= firstDrawWithoutTier)
        recipe.tier.reset();
    if (draw > 0) {
        const auto plannedIndex =
            std::ranges::find(plan.templates, recipe.templateName) - plan.templates.begin();
        recipe.templateName = plan.templates[(plannedIndex + draw) % std::ssize(plan.templates)];
    }
    return recipe;
}

/// Returns nullopt unless `recipe` differs from a draw of `plan` in nothing that affects the board.
std::optional<int> findDraw(const LevelPlan& plan, Recipe recipe)
{
    const std::uint64_t draw = recipe.seed - plan.recipe.seed;
    recipe.titleIndex = plan.recipe.titleIndex;
    recipe.ordinal = plan.recipe.ordinal;
    if (draw >= maxDrawsForNovelty || recipe != makeDrawRecipe(plan, static_cast<int>(draw)))
        return std::nullopt;
    return static_cast<int>(draw);
}

/// 0 within the tolerance. A fallback ranks after every other level.
std::int64_t computeMiss(const Level& level)
{
    const int target = level.recipe.targetEffort;
    return (level.isFallback() ? maxStoredEffort : 0) +
           std::int64_t{isWithinPercent(level.effort, target, fitTolerancePercent)
                            ? 0
                            : std::abs(level.effort - target)};
}

/// Returns the number of explained moves before the first of the lesson's pattern; 0 if `level` is no lesson.
int computeLessonDelay(const Level& level, const Library& library, const std::stop_token& stop)
{
    if (!level.recipe.lesson)
        return 0;
    constexpr int maxDelay = maxOrder * maxOrder;
    const Technique pattern = *level.recipe.lesson;
    if (filterValidPatterns(level.board, {pattern}).empty() || !isPatternOpen(level.board, pattern))
        return maxDelay + 1;
    const Solve solve = explainSolve(level.board, makePlayer(level.recipe, library.players.selectedProfile()),
                                     {.stop = stop});
    const auto step = std::ranges::find(solve.steps, pattern, &SolveStep::technique);
    return step == solve.steps.end() ? maxDelay : static_cast<int>(step - solve.steps.begin());
}

} // namespace

BoardRegistry::BoardRegistry(std::span<const NumberedLevel> levels)
{
    for (const NumberedLevel& level : levels)
        addBoard(level.entry->level.board);
}

void BoardRegistry::addBoard(const Board& board)
{
    m_exactFingerprints.insert(computeExactFingerprint(board));
    if (board.order() <= maxRepeatingOrder)
        m_canonicalFingerprints.insert(computeCanonicalFingerprint(board));
}

BoardRegistry::Novelty BoardRegistry::getNovelty(const Board& board) const
{
    if (m_exactFingerprints.contains(computeExactFingerprint(board)))
        return Novelty::Duplicate;
    return board.order() <= maxRepeatingOrder &&
                   m_canonicalFingerprints.contains(computeCanonicalFingerprint(board))
               ? Novelty::RelabeledDuplicate
               : Novelty::New;
}

GenerationResult drawFittedLevel(const LevelPlan& plan, const Library& library, const std::stop_token& stop,
                                 const Recipe* current)
{
    const auto generateDraw = [&](int draw) {
        return generateLevel(makeDrawRecipe(plan, draw), library, {.stop = stop});
    };
    GenerationResult best;
    if (const std::optional<int> draw = current != nullptr ? findDraw(plan, *current) : std::nullopt)
        best = generateDraw(*draw);
    if (best.level && computeMiss(*best.level) == 0)
        return best;

    int nearestDraw = 0;
    int nearestMiss = std::numeric_limits<int>::max();
    std::optional<Level> fitted;
    int fittedDelay = std::numeric_limits<int>::max();
    for (int draw = 0;
         draw < (fitted ? maxDrawsForLesson : maxDrawsForTarget) && fittedDelay > maxLessonDelay; ++draw) {
        FitProbe probe = probeFit(makeDrawRecipe(plan, draw), library, stop);
        if (probe.level) {
            if (const int delay = computeLessonDelay(*probe.level, library, stop); delay < fittedDelay) {
                fitted = std::move(probe.level);
                fittedDelay = delay;
            }
        } else if (probe.missSeconds <= nearestMiss) {
            // If no draw reaches the fit stage the last is taken, because it requests no tier.
            nearestDraw = draw;
            nearestMiss = probe.missSeconds;
        }
    }
    if (fitted)
        return {.level = std::move(fitted)};
    GenerationResult nearest = generateDraw(nearestDraw);
    return best.level && (!nearest.level || computeMiss(*best.level) <= computeMiss(*nearest.level))
               ? best
               : nearest;
}

void redrawIfRepeated(Level& level, const LevelPlan& plan, const Library& library,
                      const BoardRegistry& boards, const std::stop_token& stop)
{
    using Novelty = BoardRegistry::Novelty;
    const auto computeRank = [&](const Level& candidate) {
        const Novelty novelty = boards.getNovelty(candidate.board);
        return std::tuple(novelty == Novelty::Duplicate, computeMiss(candidate), novelty);
    };
    auto bestRank = computeRank(level);
    if (std::get<Novelty>(bestRank) == Novelty::New)
        return;
    for (int draw = 1; draw < maxDrawsForNovelty && !stop.stop_requested(); ++draw) {
        const auto [isDuplicate, miss, novelty] = bestRank;
        if (!isDuplicate && (draw > maxDrawsForRelabeling || (miss == 0 && novelty == Novelty::New)))
            return;
        std::optional<Level> candidate =
            generateLevel(makeDrawRecipe(plan, draw), library, {.stop = stop}).level;
        if (const auto rank = candidate ? computeRank(*candidate) : bestRank; rank < bestRank) {
            bestRank = rank;
            level = *std::move(candidate);
        }
    }
}

} // namespace runegrid::inline generator
