#include "generator/draft/Import.h"

#include "generator/solver/SolutionCount.h"
#include "generator/text/Narration.h"
#include "model/formats/grids/GameId.h"
#include "model/formats/grids/GroupExports.h"
#include "model/formats/grids/SkippedLines.h"
#include "model/io/Files.h"

namespace runegrid::inline generator {
namespace {

/// Calls `visit(line, lineNumber)` until it returns false. Surrounding quotes and separators are trimmed.
template <typename Visit>
void forEachTrimmedLine(std::string_view text, Visit visit)
{
    constexpr std::string_view padding = " \t\",;'\xC2\xA0\x1A";
    for (int lineNumber = 1; !text.empty(); ++lineNumber) {
        const auto end = static_cast<std::size_t>(
            std::ranges::find_if(text,
                                 [](char character) { return character == '\n' || character == '\r'; }) -
            text.begin());
        std::string_view line = text.substr(0, end);
        text.remove_prefix(end);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
        line.remove_prefix(std::min(line.size(), line.find_first_not_of(padding)));
        line = line.substr(0, line.find_last_not_of(padding) + 1);
        if (!line.empty() && !visit(line, lineNumber))
            return;
    }
}

bool containsGameIds(std::string_view text)
{
    bool found = false;
    forEachTrimmedLine(text, [&](std::string_view line, int) {
        found = !line.starts_with('#') && looksLikeGameId(extractLinkedGameId(line));
        return !found;
    });
    return found;
}

/// A malformed game ID must not be accepted as a title.
bool mayBeTitle(std::string_view line)
{
    const bool startsWithDigit = line.front() >= '0' && line.front() <= '9';
    const bool hasColon = line.find(':') != std::string_view::npos;
    return line.find(' ') == std::string_view::npos ? !startsWithDigit && !hasColon
                                                    : !startsWithDigit || !hasColon;
}

Result<std::vector<ImportedBoard>> importGameIds(std::string_view text, Rules rules)
{
    std::vector<ImportedBoard> boards;
    std::optional<Error> parseError;
    SkippedLines skipped;
    forEachTrimmedLine(text, [&](std::string_view line, int lineNumber) {
        if (line.starts_with('#')) {
            skipped.addLine(lineNumber, line);
            return true;
        }
        Result<Grid> puzzle = readGameId(extractLinkedGameId(line));
        if (puzzle) {
            const int order = puzzle->order();
            boards.push_back({*std::move(puzzle), makeNumberNames(order), rules, lineNumber, false, {}});
        } else if (!boards.empty() || !mayBeTitle(line)) {
            parseError = Error{translate("line %1: %2", lineNumber, puzzle.error().message)};
        } else {
            skipped.addLine(lineNumber, line);
        }
        return !parseError;
    });
    if (parseError)
        return *parseError;
    if (!boards.empty())
        boards.front().warning = skipped.formatMessage();
    return boards;
}

Result<std::vector<ImportedBoard>> importSavedGame(std::string_view text, Rules rules)
{
    const Result<SavedGame> game = readSavedGame(text);
    if (!game)
        return game.error();
    Result<Grid> puzzle = readGameId(game->gameId);
    if (!puzzle)
        return puzzle.error();
    const int order = puzzle->order();
    return std::vector{ImportedBoard{
        *std::move(puzzle), makeNumberNames(order), rules, 0, false,
        game->hasMoves ? translate("skipped the player's moves in the saved game") : std::string()}};
}

bool hasUniqueSolution(const Grid& puzzle, Rules rules, const std::stop_token& stop)
{
    const SolutionCount count = countSolutions(puzzle, rules, {.stop = stop});
    return count.found == 1 && count.exact;
}

/// Group's copied text has no headers, so only its solutions distinguish it from a grid for latin rules.
std::optional<ImportedBoard> importCopiedGrid(std::string_view text, const ImportOptions& options,
                                              const std::stop_token& stop)
{
    const std::optional<ParsedGrid> grid = readCopiedGrid(text);
    if (!grid || options.layout.headers == true ||
        options.layout.order.value_or(grid->puzzle.order()) != grid->puzzle.order())
        return std::nullopt;
    if (options.rules == Rules::Group)
        return ImportedBoard{grid->puzzle, grid->symbols, Rules::Group, 0, false, {}};
    if (options.rules || countSolutions(grid->puzzle, Rules::Latin, {.stop = stop}).found < 2 ||
        !hasUniqueSolution(grid->puzzle, Rules::Group, stop))
        return std::nullopt;
    return ImportedBoard{
        grid->puzzle,
        grid->symbols,
        Rules::Group,
        0,
        false,
        translate(
            "read under group rules, as text copied from Group; under latin rules it has several solutions")};
}

Result<ImportedBoard> chooseInterpretation(const GridInterpretations& interpretations,
                                           const ImportOptions& options, const std::stop_token& stop)
{
    std::vector<ImportedBoard> boards;
    for (const ParsedGrid& grid : interpretations.grids) {
        const Rules rules = options.rules.value_or(grid.hasHeaders ? Rules::Group : Rules::Latin);
        boards.push_back({grid.puzzle, grid.symbols, rules, 0, grid.hasHeaders, {}});
    }
    if (interpretations.ambiguity.empty())
        return boards.front();

    std::vector<ImportedBoard> uniqueBoards = boards;
    std::erase_if(uniqueBoards, [&](const ImportedBoard& board) {
        // Two clues determine a grid of order 3, so its uniqueness is no evidence for the layout.
        return !hasUniqueSolution(board.puzzle, board.rules, stop) ||
               (interpretations.prefersFirst && board.puzzle.order() == minOrder);
    });
    if (uniqueBoards.size() != 1 && !interpretations.prefersFirst)
        return Error{translate("the layout is ambiguous: %1", interpretations.ambiguity)};
    ImportedBoard chosen = uniqueBoards.size() == 1 ? uniqueBoards.front() : boards.front();
    chosen.warning = translate("read as order %1, but %2", chosen.puzzle.order(), interpretations.ambiguity);
    return chosen;
}

} // namespace

Result<std::vector<ImportedBoard>> importBoards(std::string_view bytes, const ImportOptions& options,
                                                const std::stop_token& stop)
{
    const std::string text = decodeText(bytes);
    if (isSavedGame(text))
        return importSavedGame(text, options.rules.value_or(Rules::Group));
    if (containsGameIds(text))
        return importGameIds(text, options.rules.value_or(Rules::Group));
    if (std::optional<ImportedBoard> copied = importCopiedGrid(text, options, stop))
        return std::vector{*std::move(copied)};

    const Result<GridInterpretations> interpretations = parseTextGrid(text, options.layout);
    if (!interpretations)
        return interpretations.error();
    Result<ImportedBoard> board = chooseInterpretation(*interpretations, options, stop);
    if (!board)
        return board.error();
    board->warning = joinMessages(interpretations->warning, board->warning);
    return std::vector{*std::move(board)};
}

} // namespace runegrid::inline generator
