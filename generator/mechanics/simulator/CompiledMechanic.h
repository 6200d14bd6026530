#pragma once

#include "model/mechanics/Answer.h"
#include "model/mechanics/Domain.h"

#include <functional>

namespace runegrid::mechanics::inline generator {

/// An atom with its names resolved to indices into State::values.
struct CompiledAtom {
    /// The index of the atom in its mechanic or rule.
    int index = 0;
    /// The tested or changed value. In a block test: 0 for x, 1 for y.
    int variable = -1;
    /// In a relative test: the actor's value, which is subtracted. Otherwise -1.
    int actorVariable = -1;
    int time = 0;
    /// For a precondition, `time` counted in every agent's turns.
    int turnsAgo = 0;
    Comparison comparison = Comparison::Equal;
    int value = 0;
    int mechanic = -1;
    bool isSet = false;

    bool acceptsValue(int testedValue, const std::vector<int>& values) const
    {
        return evaluateComparison(actorVariable < 0 ? testedValue : testedValue - values[actorVariable],
                                  comparison, value);
    }
};

/// The atoms of a mechanic or rule, for one actor and one choice of target.
struct BoundAtoms {
    /// The index of the chosen entity, or noTarget.
    int target = noTarget;
    /// The indices of the entities that the atoms name, except the actor.
    std::vector<int> namedEntities;
    std::vector<CompiledAtom> tests;
    std::vector<CompiledAtom> blockTests;
    std::vector<CompiledAtom> effects;
};

/// Binds `atoms` to the entity `actor`. `resolve` returns the entity that a target other than self refers to.
BoundAtoms bindAtoms(const Domain& domain, const std::vector<Atom>& atoms, const std::string& actor,
                     const std::function<std::string(const std::string&)>& resolve);

/// A mechanic in the simulator's representation, which is the same in every level.
struct CompiledMechanic {
    /// For each agent, one binding per possible target. Empty if the agent does not own the mechanic, or if
    /// an effect exceeds the ranges of the entity that it would change.
    std::vector<std::vector<BoundAtoms>> bindingsByAgent;
    int latestEffect = 1;
    /// The history that the mechanic needs, in turns.
    int valueDepth = 0;
    int performedDepth = 0;
    /// The mechanics that its preconditions refer to.
    Selection testedMechanics = 0;
    bool hasCalls = false;
};

CompiledMechanic compileMechanic(const Domain& domain, const Mechanic& mechanic);

} // namespace runegrid::mechanics::inline generator
