#pragma once

#include "model/mechanics/Domain.h"

namespace runegrid::mechanics::inline generator {

/// The atoms and mechanic slots that the solver may choose from.
struct Candidates {
    /// A slot that holds one mechanic.
    struct Slot {
        /// The index of the domain's mechanic that initializes the slot.
        std::optional<int> origin;
        bool isKept = false;
        /// Indices into `atoms`.
        std::vector<int> initialAtoms;
    };

    /// Preconditions, then effects. Performed atoms refer to slots.
    std::vector<Atom> atoms;
    /// For each atom, whether every slot may use it, rather than only a slot that contains it initially.
    std::vector<bool> offered;
    std::vector<Slot> mechanicSlots;

    /// Returns -1 if `atom` is no candidate.
    int indexOf(const Atom& atom) const;
};

/// Returns the mechanics of `domain` that generation does not modify: the kept ones and, for Task::Invent,
/// those that they refer to.
Selection findFixedMechanics(const Domain& domain);

/// Returns whether an optimal answer has only preconditions that its requirements demand.
bool canPrunePreconditions(const Domain& domain);

/// With `prune`, atoms that cannot be part of an optimal answer are left out.
Candidates buildCandidates(const Domain& domain, bool prune = true);

/// Estimates the number of ground rules for buildCandidates(domain, prune). It is fast even when building the
/// candidates is not.
double estimateRuleCount(const Domain& domain, bool prune = true);

} // namespace runegrid::mechanics::inline generator
