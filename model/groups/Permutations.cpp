#include "model/groups/Permutations.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace runegrid::inline model {
namespace {

Permutation composePermutations(const Permutation& first, const Permutation& second)
{
    Permutation product;
    std::ranges::transform(first, product.begin(), [&](std::uint8_t point) { return second[point]; });
    return product;
}

int findElementIndex(const std::vector<Permutation>& elements, const Permutation& element)
{
    return static_cast<int>(std::ranges::find(elements, element) - elements.begin());
}

/// Dimino's algorithm.
std::vector<Permutation> generateElements(std::span<const Permutation> generators)
{
    std::vector<Permutation> elements{parseCycleNotation("")};
    for (std::size_t generatorCount = 1; generatorCount <= generators.size(); ++generatorCount) {
        const std::size_t cosetSize = elements.size();
        for (std::size_t coset = 0; coset < elements.size(); coset += cosetSize) {
            for (const Permutation& generator : generators.first(generatorCount)) {
                const Permutation representative = composePermutations(elements[coset], generator);
                if (findElementIndex(elements, representative) < std::ssize(elements))
                    continue;
                for (std::size_t member = 0; member < cosetSize; ++member)
                    elements.push_back(composePermutations(elements[member], representative));
            }
        }
    }
    return elements;
}

} // namespace

Permutation parseCycleNotation(std::string_view cycles)
{
    Permutation permutation;
    std::iota(permutation.begin(), permutation.end(), std::uint8_t{0});
    int number = 0;
    int previous = 0;
    for (const char character : cycles) {
        if (character == '(') {
            previous = 0;
        } else if (character >= '0' && character <= '9') {
            number = number * 10 + (character - '0');
        } else {
            // The swap splices the new point into the cycle, after the previous one.
            if (previous != 0)
                std::swap(permutation[previous - 1], permutation[number - 1]);
            previous = std::exchange(number, 0);
        }
    }
    return permutation;
}

Grid generateGroupTable(std::span<const Permutation> generators)
{
    const std::vector<Permutation> elements = generateElements(generators);
    const int order = static_cast<int>(elements.size());
    std::vector<std::array<int, maxOrder>> timesGenerator(generators.size());
    for (std::size_t index = 0; index < generators.size(); ++index) {
        for (int element = 0; element < order; ++element)
            timesGenerator[index][element] =
                findElementIndex(elements, composePermutations(elements[element], generators[index]));
    }

    // Column bg is column b times g, which avoids composing every pair of permutations.
    Grid table(order);
    for (int row = 0; row < order; ++row)
        table.set({row, 0}, row);
    std::vector<int> columns{0};
    for (std::size_t processedCount = 0; processedCount < columns.size(); ++processedCount) {
        const int from = columns[processedCount];
        for (const auto& times : timesGenerator) {
            if (table.at(0, times[from]) != Grid::blank)
                continue;
            columns.push_back(times[from]);
            for (int row = 0; row < order; ++row)
                table.set({row, times[from]}, times[table.at(row, from)]);
        }
    }
    return table;
}

} // namespace runegrid::inline model
