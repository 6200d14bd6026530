#include "generator/campaign/Planner.h"

#include "model/groups/Algebra.h"
#include "model/groups/GroupCatalog.h"
#include "model/project/Curve.h"
#include "model/puzzle/LevelPatterns.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace runegrid::inline generator {
namespace {

/// Smaller tables, and boards with more clues, almost never need a pattern.
constexpr int minOrderToNeedPattern = 6;
constexpr Permille minProgressToNeedPattern = 600;

/// Caps the phase by `ordinal`, so that a new group starts in the easy phases; larger groups advance more
/// slowly. An `ordinal` of 0 caps nothing.
Phase computePhase(const Campaign& campaign, Permille progress, int ordinal, const Group& group)
{
    const auto reachedPhase = static_cast<int>(std::ranges::count_if(
        campaign.phaseThresholds, [&](Permille threshold) { return progress >= threshold; }));
    const int levelsPerPhase = group.order() < 8 ? 2 : 3;
    const int maxPhase = ordinal == 0 ? reachedPhase : (ordinal + levelsPerPhase - 2) / levelsPerPhase;
    return static_cast<Phase>(std::min(reachedPhase, maxPhase));
}

/// Whether some level of `group` has a move of `pattern`.
bool canShowPattern(const Group& group, Technique pattern)
{
    if (pattern == Technique::CosetBlock)
        return findSubgroups(group.table).size() > 2;
    Board board;
    board.solution = group.table;
    return pattern == Technique::IdentityMirror ? !board.inverses().empty()
                                                : !filterValidPatterns(board, {pattern}).empty();
}

bool canNeedPattern(const Group& group, Permille progress)
{
    return group.order() >= minOrderToNeedPattern && progress >= minProgressToNeedPattern;
}

std::vector<const Group*> rotateGroups(std::vector<const Group*> groups, int offset)
{
    std::ranges::rotate(groups, groups.begin() + offset % std::ssize(groups));
    return groups;
}

/// The project reader has validated `names`.
std::vector<const Group*> resolveGroups(const std::vector<std::string>& names)
{
    std::vector<const Group*> groups;
    for (const std::string& name : names) {
        if (const Result<const Group*> group = findGroup(name))
            groups.push_back(*group);
    }
    return groups;
}

} // namespace

Result<Planner> Planner::create(Campaign campaign, Immutable<Library> library)
{
    if (campaign.chapters.empty())
        return Error{translate("a campaign needs at least one chapter")};
    Planner planner;
    int offset = 0;
    for (const Chapter& chapter : campaign.chapters) {
        // A range of the previous chapter that starts beyond its last slot is unused.
        std::erase_if(planner.m_ranges, [&](const Range& range) { return range.first > offset; });
        if (const Result<> added = planner.addRanges(chapter, offset); !added)
            return Error{translate("chapter \"%1\": %2", chapter.name, added.error().message)};
        offset += chapter.levelCount;
    }
    for (const Phase phase : enumValues<Phase>()) {
        if (campaign.templates[static_cast<std::size_t>(phase)].empty())
            return Error{translate("the campaign has no template for the phase \"%1\"", enumToString(phase))};
    }
    planner.m_campaign = std::move(campaign);
    planner.m_library = std::move(library);
    return planner;
}

Result<> Planner::addRanges(const Chapter& chapter, int offset)
{
    if (chapter.schedule.empty() || chapter.schedule.front().first != 1)
        return Error{translate("the group schedule must start at level 1")};
    for (const GroupRange& range : chapter.schedule) {
        if (!m_ranges.empty() && offset + range.first <= m_ranges.back().first)
            return Error{translate("the group schedule is out of order at level %1", range.first)};
        if (range.groups.empty())
            return Error{translate("the group schedule names no group from level %1", range.first)};
        for (const std::string& name : range.groups) {
            if (const Result<const Group*> group = findGroup(name); !group)
                return Error{
                    translate("the group schedule from level %1: %2", range.first, group.error().message)};
        }
        m_ranges.push_back(
            {offset + range.first, resolveGroups(range.groups), chapter.usesGroupPool && chapter.fitsEffort});
    }
    return {};
}

std::vector<const Group*> Planner::listGroups(const LevelSlot& slot) const
{
    const Chapter* chapter = findChapter(m_campaign, slot.chapterId);
    const int lastSlot = chapter == &m_campaign.chapters.back() ? slot.index : chapter->levelCount;
    const int number = computePlannedNumber(m_campaign, {slot.chapterId, std::min(slot.index, lastSlot)});
    const Range& range = *std::prev(std::ranges::upper_bound(m_ranges, number, {}, &Range::first));
    return range.isPool ? range.groups : rotateGroups(range.groups, number - range.first);
}

