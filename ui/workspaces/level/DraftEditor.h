#pragma once

#include "model/project/DraftEdits.h"

#include <QObject>

#include <functional>

namespace runegrid::inline ui {

class Document;
class Navigator;
class DraftEvaluator;

/// Converts user actions in the Level workspace into undo steps. It prompts before discarding changes that
/// are not in the project.
class DraftEditor : public QObject {
    Q_OBJECT

public:
    DraftEditor(Document& document, Navigator& navigator, DraftEvaluator& evaluator,
                QObject* parent = nullptr);

    // These replace the draft with another level.
    void openLevelNumber(int number);
    void openProjectLevel(const std::string& id);
    void openRecipe(const Recipe& recipe);
    void openLevel(const Level& level);
    void openImported(Draft imported);
    void openBlankBoard(const std::function<void()>& onOpened);
    /// Reverts to the project's level with the draft's number, or else to the campaign's planned level.
    void revertDraft();
    /// Opens the campaign's planned level, even if the project has a different level with this number.
    void usePlannedRecipe();
    /// Runs the recipe of a board that is handmade or out of date.
    void regenerate();

    void editRecipe(const Recipe& recipe, const QString& undoText);
    /// Consecutive calls merge into one undo step until endStroke(), as do calls to setClues().
    void setCellConstraint(const CellSet& cells, CellConstraint constraint, bool enabled);
    void clearCellConstraints();
    void setClues(const CellSet& cells, bool isClue);
    /// Replaces the draft's clues with those of `repaired`.
    void applyRepair(const Level& repaired);
    /// Consecutive calls with the same non-empty `mergeKey` merge into one undo step until endStroke().
    void setDraft(const QString& undoText, const Draft& draft, const QString& mergeKey);
    void editText(const QString& undoText, const std::function<void(DraftText&)>& edit,
                  const QString& mergeKey);
    void endStroke();

    /// Stores the draft in the project as level `number`, then calls `onCommitted`.
    void commitDraft(int number, const std::function<void()>& onCommitted = {});
    /// Locks or unlocks the project level that the draft was opened from.
    void setSourceLocked(bool locked);
    /// Does not renumber the other levels, since each overrides the generated level with its number.
    void removeLevel(int number);

signals:
    /// The user cancelled an edit, so the control that started it must restore its value.
    void cancelled();

private:
    /// Opens `draft` with the nearest unused level number.
    void openWithFreeNumber(const QString& undoText, const Draft& draft,
                            const std::function<void()>& onOpened = {});
    void replaceDraft(const QString& undoText, const Draft& newDraft, const QString& mergeKey = {});
    void confirmDraftReplacement(const std::function<void()>& onConfirmed);
    bool commitGradedDraft(int number);
    std::optional<int> confirmLevelNumber(int number);

    Document& m_document;
    Navigator& m_navigator;
    DraftEvaluator& m_evaluator;
};

} // namespace runegrid::inline ui
