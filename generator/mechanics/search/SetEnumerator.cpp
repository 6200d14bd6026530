#include "generator/mechanics/search/SetEnumerator.h"

#include "model/mechanics/RequirementCheck.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace runegrid::mechanics::inline generator {

namespace {

constexpr int entryWork = 200;
constexpr int setWork = 6;
constexpr int refinementShareDivisor = 4;
/// Each slice of work revisits the catalog's unfinished size, so slices grow with the work so far.
constexpr std::int64_t minSliceWork = 2'000'000;
constexpr int sliceGrowthDivisor = 8;
/// Entry::provided has bits for the required changes, then for the kinds of atom, then for the requirements.
constexpr std::size_t firstAtomKindBit = 24;
constexpr std::size_t firstRequirementBit = firstAtomKindBit + enumCount<AtomKind>;
constexpr std::size_t maxRequirementCount = 64 - firstRequirementBit;

std::uint64_t getAtomKindBit(AtomKind kind)
{
    return std::uint64_t{1} << (firstAtomKindBit + static_cast<std::size_t>(kind));
}

} // namespace

bool SetEnumerator::supportsDomain(const Domain& domain)
{
    return domain.task == Task::Invent && !domain.hasMechanicIndexReferences();
}

SetEnumerator::SetEnumerator(Domain domain, SetEvaluator::Callbacks callbacks)
    : m_domain(std::move(domain)),
      m_candidates(buildCandidates(m_domain)),
      m_catalog(m_domain, m_candidates),
      m_isRefining((!canPrunePreconditions(m_domain) || !hasSimpleSymmetry(m_domain)) &&
                   m_domain.bounds.preconditions > 0 && !m_catalog.preconditions().empty()),
      m_requiredChanges(listRequiredChanges(m_domain)),
      m_filters(ProjectionFilter::makeFilters(m_domain))
{
    m_requiredChanges.resize(std::min(m_requiredChanges.size(), firstAtomKindBit));
    m_required = (std::uint64_t{1} << m_requiredChanges.size()) - 1;
    for (const Level& level : m_domain.levels) {
        for (const AtomKind kind : level.introduces) {
            const auto isProvider = [&](const Atom& atom) { return isOfKind(atom, kind); };
            if (!m_isRefining || std::ranges::none_of(m_catalog.preconditions(), isProvider))
                m_required |= getAtomKindBit(kind);
        }
    }
    for (std::size_t index = 0; index < std::min(m_domain.requirements.size(), maxRequirementCount);
         ++index) {
        if (m_domain.requirements[index].kind == RequirementKind::Some && !m_domain.requirements[index].soft)
            m_required |= std::uint64_t{1} << (firstRequirementBit + index);
    }

    std::vector<std::optional<int>> origins;
    for (const Candidates::Slot& slot : m_candidates.mechanicSlots) {
        if (!slot.origin)
            continue;
        Mechanic& mechanic = m_fixedMechanics.emplace_back(m_domain.mechanics[*slot.origin]);
        std::ranges::transform(slot.initialAtoms, mechanic.atoms.begin(),
                               [&](int atom) { return m_candidates.atoms[atom]; });
        origins.push_back(slot.origin);
    }
    m_evaluator.emplace(m_domain, m_fixedMechanics, origins, std::move(callbacks));
    if (m_isRefining)
        m_preconditionSearch.emplace(m_domain, m_catalog, *m_evaluator);
    for (std::size_t index = 0; index < origins.size(); ++index) {
        for (const Mechanic& image : m_catalog.makeOrbit(m_fixedMechanics[index])) {
            if (std::ranges::none_of(m_fixedMechanics,
                                     [&](const Mechanic& fixed) { return isSameMechanic(fixed, image); }))
                m_fixedMechanics.push_back({{}, image.atoms, false, 0, image.owner});
        }
    }
    for (const Mechanic& mechanic : m_fixedMechanics)
        m_fixedAtomCount += static_cast<int>(mechanic.atoms.size());
    m_fixedEntry = makeEntry(m_fixedMechanics);
    m_fixedEntry.needsLeader = m_fixedEntry.needsFollower = false;

    const int fixedCount = static_cast<int>(m_fixedMechanics.size());
    int minMechanicCount = 0;
    for (const Requirement& requirement : m_domain.requirements) {
        if (requirement.kind == RequirementKind::Count && !requirement.soft)
            minMechanicCount = std::max(minMechanicCount, requirement.minimum - fixedCount);
    }
    for (int count = minMechanicCount; count + fixedCount <= std::ssize(m_candidates.mechanicSlots);
         ++count) {
        for (int atomCount = count; atomCount <= count * m_catalog.maxAtomCount(); ++atomCount)
            m_layers.push_back({count, atomCount});
    }
}

