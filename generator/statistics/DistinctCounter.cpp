#include "generator/statistics/DistinctCounter.h"

namespace runegrid::inline generator {
namespace {

// The two low bits of a slot are flags, so an empty slot is 0.
constexpr std::uint64_t occupiedFlag = 1;
constexpr std::uint64_t repeatedFlag = 2;

} // namespace

std::size_t DistinctCounter::findSlot(Fingerprint fingerprint) const
{
    // A canonical fingerprint is the minimum of several hashes, so its high bits are not uniformly
    // distributed.
    std::size_t index = (fingerprint >> 2) % m_slots.size();
    while (m_slots[index] != 0 && m_slots[index] >> 2 != fingerprint >> 2)
        index = index + 1 == m_slots.size() ? 0 : index + 1;
    return index;
}

bool DistinctCounter::add(Fingerprint fingerprint)
{
    std::uint64_t& slot = m_slots[findSlot(fingerprint)];
    const bool isNew = slot == 0;
    if (isNew) {
        slot = (fingerprint | occupiedFlag) & ~repeatedFlag;
        ++m_counts.distinctCount;
        ++m_counts.singletonCount;
    } else if ((slot & repeatedFlag) == 0) {
        slot |= repeatedFlag;
        --m_counts.singletonCount;
    }
    return isNew;
}

} // namespace runegrid::inline generator
