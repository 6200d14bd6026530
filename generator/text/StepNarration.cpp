#include "generator/text/Narration.h"

#include <map>

namespace runegrid::inline generator {
namespace {

/// Explains one solve step. Each sentence states the reason, then the conclusion.
class StepNarrator {
public:
    StepNarrator(const SolveStep& step, const Grid& before, const ValueNames& names)
        : m_step(step), m_before(before), m_names(names), m_placed(step.placed.value_or(Entry{}))
    {
    }

    std::string formatSentence() const
    {
        const auto [row, column] = m_placed.cell;
        const std::string& rune = m_names[m_placed.value];
        const int subject = m_step.subject[0];
        switch (m_step.technique) {
        case Technique::LastCell:
            return subject == 0 ? translate("Row %1 has one blank left and lacks only %2, so %3.", row + 1,
                                            rune, formatConclusion())
                                : translate("Column %1 has one blank left and lacks only %2, so %3.",
                                            column + 1, rune, formatConclusion());
        case Technique::OnlyCellInRow:
            return translate("Row %1 still needs %2, and only one of its cells can take it, so %3.", row + 1,
                             rune, formatConclusion());
        case Technique::OnlyCellInColumn:
            return translate("Column %1 still needs %2, and only one of its cells can take it, so %3.",
                             column + 1, rune, formatConclusion());
        case Technique::OnlyRune:
            return explainOnlyRune();
        case Technique::FirstLineMirror:
            return translate("The first row and the first column match, and %1 is %2, so %3.",
                             formatCell({column, row}), rune, formatConclusion());
        case Technique::IdentityMirror:
            return translate(
                "%1 is the identity, which mirrors across the diagonal, so from %2 it follows that %3.",
                m_names[subject], formatCells(getMirrorEvidence()), formatConclusion());
        case Technique::FullMirror:
            return translate("Every cell equals its mirror image across the diagonal, and %1 is %2, so %3.",
                             formatCell({column, row}), rune, formatConclusion());
        case Technique::DiagonalSet:
            return std::has_single_bit(m_step.values)
                       ? translate("The diagonal holds only %1, so %2.", rune, formatConclusion())
                       : translate("The diagonal holds only %1, and %2 is ruled out here, so %3.",
                                   formatList(getRuneNames(m_step.values)),
                                   formatList(getRuneNames(m_step.values & ~bit(m_placed.value))),
                                   formatConclusion());
        case Technique::CosetBlock:
            return explainCosetBlock();
        case Technique::IdentityLine:
            return translate("%1 is the identity, as %2 shows. It changes nothing, so %3.", m_names[subject],
                             formatCells(m_step.evidence), formatConclusion());
        case Technique::Inverse:
            return translate("%1·%2 is the identity, %3, and inverses work both ways round, so %4.",
                             m_names[column], m_names[row], m_names[subject], formatConclusion());
        case Technique::Associativity:
            return explainAssociativity();
        case Technique::Rectangle:
            return translate(
                "Two rectangles that match in three corners match in the fourth. With %1, that means %2.",
                formatCells(m_step.evidence, 7), formatConclusion());
        case Technique::RowSet:
            return translate("In row %1, %2 must share %3 between them, so %4.", subject + 1,
                             formatCells(m_step.evidence), formatList(getRuneNames(m_step.values)),
                             formatConclusion());
        case Technique::ColumnSet:
            return translate("In column %1, %2 must share %3 between them, so %4.", subject + 1,
                             formatCells(m_step.evidence), formatList(getRuneNames(m_step.values)),
                             formatConclusion());
        case Technique::RuneSet:
            return explainRuneSet();
        case Technique::IdentityCandidate:
            return translate("%1 cannot be the identity, as %2 shows, so it changes whatever it meets: %3.",
                             m_names[subject], formatCells(m_step.evidence), formatConclusion());
        case Technique::Chain:
            return explainChain();
        case Technique::Search:
            break;
        }
        return translate("No technique applies here. Only trial and error shows that %1.",
                         formatConclusion());
    }

private:
    std::string formatEntry(const Entry& entry) const
    {
        return translate("%1 is %2", formatCell(entry.cell), m_names[entry.value]);
    }

    std::vector<std::string> getRuneNames(Mask values) const
    {
        std::vector<std::string> runes;
        for (const int value : SetBits(values))
            runes.push_back(m_names[value]);
        return runes;
    }

    /// Cells with the same eliminated runes share one clause.
    std::string formatConclusion() const
    {
        if (m_step.placed)
            return formatEntry(m_placed);
        std::map<Cell, Mask> eliminatedByCell;
        for (const Entry& entry : m_step.ruledOut)
            eliminatedByCell[entry.cell] |= bit(entry.value);
        std::map<Mask, CellSet> cellsByEliminated;
        for (const auto& [cell, eliminated] : eliminatedByCell)
            cellsByEliminated[eliminated].insert(cell);

        constexpr std::size_t maxClauseCount = 3;
        std::string text;
        std::size_t clauseCount = 0;
        for (const auto& [eliminated, cells] : cellsByEliminated) {
            if (++clauseCount > maxClauseCount)
                return translatePlural("%1; and so on for %n candidate in all",
                                       "%1; and so on for %n candidates in all", std::ssize(m_step.ruledOut),
                                       text);
            std::string runes;
            for (const std::string& rune : getRuneNames(eliminated))
                runes = runes.empty() ? rune : translate("%1 or %2", runes, rune);
            text += (text.empty() ? "" : "; ") + translate("%1 cannot be %2", formatCells(cells, 4), runes);
        }
        return text;
    }

