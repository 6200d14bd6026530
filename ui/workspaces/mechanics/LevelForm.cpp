#include "ui/workspaces/mechanics/FormBuilders.h"

#include "model/mechanics/DisplayText.h"
#include "model/mechanics/DomainEdits.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace runegrid::mechanics::inline ui {

namespace {

void addMapRows(Form& form, int index)
{
    const Map& map = form.domain().levels[index].map;
    form.addWidget(form.makeCheckBox({"hasMap", Form::tr("Has a map"),
                                      Form::tr("A grid of blocks for the entities that have an x and a y")},
                                     !map.isEmpty(), [=](Domain& editedDomain, bool on) {
                                         resizeMap(editedDomain, index, on ? 8 : 0, 5);
                                     }));
    if (map.isEmpty())
        return;
    form.addLabeledRow(
        {form.makeSpinBox({"mapWidth", Form::tr("Map width"), {}}, {1, limits::mapWidth}, map.width,
                          [=](Domain& editedDomain, int width) {
                              resizeMap(editedDomain, index, width, editedDomain.levels[index].map.height);
                          }),
         form.makeSpinBox({"mapHeight", Form::tr("Map height"), {}}, {1, limits::mapHeight}, map.height,
                          [=](Domain& editedDomain, int height) {
                              resizeMap(editedDomain, index, editedDomain.levels[index].map.width, height);
                          })},
        Form::tr("Width and height"));
}

void addStartRows(Form& form, int index)
{
    const Domain& domain = form.domain();
    const Level& level = domain.levels[index];
    int count = 0;
    for (const Variable& variable : domain.variables()) {
        if (!level.map.isEmpty() && isPosition(variable.parameter) && domain.find(variable.entity)->isOnMap())
            continue;
        if (level.absent.contains(variable.entity) || variable.parameter == removedParameter)
            continue;
        if (count == 0)
            form.addSection(Form::tr("Start"));
        form.addLabeledRow({form.makeSpinBox(
            {makeIndexedId("start", count++), toQString(toDisplayString(variable)),
             Form::tr("Its value when this level begins")},
            domain.find(variable)->range, domain.getStartValue(level, variable),
            [=](Domain& editedDomain, int value) { editedDomain.levels[index].start[variable] = value; })});
    }
}

void addPresenceRows(Form& form, int index)
{
    const Domain& domain = form.domain();
    const std::set<std::string>& absent = domain.levels[index].absent;
    if (domain.entities.size() < 2)
        return;
    form.addSection(Form::tr("Entities"));
    CollapsibleSection* section = form.beginCollapsible("presence");
    section->setTexts(
        absent.empty()
            ? Form::tr("All take part")
            : Form::tr("Without %1").arg(toQString(formatList(std::vector(absent.begin(), absent.end())))),
        {});
    for (int entity = 0; form.isExpanded(section) && entity < std::ssize(domain.entities); ++entity) {
        const std::string& name = domain.entities[entity].name;
        QCheckBox* box = form.makeCheckBox(
            {makeIndexedId("present", entity), toQString(name), Form::tr("It takes part in this level")},
            !absent.contains(name),
            [=](Domain& editedDomain, bool on) { setPresent(editedDomain, index, name, on); });
        box->setEnabled(!box->isChecked() || domain.agents.empty() || domain.agents.front().entity != name);
        form.addWidget(box);
    }
    form.endCollapsible();
}

void addIntroductions(Form& form, int index)
{
    const QStringList names{Form::tr("Tests of values"),   Form::tr("Tests of blocks"),
                            Form::tr("Tests of the past"), Form::tr("Tests of what was performed"),
                            Form::tr("Changing a value"),  Form::tr("Setting a value"),
                            Form::tr("Delayed effects"),   Form::tr("Performing another mechanic")};
    const std::vector<AtomKind>& introduced = form.domain().levels[index].introduces;
    QStringList selectedNames;
    for (const AtomKind kind : introduced)
        selectedNames << names[static_cast<int>(kind)];
    CollapsibleSection* section = form.beginCollapsible("introduces");
    section->setTexts(selectedNames.isEmpty() ? Form::tr("Nothing in particular") : selectedNames.join(", "),
                      Form::tr("This level uses these kinds of atom, and no earlier level does."));
    for (const AtomKind kind : enumValues<AtomKind>()) {
        const int kindIndex = static_cast<int>(kind);
        if (form.isExpanded(section))
            form.addWidget(form.makeCheckBox({makeIndexedId("introduces", kindIndex), names[kindIndex], {}},
                                             findIndex(introduced, kind) >= 0,
                                             [=](Domain& editedDomain, bool on) {
                                                 std::erase(editedDomain.levels[index].introduces, kind);
                                                 if (on)
                                                     editedDomain.levels[index].introduces.push_back(kind);
                                             }));
    }
    form.endCollapsible();
}

} // namespace

void buildLevelForm(Form& form)
{
    const Domain& domain = form.domain();
    const int index = form.controller().levelIndex();
    QToolButton* addButton = form.makeButton(
        Icon::Add, {"addLevel", Form::tr("Add level"), Form::tr("Add a copy of this level after it")},
        [=](Domain& editedDomain) { addLevelAfter(editedDomain, index); });
    addButton->setEnabled(std::ssize(domain.levels) < limits::levels);
    QObject::connect(addButton, &QToolButton::clicked, &form,
                     [&form, index] { form.controller().selectLevel(index + 1); });
    if (index < 0)
        return form.addSection(Form::tr("No levels"), addButton);

    QToolButton* removeButton = form.makeButton(
        Icon::Delete, {"removeLevel", Form::tr("Remove level"), {}},
        [=](Domain& editedDomain) { editedDomain.levels.erase(editedDomain.levels.begin() + index); });
    removeButton->setEnabled(domain.levels.size() > 1);
    form.addRow({makeParagraph(Form::tr("Level %1 of %2").arg(index + 1).arg(domain.levels.size()),
                               TextRole::Section),
                 removeButton, addButton});
    const Level& level = domain.levels[index];
    form.addLabeledRow({form.makeLineEdit({"levelName", Form::tr("Name"), {}}, level.name,
                                          [=](Domain& editedDomain, const std::string& name) {
                                              return renameElement(editedDomain.levels, index, name);
                                          })});
    form.addLabeledRow({form.makeSpinBox(
        {"horizon", Form::tr("Turns allowed"),
         Form::tr("The horizon: play must be won within this many turns, counting every agent's")},
        {1, limits::horizon}, level.horizon,
        [=](Domain& editedDomain, int turns) { editedDomain.levels[index].horizon = turns; })});
    addMapRows(form, index);
    addStartRows(form, index);
    addPresenceRows(form, index);
    addConditions(
        form, Form::tr("Goals of its own"),
        {"levelGoal", Form::tr("Add level goal"), Form::tr("A level's own goals replace the player's")},
        level.goals, [=](Domain& editedDomain) -> auto& { return editedDomain.levels[index].goals; });
    form.addSection(Form::tr("Introduces"));
    addIntroductions(form, index);
}

} // namespace runegrid::mechanics::inline ui
