#pragma once

#include "generator/mechanics/search/MechanicCatalog.h"
#include "generator/mechanics/search/SetEvaluator.h"

#include <map>
#include <memory>

namespace runegrid::mechanics::inline generator {

/// Adds preconditions that no requirement demands to sets that fail without them: they can remove an
/// opponent's defense or a shortcut through a level. A best-first search by the number of atoms, which drops
/// a set once it is infeasible, and tries only one of the preconditions that agree in every reachable state.
class PreconditionSearch {
public:
    /// The arguments must outlive the search.
    PreconditionSearch(const Domain& domain, const MechanicCatalog& catalog, SetEvaluator& evaluator);

    /// The first of `orbits` holds the mechanics that may not change. The orbits must outlive the search.
    void addSet(std::vector<const Mechanics*> orbits);
    /// Tests one set that has at least one atom more than a set of fewer than `maxAtomCount`. Returns false
    /// if there is none.
    bool testNextSet(int maxAtomCount, WorkBudget& budget);
    /// Returns whether a set was dropped because the queue was full.
    bool hasOverflowed() const { return m_hasOverflowed; }

private:
    /// A precondition for the first mechanic of an orbit; the others get its images.
    struct Addition {
        int orbit = 0;
        int precondition = 0;
    };
    using Additions = std::vector<Addition>;

    struct Node {
        std::shared_ptr<const std::vector<const Mechanics*>> orbits;
        Additions additions;
        /// Its descendants draw on `candidates` from this index on. Null stands for every addition.
        std::shared_ptr<const Additions> candidates;
        std::size_t firstCandidate = 0;
    };

    /// The node whose children are being tested.
    struct Expansion {
        Node node;
        Mechanics mechanics;
        std::vector<CompiledMechanic> compiled = {};
        Additions candidates = {};
        std::size_t nextCandidate = 0;
        /// The tested candidates that are not infeasible. Complete before any child is expanded.
        std::shared_ptr<Additions> feasible = std::make_shared<Additions>();
    };

    /// Calls `visit(slot, precondition)` for each precondition that `addition` gives to a mechanic.
    template <typename Visit>
    void forEachImage(const Node& node, Addition addition, Visit visit) const;
    /// Returns false if `mechanics` gain nothing, or break a rule that no further precondition can mend.
    bool applyAddition(const Node& node, Addition addition, Mechanics& mechanics) const;
    bool canImprove(const Mechanics& mechanics, int addedAtomCount) const;
    void enqueueNode(Node node, const Mechanics& mechanics);
    Mechanics buildMechanics(const Node& node) const;
    Additions listCandidates(const Node& node, int slotCount) const;
    void removeEquivalentCandidates(Expansion& expansion, WorkBudget& budget);
    void testChild(Expansion& expansion, WorkBudget& budget);

    const Domain& m_domain;
    const std::vector<Atom>& m_preconditions;
    SetEvaluator& m_evaluator;
    /// For each precondition, the indices of itself and its further images; empty if one is not offered.
    std::vector<std::vector<int>> m_images;
    /// Each precondition as a mechanic of its own, compiled on first use.
    std::vector<CompiledMechanic> m_compiledPreconditions;
    /// Ordered by the numbers of atoms and mechanics, then by insertion.
    std::multimap<std::pair<int, int>, Node> m_queue;
    std::optional<Expansion> m_expansion;
    bool m_hasOverflowed = false;
};

} // namespace runegrid::mechanics::inline generator
