#include "generator/solver/Embedding.h"

#include "generator/solver/Position.h"
#include "model/groups/GroupCatalog.h"
#include "model/puzzle/Random.h"

#include <algorithm>
#include <optional>

namespace runegrid::inline generator {
namespace {

/// Searches for a bijection from the puzzle's elements to one group's elements that satisfies every clue.
class EmbeddingSearch {
public:
    EmbeddingSearch(const std::vector<Triple>& clues, const Grid& group, Random& random)
        : m_clues(clues), m_group(group), m_random(random)
    {
        for (const Cell cell : CellSet::makeFullBoard(group.order())) {
            if (group.at(cell) == 0)
                m_inverses[cell.row] = cell.column;
        }
    }

    std::optional<Grid> findTable()
    {
        PartialMapping mapping;
        mapping.images.fill(unassigned);
        return extendMapping(mapping) ? std::optional(buildTable(mapping)) : std::nullopt;
    }

private:
    static constexpr int unassigned = -1;

    struct PartialMapping {
        std::array<int, maxOrder> images{};
        Mask usedImages = 0;

        bool assign(int element, int image)
        {
            if (images[element] != unassigned || hasBit(usedImages, image))
                return images[element] == image;
            images[element] = image;
            usedImages |= bit(image);
            return true;
        }
    };

    /// The images of two elements of a clue determine the image of the third.
    bool propagateClues(PartialMapping& mapping)
    {
        for (Mask before = 0; before != mapping.usedImages;) {
            before = mapping.usedImages;
            m_remainingSteps -= static_cast<int>(m_clues.size());
            for (const auto& [a, b, ab] : m_clues) {
                const int x = mapping.images[a];
                const int y = mapping.images[b];
                const int xy = mapping.images[ab];
                if (x != unassigned && y != unassigned && !mapping.assign(ab, m_group.at(x, y)))
                    return false;
                if (x != unassigned && xy != unassigned && !mapping.assign(b, m_group.at(m_inverses[x], xy)))
                    return false;
                if (y != unassigned && xy != unassigned && !mapping.assign(a, m_group.at(xy, m_inverses[y])))
                    return false;
            }
        }
        return true;
    }

    int findMostConstrainedElement(const PartialMapping& mapping) const
    {
        std::array<int, maxOrder> constraintWeights{};
        for (const Triple& clue : m_clues) {
            const bool isPartlyAssigned = std::ranges::any_of(
                clue, [&](int clueElement) { return mapping.images[clueElement] != unassigned; });
            for (const int element : clue)
                constraintWeights[element] += isPartlyAssigned ? 16 : 1;
        }
        int best = unassigned;
        for (int element = 0; element < m_group.order(); ++element) {
            if (mapping.images[element] == unassigned &&
                (best == unassigned || constraintWeights[element] > constraintWeights[best]))
                best = element;
        }
        return best;
    }

    bool extendMapping(PartialMapping& mapping)
    {
        const int element = findMostConstrainedElement(mapping);
        if (element == unassigned)
            return true;
        const int start = m_random.nextBelow(m_group.order());
        for (int offset = 0; offset < m_group.order() && --m_remainingSteps > 0; ++offset) {
            PartialMapping next = mapping;
            if (next.assign(element, (start + offset) % m_group.order()) && propagateClues(next) &&
                extendMapping(next)) {
                mapping = next;
                return true;
            }
        }
        return false;
    }

    Grid buildTable(const PartialMapping& mapping) const
    {
        std::array<int, maxOrder> preimages{};
        for (int element = 0; element < m_group.order(); ++element)
            preimages[mapping.images[element]] = element;
        Grid table(m_group.order());
        for (const Cell cell : CellSet::makeFullBoard(m_group.order()))
            table.set(cell, preimages[m_group.at(mapping.images[cell.row], mapping.images[cell.column])]);
        return table;
    }

    const std::vector<Triple>& m_clues;
    const Grid& m_group;
    Random& m_random;
    std::array<int, maxOrder> m_inverses{};
    int m_remainingSteps = 100'000;
};

} // namespace

std::vector<Grid> findFittingTables(const Grid& puzzle, const std::stop_token& stop)
{
    constexpr std::size_t maxAttemptCount = 204;
    std::vector<Triple> clues;
    for (const Cell cell : puzzle.filledCells())
        clues.push_back({cell.row, cell.column, puzzle.at(cell)});

    const std::vector<const Group*> groups = getGroupsOfOrder(puzzle.order());
    std::vector<Grid> tables;
    Random random(1);
    for (std::size_t attemptIndex = 0;
         attemptIndex < maxAttemptCount && tables.size() < 2 && !stop.stop_requested(); ++attemptIndex) {
        const auto table =
            EmbeddingSearch(clues, groups[attemptIndex % groups.size()]->table, random).findTable();
        if (table && (tables.empty() || tables.front() != *table))
            tables.push_back(*table);
    }
    return tables;
}

} // namespace runegrid::inline generator
