#include "generator/solver/tables/TableSearch.h"

#include "generator/solver/tables/Orbits.h"
#include "model/groups/Algebra.h"
#include "model/puzzle/Random.h"

#include <algorithm>
#include <cmath>

namespace runegrid::inline generator {
namespace {

double computeFactorial(int number)
{
    return number <= 1 ? 1 : number * computeFactorial(number - 1);
}

/// Variables 0 to 31 are the lines. Without headers, variables 32 to 63 are the values.
class TableSearch {
public:
    /// With a `seed`, the search takes its branches in random order and ends at the first table.
    TableSearch(const Grid& clues, const Group& group, const TableQuery& query,
                std::optional<std::uint64_t> seed)
        : m_group(group),
          m_table(group.table),
          m_query(query),
          m_valueOffset(query.rules == Rules::Group ? 0 : maxOrder),
          m_remainingWork(query.workBudget)
    {
        if (seed)
            m_random.emplace(*seed);
        for (const Cell cell : clues.filledCells()) {
            const Clue clue{cell.row, cell.column, m_valueOffset + clues.at(cell)};
            for (const int variable : clue) {
                m_cluesByVariable[variable].push_back(clue);
                m_usedVariables |= std::uint64_t{1} << variable;
            }
        }
        for (const Cell cell : m_table.filledCells()) {
            if (m_table.at(cell) == 0)
                m_inverses[cell.row] = cell.column;
        }
    }

    void run()
    {
        Assignment start;
        start.elements.fill(unassigned);
        const bool isIdentityFirst = m_query.isIdentityFirst || m_query.rules == Rules::Assisted;
        if (isIdentityFirst && !assignAndPropagate(start, 0, 0))
            return;
        if (m_query.rules == Rules::Latin && !isIdentityFirst)
            searchUpToCenter(start);
        else if (assignEvidentIdentity(start))
            search(start, bit(0), 1);
    }

    bool isComplete() const { return m_remainingWork > 0 && !m_query.stop.stop_requested(); }
    /// The number of assignments found. Each table has one per automorphism.
    double assignmentCount() const { return m_assignmentCount; }
    const std::optional<Grid>& square() const { return m_square; }

private:
    static constexpr int unassigned = -1;
    /// The variables of the row, the column and the value.
    using Clue = std::array<int, 3>;

    struct Assignment {
        std::array<std::int8_t, 2 * maxOrder> elements{};
        std::uint64_t assignedVariables = 0;
        /// The elements that the lines and the values have.
        std::array<Mask, 2> usedElements{};
    };

    bool assignAndPropagate(Assignment& assignment, int firstVariable, int firstElement)
    {
        std::uint64_t pending = 0;
        const auto assign = [&](int variable, int element) {
            Mask& used = assignment.usedElements[variable / maxOrder];
            if (assignment.elements[variable] != unassigned || hasBit(used, element))
                return assignment.elements[variable] == element;
            assignment.elements[variable] = static_cast<std::int8_t>(element);
            used |= bit(element);
            pending |= std::uint64_t{1} << variable;
            assignment.assignedVariables |= pending;
            return true;
        };
        if (!assign(firstVariable, firstElement))
            return false;
        while (pending != 0) {
            const int variable = std::countr_zero(pending);
            pending &= pending - 1;
            m_remainingWork -= std::ssize(m_cluesByVariable[variable]);
            for (const auto& [row, column, value] : m_cluesByVariable[variable]) {
                const std::int8_t a = assignment.elements[row];
                const std::int8_t b = assignment.elements[column];
                const std::int8_t ab = assignment.elements[value];
                bool isConsistent = true;
                if (a != unassigned && b != unassigned)
                    isConsistent = assign(value, m_table.at(a, b));
                else if (a != unassigned && ab != unassigned)
                    isConsistent = assign(column, m_table.at(m_inverses[a], ab));
                else if (b != unassigned && ab != unassigned)
                    isConsistent = assign(row, m_table.at(ab, m_inverses[b]));
                if (!isConsistent)
                    return false;
            }
        }
        return true;
    }

    /// Under group rules, ab = a shows that b is the identity, and ab = b that a is.
    bool assignEvidentIdentity(Assignment& assignment)
    {
        for (const std::vector<Clue>& clues : m_cluesByVariable) {
            for (const auto& [row, column, value] : clues) {
                if ((value == row && !assignAndPropagate(assignment, column, 0)) ||
                    (value == column && !assignAndPropagate(assignment, row, 0)))
                    return false;
            }
        }
        return true;
    }

