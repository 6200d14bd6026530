#include "ui/workspaces/templates/StepsPage.h"

#include "model/formats/TemplateFormat.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/workspaces/templates/EntryList.h"
#include "ui/workspaces/templates/LibrarySelection.h"
#include "ui/workspaces/templates/MaskField.h"
#include "ui/workspaces/templates/SliderField.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace runegrid::inline ui {
namespace {

/// Returns the display name and the explanation of `cells`.
std::pair<QString, QString> getCellSetDescription(StepCells cells)
{
    switch (cells) {
    case StepCells::IdentityLine:
        return {StepsPage::tr("Identity line"), StepsPage::tr("The identity's row and column.")};
    case StepCells::Inverses:
        return {StepsPage::tr("Inverses"), StepsPage::tr("Every cell that holds the identity.")};
    case StepCells::Diagonals:
        return {StepsPage::tr("Diagonals"), StepsPage::tr("Both long diagonals.")};
    case StepCells::Edges:
        return {StepsPage::tr("Edges"), StepsPage::tr("The outer ring of the board.")};
    case StepCells::MirroredPairs:
        return {
            StepsPage::tr("Mirrored pairs"),
            StepsPage::tr("Cells with their mirror images across the diagonal, those that differ first.")};
    case StepCells::NonCommutingPairs:
        return {StepsPage::tr("Non-commuting pairs"),
                StepsPage::tr("Only the mirrored pairs that differ. Many groups have none.")};
    case StepCells::GeneratorTrail:
        return {StepsPage::tr("Generator trail"),
                StepsPage::tr("The column of a generator, and of more where one does not reach every rune.")};
    case StepCells::SubgroupBlock:
        return {
            StepsPage::tr("Subgroup block"),
            StepsPage::tr("The square of a subgroup, with the table ordered so that it is in one piece.")};
    case StepCells::Cosets:
        return {StepsPage::tr("Cosets"),
                StepsPage::tr("One cell in each block that a subgroup cuts the table into.")};
    case StepCells::Scatter:
        return {StepsPage::tr("Scatter"), StepsPage::tr("Any cells, at random.")};
    case StepCells::Painted:
        break;
    }
    return {StepsPage::tr("Painted mask"), StepsPage::tr("The cells that you paint.")};
}

bool isUnlimited(const TemplateStep& step)
{
    return step.limit == TemplateStep::unlimited;
}

ListEntry makeStepEntry(const TemplateStep& step, int index, const StepStatistics* statistics,
                        const std::string& group)
{
    const auto [name, explanation] = getCellSetDescription(step.cells);
    ListEntry entry{.title = name, .category = index, .toolTip = explanation};
    entry.trailingText = isUnlimited(step) ? StepsPage::tr("all") : StepsPage::tr("%1%").arg(step.limit / 10);
    if (step.halfPairs)
        entry.trailingText = StepsPage::tr("%1, half").arg(entry.trailingText);
    if (step.protect)
        entry.trailingText = StepsPage::tr("%1, protected").arg(entry.trailingText);
    if (!statistics)
        return entry;
    entry.captionTone = statistics->placed > 0 ? Tone::Neutral : Tone::Warn;
    if (statistics->placed > 0)
        entry.caption = StepsPage::tr("Places %L1, of which %L2 survive")
                            .arg(statistics->placed, 0, 'f', 1)
                            .arg(statistics->kept, 0, 'f', 1);
    else if (step.cells == StepCells::Painted && step.mask.painted.empty())
        entry.caption = StepsPage::tr("Nothing is painted yet");
    else if (step.limit == 0 && step.minimumCount == 0)
        entry.caption = StepsPage::tr("Its limit lets it place nothing");
    else if (statistics->skipped)
        entry.caption = StepsPage::tr("Skipped: it has no cells in %1").arg(QString::fromStdString(group));
    else
        entry.caption = StepsPage::tr("Earlier steps leave it nothing to place");
    return entry;
}

} // namespace

