#include "generator/solver/MoveFinder.h"

#include "generator/solver/Chains.h"
#include "generator/solver/Sets.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace runegrid::inline generator {
namespace {

/// Orders the moves, easiest first. `size` is the number of items that the player tracks: blanks in a line,
/// set members or chain links.
constexpr int getMoveRank(Technique technique, int size)
{
    switch (technique) {
    case Technique::LastCell:
    case Technique::FirstLineMirror:
    case Technique::IdentityLine:
        return 30;
    case Technique::OnlyCellInRow:
    case Technique::OnlyCellInColumn:
        return 20 + 25 * size;
    case Technique::OnlyRune:
        return 35 + 25 * size;
    case Technique::IdentityMirror:
    case Technique::FullMirror:
    case Technique::DiagonalSet:
    case Technique::CosetBlock:
    case Technique::Inverse:
        return 80;
    case Technique::Associativity:
    case Technique::IdentityCandidate:
        return 200;
    case Technique::Rectangle:
        return 300;
    case Technique::RowSet:
    case Technique::ColumnSet:
        return 200 + 75 * size;
    case Technique::RuneSet:
        return 300 + 100 * size;
    case Technique::Chain:
        return 700 + 40 * std::min(size, 20);
    case Technique::Search:
        break;
    }
    return 2500;
}

Entry toEntry(const Triple& triple)
{
    return {{triple[0], triple[1]}, triple[2]};
}

/// Selects the cheapest move that fills a cell. Ties are broken by cell, so the result is invariant under
/// relabeling values.
class PlacementSelector {
public:
    void considerMove(Technique technique, int size, const Triple& entry, const Triple& subject)
    {
        const Cell cell{entry[0], entry[1]};
        m_count += m_cells.contains(cell) ? 0 : 1;
        m_cells.insert(cell);
        const int rank =
            ((getMoveRank(technique, size) * 32 + static_cast<int>(technique)) * maxOrder + cell.row) *
                maxOrder +
            cell.column;
        if (rank < m_rank)
            std::tie(m_rank, m_technique, m_entry, m_subject) = std::tie(rank, technique, entry, subject);
    }

    std::optional<SolveStep> getCheapestMove() const
    {
        if (m_count == 0)
            return std::nullopt;
        SolveStep step;
        step.technique = m_technique;
        step.placed = toEntry(m_entry);
        step.subject = m_subject;
        step.availableMoveCount = m_count;
        return step;
    }

private:
    CellSet m_cells;
    int m_count = 0;
    int m_rank = std::numeric_limits<int>::max();
    Technique m_technique = Technique::LastCell;
    Triple m_entry{};
    Triple m_subject{};
};

/// Returns the filled cells that eliminate the single's other candidates.
CellSet findSingleEvidence(const WidePosition& position, const SolveStep& step)
{
    const auto [cell, value] = *step.placed;
    const bool alongRow = step.technique == Technique::OnlyCellInRow ||
                          (step.technique == Technique::LastCell && step.subject[0] == 0);
    CellSet evidence;
    for (int index = 0; index < position.order(); ++index) {
        const Cell inRow{cell.row, index};
        const Cell inColumn{index, cell.column};
        if (step.technique == Technique::LastCell) {
            evidence.insert(alongRow ? inRow : inColumn);
        } else if (step.technique == Technique::OnlyRune) {
            if (hasBit(position.pairedMask(RowAxis, ValueAxis, cell.row), index))
                evidence.insert({cell.row, position.getColumn(cell.row, index)});
            else if (hasBit(position.pairedMask(ColumnAxis, ValueAxis, cell.column), index))
                evidence.insert({position.getRow(cell.column, index), cell.column});
        } else if (alongRow) {
            if (position.isBlank(cell.row, index) &&
                hasBit(position.pairedMask(ValueAxis, ColumnAxis, value), index))
                evidence.insert({position.getRow(index, value), index});
        } else if (position.isBlank(index, cell.column) &&
                   hasBit(position.pairedMask(ValueAxis, RowAxis, value), index)) {
            evidence.insert({index, position.getColumn(index, value)});
        }
    }
    evidence.erase(cell);
    return evidence;
}

std::optional<SolveStep> findEasiestSingle(const WidePosition& position, TechniqueSet techniques)
{
    PlacementSelector moves;
    for (const Axis plane : allAxes) {
        forEachForcedPair(position, plane, [&](int first, int second) {
            const Mask options = position.candidates(plane, first, second);
            if (options == 0)
                return true;
            const Triple entry = makeTriple(plane, first, second, std::countr_zero(options));
            int blanks = std::popcount(position.openMask(getFirstAxis(plane), plane, first));
            if (plane == ValueAxis)
                blanks = std::min(blanks, std::popcount(position.openMask(ColumnAxis, plane, second)));
            if (blanks == 1 && plane != ValueAxis && techniques.contains(Technique::LastCell))
                moves.considerMove(Technique::LastCell, 1, entry, {plane == ColumnAxis ? 0 : 1, 0, 0});
            else if (techniques.contains(getSingleTechnique(plane)))
                moves.considerMove(getSingleTechnique(plane), blanks, entry, {});
            return true;
        });
    }
    return moves.getCheapestMove();
}

CellSet findPatternEvidence(const WidePosition& position, const SolveStep& step)
{
    const auto [a, b, c] = step.subject;
    const Cell cell = step.placed->cell;
    if (step.technique == Technique::Associativity)
        return CellSet{{a, b}, {b, c}, {position.valueAt(a, b), c}, {a, position.valueAt(b, c)}} -
               CellSet{cell};
    if (step.technique != Technique::Rectangle)
        return {step.technique == Technique::IdentityLine ? Cell{b, c} : cell.transposed()};
    const auto [corner, modelCorner, model] = *findRectanglePair(position, cell);
    return {corner, {corner.row, cell.column},       {cell.row, corner.column},      modelCorner,
            model,  {modelCorner.row, model.column}, {model.row, modelCorner.column}};
}

/// Selects the cheapest move that eliminates candidates, preferring moves that enable a placement.
class EliminationSelector {
public:
    EliminationSelector(CandidateGrid& candidateGrid, TechniqueSet techniques)
        : m_candidateGrid(candidateGrid), m_techniques(techniques)
    {
    }

