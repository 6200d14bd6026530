#include "model/puzzle/BoardHash.h"

#include "model/puzzle/Symbols.h"

namespace runegrid::inline model {

std::string computeBoardHash(const Level& level)
{
    // 64-bit FNV-1a.
    std::uint64_t hash = 0xCBF29CE484222325;
    const auto hashByte = [&](int byte) { hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001B3; };
    const auto hashText = [&](std::string_view text) {
        for (const char byte : text)
            hashByte(byte);
        hashByte(0xFF); // A terminator that UTF-8 never contains.
    };

    const Board& board = level.board;
    hashText(enumToString(level.recipe.rules));
    for (int row = 0; row < board.order(); ++row) {
        hashText(getSymbol(level, row));
        for (int column = 0; column < board.order(); ++column)
            hashByte(board.solution.at(row, column) * 2 + (board.clues.contains({row, column}) ? 1 : 0));
    }

    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4)
        digits += "0123456789abcdef"[hash >> shift & 15];
    return digits;
}

bool haveSameBoard(const Level& first, const Level& second)
{
    if (first.recipe.rules != second.recipe.rules || first.board.solution != second.board.solution ||
        first.board.clues != second.board.clues)
        return false;
    for (int element = 0; element < first.board.order(); ++element) {
        if (getSymbol(first, element) != getSymbol(second, element))
            return false;
    }
    return true;
}

} // namespace runegrid::inline model
