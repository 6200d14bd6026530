#pragma once

namespace runegrid::inline ui {

class BoardWidget;

/// Installs the accessibility factory that exposes BoardWidget cells to screen readers. Idempotent.
void registerAccessibleBoards();

/// Sends an accessibility focus event for the current cell of `board`.
void announceCurrentCell(BoardWidget& board);

} // namespace runegrid::inline ui
