#pragma once

#include "model/puzzle/Board.h"
#include "model/puzzle/Terms.h"

namespace runegrid::inline model {

enum class QualityCount : std::uint8_t {
    Clues,
    IdentityRow,
    IdentityColumn,
    Inverses,
    NonCommuting,
    RowsTouched,
    ColumnsTouched,
};

constexpr auto getEnumNames(QualityCount)
{
    return makeEnumNames("quality count", "clues", "identity-row", "identity-column", "inverses",
                         "non-commuting", "rows-touched", "columns-touched");
}

/// Counts that describe the distribution of a board's clues. As a threshold, the minimum of each count.
struct Quality {
    std::array<int, enumCount<QualityCount>> counts{};

    int& operator[](QualityCount count) { return counts[static_cast<std::size_t>(count)]; }
    int operator[](QualityCount count) const { return counts[static_cast<std::size_t>(count)]; }
    bool operator==(const Quality&) const = default;
};

/// Measures any number of clue sets on one table.
class QualityMeter {
public:
    explicit QualityMeter(const Board& board);

    Quality measure(const CellSet& clues) const;

private:
    int m_order;
    int m_identity;
    CellSet m_inverses;
    CellSet m_nonCommuting;
};

Quality measureQuality(const Board& board);

/// Returns display text that follows a number, such as "clues on inverses".
std::string toDisplayString(QualityCount count);

/// Returns the image of `cell` under `symmetry`, which may be `cell` itself.
Cell getSymmetryPartner(Cell cell, Symmetry symmetry, int order);

/// Returns the fraction of the clues whose symmetry partner is also a clue.
Permille measureSymmetry(const Board& board, Symmetry symmetry);

} // namespace runegrid::inline model
