#pragma once

#include "generator/validation/Fingerprint.h"

namespace runegrid::inline generator {

/// The number of distinct boards generated from a range of seeds.
struct DistinctCounts {
    int distinctCount = 0;
    /// The boards seen exactly once. Divided by the number of boards, it estimates the probability that the
    /// next is new (Good-Turing).
    int singletonCount = 0;

    bool operator==(const DistinctCounts&) const = default;
};

/// Counts distinct fingerprints, using 10 bytes per unit of `capacity`.
class DistinctCounter {
public:
    explicit DistinctCounter(int capacity) : m_slots(capacity + capacity / 4 + 1) {}

    /// Returns whether `fingerprint` is new.
    bool add(Fingerprint fingerprint);
    bool contains(Fingerprint fingerprint) const { return m_slots[findSlot(fingerprint)] != 0; }
    DistinctCounts counts() const { return m_counts; }

private:
    /// Returns the index of the slot that holds `fingerprint`, or else of an empty one.
    std::size_t findSlot(Fingerprint fingerprint) const;

    std::vector<std::uint64_t> m_slots;
    DistinctCounts m_counts;
};

} // namespace runegrid::inline generator
