#include "ui/workspaces/mechanics/FormBuilders.h"

#include "model/mechanics/DisplayText.h"
#include "model/mechanics/DomainDefaults.h"
#include "ui/document/SentenceFormat.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>
#include <QToolButton>

namespace runegrid::mechanics::inline ui {

namespace {

/// Returns one fact per possible subject: each entity's position and each parameter.
std::vector<Fact> getFactSubjects(const Domain& domain)
{
    std::vector<Fact> facts;
    std::vector<std::string> names = getEntitiesAndKinds(domain, false);
    std::ranges::rotate(names, names.begin() + std::ssize(domain.kinds()));
    for (const std::string& name : names) {
        const Entity& entity = *domain.find(domain.getMembers(name).front());
        if (entity.isOnMap())
            facts.push_back({name, {}, Comparison::Equal, 0, std::string(goalKeyword)});
        for (const Parameter& parameter : entity.parameters)
            facts.push_back({name,
                             parameter.name,
                             Comparison::Equal,
                             parameter.name == removedParameter ? 1 : parameter.range.low,
                             {}});
    }
    return facts;
}

void addFactEditor(Form& form, const QString& id, const Fact& fact, const Locator<Fact>& locate)
{
    const std::vector<Fact> subjects = getFactSubjects(form.domain());
    std::vector<Variable> names;
    QStringList labels;
    for (const Fact& subject : subjects) {
        names.push_back({subject.entity, subject.parameter});
        const QString label =
            toQString(subject.location.empty() ? toDisplayString(names.back()) : subject.entity);
        labels << (form.domain().isKind(subject.entity) ? Form::tr("every %1").arg(label) : label);
    }
    form.addWidget(form.makeComboBox(
        {id + ".subject", Form::tr("Subject"), Form::tr("An entity's place, or one of its parameters")},
        labels, findIndex(names, Variable{fact.entity, fact.parameter}),
        [=](Domain& editedDomain, int index) { locate(editedDomain) = subjects[index]; }));

    const QStringList operatorLabels =
        fact.location.empty()
            ? QStringList{Form::tr("is"), Form::tr("is not"), Form::tr("is below"), Form::tr("is above")}
            : QStringList{Form::tr("is on"), Form::tr("is not on")};
    QComboBox* operatorBox =
        form.makeComboBox({id + ".verb", Form::tr("Test"), {}}, operatorLabels,
                          static_cast<int>(fact.comparison), [=](Domain& editedDomain, int index) {
                              locate(editedDomain).comparison = static_cast<Comparison>(index);
                          });
    if (fact.location.empty())
        return form.addRow(
            {operatorBox,
             form.makeSpinBox({id + ".value", Form::tr("Value"), {}}, fullValueRange, fact.value,
                              [=](Domain& editedDomain, int value) { locate(editedDomain).value = value; })});
    std::vector<std::string> locations{std::string(goalKeyword)};
    QStringList locationLabels{Form::tr("the goal")};
    for (const std::string& name : getEntitiesAndKinds(form.domain(), true)) {
        const bool isKind = form.domain().isKind(name);
        if (isKind || name != fact.entity) {
            locations.push_back(name);
            locationLabels << (isKind ? Form::tr("any %1").arg(toQString(name)) : toQString(name));
        }
    }
    form.addRow({operatorBox,
                 form.makeComboBox({id + ".place", Form::tr("Place"), {}}, locationLabels,
                                   findIndex(locations, fact.location), [=](Domain& editedDomain, int index) {
                                       locate(editedDomain).location = locations[index];
                                   })});
}

void addConditionSection(Form& form, const QString& id, const Condition& condition,
                         const Locator<std::vector<Condition>>& locateList, int index)
{
    const auto locate = [=](Domain& editedDomain) -> Condition& { return locateList(editedDomain)[index]; };
    CollapsibleSection* section = form.beginCollapsible(id);
    form.addRefreshCallback([&form, section, locate] {
        Domain domainCopy = form.domain();
        section->setTexts(toQString(toDisplayString(locate(domainCopy), domainCopy)), {});
    });
    if (form.isExpanded(section)) {
        section->addHeaderWidget(form.makeButton(
            Icon::Delete, {id + ".remove", Form::tr("Remove condition"), {}}, [=](Domain& editedDomain) {
                locateList(editedDomain).erase(locateList(editedDomain).begin() + index);
            }));
        addFactEditor(form, id, condition.fact,
                      [=](Domain& editedDomain) -> Fact& { return locate(editedDomain).fact; });
        form.addWidget(form.makeCheckBox({id + ".hasUnless", Form::tr("Unless"),
                                          Form::tr("The condition also counts as met while this is true")},
                                         condition.unless.has_value(), [=](Domain& editedDomain, bool on) {
                                             const std::vector<Fact> facts = getFactSubjects(editedDomain);
                                             locate(editedDomain).unless = on && !facts.empty()
                                                                               ? std::optional(facts.back())
                                                                               : std::nullopt;
                                         }));
        if (condition.unless)
            addFactEditor(form, id + ".unless", *condition.unless,
                          [=](Domain& editedDomain) -> Fact& { return *locate(editedDomain).unless; });
    }
    form.endCollapsible();
}

void addSoftGoalEditor(Form& form, const QString& id, int agent)
{
    const std::optional<SoftGoal>& softGoal = form.domain().agents[agent].softGoal;
    const std::vector<Variable> variables = form.domain().variables();
    const auto locate = [=](Domain& editedDomain) -> SoftGoal& {
        return *editedDomain.agents[agent].softGoal;
    };
    QCheckBox* enabledBox = form.makeCheckBox(
        {id + ".hasWish", Form::tr("Has a soft goal"),
         Form::tr("Prefer mechanics with which this opponent can push a value far before the player wins")},
        softGoal.has_value(), [=](Domain& editedDomain, bool on) {
            editedDomain.agents[agent].softGoal =
                on ? std::optional(SoftGoal{variables.front(), Extreme::Lowest, {}}) : std::nullopt;
        });
    enabledBox->setEnabled(softGoal || !variables.empty());
    form.addWidget(enabledBox);
    if (!softGoal)
        return;
    form.addRow(
        {form.makeComboBox(
             {id + ".wish.variable", Form::tr("Value wished for"), {}}, getVariableLabels(variables),
             findIndex(variables, softGoal->variable),
             [=](Domain& editedDomain, int index) { locate(editedDomain).variable = variables[index]; }),
         form.makeComboBox({id + ".wish.aim", Form::tr("Aim"), {}}, {Form::tr("lowest"), Form::tr("highest")},
                           static_cast<int>(softGoal->extreme), [=](Domain& editedDomain, int index) {
                               locate(editedDomain).extreme = static_cast<Extreme>(index);
                           })});
    addImportanceRow(form, id + ".wish", Form::tr("Priority, weight"), softGoal->importance,
                     [=](Domain& editedDomain) -> Importance& { return locate(editedDomain).importance; });
}

} // namespace

void addConditions(Form& form, const QString& title, const FieldInfo& field,
                   const std::vector<Condition>& conditions,
                   const Locator<std::vector<Condition>>& locateList, const std::string& invariantSubject)
{
    const std::vector<Fact> facts = getFactSubjects(form.domain());
    const int count = static_cast<int>(conditions.size());
    QToolButton* addButton = form.makeButton(
        Icon::Add, {field.id + ".add", field.name, field.explanation}, [=, &form](Domain& editedDomain) {
            form.setExpandedSection(makeIndexedId(field.id, count));
            locateList(editedDomain)
                .push_back(
                    makeInitiallyTrueCondition(editedDomain, invariantSubject, locateList(editedDomain))
                        .value_or(Condition{facts.front(), {}}));
        });
    addButton->setEnabled(!facts.empty() && count < limits::rules);
    form.addSection(title, addButton);
    for (int index = 0; index < count; ++index)
        addConditionSection(form, makeIndexedId(field.id, index), conditions[index], locateList, index);
}

void buildGoalsForm(Form& form)
{
    const Domain& domain = form.domain();
    for (int index = 0; index < std::ssize(domain.agents); ++index) {
        const Agent& agent = domain.agents[index];
        const QString id = makeIndexedId("agent", index);
        addConditions(form, Form::tr("%1 wins when").arg(capitalizeFirst(agent.entity)),
                      {id + ".goal", Form::tr("Add goal"), Form::tr("Add a goal. All must be true at once.")},
                      agent.goals,
                      [=](Domain& editedDomain) -> auto& { return editedDomain.agents[index].goals; });
        addConditions(
            form, Form::tr("%1 loses unless, throughout").arg(capitalizeFirst(agent.entity)),
            {id + ".maintain", Form::tr("Add maintenance goal"),
             Form::tr("Add a maintenance goal, which must stay true all the way")},
            agent.maintain,
            [=](Domain& editedDomain) -> auto& { return editedDomain.agents[index].maintain; }, agent.entity);
        if (index > 0 || agent.softGoal)
            addSoftGoalEditor(form, id, index);
    }
    addConditions(
        form, Form::tr("A turn is only legal if, after it"),
        {"constraint", Form::tr("Add engine constraint"),
         Form::tr("Add an engine constraint, such as a locked door")},
        domain.engine.constraints,
        [](Domain& editedDomain) -> auto& { return editedDomain.engine.constraints; },
        domain.agents.empty() ? std::string() : domain.agents.front().entity);
}

} // namespace runegrid::mechanics::inline ui