    CellSet getMirrorEvidence() const
    {
        return m_step.placed ? CellSet{m_placed.cell.transposed()} : m_step.evidence;
    }

    std::string explainOnlyRune() const
    {
        const auto [row, column] = m_placed.cell;
        Mask seen = bit(m_placed.value);
        for (const Cell cell : m_before.filledCells()) {
            if (cell.row == row || cell.column == column)
                seen |= bit(m_before.at(cell));
        }
        if (seen == makeLowMask(m_before.order()))
            return translate("Every other rune is already in row %1 or column %2, so %3.", row + 1,
                             column + 1, formatConclusion());
        return translate("Row %1, column %2 and the earlier steps rule out every other rune, so %3.", row + 1,
                         column + 1, formatConclusion());
    }

    std::string explainCosetBlock() const
    {
        const auto [row, column] = m_placed.cell;
        const int size = m_step.subject[1];
        const Cell topLeft{row - row % size, column - column % size};
        const std::string block = translate("The block from %1 to %2", formatCell(topLeft),
                                            formatCell({topLeft.row + size - 1, topLeft.column + size - 1}));
        switch (static_cast<CosetDeduction>(m_step.subject[0])) {
        case CosetDeduction::OnlyCellInRow:
            return translate("%1 has %2 in each of its rows, and in row %3 only one cell can take it, so %4.",
                             block, m_names[m_placed.value], row + 1, formatConclusion());
        case CosetDeduction::OnlyCellInColumn:
            return translate(
                "%1 has %2 in each of its columns, and in column %3 only one cell can take it, so %4.", block,
                m_names[m_placed.value], column + 1, formatConclusion());
        case CosetDeduction::OnlyRune:
            break;
        }
        return translate("%1 holds only %2, and all but one are ruled out here, so %3.", block,
                         formatList(getRuneNames(m_step.values)), formatConclusion());
    }

    std::string explainAssociativity() const
    {
        const auto [a, b, c] = m_step.subject;
        const std::string law =
            translate("(%1·%2)·%3 must equal %1·(%2·%3).", m_names[a], m_names[b], m_names[c]);
        const int ab = m_before.at(a, b);
        const int bc = m_before.at(b, c);
        if (ab == Grid::blank || bc == Grid::blank)
            return translate("%1 With %2, that means %3.", law, formatCells(m_step.evidence),
                             formatConclusion());
        return translate("%1 That is %2·%3 at %4 and %5·%6 at %7, so %8.", law, m_names[ab], m_names[c],
                         formatCell({ab, c}), m_names[a], m_names[bc], formatCell({a, bc}),
                         formatConclusion());
    }

    std::string explainRuneSet() const
    {
        const auto formatLineNumbers = [](Mask lines) {
            std::vector<std::string> numbers;
            for (const int line : SetBits(lines))
                numbers.push_back(std::to_string(line + 1));
            return formatList(numbers);
        };
        Mask columns = 0;
        for (const Cell cell : m_step.evidence)
            columns |= bit(cell.column);
        return translate("In rows %1, %2 fits only in columns %3. Those rows use it up there, so %4.",
                         formatLineNumbers(m_step.values), m_names[m_step.subject[0]],
                         formatLineNumbers(columns), formatConclusion());
    }

    std::string explainChain() const
    {
        const std::string first = formatEntry(m_step.branches[0]);
        const std::string second = formatEntry(m_step.branches[1]);
        if (m_step.placed == m_step.branches[1]) {
            return translate(
                "Either %1 or %2. Follow what the first would force, and you reach a dead end, so %3.", first,
                second, formatConclusion());
        }
        return translate("Either %1 or %2. Follow what each one forces, and both times %3.", first, second,
                         formatConclusion());
    }

    const SolveStep& m_step;
    const Grid& m_before;
    const ValueNames& m_names;
    Entry m_placed;
};

} // namespace

std::string narrateStep(const SolveStep& step, const Grid& before, const ValueNames& names)
{
    return StepNarrator(step, before, names).formatSentence();
}

std::vector<std::string> narrateSolve(const Solve& solve, Grid puzzle, const ValueNames& names)
{
    std::vector<std::string> sentences;
    sentences.reserve(solve.steps.size());
    for (const SolveStep& step : solve.steps) {
        sentences.push_back(narrateStep(step, puzzle, names));
        if (step.placed)
            puzzle.set(step.placed->cell, step.placed->value);
    }
    return sentences;
}

} // namespace runegrid::inline generator
