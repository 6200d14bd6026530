#include "generator/pipeline/search/HittingSet.h"
#include "model/puzzle/Random.h"

#include <algorithm>
#include <utility>

namespace runegrid::inline generator {
namespace {

/// Keeps the selection just cheaper than the best solution, and swaps items to hit the missed sets. A set's
/// weight increases at every step in which it is missed, which lets the search escape local minima.
class WeightedLocalSearch {
public:
    WeightedLocalSearch(const HittingProblem& problem, std::uint64_t seed)
        : m_problem(problem), m_random(seed), m_items(problem.costs.size())
    {
        for (const Items& set : problem.sets)
            addSet(set);
    }

    void run(const Items& start, const HittingLimits& limits)
    {
        for (const Item item : start)
            addItem(item);
        int costLimit = limits.costLimit;
        int lastAddedItem = -1;
        for (m_step = 1; !limits.clock.hasExpired(limits.deadline); ++m_step) {
            while (m_cost >= costLimit && !m_chosen.empty())
                removeItem(selectItemToRemove(lastAddedItem));
            limits.clock.advance(20);
            if (m_missedSets.empty()) {
                if (requestMissedSets())
                    continue;
                limits.onPartialResult(m_chosen);
                costLimit = m_cost;
                if (m_cost <= limits.targetCost)
                    return;
                continue;
            }
            lastAddedItem = selectItemToAdd(
                m_members[m_missedSets[m_random.nextBelow(static_cast<int>(m_missedSets.size()))]]);
            addItem(lastAddedItem);
            limits.clock.advance(std::ssize(m_items[lastAddedItem].sets) / 2 + std::ssize(m_missedSets));
            while (m_cost >= costLimit && !m_chosen.empty())
                removeItem(selectItemToRemove(lastAddedItem));
            for (const int set : m_missedSets) {
                ++m_sets[set].weight;
                for (const Item item : m_members[set])
                    ++m_items[item].score;
            }
        }
    }

private:
    struct SetState {
        int hitCount = 0;
        /// The XOR of the chosen items in the set, which equals the item when `hitCount` is 1.
        int chosenItemsXor = 0;
        int weight = 1;
        int missedIndex = 0;
    };

    struct ItemState {
        /// The total weight of the sets that only this item hits, or would hit if chosen.
        std::int64_t score = 0;
        std::int64_t lastMoveStep = 0;
        bool isChosen = false;
        std::vector<int> sets;
    };

    bool requestMissedSets()
    {
        const std::vector<Items> sets = m_problem.findMissedSets(m_chosen);
        for (const Items& set : sets)
            addSet(set);
        return !sets.empty();
    }

    void addSet(const Items& members)
    {
        const int index = static_cast<int>(m_sets.size());
        m_members.push_back(members);
        SetState& set = m_sets.emplace_back();
        for (const Item item : members) {
            m_items[item].sets.push_back(index);
            set.hitCount += m_items[item].isChosen;
            set.chosenItemsXor ^= m_items[item].isChosen ? item : 0;
        }
        if (set.hitCount == 0)
            markMissed(index);
        else if (set.hitCount == 1)
            m_items[set.chosenItemsXor].score += set.weight;
    }

    void markMissed(int index)
    {
        m_sets[index].missedIndex = static_cast<int>(m_missedSets.size());
        m_missedSets.push_back(index);
        for (const Item item : m_members[index])
            m_items[item].score += m_sets[index].weight;
    }

    void markHit(int index)
    {
        m_sets[m_missedSets.back()].missedIndex = m_sets[index].missedIndex;
        m_missedSets[m_sets[index].missedIndex] = m_missedSets.back();
        m_missedSets.pop_back();
        for (const Item item : m_members[index])
            m_items[item].score -= m_sets[index].weight;
    }

    void addItem(int item)
    {
        ItemState& state = m_items[item];
        const std::int64_t score = state.score;
        for (const int index : state.sets) {
            SetState& set = m_sets[index];
            if (set.hitCount == 0)
                markHit(index);
            else if (set.hitCount == 1)
                m_items[set.chosenItemsXor].score -= set.weight;
            ++set.hitCount;
            set.chosenItemsXor ^= item;
        }
        state.score = score;
        state.isChosen = true;
        state.lastMoveStep = m_step;
        m_chosen.push_back(static_cast<Item>(item));
        m_cost += m_problem.costs[item];
    }

    void removeItem(int item)
    {
        ItemState& state = m_items[item];
        state.score = 0;
        for (const int index : state.sets) {
            SetState& set = m_sets[index];
            --set.hitCount;
            set.chosenItemsXor ^= item;
            if (set.hitCount == 0)
                markMissed(index);
            else if (set.hitCount == 1)
                m_items[set.chosenItemsXor].score += set.weight;
        }
        state.isChosen = false;
        state.lastMoveStep = m_step;
        std::erase(m_chosen, item);
        m_cost -= m_problem.costs[item];
    }

    /// Positive if item `a` has a higher score per cost than item `b`.
    std::int64_t compareScorePerCost(int a, int b) const
    {
        return m_items[a].score * m_problem.costs[b] - m_items[b].score * m_problem.costs[a];
    }

    bool isOlder(int a, int b) const { return m_items[a].lastMoveStep < m_items[b].lastMoveStep; }

    int selectItemToRemove(int excludedItem) const
    {
        int worstItem = -1;
        for (const Item item : m_chosen) {
            if (item == excludedItem)
                continue;
            const std::int64_t difference = worstItem < 0 ? -1 : compareScorePerCost(item, worstItem);
            if (difference < 0 || (difference == 0 && isOlder(item, worstItem)))
                worstItem = item;
        }
        return worstItem < 0 ? excludedItem : worstItem;
    }

    int selectItemToAdd(const Items& set)
    {
        const std::int64_t tabuStartStep = m_step - 1 - m_random.nextBelow(3);
        int bestItem = -1;
        for (const Item item : set) {
            if (m_items[item].lastMoveStep >= tabuStartStep && m_items[item].lastMoveStep > 0)
                continue;
            const std::int64_t difference = bestItem < 0 ? 1 : compareScorePerCost(item, bestItem);
            if (difference > 0 || (difference == 0 && isOlder(item, bestItem)))
                bestItem = item;
        }
        return bestItem < 0 ? set[m_random.nextBelow(static_cast<int>(set.size()))] : bestItem;
    }

    const HittingProblem& m_problem;
    Random m_random;
    std::vector<ItemState> m_items;
    std::vector<SetState> m_sets;
    std::vector<Items> m_members;
    std::vector<int> m_missedSets;
    Items m_chosen;
    int m_cost = 0;
    std::int64_t m_step = 0;
};

} // namespace

void searchHittingSetsLocally(const HittingProblem& problem, const Items& start, std::uint64_t seed,
                              const HittingLimits& limits)
{
    if (limits.costLimit > limits.targetCost)
        WeightedLocalSearch(problem, seed).run(start, limits);
}

} // namespace runegrid::inline generator
