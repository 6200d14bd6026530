#pragma once

#include "generator/mechanics/asp/Candidates.h"
#include "generator/mechanics/search/WorkBudget.h"

#include <deque>

namespace runegrid::mechanics::inline generator {

/// Returns whether `precondition` was new, and inserts it after the other preconditions.
bool insertPrecondition(Mechanic& mechanic, const Atom& precondition);

/// Returns false if one of `mechanics` calls one whose target the actor would have to choose.
bool areCallsValid(const Domain& domain, const Mechanics& mechanics);

/// Returns whether the orbits of MechanicCatalog satisfy every `mirrored` requirement by themselves.
bool hasSimpleSymmetry(const Domain& domain);

/// All single mechanics that satisfy the hard requirements and have only the preconditions that requirements
/// demand, generated in order of their number of atoms.
class MechanicCatalog {
public:
    /// A mechanic, followed by the images that a `mirrored` requirement demands with it.
    using Orbit = Mechanics;

    /// `domain` and `candidates` must outlive the catalog.
    MechanicCatalog(const Domain& domain, const Candidates& candidates);

    /// Generates the mechanics of up to `atomCount` atoms. Returns false if `budget` or the catalog's
    /// capacity runs out first; a later call continues.
    bool extendTo(int atomCount, WorkBudget& budget);
    /// References stay valid, and the list is final once extendTo(atomCount) has succeeded.
    const std::deque<Orbit>& getOrbits(int atomCount) const { return m_orbitsBySize[atomCount]; }
    int maxAtomCount() const { return static_cast<int>(m_orbitsBySize.size()) - 1; }

    /// The offered preconditions, the plainest first.
    const std::vector<Atom>& preconditions() const { return m_preconditions; }

    Orbit makeOrbit(const Mechanic& mechanic) const;
    /// Like makeOrbit(), but with one mechanic for each step of the symmetry, even if some are equal.
    Mechanics listImages(const Mechanic& mechanic) const;

private:
    /// Alternative sets of preconditions.
    using Options = std::vector<std::vector<Atom>>;

    bool addEffectSets(Mechanic& mechanic, std::size_t firstEffect, int effectCount, WorkBudget& budget);
    std::vector<Options> listOptions(const Requirement& requirement, const Mechanic& effects) const;
    Mechanics addRequiredPreconditions(const Mechanic& effects) const;
    void addMechanic(const Mechanic& mechanic);
    bool isOffered(const Atom& atom) const;

    const Domain& m_domain;
    const Candidates& m_candidates;
    std::optional<Symmetry> m_symmetry;
    std::vector<std::string> m_owners{std::string()};
    std::vector<Atom> m_effects;
    /// The effects after this many change values that nothing reads, so they are never worth adding to
    /// another.
    std::size_t m_activeEffectCount = 0;
    std::vector<Atom> m_preconditions;
    /// A grounded mechanic in every slot, as the most favorable context for the mechanic under test, which is
    /// last.
    Mechanics m_context;
    std::vector<std::deque<Orbit>> m_orbitsBySize;
    /// The sorted candidate indices of each mechanic that has been considered.
    std::set<std::vector<int>> m_knownMechanics;
    int m_completedSize = 0;
    /// Within the size in progress: the effect sets visited by this call, and those that are already added.
    std::int64_t m_effectSetIndex = 0;
    std::int64_t m_addedEffectSetCount = 0;
    int m_mechanicCount = 0;
};

} // namespace runegrid::mechanics::inline generator
