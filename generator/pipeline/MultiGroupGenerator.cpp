#include "generator/pipeline/MultiGroupGenerator.h"

#include "model/puzzle/Random.h"

namespace runegrid::inline generator {

Result<MultiGroupGenerator> MultiGroupGenerator::create(Recipe recipe, std::span<const Group* const> groups,
                                                        const Library& library)
{
    MultiGroupGenerator multiGenerator;
    for (const Group* group : groups) {
        recipe.group = group->name;
        Result<LevelGenerator> generator = LevelGenerator::create(recipe, library);
        if (!generator)
            return generator.error();
        multiGenerator.m_generators.push_back(*std::move(generator));
    }
    return multiGenerator;
}

GenerationResult MultiGroupGenerator::generate(std::uint64_t seed, const GenerateOptions& options) const
{
    const int groupCount = static_cast<int>(m_generators.size());
    // The seed is inverted so that this value is independent of the level's own random stream.
    const int firstIndex = Random(~seed).nextBelow(groupCount);
    // Some groups need far more work to reach a tier, or never reach it, so all are tried with increasing
    // budgets. A level found with a partial budget equals the one found with the full budget.
    GenerateOptions limitedOptions = options;
    for (int budgetDivisor = groupCount > 1 ? 2048 : 0; budgetDivisor >= groupCount; budgetDivisor /= 4) {
        limitedOptions.workBudget = options.workBudget / budgetDivisor;
        for (int offset = 0; offset < groupCount; ++offset) {
            GenerationResult outcome =
                m_generators[(firstIndex + offset) % groupCount].generate(seed, limitedOptions);
            if (outcome.level && !outcome.budgetExhausted)
                return outcome;
            if (options.trace)
                options.trace->attempts.clear();
        }
    }
    return m_generators[firstIndex].generate(seed, options);
}

} // namespace runegrid::inline generator
