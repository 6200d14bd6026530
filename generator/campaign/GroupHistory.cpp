#include "generator/campaign/GroupHistory.h"

#include "generator/pipeline/LevelGenerator.h"

#include <algorithm>

namespace runegrid::inline generator {
namespace {

constexpr int drawsPerTemplate = 8;
constexpr int drawsPerClueCount = 8 * drawsPerTemplate;
/// Failed searches after which a clue count is skipped for the rest of the campaign.
constexpr int maxFailuresPerClueCount = 3;
constexpr int maxExtraClues = 4;
/// A failure or a fallback uses the full attempt budget, so a search tolerates only a few.
constexpr int maxFailedDraws = 4;
/// Order 4 has 24 boards with four clues, and the last few take hundreds of draws to find.
constexpr int maxFourClueLevels = 20;

Recipe makeRedrawRecipe(Recipe recipe, const Campaign& campaign, int draw, int clueCount)
{
    recipe.seed += draw;
    if (clueCount > 0)
        recipe.clues = {ClueRequest::Kind::Exactly, clueCount};
    if (const int templateOffset = draw / drawsPerTemplate; templateOffset > 0) {
        const auto& names = campaign.templates[static_cast<std::size_t>(recipe.phase)];
        const auto plannedIndex = std::ranges::find(names, recipe.templateName) - names.begin();
        recipe.templateName = names[(plannedIndex + templateOffset) % std::ssize(names)];
    }
    return recipe;
}

} // namespace

bool GroupHistory::commitLevel(Level& level, const Planner& planner, const std::stop_token& stop)
{
    const int target = level.targetClues;
    std::optional<Level> found;
    std::vector<int> failedClueCounts;
    for (int clueCount = target; !found && clueCount <= target + maxExtraClues; ++clueCount) {
        if (isClueCountExhausted(clueCount, level.board.order()))
            continue;
        found = findNewBoard(level, clueCount == target ? 0 : clueCount, planner, stop);
        if (!found)
            failedClueCounts.push_back(clueCount);
    }
    if (stop.stop_requested())
        return false;
    for (const int clueCount : failedClueCounts)
        ++m_failureCounts[clueCount];
    // If the budget is exhausted the duplicate is accepted, and the problem list reports it.
    if (found) {
        level = *std::move(found);
        m_exactFingerprints.insert(computeExactFingerprint(level.board));
        m_relabeledFingerprints.insert(computeCanonicalFingerprint(level.board));
        ++m_levelCounts[level.board.clues.size()];
    }
    return true;
}

/// Prefers a board that is unique up to relabeling. Accepts a relabeled duplicate once the draws for its
/// template are exhausted.
std::optional<Level> GroupHistory::findNewBoard(const Level& plannedLevel, int clueCount,
                                                const Planner& planner, const std::stop_token& stop) const
{
    int failedDrawCount = 0;
    std::optional<Level> relabeledDuplicate;
    for (int draw = 0; draw < drawsPerClueCount; ++draw) {
        if ((relabeledDuplicate && draw % drawsPerTemplate == 0) || failedDrawCount == maxFailedDraws)
            break;
        const bool isRedraw = draw > 0 || clueCount > 0;
        std::optional<Level> level =
            isRedraw
                ? generateLevel(makeRedrawRecipe(plannedLevel.recipe, planner.campaign(), draw, clueCount),
                                *planner.library(), {.stop = stop})
                      .level
                : plannedLevel;
        // A planned fallback is kept so that it is reported. A fallback from a redraw is rejected.
        if (!level || (level->isFallback() && isRedraw)) {
            ++failedDrawCount;
            continue;
        }
        if (m_exactFingerprints.contains(computeExactFingerprint(level->board)))
            continue;
        if (!m_relabeledFingerprints.contains(computeCanonicalFingerprint(level->board)))
            return level;
        if (!relabeledDuplicate)
            relabeledDuplicate = std::move(level);
    }
    return relabeledDuplicate;
}

bool GroupHistory::isClueCountExhausted(int clueCount, int order) const
{
    const auto getCount = [&](const std::map<int, int>& counts) {
        const auto found = counts.find(clueCount);
        return found == counts.end() ? 0 : found->second;
    };
    return getCount(m_failureCounts) >= maxFailuresPerClueCount ||
           (order == 4 && clueCount == 4 && getCount(m_levelCounts) >= maxFourClueLevels);
}

} // namespace runegrid::inline generator
