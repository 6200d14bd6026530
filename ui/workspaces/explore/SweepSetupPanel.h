#pragma once

#include "ui/document/Document.h"
#include "ui/widgets/controls/Card.h"

class QCheckBox;
class QComboBox;
class QPushButton;

namespace runegrid::inline ui {

class RecipePanel;
class SegmentedControl;

/// Edits the sweep's inputs: a recipe, an optional second recipe for comparison, and the seed count.
class SweepSetupPanel : public Card {
    Q_OBJECT

public:
    explicit SweepSetupPanel(const Document& document, QWidget* parent = nullptr);

    /// One or two recipes, with the same first seed.
    std::vector<Recipe> recipes() const;
    int seedCount() const;

    /// Replaces the first recipe.
    void setRecipe(const Recipe& recipe);
    /// Replaces the selected recipe with that of the Level workspace, including its pins and bans.
    void loadDraftRecipe();

signals:
    /// Emitted when the recipes, the seed count or the library change.
    void changed();

private:
    void applyRecipeEdit(Recipe recipe);
    void onLibraryChanged();
    void refreshAndNotify();

    const Document& m_document;
    Immutable<Library> m_library;
    std::array<Recipe, 2> m_recipes;
    QCheckBox* m_compareCheckBox;
    SegmentedControl* m_recipeSelector;
    RecipePanel* m_panel;
    QComboBox* m_seedCountCombo;
    QPushButton* m_stripLevelFieldsButton;
};

} // namespace runegrid::inline ui
