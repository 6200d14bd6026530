#pragma once

#include "model/base/EnumNames.h"

#include <cstdint>

namespace runegrid::inline model {

/// A fact about a finished level, tested on its starting board. docs/campaign.md defines each.
enum class SubtitleCondition : std::uint8_t {
    // The player knows the pattern, it holds on the table, and it has an open move.
    FirstLineMirror,
    IdentityMirror,
    FullMirror,
    DiagonalSet,
    CosetBlock,
    Rectangle,

    Lesson,
    NewGroup,
    Abelian,
    Witness,
    OneRuneDiagonal,
    TwoRuneDiagonal,
    CornerClue,
    FullRow,
    FullColumn,
    RowWithOneBlank,
    ColumnWithOneBlank,
    RuneWithOneBlank,
    CompleteRune,
    NoLastCell,
    Sparse,
    Crowded,
    SinglesSuffice,
    NeedsPattern,
    NeedsSet,
};

constexpr auto getEnumNames(SubtitleCondition)
{
    return makeEnumNames("condition", "first-line-mirror", "identity-mirror", "full-mirror", "diagonal-set",
                         "coset-block", "rectangle", "lesson", "new-group", "abelian", "witness",
                         "one-rune-diagonal", "two-rune-diagonal", "corner-clue", "full-row", "full-column",
                         "row-with-one-blank", "column-with-one-blank", "rune-with-one-blank",
                         "complete-rune", "no-last-cell", "sparse", "crowded", "singles-suffice",
                         "needs-pattern", "needs-set");
}

struct Subtitle {
    std::string text;
    /// A level may take `text` only if all of these hold.
    std::vector<SubtitleCondition> conditions;

    bool operator==(const Subtitle&) const = default;
};

} // namespace runegrid::inline model
