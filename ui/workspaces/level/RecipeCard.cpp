#include "ui/workspaces/level/RecipeCard.h"

#include "model/base/Limits.h"
#include "model/groups/GroupCatalog.h"
#include "ui/dialogs/groups/GroupDialog.h"
#include "ui/document/Document.h"
#include "ui/forms/RecipePanel.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/workspaces/level/DraftEditor.h"
#include "ui/workspaces/level/DraftEvaluator.h"

#include <QFormLayout>
#include <QSpinBox>
#include <QToolButton>

namespace runegrid::inline ui {

RecipeCard::RecipeCard(Document& document, const DraftEvaluator& evaluator, DraftEditor& editor,
                       QAction* revertAction, QWidget* parent)
    : Card(tr("Recipe"), parent), m_evaluator(evaluator), m_number(new QSpinBox), m_panel(new RecipePanel)
{
    setAccessibleInfo(
        m_number, "levelNumber", tr("Level number"),
        tr("Opens the project's level under this number, or else the one that the campaign plans for it"));
    m_number->setRange(1, maxLevelNumber);
    m_number->setKeyboardTracking(false);
    m_number->setAccelerated(true);
    auto* numberRow = makeRow({{m_number, 1}, makeToolButton(revertAction)}, spacing::gap / 2);
    m_panel->form()->insertRow(0, tr("Level"), numberRow);
    m_panel->setLibrary(*document.project().library);
    body()->addWidget(m_panel);
    // The number row was added to the form last, so move it to the start of the tab order.
    QWidget* firstField = m_panel->form()->itemAt(1, QFormLayout::FieldRole)->widget();
    setTabOrder(firstField, m_number);
    setTabOrder(m_number, numberRow->itemAt(1)->widget());
    setTabOrder(numberRow->itemAt(1)->widget(), firstField);

    connect(m_number, &QSpinBox::valueChanged, &editor, &DraftEditor::openLevelNumber);
    connect(m_number, &QSpinBox::editingFinished, &editor, &DraftEditor::endStroke);
    connect(m_panel, &RecipePanel::recipeEdited, &editor, &DraftEditor::editRecipe);
    connect(m_panel, &RecipePanel::editingFinished, &editor, &DraftEditor::endStroke);
    connect(&document, &Document::libraryChanged, this,
            [this, &document] { m_panel->setLibrary(*document.project().library); });
    connect(&evaluator, &DraftEvaluator::draftChanged, this, &RecipeCard::syncWithDraft);
    connect(&evaluator, &DraftEvaluator::resultReady, this, &RecipeCard::updateClueTarget);
    connect(&editor, &DraftEditor::cancelled, this, &RecipeCard::syncWithDraft);
    syncWithDraft();
    updateClueTarget();
}

SeedField& RecipeCard::seedField() const
{
    return *m_panel->seedField();
}

void RecipeCard::stepLevel(int delta)
{
    m_number->setValue(m_number->value() + delta);
}

void RecipeCard::browseGroups()
{
    const std::optional<Level>& level = m_evaluator.result()->level;
    const Result<const Group*> group = findGroup(m_evaluator.result()->recipe.group);
    auto* dialog = new GroupDialog(group ? **group : *getAllGroups().front(),
                                   level ? std::optional(level->board) : std::nullopt, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { m_panel->chooseGroup(dialog->group()); });
    connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    dialog->open();
}

void RecipeCard::syncWithDraft()
{
    const QSignalBlocker signalBlocker(m_number);
    if (m_number->value() != m_evaluator.draft().number)
        m_number->setValue(m_evaluator.draft().number);
    m_panel->setRecipe(m_evaluator.recipe());
}

void RecipeCard::updateClueTarget()
{
    const DraftResult& draftResult = *m_evaluator.result();
    const int target =
        draftResult.level && draftResult.origin != Origin::Handmade ? draftResult.level->targetClues : 0;
    if (draftResult.failureReason.empty())
        m_panel->setClueTarget(target > 0 ? target : draftResult.puzzle.filledCells().size());
}

} // namespace runegrid::inline ui
