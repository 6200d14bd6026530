#pragma once

#include "model/io/Json.h"
#include "model/io/JsonWriter.h"
#include "model/puzzle/Level.h"

// Serialization of cells, boards, recipes and levels, for project and recovery files.
namespace runegrid::inline model {

/// [row, column]
Cell readCell(const Json& json, int order = maxOrder);
void writeCell(JsonWriter& json, Cell cell);
/// Returns an empty set if the key is missing.
CellSet readCells(const Json& list, int order = maxOrder);
void writeCells(JsonWriter& json, const CellSet& cells);
void writeCellsIfNotEmpty(JsonWriter& json, std::string_view key, const CellSet& cells);

/// Reads one string per row, such as "0 . . 3". If `order` is set, the grid must have that order.
Grid readTextGrid(const Json& list, std::optional<int> order = {});
void writeTextGrid(JsonWriter& json, const Grid& grid);

/// Writes one list per row, with null for a blank, as in the pack format.
void writeNumberGrid(JsonWriter& json, const Grid& grid);

/// Returns the rows of a square grid of a valid order. Otherwise records an error and returns no rows.
std::vector<Json> readSquareRows(const Json& list, std::optional<int> order);

/// Accepts a built-in rune name, and returns its value in Board::runes.
std::uint8_t readRune(const Json& json);

/// Writes the symbol of each element of `level`.
void writeSymbols(JsonWriter& json, const Level& level);

/// Accepts the name of a catalog group and returns it with its spelling unchanged.
std::string readGroupName(const Json& json);

Recipe readRecipe(const Json& json);
void writeRecipe(JsonWriter& json, const Recipe& recipe);

/// Sets the identity and the clues of `board`, whose solution is already set. Errors are recorded at the
/// "solution" and "clues" members of `json`.
void completeBoard(const Json& json, Board& board, const Grid& puzzle);

/// A level whose board has not been passed to completeBoard() yet.
struct StoredLevel {
    Level level;
    Grid puzzle;
};

StoredLevel readLevelMembers(const Json& object);
void writeLevelMembers(JsonWriter& json, const Level& level);

} // namespace runegrid::inline model