StepsPage::StepsPage(LibrarySelection& selection, QWidget* parent)
    : QWidget(parent),
      m_selection(selection),
      m_hint(makeParagraph(tr("With no steps, clues fall at random. Add one to say where they go."))),
      m_list(new EntryList),
      m_form(new QWidget),
      m_mask(new MaskField)
{
    setAccessibleInfo(m_list, "steps", tr("Steps"),
                      tr("The steps place clues in this order. Drag one to move it."));
    m_list->enableReordering();
    auto* column = installColumn(this, {m_hint, m_list, buildTools(), m_form, {m_mask, 100}}, spacing::gap);
    column->addStretch(1);
    buildForm();

    connect(m_list, &EntryList::rowSelected, this, &StepsPage::selectStep);
    connect(m_list, &EntryList::rowMoved, this, &StepsPage::moveStep);
    connect(m_mask, &MaskField::stencilEdited, this, [this](const Stencil& stencil) {
        editStep(
            tr("Paint mask"), [&](TemplateStep& step) { step.mask = stencil; }, "mask");
    });
    connect(m_mask, &MaskField::editingFinished, &selection.document(), &Document::endMerge);
    connect(&selection, &LibrarySelection::changed, this, &StepsPage::refresh);
    refresh();
}

void StepsPage::setYields(std::vector<StepStatistics> yields)
{
    m_yields = std::move(yields);
    refresh();
}

void StepsPage::selectStep(int index)
{
    m_currentIndex = index;
    m_selection.document().endMerge();
    refresh();
    emit stepSelected(index);
}

QLayout* StepsPage::buildTools()
{
    auto* add = new QPushButton(makeIcon(Icon::Add), tr("Add step"));
    setAccessibleInfo(add, "addStep", tr("Add step"), tr("Add a step that places clues in a set of cells."));
    auto* menu = new QMenu(add);
    menu->setToolTipsVisible(true);
    for (const StepCells cells : enumValues<StepCells>()) {
        const auto [name, explanation] = getCellSetDescription(cells);
        menu->addAction(name, this, [this, cells] { addStep(cells); })->setToolTip(explanation);
    }
    add->setMenu(menu);
    m_add = add;

    m_up = makeToolButton(Icon::Up, "stepUp", tr("Move the step up"),
                          [this] { moveStep(m_currentIndex, m_currentIndex - 1); });
    m_down = makeToolButton(Icon::Down, "stepDown", tr("Move the step down"),
                            [this] { moveStep(m_currentIndex, m_currentIndex + 1); });
    m_remove = makeToolButton(Icon::Delete, "removeStep", tr("Remove the step"), [this] {
        m_selection.editTemplate(tr("Remove step"), [this](Template& levelTemplate) {
            levelTemplate.steps.erase(levelTemplate.steps.begin() + m_currentIndex);
        });
    });
    return makeRow({add, stretchItem, m_up, m_down, m_remove}, 2);
}

