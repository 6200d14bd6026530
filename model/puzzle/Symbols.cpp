#include "model/puzzle/Symbols.h"

#include "model/puzzle/RuneNames.h"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>

namespace runegrid::inline model {
namespace {

Mask getUsedRunes(const Board& board)
{
    Mask runes = 0;
    for (int element = 0; element < board.order(); ++element)
        runes |= bit(board.runes[element]);
    return runes;
}

std::vector<int> sortElementsByRune(const Board& board)
{
    std::vector<int> elements(board.order());
    std::iota(elements.begin(), elements.end(), 0);
    std::ranges::sort(elements, {}, [&](int element) { return board.runes[element] * maxOrder + element; });
    return elements;
}

} // namespace

std::string_view getSymbol(const Level& level, int element)
{
    const std::size_t rune = level.board.runes[element];
    const std::vector<std::string>& names = level.customRuneNames;
    return rune < names.size() && !names[rune].empty() ? std::string_view(names[rune]) : runeNames[rune];
}

void setSymbol(Level& level, int element, const std::string& symbol)
{
    const std::size_t rune = level.board.runes[element];
    if (symbol.empty() || symbol == runeNames[rune])
        return;
    if (level.customRuneNames.size() <= rune)
        level.customRuneNames.resize(rune + 1);
    level.customRuneNames[rune] = symbol;
}

void assignSymbols(Level& level, const std::vector<std::string>& symbols)
{
    std::map<std::string_view, int> customRunes;
    Mask usedRunes = 0;
    for (std::size_t element = 0; element < symbols.size(); ++element) {
        const std::size_t first = std::ranges::find(symbols, symbols[element]) - symbols.begin();
        // Of two spellings of a built-in name, such as "Sun" and "sun", only the first gets its rune.
        if (const std::optional<int> rune = findRune(symbols[element]);
            rune && (usedRunes & bit(*rune)) == 0) {
            level.board.runes[element] = static_cast<std::uint8_t>(*rune);
            usedRunes |= bit(*rune);
        } else if (first < element) {
            level.board.runes[element] = level.board.runes[first];
        } else {
            customRunes.try_emplace(symbols[element]);
        }
    }
    for (auto& [symbol, rune] : customRunes) {
        rune = std::countr_one(usedRunes);
        usedRunes |= bit(rune);
    }
    for (int element = 0; element < std::ssize(symbols); ++element) {
        if (const auto custom = customRunes.find(symbols[element]); custom != customRunes.end())
            level.board.runes[element] = static_cast<std::uint8_t>(custom->second);
        setSymbol(level, element, symbols[element]);
    }
}

std::vector<std::string_view> getPalette(const Level& level)
{
    std::vector<std::string_view> palette;
    palette.reserve(level.board.order());
    for (const int element : sortElementsByRune(level.board))
        palette.push_back(getSymbol(level, element));
    return palette;
}

void setPalette(Level& level, const std::vector<std::string_view>& symbols)
{
    level.customRuneNames.clear();
    auto symbol = symbols.begin();
    for (const int element : sortElementsByRune(level.board))
        setSymbol(level, element, std::string(*symbol++));
}

void orderPalette(Level& level, const std::vector<std::string>& palette)
{
    if (std::ranges::equal(palette, getPalette(level)))
        return;
    std::array<std::uint8_t, maxOrder> runes{};
    for (int element = 0; element < level.board.order(); ++element)
        runes[element] = static_cast<std::uint8_t>(std::ranges::find(palette, getSymbol(level, element)) -
                                                   palette.begin());
    level.board.runes = runes;
    setPalette(level, {palette.begin(), palette.end()});
}

void inheritSymbols(Level& level, const Level& source)
{
    if (source.customRuneNames.empty() || !level.customRuneNames.empty())
        return;
    const Mask sourceRunes = getUsedRunes(source.board);
    Mask unusedSourceRunes = sourceRunes & ~getUsedRunes(level.board);
    for (int element = 0; element < level.board.order(); ++element) {
        std::uint8_t& rune = level.board.runes[element];
        if ((sourceRunes & bit(rune)) == 0 && unusedSourceRunes != 0) {
            rune = static_cast<std::uint8_t>(std::countr_zero(unusedSourceRunes));
            unusedSourceRunes &= ~bit(rune);
        }
        if (rune < source.customRuneNames.size())
            setSymbol(level, element, source.customRuneNames[rune]);
    }
}

} // namespace runegrid::inline model
