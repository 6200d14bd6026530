#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>

namespace runegrid::inline generator {

/// The narrowest mask for boards of up to Size elements. char8_t, unlike uint8_t, aliases nothing.
template <int Size>
using Lane =
    std::conditional_t<Size == 8, char8_t, std::conditional_t<Size == 16, std::uint16_t, std::uint32_t>>;

/// A Size by Size bit matrix.
template <int Size>
using Lanes = std::array<Lane<Size>, Size>;

template <int Size>
using LaneMatrix = std::array<Lanes<Size>, Size>;

template <int Size>
using LaneWords = std::array<std::uint64_t, Size * Size / 64>;

static_assert(std::endian::native == std::endian::little, "several lanes are read as one word");

/// The register width in bytes. Baseline is SSE2 or NEON.
enum class VectorWidth : std::uint8_t { Baseline = 16, Avx2 = 32 };

inline VectorWidth detectVectorWidth()
{
    // MinGW does not align the stack for the 32-byte registers that it spills.
#if defined(__x86_64__) && !defined(__MINGW32__)
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2"))
        return VectorWidth::Avx2;
#endif
    return VectorWidth::Baseline;
}

inline const VectorWidth widestVectorWidth = detectVectorWidth();

/// Calls visit(lane index, bit index) for each set bit of `words`, until it returns false.
template <int Size, std::size_t WordCount, typename Visit>
bool forEachLaneBit(std::array<std::uint64_t, WordCount> words, Visit&& visit)
{
    // One loop for all lanes: the end of each loop is a badly predicted branch.
    unsigned pending = 0;
    for (unsigned word = 0; word < words.size(); ++word)
        pending |= unsigned{words[word] != 0} << word;
    while (pending != 0) {
        const unsigned word = words.size() == 1 ? 0 : std::countr_zero(pending);
        const unsigned index = 64 * word + std::countr_zero(words[word]);
        words[word] &= words[word] - 1;
        pending ^= unsigned{words[word] == 0} << word;
        if (!visit(static_cast<int>(index / Size), static_cast<int>(index % Size)))
            return false;
    }
    return true;
}

/// Calls callback(std::integral_constant<int, Size>) with the smallest Size that fits `order`.
template <typename Callback>
auto withLaneSize(int order, Callback&& callback)
{
    if (order <= 8)
        return callback(std::integral_constant<int, 8>());
    return order <= 16 ? callback(std::integral_constant<int, 16>())
                       : callback(std::integral_constant<int, 32>());
}

} // namespace runegrid::inline generator