SetEnumerator::Entry SetEnumerator::makeEntry(const Mechanics& mechanics)
{
    Entry entry{&mechanics};
    entry.projectedIds.resize(m_filters.size());
    for (int index = 0; index < std::ssize(mechanics); ++index) {
        const Mechanic& mechanic = mechanics[index];
        for (std::size_t filter = 0; filter < m_filters.size(); ++filter)
            m_filters[filter].appendId(mechanic, entry.projectedIds[filter]);
        bool rises = false;
        for (const Atom& atom : mechanic.atoms) {
            for (const AtomKind kind : enumValues<AtomKind>())
                entry.provided |= isOfKind(atom, kind) ? m_required & getAtomKindBit(kind) : 0;
            if (atom.isPerformed()) {
                entry.testedSlots |= makeSelection(atom.mechanic);
                entry.calledSlots |= atom.isEffect() ? makeSelection(atom.mechanic) : 0;
                continue;
            }
            rises |= atom.entity == selfKeyword && atom.parameter == "y" && atom.isEffect() &&
                     (atom.isSet() || atom.value > 0);
            const auto target =
                std::ranges::find(m_referencedTargets, atom.entity) - m_referencedTargets.begin();
            if (target == std::ssize(m_referencedTargets))
                m_referencedTargets.push_back(atom.entity);
            entry.references |= std::uint64_t{1} << target;
            for (std::size_t change = 0; change < m_requiredChanges.size(); ++change)
                entry.provided |= providesChange(m_domain, atom, m_requiredChanges[change])
                                      ? std::uint64_t{1} << change
                                      : 0;
        }
        bool mayDemandGround = mechanics.size() > 1;
        for (std::size_t id = 0; id < m_domain.requirements.size(); ++id) {
            const Requirement& requirement = m_domain.requirements[id];
            mayDemandGround |= std::ranges::count(requirement.guard, blockKeyword, &Atom::entity) > 0;
            if (id < maxRequirementCount && requirement.kind == RequirementKind::Some &&
                matchesSomeRequirement(requirement, mechanic))
                entry.provided |= std::uint64_t{1} << (firstRequirementBit + id);
        }
        const bool isGrounded = mechanic.requiresGround();
        entry.grounded |= isGrounded && index < limits::mechanics ? makeSelection(index) : 0;
        entry.needsLeader |= rises && !isGrounded && m_domain.hasRequirement(RequirementKind::NoFlight);
        entry.needsFollower |= isGrounded && !rises && !mayDemandGround;
    }
    return entry;
}

