#include "generator/draft/DraftResult.h"

#include "generator/draft/authoring/SketchAnalysis.h"
#include "generator/pipeline/LevelGenerator.h"
#include "generator/text/Narration.h"
#include "model/groups/GroupCatalog.h"
#include "model/project/DraftEdits.h"

namespace runegrid::inline generator {
namespace {

DraftResult runRecipe(const Recipe& recipe, const Library& library, const std::stop_token& stop)
{
    DraftResult draftResult;
    GenerateOptions options;
    options.trace = &draftResult.trace;
    options.stop = stop;
    GenerationResult outcome = generateLevel(recipe, library, options);
    draftResult.recipe = recipe;
    draftResult.level = std::move(outcome.level);
    draftResult.failureReason = std::move(outcome.failureReason);
    draftResult.firstStepCells = outcome.firstStepCells;
    if (const Result<const Template*> found = library.findTemplate(recipe.templateName))
        draftResult.levelTemplate = **found;
    if (draftResult.level)
        draftResult.puzzle = draftResult.level->board.puzzle();
    else if (const Result<const Group*> group = findGroup(recipe.group))
        draftResult.puzzle = Grid((*group)->order());
    return draftResult;
}

DraftResult resolveDraftBoard(const Draft& draft, const Library& library,
                              const Result<CampaignGenerator>& campaign, const std::stop_token& stop)
{
    if (draft.puzzle) {
        const std::optional<Level> level = findSketchLevel(draft, stop);
        return loadStoredBoard(level ? applyClues(draft, *level, level->board.clues) : draft);
    }
    DraftResult stored = loadStoredBoard(draft);
    if (draft.origin == Origin::Handmade)
        return stored;

    Result<Recipe> recipe = draft.recipe;
    if (draft.origin == Origin::Planned && !draft.level)
        recipe = campaign ? campaign->resolveRecipe(draft.number, stop) : campaign.error();
    if (!recipe) {
        stored.failureReason = recipe.error().message;
        return stored;
    }

    DraftResult draftResult = runRecipe(*recipe, library, stop);
    draftResult.origin = draft.origin;
    if (!draft.level)
        return draftResult;
    if (!draftResult.level || draftResult.level->board != draft.level->board) {
        stored.isOutdated = true;
        return stored;
    }
    // The stored level may have a custom title.
    draftResult.level = draft.level;
    return draftResult;
}

} // namespace

std::array<std::uint8_t, maxOrder> DraftResult::getRunes() const
{
    return level ? level->board.runes : makeRuneArray(puzzleRunes);
}

DraftResult loadStoredBoard(const Draft& draft)
{
    DraftResult draftResult;
    draftResult.recipe = draft.recipe;
    draftResult.origin = draft.origin;
    draftResult.level = draft.level;
    draftResult.puzzle = draft.level ? draft.level->board.puzzle() : draft.puzzle.value_or(Grid());
    draftResult.puzzleRunes = draft.puzzleRunes;
    return draftResult;
}

DraftResult evaluateDraft(const Draft& draft, const Library& library,
                          const Result<CampaignGenerator>& campaign, const std::stop_token& stop)
{
    DraftResult draftResult = resolveDraftBoard(draft, library, campaign, stop);
    draftResult.players = library.players;
    return draftResult;
}

AttemptStatistics computeAttemptStatistics(const Attempt& attempt)
{
    AttemptStatistics statistics;
    for (const TraceEvent& event : attempt.events) {
        if (event.kind == TraceEvent::Kind::Pruned)
            ++statistics.prunedCount;
        else if (event.kind == TraceEvent::Kind::Supported || event.kind == TraceEvent::Kind::SwappedIn ||
                 event.kind == TraceEvent::Kind::SearchAdded || event.kind == TraceEvent::Kind::FitAdded)
            ++statistics.supportingCount;
        else if (event.addsClue())
            ++statistics.placedCount;
    }
    return statistics;
}

} // namespace runegrid::inline generator
