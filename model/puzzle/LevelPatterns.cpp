#include "model/puzzle/LevelPatterns.h"

namespace runegrid::inline model {
namespace {

bool hasCosetBlocks(const Grid& table, int blockSize)
{
    for (int top = 0; top < table.order(); top += blockSize) {
        for (int left = 0; left < table.order(); left += blockSize) {
            Mask values = 0;
            for (int index = 0; index < blockSize * blockSize; ++index)
                values |= bit(table.at(top + index / blockSize, left + index % blockSize));
            if (std::popcount(values) != blockSize)
                return false;
        }
    }
    return true;
}

bool isPatternValid(const Board& board, Technique pattern)
{
    switch (pattern) {
    case Technique::FirstLineMirror:
        return board.identity == 0;
    case Technique::FullMirror:
        return board.nonCommutingPairs().empty();
    case Technique::DiagonalSet:
        return std::popcount(getDiagonalValues(board.solution)) <= 2;
    case Technique::CosetBlock:
        return findBlockSize(board.solution) > 0;
    default:
        return patternTechniques.contains(pattern);
    }
}

} // namespace

int findBlockSize(const Grid& table)
{
    for (int blockSize = table.order() / 2; blockSize > 1; --blockSize) {
        if (table.order() % blockSize == 0 && hasCosetBlocks(table, blockSize))
            return blockSize;
    }
    return 0;
}

Mask getDiagonalValues(const Grid& table)
{
    Mask values = 0;
    for (int index = 0; index < table.order(); ++index)
        values |= bit(table.at(index, index));
    return values;
}

TechniqueSet filterValidPatterns(const Board& board, TechniqueSet patterns)
{
    for (const Technique pattern : enumValues<Technique>()) {
        if (patterns.contains(pattern) && !isPatternValid(board, pattern))
            patterns.erase(pattern);
    }
    return patterns;
}

TechniqueSet getLevelPatterns(const Board& board, Rules rules, TechniqueSet taught)
{
    return filterValidPatterns(board, taught | TechniqueSet::makeUpToTier(Tier::Patterns, rules));
}

std::optional<Cell> findWitness(const Board& board)
{
    for (const Cell cell : board.clues) {
        if (board.clues.contains(cell.transposed()) &&
            board.solution.at(cell) != board.solution.at(cell.transposed()))
            return cell;
    }
    return std::nullopt;
}

bool lacksWitness(const Board& board, TechniqueSet taught)
{
    return taught.contains(Technique::FullMirror) && !findWitness(board) &&
           !isPatternValid(board, Technique::FullMirror);
}

} // namespace runegrid::inline model
