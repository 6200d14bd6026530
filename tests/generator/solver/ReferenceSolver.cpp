#include "tests/generator/solver/ReferenceSolver.h"

#include "model/groups/Algebra.h"

#include <map>
#include <set>

namespace runegrid::test {
namespace {

bool isAllowedInLines(const Grid& grid, Cell cell, int value)
{
    for (int other = 0; other < grid.order(); ++other) {
        if (grid.at(cell.row, other) == value || grid.at(other, cell.column) == value)
            return false;
    }
    return true;
}

class ReferenceSolver {
public:
    explicit ReferenceSolver(const Grid& puzzle) : m_grid(puzzle), m_order(puzzle.order()) {}

    Grid solve(Rules rules, Tier tier)
    {
        do {
            m_madeProgress = false;
            for (int axis = 0; axis < 3; ++axis) {
                for (int line = 0; line < m_order; ++line)
                    applyLockedSubsets(axis, line, tier >= Tier::Sets ? m_order : 1);
            }
            if (tier >= Tier::Patterns && rules == Rules::Group)
                applyGroupPatterns();
            if (tier >= Tier::Patterns && rules == Rules::Assisted)
                applyAssistedPatterns();
            if (tier >= Tier::Sets && rules == Rules::Group)
                eliminateIdentityCandidates();
        } while (m_madeProgress);
        return m_grid;
    }

private:
    using Triple = std::array<int, 3>;

    bool isPossible(const Triple& triple) const
    {
        const Cell cell{triple[0], triple[1]};
        return m_grid.at(cell) == Grid::blank && isAllowedInLines(m_grid, cell, triple[2]) &&
               !m_eliminated.contains(triple);
    }

    void placeValue(int row, int column, int value)
    {
        if (value != Grid::blank && m_grid.at(row, column) == Grid::blank) {
            m_grid.set({row, column}, value);
            m_madeProgress = true;
        }
    }

    void eliminateCandidate(const Triple& triple)
    {
        if (isPossible(triple))
            m_madeProgress = m_eliminated.insert(triple).second;
    }

    /// A subset of size 1 is a single.
    void applyLockedSubsets(int axis, int line, int maxSubsetSize)
    {
        const auto makeTriple = [&](int member, int target) {
            Triple triple{};
            triple[axis] = line;
            triple[(axis + 1) % 3] = member;
            triple[(axis + 2) % 3] = target;
            return triple;
        };
        std::vector<Mask> candidates(m_order);
        for (const Cell pair : CellSet::makeFullBoard(m_order))
            candidates[pair.row] |= isPossible(makeTriple(pair.row, pair.column)) ? bit(pair.column) : 0;
        for (Mask members = 1; members <= makeLowMask(m_order); ++members) {
            Mask targets = 0;
            bool allOpen = true;
            for (const int member : SetBits(members)) {
                targets |= candidates[member];
                allOpen = allOpen && candidates[member] != 0;
            }
            if (!allOpen || std::popcount(members) > maxSubsetSize ||
                std::popcount(targets) != std::popcount(members))
                continue;
            if (std::popcount(members) == 1) {
                const Triple triple = makeTriple(std::countr_zero(members), std::countr_zero(targets));
                placeValue(triple[0], triple[1], triple[2]);
            }
            for (const int nonMember : SetBits(makeLowMask(m_order) & ~members)) {
                for (const int target : SetBits(targets))
                    eliminateCandidate(makeTriple(nonMember, target));
            }
        }
    }

    void mirrorIdentity(int identity)
    {
        for (const Cell cell : m_grid.filledCells()) {
            if (m_grid.at(cell) == identity)
                placeValue(cell.column, cell.row, identity);
        }
    }

    void applyGroupPatterns()
    {
        for (const auto [a, b] : m_grid.filledCells()) {
            const int ab = m_grid.at(a, b);
            const int identity = ab == a ? b : a;
            for (int c = 0; c < m_order; ++c) {
                if (ab == a || ab == b) {
                    placeValue(identity, c, c);
                    placeValue(c, identity, c);
                    mirrorIdentity(identity);
                }
                if (const int bc = m_grid.at(b, c); bc != Grid::blank) {
                    placeValue(ab, c, m_grid.at(a, bc));
                    placeValue(a, bc, m_grid.at(ab, c));
                }
            }
        }
    }

    void applyAssistedPatterns()
    {
        for (int index = 0; index < m_order; ++index) {
            placeValue(0, index, m_grid.at(index, 0));
            placeValue(index, 0, m_grid.at(0, index));
        }
        mirrorIdentity(m_grid.at(0, 0));
        std::map<Triple, int> fourthCorners;
        for (int pass = 0; pass < 2; ++pass) {
            for (const Cell firstCorner : m_grid.filledCells()) {
                for (const Cell oppositeCorner : CellSet::makeFullBoard(m_order)) {
                    const Triple corners{m_grid.at(firstCorner),
                                         m_grid.at(firstCorner.row, oppositeCorner.column),
                                         m_grid.at(oppositeCorner.row, firstCorner.column)};
                    if (corners[1] == Grid::blank || corners[2] == Grid::blank)
                        continue;
                    if (m_grid.at(oppositeCorner) != Grid::blank)
                        fourthCorners[corners] = m_grid.at(oppositeCorner);
                    else if (fourthCorners.contains(corners))
                        placeValue(oppositeCorner.row, oppositeCorner.column, fourthCorners[corners]);
                }
            }
        }
    }

    void eliminateIdentityCandidates()
    {
        for (const auto [a, b] : m_grid.filledCells()) {
            for (const auto& [element, other] : {std::pair(a, b), std::pair(b, a)}) {
                for (int c = 0; c < m_order && m_grid.at(a, b) != other; ++c) {
                    eliminateCandidate({element, c, c});
                    eliminateCandidate({c, element, c});
                }
            }
        }
    }

    Grid m_grid;
    int m_order;
    std::set<Triple> m_eliminated;
    bool m_madeProgress = false;
};

int countSolutionsFrom(Grid& grid, int index, Rules rules, int limit)
{
    if (rules == Rules::Group && findFailingTriple(grid))
        return 0;
    const auto getCurrentCell = [&] { return Cell{index / grid.order(), index % grid.order()}; };
    const int cellCount = grid.order() * grid.order();
    while (index < cellCount && grid.at(getCurrentCell()) != Grid::blank)
        ++index;
    if (index == cellCount)
        return 1;
    int solutionCount = 0;
    for (int value = 0; value < grid.order() && solutionCount < limit; ++value) {
        if (isAllowedInLines(grid, getCurrentCell(), value)) {
            grid.set(getCurrentCell(), value);
            solutionCount += countSolutionsFrom(grid, index + 1, rules, limit - solutionCount);
            grid.set(getCurrentCell(), Grid::blank);
        }
    }
    return solutionCount;
}

} // namespace

Grid deduceWithReferenceSolver(const Grid& puzzle, Rules rules, Tier tier)
{
    return ReferenceSolver(puzzle).solve(rules, tier);
}

int countSolutionsByBruteForce(const Grid& puzzle, Rules rules, int limit)
{
    Grid grid = puzzle;
    return countSolutionsFrom(grid, 0, rules, limit);
}

} // namespace runegrid::test
