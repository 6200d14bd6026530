#include "model/authoring/Sketch.h"

#include "model/groups/Algebra.h"
#include "model/groups/GroupCatalog.h"
#include "model/groups/Isomorphism.h"
#include "model/naming/LevelName.h"
#include "model/project/DraftEdits.h"
#include "model/project/DraftText.h"
#include "model/puzzle/RecipeRules.h"

#include <algorithm>
#include <numeric>

namespace runegrid::inline model {
namespace {

/// Relabels the values of `square` so that row `identity` equals the column indices, and permutes the rows so
/// that column `identity` equals the row indices.
Board makeNormalizedBoard(const Sketch& sketch, const Grid& square, int identity)
{
    const int order = square.order();
    Board board{Grid(order), identity, {}, {}};
    std::array<int, maxOrder> elements{};
    for (int column = 0; column < order; ++column) {
        elements[square.at(identity, column)] = column;
        board.runes[column] = sketch.runes[square.at(identity, column)];
    }
    for (const Cell cell : CellSet::makeFullBoard(order)) {
        const Cell moved{elements[square.at(cell.row, identity)], cell.column};
        board.solution.set(moved, elements[square.at(cell)]);
        board.clues.set(moved, sketch.clues.at(cell) != Grid::blank);
    }
    return board;
}

/// Replaces the level of `draft`, if it has one, with its clues.
Draft discardTable(Draft draft)
{
    if (draft.level && !draft.puzzle) {
        const Board& board = draft.level->board;
        draft.puzzle = board.puzzle();
        draft.puzzleRunes.assign(board.runes.begin(), board.runes.begin() + board.order());
        draft.puzzleRuneNames = draft.level->customRuneNames;
    }
    preserveLevelText(draft);
    draft.level.reset();
    draft.recipe = makeHandmadeRecipe(draft.recipe, draft.recipe.group);
    draft.origin = Origin::Handmade;
    draft.hasUncommittedChanges = true;
    return draft;
}

bool isCompleteTable(const Grid& square, Rules rules)
{
    if (rules == Rules::Group)
        return isGroupTable(square);
    const std::optional<int> identity = isLatinSquare(square) ? findIdentityLine(square) : std::nullopt;
    return identity && (rules == Rules::Latin || identity == 0) && isGroupTable(reduceLatinSquare(square));
}

} // namespace

std::array<std::uint8_t, maxOrder> makeRuneArray(const std::vector<std::uint8_t>& puzzleRunes)
{
    std::array<std::uint8_t, maxOrder> runes{};
    if (puzzleRunes.empty())
        std::iota(runes.begin(), runes.end(), std::uint8_t{0});
    std::ranges::copy(puzzleRunes, runes.begin());
    return runes;
}

Sketch getSketch(const Draft& draft)
{
    if (!draft.puzzle)
        return {draft.level->board.puzzle(), draft.level->board.runes, draft.recipe.rules};
    return {*draft.puzzle, makeRuneArray(draft.puzzleRunes), draft.recipe.rules};
}

Recipe makeHandmadeRecipe(const Recipe& source, const std::string& group)
{
    Recipe recipe;
    recipe.group = group;
    recipe.templateName.clear();
    recipe.seed = 0;
    recipe.rules = source.rules;
    recipe.phase = source.phase;
    recipe.patterns = source.patterns;
    recipe.titleIndex = source.titleIndex;
    recipe.pins = source.pins;
    recipe.bans = source.bans;
    return recipe;
}

std::optional<int> findIdentityLine(const Grid& square)
{
    for (int line = 0; line < square.order(); ++line) {
        int index = 0;
        while (index < square.order() && square.at(line, index) == square.at(index, line))
            ++index;
        if (index == square.order())
            return line;
    }
    return std::nullopt;
}

Level makeHandmadeLevel(const Sketch& sketch, const Grid& square, const Recipe& source)
{
    const bool hasHeaders = sketch.rules == Rules::Group;
    Level level;
    level.board = makeNormalizedBoard(
        sketch, square, hasHeaders ? findIdentity(square) : findIdentityLine(square).value_or(0));
    const Group& group = identifyGroup(level.board.solution);
    level.recipe = makeHandmadeRecipe(source, group.name);
    level.recipe.rules = sketch.rules;
    level.recipe.hideIdentity = hasHeaders && (level.board.clues & level.board.identityLine()).empty();
    setGeneratedText(level, {makeLevelTitle(level.recipe, group, getDefaultLevelTexts()), {}});
    level.targetClues = level.board.clues.size();
    return level;
}

Level makeHandmadeLevel(const Draft& draft, const Grid& square)
{
    Level level = makeHandmadeLevel(getSketch(draft), square, draft.recipe);
    level.customRuneNames = draft.puzzle ? draft.puzzleRuneNames : draft.level->customRuneNames;
    return level;
}

Draft clearBoard(Draft draft, int order)
{
    draft = discardTable(std::move(draft));
    if (!draft.puzzle || draft.puzzle->order() != order)
        draft.recipe.group = getGroupsOfOrder(order).front()->name;
    draft.puzzle = Grid(order);
    draft.recipe.pins = draft.recipe.bans = {};
    std::vector<std::uint8_t>& runes = draft.puzzleRunes;
    for (std::uint8_t rune = 0; std::ssize(runes) < order; ++rune) {
        if (std::ranges::count(runes, rune) == 0)
            runes.push_back(rune);
    }
    std::ranges::sort(runes);
    runes.resize(order);
    return draft;
}

Draft placeRune(Draft draft, Cell cell, int value)
{
    Grid clues = getSketch(draft).clues;
    if (clues.at(cell) == value)
        return draft;
    clues.set(cell, value);
    const CellSet filledCells = clues.filledCells();
    if (!draft.puzzle && (value == Grid::blank || value == draft.level->board.solution.at(cell))) {
        Level level = *draft.level;
        return applyClues(std::move(draft), std::move(level), filledCells);
    }

    draft = discardTable(std::move(draft));
    draft.puzzle = clues;
    draft.recipe.pins = draft.recipe.pins & filledCells;
    draft.recipe.bans = draft.recipe.bans - filledCells;
    if (!clues.isFull() || !isCompleteTable(clues, draft.recipe.rules))
        return draft;
    Level level = makeHandmadeLevel(draft, clues);
    return applyClues(std::move(draft), std::move(level), filledCells);
}

Draft setSketchRules(Draft draft, Rules rules)
{
    if (rules == draft.recipe.rules)
        return draft;
    if (draft.puzzle || !isIdentityPositionAllowed(draft.level->board, rules))
        draft = discardTable(std::move(draft));
    draft.recipe.rules = rules;
    draft.recipe.hideIdentity = false;
    if (!draft.level)
        return draft;
    Level level = *draft.level;
    level.recipe = draft.recipe;
    const CellSet clues = level.board.clues;
    return applyClues(std::move(draft), std::move(level), clues);
}

} // namespace runegrid::inline model
