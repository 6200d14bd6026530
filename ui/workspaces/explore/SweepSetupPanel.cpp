#include "ui/workspaces/explore/SweepSetupPanel.h"

#include "generator/campaign/Planner.h"
#include "generator/statistics/SeedSweep.h"
#include "model/project/DraftEdits.h"
#include "model/project/LibraryEdits.h"
#include "ui/document/SentenceFormat.h"
#include "ui/forms/RecipePanel.h"
#include "ui/style/Controls.h"
#include "ui/widgets/controls/SegmentedControl.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScrollArea>

namespace runegrid::inline ui {
namespace {

/// Returns `recipe` without the level-specific fields that the panel has no controls for.
Recipe stripLevelFields(Recipe recipe)
{
    recipe.pins = recipe.bans = {};
    recipe.tableSeed.reset();
    recipe.progress.reset();
    recipe.ordinal = recipe.titleIndex = recipe.targetEffort = 0;
    recipe.isTargetClamped = false;
    recipe.lesson.reset();
    recipe.tierCap.reset();
    return recipe;
}

} // namespace

SweepSetupPanel::SweepSetupPanel(const Document& document, QWidget* parent)
    : Card(tr("Recipe"), parent),
      m_document(document),
      m_library(document.project().library),
      m_compareCheckBox(new QCheckBox(tr("Compare two"))),
      m_recipeSelector(new SegmentedControl),
      m_panel(new RecipePanel),
      m_seedCountCombo(new QComboBox),
      m_stripLevelFieldsButton(new QPushButton(tr("Drop the level's pins and progress")))
{
    setAccessibleInfo(m_compareCheckBox, "compare", tr("Compare two recipes"),
                      tr("Sweep a second recipe on the same seeds."));
    m_recipeSelector->setObjectName("recipeSide");
    m_recipeSelector->addSegment(tr("Recipe A"), tr("Edit the first recipe"));
    m_recipeSelector->addSegment(tr("Recipe B"), tr("Edit the recipe that it is compared with"));
    setAccessibleInfo(m_seedCountCombo, "seedCount", tr("Seeds"),
                      tr("How many seeds to sweep, from the one above on."));
    for (int count = 100; count <= maxSweepSeeds; count *= 10)
        m_seedCountCombo->addItem(trPlural("%n seed", "%n seeds", count), count);
    m_seedCountCombo->setCurrentIndex(m_seedCountCombo->findData(10'000));
    setUpButton(m_stripLevelFieldsButton, "dropExtras",
                tr("This recipe came from a level, with its pins, bans and place on the curve."),
                [this] { applyRecipeEdit(stripLevelFields(m_panel->recipe())); });
    m_panel->form()->addRow(tr("Sweep"), m_seedCountCombo);
    m_panel->form()->addRow(m_stripLevelFieldsButton);
    addHeaderWidget(m_compareCheckBox);
    body()->addWidget(m_recipeSelector);
    body()->addWidget(makeScrollArea(m_panel), 1);

    connect(m_panel, &RecipePanel::recipeEdited, this, &SweepSetupPanel::applyRecipeEdit);
    connect(m_seedCountCombo, &QComboBox::activated, this, &SweepSetupPanel::changed);
    connect(m_recipeSelector, &SegmentedControl::activated, this, &SweepSetupPanel::refreshAndNotify);
    connect(m_compareCheckBox, &QCheckBox::toggled, this, [this](bool comparing) {
        // Initialize recipe B from recipe A with the next template, so that the two differ.
        const std::vector<std::string> names = getItemNames(*m_library, LibraryKind::Template);
        m_recipes[1] = m_recipes[0];
        if (const std::optional<int> index =
                findItemIndex(*m_library, {LibraryKind::Template, m_recipes[0].templateName}))
            m_recipes[1].templateName = names[(*index + 1) % names.size()];
        m_recipeSelector->setCurrentIndex(comparing ? 1 : 0);
        refreshAndNotify();
    });
    connect(&document, &Document::libraryChanged, this, &SweepSetupPanel::onLibraryChanged);
    // The default recipe has measures that vary between seeds, so that the initial plots are informative.
    m_recipes[0].group = "D4";
    m_recipes[0].phase = Phase::Expand;
    onLibraryChanged();
}

std::vector<Recipe> SweepSetupPanel::recipes() const
{
    return {m_recipes.begin(), m_recipes.begin() + (m_compareCheckBox->isChecked() ? 2 : 1)};
}

int SweepSetupPanel::seedCount() const
{
    return m_seedCountCombo->currentData().toInt();
}

void SweepSetupPanel::setRecipe(const Recipe& recipe)
{
    m_recipeSelector->setCurrentIndex(0);
    applyRecipeEdit(recipe);
}

void SweepSetupPanel::loadDraftRecipe()
{
    const Draft draft = resolveDraft(m_document.draft(), m_document.project());
    if (draft.level || draft.origin != Origin::Planned)
        applyRecipeEdit(draft.level ? draft.level->recipe : draft.recipe);
    else if (const Result<Planner> planner =
                 Planner::create(m_document.project().campaign, m_document.project().library))
        applyRecipeEdit(planner->makeRecipe(draft.number));
}

void SweepSetupPanel::applyRecipeEdit(Recipe recipe)
{
    // A handmade board's recipe has no template.
    if (recipe.templateName.empty())
        recipe.templateName = m_recipes[m_recipeSelector->currentIndex()].templateName;
    m_recipes[0].seed = m_recipes[1].seed = recipe.seed;
    m_recipes[m_recipeSelector->currentIndex()] = std::move(recipe);
    refreshAndNotify();
}

void SweepSetupPanel::onLibraryChanged()
{
    const Library& library = *m_document.project().library;
    for (Recipe& recipe : m_recipes) {
        recipe.templateName =
            findSuccessorName({LibraryKind::Template, recipe.templateName}, *m_library, library);
        recipe.shape = findSuccessorName({LibraryKind::Shape, recipe.shape}, *m_library, library);
    }
    m_library = m_document.project().library;
    m_panel->setLibrary(library);
    refreshAndNotify();
}

void SweepSetupPanel::refreshAndNotify()
{
    const Recipe& selectedRecipe = m_recipes[m_recipeSelector->currentIndex()];
    m_recipeSelector->setVisible(m_compareCheckBox->isChecked());
    m_stripLevelFieldsButton->setVisible(selectedRecipe != stripLevelFields(selectedRecipe));
    m_panel->setRecipe(selectedRecipe);
    if (const Result<LevelGenerator> generator = LevelGenerator::create(selectedRecipe, *m_library))
        m_panel->setClueTarget(generator->clueTarget());
    emit changed();
}

} // namespace runegrid::inline ui
