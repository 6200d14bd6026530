#include "generator/pipeline/AttemptState.h"

#include <algorithm>

namespace runegrid::inline generator {

AttemptState::AttemptState(const ResolvedRecipe& resolved, const Relabeling& table, std::uint64_t seed,
                           Attempt* record, const std::stop_token& stop)
    : resolved(resolved),
      board(table.board),
      blockSize(table.blockSize),
      record(record),
      stop(stop),
      random(seed),
      pruner(board.solution, resolved.recipe.rules, resolved.techniques, stop),
      allowedCells(CellSet::makeFullBoard(resolved.order()) - resolved.bans),
      fixedCells(resolved.pins),
      targetClueCount(resolved.targetClueCount),
      // Grading only tests whether the techniques solve the board; latin rules add no uniqueness proof.
      m_lowerTierPruner(board.solution, Rules::Latin, resolved.easierTechniques, stop)
{
    if (resolved.recipe.hideIdentity)
        chooseHiddenLines();
    if (const Cell corner{board.identity, board.identity};
        resolved.levelTemplate.keepCorner && allowedCells.contains(corner))
        fixedCells |= resolved.addSymmetricPartners({corner});
    if (resolved.requiresMinimalClues())
        return;
    if (!resolved.requiresExactCount()) {
        const bool onlyPairs = resolved.symmetry > Symmetry::Transpose && resolved.order() % 2 == 0;
        const int maxClueCount =
            std::min(allowedCells.size(), resolved.order() * resolved.order() - (onlyPairs ? 2 : 1));
        targetClueCount =
            std::max(std::min(targetClueCount + (onlyPairs ? targetClueCount % 2 : 0), maxClueCount),
                     fixedCells.size());
    }
    capThresholds();
}

void AttemptState::chooseHiddenLines()
{
    // A single blank line would reveal the identity, so a second is hidden, preferably one without pins.
    const int order = resolved.order();
    const int start = random.nextBelow(order - 1);
    CellSet secondLine;
    for (int offset = 0; offset < order - 1 && (offset == 0 || !(secondLine & resolved.pins).empty());
         ++offset)
        secondLine = resolved.addSymmetricPartners(
            CellSet::makeRowAndColumn((board.identity + 1 + (start + offset) % (order - 1)) % order, order));
    allowedCells = allowedCells - resolved.addSymmetricPartners(board.identityLine()) - secondLine;
}

void AttemptState::capThresholds()
{
    const int order = resolved.order();
    const bool usesLatinUniqueness = resolved.recipe.rules != Rules::Group;
    thresholds = resolved.levelTemplate.thresholds[static_cast<std::size_t>(resolved.recipe.phase)];
    for (const QualityCount lines : {QualityCount::RowsTouched, QualityCount::ColumnsTouched}) {
        if (usesLatinUniqueness)
            thresholds[lines] = std::max(thresholds[lines], order - 1);
        // The sparsest fair boards leave a row and a column empty.
        thresholds[lines] =
            std::min(thresholds[lines], 4 * targetClueCount <= order * order ? order - 1 : order);
    }
    if (thresholds == Quality())
        return;
    meter.emplace(board);
    const Quality available = meter->measure(allowedCells);
    // All other lines except one require at least one clue.
    const int spareClueCount =
        usesLatinUniqueness ? std::max(0, targetClueCount - (order - 2)) : targetClueCount;
    for (const QualityCount count : enumValues<QualityCount>()) {
        const bool inOneLine = count == QualityCount::IdentityRow || count == QualityCount::IdentityColumn;
        thresholds[count] =
            std::min({thresholds[count], available[count], inOneLine ? spareClueCount : targetClueCount});
    }
}

void AttemptState::addClues(Cell cell, TraceEvent::Kind kind, Stage stage, int detail)
{
    const ClueUnit unit = getClueUnit(cell);
    m_clues.insert(unit.cell);
    m_clues.insert(unit.partner);
    m_clueCount += unit.size();
    recordEvent(kind, stage, unit, detail);
}

void AttemptState::addClues(const CellSet& cells, TraceEvent::Kind kind, Stage stage, int detail)
{
    m_clues |= cells;
    m_clueCount += cells.size();
    if (record) {
        for (const Cell cell : cells)
            recordUnit(kind, stage, {cell, cell}, detail);
    }
}

void AttemptState::recordEvent(TraceEvent::Kind kind, Stage stage, int detail)
{
    if (record)
        record->events.push_back({kind, stage, std::nullopt, detail});
}

void AttemptState::recordUnit(TraceEvent::Kind kind, Stage stage, const ClueUnit& unit, int detail)
{
    record->events.push_back({kind, stage, unit.cell, detail});
    if (unit.size() == 2)
        record->events.push_back({kind, stage, unit.partner, detail});
}

void AttemptState::restoreCheckpoint(const Checkpoint& checkpoint)
{
    m_clues = checkpoint.clues;
    m_clueCount = checkpoint.clueCount;
    if (record)
        record->events.resize(checkpoint.eventCount);
}

std::optional<QualityCount> AttemptState::findMissedThreshold(const CellSet& clues) const
{
    if (!meter)
        return std::nullopt;
    const Quality quality = meter->measure(clues);
    for (const QualityCount count : enumValues<QualityCount>()) {
        if (quality[count] < thresholds[count])
            return count;
    }
    return std::nullopt;
}

bool AttemptState::meetsRequestedTier(const CellSet& clues)
{
    return resolved.easierTechniques.empty() || !m_lowerTierPruner.isFair(clues);
}

} // namespace runegrid::inline generator
