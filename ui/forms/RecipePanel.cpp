#include "ui/forms/RecipePanel.h"

#include "generator/text/Narration.h"
#include "model/groups/GroupCatalog.h"
#include "ui/forms/PatternsField.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/DurationSpinBox.h"

#include <QLabel>

namespace runegrid::inline ui {
namespace {

/// Sets the group of `recipe` and drops the clue count, pins and bans that do not apply to `group`.
void moveRecipeToGroup(Recipe& recipe, const Group& group)
{
    const Result<const Group*> previousGroup = findGroup(recipe.group);
    if (recipe.clues.kind == ClueRequest::Kind::Exactly &&
        (!previousGroup || (*previousGroup)->order() != group.order()))
        recipe.clues = {};
    recipe.group = group.name;
    recipe.pins = recipe.pins & CellSet::makeFullBoard(group.order());
    recipe.bans = recipe.bans & CellSet::makeFullBoard(group.order());
}

} // namespace

/// Lists the names of templates or shapes.
class RecipePanel::NameCombo : public QComboBox {
public:
    NameCombo()
    {
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(12);
    }

    void addName(const std::string& name, const std::string& explanation = {})
    {
        addItem(QString::fromStdString(name), QString::fromStdString(name));
        setItemData(count() - 1, makePlainToolTip(QString::fromStdString(explanation)), Qt::ToolTipRole);
    }

    std::string getName(int index) const { return itemData(index).toString().toStdString(); }

