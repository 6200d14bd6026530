#include "ui/workspaces/mechanics/FormBuilders.h"

#include "model/mechanics/DisplayText.h"
#include "model/mechanics/DomainEdits.h"
#include "model/mechanics/MechanicsDiff.h"
#include "model/mechanics/Naming.h"
#include "model/mechanics/RequirementCheck.h"
#include "ui/document/SentenceFormat.h"
#include "ui/widgets/controls/Banner.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QToolButton>

namespace runegrid::mechanics::inline ui {

namespace {

/// Adds a banner that shows the result of `getLines` and is hidden while that is empty.
void addBanner(Form& form, const QString& id, Tone tone, const std::function<QStringList()>& getLines)
{
    auto* banner = new Banner;
    banner->setObjectName(id);
    form.addWidget(banner);
    form.addRefreshCallback([=] {
        const QStringList text = getLines();
        text.isEmpty() ? banner->hide() : banner->showMessage(text.join('\n'), tone);
    });
}

/// Returns the changes made by the last Adapt run, if the domain still holds one of its answers.
std::optional<MechanicsDiff> getAdaptationChanges(const MechanicsController& controller)
{
    const std::optional<int> answer = controller.answerIndex();
    if (!answer || controller.run()->request.task != Task::Adapt)
        return {};
    return diffMechanics(controller.run()->findings.answers[*answer], controller.run()->request.mechanics);
}

void addMechanicBanners(Form& form, const QString& id, int index)
{
    const MechanicsController& controller = form.controller();
    for (const bool added : {false, true}) {
        addBanner(form, id + (added ? ".added" : ".removed"), added ? Tone::Good : Tone::Bad,
                  [&controller, index, added] {
                      QStringList lines;
                      if (const std::optional<MechanicsDiff> changes = getAdaptationChanges(controller)) {
                          const MechanicsDiff::Edit& edit = changes->edits[index];
                          for (const Phrase& phrase :
                               added ? makePhrases(edit.added, controller.domain().mechanics)
                                     : makePhrases(edit.removed, controller.run()->request.mechanics))
                              lines << (added ? Form::tr("Added: %1") : Form::tr("Removed: %1"))
                                           .arg(toQString(phrase.text));
                      }
                      return lines;
                  });
    }
    addBanner(form, id + ".breaches", Tone::Warn, [&controller, index] {
        QStringList lines;
        for (const Violation& violation : findViolations(controller.domain(), index))
            lines << toQString(violation.message);
        // Clashes of buttons are found by simulation.
        for (const Violation& violation :
             controller.checkResult() ? controller.checkResult()->violations : std::vector<Violation>()) {
            if (violation.mechanic == index && !controller.answerIndex() &&
                !lines.contains(toQString(violation.message)))
                lines << toQString(violation.message);
        }
        return lines;
    });
}

void addOwnerRow(Form& form, const QString& id, int index)
{
    const Domain& domain = form.domain();
    std::vector<std::string> owners = domain.sides();
    for (const Agent& agent : domain.agents) {
        if (findIndex(owners, agent.entity) < 0)
            owners.push_back(agent.entity);
    }
    QStringList labels{Form::tr("every agent")};
    for (const std::string& owner : owners)
        labels << toQString(owner);
    form.addLabeledRow({form.makeComboBox(
        {id + ".owner", Form::tr("Used by"), Form::tr("The side or agent that may use it")}, labels,
        findIndex(owners, domain.mechanics[index].owner) + 1, [=](Domain& editedDomain, int choice) {
            editedDomain.mechanics[index].owner = choice == 0 ? std::string() : owners[choice - 1];
        })});
}

void addMechanicEditor(Form& form, const QString& id, int index)
{
    const Domain& domain = form.domain();
    const Mechanic& mechanic = domain.mechanics[index];
    form.addLabeledRow({form.makeLineEdit({id + ".name", Form::tr("Name"), {}}, mechanic.name,
                                          [=](Domain& editedDomain, const std::string& name) {
                                              return renameElement(editedDomain.mechanics, index, name);
                                          })});
    if (domain.agents.size() > 1 || !mechanic.owner.empty())
        addOwnerRow(form, id, index);
    addAtomEditors(
        form, id, mechanic.atoms,
        [=](Domain& editedDomain) -> auto& { return editedDomain.mechanics[index].atoms; },
        {getReferableVariables(domain, mechanic.owner), static_cast<int>(domain.mechanics.size())});
    if (!domain.buttons.empty())
        form.addSection(Form::tr("Buttons"));
    for (int button = 0; button < std::ssize(domain.buttons); ++button)
        form.addWidget(
            form.makeCheckBox({makeIndexedId(id + ".button", button), toQString(domain.buttons[button]), {}},
                              isSelected(mechanic.buttons, button), [=](Domain& editedDomain, bool) {
                                  editedDomain.mechanics[index].buttons ^= makeSelection(button);
                              }));
}

void addMechanicCard(Form& form, int index)
{
    const Mechanic& mechanic = form.domain().mechanics[index];
    const QString id = makeIndexedId("mechanic", index);
    CollapsibleSection* section = form.beginCollapsible(id, index);
    form.addRefreshCallback([&form, section, index] {
        const Mechanics& allMechanics = form.domain().mechanics;
        section->setTexts(toQString(allMechanics[index].name),
                          formatAsSentence(toDisplayString(allMechanics[index].atoms, allMechanics)));
    });
    if (!mechanic.owner.empty())
        form.addHint(Form::tr("Only for %1").arg(toQString(mechanic.owner)));
    if (mechanic.buttons != 0)
        form.addHint(Form::tr("Press %1").arg(toQString(formatButtons(mechanic.buttons, form.domain()))));
    if (form.isExpanded(section))
        section->addHeaderWidget(
            form.makeButton(Icon::Delete, {id + ".remove", Form::tr("Remove mechanic"), {}},
                            [=](Domain& editedDomain) { removeMechanic(editedDomain, index); }));
    QToolButton* keepButton =
        form.makeButton(mechanic.kept ? Icon::Lock : Icon::Unlock,
                        {id + ".keep", Form::tr("Keep mechanic"),
                         Form::tr("Keep it: Generate and Adapt then leave it exactly as it is")},
                        [=](Domain& editedDomain) {
                            editedDomain.mechanics[index].kept = !editedDomain.mechanics[index].kept;
                        });
    keepButton->setCheckable(true);
    keepButton->setChecked(mechanic.kept);
    section->addHeaderWidget(keepButton);
    addMechanicBanners(form, id, index);
    if (form.isExpanded(section))
        addMechanicEditor(form, id, index);
    form.endCollapsible();
}

} // namespace

void buildMechanicsForm(Form& form)
{
    const MechanicsController& controller = form.controller();
    const int count = static_cast<int>(form.domain().mechanics.size());
    for (int index = 0; index < count; ++index)
        addMechanicCard(form, index);
    addBanner(form, "dropped", Tone::Bad, [&controller] {
        QStringList lines;
        for (const int dropped : getAdaptationChanges(controller).value_or(MechanicsDiff()).removedMechanics)
            lines
                << Form::tr("Dropped: %1").arg(toQString(controller.run()->request.mechanics[dropped].name));
        return lines;
    });

    QToolButton* addButton = form.makeButton(
        Icon::Add, {"addMechanic", Form::tr("Write a mechanic"), {}}, [&form, count](Domain& editedDomain) {
            form.setExpandedSection(makeIndexedId("mechanic", count));
            Mechanic mechanic{makeUniqueName(translate("Move"), editedDomain.mechanics), {}, true};
            if (const std::vector<Variable> values = getReferableVariables(editedDomain); !values.empty())
                mechanic.atoms.push_back(makeChangeAtom(values.front().entity, values.front().parameter, 1));
            editedDomain.mechanics.push_back(mechanic);
        });
    addButton->setText(addButton->accessibleName());
    addButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addButton->setEnabled(count < limits::mechanics);
    form.addWidget(addButton);
}

} // namespace runegrid::mechanics::inline ui
