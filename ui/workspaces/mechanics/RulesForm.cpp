#include "ui/workspaces/mechanics/FormBuilders.h"

#include "model/mechanics/DisplayText.h"
#include "model/mechanics/DomainDefaults.h"
#include "model/mechanics/DomainEdits.h"
#include "ui/document/SentenceFormat.h"

#include <QLineEdit>
#include <QToolButton>

namespace runegrid::mechanics::inline ui {

namespace {

/// Returns the values of the rule's own entity, of the one that it touches, and of every entity by name.
std::vector<Variable> getRuleVariables(const Domain& domain, const AutomaticRule& rule)
{
    std::vector<Variable> variables;
    for (const std::string& parameter : domain.getTargetParameters(rule.entity))
        variables.push_back({std::string(selfKeyword), parameter});
    for (const std::string& parameter :
         domain.isKind(rule.contact) ? domain.getTargetParameters(rule.contact) : std::vector<std::string>())
        variables.push_back({rule.contact, parameter});
    for (const Variable& variable : domain.variables()) {
        if (variable.entity != rule.entity)
            variables.push_back(variable);
    }
    return variables;
}

void addNameChoice(Form& form, const FieldInfo& field, const std::vector<std::string>& names,
                   const std::string& current, const Locator<std::string>& locate)
{
    QStringList labels;
    for (const std::string& name : names)
        labels << (form.domain().isKind(name) ? Form::tr("each %1").arg(toQString(name)) : toQString(name));
    form.addLabeledRow(
        {form.makeComboBox(field, labels, findIndex(names, current),
                           [=](Domain& editedDomain, int index) { locate(editedDomain) = names[index]; })});
}

void addRuleEditor(Form& form, const QString& id, int index)
{
    const Domain& domain = form.domain();
    const AutomaticRule& rule = domain.engine.rules[index];
    const auto locate = [=](Domain& editedDomain) -> AutomaticRule& {
        return editedDomain.engine.rules[index];
    };
    form.addLabeledRow({form.makeLineEdit({id + ".name", Form::tr("Name"), {}}, rule.name,
                                          [=](Domain& editedDomain, const std::string& name) {
                                              return renameElement(editedDomain.engine.rules, index, name);
                                          })});
    addNameChoice(form, {id + ".entity", Form::tr("For"), Form::tr("The entity that “own” refers to below")},
                  getEntitiesAndKinds(domain, false), rule.entity,
                  [=](Domain& editedDomain) -> auto& { return locate(editedDomain).entity; });
    const std::vector<std::string> touchable = getEntitiesAndKinds(domain, true);
    form.addLabeledRow({form.makeComboBox(
        {id + ".trigger", Form::tr("Fires"),
         Form::tr("A round is one turn of every agent. Rules fire in the order of this list.")},
        {Form::tr("after each round"), Form::tr("after each turn"), Form::tr("on contact")},
        static_cast<int>(rule.trigger), [=](Domain& editedDomain, int choice) {
            AutomaticRule& edited = locate(editedDomain);
            edited.trigger = static_cast<Trigger>(choice);
            if (edited.trigger != Trigger::Contact)
                edited.contact.clear();
            else if (edited.contact.empty() && !editedDomain.agents.empty())
                edited.contact = editedDomain.agents.front().entity;
        })});
    if (rule.trigger == Trigger::Contact)
        addNameChoice(form, {id + ".contact", Form::tr("With"), Form::tr("The two must be in the same cell")},
                      touchable, rule.contact,
                      [=](Domain& editedDomain) -> auto& { return locate(editedDomain).contact; });
    addAtomEditors(form, id, rule.atoms,
                   [=](Domain& editedDomain) -> auto& { return locate(editedDomain).atoms; },
                   {getRuleVariables(domain, rule), 0, false});
}

} // namespace

void addRuleSections(Form& form)
{
    const int count = static_cast<int>(form.domain().engine.rules.size());
    QToolButton* addButton = form.makeButton(
        Icon::Add,
        {"addRule", Form::tr("Add automatic rule"),
         Form::tr("Something that happens by itself: a patrol, traffic, a cooldown or a pickup")},
        [&form, count](Domain& editedDomain) {
            form.setExpandedSection(makeIndexedId("rule", count));
            editedDomain.engine.rules.push_back(makeDefaultRule(editedDomain));
        });
    addButton->setEnabled(count < limits::rules);
    form.addSection(Form::tr("Automatic rules"), addButton);
    for (int index = 0; index < count; ++index) {
        const QString id = makeIndexedId("rule", index);
        CollapsibleSection* section = form.beginCollapsible(id);
        form.addRefreshCallback([&form, section, index] {
            const AutomaticRule& rule = form.domain().engine.rules[index];
            section->setTexts(toQString(rule.name), formatAsSentence(toDisplayString(rule, form.domain())));
        });
        if (form.isExpanded(section)) {
            section->addHeaderWidget(form.makeButton(
                Icon::Delete, {id + ".remove", Form::tr("Remove rule"), {}}, [=](Domain& editedDomain) {
                    editedDomain.engine.rules.erase(editedDomain.engine.rules.begin() + index);
                }));
            addRuleEditor(form, id, index);
        }
        form.endCollapsible();
    }
}

} // namespace runegrid::mechanics::inline ui
