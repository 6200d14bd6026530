#pragma once

#include "generator/pipeline/LevelGenerator.h"

#include <span>

namespace runegrid::inline generator {

/// Runs one recipe on a group that the seed selects from a list.
class MultiGroupGenerator {
public:
    /// The recipe's own group is ignored.
    static Result<MultiGroupGenerator> create(Recipe recipe, std::span<const Group* const> groups,
                                              const Library& library);

    /// If the selected group cannot satisfy the recipe, another group is tried with the same seed.
    GenerationResult generate(std::uint64_t seed, const GenerateOptions& options = {}) const;

private:
    std::vector<LevelGenerator> m_generators;
};

} // namespace runegrid::inline generator
