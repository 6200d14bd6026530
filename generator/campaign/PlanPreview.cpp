#include "generator/campaign/PlanPreview.h"

namespace runegrid::inline generator {
namespace {

PlannedTarget previewTarget(const Planner& planner, const NumberedLevel& level, const std::stop_token& stop)
{
    const ProjectLevel& entry = *level.entry;
    const LevelSlot slot = resolveSlot(planner.campaign(), level);
    const SlotPlan plan = planSlot(planner.campaign(), slot, entry.overrides);
    const bool isRegenerated = !entry.locked && entry.origin != Origin::Handmade;
    Recipe recipe = entry.level.recipe;
    if (isRegenerated && entry.origin == Origin::Planned)
        recipe = planner.planLevel(slot, entry.overrides, stop).recipe;
    else if (isRegenerated)
        recipe = planner.planChosenRecipe(level, stop);
    return {level.number, recipe.group, measureEffortBand(recipe, *planner.library(), stop),
            plan.targetEffort, isRegenerated ? recipe.targetEffort : 0};
}

} // namespace

std::vector<PlannedTarget> previewTargets(const Project& project, const std::stop_token& stop)
{
    std::vector<PlannedTarget> targets;
    const Result<Planner> planner = Planner::create(project.campaign, project.library);
    if (!planner)
        return targets;
    const Chapter& lastChapter = project.campaign.chapters.back();
    const int slotCount = std::min(
        maxProjectLevels, computePlannedNumber(project.campaign, {lastChapter.id, lastChapter.levelCount}));
    const auto count = project.levels.empty() ? slotCount : static_cast<int>(project.levels.size());
    const Immutable<ProjectLevel> placeholder;
    for (int index = 0; index < count && !stop.stop_requested(); ++index)
        targets.push_back(previewTarget(
            *planner, project.levels.empty() ? NumberedLevel{index + 1, placeholder} : project.levels[index],
            stop));
    return targets;
}

bool mayPlanDifferently(const NumberedLevel& level, const Planner& first, const Planner& second,
                        const std::stop_token& stop)
{
    const ProjectLevel& entry = *level.entry;
    if (entry.locked || entry.origin == Origin::Handmade)
        return false;
    if (entry.origin == Origin::Chosen)
        return first.planChosenRecipe(level, stop) != second.planChosenRecipe(level, stop);
    const LevelPlan firstPlan = first.planLevel(resolveSlot(first.campaign(), level), entry.overrides, stop);
    const LevelPlan secondPlan =
        second.planLevel(resolveSlot(second.campaign(), level), entry.overrides, stop);
    // A level that is not fitted depends on the earlier levels of its group.
    return firstPlan.recipe.targetEffort == 0 || firstPlan.recipe != secondPlan.recipe ||
           firstPlan.templates != secondPlan.templates;
}

} // namespace runegrid::inline generator
