#include "generator/pipeline/search/HittingSet.h"
#include "model/puzzle/Mask.h"

#include <algorithm>
#include <array>
#include <deque>
#include <numeric>

namespace runegrid::inline generator {
namespace {

/// A set of items. std::bitset cannot iterate over its set bits.
template <std::size_t WordCount>
struct ItemBits {
    std::array<std::uint64_t, WordCount> words{};

    bool contains(int item) const { return (words[item / 64] >> item % 64 & 1) != 0; }
    void insert(int item) { words[item / 64] |= std::uint64_t{1} << item % 64; }
    void erase(int item) { words[item / 64] &= ~(std::uint64_t{1} << item % 64); }
    bool empty() const { return words == ItemBits().words; }

    int size() const
    {
        int count = 0;
        for (const std::uint64_t word : words)
            count += std::popcount(word);
        return count;
    }

    ItemBits operator&(ItemBits other) const
    {
        for (std::size_t word = 0; word < WordCount; ++word)
            other.words[word] &= words[word];
        return other;
    }

    ItemBits operator|(ItemBits other) const
    {
        for (std::size_t word = 0; word < WordCount; ++word)
            other.words[word] |= words[word];
        return other;
    }

    template <typename Visit>
    void forEach(const Visit& visit) const
    {
        for (std::size_t word = 0; word < WordCount; ++word) {
            for (const int index : SetBits(words[word]))
                visit(static_cast<int>(word * 64) + index);
        }
    }
};

/// At each node an item of a smallest missed set is either chosen, or excluded together with its orbit under
/// the remaining symmetries. The number of disjoint missed sets is a lower bound on the remaining cost.
template <std::size_t WordCount>
class BranchAndBound {
    using Bits = ItemBits<WordCount>;
    using SymmetryGroup = std::vector<const Items*>;

public:
    BranchAndBound(const HittingProblem& problem, const HittingLimits& limits)
        : m_problem(problem), m_limits(limits), m_costLimit(limits.costLimit)
    {
        addSets(problem.sets);
    }

    int run(const std::vector<Items>& symmetries)
    {
        Bits allItems;
        for (std::size_t item = 0; item < m_problem.costs.size(); ++item)
            allItems.insert(static_cast<int>(item));
        SymmetryGroup group;
        for (const Items& symmetry : symmetries)
            group.push_back(&symmetry);
        m_missedSetsByDepth.emplace_back();
        searchNode(allItems, group, 0);
        if (!m_isAborted)
            return m_costLimit;
        return std::min(packDisjointSets(m_knownSets, allItems, m_costLimit).count, m_costLimit);
    }

private:
    struct Packing {
        int count = 0;
        Bits used;
    };

    void addSets(const std::vector<Items>& sets)
    {
        for (const Items& set : sets) {
            Bits& bits = m_knownSets.emplace_back();
            for (const Item item : set)
                bits.insert(item);
        }
    }

    /// Packs greedily, smallest sets first, and stops once the count exceeds `maxCount`.
    Packing packDisjointSets(const std::vector<Bits>& sets, const Bits& openItems, int maxCount)
    {
        constexpr int maxBucketSize = 15;
        std::array<int, maxBucketSize + 2> bucketOffsets{};
        m_sizes.resize(sets.size());
        for (std::size_t index = 0; index < sets.size(); ++index) {
            m_sizes[index] =
                static_cast<std::uint8_t>(std::min((sets[index] & openItems).size(), maxBucketSize));
            ++bucketOffsets[m_sizes[index] + 1];
        }
        if (bucketOffsets[1] > 0)
            return {maxCount + 1, {}};
        std::partial_sum(bucketOffsets.begin(), bucketOffsets.end(), bucketOffsets.begin());
        m_sortedSets.resize(sets.size());
        for (std::size_t index = 0; index < sets.size(); ++index)
            m_sortedSets[bucketOffsets[m_sizes[index]]++] = sets[index] & openItems;

        Packing packing;
        for (const Bits& set : m_sortedSets) {
            if (!(set & packing.used).empty())
                continue;
            packing.used = packing.used | set;
            if (++packing.count > maxCount)
                break;
        }
        return packing;
    }