void StepsPage::buildForm()
{
    m_binder = new FormBinder<TemplateStep>(this, std::bind_front(&StepsPage::currentStep, this),
                                            std::bind_front(&StepsPage::editStep, this));
    m_binder->connectEndMerge(m_selection.document());
    auto* form = new QFormLayout(m_form);
    form->setContentsMargins({});
    form->setSpacing(spacing::gap);
    m_binder->setLayout(form);

    auto* cellsCombo = new EnumCombo<StepCells>;
    for (const StepCells cells : enumValues<StepCells>()) {
        cellsCombo->setItemText(static_cast<int>(cells), getCellSetDescription(cells).first);
        cellsCombo->setExplanation(cells, getCellSetDescription(cells).second);
    }
    m_binder->addField(
        cellsCombo, {"stepCells", tr("Cells"), tr("The cells that this step draws from."), tr("Change step")},
        &TemplateStep::cells);
    SliderField* limit = m_binder->addField(
        new SliderField({0, 150}, {0, 9999}, "%"),
        {"stepLimit", tr("Limit"), tr("The most clues that the step places, as a share of the clue target."),
         tr("Change limit")},
        [](const TemplateStep& step) { return (isUnlimited(step) ? TemplateStep() : step).limit / 10; },
        [](TemplateStep& step, int percent) { step.limit = percent * 10; });
    QSpinBox* minimumCount = m_binder->bindField(new QSpinBox,
                                                 {"stepAtLeast", tr("At least"),
                                                  tr("Raises the limit to this many clues on small boards."),
                                                  tr("Change least clues")},
                                                 &TemplateStep::minimumCount);
    minimumCount->setRange(0, maxOrder * maxOrder);
    QCheckBox* unlimited =
        m_binder->bindField(new QCheckBox,
                            {"stepUnlimited", tr("No limit"),
                             tr("Place the whole cell set, and let pruning thin it."), tr("Change limit")},
                            &isUnlimited, [](TemplateStep& step, bool isChecked) {
                                step.limit = isChecked ? TemplateStep::unlimited : TemplateStep().limit;
                            });
    form->addRow(tr("At least"), makeRow({{minimumCount, 1}, {unlimited, 1}}));
    m_binder->addField(new QCheckBox,
                       {"stepProtect", tr("Protect from pruning"),
                        tr("Pruning tries this step's clues last. It works best on one step alone."),
                        tr("Change protection")},
                       &TemplateStep::protect);
    m_binder->addField(new QCheckBox,
                       {"stepHalfPairs", tr("Give half of each pair"),
                        tr("Keeps each clue's mirror image blank, so that the player can deduce it. On the "
                           "leading diagonal, keeps a cell with the same rune blank."),
                        tr("Change half pairs")},
                       &TemplateStep::halfPairs);
    m_binder->addRefreshCallback([this, limit, minimumCount] {
        limit->setEnabled(!isUnlimited(currentStep()));
        minimumCount->setEnabled(!isUnlimited(currentStep()));
        m_mask->setStencil(currentStep().mask);
    });
}

const TemplateStep& StepsPage::currentStep() const
{
    return m_selection.currentTemplate().steps[m_currentIndex];
}

void StepsPage::refresh()
{
    const std::vector<TemplateStep>& steps = m_selection.currentTemplate().steps;
    const int count = static_cast<int>(steps.size());
    m_currentIndex = std::max(0, std::min(m_currentIndex, count - 1));
    std::vector<ListEntry> entries;
    entries.reserve(count);
    for (int index = 0; index < count; ++index)
        entries.push_back(makeStepEntry(steps[index], index,
                                        m_yields.size() == steps.size() ? &m_yields[index] : nullptr,
                                        m_selection.trialRecipe().group));
    m_list->setEntries(std::move(entries), m_currentIndex);
    const bool isPaintedStep = count > 0 && steps[m_currentIndex].cells == StepCells::Painted;
    m_list->setFixedHeight(
        count == 0 ? 0 : m_list->sizeHintForRow(0) * std::min(count, isPaintedStep ? 3 : 6) + 4);
    m_list->scrollTo(m_list->currentIndex());
    m_hint->setVisible(count == 0);

    m_add->setEnabled(count < maxTemplateSteps);
    m_up->setEnabled(m_currentIndex > 0);
    m_down->setEnabled(m_currentIndex < count - 1);
    m_remove->setEnabled(count > 0);
    m_form->setVisible(count > 0);
    m_mask->setVisible(isPaintedStep);
    if (count > 0)
        m_binder->refresh();
}

void StepsPage::addStep(StepCells cells)
{
    m_currentIndex = static_cast<int>(m_selection.currentTemplate().steps.size());
    m_selection.editTemplate(tr("Add step"), [&](Template& levelTemplate) {
        levelTemplate.steps.push_back(
            {.cells = cells, .limit = 500, .protect = levelTemplate.steps.empty(), .mask = {}});
    });
}

void StepsPage::moveStep(int from, int to)
{
    m_selection.editTemplate(tr("Move step"), [&](Template& levelTemplate) {
        const TemplateStep step = levelTemplate.steps[from];
        levelTemplate.steps.erase(levelTemplate.steps.begin() + from);
        levelTemplate.steps.insert(levelTemplate.steps.begin() + to, step);
    });
    selectStep(to);
}

void StepsPage::editStep(const QString& undoText, const std::function<void(TemplateStep&)>& change,
                         const QString& mergeKey)
{
    m_selection.editTemplate(
        undoText, [&](Template& levelTemplate) { change(levelTemplate.steps[m_currentIndex]); }, mergeKey);
}

} // namespace runegrid::inline ui
