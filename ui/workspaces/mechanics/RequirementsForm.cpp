#include "ui/workspaces/mechanics/FormBuilders.h"

#include "model/mechanics/DisplayText.h"
#include "model/mechanics/DomainDefaults.h"
#include "ui/document/SentenceFormat.h"
#include "ui/widgets/controls/EnumCombo.h"

#include <QCheckBox>
#include <QSpinBox>
#include <QToolButton>

namespace runegrid::mechanics::inline ui {

namespace {

void addParameterChoices(Form& form, const QString& id, const QString& title,
                         const std::vector<std::string>& selectedNames,
                         const Locator<std::vector<std::string>>& locate)
{
    std::vector<std::string> names = selectedNames;
    for (const Variable& variable : form.domain().variables()) {
        if (!isPosition(variable.parameter))
            names.push_back(variable.parameter);
    }
    form.addSection(title);
    if (names.empty())
        form.addHint(Form::tr("Give an entity a parameter such as health first."));
    for (int index = 0; const std::string& name : std::set(names.begin(), names.end()))
        form.addWidget(form.makeCheckBox({makeIndexedId(id, index++), toQString(name), {}},
                                         findIndex(selectedNames, name) >= 0,
                                         [=](Domain& editedDomain, bool on) {
                                             std::erase(locate(editedDomain), name);
                                             if (on)
                                                 locate(editedDomain).push_back(name);
                                         }));
}

void addGuardEditor(Form& form, const QString& id, const Requirement& requirement,
                    const Locator<Requirement>& locate)
{
    const std::vector<Variable> values = getReferableVariables(form.domain());
    const bool isSome = requirement.kind == RequirementKind::Some;
    form.addSection(isSome ? Form::tr("Some mechanic") : Form::tr("A mechanic that"));
    form.addWidget(form.makeComboBox({id + ".direction", Form::tr("Direction"), {}},
                                     {Form::tr("changes"), Form::tr("raises"), Form::tr("lowers")},
                                     static_cast<int>(requirement.direction),
                                     [=](Domain& editedDomain, int index) {
                                         locate(editedDomain).direction = static_cast<Direction>(index);
                                     }));
    form.addWidget(form.makeComboBox({id + ".value", Form::tr("Guarded value"), {}},
                                     getVariableLabels(values),
                                     findIndex(values, Variable{requirement.entity, requirement.parameter}),
                                     [=](Domain& editedDomain, int index) {
                                         locate(editedDomain).entity = values[index].entity;
                                         locate(editedDomain).parameter = values[index].parameter;
                                     }));
    if (isSome)
        form.addWidget(form.makeCheckBox({id + ".only", Form::tr("And does nothing else"),
                                          Form::tr("It has no effects but this one and those below")},
                                         requirement.isExclusive, [=](Domain& editedDomain, bool on) {
                                             locate(editedDomain).isExclusive = on;
                                         }));
    form.addHint(isSome ? Form::tr("and has all of these:") : Form::tr("must have all of these:"));
    addAtomEditors(form, id, requirement.guard,
                   [=](Domain& editedDomain) -> auto& { return locate(editedDomain).guard; }, {values});
}

void addRequirementEditor(Form& form, const QString& id, const Requirement& requirement,
                          const Locator<Requirement>& locate)
{
    if (!constrainsPlay(requirement.kind) || requirement.soft)
        form.addWidget(form.makeCheckBox({id + ".soft", Form::tr("Soft"),
                                          Form::tr("A hard requirement filters. A soft one costs its weight "
                                                   "for each mechanic that breaks it.")},
                                         requirement.soft.has_value(), [=](Domain& editedDomain, bool on) {
                                             locate(editedDomain).soft =
                                                 on ? std::optional(Importance()) : std::nullopt;
                                         }));
    if (requirement.soft)
        addImportanceRow(form, id, Form::tr("Priority, weight"), *requirement.soft,
                         [=](Domain& editedDomain) -> Importance& { return *locate(editedDomain).soft; });
    if (usesResources(requirement.kind))
        addParameterChoices(form, id + ".resource", Form::tr("Resources"), requirement.resources,
                            [=](Domain& editedDomain) -> auto& { return locate(editedDomain).resources; });
    if (usesDamage(requirement.kind))
        addParameterChoices(form, id + ".damage", Form::tr("Damage lowers"), requirement.damage,
                            [=](Domain& editedDomain) -> auto& { return locate(editedDomain).damage; });
    if (requirement.kind == RequirementKind::Follows) {
        const auto addMechanicIndexRow = [&](const FieldInfo& field, int Requirement::*member) {
            form.addLabeledRow({form.makeSpinBox(
                field, {1, limits::mechanics}, requirement.*member + 1,
                [=](Domain& editedDomain, int number) { locate(editedDomain).*member = number - 1; })});
        };
        addMechanicIndexRow(
            {id + ".follower", Form::tr("Mechanic number"), Form::tr("By its place in the list")},
            &Requirement::follower);
        addMechanicIndexRow(
            {id + ".leader", Form::tr("follows number"), Form::tr("By its place in the list")},
            &Requirement::leader);
    }
    if (requirement.kind == RequirementKind::Mirrored)
        addEnumRow(form, {id + ".symmetry", Form::tr("Directions"), {}},
                   {Form::tr("left and right"), Form::tr("up and down"), Form::tr("all four")},
                   requirement.symmetry,
                   [=](Domain& editedDomain) -> auto& { return locate(editedDomain).symmetry; });
    const bool isCount = requirement.kind == RequirementKind::Count;
    if (isCount)
        form.addLabeledRow({form.makeSpinBox(
            {id + ".minimum", Form::tr("At least"), {}}, {0, limits::mechanics}, requirement.minimum,
            [=](Domain& editedDomain, int value) { locate(editedDomain).minimum = value; })});
    if (isCount || requirement.kind == RequirementKind::MaxWaits)
        form.addLabeledRow({form.makeSpinBox(
            {id + ".maximum", Form::tr("At most"), {}}, {0, isCount ? limits::mechanics : limits::horizon},
            requirement.maximum,
            [=](Domain& editedDomain, int value) { locate(editedDomain).maximum = value; })});
    if (usesGuard(requirement.kind))
        addGuardEditor(form, id, requirement, locate);
}

} // namespace

void addImportanceRow(Form& form, const QString& id, const QString& label, const Importance& importance,
                      const Locator<Importance>& locate)
{
    form.addLabeledRow(
        {form.makeSpinBox({id + ".priority", Form::tr("Priority"), Form::tr("A higher priority always wins")},
                          {0, limits::priority}, importance.priority,
                          [=](Domain& editedDomain, int value) { locate(editedDomain).priority = value; }),
         form.makeSpinBox({id + ".weight", Form::tr("Weight"),
                           Form::tr("Within one priority, weighted costs add up. 0 turns it off.")},
                          {0, limits::weight}, importance.weight,
                          [=](Domain& editedDomain, int value) { locate(editedDomain).weight = value; })},
        label);
}

void buildRequirementsForm(Form& form)
{
    const Domain& domain = form.domain();
    const int count = static_cast<int>(domain.requirements.size());
    std::vector<std::pair<FieldInfo, Form::Edit>> entries;
    for (const RequirementKind kind : enumValues<RequirementKind>()) {
        const Requirement defaultRequirement = makeDefaultRequirement(domain, kind);
        entries.emplace_back(FieldInfo{"require." + toQString(std::string(enumToString(kind))),
                                       formatEnumLabel(enumToString(kind)),
                                       capitalizeFirst(toDisplayString(defaultRequirement))},
                             [=, &form](Domain& editedDomain) {
                                 form.setExpandedSection(makeIndexedId("requirement", count));
                                 editedDomain.requirements.push_back(defaultRequirement);
                             });
    }
    QToolButton* addButton =
        form.makeMenuButton(Icon::Add, {"addRequirement", Form::tr("Add requirement"), {}}, entries);
    addButton->setEnabled(count < limits::rules);
    form.addSection(Form::tr("Requirements on mechanics"), addButton);
    if (count == 0)
        form.addHint(Form::tr(
            "With no requirements, the smallest answer is usually one odd move that does everything."));

    for (int index = 0; index < count; ++index) {
        const QString id = makeIndexedId("requirement", index);
        CollapsibleSection* section = form.beginCollapsible(id);
        form.addRefreshCallback([&form, section, index] {
            const Requirement& requirement = form.domain().requirements[index];
            const QString name = formatEnumLabel(enumToString(requirement.kind));
            section->setTexts(requirement.soft ? Form::tr("%1 (soft)").arg(name) : name,
                              capitalizeFirst(toDisplayString(requirement)));
        });
        if (form.isExpanded(section)) {
            section->addHeaderWidget(form.makeButton(
                Icon::Delete, {id + ".remove", Form::tr("Remove requirement"), {}},
                [=](Domain& editedDomain) {
                    editedDomain.requirements.erase(editedDomain.requirements.begin() + index);
                }));
            addRequirementEditor(
                form, id, domain.requirements[index],
                [=](Domain& editedDomain) -> Requirement& { return editedDomain.requirements[index]; });
        }
        form.endCollapsible();
    }
}

} // namespace runegrid::mechanics::inline ui
