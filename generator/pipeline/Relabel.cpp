#include "generator/pipeline/Relabel.h"

#include "model/puzzle/Random.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace runegrid::inline generator {
namespace {

/// Makes each coset contiguous in `elements`, preserving the order of first appearance.
void partitionByCoset(std::span<int> elements, const Grid& table, Mask subgroup)
{
    for (auto first = elements.begin(); first != elements.end();) {
        Mask coset = 0;
        for (const int member : SetBits(subgroup))
            coset |= bit(table.at(*first, member));
        first =
            std::stable_partition(first, elements.end(), [&](int element) { return hasBit(coset, element); });
    }
}

} // namespace

Relabeling relabelTable(const ResolvedRecipe& resolved, std::uint64_t seed)
{
    const Grid& table = resolved.group->table;
    const int order = table.order();
    Random random(seed);
    Relabeling result;

    std::array<int, maxOrder> storage{};
    const std::span elements = std::span(storage).first(order);
    std::iota(elements.begin(), elements.end(), 0);
    random.shuffle(elements.subspan(resolved.recipe.hideIdentity ? 0 : 1));
    const std::span runes = std::span(result.board.runes).first(order);
    std::iota(runes.begin(), runes.end(), std::uint8_t{0});
    random.shuffle(runes);
    if (!resolved.subgroups.empty()) {
        const Mask subgroup =
            resolved.subgroups[random.nextBelow(static_cast<int>(resolved.subgroups.size()))];
        partitionByCoset(elements, table, subgroup);
        result.blockSize = std::popcount(subgroup);
    }

    std::array<std::uint8_t, maxOrder> labels{};
    for (int label = 0; label < order; ++label)
        labels[elements[label]] = static_cast<std::uint8_t>(label);
    result.board.solution = table.relabeled(labels);
    result.board.identity = labels[0];
    return result;
}

} // namespace runegrid::inline generator