    /// Multiplying every line by a central element gives the same table, so one line takes only one element
    /// of each coset of the center.
    void searchUpToCenter(const Assignment& start)
    {
        Mask center = 0;
        for (int element = 0; element < m_table.order(); ++element)
            center |= computeCentralizer(m_table, element) == makeLowMask(m_table.order()) ? bit(element) : 0;
        const int line = m_usedVariables == 0 ? 0 : std::countr_zero(m_usedVariables);
        Mask visitedElements = 0;
        for (const Orbit& orbit : getOrbits(m_group, bit(0))) {
            if (hasBit(visitedElements, orbit.representative))
                continue;
            Mask cosets = 0;
            for (const int element : SetBits(orbit.elements)) {
                for (const int centralElement : SetBits(center))
                    cosets |= bit(m_table.at(element, centralElement));
            }
            visitedElements |= cosets;
            const int cosetCount = std::popcount(cosets) / std::popcount(center);
            if (Assignment next = start; !m_square && assignAndPropagate(next, line, orbit.representative))
                search(next, orbit.extendedSubgroup, cosetCount);
        }
    }

    /// Returns the variable whose assignment propagates through the most clues.
    int chooseVariable(const Assignment& assignment, std::uint64_t openVariables)
    {
        constexpr int propagatingClueWeight = 16;
        std::pair<int, int> best{0, 0};
        for (const int variable : SetBits(openVariables)) {
            int weight = 0;
            m_remainingWork -= std::ssize(m_cluesByVariable[variable]);
            for (const Clue& clue : m_cluesByVariable[variable]) {
                const bool isPartlyAssigned = std::ranges::any_of(
                    clue, [&](int other) { return assignment.elements[other] != unassigned; });
                weight += isPartlyAssigned ? propagatingClueWeight : 1;
            }
            if (weight > best.first)
                best = {weight, variable};
        }
        return best.second;
    }

    /// `subgroup` contains every assigned element, and `weight` counts the assignments symmetric to this one.
    void search(const Assignment& assignment, Mask subgroup, double weight)
    {
        const std::uint64_t openVariables = m_usedVariables & ~assignment.assignedVariables;
        if (openVariables == 0) {
            recordAssignment(assignment, weight);
            return;
        }
        const int variable = chooseVariable(assignment, openVariables);
        const std::vector<Orbit>& orbits = getOrbits(m_group, subgroup);
        const int orbitCount = static_cast<int>(orbits.size());
        const int firstIndex = m_random ? m_random->nextBelow(orbitCount) : 0;
        for (int offset = 0; offset < orbitCount && !m_square && isComplete(); ++offset) {
            const Orbit& orbit = orbits[(firstIndex + offset) % orbitCount];
            --m_remainingWork;
            if (Assignment next = assignment; assignAndPropagate(next, variable, orbit.representative))
                search(next, orbit.extendedSubgroup, weight * std::popcount(orbit.elements));
        }
    }

    void recordAssignment(const Assignment& assignment, double weight)
    {
        for (int offset = 0; offset <= m_valueOffset; offset += maxOrder)
            weight *=
                computeFactorial(m_table.order() - std::popcount(assignment.usedElements[offset / maxOrder]));
        m_assignmentCount += weight;
        if (m_random)
            m_square = buildSquare(assignment);
    }

    /// Gives the variables that no clue uses random elements.
    Grid buildSquare(Assignment assignment)
    {
        const int order = m_table.order();
        for (int offset = 0; offset <= m_valueOffset; offset += maxOrder) {
            std::vector<int> freeElements;
            for (const int element :
                 SetBits(makeLowMask(order) & ~assignment.usedElements[offset / maxOrder]))
                freeElements.push_back(element);
            m_random->shuffle(freeElements);
            for (int variable = offset; variable < offset + order; ++variable) {
                if (assignment.elements[variable] == unassigned) {
                    assignment.elements[variable] = static_cast<std::int8_t>(freeElements.back());
                    freeElements.pop_back();
                }
            }
        }
        std::array<int, maxOrder> values{};
        for (int value = 0; value < order; ++value)
            values[assignment.elements[m_valueOffset + value]] = value;
        Grid result(order);
        for (const Cell cell : CellSet::makeFullBoard(order))
            result.set(cell,
                       values[m_table.at(assignment.elements[cell.row], assignment.elements[cell.column])]);
        return result;
    }

    const Group& m_group;
    const Grid& m_table;
    const TableQuery& m_query;
    int m_valueOffset;
    std::int64_t m_remainingWork;
    std::optional<Random> m_random;
    std::array<std::vector<Clue>, 2 * maxOrder> m_cluesByVariable;
    std::uint64_t m_usedVariables = 0;
    std::array<int, maxOrder> m_inverses{};
    double m_assignmentCount = 0;
    std::optional<Grid> m_square;
};

} // namespace

TableCount countTables(const Grid& clues, const Group& group, const TableQuery& query)
{
    TableSearch search(clues, group, query, std::nullopt);
    search.run();
    const double assignmentCount = search.assignmentCount();
    if (assignmentCount == 0)
        return {0, search.isComplete()};
    const double count = std::round(assignmentCount / static_cast<double>(countAutomorphisms(group)));
    return {std::max(count, 1.0), search.isComplete()};
}

TableSample sampleTable(const Grid& clues, const Group& group, const TableQuery& query, std::uint64_t seed)
{
    TableSearch search(clues, group, query, seed);
    search.run();
    return {search.square(), !search.square() && search.isComplete()};
}

} // namespace runegrid::inline generator
