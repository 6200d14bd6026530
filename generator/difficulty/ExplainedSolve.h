#pragma once

#include "generator/difficulty/Player.h"
#include "generator/solver/Solve.h"
#include "model/puzzle/Board.h"

namespace runegrid::inline generator {

struct ExplainOptions {
    /// End once this cell is filled.
    std::optional<Cell> targetCell;
    /// End after this many cells are filled; 1 gives a hint.
    std::optional<int> maxPlacements;
    /// If false, the solve ends where only a guess would continue it.
    bool allowGuesses = true;
    std::stop_token stop;
};

/// Solves `board` from its clues by always making the most discoverable move of `player`.
Solve explainSolve(const Board& board, const Player& player, const ExplainOptions& options = {});

/// Whether `pattern`, which must hold on the table, has an open move at the clues of `board`.
bool isPatternOpen(const Board& board, Technique pattern);

} // namespace runegrid::inline generator
