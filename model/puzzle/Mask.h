#pragma once

#include <bit>
#include <cstdint>

namespace runegrid::inline model {

constexpr int minOrder = 3;
constexpr int maxOrder = 32;

/// A bit set of rows, columns or values.
using Mask = std::uint32_t;

constexpr Mask bit(int index)
{
    return Mask{1} << index;
}

/// Returns a mask with the lowest `count` bits set.
constexpr Mask makeLowMask(int count)
{
    return static_cast<Mask>((std::uint64_t{1} << count) - 1);
}

constexpr bool hasBit(Mask mask, int index)
{
    return (mask >> index & 1) != 0;
}

/// Iterates over the indices of the set bits in increasing order: for (int value : SetBits(mask)).
class SetBits {
public:
    constexpr explicit SetBits(std::uint64_t mask) : m_remainingBits(mask) {}

    constexpr SetBits begin() const { return *this; }
    static constexpr SetBits end() { return SetBits(0); }
    constexpr int operator*() const { return std::countr_zero(m_remainingBits); }
    constexpr void operator++() { m_remainingBits &= m_remainingBits - 1; }
    constexpr bool operator==(const SetBits&) const = default;

private:
    std::uint64_t m_remainingBits;
};

} // namespace runegrid::inline model
