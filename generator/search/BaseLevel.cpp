#include "generator/search/BaseLevel.h"

#include "generator/pipeline/LevelGenerator.h"
#include "model/formats/Defaults.h"

namespace runegrid::inline generator {

Result<Level> generateBaseLevel(const Group& group, Rules rules, std::uint64_t seed)
{
    Recipe recipe;
    recipe.group = group.name;
    recipe.templateName = "scatter";
    recipe.phase = Phase::Challenge;
    recipe.seed = seed;
    recipe.rules = rules;
    recipe.tier = Tier::Singles;
    recipe.clues.kind = ClueRequest::Kind::Minimal;
    GenerationResult outcome = generateLevel(recipe, getDefaultLibrary());
    if (!outcome.level)
        return Error{outcome.failureReason};
    outcome.level->recipe.tier.reset();
    return *std::move(outcome.level);
}

} // namespace runegrid::inline generator
