#pragma once

#include "model/project/Library.h"
#include "model/puzzle/Recipe.h"
#include "ui/forms/FormBinder.h"

namespace runegrid::inline ui {

/// A form with a control for each recipe option, intended for use in a Card. Recipe fields without a control,
/// such as pins, are preserved.
class RecipePanel : public QWidget {
    Q_OBJECT

public:
    explicit RecipePanel(QWidget* parent = nullptr);

    /// Populates the template and shape lists. Call it before setRecipe() and on Document::libraryChanged().
    void setLibrary(const Library& library);
    const Recipe& recipe() const { return m_recipe; }
    /// Does not emit recipeEdited().
    void setRecipe(const Recipe& recipe);
    /// Sets the value that the clue count field shows unless the recipe requests an exact count.
    void setClueTarget(int clueCount);
    /// Selects `group` and emits the same signals as a user selection.
    void chooseGroup(const Group& group);

    SeedField* seedField() const { return m_seed; }
    /// Lets the caller add rows that align with the existing ones.
    QFormLayout* form() const { return m_form; }

signals:
    /// Emitted when the user changes a control. `undoText` names the undo step, such as "Change seed".
    void recipeEdited(const runegrid::Recipe& recipe, const QString& undoText);
    /// Emitted when a sequence of typing or stepping ends. Connect it to endMerge().
    void editingFinished();

private:
    void addClueFields();
    class NameCombo;

    void editRecipe(const QString& undoText, const std::function<void(Recipe&)>& change);

    Recipe m_recipe;
    int m_clueTarget = 0;
    QFormLayout* m_form;
    FormBinder<Recipe>* m_binder;
    GroupPicker* m_group;
    NameCombo* m_template;
    NameCombo* m_shape;
    SeedField* m_seed;
};

} // namespace runegrid::inline ui
