#include "generator/text/Narration.h"

namespace runegrid::inline generator {
namespace {

std::string narrateAmbiguity(const Verdict& verdict, Rules rules, const ValueNames& names)
{
    const CellSet differing = verdict.solution->findDifferingCells(*verdict.secondSolution);
    std::string summary =
        rules == Rules::Group
            ? translatePlural("Two group tables fit the clues. They differ in %n cell: %1.",
                              "Two group tables fit the clues. They differ in %n cells: %1.",
                              differing.size(), formatCells(differing))
            : translatePlural("Two Latin squares fit the clues. They differ in %n cell: %1.",
                              "Two Latin squares fit the clues. They differ in %n cells: %1.",
                              differing.size(), formatCells(differing));
    if (verdict.disambiguatingClues.empty())
        return summary;
    if (!verdict.isDisambiguationProven)
        return translate("%1 A clue at %2 would rule the second out, though others may remain.", summary,
                         formatCells(verdict.disambiguatingClues));
    if (verdict.disambiguatingClues.size() > 1)
        return translate("%1 Clues at %2 would settle it.", summary,
                         formatCells(verdict.disambiguatingClues));
    const Cell cell = *verdict.disambiguatingClues.begin();
    return translate("%1 A clue that %3 is %2 would settle it.", summary, names[verdict.solution->at(cell)],
                     formatCell(cell));
}

std::string narrateConflict(const Verdict& verdict, const Grid& puzzle, Rules rules, const ValueNames& names)
{
    if (verdict.failingTriple)
        return translate("No group has this table: %1.",
                         narrateTriple(*verdict.failingTriple, puzzle, names));
    const std::vector<Cell> cells = verdict.conflictCells.toVector();
    if (cells.size() == 2 && puzzle.at(cells[0]) == puzzle.at(cells[1])) {
        const std::string& rune = names[puzzle.at(cells[0])];
        if (cells[0].row == cells[1].row)
            return translate("Row %1 has %2 twice, at %3.", cells[0].row + 1, rune,
                             formatCells(verdict.conflictCells));
        if (cells[0].column == cells[1].column)
            return translate("Column %1 has %2 twice, at %3.", cells[0].column + 1, rune,
                             formatCells(verdict.conflictCells));
    }
    const std::string clues = cells.empty()
                                  ? translate("these clues")
                                  : translate("the clues at %1", formatCells(verdict.conflictCells, 10));
    return rules == Rules::Latin ? translate("No Latin square holds %1 together.", clues)
                                 : translate("No group table holds %1 together.", clues);
}

} // namespace

std::string formatVerdictHeadline(const Verdict& verdict)
{
    switch (verdict.kind) {
    case Verdict::Kind::Unique:
        return translate("One solution");
    case Verdict::Kind::Ambiguous:
        return translate("More than one solution");
    case Verdict::Kind::Contradictory:
        return translate("No solution");
    case Verdict::Kind::Unknown:
        break;
    }
    return translate("Unknown");
}

std::string narrateVerdict(const Verdict& verdict, const Grid& puzzle, Rules rules, const ValueNames& names)
{
    switch (verdict.kind) {
    case Verdict::Kind::Unique:
        if (puzzle.isFull())
            return translate("Every cell is given, so there is nothing left to solve.");
        return translate("Under %1 rules the tier is %2. %3", enumToString(rules),
                         enumToString(*verdict.tier), explainTier(*verdict.tier));
    case Verdict::Kind::Ambiguous:
        return narrateAmbiguity(verdict, rules, names);
    case Verdict::Kind::Contradictory:
        return narrateConflict(verdict, puzzle, rules, names);
    case Verdict::Kind::Unknown:
        break;
    }
    return verdict.solution ? translate("There is a solution, but the search has not shown whether there is "
                                        "another. More clues would help.")
                            : translate("The search has neither found a solution nor ruled one out.");
}

std::string narrateTriple(FailingTriple triple, const Grid& grid, const ValueNames& names)
{
    const auto [a, b, c] = triple;
    return translate("(%1·%2)·%3 is %4, but %1·(%2·%3) is %5", names[a], names[b], names[c],
                     names[grid.at(grid.at(a, b), c)], names[grid.at(a, grid.at(b, c))]);
}

} // namespace runegrid::inline generator
