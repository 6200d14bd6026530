#include "generator/difficulty/ExplainedSolve.h"

#include "generator/difficulty/Placements.h"
#include "generator/solver/MoveFinder.h"

#include <limits>

namespace runegrid::inline generator {

Triple PlayerPosition::findAssociativityTriple(Cell cell) const
{
    const Grid& table = m_board.solution;
    const auto isFilled = [&](int row, int column) { return !position().isBlank(row, column); };
    for (int a = 0; a < m_order; ++a) {
        // `cell` as (ab)c, and then as a(bc) with the loop variable as b.
        const int b = getValueColumn(a, cell.row);
        if (isFilled(a, b) && isFilled(b, cell.column) && isFilled(a, table.at(b, cell.column)))
            return {a, b, cell.column};
        const int c = getValueColumn(a, cell.column);
        if (isFilled(cell.row, a) && isFilled(a, c) && isFilled(table.at(cell.row, a), c))
            return {cell.row, a, c};
    }
    return {};
}

CellSet PlayerPosition::findCosetEvidence(Cell cell, CosetDeduction deduction) const
{
    const Mask coset = m_blockCosets[getBlockIndex(cell)];
    const int value = m_board.solution.at(cell);
    CellSet evidence;
    std::optional<int> completeBlock;
    if (m_state.blockValues[getBlockIndex(cell)] == coset)
        completeBlock = getBlockIndex(cell);
    const bool needsCoset =
        deduction == CosetDeduction::OnlyRune || !hasBit(m_state.blockValues[getBlockIndex(cell)], value);
    for (const Cell filled : position().filledCells()) {
        const int blockIndex = getBlockIndex(filled);
        if (needsCoset && !completeBlock && m_state.blockValues[blockIndex] == coset)
            completeBlock = blockIndex;
        evidence.set(filled, blockIndex == getBlockIndex(cell) || blockIndex == completeBlock);
    }
    return evidence;
}

SolveStep PlayerPosition::makeStep(const Placement& placement) const
{
    const Cell cell = placement.cell;
    SolveStep step;
    step.technique = placement.technique;
    step.placed = {cell, m_board.solution.at(cell)};
    switch (placement.technique) {
    case Technique::DiagonalSet:
        step.values = m_diagonalValues;
        for (int index = 0; index < m_order; ++index)
            step.evidence.set({index, index}, !position().isBlank(index, index));
        return step;
    case Technique::CosetBlock:
        step.subject = {placement.variant, m_blockSize, 0};
        step.values = m_blockCosets[getBlockIndex(cell)] &
                      (m_state.knownCosetValues | m_state.blockValues[getBlockIndex(cell)]);
        step.evidence = findCosetEvidence(cell, static_cast<CosetDeduction>(placement.variant));
        return step;
    case Technique::LastCell:
        step.subject[0] = placement.variant;
        break;
    case Technique::Associativity:
        step.subject = findAssociativityTriple(cell);
        break;
    default:
        step.subject = {m_board.solution.at(m_board.identity, m_board.identity), m_identityEvidence.row,
                        m_identityEvidence.column};
    }
    step.evidence = findStepEvidence(position(), step);
    return step;
}

SolveStep PlayerPosition::findMostDiscoverableStep()
{
    SolveStep step;
    Rate totalRate = placementRate();
    if (totalRate > 0) {
        Placement best{Technique::Search, {}};
        Rate bestRate = 1;
        int openCellCount = 0;
        for (int index = 0; index < m_order * m_order; ++index) {
            openCellCount += m_state.cells[index].rate > 0 ? 1 : 0;
            if (m_state.cells[index].rate < bestRate)
                continue;
            forEachPlacement(index, [&](Technique technique, Rate rate, int variant) {
                if (rate > bestRate || (rate == bestRate && technique < best.technique)) {
                    best = {technique, {m_state.cells[index].row, m_state.cells[index].column}, variant};
                    bestRate = rate;
                }
            });
        }
        step = makeStep(best);
        step.availableMoveCount = openCellCount;
    } else {
        for (const StallMove& move : listStallMoves())
            totalRate += move.rate;
        std::optional<SolveStep> elimination = MoveFinder(m_grid, m_ruleTechniques).findEasiestMove(true);
        const auto isInSolution = [&](const Entry& entry) {
            return m_board.solution.at(entry.cell) == entry.value;
        };
        const bool isValid = elimination && (!elimination->placed || isInSolution(*elimination->placed)) &&
                             std::ranges::none_of(elimination->ruledOut, isInSolution);
        step = isValid ? *std::move(elimination) : makeGuessStep(position(), m_board.solution);
    }
    step.milliseconds = static_cast<int>(std::min<std::int64_t>(
        m_rateTable.computeMoveMicroseconds(totalRate) / 1000, std::numeric_limits<int>::max()));
    return step;
}

Solve explainSolve(const Board& board, const Player& player, const ExplainOptions& options)
{
    PlayerPosition position(board, player);
    const int finalBlankCount =
        std::max(0, position.blankCount() - options.maxPlacements.value_or(position.blankCount()));
    Solve solve;
    solve.steps.reserve(position.blankCount() - finalBlankCount);
    while (position.blankCount() > finalBlankCount && !options.stop.stop_requested() &&
           (!options.targetCell ||
            position.position().isBlank(options.targetCell->row, options.targetCell->column))) {
        SolveStep step = position.findMostDiscoverableStep();
        if (step.technique == Technique::Search && !options.allowGuesses)
            break;
        StallMove move{step.technique, 0, step.placed ? std::optional(step.placed->cell) : std::nullopt, {}};
        move.ruledOut.reserve(step.ruledOut.size());
        for (const Entry& entry : step.ruledOut)
            move.ruledOut.push_back({entry.cell.row, entry.cell.column, entry.value});
        position.apply(move);
        solve.techniques.insert(step.technique);
        solve.tier = std::max(solve.tier, getTechniqueTier(step.technique));
        solve.steps.push_back(std::move(step));
    }
    solve.finished = position.blankCount() == 0;
    return solve;
}

bool isPatternOpen(const Board& board, Technique pattern)
{
    const PlayerPosition position(board, {Rules::Latin, {pattern}, {}});
    for (const Cell cell : CellSet::makeFullBoard(board.order()) - board.clues) {
        if (position.computeCellRates(cell)[pattern] > 0)
            return true;
    }
    return false;
}

} // namespace runegrid::inline generator