void SetEnumerator::addEntry(const Mechanics& orbit)
{
    Entry entry = makeEntry(orbit);
    const Bucket key{static_cast<int>(orbit.size()),
                     static_cast<int>(orbit.size() * orbit.front().atoms.size()),
                     entry.testedSlots,
                     !m_filters.empty() && entry.projectedIds.front().empty(),
                     entry.needsLeader,
                     entry.needsFollower,
                     entry.provided};
    const auto getRank = [](const Bucket& other) {
        return std::pair(other.testsSlots(), other.isStationary);
    };
    auto bucket = std::ranges::find_if(m_buckets, [&](const Bucket& other) {
        return other.mechanicCount == key.mechanicCount && other.atomCount == key.atomCount &&
               other.testedSlots == key.testedSlots && other.isStationary == key.isStationary &&
               other.provided == key.provided && other.needsLeader == key.needsLeader &&
               other.needsFollower == key.needsFollower;
    });
    if (bucket == m_buckets.end())
        bucket = m_buckets.insert(std::ranges::upper_bound(m_buckets, getRank(key), {}, getRank), key);
    m_hasUnorderedLeader |= entry.grounded != 0 && entry.testedSlots != 0;
    bucket->entries.push_back(std::move(entry));
    m_budget.spend(entryWork);
}

bool SetEnumerator::extendBuckets(int atomsPerMechanic)
{
    for (; m_bucketedSize < std::min(atomsPerMechanic, m_catalog.maxAtomCount()); ++m_bucketedSize) {
        if (!m_catalog.extendTo(m_bucketedSize + 1, m_budget))
            return false;
        m_completions.clear();
        for (const Mechanics& orbit : m_catalog.getOrbits(m_bucketedSize + 1)) {
            if (m_isRefining || std::ranges::none_of(m_fixedMechanics, [&](const Mechanic& fixed) {
                    return isSameMechanic(fixed, orbit.front());
                }))
                addEntry(orbit);
            for (Mechanics images = m_isRefining ? m_catalog.listImages(orbit.front()) : Mechanics();
                 images.size() > orbit.size(); images.resize(images.size() / 2))
                addEntry(m_repeatedOrbits.emplace_back(images));
        }
    }
    return true;
}

bool SetEnumerator::canImprove(int mechanicCount, int atomCount, int referenceCount) const
{
    return m_evaluator->canImprove(mechanicCount + static_cast<int>(m_fixedMechanics.size()),
                                   atomCount + m_fixedAtomCount, referenceCount);
}

std::vector<const Mechanics*> SetEnumerator::listOrbits() const
{
    std::vector<const Mechanics*> orbits(m_set.size());
    std::ranges::transform(m_set, orbits.begin(), &Entry::mechanics);
    return orbits;
}

SetEnumerator::Prefix SetEnumerator::summarizeSet() const
{
    Prefix prefix;
    for (const Entry* entry : m_set) {
        prefix.testedSlots |= entry->testedSlots;
        prefix.grounded |= entry->grounded << prefix.slotCount;
        prefix.needsFollower |= entry->needsFollower ? makeSelection(prefix.slotCount) : 0;
        prefix.references |= entry->references;
        prefix.slotCount += static_cast<int>(entry->mechanics->size());
    }
    return prefix;
}

bool SetEnumerator::isPlausible() const
{
    const Prefix set = summarizeSet();
    return (set.needsFollower & ~set.testedSlots) == 0 &&
           std::ranges::none_of(m_set,
                                [&](const Entry* entry) {
                                    return entry->needsLeader && (entry->testedSlots & set.grounded) == 0;
                                }) &&
           canImprove(m_layer.mechanicCount, m_layer.atomCount, std::popcount(set.references));
}

bool SetEnumerator::passesFilter(std::size_t filter)
{
    m_projectedIds.clear();
    for (const Entry* entry : m_set)
        m_projectedIds += entry->projectedIds[filter];
    return m_filters[filter].acceptsIds(m_projectedIds, m_budget);
}

bool SetEnumerator::canAppend(const Prefix& prefix, const Bucket& bucket, bool isLast)
{
    if (bucket.testedSlots >> (m_fixedMechanics.size() + m_layer.mechanicCount) != 0 ||
        (bucket.needsLeader && !m_hasUnorderedLeader && (bucket.testedSlots & prefix.grounded) == 0))
        return false;
    const Selection needsFollower =
        prefix.needsFollower | (bucket.needsFollower ? makeSelection(prefix.slotCount) : 0);
    return !isLast || ((needsFollower & ~(prefix.testedSlots | bucket.testedSlots)) == 0 &&
                       (!bucket.isStationary || passesFilter(0)));
}