/// Counts the turns of `group` up to `number`. A pool's choices depend on its targets, so they are not
/// counted.
int Planner::computeOrdinal(int number, const Group* group) const
{
    std::ptrdiff_t ordinal = 0;
    for (auto range = m_ranges.begin(); range != m_ranges.end() && range->first <= number; ++range) {
        const int end = std::next(range) == m_ranges.end() ? number + 1 : std::next(range)->first;
        const int length = range->isPool ? 0 : std::min(end, number + 1) - range->first;
        const auto cycleLength = std::ssize(range->groups);
        ordinal += length / cycleLength * std::ranges::count(range->groups, group) +
                   std::count(range->groups.begin(), range->groups.begin() + length % cycleLength, group);
    }
    return static_cast<int>(ordinal);
}

/// A pool rotates through the groups that come nearest to the target, which prevents long runs of one. If
/// `recipe` has a tier, it prefers those that can need a pattern.
/// Without a pool, only a finale or a lesson passes its turn, if the group cannot serve it.
const Group* Planner::selectGroup(Recipe recipe, const SlotPlan& slotPlan,
                                  const std::vector<const Group*>& groups, std::optional<int> poolIndex,
                                  const std::stop_token& stop) const
{
    const bool comparesBands = poolIndex || slotPlan.role == LevelRole::Finale;
    std::vector<const Group*> bestGroups;
    std::tuple<bool, int, bool> bestRank;
    for (const Group* group : groups) {
        recipe.group = group->name;
        const int target = slotPlan.targetEffort;
        const EffortBand band =
            comparesBands ? measureEffortBand(recipe, *m_library, stop) : EffortBand{target, target};
        const std::tuple rank(slotPlan.lesson && !canShowPattern(*group, *slotPlan.lesson),
                              std::abs(band.clamp(target) - target),
                              poolIndex && recipe.tier &&
                                  !canNeedPattern(*group, band.computeProgress(target)));
        if (bestGroups.empty() || rank < bestRank) {
            bestGroups.clear();
            bestRank = rank;
        }
        if (rank == bestRank)
            bestGroups.push_back(group);
    }
    return bestGroups[poolIndex.value_or(0) % bestGroups.size()];
}

void Planner::setTarget(Recipe& recipe, int seconds, const std::stop_token& stop) const
{
    const EffortBand band = measureEffortBand(recipe, *m_library, stop);
    recipe.isTargetClamped = band.clamp(seconds) != seconds;
    if (std::exchange(recipe.targetEffort, band.clamp(seconds)) != band.clamp(seconds))
        recipe.progress = band.computeProgress(seconds);
}

/// A lesson or a revisit takes a template whose signature is its pattern, preferably from `plan.templates`.
void Planner::selectTemplate(LevelPlan& plan, const SlotPlan& slotPlan, const Group& group,
                             std::size_t rotationIndex) const
{
    Recipe& recipe = plan.recipe;
    const std::size_t templateCount = plan.templates.size();
    const auto& shapes = m_campaign.shapes[static_cast<std::size_t>(recipe.phase)];
    recipe.templateName = plan.templates[rotationIndex % templateCount];
    if (m_campaign.useShapes && !shapes.empty() && !recipe.lesson)
        recipe.shape =
            shapes[(rotationIndex / templateCount + rotationIndex % templateCount) % shapes.size()];

    const std::optional<Technique> pattern = slotPlan.lesson ? slotPlan.lesson : slotPlan.revisitedPattern;
    if (!pattern || !canShowPattern(group, *pattern))
        return;
    const bool isRestricted = plan.templates != m_campaign.templates[static_cast<std::size_t>(recipe.phase)];
    for (const Template& candidate : m_library->templates) {
        if (!candidate.signature.empty() && candidate.signature.front() == *pattern &&
            (!isRestricted || std::ranges::count(plan.templates, candidate.name) > 0)) {
            recipe.templateName = candidate.name;
            plan.templates = {candidate.name};
            return;
        }
    }
}

