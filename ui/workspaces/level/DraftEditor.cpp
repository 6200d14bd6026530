#include "ui/workspaces/level/DraftEditor.h"

#include "model/authoring/Sketch.h"
#include "model/project/ProjectEdits.h"
#include "model/project/SlotPlan.h"
#include "model/puzzle/RecipeRules.h"
#include "ui/document/Document.h"
#include "ui/document/Navigator.h"
#include "ui/workspaces/level/DraftEvaluator.h"

namespace runegrid::inline ui {

DraftEditor::DraftEditor(Document& document, Navigator& navigator, DraftEvaluator& evaluator, QObject* parent)
    : QObject(parent), m_document(document), m_navigator(navigator), m_evaluator(evaluator)
{
}

void DraftEditor::openLevelNumber(int number)
{
    Draft newDraft;
    newDraft.number = number;
    replaceDraft(tr("Change level"), newDraft, "number");
}

void DraftEditor::openProjectLevel(const std::string& id)
{
    const NumberedLevel* level = findLevel(m_document.project(), id);
    if (level && id != m_evaluator.draft().sourceId)
        replaceDraft(tr("Open level %1").arg(level->number), makeDraftFromLevel(*level));
}

void DraftEditor::openRecipe(const Recipe& recipe)
{
    Draft newDraft;
    newDraft.origin = Origin::Chosen;
    newDraft.recipe = recipe;
    openWithFreeNumber(tr("Open recipe"), newDraft);
}

void DraftEditor::openLevel(const Level& level)
{
    Draft newDraft;
    newDraft.origin = Origin::Handmade;
    newDraft.recipe = level.recipe;
    newDraft.level = level;
    openWithFreeNumber(tr("Open board"), newDraft);
}

void DraftEditor::openImported(Draft imported)
{
    imported.hasUncommittedChanges = true;
    openWithFreeNumber(tr("Import board"), imported);
}

void DraftEditor::openBlankBoard(const std::function<void()>& onOpened)
{
    constexpr int initialOrder = 4;
    Draft newDraft;
    const int number = findUnusedLevelNumber(m_document.project(), m_evaluator.draft().number);
    const Campaign& campaign = m_document.project().campaign;
    const SlotPlan plan = planSlot(campaign, findSlot(campaign, number));
    newDraft.recipe.titleIndex = number;
    newDraft.recipe.rules = plan.chapter->rules.value_or(campaign.rules);
    newDraft.recipe.patterns = plan.patterns;
    newDraft.recipe.phase = Phase::Introduce;
    newDraft = clearBoard(std::move(newDraft), initialOrder);
    newDraft.hasUncommittedChanges = false;
    openWithFreeNumber(tr("New blank board"), newDraft, onOpened);
}

void DraftEditor::openWithFreeNumber(const QString& undoText, const Draft& draft,
                                     const std::function<void()>& onOpened)
{
    confirmDraftReplacement([this, undoText, draft, onOpened] {
        Draft newDraft = draft;
        newDraft.number = findUnusedLevelNumber(m_document.project(), m_evaluator.draft().number);
        m_document.setDraft(undoText, newDraft);
        if (onOpened)
            onOpened();
    });
}

void DraftEditor::revertDraft()
{
    Draft newDraft;
    newDraft.number = m_evaluator.draft().number;
    replaceDraft(tr("Revert level"), newDraft);
}

void DraftEditor::usePlannedRecipe()
{
    Draft newDraft;
    newDraft.number = m_evaluator.draft().number;
    if (const NumberedLevel* existingLevel = findLevel(m_document.project(), newDraft.number)) {
        newDraft.sourceId = existingLevel->entry->id;
        newDraft.hasUncommittedChanges = true;
    }
    replaceDraft(tr("Use the campaign's recipe"), newDraft);
}

void DraftEditor::regenerate()
{
    editRecipe(m_evaluator.recipe(), tr("Run the recipe"));
    endStroke();
}

void DraftEditor::editRecipe(const Recipe& recipe, const QString& undoText)
{
    const Draft& draft = m_evaluator.draft();
    if (draft.origin == Origin::Handmade && draft.level &&
        !isIdentityPositionAllowed(draft.level->board, recipe.rules)) {
        m_navigator.prompts().showError(
            tr("Assisted rules do not fit this board"),
            tr("They promise that the first row and column are the identity line, "
               "and on this board they are not."));
        emit cancelled();
        return;
    }
    const auto apply = [this, recipe, undoText] {
        m_document.setDraft(undoText, applyRecipe(m_evaluator.draft(), m_evaluator.recipe(), recipe),
                            undoText);
    };
    if (wouldDiscardHandEdits(draft, recipe))
        confirmDraftReplacement(apply);
    else
        apply();
}

void DraftEditor::setCellConstraint(const CellSet& cells, CellConstraint constraint, bool enabled)
{
    Draft draft = m_evaluator.draft();
    if (const std::optional<Level>& level = m_evaluator.result()->level; draft.puzzle && level)
        draft = applyClues(std::move(draft), *level, level->board.clues);
    if (draft.puzzle) {
        m_navigator.showStatus(tr("These clues fit no group's table, so there is nothing to pin or ban."));
        return;
    }
    const QString undoText = constraint == CellConstraint::Pin
                                 ? (enabled ? tr("Pin cells") : tr("Unpin cells"))
                                 : (enabled ? tr("Ban cells") : tr("Lift bans"));
    const Draft newDraft = applyCellConstraint(draft, draft.level ? draft.recipe : m_evaluator.recipe(),
                                               cells, constraint, enabled);
    if (newDraft != m_evaluator.draft())
        m_document.setDraft(undoText, newDraft, "stroke");
}

void DraftEditor::clearCellConstraints()
{
    const Recipe recipe = m_evaluator.recipe();
    const Draft unpinned =
        applyCellConstraint(m_evaluator.draft(), recipe, recipe.pins, CellConstraint::Pin, false);
    const Recipe& remainingRecipe = recipe.pins.empty() ? recipe : unpinned.recipe;
    m_document.setDraft(tr("Clear pins and bans"), applyCellConstraint(unpinned, remainingRecipe, recipe.bans,
                                                                       CellConstraint::Ban, false));
}

void DraftEditor::setClues(const CellSet& cells, bool isClue)
{
    const QString undoText = isClue ? tr("Add clues") : tr("Remove clues");
    Draft draft = m_evaluator.draft();
    if (const std::optional<Level>& level = m_evaluator.result()->level) {
        const CellSet clues = isClue ? level->board.clues | cells : level->board.clues - cells;
        if (clues != level->board.clues)
            m_document.setDraft(undoText, applyClues(draft, *level, clues), "stroke");
        return;
    }

    const Analysis* analysis = m_evaluator.analysis();
    const Grid* solution = analysis && analysis->verdict.solution ? &*analysis->verdict.solution : nullptr;
    if (!draft.puzzle || (isClue && !solution)) {
        m_navigator.showStatus(tr("There is no solution to take a clue from."));
        return;
    }
    for (const Cell cell : cells)
        draft.puzzle->set(cell, isClue ? solution->at(cell) : Grid::blank);
    m_document.setDraft(undoText, draft, "stroke");
}

void DraftEditor::applyRepair(const Level& repaired)
{
    m_document.setDraft(tr("Repair level"), applyClues(m_evaluator.draft(), repaired, repaired.board.clues));
}

void DraftEditor::setDraft(const QString& undoText, const Draft& draft, const QString& mergeKey)
{
    m_document.setDraft(undoText, draft, mergeKey);
}

void DraftEditor::editText(const QString& undoText, const std::function<void(DraftText&)>& edit,
                           const QString& mergeKey)
{
    Draft draft = m_evaluator.draft();
    edit(draft.text);
    draft.hasUncommittedChanges = true;
    m_document.setDraft(undoText, std::move(draft), mergeKey);
}

void DraftEditor::endStroke()
{
    m_document.endMerge();
}

void DraftEditor::replaceDraft(const QString& undoText, const Draft& newDraft, const QString& mergeKey)
{
    confirmDraftReplacement(
        [this, undoText, newDraft, mergeKey] { m_document.setDraft(undoText, newDraft, mergeKey); });
}

void DraftEditor::confirmDraftReplacement(const std::function<void()>& onConfirmed)
{
    const Draft draft = m_evaluator.draft();
    if (!draft.hasUncommittedChanges) {
        onConfirmed();
        return;
    }
    const bool canCommit = m_evaluator.isGenerating() || m_evaluator.result()->level;
    Question question{
        tr("The level on the workbench is not in the project"),
        !canCommit ? tr("It has no finished board yet, so it cannot be kept. Undo brings it back.")
        : draft.sourceId.empty()
            ? tr("Its edits will be dropped unless you keep it.")
            : tr("Your changes to level %1 will be dropped unless you keep them.").arg(draft.number),
        {tr("&Discard")}};
    if (canCommit)
        question.choices.prepend(tr("&Keep as level %1").arg(draft.number));

    const std::optional<int> choice = m_navigator.prompts().askQuestion(question);
    // End merging, so that one Undo restores the discarded changes.
    endStroke();
    if (!choice)
        emit cancelled();
    else if (canCommit && *choice == 0)
        commitDraft(draft.number, onConfirmed);
    else
        onConfirmed();
}

void DraftEditor::commitDraft(int number, const std::function<void()>& onCommitted)
{
    m_evaluator.runWhenGraded([this, number, onCommitted] {
        if (!commitGradedDraft(number))
            emit cancelled();
        else if (onCommitted)
            onCommitted();
    });
}

void DraftEditor::setSourceLocked(bool locked)
{
    m_document.editProject(locked ? tr("Lock level") : tr("Unlock level"), [&](Project& project) {
        lockLevels(project, {m_evaluator.draft().sourceId}, locked);
    });
}

void DraftEditor::removeLevel(int number)
{
    const NumberedLevel* existingLevel = findLevel(m_document.project(), number);
    const Question question{tr("Level %1 is locked").arg(number),
                            tr("Remove it from the project all the same?"),
                            {tr("&Remove")}};
    if (!existingLevel || (existingLevel->entry->locked && !m_navigator.prompts().askQuestion(question)))
        return;
    m_document.editProject(tr("Remove level %1").arg(number), [number](Project& project) {
        std::erase_if(project.levels,
                      [number](const NumberedLevel& level) { return level.number == number; });
    });
}

std::optional<int> DraftEditor::confirmLevelNumber(int number)
{
    const NumberedLevel* existingLevel = findLevel(m_document.project(), number);
    if (!existingLevel ||
        (existingLevel->entry->id == m_evaluator.draft().sourceId && !existingLevel->entry->locked))
        return number;
    const int freeNumber = findUnusedLevelNumber(m_document.project(), number);
    const QString title = QString::fromStdString(existingLevel->entry->level.title);
    const std::optional<int> choice = m_navigator.prompts().askQuestion(
        {existingLevel->entry->locked ? tr("Level %1 is locked").arg(number)
                                      : tr("Level %1 is taken").arg(number),
         (existingLevel->entry->id == m_evaluator.draft().sourceId
              ? tr("Replace “%1” with your changed version? It stays locked.")
              : tr("The project already holds “%1” under that number."))
             .arg(title),
         {tr("&Replace level %1").arg(number), tr("&Add as level %1").arg(freeNumber)}});
    return choice ? std::optional(*choice == 0 ? number : freeNumber) : std::nullopt;
}

bool DraftEditor::commitGradedDraft(int number)
{
    const std::optional<Level> level = m_evaluator.level();
    if (!level) {
        m_navigator.prompts().showError(tr("There is no level to keep"),
                                        tr("Only a board with a group's table can go into the project."));
        return false;
    }
    const Draft draft = m_evaluator.draft();
    if (draft.origin == Origin::Handmade && m_evaluator.analysis()->verdict.kind != Verdict::Kind::Unique) {
        const Question question{
            tr("This level is not proven fair"),
            tr("You can keep it to work on later, but no export will take it until it has "
               "exactly one solution."),
            {tr("&Keep it anyway")}};
        if (!m_navigator.prompts().askQuestion(question))
            return false;
    }
    const std::optional<int> confirmedNumber = confirmLevelNumber(number);
    if (!confirmedNumber)
        return false;

    ProjectState newState = m_document.state();
    Project project = *newState.project;
    if (const Result<> commitResult = commitDraftToProject(project, draft, *level, *confirmedNumber);
        !commitResult) {
        m_navigator.prompts().showError(tr("The level was not added"),
                                        QString::fromStdString(commitResult.error().message));
        return false;
    }
    newState.draft = makeDraftFromLevel(*findLevel(project, *confirmedNumber));
    newState.project = std::move(project);
    m_document.edit(tr("Keep level %1").arg(*confirmedNumber),
                    [&](ProjectState& state) { state = std::move(newState); });
    m_navigator.showStatus(tr("Level %1 is in the project.").arg(*confirmedNumber));
    return true;
}

} // namespace runegrid::inline ui
