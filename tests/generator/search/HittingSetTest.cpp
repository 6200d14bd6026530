#include "generator/pipeline/search/HittingSet.h"
#include "model/puzzle/Mask.h"
#include "model/puzzle/Random.h"
#include "tests/main/TestMain.h"

#include <algorithm>

namespace runegrid::test {

/// Compares the solvers with brute force on random 14-item problems whose sets are supplied lazily by a
/// callback.
class HittingSetTest : public QObject {
    Q_OBJECT

    static constexpr int itemCount = 14;

    struct Instance {
        /// If `rotated` is true, the family of sets is closed under cyclic rotation of the items.
        Instance(std::uint64_t seed, bool rotated)
        {
            Random random(seed);
            for (int count = 0; count < (rotated ? 3 : 30); ++count) {
                Mask set = 0;
                for (int member = 0; member < 3 + count % 3; ++member)
                    set |= bit(random.nextBelow(itemCount));
                for (int step = 0; step < (rotated ? itemCount : 1); ++step)
                    sets.push_back((set << step | set >> (itemCount - step)) & makeLowMask(itemCount));
            }
        }

        std::optional<Mask> findUnhitSet(Mask chosen) const
        {
            const auto unhit = std::ranges::find_if(sets, [&](Mask set) { return (set & chosen) == 0; });
            return unhit == sets.end() ? std::nullopt : std::optional(*unhit);
        }

        HittingProblem makeProblem(const std::vector<int>& costs) const
        {
            return {costs, {}, [this](const Items& chosen) {
                        std::vector<Items> unhit;
                        if (const std::optional<Mask> set = findUnhitSet(toMask(chosen))) {
                            unhit.emplace_back();
                            for (const int item : SetBits(*set))
                                unhit.back().push_back(static_cast<Item>(item));
                        }
                        return unhit;
                    }};
        }

        int computeMinimumCost(const std::vector<int>& costs) const
        {
            int minimumCost = computeSelectionCost(makeLowMask(itemCount), costs);
            for (Mask chosen = 0; chosen < bit(itemCount); ++chosen) {
                if (computeSelectionCost(chosen, costs) < minimumCost && !findUnhitSet(chosen))
                    minimumCost = computeSelectionCost(chosen, costs);
            }
            return minimumCost;
        }

        std::vector<Mask> sets;
    };

    static Mask toMask(const Items& items)
    {
        Mask mask = 0;
        for (const Item item : items)
            mask |= bit(item);
        return mask;
    }

    static int computeSelectionCost(Mask chosen, const std::vector<int>& costs)
    {
        int cost = 0;
        for (const int item : SetBits(chosen))
            cost += costs[item];
        return cost;
    }

private slots:
    void theProofFindsTheMinimumWithAndWithoutSymmetries()
    {
        std::vector<Items> rotations(itemCount);
        for (int step = 0; step < itemCount; ++step) {
            for (int item = 0; item < itemCount; ++item)
                rotations[step].push_back(static_cast<Item>((item + step) % itemCount));
        }
        const std::vector<int> costs(itemCount, 1);
        for (int seed = 0; seed < 60; ++seed) {
            const bool rotated = seed % 2 == 0;
            const Instance instance(seed, rotated);
            WorkClock clock;
            Mask best = 0;
            const HittingLimits limits{clock, 1000 * ticksPerMillisecond, itemCount + 1, 0,
                                       [&](const Items& chosen) { best = toMask(chosen); }};
            const int bound = proveHittingSetBound(instance.makeProblem(costs),
                                                   rotated ? rotations : std::vector<Items>(), limits);
            QCOMPARE(bound, instance.computeMinimumCost(costs));
            QCOMPARE(std::popcount(best), bound);
            QVERIFY(!instance.findUnhitSet(best));
        }
    }

    void anUnfinishedProofReturnsAValidLowerBound()
    {
        const std::vector<int> costs(itemCount, 1);
        const Instance instance(1, false);
        const int minimum = instance.computeMinimumCost(costs);
        for (Ticks deadline = 0; deadline < 3000; deadline += 100) {
            WorkClock clock;
            const HittingLimits limits{clock, deadline, itemCount, 0, [](const Items&) {}};
            QCOMPARE_LE(proveHittingSetBound(instance.makeProblem(costs), {}, limits), minimum);
        }
    }

    void localSearchFindsTheMinimumWithUnequalCosts()
    {
        const std::vector<int> costs{1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2};
        for (int seed = 0; seed < 20; ++seed) {
            const Instance instance(seed, false);
            WorkClock clock;
            Mask best = 0;
            searchHittingSetsLocally(
                instance.makeProblem(costs), {}, seed,
                {clock, ticksPerMillisecond, 100, 0, [&](const Items& chosen) { best = toMask(chosen); }});
            QVERIFY(!instance.findUnhitSet(best));
            QCOMPARE(computeSelectionCost(best, costs), instance.computeMinimumCost(costs));
        }
    }
};

RUNEGRID_TEST(HittingSetTest)

} // namespace runegrid::test

#include "HittingSetTest.moc"
