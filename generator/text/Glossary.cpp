#include "generator/text/Narration.h"

namespace runegrid::inline generator {
namespace {

struct GlossaryEntry {
    const char* name;
    const char* explanation;
};

constexpr std::array<GlossaryEntry, enumValues<Technique>().size()> techniqueGlossary{{
    {markForTranslation("Last cell"),
     markForTranslation("A row or a column has one blank left, which takes the one rune that is missing.")},
    {markForTranslation("Only cell in a row"),
     markForTranslation("A rune that a row still needs fits in just one of its cells.")},
    {markForTranslation("Only cell in a column"),
     markForTranslation("A rune that a column still needs fits in just one of its cells.")},
    {markForTranslation("Only rune"), markForTranslation("Every rune but one is ruled out for a cell.")},
    {markForTranslation("First-line mirror"),
     markForTranslation("The first row and the first column hold the same runes in the same order.")},
    {markForTranslation("Identity mirror"),
     markForTranslation(
         "The rune in the top left corner always appears in pairs, mirrored across the diagonal.")},
    {markForTranslation("Full mirror"),
     markForTranslation(
         "Where order does not matter, every cell equals its mirror image across the diagonal.")},
    {markForTranslation("Diagonal set"),
     markForTranslation("The diagonal holds at most two different runes, so a blank on it is one of those.")},
    {markForTranslation("Coset block"),
     markForTranslation(
         "The board divides into square blocks, and each block holds the runes of only one family.")},
    {markForTranslation("Identity line"),
     markForTranslation(
         "Once ab = a or ba = a is seen, b is the identity, and its row and column copy the headers.")},
    {markForTranslation("Inverse"), markForTranslation("If ab is the identity, so is ba.")},
    {markForTranslation("Associativity"),
     markForTranslation("(ab)c equals a(bc), so the cells for three of the four products give the fourth.")},
    {markForTranslation("Rectangle"),
     markForTranslation("Two rectangles of cells that match in three corners match in the fourth.")},
    {markForTranslation("Row set"),
     markForTranslation(
         "Some cells of a row can hold only as many runes as there are cells, so no other cell of the "
         "row holds those runes.")},
    {markForTranslation("Column set"),
     markForTranslation(
         "Some cells of a column can hold only as many runes as there are cells, so no other cell "
         "of the column holds those runes.")},
    {markForTranslation("Rune set"),
     markForTranslation(
         "In some rows a rune fits only in as many columns, so no other row has it in those columns.")},
    {markForTranslation("Identity candidate"),
     markForTranslation("An element that cannot be the identity changes whatever it is multiplied with.")},
    {markForTranslation("Forcing chain"),
     markForTranslation("One of two possibilities must hold, and following what each one forces settles "
                        "something either way.")},
    {markForTranslation("Search"),
     markForTranslation("No technique applies: only trial and error goes further.")},
}};

constexpr std::array<const char*, enumValues<Tier>().size()> tierGlossary{
    markForTranslation("The row and column rule alone fills one cell at a time."),
    markForTranslation(
        "The player also needs the table's own patterns: the identity, inverses, and rectangles or "
        "associativity."),
    markForTranslation(
        "The player has to rule runes out first, by finding cells that share a few runes between them."),
    markForTranslation("The player has to follow a chain of forced cells from each of two possibilities."),
    markForTranslation("There is one solution, but only trial and error finds it.")};

constexpr std::array<const char*, enumValues<Rules>().size()> rulesGlossary{
    markForTranslation(
        "No headers. The player knows only that each rune appears once in every row and column."),
    markForTranslation("No headers, but the player also knows that the first row and column are the identity "
                       "line and that the "
                       "board is a group. It must still be the only Latin square."),
    markForTranslation("Rows and columns have headers, and the player knows the group axioms.")};

constexpr std::array<const char*, enumValues<StepCells>().size()> stepCellsGlossary{
    markForTranslation("the identity line"),
    markForTranslation("inverses"),
    markForTranslation("the diagonals"),
    markForTranslation("the edges"),
    markForTranslation("mirrored pairs"),
    markForTranslation("non-commuting pairs"),
    markForTranslation("a generator's trail"),
    markForTranslation("a subgroup's block"),
    markForTranslation("one cell per coset block"),
    markForTranslation("scatter"),
    markForTranslation("the painted mask")};

} // namespace

ValueNames makeNumberNames(int order)
{
    ValueNames names(order);
    for (int value = 0; value < order; ++value)
        names[value] = std::to_string(value + 1);
    return names;
}

std::string getTechniqueName(Technique technique)
{
    return translate(techniqueGlossary[static_cast<std::size_t>(technique)].name);
}

std::string explainTechnique(Technique technique)
{
    return translate(techniqueGlossary[static_cast<std::size_t>(technique)].explanation);
}

std::string formatTechniqueNames(TechniqueSet techniques)
{
    std::vector<std::string> names;
    for (const Technique technique : enumValues<Technique>()) {
        if (techniques.contains(technique))
            names.push_back(getTechniqueName(technique));
    }
    return formatList(names, names.size());
}

std::string explainTier(Tier tier)
{
    return translate(tierGlossary[static_cast<std::size_t>(tier)]);
}

std::string explainRules(Rules rules)
{
    return translate(rulesGlossary[static_cast<std::size_t>(rules)]);
}

std::string toDisplayString(StepCells cells)
{
    return translate(stepCellsGlossary[static_cast<std::size_t>(cells)]);
}

} // namespace runegrid::inline generator