LevelPlan Planner::planLevel(const LevelSlot& slot, const LevelOverrides& overrides,
                             const std::stop_token& stop) const
{
    const SlotPlan slotPlan = planSlot(m_campaign, slot, overrides);
    const Chapter& chapter = *slotPlan.chapter;
    const int number = computePlannedNumber(m_campaign, slot);
    LevelPlan plan;
    Recipe& recipe = plan.recipe;
    recipe.seed = computeSlotSeed(m_campaign, slot);
    recipe.titleIndex = std::min(number, maxLevelNumber);
    recipe.rules = overrides.rules.value_or(chapter.rules.value_or(m_campaign.rules));
    recipe.tierCap = overrides.tierCap ? overrides.tierCap : chapter.tierCap;
    recipe.patterns = slotPlan.patterns;
    // Above the singles tier, assisted rules could require a pattern that has not been taught.
    const bool knowsRulePatterns =
        (TechniqueSet::makeUpToTier(Tier::Patterns, recipe.rules) & (patternTechniques - recipe.patterns))
            .empty();
    if (slotPlan.isFitted && !knowsRulePatterns && !recipe.tierCap)
        recipe.tierCap = Tier::Singles;
    // A rectangle is slower to find than any single, so only a board that needs one teaches it.
    const bool needsPattern = slotPlan.lesson ? slotPlan.lesson == Technique::Rectangle
                                              : chapter.patternInterval > 0 &&
                                                    slot.index % chapter.patternInterval == 0 &&
                                                    slotPlan.role != LevelRole::Breather;
    if (needsPattern && recipe.rules == Rules::Assisted && recipe.tierCap != Tier::Singles)
        recipe.tier = Tier::Patterns;

    const std::vector<const Group*> overrideGroups = resolveGroups(overrides.groups);
    const bool isPool =
        slotPlan.isFitted && (overrideGroups.empty() ? chapter.usesGroupPool : overrides.usesGroupPool);
    const std::vector<const Group*> groups =
        overrideGroups.empty() ? listGroups(slot) : rotateGroups(overrideGroups, isPool ? 0 : slot.index - 1);
    const Group& group = *selectGroup(recipe, slotPlan, groups,
                                      isPool ? std::optional(slot.index + slot.variant) : std::nullopt, stop);
    recipe.group = group.name;
    const bool isInChapterRange = slot.index <= chapter.levelCount || &chapter == &m_campaign.chapters.back();
    if (overrideGroups.empty() && !isPool && &group == groups.front() && slot.variant == 0 &&
        isInChapterRange)
        recipe.ordinal = computeOrdinal(number, &group);

    if (slotPlan.isFitted)
        setTarget(recipe, slotPlan.targetEffort, stop);
    else
        recipe.progress = computeProgress(m_campaign, number);
    // A fitted level's target makes it gentle, and its board must not depend on the length of an earlier
    // chapter.
    recipe.phase = computePhase(m_campaign, *recipe.progress,
                                slotPlan.isFitted && recipe.ordinal > 1 ? 0 : recipe.ordinal, group);
    if (slotPlan.lesson && canShowPattern(group, *slotPlan.lesson)) {
        recipe.lesson = slotPlan.lesson;
        recipe.phase = std::min(recipe.phase, Phase::Reinforce);
    }
    if (!canNeedPattern(group, *recipe.progress))
        recipe.tier.reset();

    plan.templates = !overrides.templates.empty() ? overrides.templates
                     : !chapter.templates.empty()
                         ? chapter.templates
                         : m_campaign.templates[static_cast<std::size_t>(recipe.phase)];
    if (number <= std::ssize(m_campaign.onboarding) && slot.variant == 0 && overrides.templates.empty()) {
        recipe.templateName = m_campaign.onboarding[number - 1];
        plan.templates = {recipe.templateName};
        return plan;
    }
    // Every group starts with the first template. Later levels use a per-group offset, so that adjacent
    // levels differ. A fitted level rotates by slot, which an edit of another chapter cannot change.
    const int turn = slotPlan.isFitted ? slot.index + slot.index / static_cast<int>(plan.templates.size())
                                       : recipe.ordinal;
    selectTemplate(plan, slotPlan, group,
                   recipe.ordinal == 1 ? 0 : turn + 2 * group.order() + group.smallGroupIndex);
    return plan;
}

Recipe Planner::planChosenRecipe(const NumberedLevel& level, const std::stop_token& stop) const
{
    const ProjectLevel& entry = *level.entry;
    Recipe recipe = entry.level.recipe;
    const SlotPlan plan = planSlot(m_campaign, resolveSlot(m_campaign, level), entry.overrides);
    if (entry.overrides.targetEffort || (recipe.targetEffort > 0 && entry.slot.index > 0 && plan.isFitted))
        setTarget(recipe, plan.targetEffort, stop);
    return recipe;
}

Recipe Planner::makeRecipe(int number) const
{
    return planLevel(findSlot(m_campaign, number)).recipe;
}

} // namespace runegrid::inline generator
