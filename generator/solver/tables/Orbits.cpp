#include "generator/solver/tables/Orbits.h"

#include "model/groups/Algebra.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>

namespace runegrid::inline generator {
namespace {

/// Decides whether a partial isomorphism of a group to itself extends to an automorphism.
class AutomorphismSearch {
public:
    explicit AutomorphismSearch(const Grid& table) : m_table(table)
    {
        constexpr int radix = maxOrder + 1;
        for (int element = 0; element < table.order(); ++element) {
            m_invariants[element] += radix * (computeElementOrder(table, element) +
                                              radix * std::popcount(computeCentralizer(table, element)));
            // The lowest digit counts square roots.
            ++m_invariants[table.at(element, element)];
        }
    }

    bool canMap(Mask fixedSubgroup, int element, int image) const
    {
        PartialMap map{{}, fixedSubgroup, fixedSubgroup};
        std::iota(map.images.begin(), map.images.end(), 0);
        return canExtend(map, element, image);
    }

private:
    struct PartialMap {
        std::array<int, maxOrder> images;
        Mask domain;
        Mask range;
    };

    bool canExtend(PartialMap map, int element, int image) const
    {
        Mask pending = 0;
        const auto assign = [&](int from, int to) {
            if (hasBit(map.domain, from))
                return map.images[from] == to;
            if (hasBit(map.range, to) || m_invariants[from] != m_invariants[to])
                return false;
            map.images[from] = to;
            map.domain |= bit(from);
            map.range |= bit(to);
            pending |= bit(from);
            return true;
        };
        if (!assign(element, image))
            return false;
        while (pending != 0) {
            const int a = std::countr_zero(pending);
            pending &= ~bit(a);
            for (const int b : SetBits(map.domain)) {
                if (!assign(m_table.at(a, b), m_table.at(map.images[a], map.images[b])) ||
                    !assign(m_table.at(b, a), m_table.at(map.images[b], map.images[a])))
                    return false;
            }
        }
        const Mask allElements = makeLowMask(m_table.order());
        for (const int nextImage : SetBits(allElements & ~map.range)) {
            if (canExtend(map, std::countr_one(map.domain), nextImage))
                return true;
        }
        return map.domain == allElements;
    }

    const Grid& m_table;
    /// Equal for any two elements that an automorphism maps to each other.
    std::array<int, maxOrder> m_invariants{};
};

std::vector<Orbit> computeOrbits(const Grid& table, Mask subgroup)
{
    const AutomorphismSearch search(table);
    std::vector<Orbit> orbits;
    for (int element = 0; element < table.order(); ++element) {
        const auto orbit = std::ranges::find_if(orbits, [&](const Orbit& candidate) {
            return search.canMap(subgroup, candidate.representative, element);
        });
        if (orbit != orbits.end())
            orbit->elements |= bit(element);
        else
            orbits.push_back({bit(element), element, generateSubgroup(table, subgroup | bit(element))});
    }
    return orbits;
}

} // namespace

const std::vector<Orbit>& getOrbits(const Group& group, Mask subgroup)
{
    static std::mutex mutex;
    static std::map<std::pair<const Group*, Mask>, std::vector<Orbit>> cache;
    const std::scoped_lock lock(mutex);
    std::vector<Orbit>& orbits = cache[{&group, subgroup}];
    if (orbits.empty())
        orbits = computeOrbits(group.table, subgroup);
    return orbits;
}

std::int64_t countAutomorphisms(const Group& group)
{
    // The orbit-stabilizer theorem, along a chain of subgroups.
    std::int64_t count = 1;
    for (Mask subgroup = bit(0); subgroup != makeLowMask(group.order());) {
        const Orbit& orbit = *std::ranges::find_if(getOrbits(group, subgroup), [&](const Orbit& candidate) {
            return !hasBit(subgroup, candidate.representative);
        });
        count *= std::popcount(orbit.elements);
        subgroup = orbit.extendedSubgroup;
    }
    return count;
}

} // namespace runegrid::inline generator
