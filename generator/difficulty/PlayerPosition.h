#pragma once

#include "generator/difficulty/OpenRectangles.h"
#include "generator/difficulty/Player.h"
#include "generator/difficulty/Rates.h"
#include "generator/solver/CandidateGrid.h"
#include "generator/solver/Solve.h"
#include "model/puzzle/Board.h"

namespace runegrid::inline generator {

/// A move that fills a cell with its value in the solution.
struct Placement {
    Technique technique = Technique::LastCell;
    Cell cell;
    /// SolveStep::subject[0] for Technique::LastCell and Technique::CosetBlock.
    int variant = 0;
};

/// A set, a chain or a guess.
struct StallMove {
    Technique technique = Technique::Search;
    Rate rate = 0;
    std::optional<Cell> filledCell;
    std::vector<Triple> ruledOut;
};

/// A partly solved board with the discovery rate of every open move. Filling a cell updates only the cells
/// that share its row, column, value or pattern, so a move costs O(order).
///
/// Sets, chains and guesses are open only at a stall, which is a position with no open placement: their rates
/// are too low to affect other positions, and finding them takes a hundred times longer than a move.
class PlayerPosition {
public:
    /// Starts at the clues of `board`, which must outlive this object. Its solution must be a Latin square.
    PlayerPosition(const Board& board, const Player& player);

    /// Returns to the clues.
    void reset();
    /// Fills the blank `cell` with its value in the solution.
    void fill(Cell cell);
    void apply(const StallMove& move);

    const RateTable& rateTable() const { return m_rateTable; }
    const WidePosition& position() const { return m_grid.position(); }
    int blankCount() const { return position().blankCount(); }
    /// The sum over the open placements. 0 at a stall and on a full board.
    Rate placementRate() const { return m_state.totalRate; }
    /// The cost of all moves since construction, in cell updates.
    std::int64_t work() const { return m_work; }

    /// Returns a hash of the blank cells and their candidates, which determine the moves of a stall.
    std::uint64_t computeCandidateHash() const;
    /// Returns the open placements of the blank `cell`, summed by technique.
    TechniqueRates computeCellRates(Cell cell) const;
    /// Returns all open moves, including those of a stall, summed by technique.
    TechniqueRates computeOpenRates();
    /// Returns the placement whose cumulative rate exceeds `offset`, which must be below placementRate().
    /// Placement::variant is not set.
    Placement selectPlacement(Rate offset) const;
    /// Returns the open sets, or else the open chains, or else one guess. The board must not be full.
    std::vector<StallMove> listStallMoves();

    /// Returns the move with the highest rate, with its evidence and predicted time. At a stall, prefers an
    /// elimination that opens a placement. The board must not be full.
    SolveStep findMostDiscoverableStep();

private:
    /// A bit set of row-major cell indices. A small board takes one word, so one loop visits its members.
    using IndexSet = std::array<std::uint64_t, maxOrder * maxOrder / 64>;

    struct CellState {
        /// The sum over the cell's open placements.
        Rate rate = 0;
        /// For each axis, the wrong candidates: the other rows and columns that could hold the cell's value,
        /// and the other values that the cell could hold. Valid while the cell is blank.
        std::array<Mask, 3> alternatives{};
        char8_t row = 0;
        char8_t column = 0;
        /// The value in the solution.
        char8_t value = 0;
        /// Row-major among the coset blocks.
        char8_t blockIndex = 0;
    };

    /// The rates of the techniques that depend on a blank count, at one count.
    struct SizeRates {
        Rate onlyCellInRow;
        Rate onlyCellInColumn;
        Rate onlyRune;
        Rate cosetBlock;
    };

    /// The part of the position that reset() restores, besides the WidePosition and the rectangles.
    struct State {
        /// Row-major.
        std::vector<CellState> cells;
        /// The sum of the cells' rates in each word of an IndexSet.
        std::array<Rate, std::tuple_size_v<IndexSet>> wordRates{};
        Rate totalRate = 0;
        IndexSet blankIndices{};
        /// An associativity move stays open until its cell is filled.
        CellSet associativityCells;
        /// The values visible in each coset block.
        std::vector<Mask> blockValues;
        /// The values of every coset that some block shows completely.
        Mask knownCosetValues = 0;
        Mask visibleDiagonalValues = 0;
        /// The identity's value once a filled cell shows it, and -1 until then.
        int knownIdentityValue = -1;
    };

    template <typename Visit>
    void forEachPlacement(int index, Visit&& visit) const;
    int getCellIndex(Cell cell) const { return cell.row * m_order + cell.column; }
    int getBlockIndex(Cell cell) const { return m_state.cells[getCellIndex(cell)].blockIndex; }
    int getValueColumn(int row, int value) const { return m_valueColumns[row * m_order + value]; }
    void initializeCells();

    /// Records what the filled `cell` reveals, and marks the cells whose moves may change as stale.
    void updatePatterns(Cell cell);
    void updateGroupTechniques(Cell cell);
    void updateStaleCells();
    void markStale(int index) { m_staleIndices[index >> 6] |= std::uint64_t{1} << (index & 63); }
    void markAllStale() { m_staleIndices.fill(~std::uint64_t{0}); }

    SolveStep makeStep(const Placement& placement) const;
    Triple findAssociativityTriple(Cell cell) const;
    CellSet findCosetEvidence(Cell cell, CosetDeduction deduction) const;

    const Board& m_board;
    int m_order;
    /// The words of an IndexSet that the board uses.
    int m_wordCount;
    RateTable m_rateTable;
    /// Indexed by blank count. Index 0 has the rates of Technique::LastCell.
    std::array<SizeRates, maxOrder + 1> m_sizeRates;
    TechniqueSet m_ruleTechniques;
    bool m_hasHeaders;
    /// The level's patterns and, with headers, the placements of the group rules.
    TechniqueSet m_patterns;
    /// At size 1, and 0 outside m_patterns.
    TechniqueRates m_patternRates;
    int m_blockSize;
    Mask m_diagonalValues;
    /// [row * order + value] and [column * order + value]: where the line holds the value in the solution.
    std::vector<char8_t> m_valueColumns;
    std::vector<char8_t> m_valueRows;
    /// [(axis * order + line) * m_wordCount + word]: the indices of each row, column and value.
    std::vector<std::uint64_t> m_lineIndices;
    /// For each line, the lines that cross the same coset blocks.
    std::array<Mask, maxOrder> m_blockLines{};
    std::vector<Mask> m_blockCosets;
    /// The filled cell that shows the identity.
    Cell m_identityEvidence;

    CandidateGrid m_grid;
    std::optional<OpenRectangles> m_rectangles;
    State m_state;
    IndexSet m_staleIndices{};
    std::vector<Triple> m_eliminated;
    WidePosition m_startPosition;
    State m_startState;
    std::int64_t m_work = 0;
};

} // namespace runegrid::inline generator
