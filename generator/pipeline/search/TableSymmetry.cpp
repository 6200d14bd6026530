#include "generator/pipeline/search/TableSymmetry.h"

#include "model/groups/Algebra.h"
#include "model/groups/Isomorphism.h"

#include <numeric>
#include <set>
#include <utility>

namespace runegrid::inline generator {
namespace {

constexpr int conjugateCount = 6;

} // namespace

CellMap::CellMap(int order) : m_order(order), m_images(order * order)
{
    for (int index = 0; index < order * order; ++index)
        m_images[index] = static_cast<std::uint16_t>(index / order * maxOrder + index % order);
}

Cell CellMap::operator()(Cell cell) const
{
    const int image = m_images[cell.row * m_order + cell.column];
    return {image / maxOrder, image % maxOrder};
}

CellSet CellMap::operator()(const CellSet& cells) const
{
    CellSet images;
    for (const Cell cell : cells)
        images.insert((*this)(cell));
    return images;
}

void CellMap::set(Cell from, Cell to)
{
    m_images[from.row * m_order + from.column] = static_cast<std::uint16_t>(to.row * maxOrder + to.column);
}

CellMap CellMap::composeWith(const CellMap& next) const
{
    CellMap composition(m_order);
    for (const Cell cell : CellSet::makeFullBoard(m_order))
        composition.set(cell, next((*this)(cell)));
    return composition;
}

CellMap CellMap::raiseToPower(int exponent) const
{
    CellMap repeated(m_order);
    for (int step = 0; step < exponent; ++step)
        repeated = repeated.composeWith(*this);
    return repeated;
}

int CellMap::computePeriod() const
{
    int period = 1;
    for (const CellSet& orbit : computeOrbits({*this}, m_order))
        period = std::lcm(period, orbit.size());
    return period;
}

std::vector<CellSet> computeOrbits(const std::vector<CellMap>& maps, int order)
{
    std::vector<CellSet> orbits;
    CellSet seen;
    for (const Cell first : CellSet::makeFullBoard(order)) {
        if (seen.contains(first))
            continue;
        CellSet& orbit = orbits.emplace_back();
        for (std::vector<Cell> pending{first}; !pending.empty();) {
            const Cell cell = pending.back();
            pending.pop_back();
            if (orbit.contains(cell))
                continue;
            orbit.insert(cell);
            for (const CellMap& map : maps)
                pending.push_back(map(cell));
        }
        seen |= orbit;
    }
    return orbits;
}

TableSymmetries::TableSymmetries(const Grid& table, Kind kind)
    : m_table(table), m_kind(kind), m_identity(findIdentity(table)), m_inverses(table.order())
{
    for (const Cell cell : CellSet::makeFullBoard(table.order())) {
        if (table.at(cell) == m_identity)
            m_inverses[cell.row] = cell.column;
    }
}

TableSymmetries::TableSymmetries(const SolvabilityChecker& checker)
    : TableSymmetries(checker.table(), checker.isGroupIndependent() ? Kind::LatinSquare : Kind::Automorphisms)
{
}

CellMap TableSymmetries::drawSymmetry(Random& random) const
{
    const Permutation automorphism = drawAutomorphism(random);
    if (m_kind == Kind::Automorphisms)
        return makeCellMap(automorphism, m_identity, m_identity, 0);
    const int left = random.nextBelow(m_table.order());
    const int right = random.nextBelow(m_table.order());
    return makeCellMap(automorphism, left, right, random.nextBelow(conjugateCount));
}

CellSet TableSymmetries::drawNearestImage(const CellSet& clues, const CellSet& given, const CellSet& allowed,
                                          Random& random) const
{
    constexpr int maxDrawCount = 100;
    const auto countMismatches = [&](const CellSet& image) {
        return (given - image).size() + (image - allowed).size();
    };
    CellSet nearest = drawSymmetry(random)(clues);
    for (int draw = 1; draw < maxDrawCount && countMismatches(nearest) > 0; ++draw) {
        if (const CellSet image = drawSymmetry(random)(clues);
            countMismatches(image) < countMismatches(nearest))
            nearest = image;
    }
    return nearest;
}

std::vector<CellMap> TableSymmetries::enumerateSymmetries() const
{
    // A few random automorphisms nearly always generate the whole automorphism group, and any subgroup is
    // sound.
    Random random(1);
    std::vector<Permutation> generators(8);
    for (Permutation& generator : generators)
        generator = drawAutomorphism(random);
    std::set<Permutation> automorphisms;
    for (std::vector<Permutation> pending = generators; !pending.empty();) {
        const auto [known, isNew] = automorphisms.insert(pending.back());
        pending.pop_back();
        for (std::size_t index = 0; isNew && index < generators.size(); ++index) {
            for (int& image : pending.emplace_back(*known))
                image = generators[index][image];
        }
    }

    std::vector<CellMap> maps;
    for (const Permutation& automorphism : automorphisms) {
        if (m_kind == Kind::Automorphisms) {
            maps.push_back(makeCellMap(automorphism, m_identity, m_identity, 0));
            continue;
        }
        for (const Cell shift : CellSet::makeFullBoard(m_table.order())) {
            for (int conjugate = 0; conjugate < conjugateCount; ++conjugate)
                maps.push_back(makeCellMap(automorphism, shift.row, shift.column, conjugate));
        }
    }
    return maps;
}

TableSymmetries::Permutation TableSymmetries::drawAutomorphism(Random& random) const
{
    // Permutes the elements at random, and composes that with an isomorphism back to the original table.
    Permutation permutation(m_table.order());
    std::iota(permutation.begin(), permutation.end(), 0);
    random.shuffle(permutation);
    Grid permutedTable(m_table.order());
    for (const Cell cell : CellSet::makeFullBoard(m_table.order()))
        permutedTable.set({permutation[cell.row], permutation[cell.column]}, permutation[m_table.at(cell)]);
    const Permutation isomorphism = *findIsomorphism(permutedTable, m_table);
    for (int& image : permutation)
        image = isomorphism[image];
    return permutation;
}

CellMap TableSymmetries::makeCellMap(const Permutation& automorphism, int left, int right,
                                     int conjugate) const
{
    CellMap map(m_table.order());
    for (int row = 0; row < m_table.order(); ++row) {
        for (int column = 0; column < m_table.order(); ++column) {
            // A cell is a triple with xyz = e. Rotating the triple, or reversing it and inverting its
            // elements, preserves that.
            const std::array triple{row, column, m_inverses[m_table.at(row, column)]};
            int x = triple[conjugate % 3];
            int y = triple[(conjugate + 1) % 3];
            if (conjugate >= 3)
                x = m_inverses[std::exchange(y, m_inverses[x])];
            map.set({row, column}, {m_table.at(left, automorphism[x]), m_table.at(automorphism[y], right)});
        }
    }
    return map;
}

} // namespace runegrid::inline generator
