#include "generator/statistics/Survey.h"

#include "model/groups/GroupCatalog.h"

namespace runegrid::inline generator {

std::vector<SeedSweep> surveyTemplates(const Recipe& base, const Library& library,
                                       std::span<const Group* const> groups, int seedCount,
                                       const TaskContext& work,
                                       const std::function<void(const SeedSweep&)>& onPartialResult)
{
    const std::int64_t templateCount = std::ssize(library.templates);
    const auto sweepCell = [&](std::int64_t cell, std::int64_t) {
        Recipe recipe = base;
        recipe.group = groups[cell / templateCount]->name;
        recipe.templateName = library.templates[cell % templateCount].name;
        recipe.pins = recipe.bans = {};
        if (recipe.clues.kind == ClueRequest::Kind::Exactly)
            recipe.clues = {};
        Result<SeedSweep> sweep = sweepRecipe(
            recipe, library,
            {.seedCount = seedCount, .failureLimit = surveyFailureLimit, .work = {1, work.stop, {}}});
        if (sweep) {
            sweep->samples.clear();
            return *std::move(sweep);
        }
        SeedSweep refused;
        refused.recipe = recipe;
        refused.seedCount = refused.refusalCount = 1;
        refused.firstFailure = {recipe.seed, sweep.error().message};
        return refused;
    };

    std::vector<SeedSweep> sweeps;
    parallelFor(std::ssize(groups) * templateCount, 1, work, sweepCell, [&](SeedSweep sweep) {
        if (onPartialResult)
            onPartialResult(sweep);
        sweeps.push_back(std::move(sweep));
        return true;
    });
    return sweeps;
}

std::vector<const Group*> getCampaignGroups()
{
    std::vector<const Group*> groups = getAllGroups();
    std::erase_if(groups, [](const Group* group) { return !group->inCampaign; });
    return groups;
}

} // namespace runegrid::inline generator
