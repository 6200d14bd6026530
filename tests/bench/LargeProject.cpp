#include "tests/bench/LargeProject.h"

#include "generator/pipeline/LevelGenerator.h"
#include "model/project/ProjectEdits.h"
#include "tests/support/SampleProjects.h"

#include <algorithm>
#include <stdexcept>

namespace runegrid::bench {

Project makeLargeProject(int levelCount)
{
    static const Project campaign = test::makeCampaignProject(200);
    Project project = campaign;
    project.levels.resize(std::min<std::size_t>(levelCount, project.levels.size()));
    Recipe recipe;
    recipe.group = "C8";
    const LevelGenerator generator = *LevelGenerator::create(recipe, *project.library);
    std::vector<ProjectLevel> entries(levelCount - project.levels.size());
    for (std::uint64_t seed = 1; ProjectLevel & entry : entries) {
        entry.level = generator.generate(seed++, {}).level.value();
        entry.origin = Origin::Chosen;
    }
    if (const Result<> inserted = insertEntries(project, getNextLevelNumber(project), std::move(entries));
        !inserted)
        throw std::runtime_error(inserted.error().message);
    return project;
}

} // namespace runegrid::bench
