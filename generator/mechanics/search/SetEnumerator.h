#pragma once

#include "generator/mechanics/search/GoalAnalysis.h"
#include "generator/mechanics/search/PreconditionSearch.h"
#include "generator/mechanics/search/ProjectionFilter.h"

#include <tuple>

namespace runegrid::mechanics::inline generator {

/// Generate and test: enumerates sets of mechanics, smallest first, and plays each one that could beat the
/// best answer. Those that more preconditions might mend go to PreconditionSearch, which gets a share of the
/// work. Its cost grows with the number of sets and hardly with the horizon, whereas
/// the solver's grows mostly with the horizon.
class SetEnumerator {
public:
    /// Adaptation and references to mechanics by index are left to the solver.
    static bool supportsDomain(const Domain& domain);

    SetEnumerator(Domain domain, SetEvaluator::Callbacks callbacks);
    SetEnumerator(const SetEnumerator&) = delete;
    SetEnumerator& operator=(const SetEnumerator&) = delete;

    /// Continues where the last call ended. Returns true once the domain's vocabulary is proven to hold no
    /// better answer.
    bool run(WorkBudget budget);

private:
    /// One orbit, with the summary that is needed to discard most sets without playing them.
    struct Entry {
        const Mechanics* mechanics = nullptr;
        /// Bits for what every set needs and this entry has, and for its targets.
        std::uint64_t provided = 0;
        std::uint64_t references = 0;
        /// The slots that its preconditions and effects refer to; and those of its effects alone.
        Selection testedSlots = 0;
        Selection calledSlots = 0;
        /// One bit for each of its mechanics that requires a block underfoot.
        Selection grounded = 0;
        /// True if it satisfies no-flight only by following a grounded mechanic.
        bool needsLeader = false;
        /// True if it requires ground for no other reason than to be followed.
        bool needsFollower = false;
        /// For each of `m_filters`, see ProjectionFilter::appendId().
        std::vector<std::u32string> projectedIds = {};
        /// Compiled on first use.
        std::vector<CompiledMechanic> compiled = {};
    };

    /// The entries with equal numbers of mechanics and atoms, and equal summaries of these names.
    struct Bucket {
        int mechanicCount = 0;
        int atomCount = 0;
        Selection testedSlots = 0;
        /// True if there is a ProjectionFilter and the entries have no effect in the first.
        bool isStationary = false;
        bool needsLeader = false;
        bool needsFollower = false;
        std::uint64_t provided = 0;
        std::vector<Entry> entries = {};

        bool testsSlots() const { return testedSlots != 0; }
    };

    /// The sets that add these numbers of mechanics and atoms to the fixed ones.
    struct Layer {
        int mechanicCount = 0;
        int atomCount = 0;
        /// The orbits of the partial set at which the enumeration was interrupted.
        std::vector<const Mechanics*> resumePath = {};
    };

    /// The union of the summaries of the entries in a partial set, with each bit at its slot.
    struct Prefix {
        int slotCount = 0;
        Selection testedSlots = 0;
        Selection grounded = 0;
        Selection needsFollower = 0;
        std::uint64_t references = 0;
    };

    Entry makeEntry(const Mechanics& mechanics);
    std::vector<const Mechanics*> listOrbits() const;
    void addEntry(const Mechanics& orbit);
    bool extendBuckets(int atomsPerMechanic);
    bool canImprove(int mechanicCount, int atomCount, int referenceCount) const;
    /// Returns whether some buckets add up to these numbers and provide all that is `missing`.
    bool canComplete(int mechanicsLeft, int atomsLeft, std::uint64_t missing);
    bool extendSet(std::size_t firstBucket, std::size_t firstEntry, int mechanicsLeft, int atomsLeft,
                   std::uint64_t missing);
    Prefix summarizeSet() const;
    /// Returns false if no set that continues `prefix` with an entry of `bucket` can be an answer.
    bool canAppend(const Prefix& prefix, const Bucket& bucket, bool isLast);
    bool isPlausible() const;
    bool passesFilter(std::size_t filter);
    void testSet();
    /// Gives PreconditionSearch its share of the work, for the sets up to the current layer.
    void refineSets();
    /// Continues with the first of `m_layers` by `getOrder`, until m_budget is exhausted.
    void enumerateLayers(std::pair<int, int> (*getOrder)(const Layer&));

    Domain m_domain;
    Candidates m_candidates;
    MechanicCatalog m_catalog;
    /// True if an optimal answer can have preconditions that no requirement demands.
    bool m_isRefining;
    std::vector<RequiredChange> m_requiredChanges;
    std::uint64_t m_required = 0;
    std::vector<std::string> m_referencedTargets;
    std::optional<SetEvaluator> m_evaluator;
    std::optional<PreconditionSearch> m_preconditionSearch;
    std::deque<ProjectionFilter> m_filters;

    /// The kept mechanics and their images, which begin every set.
    Mechanics m_fixedMechanics;
    Entry m_fixedEntry;
    int m_fixedAtomCount = 0;
    /// Sorted by testsSlots(), then by `isStationary`.
    std::vector<Bucket> m_buckets;
    int m_bucketedSize = 0;
    /// True if a grounded entry refers to slots, and so may come after the entry that follows it.
    bool m_hasUnorderedLeader = false;
    /// Copies of symmetric mechanics, which asymmetric preconditions can turn into one larger orbit.
    std::deque<Mechanics> m_repeatedOrbits;
    /// The results of canComplete() for the current buckets.
    std::map<std::tuple<int, int, std::uint64_t>, bool> m_completions;

    WorkBudget m_budget;
    /// The sum of all budgets so far, and the part of it that PreconditionSearch has spent.
    std::int64_t m_grantedWork = 0;
    std::int64_t m_refinementWork = 0;
    /// The layers that are not finished, and a copy of the one in progress.
    std::vector<Layer> m_layers;
    Layer m_layer;
    /// Counts the slices of work, which alternate between two orders of the layers.
    int m_sliceCount = 0;
    std::vector<Entry*> m_set;
    std::vector<const CompiledMechanic*> m_compiledSet;
    std::u32string m_projectedIds;
};

} // namespace runegrid::mechanics::inline generator
