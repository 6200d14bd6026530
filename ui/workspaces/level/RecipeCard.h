#pragma once

#include "ui/widgets/controls/Card.h"

class QSpinBox;

namespace runegrid::inline ui {

class Document;
class DraftEditor;
class RecipePanel;
class SeedField;
class DraftEvaluator;

/// Edits the level number and the recipe. Changes are applied to the draft immediately.
class RecipeCard : public Card {
    Q_OBJECT

public:
    RecipeCard(Document& document, const DraftEvaluator& evaluator, DraftEditor& editor,
               QAction* revertAction, QWidget* parent = nullptr);

    SeedField& seedField() const;
    void stepLevel(int delta);
    /// Opens the group browser at the level's group, where the user can select a different group.
    void browseGroups();

private:
    void syncWithDraft();
    void updateClueTarget();

    const DraftEvaluator& m_evaluator;
    QSpinBox* m_number;
    RecipePanel* m_panel;
};

} // namespace runegrid::inline ui