void SetEnumerator::testSet()
{
    if (!isPlausible())
        return;
    // The filter without positions is last, and has the fewest distinct sets to play.
    for (std::size_t filter = m_filters.size(); filter-- > 0;) {
        if (!passesFilter(filter))
            return;
    }
    m_compiledSet.clear();
    for (Entry* entry : m_set) {
        while (entry->compiled.size() < entry->mechanics->size()) {
            entry->compiled.push_back(compileMechanic(m_domain, (*entry->mechanics)[entry->compiled.size()]));
            m_budget.spend(entryWork);
        }
        for (const CompiledMechanic& mechanic : entry->compiled)
            m_compiledSet.push_back(&mechanic);
    }
    const bool isRefinable = m_isRefining && canImprove(m_layer.mechanicCount, m_layer.atomCount + 1, 0);
    const SetEvaluator::Verdict verdict = m_evaluator->evaluateSet(m_compiledSet, isRefinable, m_budget);
    if (verdict == SetEvaluator::Verdict::Passed) {
        Mechanics mechanics;
        for (const Entry* entry : m_set)
            mechanics.insert(mechanics.end(), entry->mechanics->begin(), entry->mechanics->end());
        if (areCallsValid(m_domain, mechanics))
            m_evaluator->submitSet(mechanics, m_budget);
    }
    if (isRefinable && verdict != SetEvaluator::Verdict::Infeasible) {
        m_preconditionSearch->addSet(listOrbits());
        m_budget.spend(entryWork);
    }
    refineSets();
}

void SetEnumerator::refineSets()
{
    while (m_isRefining && !m_evaluator->isEnded() && m_budget.spend(0) &&
           refinementShareDivisor * m_refinementWork < m_grantedWork - m_budget.remaining) {
        const std::int64_t remainingBefore = m_budget.remaining;
        if (!m_preconditionSearch->testNextSet(m_layer.atomCount + m_fixedAtomCount, m_budget))
            break;
        m_refinementWork += remainingBefore - m_budget.remaining;
    }
}

bool SetEnumerator::canComplete(int mechanicsLeft, int atomsLeft, std::uint64_t missing)
{
    if (mechanicsLeft <= 0 || atomsLeft < mechanicsLeft)
        return mechanicsLeft == 0 && atomsLeft == 0 && missing == 0;
    const auto [completion, isNew] = m_completions.try_emplace({mechanicsLeft, atomsLeft, missing});
    if (isNew) {
        m_budget.spend(2 * std::ssize(m_buckets));
        completion->second = std::ranges::any_of(m_buckets, [&](const Bucket& bucket) {
            return canComplete(mechanicsLeft - bucket.mechanicCount, atomsLeft - bucket.atomCount,
                               missing & ~bucket.provided);
        });
    }
    return completion->second;
}