    /// A `name` that is missing from the library is shown as placeholder text.
    void setValue(const std::string& name)
    {
        const int index = findData(QString::fromStdString(name), Qt::UserRole, Qt::MatchFixedString);
        if (index < 0)
            setPlaceholderText(name.empty()
                                   ? RecipePanel::tr("None: handmade")
                                   : RecipePanel::tr("%1 (missing)").arg(QString::fromStdString(name)));
        setCurrentIndex(index);
    }
};

RecipePanel::RecipePanel(QWidget* parent)
    : QWidget(parent),
      m_form(new QFormLayout(this)),
      m_group(new GroupPicker),
      m_template(new NameCombo),
      m_shape(new NameCombo),
      m_seed(new SeedField)
{
    m_binder = new FormBinder<Recipe>(
        this, [this]() -> const Recipe& { return m_recipe; },
        [this](const QString& undoText, const auto& edit, const QString& mergeKey) {
            editRecipe(undoText, edit);
            if (mergeKey.isEmpty())
                emit editingFinished();
        });
    connect(m_binder, &FormBinderBase::editingFinished, this, &RecipePanel::editingFinished);
    m_form->setContentsMargins({});
    m_form->setHorizontalSpacing(spacing::margin);
    m_form->setVerticalSpacing(spacing::gap - 2);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_binder->setLayout(m_form);

    m_binder->addField(m_group,
                       {"group", tr("Group"), tr("Whose multiplication table the board is. Type to search."),
                        tr("Change group")},
                       &Recipe::group, [this](Recipe& recipe, const std::string&) {
                           moveRecipeToGroup(recipe, m_group->group());
                       });
    m_binder->addField(m_template,
                       {"template", tr("Template"),
                        tr("Where the first clues go, and which of them to protect"), tr("Change template")},
                       &Recipe::templateName, [this](Recipe& recipe, int index) {
                           recipe.templateName = m_template->getName(index);
                       });
    m_binder->addField(new EnumCombo<Phase>,
                       {"phase", tr("Phase"),
                        tr("Later phases leave fewer clues and allow harder techniques"), tr("Change phase")},
                       &Recipe::phase);
    m_binder->addField(
        m_shape, {"shape", tr("Shape"), tr("An outline that clues lean toward"), tr("Change shape")},
        &Recipe::shape, [this](Recipe& recipe, int index) { recipe.shape = m_shape->getName(index); });
    addClueFields();
    auto* target = new DurationSpinBox;
    target->setMinimum(0);
    target->setSpecialValueText(tr("None"));
    m_binder->addField(target,
                       {"targetEffort", tr("Target"),
                        tr("Adds, removes and swaps clues until the predicted time is within 10% of this. "
                           "Type minutes, such as 2:30, or 0 for none."),
                        tr("Change target time")},
                       &Recipe::targetEffort);
    m_binder->addField(makeExplainedCombo<Rules>(explainRules),
                       {"rules", tr("Rules"), tr("What the player sees and knows"), tr("Change rules")},
                       &Recipe::rules, [](Recipe& recipe, Rules rules) {
                           recipe.rules = rules;
                           recipe.hideIdentity = recipe.hideIdentity && rules == Rules::Group;
                       });
    m_binder->addField(new PatternsField,
                       {"patterns", tr("Patterns"),
                        tr("The shortcuts that the player has been taught. Those that hold on the table "
                           "shape effort, the solve and hints, but never fairness."),
                        tr("Change patterns")},
                       &Recipe::patterns);
    m_binder->addField(
        makeExplainedCombo<Tier>(explainTier, tr("From phase")),
        {"tier", tr("Tier"), tr("The hardest kind of technique that the level must need"), tr("Change tier")},
        &Recipe::tier);
    m_binder->addField(
        new EnumCombo<Symmetry>(tr("From template")),
        {"symmetry", tr("Symmetry"), tr("Keeps the pattern of clues symmetric"), tr("Change symmetry")},
        &Recipe::symmetry);
    QCheckBox* hideIdentity =
        m_binder->addField(new QCheckBox,
                           {"hideIdentity", tr("Hide the identity"),
                            tr("The player has to work out which rune is the identity. Needs group rules."),
                            tr("Hide or show the identity")},
                           &Recipe::hideIdentity);
    m_binder->addRefreshCallback([this, hideIdentity] {
        hideIdentity->setEnabled(m_recipe.rules == Rules::Group || m_recipe.hideIdentity);
    });
    // A seed has up to 20 digits and needs the full width.
    m_form->addRow(makeLabel(tr("Seed")));
    m_form->addRow(
        m_binder->bindField(m_seed, {"recipeSeed", tr("Seed"), {}, tr("Change seed")}, &Recipe::seed));
    m_binder->refresh();
}

void RecipePanel::addClueFields()
{
    using Kind = ClueRequest::Kind;
    // Sized for the largest group, so that the panel width is constant.
    QSpinBox* countBox = makeSpinBox(0, maxOrder * maxOrder - maxOrder);
    countBox->setFixedWidth(countBox->sizeHint().width());
    m_binder->addRefreshCallback(
        [this, countBox] { countBox->setRange(1, m_group->group().order() * m_group->group().order()); });
    m_binder->bindField(
        countBox,
        {"clueCount", tr("Number of clues"), tr("Change it to ask for exactly this many clues"),
         tr("Change clue target")},
        [this](const Recipe& recipe) {
            return recipe.clues.kind == Kind::Exactly ? recipe.clues.count : m_clueTarget;
        },
        [](Recipe& recipe, int count) {
            recipe.clues = {Kind::Exactly, count};
        });
    QComboBox* kindCombo = m_binder->bindField(
        makeComboBox({tr("From phase"), tr("Exactly"), tr("Minimal")}),
        {"clueKind", tr("Clue target"),
         tr("As many clues as the phase gives, an exact number, or so few that no single one can go"),
         tr("Change clue target")},
        [](const Recipe& recipe) { return recipe.clues.kind; },
        [countBox](Recipe& recipe, int index) {
            const auto kind = static_cast<Kind>(index);
            recipe.clues = {kind, kind == Kind::Exactly ? countBox->value() : 0};
        });
    auto* row = makeRow({{kindCombo, 1}, countBox}, spacing::gap / 2);
    m_form->addRow(tr("Clues"), row);
}

void RecipePanel::setLibrary(const Library& library)
{
    m_template->clear();
    m_shape->clear();
    for (const Template& levelTemplate : library.templates)
        m_template->addName(levelTemplate.name, levelTemplate.description);
    for (const Shape& shape : library.shapes)
        m_shape->addName(shape.name);
    m_binder->refresh();
}

void RecipePanel::setRecipe(const Recipe& recipe)
{
    m_recipe = recipe;
    m_binder->refresh();
}

void RecipePanel::setClueTarget(int clueCount)
{
    m_clueTarget = clueCount;
    m_binder->refresh();
}

void RecipePanel::chooseGroup(const Group& group)
{
    editRecipe(tr("Change group"), [&](Recipe& recipe) { moveRecipeToGroup(recipe, group); });
    emit editingFinished();
}

void RecipePanel::editRecipe(const QString& undoText, const std::function<void(Recipe&)>& change)
{
    Recipe next = m_recipe;
    change(next);
    if (next == m_recipe)
        return;
    setRecipe(next);
    emit recipeEdited(next, undoText);
}

} // namespace runegrid::inline ui