    /// Returns the item of the smallest set that occurs in the most small sets.
    int selectBranchItem() const
    {
        int best = -1;
        int bestScore = -1;
        const std::size_t consideredCount = std::min<std::size_t>(m_sortedSets.size(), 96);
        m_sortedSets.front().forEach([&](int item) {
            int score = 0;
            for (std::size_t index = 0; index < consideredCount; ++index)
                score +=
                    m_sortedSets[index].contains(item) ? 4096 >> std::min(m_sortedSets[index].size(), 12) : 0;
            if (score > bestScore) {
                best = item;
                bestScore = score;
            }
        });
        return best;
    }

    /// m_missedSetsByDepth[depth] holds the sets, among the first `seenCount` known ones, that the chosen
    /// items miss.
    void searchNode(Bits openItems, const SymmetryGroup& group, std::size_t seenCount)
    {
        const std::size_t depth = m_chosen.size();
        if (m_missedSetsByDepth.size() < depth + 2)
            m_missedSetsByDepth.emplace_back();
        std::vector<Bits>& missed = m_missedSetsByDepth[depth];
        while (true) {
            const int remainingItemCount = m_costLimit - 1 - static_cast<int>(depth);
            if (remainingItemCount < 0 || m_costLimit <= m_limits.targetCost)
                return;
            m_limits.clock.advance(10 + std::ssize(missed) * static_cast<int>(WordCount) / 2);
            m_isAborted = m_limits.clock.hasExpired(m_limits.deadline);
            if (m_isAborted)
                return;
            for (; seenCount < m_knownSets.size(); ++seenCount) {
                if ((m_knownSets[seenCount] & m_chosenBits).empty())
                    missed.push_back(m_knownSets[seenCount]);
            }
            if (missed.empty()) {
                requestMissedSets();
                continue;
            }
            const Packing packing = packDisjointSets(missed, openItems, remainingItemCount);
            if (packing.count > remainingItemCount)
                return;
            // If the bound is tight, every further item must be in one of the packed sets.
            if (packing.count == remainingItemCount && group.size() <= 1)
                openItems = packing.used;

            const int item = selectBranchItem();
            branchOnItem(item, openItems, group, seenCount);
            openItems.erase(item);
            for (const Items* symmetry : group)
                openItems.erase((*symmetry)[item]);
        }
    }

    void branchOnItem(int item, const Bits& openItems, const SymmetryGroup& group, std::size_t seenCount)
    {
        const std::vector<Bits>& missed = m_missedSetsByDepth[m_chosen.size()];
        std::vector<Bits>& stillMissed = m_missedSetsByDepth[m_chosen.size() + 1];
        stillMissed.resize(missed.size());
        std::size_t keptCount = 0;
        for (const Bits& set : missed) {
            stillMissed[keptCount] = set;
            keptCount += !set.contains(item);
        }
        stillMissed.resize(keptCount);

        SymmetryGroup stabilizer;
        if (group.size() > 1) {
            std::ranges::copy_if(group, std::back_inserter(stabilizer),
                                 [&](const Items* symmetry) { return (*symmetry)[item] == item; });
        }
        m_chosen.push_back(static_cast<Item>(item));
        m_chosenBits.insert(item);
        searchNode(openItems, stabilizer, seenCount);
        m_chosenBits.erase(item);
        m_chosen.pop_back();
    }

    void requestMissedSets()
    {
        const std::vector<Items> sets = m_problem.findMissedSets(m_chosen);
        addSets(sets);
        if (sets.empty()) {
            m_costLimit = static_cast<int>(m_chosen.size());
            m_limits.onPartialResult(m_chosen);
        }
    }

    const HittingProblem& m_problem;
    const HittingLimits& m_limits;
    int m_costLimit;
    bool m_isAborted = false;
    std::vector<Bits> m_knownSets;
    /// A deque, so that deeper lists can be added while shallower ones are in use.
    std::deque<std::vector<Bits>> m_missedSetsByDepth;
    Items m_chosen;
    Bits m_chosenBits;
    /// Written by packDisjointSets(): the open items of each set, smallest first.
    std::vector<Bits> m_sortedSets;
    std::vector<std::uint8_t> m_sizes;
};

} // namespace

int proveHittingSetBound(const HittingProblem& problem, const std::vector<Items>& symmetries,
                         const HittingLimits& limits)
{
    if (problem.costs.size() <= 64)
        return BranchAndBound<1>(problem, limits).run(symmetries);
    if (problem.costs.size() <= 256)
        return BranchAndBound<4>(problem, limits).run(symmetries);
    return BranchAndBound<maxOrder * maxOrder / 64>(problem, limits).run(symmetries);
}

} // namespace runegrid::inline generator
