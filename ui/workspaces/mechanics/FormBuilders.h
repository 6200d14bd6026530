#pragma once

#include "ui/workspaces/mechanics/Form.h"

#include <QComboBox>

#include <algorithm>

// The builder functions for the workspace's forms, and their shared helpers.
namespace runegrid::mechanics::inline ui {

/// The name, the entities with their parameters, and the engine.
void buildWorldForm(Form& form);
/// The selected level.
void buildLevelForm(Form& form);
/// Each agent's goals, and the engine's constraints.
void buildGoalsForm(Form& form);
void buildRequirementsForm(Form& form);
/// Bounds, progression, buttons and objectives.
void buildSearchForm(Form& form);
/// The mechanics, as cards.
void buildMechanicsForm(Form& form);

/// Returns a reference to one part of the domain copy that an edit modifies.
template <typename T>
using Locator = std::function<T&(Domain&)>;

/// The automatic rules, as cards.
void addRuleSections(Form& form);

/// What the atoms in a list may refer to.
struct AtomScope {
    std::vector<Variable> variables;
    /// Performed atoms may refer to this many mechanics.
    int performableCount = 0;
    /// False if atoms can only test and change the current values.
    bool hasTimes = true;
};

/// Adds controls for a list of preconditions and effects.
void addAtomEditors(Form& form, const QString& id, const std::vector<Atom>& atoms,
                    const Locator<std::vector<Atom>>& locate, const AtomScope& scope);

/// Adds a titled list of conditions. `field` describes the button that adds one. With `invariantSubject`, a
/// new condition is about that entity and true at the start of every level.
void addConditions(Form& form, const QString& title, const FieldInfo& field,
                   const std::vector<Condition>& conditions,
                   const Locator<std::vector<Condition>>& locateList,
                   const std::string& invariantSubject = {});

/// Returns the kinds, then the entities; with `needsMap`, only those on the map.
std::vector<std::string> getEntitiesAndKinds(const Domain& domain, bool needsMap);

/// Adds a labeled choice between the values of an enum, whose `labels` are in enumerator order.
template <typename Enum, typename Locate>
void addEnumRow(Form& form, const FieldInfo& field, const QStringList& labels, Enum current,
                const Locate& locate)
{
    form.addLabeledRow(
        {form.makeComboBox(field, labels, static_cast<int>(current), [=](Domain& editedDomain, int index) {
            locate(editedDomain) = static_cast<Enum>(index);
        })});
}

void addImportanceRow(Form& form, const QString& id, const QString& label, const Importance& importance,
                      const Locator<Importance>& locate);

/// Every variable that a mechanic can refer to, and their display labels.
std::vector<Variable> getReferableVariables(const Domain& domain, const std::string& owner = {});
QStringList getVariableLabels(const std::vector<Variable>& values);

template <typename Items, typename T>
int findIndex(const Items& items, const T& item)
{
    const auto found = std::find(items.begin(), items.end(), item);
    return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

inline constexpr Range fullValueRange{-limits::magnitude, limits::magnitude};

} // namespace runegrid::mechanics::inline ui
