#pragma once

#include "model/formats/grids/TextGridRows.h"

namespace runegrid::inline model {

/// Returns the symbols of a grid without headers, indexed by value: numbers from 0 or from 1, letters, or
/// arbitrary words. A fair puzzle may omit one symbol and an ambiguous puzzle many, so missing symbols are
/// generated.
Result<QStringList> inferAlphabet(const std::vector<TextRow>& rows, int order);

/// Returns whether `symbols` are the first numbers, the first letters (optionally starting with e) or rune
/// names.
bool isStandardAlphabet(const QStringList& symbols);

/// Returns the index of `cell` in `symbols`, or -1. Case is significant only if two symbols differ in case
/// alone.
int findSymbolValue(const QStringList& symbols, const QString& cell);

/// Returns a message prefix such as "line 3, cell 2 holds "x"".
std::string formatCellLocation(const TextRow& row, qsizetype column);

} // namespace runegrid::inline model
