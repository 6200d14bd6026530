#include "ui/workspaces/mechanics/FormBuilders.h"

#include "model/mechanics/DomainEdits.h"
#include "ui/document/SentenceFormat.h"
#include "ui/workspaces/mechanics/StageScene.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace runegrid::mechanics::inline ui {

namespace {

void addRangeRow(Form& form, const FieldInfo& field, Range range, const Locator<Range>& locate)
{
    form.addLabeledRow(
        {form.makeSpinBox({field.id + ".low", Form::tr("%1, from").arg(field.name), field.explanation},
                          fullValueRange, range.low,
                          [=](Domain& editedDomain, int value) { locate(editedDomain).low = value; }),
         form.makeSpinBox({field.id + ".high", Form::tr("%1, to").arg(field.name), field.explanation},
                          fullValueRange, range.high,
                          [=](Domain& editedDomain, int value) { locate(editedDomain).high = value; })},
        field.name);
}

void addParameterRows(Form& form, int entity, int index)
{
    const Entity& owner = form.domain().entities[entity];
    const Parameter& parameter = owner.parameters[index];
    const QString id = makeIndexedId(makeIndexedId("entity", entity) + ".parameter", index);
    const auto locate = [=](Domain& editedDomain) -> Parameter& {
        return editedDomain.entities[entity].parameters[index];
    };
    const auto getVariable = [=](Domain& editedDomain) {
        return Variable{editedDomain.entities[entity].name, locate(editedDomain).name};
    };
    const bool isCoordinate = owner.isOnMap() && isPosition(parameter.name);

    if (parameter.name == removedParameter) {
        form.addSection(Form::tr("Removal"));
        form.addWidget(form.makeCheckBox({id + ".removable", Form::tr("Mechanics may remove it"),
                                          Form::tr("Otherwise only an automatic rule does")},
                                         parameter.changeByOthers.high > 0,
                                         [=](Domain& editedDomain, bool on) {
                                             locate(editedDomain).changeByOthers = {0, on ? 1 : 0};
                                         }));
        return;
    }
    if (isCoordinate) {
        form.addSection(parameter.name == "x" ? Form::tr("x, across the map") : Form::tr("y, up the map"));
    } else {
        form.addSection(Form::tr("Parameter"),
                        form.makeButton(Icon::Close, {id + ".remove", Form::tr("Remove parameter"), {}},
                                        [=](Domain& editedDomain) {
                                            removeParameter(editedDomain, getVariable(editedDomain));
                                        }));
        form.addLabeledRow({form.makeLineEdit({id + ".name", Form::tr("Name"), {}}, parameter.name,
                                              [=](Domain& editedDomain, const std::string& name) {
                                                  return renameParameter(editedDomain,
                                                                         getVariable(editedDomain), name);
                                              })});
        form.addLabeledRow({form.makeSpinBox(
            {id + ".start", Form::tr("Starts at"), Form::tr("Unless a level says otherwise")}, fullValueRange,
            parameter.start, [=](Domain& editedDomain, int value) { locate(editedDomain).start = value; })});
    }
    addRangeRow(form, {id + ".range", Form::tr("Range"), Form::tr("The values that it can have")},
                parameter.range, [=](Domain& editedDomain) -> Range& { return locate(editedDomain).range; });
    if (form.domain().isAgent(owner.name))
        addRangeRow(form,
                    {id + ".change", Form::tr("Own change"),
                     Form::tr("What one generated effect of its own may add")},
                    parameter.change,
                    [=](Domain& editedDomain) -> Range& { return locate(editedDomain).change; });
    if (!form.domain().isAgent(owner.name) || form.domain().agents.size() > 1)
        addRangeRow(
            form,
            {id + ".changeByOthers", Form::tr("Change"),
             Form::tr(
                 "What one generated effect of another entity's may add. From 0 to 0, it is left alone.")},
            parameter.changeByOthers,
            [=](Domain& editedDomain) -> Range& { return locate(editedDomain).changeByOthers; });
    form.addLabeledRow({form.makeComboBox(
        {id + ".overflow", Form::tr("Past its range"),
         Form::tr(
             "Health usually stops at the end of its range; running out of mana makes the turn illegal")},
        {Form::tr("it stops"), Form::tr("the turn is illegal"), Form::tr("it wraps around")},
        static_cast<int>(parameter.overflow), [=](Domain& editedDomain, int choiceIndex) {
            locate(editedDomain).overflow = static_cast<Overflow>(choiceIndex);
        })});
    form.addWidget(form.makeCheckBox(
        {id + ".settable", Form::tr("May be set outright"),
         Form::tr("A generated effect may set it to any value, as a teleport or a one-hit kill does")},
        parameter.isSettable, [=](Domain& editedDomain, bool on) { locate(editedDomain).isSettable = on; }));
}

QString formatEntitySummary(const Domain& domain, const Entity& entity)
{
    QStringList parts;
    if (!entity.kind.empty())
        parts << toQString(entity.kind);
    if (domain.isAgent(entity.name))
        parts << Form::tr("takes turns");
    if (entity.isOnMap())
        parts << Form::tr("on the map");
    for (const Parameter& parameter : entity.parameters) {
        if (parameter.name == removedParameter)
            parts << Form::tr("can be removed");
        else if (!entity.isOnMap() || !isPosition(parameter.name))
            parts << Form::tr("%1 %2 to %3")
                         .arg(toQString(parameter.name), QString::number(parameter.range.low),
                              QString::number(parameter.range.high));
    }
    return capitalizeFirst(parts.join(", ").toStdString());
}

void addGroupRows(Form& form, const QString& id, int index)
{
    const Domain& domain = form.domain();
    const Entity& entity = domain.entities[index];
    QLineEdit* kind =
        form.makeLineEdit({id + ".kind", Form::tr("Kind"),
                           Form::tr("One goal, rule or mechanic serves all entities of a kind")},
                          entity.kind, [=](Domain& editedDomain, const std::string& name) {
                              return setEntityKind(editedDomain, index, name);
                          });
    kind->setPlaceholderText(Form::tr("such as coin"));
    form.addLabeledRow({kind});
    const int agent = static_cast<int>(std::ranges::find(domain.agents, entity.name, &Agent::entity) -
                                       domain.agents.begin());
    if (domain.agents.size() < 2 || agent == std::ssize(domain.agents))
        return;
    QLineEdit* side = form.makeLineEdit(
        {id + ".side", Form::tr("Side"),
         Form::tr("Agents on the player's side are played by the player, and all others are foes")},
        domain.agents[agent].side, [=](Domain& editedDomain, const std::string& name) {
            setSide(editedDomain, agent, name);
            return Result<>();
        });
    side->setPlaceholderText(toQString(domain.getSide(agent)));
    form.addLabeledRow({side});
}

void addBehaviorRows(Form& form, const QString& id, int index)
{
    const Domain& domain = form.domain();
    const Entity& entity = domain.entities[index];
    if (domain.engine.gravity && entity.isOnMap())
        form.addWidget(form.makeCheckBox(
            {id + ".falls", Form::tr("Falls"), Form::tr("Gravity affects it")},
            domain.isAffectedByGravity(entity),
            [=](Domain& editedDomain, bool on) { editedDomain.entities[index].falls = on; }));
    QCheckBox* removable =
        form.makeCheckBox({id + ".removable", Form::tr("Can be removed"),
                           Form::tr("Raising its “removed” value takes it out of play")},
                          entity.find(removedParameter) != nullptr,
                          [=](Domain& editedDomain, bool on) { setRemovable(editedDomain, index, on); });
    removable->setEnabled(removable->isChecked() || std::ssize(entity.parameters) < limits::parameters);
    form.addWidget(removable);
}

void addEntitySection(Form& form, int index)
{
    const Domain& domain = form.domain();
    const Entity& entity = domain.entities[index];
    const QString id = makeIndexedId("entity", index);
    CollapsibleSection* section = form.beginCollapsible(id, getEntityCategory(domain, entity));
    form.addRefreshCallback([&form, section, index] {
        const Entity& current = form.domain().entities[index];
        section->setTexts(toQString(current.name), formatEntitySummary(form.domain(), current));
    });
    if (form.isExpanded(section)) {
        QToolButton* removeButton =
            form.makeButton(Icon::Delete,
                            {id + ".remove", Form::tr("Remove entity"),
                             Form::tr("Remove it, and every goal and atom that names it")},
                            [=](Domain& editedDomain) { removeEntity(editedDomain, index); });
        removeButton->setEnabled(domain.entities.size() > 1);
        section->addHeaderWidget(removeButton);
        form.addLabeledRow({form.makeLineEdit({id + ".name", Form::tr("Name"), {}}, entity.name,
                                              [=](Domain& editedDomain, const std::string& name) {
                                                  return renameEntity(editedDomain, index, name);
                                              })});
        addGroupRows(form, id, index);
        QCheckBox* agent =
            form.makeCheckBox({id + ".agent", Form::tr("Takes turns"),
                               Form::tr("An agent performs mechanics, and has goals of its own")},
                              domain.isAgent(entity.name), [=](Domain& editedDomain, bool on) {
                                  setAgent(editedDomain, editedDomain.entities[index].name, on);
                              });
        agent->setEnabled(agent->isChecked() || std::ssize(domain.agents) < limits::agents);
        QCheckBox* onMap = form.makeCheckBox(
            {id + ".onMap", Form::tr("On the map"), Form::tr("It has an x and a y")}, entity.isOnMap(),
            [=](Domain& editedDomain, bool on) { setOnMap(editedDomain, index, on); });
        onMap->setEnabled(entity.isOnMap() || std::ssize(entity.parameters) + 2 <= limits::parameters);
        form.addWidget(agent);
        form.addWidget(onMap);
        addBehaviorRows(form, id, index);
        for (int parameter = 0; parameter < std::ssize(entity.parameters); ++parameter)
            addParameterRows(form, index, parameter);
        QToolButton* addButton =
            form.makeButton(Icon::Add, {id + ".addParameter", Form::tr("Add parameter"), {}},
                            [=](Domain& editedDomain) { addParameter(editedDomain, index); });
        addButton->setEnabled(std::ssize(entity.parameters) < limits::parameters);
        form.addSection(Form::tr("Another parameter"), addButton);
    }
    form.endCollapsible();
}

} // namespace

