#include "generator/pipeline/search/Constructions.h"

#include "model/groups/Algebra.h"
#include "model/groups/GroupCatalog.h"

#include <set>

namespace runegrid::inline generator {
namespace {

/// Returns two opposite corner triangles of a cyclic group's table, with rows and columns ordered by the
/// powers of `generator`.
CellSet makeCyclicCornerClues(const Grid& table, int generator)
{
    const int order = table.order();
    std::vector<int> powers{findIdentity(table)};
    while (std::ssize(powers) < order)
        powers.push_back(table.at(powers.back(), generator));
    CellSet corners;
    for (const auto [row, column] : CellSet::makeFullBoard(order)) {
        if (row + column < order / 2 || row + column >= order + order / 2)
            corners.insert({powers[row], powers[column]});
    }
    return corners;
}

/// The cosets of a normal subgroup partition a table into subsquares. Each is a copy of the subgroup's table,
/// and they are arranged like the quotient group's table.
struct CosetDecomposition {
    CosetDecomposition(const Grid& table, Mask subgroup) : subgroupTable(makeSubgroupTable(table, subgroup))
    {
        for (const int member : SetBits(subgroup))
            members.push_back(member);
        std::vector<int> cosetByElement(table.order(), -1);
        for (int element = 0; element < table.order(); ++element) {
            if (cosetByElement[element] >= 0)
                continue;
            for (const int member : members)
                cosetByElement[table.at(element, member)] = static_cast<int>(representatives.size());
            representatives.push_back(element);
        }
        quotient = Grid(static_cast<int>(representatives.size()));
        for (const Cell block : CellSet::makeFullBoard(quotient.order()))
            quotient.set(block,
                         cosetByElement[table.at(representatives[block.row], representatives[block.column])]);
    }

    /// Returns every cell of the subsquares in `wholeBlocks`, which determine the quotient, and
    /// `subgroupClues` in each other subsquare.
    CellSet combineClues(const Grid& table, const CellSet& wholeBlocks, const CellSet& subgroupClues) const
    {
        CellSet clues;
        for (const Cell block : CellSet::makeFullBoard(quotient.order())) {
            for (const Cell cell : wholeBlocks.contains(block) ? CellSet::makeFullBoard(subgroupTable.order())
                                                               : subgroupClues) {
                clues.insert({table.at(representatives[block.row], members[cell.row]),
                              table.at(members[cell.column], representatives[block.column])});
            }
        }
        return clues;
    }

    Grid subgroupTable;
    Grid quotient;
    std::vector<int> members;
    /// One element of each coset.
    std::vector<int> representatives;
};

} // namespace

std::vector<CellSet> constructClueSets(const Grid& table,
                                       const std::function<CellSet(const Grid&)>& findFewestClues)
{
    for (int element = 0; element < table.order(); ++element) {
        if (computeElementOrder(table, element) == table.order())
            return {makeCyclicCornerClues(table, element)};
    }
    // One clue determines a 2×2 square, which is too small to be in the group catalog.
    const auto getFactorClues = [&](const Grid& factorTable) {
        return factorTable.order() < minOrder ? CellSet{Cell()} : findFewestClues(factorTable);
    };
    const auto identifyFactor = [](const Grid& factorTable) {
        return factorTable.order() < minOrder ? nullptr : &identifyGroup(factorTable);
    };

    std::vector<CellSet> constructed;
    std::set<std::pair<const Group*, const Group*>> triedFactorPairs;
    for (const Mask subgroup : findSubgroups(table)) {
        const int size = std::popcount(subgroup);
        if (size == 1 || size == table.order() || !isNormalSubgroup(table, subgroup))
            continue;
        const CosetDecomposition decomposition(table, subgroup);
        if (triedFactorPairs
                .emplace(identifyFactor(decomposition.subgroupTable), identifyFactor(decomposition.quotient))
                .second)
            constructed.push_back(decomposition.combineClues(table, getFactorClues(decomposition.quotient),
                                                             getFactorClues(decomposition.subgroupTable)));
    }
    return constructed;
}

} // namespace runegrid::inline generator
