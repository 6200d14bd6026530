#pragma once

#include "generator/solver/Lanes.h"

#include <algorithm>
#include <cstring>

#if defined(__x86_64__)
#include <immintrin.h>
#endif

// Vector code is written once, over LaneVector, and compiled for each register width. The auto-vectorizer of
// g++ 12 produces code several times slower for the same loops.
namespace runegrid::inline generator {

/// The operations that the operators of a vector type do not express. A row is a 64-bit word.
template <VectorWidth Width>
struct RegisterOperations {
    template <typename Register, typename Element>
    static void broadcast(Register& result, Element element)
    {
        result = Register{} | element;
    }

    /// Row i of `result` repeats byte `first` + i of `word`.
    template <typename Register>
    static void spreadBytes(Register& result, std::uint64_t word, int first)
    {
        constexpr std::uint64_t everyByte = 0x0101010101010101;
        result = std::bit_cast<Register>(
            std::array{(word >> 8 * first & 0xFF) * everyByte, (word >> 8 * (first + 1) & 0xFF) * everyByte});
    }

    /// Sets every row to the union of all rows.
    template <typename Register>
    static void mergeRows(Register& rows)
    {
        rows |= Register{rows[1], rows[0]};
    }

    template <typename Register>
    static bool isZero(const Register& lanes)
    {
        std::array<std::uint64_t, 2> words{};
        std::memcpy(words.data(), &lanes, sizeof lanes);
        return (words[0] | words[1]) == 0;
    }
};

#if defined(__x86_64__)
template <>
struct RegisterOperations<VectorWidth::Avx2> {
    // g++ builds a vector lane by lane unless the function itself has the target.
    template <typename Register, typename Element>
    [[gnu::target("avx2")]] static void broadcast(Register& result, Element element)
    {
        result = Register{} | element;
    }

    template <typename Register>
    [[gnu::target("avx2")]] static void spreadBytes(Register& result, std::uint64_t word, int first)
    {
        constexpr long long everyByte = 0x0101010101010101;
        const __m256i indices = _mm256_setr_epi64x(first * everyByte, (first + 1) * everyByte,
                                                   (first + 2) * everyByte, (first + 3) * everyByte);
        result = reinterpret_cast<Register>(_mm256_shuffle_epi8(_mm256_set1_epi64x(word), indices));
    }

    template <typename Register>
    [[gnu::target("avx2")]] static void mergeRows(Register& rows)
    {
        rows |= Register{rows[1], rows[0], rows[3], rows[2]};
        rows |= Register{rows[2], rows[3], rows[0], rows[1]};
    }

    template <typename Register>
    [[gnu::target("avx2")]] static bool isZero(const Register& lanes)
    {
        return _mm256_testz_si256(reinterpret_cast<__m256i>(lanes), reinterpret_cast<__m256i>(lanes)) != 0;
    }
};
#endif

/// Lane i has only bit i.
template <int Size>
inline constexpr Lanes<Size> indexBits = [] {
    Lanes<Size> bits{};
    for (int index = 0; index < Size; ++index)
        bits[index] = static_cast<Lane<Size>>(1U << index);
    return bits;
}();

/// As many consecutive lanes of a Lanes<Size> as one register holds. At Size 8 a register has several rows of
/// eight lanes, which are equal unless they come from loadRows() or spreadLanes().
template <int Size, VectorWidth Width>
class LaneVector {
    using Element = std::conditional_t<Size == 8, std::uint8_t, Lane<Size>>;
    using Operations = RegisterOperations<Width>;
#if defined(__GNUC__)
    static constexpr int byteCount = static_cast<int>(Width);
    using Register [[gnu::vector_size(byteCount)]] = Element;
    using Words [[gnu::vector_size(byteCount)]] = typename LaneWords<Size>::value_type;
#else
    // MSVC has no vector extensions.
    static constexpr int byteCount = sizeof(Element);
    using Register = Element;
    using Words = Element;
#endif

public:
    static constexpr int laneCount = std::min<int>(Size, byteCount / sizeof(Element));
    static constexpr int rowCount = byteCount / sizeof(Element) / laneCount;

    LaneVector() = default;

    /// Calls visit(first lane) for each vector that has a lane below `order`.
    template <typename Visit>
    static void forEachOffset(int order, Visit&& visit)
    {
        for (int first = 0; first < Size && (first == 0 || first < order); first += laneCount)
            visit(first);
    }

    /// Calls visit(first row) for each group of rows that has one below `order`.
    template <typename Visit>
    static void forEachRowGroup(int order, Visit&& visit)
    {
        // The constant unrolls the loop.
        for (int first = 0; first < (rowCount > 1 ? Size : order); first += rowCount)
            visit(first);
    }

    /// Returns the union of getRows(first row) over the rows of forEachRowGroup().
    template <typename GetRows>
    static LaneVector mergeOverRows(int order, GetRows&& getRows)
    {
        LaneVector rows;
        forEachRowGroup(order, [&](int first) { rows |= getRows(first); });
        return rows.mergeRows();
    }

