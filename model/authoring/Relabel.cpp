#include "model/authoring/Relabel.h"

#include "model/authoring/Sketch.h"
#include "model/naming/TextRewrite.h"
#include "model/project/DraftEdits.h"
#include "model/project/DraftText.h"
#include "model/puzzle/RuneNames.h"

#include <algorithm>
#include <numeric>

namespace runegrid::inline model {
namespace {

using Permutation = std::array<std::uint8_t, maxOrder>;

Permutation makeIdentityPermutation()
{
    Permutation permutation{};
    std::iota(permutation.begin(), permutation.end(), std::uint8_t{0});
    return permutation;
}

Cell permuteCell(Cell cell, const Permutation& lines)
{
    return {lines[cell.row], lines[cell.column]};
}

CellSet permuteCells(const CellSet& cells, const Permutation& lines)
{
    CellSet result;
    for (const Cell cell : cells)
        result.insert(permuteCell(cell, lines));
    return result;
}

void relabelStep(TutorialStep& step, const Permutation& lines, const Permutation& runes)
{
    step.cells = permuteCells(step.cells, lines);
    if (step.move)
        step.move = permuteCell(*step.move, lines);
    for (auto& [cell, rune] : step.expectedRunes) {
        cell = permuteCell(cell, lines);
        rune = rune == Grid::blank ? rune : runes[rune];
    }
    std::ranges::sort(step.expectedRunes, {}, &ExpectedRune::cell);
}

void relabelTutorial(Draft& draft, const Sketch& sketch, const Permutation& lines, const Permutation& runes)
{
    Tutorial tutorial = getDraftTutorial(draft);
    if (tutorial.empty())
        return;
    const std::vector<std::string>& customNames =
        draft.puzzle ? draft.puzzleRuneNames : draft.level->customRuneNames;
    const auto getName = [&](std::size_t rune) {
        return rune < customNames.size() && !customNames[rune].empty() ? customNames[rune]
                                                                       : std::string(runeNames[rune]);
    };
    TextSubstitutions substitutions{{lines.begin(), lines.end()}, {}};
    for (int value = 0; value < sketch.order(); ++value) {
        if (const int rune = sketch.runes[value]; runes[rune] != rune)
            substitutions.runeNames[getName(rune)] = getName(runes[rune]);
    }
    for (TutorialStep& step : tutorial) {
        relabelStep(step, lines, runes);
        step.text = rewriteReferences(step.text, substitutions);
    }
    draft.text.tutorial = std::move(tutorial);
}

/// Moves line i to lines[i], and replaces rune r with runes[r].
Draft relabelDraft(Draft draft, const Permutation& lines, const Permutation& runes)
{
    const Sketch sketch = getSketch(draft);
    relabelTutorial(draft, sketch, lines, runes);
    draft.recipe.pins = permuteCells(draft.recipe.pins, lines);
    draft.recipe.bans = permuteCells(draft.recipe.bans, lines);
    Permutation valueRunes{};
    for (int value = 0; value < sketch.order(); ++value)
        valueRunes[lines[value]] = runes[sketch.runes[value]];

    if (draft.puzzle) {
        draft.puzzle = Grid(sketch.order());
        for (const Cell cell : sketch.clues.filledCells())
            draft.puzzle->set(permuteCell(cell, lines), lines[sketch.clues.at(cell)]);
        draft.puzzleRunes.assign(valueRunes.begin(), valueRunes.begin() + sketch.order());
        draft.hasUncommittedChanges = true;
        return draft;
    }
    Level level = *draft.level;
    level.recipe = draft.recipe;
    level.board.solution = level.board.solution.relabeled(lines);
    level.board.identity = lines[level.board.identity];
    level.board.runes = valueRunes;
    const CellSet clues = permuteCells(level.board.clues, lines);
    return applyClues(std::move(draft), std::move(level), clues);
}

} // namespace

Draft exchangeRunes(Draft draft, int firstRune, int secondRune)
{
    if (firstRune == secondRune)
        return draft;
    Permutation runes = makeIdentityPermutation();
    std::swap(runes[firstRune], runes[secondRune]);
    return relabelDraft(std::move(draft), makeIdentityPermutation(), runes);
}

Result<Draft> moveElement(Draft draft, int from, int to)
{
    if (from == to)
        return draft;
    if (draft.recipe.rules == Rules::Assisted && !draft.puzzle && std::min(from, to) == 0)
        return Error{translate("assisted rules keep the identity in the first row and column")};
    Permutation lines = makeIdentityPermutation();
    for (int line = std::min(from, to); line <= std::max(from, to); ++line)
        lines[line] = static_cast<std::uint8_t>(line == from ? to : line + (from < to ? -1 : 1));
    return relabelDraft(std::move(draft), lines, makeIdentityPermutation());
}

} // namespace runegrid::inline model
