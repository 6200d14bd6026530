#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace runegrid::mechanics::inline generator {

/// A hash set of keys of equal length, stored contiguously and numbered in insertion order.
class StateTable {
public:
    using Key = std::span<const std::int16_t>;

    /// Returns the index of `key`, and whether it was inserted.
    std::pair<int, bool> insert(Key key);
    /// Returns the index of `key`, or -1.
    int find(Key key) const { return m_buckets[findBucket(key)]; }
    /// Valid until the next insertion.
    Key getKey(int index) const { return {m_keys.data() + index * m_keyLength, m_keyLength}; }
    int size() const { return m_size; }
    std::size_t byteCount() const
    {
        return m_keys.capacity() * sizeof(std::int16_t) + m_buckets.size() * sizeof(int);
    }

private:
    std::size_t findBucket(Key key) const;

    std::vector<std::int16_t> m_keys;
    /// Key indices, or -1; open addressing with linear probing.
    std::vector<int> m_buckets = std::vector<int>(64, -1);
    std::size_t m_keyLength = 0;
    int m_size = 0;
};

} // namespace runegrid::mechanics::inline generator
