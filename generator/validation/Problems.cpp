#include "generator/validation/Problems.h"

#include "generator/validation/ChapterProblems.h"
#include "generator/validation/ConstraintEvaluator.h"
#include "generator/validation/Fingerprint.h"
#include "model/base/Duration.h"
#include "model/project/RequirementParts.h"
#include "model/project/SlotPlan.h"
#include "model/puzzle/LevelPatterns.h"
#include "model/puzzle/Random.h"

#include <set>
#include <unordered_map>

namespace runegrid::inline generator {
namespace {

using LevelSpan = std::span<const NumberedLevel>;

/// Number of preceding levels that a spike is compared with.
constexpr int spikeWindow = 12;
constexpr int minPlateauLength = 10;

std::int64_t getEffort(LevelSpan levels, std::size_t index)
{
    return levels[index].entry->level.effort;
}

bool isConsecutive(LevelSpan levels, std::size_t index)
{
    return index > 0 && levels[index].number == levels[index - 1].number + 1;
}

/// A fitted level may differ from the curve by this percentage.
constexpr int maxMissPercent = 20;

/// Effort differences below this value are ignored, whatever their ratio.
std::int64_t computeEffortTolerance(const Campaign& campaign)
{
    int peakSeconds = 0;
    for (const Chapter& chapter : campaign.chapters)
        peakSeconds =
            std::max(peakSeconds, std::ranges::max(chapter.curve, {}, &TargetPoint::seconds).seconds);
    return std::max(1, peakSeconds / 4);
}

/// Whether `level` is fitted and takes the time that the designer requested, which makes a spike or a plateau
/// deliberate.
bool followsCurve(const NumberedLevel& level, const Campaign& campaign)
{
    if (campaign.chapters.empty())
        return false;
    const SlotPlan plan = planSlot(campaign, resolveSlot(campaign, level), level.entry->overrides);
    return plan.isFitted && isWithinPercent(level.entry->level.effort, plan.targetEffort, maxMissPercent);
}

void addLevelWarnings(const NumberedLevel& numbered, const Campaign& campaign, std::vector<Problem>& problems)
{
    const Level& level = numbered.entry->level;
    const auto addProblem = [&](ProblemKind kind, std::string message) {
        problems.push_back({kind, numbered.number, std::move(message)});
    };
    if (level.tier == Tier::Search)
        addProblem(ProblemKind::SearchLevel, translate("no technique finishes it, so players have to guess"));
    if (level.isFallback())
        addProblem(ProblemKind::Fallback,
                   translate("the generator took its simpler path: %1", level.fallbackReason));

    if (lacksWitness(level.board, level.recipe.patterns))
        addProblem(
            ProblemKind::MissingWitness,
            translate(
                "its player knows the full mirror, but no pair of clues shows that order matters here"));

    const int clueCount = level.board.clues.size();
    if (numbered.entry->origin != Origin::Handmade && level.targetClues > 0 && clueCount != level.targetClues)
        addProblem(ProblemKind::MissedTarget,
                   translate("it has %1 clues, and its target is %2", clueCount, level.targetClues));

    if (campaign.chapters.empty() || followsCurve(numbered, campaign))
        return;
    const SlotPlan plan = planSlot(campaign, resolveSlot(campaign, numbered), numbered.entry->overrides);
    const std::int64_t target = plan.targetEffort;
    const std::int64_t effort = level.effort;
    // Without fitting, an easy level among hard ones is acceptable, so the tolerance is larger below the
    // target.
    const bool isFarOff = (effort > 2 * target || 3 * effort < target) &&
                          std::abs(effort - target) > 2 * computeEffortTolerance(campaign);
    if (plan.isFitted && level.recipe.isTargetClamped)
        addProblem(ProblemKind::MissedTarget,
                   translate("its effort is %1, and the curve asks for %2, which %3 cannot reach",
                             formatDuration(effort), formatDuration(target), level.recipe.group));
    else if (plan.isFitted || isFarOff)
        addProblem(ProblemKind::MissedTarget, translate("its effort is %1, and the curve asks for %2",
                                                        formatDuration(effort), formatDuration(target)));
}

void findUnmetRequirements(const Project& project, std::vector<Problem>& problems)
{
    for (const NumberedLevel& level : project.levels) {
        const Requirements requirements = getEffectiveRequirements(project, level.number);
        if (requirements == Requirements())
            continue;
        if (const auto unmet = findUnmetRequirements(level.entry->level, requirements,
                                                     project.library->players.selectedProfile());
            !unmet.empty())
            problems.push_back(
                {ProblemKind::UnmetRequirement, level.number,
                 translate("it misses a requirement: %1", toDisplayString(mergeRequirementParts(unmet)))});
    }
}

/// A hash that is invariant under relabeling. It is much cheaper than a fingerprint and distinguishes most
/// boards.
std::uint64_t computeClueHash(const Board& board)
{
    std::array<std::uint64_t, maxOrder> counts{};
    for (const Cell cell : board.clues) {
        counts[cell.row] += 1;
        counts[cell.column] += 1U << 8;
        counts[board.solution.at(cell)] += 1U << 16;
    }
    std::uint64_t clueHash = 0;
    for (int element = 0; element < board.order(); ++element)
        clueHash += splitMix64(counts[element]);
    return clueHash;
}

void findDuplicates(LevelSpan levels, std::vector<Problem>& problems)
{
    std::unordered_map<std::uint64_t, std::vector<const NumberedLevel*>> levelsByHash;
    for (const NumberedLevel& level : levels)
        levelsByHash[computeClueHash(level.entry->level.board)].push_back(&level);

    for (const auto& [clueHash, candidates] : levelsByHash) {
        if (candidates.size() == 1)
            continue;
        std::unordered_map<Fingerprint, int> exact;
        std::unordered_map<Fingerprint, int> relabeled;
        for (const NumberedLevel* level : candidates) {
            const Board& board = level->entry->level.board;
            const int number = level->number;
            if (const auto [first, isNew] = exact.try_emplace(computeExactFingerprint(board), number);
                !isNew) {
                problems.push_back({ProblemKind::Duplicate, number,
                                    translate("it has the same board as level %1", first->second)});
            } else if (const auto [original, isFirst] =
                           relabeled.try_emplace(computeCanonicalFingerprint(board), number);
                       !isFirst) {
                problems.push_back({ProblemKind::RelabelledDuplicate, number,
                                    translate("it is level %1 with its rows, columns and runes reordered",
                                              original->second)});
            }
        }
    }
}

/// Checks only the consecutive levels from 1: a missing number may be a group's actual first level.
void findAbruptGroups(LevelSpan levels, std::vector<Problem>& problems)
{
    std::set<std::string> seenGroups;
    for (int index = 0; index < std::ssize(levels) && levels[index].number == index + 1; ++index) {
        const Recipe& recipe = levels[index].entry->level.recipe;
        if (seenGroups.insert(recipe.group).second && recipe.phase == Phase::Challenge)
            problems.push_back({ProblemKind::AbruptGroup, index + 1,
                                translate("players first meet %1 here, in a challenge", recipe.group)});
    }
}

void findSpikes(LevelSpan levels, const Campaign& campaign, std::vector<Problem>& problems)
{
    for (std::size_t index = 1; index < levels.size(); ++index) {
        if (!isConsecutive(levels, index))
            continue;
        std::int64_t maxEffort = 0;
        for (std::size_t next = index; index - next < spikeWindow && isConsecutive(levels, next); --next)
            maxEffort = std::max(maxEffort, getEffort(levels, next - 1));
        const std::int64_t effort = getEffort(levels, index);
        if (2 * effort > 3 * maxEffort && effort - maxEffort > computeEffortTolerance(campaign) &&
            !followsCurve(levels[index], campaign))
            problems.push_back({ProblemKind::Spike, levels[index].number,
                                translate("its effort is %1, and the levels just before it reach only %2",
                                          formatDuration(effort), formatDuration(maxEffort))});
    }
}

/// Finds runs of consecutive levels whose efforts are within 10% of each other.
void findPlateaus(LevelSpan levels, const Campaign& campaign, std::vector<Problem>& problems)
{
    for (std::size_t first = 0; first < levels.size();) {
        std::int64_t minEffort = getEffort(levels, first);
        std::int64_t maxEffort = minEffort;
        std::size_t end = first + 1;
        for (; end < levels.size() && isConsecutive(levels, end); ++end) {
            minEffort = std::min(minEffort, getEffort(levels, end));
            maxEffort = std::max(maxEffort, getEffort(levels, end));
            if (10 * maxEffort > 11 * minEffort)
                break;
        }
        if (end - first < minPlateauLength) {
            ++first;
            continue;
        }
        if (!std::ranges::all_of(levels.subspan(first, end - first),
                                 [&](const NumberedLevel& level) { return followsCurve(level, campaign); }))
            problems.push_back({ProblemKind::Plateau, levels[first].number,
                                translate("effort stays near %1 from here to level %2",
                                          formatDuration(getEffort(levels, first)), levels[end - 1].number)});
        first = end;
    }
}

} // namespace

Problem makeProblem(int number, const ValidationError& error)
{
    switch (error.kind) {
    case ValidationErrorKind::Ambiguous:
    case ValidationErrorKind::Unproven:
        return {ProblemKind::Ambiguous, number, error.reason};
    case ValidationErrorKind::NeedsGuessing:
        return {ProblemKind::NeedsGuessing, number, error.reason};
    default:
        return {ProblemKind::Broken, number, error.reason};
    }
}

std::vector<Problem> findWarnings(const Project& project)
{
    std::vector<Problem> problems;
    for (const NumberedLevel& level : project.levels)
        addLevelWarnings(level, project.campaign, problems);
    findUnmetRequirements(project, problems);
    findDuplicates(project.levels, problems);
    findAbruptGroups(project.levels, problems);
    findSpikes(project.levels, project.campaign, problems);
    findPlateaus(project.levels, project.campaign, problems);
    findChapterProblems(project, problems);
    std::ranges::stable_sort(problems, {}, &Problem::number);
    return problems;
}

} // namespace runegrid::inline generator