void buildWorldForm(Form& form)
{
    const Domain& domain = form.domain();
    const auto addText = [&](const FieldInfo& field, std::string Domain::*member) {
        form.addLabeledRow(
            {form.makeLineEdit(field, domain.*member, [=](Domain& editedDomain, const std::string& text) {
                editedDomain.*member = text;
                return Result<>();
            })});
    };
    CollapsibleSection* about = form.beginCollapsible("about");
    form.addRefreshCallback([&form, about] {
        const Domain& current = form.domain();
        about->setTexts(current.name.empty() ? Form::tr("A game with no name") : toQString(current.name),
                        toQString(current.description));
    });
    if (form.isExpanded(about)) {
        addText({"domainName", Form::tr("Name"), Form::tr("The game's name")}, &Domain::name);
        addText({"domainDescription", Form::tr("Description"), {}}, &Domain::description);
    }
    form.endCollapsible();

    QToolButton* addButton =
        form.makeButton(Icon::Add, {"addEntity", Form::tr("Add entity"), {}}, [&form](Domain& editedDomain) {
            form.setExpandedSection(makeIndexedId("entity", static_cast<int>(editedDomain.entities.size())));
            addEntity(editedDomain);
        });
    addButton->setEnabled(std::ssize(domain.entities) < limits::entities);
    form.addSection(Form::tr("Entities"), addButton);
    for (int index = 0; index < std::ssize(domain.entities); ++index)
        addEntitySection(form, index);

    addRuleSections(form);

    form.addSection(Form::tr("Engine"));
    const auto addFlag = [&](const FieldInfo& field, bool Engine::*member) {
        form.addWidget(form.makeCheckBox(field, domain.engine.*member, [=](Domain& editedDomain, bool on) {
            editedDomain.engine.*member = on;
        }));
    };
    addFlag(
        {"gravity", Form::tr("Gravity"),
         Form::tr("Once a round, whatever has no block beneath it drops by one. Without gravity, the map is "
                  "seen from above.")},
        &Engine::gravity);
    addFlag({"waiting", Form::tr("Waiting is allowed"), Form::tr("An agent may let its turn pass")},
            &Engine::waiting);
    if (domain.agents.size() > 1) {
        addFlag({"passing", Form::tr("A stuck agent passes"),
                 Form::tr("Otherwise an agent with no legal action is a stalemate, which nobody wins")},
                &Engine::passing);
        addFlag({"goalsDefeat", Form::tr("Met goals defeat an opponent"),
                 Form::tr("An opponent takes no turns while the player's goals about its values, such as "
                          "health = 0, are met")},
                &Engine::goalsDefeat);
    }
    if (!domain.buttons.empty())
        addFlag(
            {"distinctButtons", Form::tr("Buttons always differ"),
             Form::tr(
                 "Otherwise mechanics that are never legal at once, like a step and a push, may share them")},
            &Engine::distinctButtons);
    form.addWidget(form.makeCheckBox(
        {"paysPendingEffects", Form::tr("Pending costs are paid"),
         Form::tr("A goal counts only if the winner's delayed effects that are still due would be legal")},
        domain.engine.pendingEffects == PendingEffects::Paid, [](Domain& editedDomain, bool on) {
            editedDomain.engine.pendingEffects = on ? PendingEffects::Paid : PendingEffects::Ignored;
        }));
    addEnumRow(form,
               {"collision", Form::tr("A move needs"),
                Form::tr("With only a free end cell, moves pass through walls, as teleports do")},
               {Form::tr("a free path"), Form::tr("a free end cell")}, domain.engine.collision,
               [](Domain& editedDomain) -> auto& { return editedDomain.engine.collision; });
    if (domain.agents.size() > 1)
        addEnumRow(form,
                   {"winMode", Form::tr("The player wins"),
                    Form::tr("A forced win holds against any legal replies")},
                   {Form::tr("by force"), Form::tr("with help")}, domain.engine.winMode,
                   [](Domain& editedDomain) -> auto& { return editedDomain.engine.winMode; });
}

} // namespace runegrid::mechanics::inline ui
