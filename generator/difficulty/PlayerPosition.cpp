#include "generator/difficulty/PlayerPosition.h"

#include "generator/difficulty/Placements.h"
#include "generator/solver/Chains.h"
#include "generator/solver/MoveFinder.h"
#include "generator/solver/Sets.h"
#include "model/puzzle/LevelPatterns.h"

#include <tuple>
#include <utility>

namespace runegrid::inline generator {

namespace {

TechniqueSet getPlacementPatterns(const Board& board, const Player& player)
{
    const TechniqueSet patterns = getLevelPatterns(board, player.rules, player.patterns);
    // With headers, Technique::Inverse is the same move as Technique::IdentityMirror.
    return player.rules != Rules::Group
               ? patterns
               : (patterns - TechniqueSet{Technique::IdentityMirror}) |
                     TechniqueSet{Technique::Inverse, Technique::IdentityLine, Technique::Associativity};
}

} // namespace

PlayerPosition::PlayerPosition(const Board& board, const Player& player)
    : m_board(board),
      m_order(board.order()),
      m_wordCount((m_order * m_order + 63) / 64),
      m_rateTable(player.profile, m_order),
      m_ruleTechniques(TechniqueSet::makeUpToTier(Tier::Chains, player.rules)),
      m_hasHeaders(player.rules == Rules::Group),
      m_patterns(getPlacementPatterns(board, player)),
      m_blockSize(m_patterns.contains(Technique::CosetBlock) ? findBlockSize(board.solution) : 0),
      m_diagonalValues(getDiagonalValues(board.solution)),
      m_grid(m_order),
      m_startPosition(m_grid.position())
{
    const Rate lastCellRate = m_rateTable.getRate(Technique::LastCell);
    m_sizeRates[0] = {lastCellRate, lastCellRate, 0, 0};
    for (int size = 1; size <= m_order; ++size) {
        const auto getRate = [&](Technique technique) { return m_rateTable.getRate(technique, size); };
        m_sizeRates[size] = {getRate(Technique::OnlyCellInRow), getRate(Technique::OnlyCellInColumn),
                             size == 1 ? 0 : getRate(Technique::OnlyRune), getRate(Technique::CosetBlock)};
    }
    for (const Technique technique : enumValues<Technique>())
        m_patternRates[technique] = m_patterns.contains(technique) ? m_rateTable.getRate(technique) : 0;
    m_grid.position().fill(board.solution, board.clues);
    initializeCells();
    if (m_patterns.contains(Technique::Rectangle))
        m_rectangles.emplace(board.solution, board.clues);
    if (!m_patterns.empty()) {
        for (const Cell cell : board.clues)
            updatePatterns(cell);
    }
    markAllStale();
    updateStaleCells();
    m_startPosition = m_grid.position();
    m_startState = m_state;
}

void PlayerPosition::initializeCells()
{
    m_state.cells.resize(m_order * m_order);
    m_valueColumns.resize(m_state.cells.size());
    m_valueRows.resize(m_state.cells.size());
    m_lineIndices.resize(allAxes.size() * m_order * m_wordCount);
    const int order = m_order;
    for (int row = 0; row < order; ++row) {
        for (int column = 0; column < order; ++column) {
            const int value = m_board.solution.at(row, column);
            CellState& cell = m_state.cells[row * order + column];
            cell.row = m_valueRows[column * order + value] = static_cast<char8_t>(row);
            cell.column = m_valueColumns[row * order + value] = static_cast<char8_t>(column);
            cell.value = static_cast<char8_t>(value);
        }
        for (const int column : SetBits(position().openMask(RowAxis, ColumnAxis, row))) {
            const int index = row * order + column;
            CellState& cell = m_state.cells[index];
            const Triple triple{row, column, cell.value};
            const std::uint64_t indexBit = std::uint64_t{1} << (index & 63);
            m_state.blankIndices[index >> 6] |= indexBit;
            for (const Axis axis : allAxes) {
                m_lineIndices[(axis * order + triple[axis]) * m_wordCount + (index >> 6)] |= indexBit;
                cell.alternatives[axis] =
                    position().candidates(axis, triple[getFirstAxis(axis)], triple[getSecondAxis(axis)]) &
                    ~bit(triple[axis]);
            }
        }
    }
    if (m_blockSize == 0)
        return;
    const int blocksPerLine = m_order / m_blockSize;
    for (int line = 0; line < m_order; ++line)
        m_blockLines[line] = makeLowMask(m_blockSize) << (line - line % m_blockSize);
    m_blockCosets.resize(blocksPerLine * blocksPerLine);
    m_state.blockValues.resize(m_blockCosets.size());
    for (CellState& cell : m_state.cells) {
        cell.blockIndex =
            static_cast<char8_t>(cell.row / m_blockSize * blocksPerLine + cell.column / m_blockSize);
        m_blockCosets[cell.blockIndex] |= bit(cell.value);
    }
}

void PlayerPosition::reset()
{
    for (const Triple& candidate : m_eliminated)
        m_grid.restoreCandidate(candidate);
    m_eliminated.clear();
    m_grid.position() = m_startPosition;
    m_state = m_startState;
    if (m_rectangles)
        m_rectangles->reset();
}

void PlayerPosition::fill(Cell cell)
{
    const int index = getCellIndex(cell);
    const Triple triple{cell.row, cell.column, m_state.cells[index].value};
    m_grid.position().fill(cell.row, cell.column, triple[ValueAxis]);
    m_state.blankIndices[index >> 6] ^= std::uint64_t{1} << (index & 63);
    const Rate rate = std::exchange(m_state.cells[index].rate, 0);
    m_state.wordRates[index >> 6] -= rate;
    m_state.totalRate -= rate;
    // A cell that shares one coordinate with `triple` loses the other two as alternatives.
    const auto getLine = [&](Axis axis) {
        return &m_lineIndices[(axis * m_order + triple[axis]) * m_wordCount];
    };
    for (int word = 0; word < m_wordCount; ++word) {
        m_staleIndices[word] =
            (getLine(RowAxis)[word] | getLine(ColumnAxis)[word] | getLine(ValueAxis)[word]) &
            m_state.blankIndices[word];
        for (const int bitIndex : SetBits(m_staleIndices[word])) {
            for (const Axis axis : allAxes)
                m_state.cells[64 * word + bitIndex].alternatives[axis] &= ~bit(triple[axis]);
        }
    }
    if (!m_patterns.empty())
        updatePatterns(cell);
    if (m_rectangles) {
        for (const int openedIndex : m_rectangles->fill(cell))
            markStale(openedIndex);
    }
    updateStaleCells();
    m_work += m_order;
}

void PlayerPosition::apply(const StallMove& move)
{
    if (move.filledCell) {
        fill(*move.filledCell);
        return;
    }
    for (const Triple& candidate : move.ruledOut) {
        m_grid.eliminateCandidate(candidate);
        m_eliminated.push_back(candidate);
        const auto [row, column, value] = candidate;
        const std::array<Cell, 3> affectedCells{{{m_valueRows[column * m_order + value], column},
                                                 {row, getValueColumn(row, value)},
                                                 {row, column}}};
        for (const Axis axis : allAxes) {
            const int index = getCellIndex(affectedCells[axis]);
            m_state.cells[index].alternatives[axis] &= ~bit(candidate[axis]);
            markStale(index);
        }
    }
    updateStaleCells();
}

void PlayerPosition::updatePatterns(Cell cell)
{
    const auto [row, column] = cell;
    const int value = m_state.cells[getCellIndex(cell)].value;
    const int blockIndex = getBlockIndex(cell);
    markStale(getCellIndex(cell.transposed()));
    if (m_state.knownIdentityValue < 0 &&
        (m_hasHeaders ? value == row || value == column : row == m_board.identity && row == column)) {
        // Differs from Board::identity if the values were renamed on a board without headers.
        m_state.knownIdentityValue = m_board.solution.at(m_board.identity, m_board.identity);
        m_identityEvidence = cell;
        markAllStale();
    }
    if (m_patterns.contains(Technique::DiagonalSet) && !hasBit(m_state.visibleDiagonalValues, value) &&
        row == column) {
        m_state.visibleDiagonalValues |= bit(value);
        markAllStale();
    }
    // A new value affects the block's other values only if it is the first or completes the coset.
    if (m_blockSize > 0 && !hasBit(m_state.blockValues[blockIndex], value)) {
        Mask& visibleValues = m_state.blockValues[blockIndex];
        const bool wasEmpty = std::exchange(visibleValues, visibleValues | bit(value)) == 0;
        const bool completesCoset =
            visibleValues == m_blockCosets[blockIndex] && !hasBit(m_state.knownCosetValues, value);
        m_state.knownCosetValues |= completesCoset ? visibleValues : 0;
        if (wasEmpty || completesCoset)
            markAllStale();
    }
    if (m_hasHeaders)
        updateGroupTechniques(cell);
}

void PlayerPosition::updateGroupTechniques(Cell cell)
{
    WidePosition& grid = m_grid.position();
    grid.markVisited(cell.row, bit(cell.column));
    findPatterns(grid, cell.row, cell.column, m_ruleTechniques,
                 [&](Technique technique, const Triple& entry, const Triple&) {
                     if (technique == Technique::Associativity &&
                         !m_state.associativityCells.contains({entry[0], entry[1]})) {
                         m_state.associativityCells.insert({entry[0], entry[1]});
                         markStale(getCellIndex({entry[0], entry[1]}));
                     }
                     return true;
                 });
    m_work += m_order;
}

void PlayerPosition::updateStaleCells()
{
    for (int word = 0; word < m_wordCount; ++word) {
        Rate change = 0;
        for (const int bitIndex :
             SetBits(std::exchange(m_staleIndices[word], 0) & m_state.blankIndices[word])) {
            const int index = 64 * word + bitIndex;
            Rate cellRate = 0;
            forEachPlacement(index, [&](Technique, Rate rate, int) { cellRate += rate; });
            change += cellRate - std::exchange(m_state.cells[index].rate, cellRate);
        }
        m_state.wordRates[word] += change;
        m_state.totalRate += change;
    }
}

std::uint64_t PlayerPosition::computeCandidateHash() const
{
    std::uint64_t hash = 0;
    for (int word = 0; word < m_wordCount; ++word) {
        for (const int bitIndex : SetBits(m_state.blankIndices[word])) {
            const std::uint64_t index = 64 * word + bitIndex;
            hash += splitMix64(index << maxOrder | m_state.cells[index].alternatives[ValueAxis]);
        }
    }
    return hash;
}

TechniqueRates PlayerPosition::computeCellRates(Cell cell) const
{
    TechniqueRates rates;
    forEachPlacement(getCellIndex(cell),
                     [&](Technique technique, Rate rate, int) { rates[technique] += rate; });
    return rates;
}

TechniqueRates PlayerPosition::computeOpenRates()
{
    TechniqueRates rates;
    for (int index = 0; index < m_order * m_order; ++index) {
        if (m_state.cells[index].rate > 0)
            forEachPlacement(index, [&](Technique technique, Rate rate, int) { rates[technique] += rate; });
    }
    if (placementRate() == 0 && blankCount() > 0) {
        for (const StallMove& move : listStallMoves())
            rates[move.technique] += move.rate;
    }
    return rates;
}

Placement PlayerPosition::selectPlacement(Rate offset) const
{
    int word = 0;
    for (; offset >= m_state.wordRates[word]; ++word)
        offset -= m_state.wordRates[word];
    SetBits bitIndices(m_state.blankIndices[word]);
    for (; offset >= m_state.cells[64 * word + *bitIndices].rate; ++bitIndices)
        offset -= m_state.cells[64 * word + *bitIndices].rate;
    const int index = 64 * word + *bitIndices;
    int selected = 0;
    forEachPlacement(index, [&](Technique technique, Rate rate, int) {
        selected += static_cast<int>(getRateIf(static_cast<int>(technique) - selected, offset >= 0));
        offset -= rate;
    });
    return {static_cast<Technique>(selected), {m_state.cells[index].row, m_state.cells[index].column}};
}

std::vector<StallMove> PlayerPosition::listStallMoves()
{
    std::vector<StallMove> moves;
    findSets(position(), m_ruleTechniques, [&](const SetDeduction& set) {
        moves.push_back({set.technique,
                         m_rateTable.getRate(set.technique, std::max(1, std::popcount(set.members))),
                         std::nullopt,
                         {set.ruledOut.begin(), set.ruledOut.end()}});
    });
    m_work += m_order * m_order * 4;
    if (moves.empty()) {
        const int choiceCount = findChains(position(), m_ruleTechniques, [&](const ChainDeduction& chain) {
            const Cell secondCell{chain.branches[1][RowAxis], chain.branches[1][ColumnAxis]};
            moves.push_back({Technique::Chain,
                             m_rateTable.getRate(Technique::Chain, std::max(1, chain.forcedCells.size())),
                             chain.firstBranchFails ? std::optional(secondCell) : std::nullopt,
                             {chain.ruledOut.begin(), chain.ruledOut.end()}});
            return true;
        });
        m_work += std::int64_t{choiceCount} * m_order * 2;
    }
    // If the solution is not a group table, a deduction from the patterns can contradict the solution.
    std::erase_if(moves, [&](const StallMove& move) {
        return std::ranges::any_of(move.ruledOut, [&](const Triple& candidate) {
            return m_board.solution.at(candidate[RowAxis], candidate[ColumnAxis]) == candidate[ValueAxis];
        });
    });
    if (moves.empty())
        return {{Technique::Search,
                 m_rateTable.getRate(Technique::Search),
                 makeGuessStep(position(), m_board.solution).placed->cell,
                 {}}};

    // The solver lists moves by value. Sort by cells instead, so that renaming values changes no draw.
    const auto computeSortKey = [&](const StallMove& move) {
        std::uint64_t hash = move.filledCell ? move.filledCell->row * maxOrder + move.filledCell->column : 0;
        for (const auto& [row, column, value] : move.ruledOut)
            hash += splitMix64((row * maxOrder + column) * maxOrder + getValueColumn(0, value));
        return std::tuple(move.technique, move.rate, hash);
    };
    std::ranges::sort(moves, {}, computeSortKey);
    return moves;
}

} // namespace runegrid::inline generator
