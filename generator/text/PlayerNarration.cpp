#include "generator/text/PlayerNarration.h"

namespace runegrid::inline generator {
namespace {

std::string formatValueNames(Mask values, const ValueNames& names)
{
    std::vector<std::string> items;
    for (const int value : SetBits(values))
        items.push_back(names[value]);
    return formatList(items);
}

/// Returns the 1-based rows or columns of `cells`, as selected by `coordinate`.
template <typename Coordinate>
std::string formatLinesOfCells(const CellSet& cells, Coordinate coordinate)
{
    Mask lines = 0;
    for (const Cell cell : cells)
        lines |= bit(cell.*coordinate);
    return formatValueNames(lines, makeNumberNames(maxOrder));
}

std::string formatPlayerReason(const SolveStep& step, const ValueNames& names)
{
    const auto [row, column] = step.placed.value_or(Entry{}).cell;
    const auto [subject, second, third] = step.subject;
    switch (step.technique) {
    case Technique::LastCell:
        return subject == 0
                   ? translate("Row %1 has one blank left, and needs every rune once.", row + 1)
                   : translate("Column %1 has one blank left, and needs every rune once.", column + 1);
    case Technique::OnlyCellInRow:
        return translate("Row %1 still needs a rune that fits in none of its other blanks.", row + 1);
    case Technique::OnlyCellInColumn:
        return translate("Column %1 still needs a rune that fits in none of its other blanks.", column + 1);
    case Technique::OnlyRune:
        return translate("Row %1 and column %2 together leave only one rune.", row + 1, column + 1);
    case Technique::FirstLineMirror:
        return translate("The first row and the first column match.");
    case Technique::IdentityMirror:
        return step.placed
                   ? translate(
                         "The rune across the diagonal is the identity, which mirrors wherever it stands.")
                   : translate("%1 is the identity, which mirrors across the diagonal.", names[subject]);
    case Technique::FullMirror:
        return translate("Every cell equals its mirror image across the diagonal.");
    case Technique::DiagonalSet:
        return std::has_single_bit(step.values)
                   ? translate("The diagonal holds only one rune.")
                   : translate("The diagonal holds only %1.", formatValueNames(step.values, names));
    case Technique::CosetBlock:
        return translate(
            "Each %1×%1 block holds only %1 different runes, once in each of its rows and columns.", second);
    case Technique::IdentityLine:
        return translate("The lit cell shows which rune is the identity, and the identity changes nothing.");
    case Technique::Inverse:
        return translate("The lit cell holds the identity, and inverses work both ways round.");
    case Technique::Associativity:
        return translate("(%1·%2)·%3 must equal %1·(%2·%3).", names[subject], names[second], names[third]);
    case Technique::Rectangle:
        return translate("Two rectangles that match in three corners match in the fourth.");
    case Technique::RowSet:
        return translate("In row %1, the cells in columns %2 must share %3 between them.", subject + 1,
                         formatLinesOfCells(step.evidence, &Cell::column),
                         formatValueNames(step.values, names));
    case Technique::ColumnSet:
        return translate("In column %1, the cells in rows %2 must share %3 between them.", subject + 1,
                         formatLinesOfCells(step.evidence, &Cell::row), formatValueNames(step.values, names));
    case Technique::RuneSet:
        return translate("In rows %1, %2 fits only in columns %3, so no other row can have it there.",
                         formatValueNames(step.values, makeNumberNames(maxOrder)), names[subject],
                         formatLinesOfCells(step.evidence, &Cell::column));
    case Technique::IdentityCandidate:
        return translate("%1 cannot be the identity, so it changes whatever it meets.", names[subject]);
    case Technique::Chain: {
        const auto formatBranch = [&](const Entry& entry) {
            return translate("%1 in row %2, column %3", names[entry.value], entry.cell.row + 1,
                             entry.cell.column + 1);
        };
        return step.placed ? translate("Try %1 and follow what it forces: you reach a dead end.",
                                       formatBranch(step.branches[0]))
                           : translate("There is either %1 or %2. Follow what each one forces.",
                                       formatBranch(step.branches[0]), formatBranch(step.branches[1]));
    }
    case Technique::Search:
        break;
    }
    return translate("Only trial and error helps here.");
}

} // namespace

std::string narrateStepForPlayer(const SolveStep& step, const ValueNames& names)
{
    const std::string reason = formatPlayerReason(step, names);
    return step.placed ? translate("%1 What goes in the marked cell?", reason) : reason;
}

} // namespace runegrid::inline generator
