#include "model/formats/grids/GameId.h"

#include "model/base/Text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace runegrid::inline model {
namespace {

constexpr std::string_view tierLetters = "tnhxu";
constexpr int maxSkipLength = 26;

bool isIdDigit(char character)
{
    return character >= '0' && character <= '9';
}

/// Consumes the leading digits of `text`. Returns 0, which is never valid, if the number overflows an int.
int consumeIdNumber(std::string_view& text)
{
    int number = 0;
    text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data());
    return number;
}

char* writeIdNumber(char* out, int number)
{
    // Branch-free, because the values are unpredictable.
    *out = static_cast<char>('0' + number / 10);
    out += number >= 10 ? 1 : 0;
    *out++ = static_cast<char>('0' + number % 10);
    return out;
}

/// Writes the letters for `blankCount` blank cells. Without any, it writes `_` if `needsSeparator` is set.
char* writeIdSkip(char* out, int blankCount, bool needsSeparator)
{
    for (; blankCount > maxSkipLength; blankCount -= maxSkipLength)
        *out++ = 'z';
    *out = "_abcdefghijklmnopqrstuvwxyz"[blankCount];
    return out + (blankCount + (needsSeparator ? 1 : 0) > 0 ? 1 : 0);
}

Result<Grid> readIdCells(std::string_view cells, int order)
{
    Grid puzzle(order);
    const int cellCount = order * order;
    int position = 0;
    for (std::string_view remaining = cells; !remaining.empty();) {
        const char character = remaining.front();
        if (isIdDigit(character)) {
            const std::string_view before = remaining;
            const int value = consumeIdNumber(remaining);
            const Cell cell{position / order, position % order};
            if (++position > cellCount)
                break;
            if (value < 1 || value > order) {
                return Error{
                    translate("the game ID has %1 at %2, but its values run from 1 to %3",
                              before.substr(0, std::min<std::size_t>(before.size() - remaining.size(), 12)),
                              formatCell(cell), order)};
            }
            puzzle.set(cell, value - 1);
            continue;
        }
        if (character >= 'a' && character <= 'z') {
            position += character - 'a' + 1;
        } else if (character != '_') {
            return Error{translate("character %1 after the colon is not a digit, a small letter or _",
                                   cells.size() - remaining.size() + 1)};
        }
        if (position > cellCount)
            break;
        remaining.remove_prefix(1);
    }
    if (position > cellCount)
        return Error{translate("the game ID has more than the %1 cells of order %2", cellCount, order)};
    if (position < cellCount)
        return Error{
            translate("the game ID has only %1 of the %2 cells of order %3", position, cellCount, order)};
    return puzzle;
}

Result<Grid> addIdentityLine(Grid puzzle)
{
    for (const Cell cell : CellSet::makeRowAndColumn(0, puzzle.order())) {
        const int value = cell.row + cell.column;
        if (puzzle.at(cell) != Grid::blank && puzzle.at(cell) != value) {
            return Error{
                translate("without an i before the colon, element 1 is the identity, so %1 must hold %2",
                          formatCell(cell), value + 1)};
        }
        puzzle.set(cell, value);
    }
    return puzzle;
}

bool showsIdentityLine(const Board& board)
{
    bool isShown = board.identity == 0 && board.clues.row(0) == makeLowMask(board.order());
    for (int row = 1; isShown && row < board.order(); ++row)
        isShown = board.clues.contains({row, 0});
    return isShown;
}

} // namespace

bool looksLikeGameId(std::string_view text)
{
    const std::size_t separatorIndex = text.find_first_not_of("0123456789ditnhxu");
    return separatorIndex != std::string_view::npos && isIdDigit(text.front()) &&
           separatorIndex + 1 < text.size() && (text[separatorIndex] == ':' || text[separatorIndex] == '#') &&
           text.find(' ') == std::string_view::npos;
}

Result<Grid> readGameId(std::string_view id)
{
    if (id.empty() || !isIdDigit(id.front()))
        return Error{translate("a game ID starts with its order, as in 4i:1_2b2j3")};
    const int order = consumeIdNumber(id);
    if (order < minOrder || order > maxOrder)
        return Error{translate("the order of a game ID must be from %1 to %2", minOrder, maxOrder)};
    if (id.starts_with('d')) {
        if (id.size() < 2 || tierLetters.find(id[1]) == std::string_view::npos)
            return Error{translate("the d of a game ID must be followed by t, n, h, x or u")};
        id.remove_prefix(2);
    }
    const bool anyIdentity = id.starts_with('i');
    id.remove_prefix(anyIdentity ? 1 : 0);
    if (id.starts_with('#'))
        return Error{
            translate("this is a random seed, which holds no cells; copy the game ID, with its colon")};
    if (!id.starts_with(':'))
        return Error{translate("a game ID needs a colon before its cells, as in 4i:1_2b2j3")};

    Result<Grid> puzzle = readIdCells(id.substr(1), order);
    if (!puzzle || anyIdentity)
        return puzzle;
    return addIdentityLine(*std::move(puzzle));
}

void appendGameId(std::string& text, const Board& board)
{
    const int order = board.order();
    // No cell takes more than two digits and a separator.
    std::array<char, 3 * maxOrder * maxOrder + 8> buffer;
    char* out = writeIdNumber(buffer.data(), order);
    if (!showsIdentityLine(board))
        *out++ = 'i';
    *out++ = ':';
    int nextPosition = 0;
    for (int row = 0; row < order; ++row) {
        for (const int column : SetBits(board.clues.row(row))) {
            const int position = row * order + column;
            out = writeIdSkip(out, position - nextPosition, nextPosition > 0);
            out = writeIdNumber(out, board.solution.at(row, column) + 1);
            nextPosition = position + 1;
        }
    }
    text.append(buffer.data(), writeIdSkip(out, order * order - nextPosition, false));
}

std::string formatGameId(const Board& board)
{
    std::string id;
    appendGameId(id, board);
    return id;
}

std::string explainGameIdRejection(const Board& board)
{
    constexpr int maxGroupPuzzleOrder = 26;
    if (board.order() > maxGroupPuzzleOrder)
        return translate("its order is %1, and Group's maximum is %2", board.order(), maxGroupPuzzleOrder);
    if (board.order() == 3 && !showsIdentityLine(board))
        return translate(
            "at order 3, Group requires the identity's row and column to be first and all clues");
    return {};
}

void GameIdRejections::addLevel(int number, const Board& board)
{
    std::string reason = explainGameIdRejection(board);
    if (!reason.empty() && m_count++ == 0) {
        m_firstNumber = number;
        m_firstReason = std::move(reason);
    }
}

void GameIdRejections::merge(const GameIdRejections& other)
{
    if (m_count == 0)
        *this = other;
    else
        m_count += other.m_count;
}

std::string GameIdRejections::formatWarning() const
{
    if (m_count == 0)
        return {};
    return translatePlural("Simon Tatham's Group cannot open %n game ID, that of level %1: %2",
                           "Simon Tatham's Group cannot open %n game IDs, starting with level %1: %2",
                           m_count, m_firstNumber, m_firstReason);
}

} // namespace runegrid::inline model
