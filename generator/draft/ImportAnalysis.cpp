#include "generator/draft/Import.h"

#include "generator/difficulty/Effort.h"
#include "generator/draft/authoring/SketchAnalysis.h"
#include "generator/naming/LevelNaming.h"
#include "generator/text/Narration.h"
#include "model/groups/GroupCatalog.h"
#include "model/groups/Isomorphism.h"
#include "model/puzzle/RuneNames.h"

#include <algorithm>

namespace runegrid::inline generator {
namespace {

/// Associativity requires headers. Without them, the equivalent violation is two rectangles that match in
/// three corners and differ in the fourth.
void explainGroupViolation(ImportAnalysis& importAnalysis, const Grid& reduced,
                           const std::vector<std::string>& symbols)
{
    const Grid& square = *importAnalysis.verdict.solution;
    const auto findCell = [&](int a, int b) {
        Cell cell{0, b};
        while (square.at(cell.row, 0) != square.at(0, a))
            ++cell.row;
        return cell;
    };
    const auto [a, b, c] = *findFailingTriple(reduced);
    const int ab = reduced.at(a, b);
    const int bc = reduced.at(b, c);
    const std::array first{findCell(b, 0), findCell(b, c), findCell(ab, 0), findCell(ab, c)};
    const std::array second{findCell(0, b), findCell(0, bc), findCell(a, b), findCell(a, bc)};
    const auto markCorners = [&](const std::array<Cell, 4>& cells) {
        for (const Cell cell : cells)
            importAnalysis.violationCells.insert(cell);
        return formatList(std::array{formatCell(cells[0]), formatCell(cells[1]), formatCell(cells[2])});
    };
    importAnalysis.violationMessage = translate(
        "The solution is a Latin square but no group's table. In a group, two rectangles that match in "
        "three corners match in the fourth: here %1 match %2, but %3 is %4 and %5 is %6.",
        markCorners(first), markCorners(second), formatCell(first[3]), symbols[square.at(first[3])],
        formatCell(second[3]), symbols[square.at(second[3])]);
}

/// Prefers a completion whose rows need not be reordered.
std::optional<Grid> findGroupCompletion(const Sketch& sketch, const Verdict& verdict,
                                        const std::stop_token& stop)
{
    std::optional<Grid> reorderedSquare;
    for (const std::optional<Grid>& square : {verdict.solution, verdict.secondSolution}) {
        if (!square || !isGroupTable(reduceLatinSquare(*square)))
            continue;
        if (findIdentityLine(*square))
            return square;
        reorderedSquare = reorderedSquare.value_or(*square);
    }
    if (verdict.kind != Verdict::Kind::Ambiguous)
        return reorderedSquare;
    const std::vector<Grid> squares = findSketchTables(sketch, getGroupsOfOrder(sketch.order()), 1, stop);
    return squares.empty() ? reorderedSquare : squares.front();
}

} // namespace

std::array<std::uint8_t, maxOrder> assignRunes(const ImportedBoard& board)
{
    const bool areRunes = std::ranges::all_of(
        board.symbols, [](const std::string& symbol) { return findRune(symbol).has_value(); });
    std::array<std::uint8_t, maxOrder> runes{};
    for (int value = 0; value < board.puzzle.order(); ++value)
        runes[value] = static_cast<std::uint8_t>(areRunes ? *findRune(board.symbols[value]) : value);
    return runes;
}

ImportAnalysis analyzeImport(const ImportedBoard& board, const std::stop_token& stop)
{
    return analyzeImportVerdict(board, checkUniqueness(board.puzzle, board.rules, stop));
}

ImportAnalysis analyzeImportVerdict(const ImportedBoard& board, Verdict verdict)
{
    ImportAnalysis importAnalysis;
    importAnalysis.verdict = std::move(verdict);
    if (importAnalysis.verdict.kind != Verdict::Kind::Unique)
        return importAnalysis;
    const Grid reduced = reduceLatinSquare(*importAnalysis.verdict.solution);
    if (isGroupTable(reduced))
        importAnalysis.group = &identifyGroup(reduced);
    else
        explainGroupViolation(importAnalysis, reduced, board.symbols);
    return importAnalysis;
}

std::string narrateImportAnalysis(const ImportedBoard& board, const ImportAnalysis& importAnalysis)
{
    if (!importAnalysis.violationMessage.empty())
        return importAnalysis.violationMessage;
    return narrateVerdict(importAnalysis.verdict, board.puzzle, board.rules, board.symbols);
}

Draft makeImportedDraft(const ImportedBoard& board, const ImportAnalysis& importAnalysis,
                        const std::stop_token& stop)
{
    Draft draft;
    draft.origin = Origin::Handmade;
    draft.recipe.rules = board.rules;
    draft.hasUncommittedChanges = true;
    const Sketch sketch{board.puzzle, assignRunes(board), board.rules};
    const std::optional<Grid> square = findGroupCompletion(sketch, importAnalysis.verdict, stop);
    if (!square) {
        draft.recipe = makeHandmadeRecipe(draft.recipe, getGroupsOfOrder(sketch.order()).front()->name);
        draft.puzzle = board.puzzle;
        draft.puzzleRunes.assign(sketch.runes.begin(), sketch.runes.begin() + sketch.order());
        return draft;
    }

    Level level = makeHandmadeLevel(sketch, *square, draft.recipe);
    draft.recipe = level.recipe;
    level.tier = importAnalysis.verdict.tier.value_or(Tier::Search);
    if (importAnalysis.isLevel())
        level.effort = computeEffort(level, PlayerProfile(), stop);
    nameLevel(level, getDefaultLevelTexts());
    draft.level = std::move(level);
    return draft;
}

} // namespace runegrid::inline generator
