#include "model/groups/Algebra.h"

#include <algorithm>
#include <set>

namespace runegrid::inline model {
namespace {

/// Returns every left-associated product of `generators`. `grid` must be full but need not be a group table.
Mask computeProductClosure(const Grid& grid, Mask generators)
{
    Mask reached = generators;
    for (Mask frontier = generators; frontier != 0;) {
        Mask products = 0;
        for (const int element : SetBits(frontier)) {
            for (const int generator : SetBits(generators))
                products |= bit(grid.at(element, generator));
        }
        frontier = products & ~reached;
        reached |= products;
    }
    return reached;
}

/// Whether (ab)c = a(bc) for this b and every a and c.
bool isMiddleAssociative(const Grid& grid, int b)
{
    int differences = 0;
    for (int a = 0; a < grid.order(); ++a) {
        const int ab = grid.at(a, b);
        for (int c = 0; c < grid.order(); ++c)
            differences |= grid.at(ab, c) ^ grid.at(a, grid.at(b, c));
    }
    return differences == 0;
}

} // namespace

bool isLatinSquare(const Grid& grid)
{
    const int order = grid.order();
    if (order == 0 || !grid.isFull())
        return false;
    for (int line = 0; line < order; ++line) {
        std::uint64_t inRow = 0;
        std::uint64_t inColumn = 0;
        for (int offset = 0; offset < order; ++offset) {
            inRow |= std::uint64_t{1} << std::min(grid.at(line, offset), maxOrder);
            inColumn |= std::uint64_t{1} << std::min(grid.at(offset, line), maxOrder);
        }
        if (inRow != makeLowMask(order) || inColumn != makeLowMask(order))
            return false;
    }
    return true;
}

std::optional<FailingTriple> findFailingTriple(const Grid& grid)
{
    for (const Cell first : grid.filledCells()) {
        const auto [a, b] = first;
        for (int c = 0; c < grid.order(); ++c) {
            if (grid.at(b, c) == Grid::blank)
                continue;
            const int left = grid.at(grid.at(first), c);
            const int right = grid.at(a, grid.at(b, c));
            if (left != right && left != Grid::blank && right != Grid::blank)
                return FailingTriple{a, b, c};
        }
    }
    return std::nullopt;
}

// Light's test: the elements that associate in the middle are closed under multiplication, so it is
// enough to try a generating set. An associative Latin square is a group.
bool isGroupTable(const Grid& grid)
{
    if (!isLatinSquare(grid))
        return false;
    const Mask all = makeLowMask(grid.order());
    Mask generators = 0;
    for (Mask missing = all; missing != 0; missing = all & ~computeProductClosure(grid, generators)) {
        // Start at the highest element, because the identity is usually element 0 and generates nothing.
        const int generator = maxOrder - 1 - std::countl_zero(missing);
        if (!isMiddleAssociative(grid, generator))
            return false;
        generators |= bit(generator);
    }
    return true;
}

int findIdentity(const Grid& table)
{
    int element = 0;
    while (table.at(0, element) != 0)
        ++element;
    return element;
}

int computeElementOrder(const Grid& table, int element)
{
    int order = 1;
    for (int power = table.at(element, element); power != element; power = table.at(power, element))
        ++order;
    return order;
}

Mask generateSubgroup(const Grid& table, Mask elements)
{
    return elements == 0 ? bit(findIdentity(table)) : computeProductClosure(table, elements);
}

std::vector<Mask> findSubgroups(const Grid& table)
{
    std::vector<Mask> subgroups{bit(findIdentity(table))};
    std::vector<Mask> generators{0};
    std::set<Mask> seen;
    for (std::size_t index = 0; index < subgroups.size(); ++index) {
        for (const int element : SetBits(makeLowMask(table.order()) & ~subgroups[index])) {
            const Mask extendedGenerators = generators[index] | bit(element);
            const Mask subgroup = computeProductClosure(table, extendedGenerators);
            if (seen.insert(subgroup).second) {
                subgroups.push_back(subgroup);
                generators.push_back(extendedGenerators);
            }
        }
    }
    std::ranges::sort(subgroups, {}, [](Mask members) { return std::pair(std::popcount(members), members); });
    return subgroups;
}

Mask computeCentralizer(const Grid& table, int element)
{
    Mask commuting = 0;
    for (int other = 0; other < table.order(); ++other)
        commuting |= Mask{table.at(element, other) == table.at(other, element)} << other;
    return commuting;
}

bool isAbelian(const Grid& table)
{
    for (int element = 0; element < table.order(); ++element) {
        if (computeCentralizer(table, element) != makeLowMask(table.order()))
            return false;
    }
    return true;
}

bool isNormalSubgroup(const Grid& table, Mask subgroup)
{
    for (int element = 0; element < table.order(); ++element) {
        Mask left = 0;
        Mask right = 0;
        for (const int member : SetBits(subgroup)) {
            left |= bit(table.at(element, member));
            right |= bit(table.at(member, element));
        }
        if (left != right)
            return false;
    }
    return true;
}

Grid makeSubgroupTable(const Grid& table, Mask subgroup)
{
    const auto rank = [&](int element) { return std::popcount(subgroup & makeLowMask(element)); };
    Grid subgroupTable(std::popcount(subgroup));
    for (const int a : SetBits(subgroup)) {
        for (const int b : SetBits(subgroup))
            subgroupTable.set({rank(a), rank(b)}, rank(table.at(a, b)));
    }
    return subgroupTable;
}

Grid makeCyclicTable(int order)
{
    Grid table(order);
    for (const Cell cell : CellSet::makeFullBoard(order))
        table.set(cell, (cell.row + cell.column) % order);
    return table;
}

Grid makeDirectProduct(const Grid& first, const Grid& second)
{
    const int size = second.order();
    Grid product(first.order() * size);
    for (const Cell cell : CellSet::makeFullBoard(product.order())) {
        const auto [a, b] = cell;
        product.set(cell, first.at(a / size, b / size) * size + second.at(a % size, b % size));
    }
    return product;
}

} // namespace runegrid::inline model
