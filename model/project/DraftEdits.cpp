#include "model/project/DraftEdits.h"

#include "model/project/DraftText.h"
#include "model/project/ProjectEdits.h"

namespace runegrid::inline model {
namespace {

bool differsOnlyInPlayerKnowledge(const Recipe& before, Recipe after)
{
    after.rules = before.rules;
    after.patterns = before.patterns;
    after.hideIdentity = before.hideIdentity;
    return after == before;
}

bool preservesHandmadeBoard(const Draft& draft, const Recipe& recipe)
{
    return draft.origin == Origin::Handmade &&
           (recipe.rules != draft.recipe.rules || recipe.patterns != draft.recipe.patterns) &&
           differsOnlyInPlayerKnowledge(draft.recipe, recipe);
}

void discardPuzzle(Draft& draft)
{
    draft.puzzle.reset();
    draft.puzzleRunes.clear();
    draft.puzzleRuneNames.clear();
}

Draft makeRecipeDraft(Draft draft, Recipe recipe)
{
    draft.origin = Origin::Chosen;
    preserveLevelText(draft);
    draft.level.reset();
    discardPuzzle(draft);
    draft.hasUncommittedChanges =
        !draft.sourceId.empty() || draft.text != DraftText() || !(recipe.pins | recipe.bans).empty();
    draft.recipe = std::move(recipe);
    return draft;
}

} // namespace

Draft makeDraftFromLevel(const NumberedLevel& level)
{
    Draft draft;
    draft.number = level.number;
    draft.origin = level.entry->origin;
    draft.recipe = level.entry->level.recipe;
    draft.level = level.entry->level;
    draft.sourceId = level.entry->id;
    return draft;
}

Draft resolveDraft(Draft draft, const Project& project)
{
    if (draft.sourceId.empty()) {
        const NumberedLevel* existing = draft.origin == Origin::Planned && !draft.hasUncommittedChanges
                                            ? findLevel(project, draft.number)
                                            : nullptr;
        return existing ? makeDraftFromLevel(*existing) : draft;
    }
    const NumberedLevel* source = findLevel(project, draft.sourceId);
    if (!source) {
        draft.sourceId.clear();
        if (draft.origin == Origin::Planned && draft.level)
            draft.origin = Origin::Chosen;
        return draft;
    }
    draft.number = source->number;
    return draft.hasUncommittedChanges ? draft : makeDraftFromLevel(*source);
}

Draft applyRecipe(Draft draft, const Recipe& displayed, Recipe recipe)
{
    if (preservesHandmadeBoard(draft, recipe)) {
        draft.recipe = recipe;
        if (draft.level)
            draft.level->recipe = recipe;
        draft.hasUncommittedChanges = true;
        return draft;
    }
    if (recipe.templateName.empty())
        recipe.templateName = Recipe().templateName;
    // Reset the campaign-planned values, which would otherwise override the changed setting.
    if (recipe.phase != displayed.phase)
        recipe.progress.reset();
    if (recipe.group != displayed.group)
        recipe.ordinal = 0;
    if (recipe.group != displayed.group || recipe.templateName != displayed.templateName ||
        recipe.patterns != displayed.patterns)
        recipe.lesson.reset();
    if (recipe.group != displayed.group || recipe.phase != displayed.phase || recipe.clues != displayed.clues)
        recipe.targetEffort = 0;
    if (recipe.targetEffort != displayed.targetEffort)
        recipe.isTargetClamped = false;
    if (recipe.seed != displayed.seed)
        recipe.tableSeed.reset();
    return makeRecipeDraft(std::move(draft), std::move(recipe));
}

bool wouldDiscardHandEdits(const Draft& draft, const Recipe& recipe)
{
    return draft.origin == Origin::Handmade && draft.hasUncommittedChanges &&
           !preservesHandmadeBoard(draft, recipe);
}

Draft applyCellConstraint(Draft draft, const Recipe& displayed, const CellSet& cells,
                          CellConstraint constraint, bool enabled)
{
    Recipe recipe = displayed;
    CellSet& constrainedCells = constraint == CellConstraint::Pin ? recipe.pins : recipe.bans;
    CellSet& oppositeCells = constraint == CellConstraint::Pin ? recipe.bans : recipe.pins;
    constrainedCells = enabled ? constrainedCells | cells : constrainedCells - cells;
    oppositeCells = oppositeCells - constrainedCells;
    if (recipe == displayed || draft.puzzle)
        return draft;
    if (draft.origin != Origin::Handmade || !draft.level)
        return makeRecipeDraft(std::move(draft), std::move(recipe));

    Level level = *draft.level;
    level.recipe = recipe;
    const CellSet clues = (level.board.clues | recipe.pins) - recipe.bans;
    return applyClues(std::move(draft), std::move(level), clues);
}

Draft applyClues(Draft draft, Level displayed, const CellSet& clues)
{
    displayed.board.clues = clues;
    displayed.recipe.pins = displayed.recipe.pins & clues;
    displayed.recipe.bans = displayed.recipe.bans - clues;
    displayed.fallbackReason.clear();
    draft.origin = Origin::Handmade;
    draft.recipe = displayed.recipe;
    draft.level = std::move(displayed);
    discardPuzzle(draft);
    draft.hasUncommittedChanges = true;
    return draft;
}

int findUnusedLevelNumber(const Project& project, int number)
{
    while (findLevel(project, number))
        ++number;
    return number;
}

Result<> commitDraftToProject(Project& project, const Draft& draft, Level level, int number)
{
    // The campaign planned this recipe for draft.number and would not reproduce it under `number`.
    const Origin origin =
        draft.origin == Origin::Planned && number != draft.number ? Origin::Chosen : draft.origin;
    const NumberedLevel* existing = findLevel(project, number);
    ProjectLevel entry =
        replaceEntryLevel(existing ? *existing->entry : ProjectLevel(), std::move(level), origin);
    // A target that the designer typed takes precedence over the curve.
    if (const int target = entry.level.recipe.targetEffort;
        existing && origin == Origin::Chosen && target != existing->entry->level.recipe.targetEffort)
        entry.overrides.targetEffort = target > 0 ? std::optional(target) : std::nullopt;
    const bool hadTutorial = existing && !existing->entry->level.tutorial.empty();
    entry.level = applyDraftText(std::move(entry.level), draft.text);
    // The plan gives no role to a handmade level, so its first tutorial makes it a lesson.
    if (origin == Origin::Handmade && !hadTutorial && !entry.level.tutorial.empty() &&
        !entry.overrides.role && entry.placement.role == LevelRole::Normal)
        entry.overrides.role = entry.placement.role = LevelRole::Lesson;
    entry.customText = entry.customText || draft.text.title || draft.text.subtitle;
    entry.locked = entry.locked || !existing || entry.id != draft.sourceId || !draft.hasUncommittedChanges;
    return putEntries(project, {{number, std::move(entry)}});
}

} // namespace runegrid::inline model
