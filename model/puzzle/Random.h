#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace runegrid::inline model {

/// The SplitMix64 mixing function. Without it, adjacent seeds of Random produce correlated sequences.
constexpr std::uint64_t splitMix64(std::uint64_t seed)
{
    seed += 0x9E3779B97F4A7C15U;
    seed = (seed ^ (seed >> 30)) * 0xBF58476D1CE4E5B9U;
    seed = (seed ^ (seed >> 27)) * 0x94D049BB133111EBU;
    return seed ^ (seed >> 31);
}

/// The game's 64-bit LCG. Unlike the standard distributions, it produces the same values on every platform.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : m_state(splitMix64(seed))
    {
        if (m_state == 0)
            m_state = 0x9E3779B97F4A7C15U;
    }

    /// Returns the high 32 bits of the state, because the low bits of an LCG have short periods.
    constexpr std::uint32_t next()
    {
        m_state = m_state * 6364136223846793005U + 1442695040888963407U;
        return static_cast<std::uint32_t>(m_state >> 32);
    }

    constexpr int nextBelow(int bound) { return static_cast<int>(std::uint64_t{next()} * bound >> 32); }

    template <typename Range>
    constexpr void shuffle(Range&& items)
    {
        for (int last = static_cast<int>(std::size(items)) - 1; last > 0; --last)
            std::swap(items[last], items[nextBelow(last + 1)]);
    }

private:
    std::uint64_t m_state;
};

} // namespace runegrid::inline model