    void considerMove(SolveStep step, int size, std::span<const Triple> ruledOut)
    {
        ++m_count;
        const int rank = getMoveRank(step.technique, size);
        if (m_best && m_bestFills && m_bestRank <= rank)
            return;
        const bool fills = step.placed || enablesSingle(ruledOut);
        if (m_best && std::pair(!m_bestFills, m_bestRank) <= std::pair(!fills, rank))
            return;
        std::ranges::transform(ruledOut, std::back_inserter(step.ruledOut), toEntry);
        m_best = std::move(step);
        m_bestFills = fills;
        m_bestRank = rank;
    }

    std::optional<SolveStep> getCheapestMove()
    {
        if (m_best)
            m_best->availableMoveCount = m_count;
        return m_best;
    }

private:
    bool enablesSingle(std::span<const Triple> ruledOut)
    {
        for (const Triple& candidate : ruledOut)
            m_candidateGrid.eliminateCandidate(candidate);
        const bool hasSingle = findEasiestSingle(m_candidateGrid.position(), m_techniques).has_value();
        for (const Triple& candidate : ruledOut)
            m_candidateGrid.restoreCandidate(candidate);
        return hasSingle;
    }

    CandidateGrid& m_candidateGrid;
    TechniqueSet m_techniques;
    std::optional<SolveStep> m_best;
    bool m_bestFills = false;
    int m_bestRank = 0;
    int m_count = 0;
};

SolveStep makeSolveStep(const WidePosition& position, const SetDeduction& deduction)
{
    SolveStep step;
    step.technique = deduction.technique;
    step.subject = {deduction.line, 0, 0};
    step.values = deduction.technique == Technique::RuneSet ? deduction.members : deduction.targets;
    for (const int member : SetBits(deduction.members)) {
        if (deduction.technique == Technique::RuneSet)
            step.evidence.setRow(member, position.candidates(ColumnAxis, member, deduction.line));
        else if (deduction.technique == Technique::RowSet)
            step.evidence.insert({deduction.line, member});
        else
            step.evidence.insert({member, deduction.line});
    }
    if (deduction.technique == Technique::IdentityCandidate) {
        for (const Cell cell :
             position.filledCells() & CellSet::makeRowAndColumn(deduction.line, position.order())) {
            if (position.valueAt(cell.row, cell.column) != cell.row + cell.column - deduction.line)
                step.evidence = {cell};
        }
    }
    return step;
}

SolveStep makeSolveStep(const ChainDeduction& deduction)
{
    SolveStep step;
    step.technique = Technique::Chain;
    step.branches = {toEntry(deduction.branches[0]), toEntry(deduction.branches[1])};
    step.evidence = deduction.forcedCells;
    if (deduction.firstBranchFails)
        step.placed = step.branches[1];
    return step;
}

} // namespace

