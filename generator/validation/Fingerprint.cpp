#include "generator/validation/Fingerprint.h"

#include "model/puzzle/Random.h"

#include <algorithm>
#include <map>

namespace runegrid::inline generator {
namespace {

/// Computes a canonical labeling of the elements by individualization and refinement, as graph isomorphism
/// programs do. Each element's color is refined by the cells that it occurs in until the partition is stable.
/// On most boards every element then has a unique color, and the hash of the colored table is the
/// fingerprint. Otherwise each element of one tied color is individualized in turn, and the minimum result is
/// used.
class CanonicalLabeler {
public:
    explicit CanonicalLabeler(const Board& board) : m_board(board), m_order(board.order()) {}

    Fingerprint computeFingerprint()
    {
        Colors colors{};
        colors[m_board.identity] = 1;
        searchNode(colors);
        return m_leaves.begin()->first;
    }

private:
    using Colors = std::array<std::uint64_t, maxOrder>;

    /// Recolors every element by its cells, and returns a hash of the board under the previous colors.
    Fingerprint refineColors(Colors& colors) const
    {
        Colors cellHashSums{};
        Fingerprint boardHash = m_order;
        for (int a = 0; a < m_order; ++a) {
            for (int b = 0; b < m_order; ++b) {
                const int product = m_board.solution.at(a, b);
                const std::uint64_t kind = (m_board.clues.contains({a, b}) ? 2 : 0) + (a == b ? 1 : 0);
                const std::uint64_t cellHash = splitMix64(colors[a] + std::rotl(colors[b], 21) +
                                                          std::rotl(colors[product], 42) + kind * 8);
                cellHashSums[a] += cellHash;
                cellHashSums[b] += std::rotl(cellHash, 21);
                cellHashSums[product] += std::rotl(cellHash, 42);
                boardHash += cellHash;
            }
        }
        for (int element = 0; element < m_order; ++element)
            colors[element] = splitMix64(colors[element] ^ cellHashSums[element]);
        return boardHash;
    }

    /// Returns the number of colors, and sets `tied` to the elements of the lowest color that is not unique.
    int countColors(const Colors& colors, Mask& tied) const
    {
        Colors sorted = colors;
        const auto end = sorted.begin() + m_order;
        std::sort(sorted.begin(), end);
        tied = 0;
        if (const auto duplicate = std::adjacent_find(sorted.begin(), end); duplicate != end) {
            for (int element = 0; element < m_order; ++element)
                tied |= colors[element] == *duplicate ? bit(element) : 0;
        }
        return static_cast<int>(std::unique(sorted.begin(), end) - sorted.begin());
    }

    /// Returns the depth at which the search resumes.
    std::size_t searchNode(Colors colors)
    {
        Mask tied = 0;
        for (int previousColorCount = 0, colorCount = 1;
             colorCount > previousColorCount && colorCount < m_order;) {
            refineColors(colors);
            previousColorCount = std::exchange(colorCount, countColors(colors, tied));
        }
        const std::size_t depth = m_path.size();
        if (tied == 0)
            return recordLeaf(refineColors(colors));
        for (const int element : SetBits(tied)) {
            Colors individualized = colors;
            individualized[element] = splitMix64(individualized[element]);
            m_path.push_back(element);
            const std::size_t resumeDepth = searchNode(individualized);
            m_path.pop_back();
            if (resumeDepth < depth)
                return resumeDepth;
        }
        return depth;
    }

    /// A repeated `leaf` implies an automorphism of the board, so the whole branch below the point where the
    /// two paths diverge duplicates a finished one. Without this pruning C2xC2xC2xC2xC2 could take ten
    /// million leaves.
    std::size_t recordLeaf(Fingerprint leaf)
    {
        const auto [earlier, isNew] = m_leaves.try_emplace(leaf, m_path);
        if (isNew)
            return m_path.size();
        return std::ranges::mismatch(m_path, earlier->second).in1 - m_path.begin();
    }

    const Board& m_board;
    int m_order;
    std::vector<int> m_path;
    std::map<Fingerprint, std::vector<int>> m_leaves;
};

} // namespace

Fingerprint computeExactFingerprint(const Board& board)
{
    // Each row is hashed separately, so that the processor overlaps them.
    Fingerprint hash = board.order();
    for (int row = 0; row < board.order(); ++row) {
        std::uint64_t rowHash = std::uint64_t{board.clues.row(row)} * maxOrder + row;
        // Twelve values of five bits fit in a word.
        for (int first = 0; first < board.order(); first += 12) {
            std::uint64_t packed = 0;
            for (int column = first; column < std::min(first + 12, board.order()); ++column)
                packed = packed * maxOrder + board.solution.at(row, column);
            rowHash = splitMix64(rowHash) ^ packed;
        }
        hash += splitMix64(rowHash);
    }
    return hash;
}

Fingerprint computeCanonicalFingerprint(const Board& board)
{
    return CanonicalLabeler(board).computeFingerprint();
}

} // namespace runegrid::inline generator
