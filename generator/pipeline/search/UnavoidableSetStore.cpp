#include "generator/pipeline/search/UnavoidableSetStore.h"

namespace runegrid::inline generator {

std::vector<CellSet> UnavoidableSetStore::add(const CellSet& unavoidableSet)
{
    const int setSize = unavoidableSet.size();
    std::size_t noLargerCount = 0;
    for (const auto& [size, unavoidableSets] : m_setsBySize)
        noLargerCount += size <= setSize ? unavoidableSets.size() : 0;
    std::set<CellSet>& sameSizeSets = m_setsBySize[setSize];
    if (noLargerCount >= capacity || !sameSizeSets.insert(unavoidableSet).second)
        return {};

    std::vector<CellSet> added{unavoidableSet};
    for (std::size_t index = 0; index < added.size() && noLargerCount + added.size() < capacity; ++index) {
        for (const CellMap& map : m_symmetries) {
            const CellSet image = map(added[index]);
            if (sameSizeSets.insert(image).second)
                added.push_back(image);
        }
    }
    return added;
}

std::vector<CellSet> UnavoidableSetStore::unavoidableSets() const
{
    std::vector<CellSet> smallest;
    for (const auto& [size, unavoidableSets] : m_setsBySize) {
        if (smallest.size() >= capacity)
            break;
        smallest.insert(smallest.end(), unavoidableSets.begin(), unavoidableSets.end());
    }
    return smallest;
}

} // namespace runegrid::inline generator
