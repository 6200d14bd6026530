#include "generator/mechanics/simulator/StateTable.h"

#include <cstring>
#include <functional>
#include <string_view>

namespace runegrid::mechanics::inline generator {

std::size_t StateTable::findBucket(Key key) const
{
    const std::size_t mask = m_buckets.size() - 1;
    std::size_t bucket =
        std::hash<std::string_view>()({reinterpret_cast<const char*>(key.data()), key.size_bytes()}) & mask;
    while (m_buckets[bucket] >= 0 &&
           std::memcmp(m_keys.data() + m_buckets[bucket] * m_keyLength, key.data(), key.size_bytes()) != 0)
        bucket = (bucket + 1) & mask;
    return bucket;
}

std::pair<int, bool> StateTable::insert(Key key)
{
    m_keyLength = key.size();
    int& index = m_buckets[findBucket(key)];
    if (index >= 0)
        return {index, false};
    index = m_size++;
    m_keys.insert(m_keys.end(), key.begin(), key.end());
    if (2 * static_cast<std::size_t>(m_size) > m_buckets.size()) {
        m_buckets.assign(4 * m_buckets.size(), -1);
        for (int stored = 0; stored < m_size; ++stored)
            m_buckets[findBucket(getKey(stored))] = stored;
    }
    return {m_size - 1, true};
}

} // namespace runegrid::mechanics::inline generator
