#include "ui/workspaces/mechanics/FormBuilders.h"

#include "model/mechanics/DisplayText.h"
#include "ui/document/SentenceFormat.h"

#include <QComboBox>
#include <QSpinBox>
#include <QToolButton>

namespace runegrid::mechanics::inline ui {

namespace {

constexpr int comparisonCount = 4;

QStringList getTimeLabels(bool effect, bool performed)
{
    QStringList labels{Form::tr("now"), effect ? Form::tr("next turn") : Form::tr("last turn")};
    for (int turns = 2; turns < limits::time + (effect ? 0 : 1); ++turns)
        labels << (effect ? trPlural("in %n turn", "in %n turns", turns)
                          : trPlural("%n turn ago", "%n turns ago", turns));
    return !effect && performed ? labels.mid(1) : labels;
}

QStringList getOperatorLabels(const Atom& atom)
{
    if (atom.isEffect())
        return atom.isPerformed() ? QStringList{Form::tr("is performed")}
                                  : QStringList{Form::tr("is set to"), Form::tr("changes by")};
    if (atom.isPerformed())
        return {Form::tr("was used"), Form::tr("was not used")};
    return {Form::tr("is"),       Form::tr("is not"),   Form::tr("is below"), Form::tr("is above"),
            Form::tr("offset ="), Form::tr("offset ≠"), Form::tr("offset <"), Form::tr("offset >")};
}

int getOperatorIndex(const Atom& atom)
{
    const int frame = static_cast<int>(atom.frame);
    return atom.isEffect() ? frame : frame * comparisonCount + static_cast<int>(atom.comparison);
}

void setOperator(Atom& atom, int index)
{
    atom.frame = static_cast<Frame>(atom.isEffect() ? index : index / comparisonCount);
    atom.comparison = static_cast<Comparison>(atom.isEffect() ? 0 : index % comparisonCount);
}

/// Returns `atom` with the subject at `index`. Indexes from values.size() on refer to mechanics.
Atom withSubject(const Atom& atom, const std::vector<Variable>& values, int index)
{
    if (index >= std::ssize(values))
        return makePerformedAtom(index - static_cast<int>(values.size()), atom.time == 0 ? -1 : atom.time);
    const auto& [entity, parameter] = values[index];
    if (atom.isEffect())
        return atom.isPerformed()
                   ? makeChangeAtom(entity, parameter, 1, atom.time)
                   : makeTestAtom(atom.frame, entity, parameter, atom.comparison, atom.value, atom.time);
    const bool isOffset = entity != selfKeyword && isPosition(parameter);
    return makeTestAtom(isOffset ? Frame::Relative : Frame::Absolute, entity, parameter, atom.comparison,
                        atom.value, atom.isPerformed() ? 0 : atom.time);
}

void addAtomEditor(Form& form, const QString& id, const Atom& atom, const Locator<Atom>& locate,
                   const Form::Edit& remove, const AtomScope& scope)
{
    std::vector<Variable> values = scope.variables;
    if (!atom.isEffect() && findIndex(values, Variable{std::string(selfKeyword), "x"}) >= 0)
        values.insert(values.end(), {{std::string(blockKeyword), "x"}, {std::string(blockKeyword), "y"}});
    if (const Variable current{atom.entity, atom.parameter};
        !atom.isPerformed() && findIndex(values, current) < 0)
        values.push_back(current);
    QStringList subjects = getVariableLabels(values);
    for (int index = 0; index < scope.performableCount; ++index)
        subjects << Form::tr("the mechanic %1").arg(toQString(form.domain().mechanics[index].name));
    const int subject = atom.isPerformed() ? static_cast<int>(values.size()) + atom.mechanic
                                           : findIndex(values, Variable{atom.entity, atom.parameter});
    form.addRow({form.makeComboBox({id + ".subject", Form::tr("Subject"),
                                    Form::tr("The value or mechanic that this is about")},
                                   subjects, subject,
                                   [=](Domain& editedDomain, int index) {
                                       locate(editedDomain) =
                                           withSubject(locate(editedDomain), values, index);
                                   }),
                 form.makeButton(Icon::Close, {id + ".remove", Form::tr("Remove atom"), {}}, remove)});

    QComboBox* operatorBox = form.makeComboBox(
        {id + ".verb", atom.isEffect() ? Form::tr("Kind of effect") : Form::tr("Test"),
         atom.isEffect() ? QString() : Form::tr("An offset is the subject's value minus the actor's own")},
        getOperatorLabels(atom), getOperatorIndex(atom),
        [=](Domain& editedDomain, int index) { setOperator(locate(editedDomain), index); });
    QSpinBox* value = atom.isPerformed()
                          ? nullptr
                          : form.makeSpinBox({id + ".value", Form::tr("Value"), {}}, fullValueRange,
                                             atom.value, [=](Domain& editedDomain, int newValue) {
                                                 locate(editedDomain).value = newValue;
                                             });
    const int firstTime = atom.isEffect() ? 1 : atom.isPerformed() ? -1 : 0;
    const int direction = atom.isEffect() ? 1 : -1;
    QComboBox* time =
        !scope.hasTimes ? nullptr
                        : form.makeComboBox(
                              {id + ".time", Form::tr("Time"), Form::tr("Counted in the actor's own turns")},
                              getTimeLabels(atom.isEffect(), atom.isPerformed()),
                              (atom.time - firstTime) * direction, [=](Domain& editedDomain, int index) {
                                  locate(editedDomain).time = firstTime + index * direction;
                              });
    form.addRow({operatorBox, value, time});
    form.addSpacing();
}

/// Returns an atom that is not in `atoms`, so that adding it causes no validation error.
Atom makeUniqueAtom(const Variable& value, bool effect, const std::vector<Atom>& atoms)
{
    Atom atom = effect ? makeChangeAtom(value.entity, value.parameter, 1)
                       : makeTestAtom(Frame::Absolute, value.entity, value.parameter, Comparison::Greater, 0);
    while (findIndex(atoms, atom) >= 0)
        ++atom.value;
    return atom;
}

} // namespace

std::vector<Variable> getReferableVariables(const Domain& domain, const std::string& owner)
{
    std::vector<Variable> values;
    for (const std::string& target : domain.targets()) {
        for (const std::string& parameter : domain.getTargetParameters(target, owner))
            values.push_back({target, parameter});
    }
    return values;
}

std::vector<std::string> getEntitiesAndKinds(const Domain& domain, bool needsMap)
{
    std::vector<std::string> names = domain.kinds();
    for (const Entity& entity : domain.entities)
        names.push_back(entity.name);
    std::erase_if(names, [&](const std::string& name) {
        return needsMap && !domain.find(domain.getMembers(name).front())->isOnMap();
    });
    return names;
}

QStringList getVariableLabels(const std::vector<Variable>& values)
{
    QStringList labels;
    for (const Variable& value : values)
        labels << toQString(toDisplayString(value));
    return labels;
}

void addAtomEditors(Form& form, const QString& id, const std::vector<Atom>& atoms,
                    const Locator<std::vector<Atom>>& locate, const AtomScope& scope)
{
    const std::vector<Variable>& values = scope.variables;
    for (const bool effects : {false, true}) {
        const auto count = std::ranges::count(atoms, effects, &Atom::isEffect);
        QToolButton* addButton =
            form.makeButton(Icon::Add,
                            {id + (effects ? ".addEffect" : ".addPrecondition"),
                             effects ? Form::tr("Add effect") : Form::tr("Add precondition"),
                             {}},
                            [=](Domain& editedDomain) {
                                std::vector<Atom>& list = locate(editedDomain);
                                list.insert(effects ? list.end() : list.begin() + count,
                                            makeUniqueAtom(values[count % values.size()], effects, list));
                            });
        addButton->setEnabled(!values.empty() && count < limits::atoms);
        form.addSection(effects ? Form::tr("Effects") : Form::tr("Preconditions"), addButton);
        for (int index = 0; index < std::ssize(atoms); ++index) {
            if (atoms[index].isEffect() == effects)
                addAtomEditor(
                    form, makeIndexedId(id + ".atom", index), atoms[index],
                    [=](Domain& editedDomain) -> Atom& { return locate(editedDomain)[index]; },
                    [=](Domain& editedDomain) {
                        locate(editedDomain).erase(locate(editedDomain).begin() + index);
                    },
                    scope);
        }
    }
}

} // namespace runegrid::mechanics::inline ui
