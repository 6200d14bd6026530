#include "generator/draft/authoring/TutorialDraft.h"

#include "generator/text/HintProvider.h"
#include "model/puzzle/Symbols.h"

namespace runegrid::inline generator {
namespace {

Hint findHintAfterSteps(const Level& level, int stepCount, const PlayerProfile& profile,
                        const std::stop_token& stop)
{
    ValueNames names;
    names.reserve(level.board.order());
    for (int element = 0; element < level.board.order(); ++element)
        names.emplace_back(getSymbol(level, element));
    const Grid grid = getGridBeforeStep(level.tutorial, stepCount, level.board);
    return grid.isFull() ? Hint()
                         : findNextHint(grid, level.board, makePlayer(level.recipe, profile), names, stop);
}

TutorialStep makeStepFromHint(const Hint& hint, const Board& board)
{
    TutorialStep step{hint.text, (hint.evidence | hint.witness) - CellSet{hint.entry->cell},
                      hint.entry->cell};
    recordExpectedRunes(step, board);
    return step;
}

} // namespace

std::optional<TutorialStep> draftNextStep(const Level& level, int stepCount, const PlayerProfile& profile,
                                          const std::stop_token& stop)
{
    const Hint hint = findHintAfterSteps(level, stepCount, profile, stop);
    return hint.entry ? std::optional(makeStepFromHint(hint, level.board)) : std::nullopt;
}

Tutorial draftTutorial(Level level, const PlayerProfile& profile, const std::stop_token& stop)
{
    constexpr int minMoveCount = 3;
    constexpr int maxMoveCount = 8;
    Tutorial& tutorial = level.tutorial;
    tutorial.clear();
    TechniqueSet techniques;
    int moveCount = 0;
    for (int index = 0; index < maxMoveCount; ++index) {
        const Hint hint = findHintAfterSteps(level, index, profile, stop);
        if (!hint.entry)
            break;
        tutorial.push_back(makeStepFromHint(hint, level.board));
        const Technique technique = hint.technique.value_or(Technique::LastCell);
        if (index < minMoveCount || !techniques.contains(technique))
            moveCount = index + 1;
        techniques.insert(technique);
    }
    tutorial.resize(moveCount);
    if (moveCount > 0 && !getGridBeforeStep(tutorial, moveCount, level.board).isFull())
        tutorial.push_back({translate("Now fill in the rest on your own.")});
    return std::move(tutorial);
}

} // namespace runegrid::inline generator