// Entries that test no slots are chosen in catalog order. The others follow them in every order, because the
// slots that they refer to depend on it. An entry is repeated if preconditions can tell its copies apart.
bool SetEnumerator::extendSet(std::size_t firstBucket, std::size_t firstEntry, int mechanicsLeft,
                              int atomsLeft, std::uint64_t missing)
{
    std::vector<const Mechanics*>& resumePath = m_layer.resumePath;
    if (resumePath.size() == m_set.size())
        resumePath.clear();
    if (resumePath.empty() &&
        (m_evaluator->isEnded() || !m_budget.spend(mechanicsLeft == 0 ? setWork : std::ssize(m_buckets)))) {
        resumePath = listOrbits();
        return false;
    }
    if (mechanicsLeft == 0) {
        if (atomsLeft == 0 && missing == 0)
            testSet();
        return true;
    }
    const Prefix prefix = summarizeSet();
    const auto firstUnordered =
        static_cast<std::size_t>(std::ranges::find_if(m_buckets, &Bucket::testsSlots) - m_buckets.begin());
    for (std::size_t index = firstBucket; index < m_buckets.size(); ++index, firstEntry = 0) {
        Bucket& bucket = m_buckets[index];
        const int mechanicsAfter = mechanicsLeft - bucket.mechanicCount;
        const int atomsAfter = atomsLeft - bucket.atomCount;
        if (!canComplete(mechanicsAfter, atomsAfter, missing & ~bucket.provided) ||
            !canAppend(prefix, bucket, mechanicsAfter == 0))
            continue;
        for (std::size_t entryIndex = firstEntry; entryIndex < bucket.entries.size(); ++entryIndex) {
            Entry& entry = bucket.entries[entryIndex];
            // Calls cannot form a cycle, so some order of the entries has only calls to earlier slots.
            if ((!resumePath.empty() && resumePath[m_set.size()] != entry.mechanics) ||
                entry.calledSlots >> prefix.slotCount != 0 ||
                (bucket.testsSlots() && !m_isRefining && std::ranges::count(m_set, &entry) > 0))
                continue;
            m_set.push_back(&entry);
            const std::size_t nextEntry = m_isRefining ? entryIndex : entryIndex + 1;
            if (!extendSet(bucket.testsSlots() ? firstUnordered : index, bucket.testsSlots() ? 0 : nextEntry,
                           mechanicsAfter, atomsAfter, missing & ~bucket.provided))
                return false;
            m_set.pop_back();
        }
    }
    return true;
}

void SetEnumerator::enumerateLayers(std::pair<int, int> (*getOrder)(const Layer&))
{
    while (!m_layers.empty()) {
        const auto layer = std::ranges::min_element(m_layers, {}, getOrder);
        m_layer = *layer;
        m_set.assign(1, &m_fixedEntry);
        if (canImprove(m_layer.mechanicCount, m_layer.atomCount, 0) &&
            (!extendBuckets(m_layer.atomCount - m_layer.mechanicCount + 1) ||
             !extendSet(0, 0, m_layer.mechanicCount, m_layer.atomCount,
                        m_required & ~m_fixedEntry.provided))) {
            *layer = m_layer;
            return;
        }
        m_layers.erase(layer);
    }
}

// The fewest atoms first usually gives the first answer sooner. The fewest mechanics first usually gives the
// best one, and its work is needed for the proof anyway. So the two orders take turns.
bool SetEnumerator::run(WorkBudget budget)
{
    m_budget.stop = budget.stop;
    const auto shouldContinue = [&] { return !m_evaluator->isEnded() && budget.spend(0); };
    for (int idleSliceCount = 0; !m_layers.empty() && idleSliceCount < 2 && shouldContinue();) {
        const std::int64_t sliceWork = std::max(minSliceWork, m_grantedWork / sliceGrowthDivisor);
        m_grantedWork += sliceWork - m_budget.remaining;
        m_budget.remaining = sliceWork;
        if (m_sliceCount++ % 2 == 0)
            enumerateLayers(
                [](const Layer& layer) { return std::pair(layer.atomCount, layer.mechanicCount); });
        else
            enumerateLayers(
                [](const Layer& layer) { return std::pair(layer.mechanicCount, layer.atomCount); });
        // Work is left over if the next layer needs more mechanics than the catalog can hold.
        idleSliceCount = m_budget.remaining < 0 ? 0 : idleSliceCount + 1;
        budget.spend(sliceWork - m_budget.remaining);
    }
    while (m_isRefining && shouldContinue() &&
           m_preconditionSearch->testNextSet(std::numeric_limits<int>::max(), budget)) {
    }
    return m_layers.empty() && shouldContinue() && !m_evaluator->hasUndecidedSet() &&
           !(m_isRefining && m_preconditionSearch->hasOverflowed());
}

} // namespace runegrid::mechanics::inline generator
