#pragma once

#include "generator/statistics/DistinctCounter.h"

#include <algorithm>

namespace runegrid::inline generator {

/// Detects the boards of a run of seeds that an earlier seed produced too.
class RepeatFilter {
public:
    /// Bounds the memory: later boards are compared with these but not stored.
    static constexpr int maxStoredCount = 1'000'000;
    static constexpr int maxConsecutiveRepeats = 2'000;

    /// At most `boardCount` distinct boards may be inserted.
    explicit RepeatFilter(int boardCount) : m_counter(std::min(boardCount, maxStoredCount)) {}

    /// Returns whether the board with `fingerprint` is new.
    bool insert(Fingerprint fingerprint)
    {
        const bool isNew = isFull() ? !m_counter.contains(fingerprint) : m_counter.add(fingerprint);
        m_repeatCount += isNew ? 0 : 1;
        m_consecutiveRepeatCount = isNew ? 0 : m_consecutiveRepeatCount + 1;
        return isNew;
    }

    int distinctCount() const { return m_counter.counts().distinctCount; }
    /// A lower bound if isFull().
    std::int64_t repeatCount() const { return m_repeatCount; }
    bool isFull() const { return distinctCount() == maxStoredCount; }
    /// Whether further seeds are unlikely to produce a new board.
    bool isExhausted() const { return m_consecutiveRepeatCount >= maxConsecutiveRepeats; }

private:
    DistinctCounter m_counter;
    std::int64_t m_repeatCount = 0;
    int m_consecutiveRepeatCount = 0;
};

} // namespace runegrid::inline generator
