#include "ui/workspaces/mechanics/FormBuilders.h"

#include "model/mechanics/DomainEdits.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace runegrid::mechanics::inline ui {

namespace {

void addBounds(Form& form)
{
    const Bounds& bounds = form.domain().bounds;
    const auto addBound = [&](const FieldInfo& field, Range range, int Bounds::*member) {
        form.addLabeledRow(
            {form.makeSpinBox(field, range, bounds.*member, [=](Domain& editedDomain, int value) {
                editedDomain.bounds.*member = value;
            })});
    };
    form.addSection(Form::tr("Bounds"));
    form.addHint(Form::tr("“Optimal” and “impossible” hold within these."));
    addBound({"mostMechanics", Form::tr("Mechanics"), Form::tr("At most this many, the kept ones included")},
             {1, limits::mechanics}, &Bounds::mechanics);
    addBound({"mostPreconditions", Form::tr("Preconditions in each"), {}}, {0, limits::atoms},
             &Bounds::preconditions);
    addBound({"mostEffects", Form::tr("Effects in each"), {}}, {1, limits::atoms}, &Bounds::effects);
    addBound({"latestEffect", Form::tr("Latest effect time"),
              Form::tr("Time 1 lands at once, time 2 in the actor's next turn")},
             {1, limits::time}, &Bounds::latestEffect);
    addBound({"valueHistory", Form::tr("Turns back, for values"),
              Form::tr("How far into the past a precondition may test a value")},
             {0, limits::time}, &Bounds::valueHistory);
    addBound({"performedHistory", Form::tr("Turns back, for actions"),
              Form::tr("How far into the past a precondition may ask what was performed")},
             {0, limits::time}, &Bounds::performedHistory);
    form.addWidget(form.makeCheckBox({"performEffects", Form::tr("One may perform another"),
                                      Form::tr("Allow effects that perform another mechanic")},
                                     bounds.performEffects, [](Domain& editedDomain, bool on) {
                                         editedDomain.bounds.performEffects = on;
                                     }));
    if (form.domain().agents.size() > 1)
        form.addWidget(form.makeCheckBox(
            {"owners", Form::tr("One may belong to a side"),
             Form::tr("Allow mechanics that only one side can use")},
            bounds.owners, [](Domain& editedDomain, bool on) { editedDomain.bounds.owners = on; }));
    form.addLabeledRow({form.makeComboBox(
        {"vocabulary", Form::tr("Preconditions"),
         Form::tr("Any test over the ranges, or only those that the requirements mention")},
        {Form::tr("any"), Form::tr("only required")}, static_cast<int>(bounds.vocabulary),
        [](Domain& editedDomain, int index) {
            editedDomain.bounds.vocabulary = static_cast<Vocabulary>(index);
        })});
}

Result<> setButtonsFromText(Domain& domain, const std::string& text)
{
    std::vector<std::string> buttons;
    for (const QString& part : toQString(text).split(',')) {
        if (!part.trimmed().isEmpty())
            buttons.push_back(part.trimmed().toStdString());
    }
    if (std::ssize(buttons) > limits::buttons)
        return Error{translate("there can be at most %1 buttons", limits::buttons)};
    setButtons(domain, buttons);
    return {};
}

void addObjectives(Form& form)
{
    const Domain& domain = form.domain();
    const QStringList names{Form::tr("Fewest edits"),        Form::tr("Fewest mechanics"),
                            Form::tr("Fewest atoms"),        Form::tr("Fewest entities"),
                            Form::tr("Most shared buttons"), Form::tr("Fewest buttons")};
    form.addSection(Form::tr("Objectives: priority and weight"));
    for (int index = 0; index < names.size(); ++index)
        addImportanceRow(form, makeIndexedId("objective", index), names[index], domain.objectives[index],
                         [=](Domain& editedDomain) -> Importance& { return editedDomain.objectives[index]; });
    form.addSection(Form::tr("Edits, when adapting"));
    form.addLabeledRow({form.makeSpinBox(
        {"addCost", Form::tr("Adding an atom costs"), {}}, {0, limits::weight}, domain.addCost,
        [](Domain& editedDomain, int cost) { editedDomain.addCost = cost; })});
    form.addLabeledRow({form.makeSpinBox(
        {"removeCost", Form::tr("Removing an atom costs"), {}}, {0, limits::weight}, domain.removeCost,
        [](Domain& editedDomain, int cost) { editedDomain.removeCost = cost; })});
}

} // namespace

void buildSearchForm(Form& form)
{
    const Domain& domain = form.domain();
    form.addLabeledRow({form.makeComboBox(
        {"progression", Form::tr("Progression"),
         Form::tr("By use, each level uses every mechanic of the one before and at least one more. By need, "
                  "it also cannot be won without the new ones.")},
        {Form::tr("none"), Form::tr("by use"), Form::tr("by need")}, static_cast<int>(domain.progression),
        [](Domain& editedDomain, int index) {
            editedDomain.progression = static_cast<Progression>(index);
        })});
    QStringList buttons;
    for (const std::string& button : domain.buttons)
        buttons << toQString(button);
    QLineEdit* buttonsEdit = form.makeLineEdit(
        {"buttons", Form::tr("Buttons"),
         Form::tr("Names, between commas. Left, Right, Up and Down go to the moves in those directions.")},
        buttons.join(", ").toStdString(), setButtonsFromText);
    buttonsEdit->setPlaceholderText(Form::tr("such as Left, Right, A"));
    form.addLabeledRow({buttonsEdit});
    addBounds(form);
    addObjectives(form);
}

} // namespace runegrid::mechanics::inline ui