    static LaneVector load(const Lanes<Size>& lanes, int firstLane)
    {
        LaneVector vector;
        if constexpr (rowCount > 1) {
            Words words;
            Operations::broadcast(words, std::bit_cast<std::uint64_t>(lanes));
            vector.m_lanes = reinterpret_cast<Register>(words);
        } else {
            std::memcpy(&vector.m_lanes, lanes.data() + firstLane, byteCount);
        }
        return vector;
    }

    static LaneVector loadRows(const LaneMatrix<Size>& matrix, int firstRow, int firstLane)
    {
        LaneVector vector;
        std::memcpy(&vector.m_lanes,
                    reinterpret_cast<const char*>(&matrix) + (firstRow * Size + firstLane) * sizeof(Element),
                    byteCount);
        return vector;
    }

    static LaneVector broadcast(Element lane)
    {
        LaneVector vector;
        Operations::broadcast(vector.m_lanes, lane);
        return vector;
    }

    /// Every lane of row i is lanes[firstRow + i].
    static LaneVector spreadLanes(const Lanes<Size>& lanes, int firstRow)
    {
        if constexpr (rowCount > 1) {
            LaneVector vector;
            Operations::spreadBytes(vector.m_lanes, std::bit_cast<std::uint64_t>(lanes), firstRow);
            return vector;
        } else {
            return broadcast(lanes[firstRow]);
        }
    }

    void store(Lanes<Size>& lanes, int firstLane) const
    {
        if constexpr (rowCount > 1)
            lanes = std::bit_cast<Lanes<Size>>(reinterpret_cast<Words>(m_lanes)[0]);
        else
            std::memcpy(lanes.data() + firstLane, &m_lanes, byteCount);
    }

    void storeRows(LaneMatrix<Size>& matrix, int firstRow, int firstLane) const
    {
        std::memcpy(reinterpret_cast<char*>(&matrix) + (firstRow * Size + firstLane) * sizeof(Element),
                    &m_lanes, byteCount);
    }

    void operator&=(const LaneVector& other) { m_lanes &= other.m_lanes; }
    void operator|=(const LaneVector& other) { m_lanes |= other.m_lanes; }
    LaneVector operator&(const LaneVector& other) const { return LaneVector(m_lanes & other.m_lanes); }
    LaneVector operator|(const LaneVector& other) const { return LaneVector(m_lanes | other.m_lanes); }
    LaneVector operator^(const LaneVector& other) const { return LaneVector(m_lanes ^ other.m_lanes); }
    LaneVector operator~() const { return LaneVector(~m_lanes); }

    /// Clears the lowest set bit of each lane.
    LaneVector dropLowestBits() const { return LaneVector(m_lanes & (m_lanes - 1)); }

    /// Returns all ones in the lanes that are 0, and 0 in the others.
    LaneVector findZeroLanes() const
    {
        if constexpr (laneCount > 1)
            return LaneVector(reinterpret_cast<Register>(m_lanes == 0));
        else
            return LaneVector(m_lanes == 0 ? -1 : 0);
    }

    bool isZero() const { return Operations::isZero(m_lanes); }

    /// The lanes of all rows, for forEachLaneBit().
    auto toWords() const
    {
        std::array<std::uint64_t, (byteCount + 7) / 8> words{};
        std::memcpy(words.data(), &m_lanes, byteCount);
        return words;
    }

    /// Returns a vector in which every row is the union of all rows.
    LaneVector mergeRows() const
    {
        LaneVector vector = *this;
        if constexpr (rowCount > 1) {
            auto words = reinterpret_cast<Words>(m_lanes);
            Operations::mergeRows(words);
            vector.m_lanes = reinterpret_cast<Register>(words);
        }
        return vector;
    }

    /// Returns the union of the lanes, no two of which may share a bit.
    Lane<Size> mergeDisjointLanes() const
    {
        if constexpr (laneCount > 1) {
            auto words = reinterpret_cast<Words>(m_lanes);
            if constexpr (rowCount == 1)
                Operations::mergeRows(words);
            constexpr std::uint64_t everyLane = ~std::uint64_t{0} / ((std::uint64_t{1} << Size) - 1);
            return static_cast<Lane<Size>>(words[0] * everyLane >> (64 - Size));
        } else {
            return m_lanes;
        }
    }

private:
    explicit LaneVector(const Register& lanes) : m_lanes(lanes) {}

    Register m_lanes{};
};

#if defined(__x86_64__)
template <int Size, typename Kernel>
[[gnu::target("avx2,bmi,bmi2"), gnu::flatten]] auto runWithAvx2(Kernel& kernel)
{
    return kernel(LaneVector<Size, VectorWidth::Avx2>());
}
#endif

/// Calls kernel(LaneVector<Size, width>()), compiled for the instruction set of `width`.
template <int Size, typename Kernel>
auto runVectorized([[maybe_unused]] VectorWidth width, Kernel&& kernel)
{
#if defined(__x86_64__)
    if (width == VectorWidth::Avx2)
        return runWithAvx2<Size>(kernel);
#endif
    return kernel(LaneVector<Size, VectorWidth::Baseline>());
}

} // namespace runegrid::inline generator