void MoveFinder::updatePatternMoves()
{
    WidePosition& position = m_candidateGrid.position();
    const int order = position.order();
    m_patterns.resize(order * order);
    const auto recordMove = [&](Technique technique, const Triple& entry, const Triple& subject) {
        PatternMove& move = m_patterns[entry[0] * order + entry[1]];
        if (position.isBlank(entry[0], entry[1]) &&
            getMoveRank(technique, 0) < getMoveRank(move.technique, 0)) {
            move = {technique, entry[2], subject};
            m_patternCells.insert({entry[0], entry[1]});
        }
        return true;
    };
    for (int row = 0; row < order; ++row) {
        for (const int column : SetBits(position.unvisitedMask(row))) {
            position.markVisited(row, bit(column));
            findPatterns(position, row, column, m_techniques, recordMove);
        }
    }
    if (m_techniques.contains(Technique::Rectangle)) {
        findRectangles(position, m_patternCells,
                       [&](const Triple& entry) { return recordMove(Technique::Rectangle, entry, {}); });
    }
}

std::optional<SolveStep> MoveFinder::findEasiestPattern()
{
    if (((m_techniques & fillingTechniques) - singleTechniques).empty())
        return std::nullopt;
    updatePatternMoves();
    const WidePosition& position = m_candidateGrid.position();
    PlacementSelector moves;
    for (const Cell cell : m_patternCells - position.filledCells()) {
        const PatternMove& move = m_patterns[cell.row * position.order() + cell.column];
        moves.considerMove(move.technique, 0, {cell.row, cell.column, move.value}, move.subject);
    }
    std::optional<SolveStep> step = moves.getCheapestMove();
    if (step)
        step->evidence = findPatternEvidence(position, *step);
    return step;
}

std::optional<SolveStep> MoveFinder::findEasiestMove(bool includeEvidence)
{
    const WidePosition& position = m_candidateGrid.position();
    const TechniqueSet techniques = m_techniques;
    if (auto single = findEasiestSingle(position, techniques)) {
        if (includeEvidence)
            single->evidence = findSingleEvidence(position, *single);
        return single;
    }
    if (auto pattern = findEasiestPattern())
        return pattern;

    EliminationSelector moves(m_candidateGrid, techniques);
    findSets(position, techniques, [&](const SetDeduction& deduction) {
        moves.considerMove(makeSolveStep(position, deduction), std::popcount(deduction.members),
                           deduction.ruledOut);
    });
    if (!moves.getCheapestMove() && techniques.contains(Technique::Chain)) {
        findChains(position, techniques, [&](const ChainDeduction& deduction) {
            moves.considerMove(makeSolveStep(deduction), deduction.forcedCells.size(), deduction.ruledOut);
            return true;
        });
    }
    return moves.getCheapestMove();
}

CellSet findStepEvidence(const WidePosition& position, const SolveStep& step)
{
    return singleTechniques.contains(step.technique) ? findSingleEvidence(position, step)
                                                     : findPatternEvidence(position, step);
}

SolveStep makeGuessStep(const WidePosition& position, const Grid& solution)
{
    const std::vector<Cell> blanks =
        (CellSet::makeFullBoard(position.order()) - position.filledCells()).toVector();
    const auto getCandidates = [&](Cell cell) {
        return position.candidates(ValueAxis, cell.row, cell.column);
    };
    const Cell cell =
        std::ranges::min(blanks, {}, [&](Cell blank) { return std::popcount(getCandidates(blank)); });
    SolveStep step;
    step.technique = Technique::Search;
    step.placed = {cell, solution.at(cell)};
    step.values = getCandidates(cell);
    return step;
}

} // namespace runegrid::inline generator
