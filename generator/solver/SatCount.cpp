#include "generator/solver/SatCount.h"

#include "generator/solver/Deduce.h"

#include <cadical.hpp>

#include <array>

namespace runegrid::inline generator {
namespace {

/// One variable for each value that a blank cell can still take, and an exactly-one constraint for each blank
/// cell and for each value that a row or a column lacks.
class LatinSquareFormula : private CaDiCaL::Terminator {
public:
    LatinSquareFormula(Grid puzzle, std::stop_token stop)
        : m_puzzle(std::move(puzzle)), m_stop(std::move(stop))
    {
        m_solver.set("quiet", 1);
        m_solver.connect_terminator(this);
        const int order = m_puzzle.order();
        std::array<Mask, maxOrder> rowValues{};
        std::array<Mask, maxOrder> columnValues{};
        const CellSet clues = m_puzzle.filledCells();
        for (const Cell cell : clues) {
            rowValues[cell.row] |= bit(m_puzzle.at(cell));
            columnValues[cell.column] |= bit(m_puzzle.at(cell));
        }
        std::vector<std::vector<int>> rowConstraints(order * order);
        std::vector<std::vector<int>> columnConstraints(order * order);
        for (const Cell cell : CellSet::makeFullBoard(order) - clues) {
            std::vector<int> cellConstraint;
            for (const int value :
                 SetBits(makeLowMask(order) & ~rowValues[cell.row] & ~columnValues[cell.column])) {
                m_entries.emplace_back(cell, value);
                const int variable = static_cast<int>(m_entries.size());
                cellConstraint.push_back(variable);
                rowConstraints[cell.row * order + value].push_back(variable);
                columnConstraints[cell.column * order + value].push_back(variable);
            }
            addExactlyOne(cellConstraint);
        }
        for (int line = 0; line < order; ++line) {
            for (const int value : SetBits(makeLowMask(order) & ~rowValues[line]))
                addExactlyOne(rowConstraints[line * order + value]);
            for (const int value : SetBits(makeLowMask(order) & ~columnValues[line]))
                addExactlyOne(columnConstraints[line * order + value]);
        }
    }

    void excludeSolution(const Grid& solution)
    {
        for (int variable = 1; variable <= std::ssize(m_entries); ++variable) {
            const auto& [cell, value] = m_entries[variable - 1];
            if (solution.at(cell) == value)
                m_solver.add(-variable);
        }
        m_solver.add(0);
    }

    /// Empty if there is no further solution, or if a stop was requested.
    std::optional<Grid> findSolution()
    {
        constexpr int satisfiable = 10;
        if (m_solver.solve() != satisfiable)
            return std::nullopt;
        Grid solution = m_puzzle;
        for (int variable = 1; variable <= std::ssize(m_entries); ++variable) {
            if (m_solver.val(variable) > 0)
                solution.set(m_entries[variable - 1].first, m_entries[variable - 1].second);
        }
        return solution;
    }

private:
    bool terminate() override { return m_stop.stop_requested(); }

    void addExactlyOne(const std::vector<int>& variables)
    {
        for (const int variable : variables)
            m_solver.add(variable);
        m_solver.add(0);
        for (std::size_t second = 1; second < variables.size(); ++second) {
            for (std::size_t first = 0; first < second; ++first) {
                for (const int literal : {-variables[first], -variables[second], 0})
                    m_solver.add(literal);
            }
        }
    }

    Grid m_puzzle;
    std::stop_token m_stop;
    /// The cell and value of each variable, from variable 1.
    std::vector<std::pair<Cell, int>> m_entries;
    CaDiCaL::Solver m_solver;
};

} // namespace

SolutionCount countLatinSquaresBySat(const Grid& puzzle, const Grid* knownSolution,
                                     const std::stop_token& stop)
{
    SolutionCount count;
    DeductionResult singles = deduceCells(puzzle, TechniqueSet::makeUpToTier(Tier::Singles, Rules::Latin));
    if (singles.contradiction)
        return count;
    LatinSquareFormula formula(std::move(singles.grid), stop);
    while (count.found < 2) {
        std::optional<Grid> solution =
            knownSolution && count.found == 0 ? *knownSolution : formula.findSolution();
        if (!solution) {
            count.exact = !stop.stop_requested();
            break;
        }
        formula.excludeSolution(*solution);
        count.solutions.push_back(*std::move(solution));
        ++count.found;
    }
    return count;
}

} // namespace runegrid::inline generator
