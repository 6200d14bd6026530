#pragma once

#include "model/mechanics/Answer.h"
#include "model/mechanics/Domain.h"

// Static checks of mechanics, without simulation. The solver has an independent encoding of the same
// requirements in resources/mechanics/encoding; every answer must pass both.
namespace runegrid::mechanics::inline model {

/// Returns whether the Guarded or Some `requirement` applies to the effect `atom`. A set effect matches
/// either direction.
bool triggersGuard(const Requirement& requirement, const Atom& atom);

/// Returns whether `mechanic` is one that the Some `requirement` asks for.
bool matchesSomeRequirement(const Requirement& requirement, const Mechanic& mechanic);

/// Returns whether `all[index]` satisfies `requirement`. True for requirements on the set as a whole.
bool satisfiesRequirement(const Requirement& requirement, std::span<const Mechanic> all, int index);

/// Checks the part of `requirement` that no single mechanic can violate.
bool satisfiesSetRequirement(const Requirement& requirement, const Mechanics& all);

bool hasContradictoryPreconditions(const Mechanic& mechanic);

/// Returns the distinct targets of `mechanic` for which Domain::isChosenTarget() is true.
std::vector<std::string> listChosenTargets(const Domain& domain, const Mechanic& mechanic);

/// Returns whether `specific` takes the buttons that it shares with `general` whenever both are legal: it has
/// all the preconditions of `general`, and more.
bool overridesMechanic(const Mechanic& specific, const Mechanic& general);

/// Returns whether `a` and `b` have effects on a common variable.
bool modifySameVariable(const Mechanic& a, const Mechanic& b);

/// Returns the violations by the mechanic at index `mechanic`, of both user-defined and built-in
/// requirements.
std::vector<Violation> findViolations(const Domain& domain, int mechanic);

/// Returns the violations by every mechanic and by the set as a whole.
std::vector<Violation> findViolations(const Domain& domain);

/// Returns the cost of the domain's mechanics. Soft goals depend on simulation, so their cost is zero here.
Cost computeCost(const Domain& domain, int edits = 0);

} // namespace runegrid::mechanics::inline model
