#include "app/cli/commands/SolveReport.h"

#include "generator/difficulty/ExplainedSolve.h"
#include "generator/draft/Analysis.h"
#include "generator/text/Narration.h"
#include "model/base/Duration.h"
#include "model/formats/LevelFormat.h"

#include <QString>

namespace runegrid::cli {
namespace {

/// An ambiguous board is solved until no technique applies.
Solve solveForReport(const ImportedBoard& board, const Verdict& verdict, const Player& player)
{
    if (verdict.kind == Verdict::Kind::Unique)
        return explainSolve(makeSolvedBoard(board.puzzle, verdict, board.rules), player);
    return verdict.kind == Verdict::Kind::Contradictory ? Solve()
                                                        : solveStepByStep(board.puzzle, board.rules);
}

/// Patterns apply only if the solution is a group table and, without headers, has its identity line first.
Player makeReportPlayer(const ImportedBoard& board, const ImportAnalysis& analysis, TechniqueSet patterns)
{
    const std::optional<Grid>& solution = analysis.verdict.solution;
    if (!analysis.group || !solution)
        return {board.rules, {}, {}};
    for (int index = 0; index < solution->order() && board.rules != Rules::Group; ++index) {
        if (solution->at(0, index) != solution->at(index, 0))
            patterns = patterns - TechniqueSet{Technique::FirstLineMirror, Technique::IdentityMirror};
    }
    return {board.rules, patterns, {}};
}

int computeReportEffort(const ImportedBoard& board, const Verdict& verdict, const Player& player)
{
    return computeEffort(makeSolvedBoard(board.puzzle, verdict, board.rules), player);
}

/// Formats `grid` so that `runegrid solve` can parse it.
std::string formatTypedGrid(const Grid& grid, const ImportedBoard& board)
{
    qsizetype width = 0;
    for (const std::string& symbol : board.symbols)
        width = std::max(width, QString::fromStdString(symbol).size());
    const auto padSymbol = [&](const std::string& symbol) {
        return " " + QString::fromStdString(symbol).rightJustified(width).toStdString();
    };
    const bool hasHeaders = board.rules == Rules::Group;
    std::string text;
    if (hasHeaders) {
        text = " " + padSymbol("*") + " |";
        for (const std::string& symbol : board.symbols)
            text += padSymbol(symbol);
        text +=
            "\n  " + std::string(width + 1, '-') + "+" + std::string((width + 1) * grid.order(), '-') + "\n";
    }
    for (int row = 0; row < grid.order(); ++row) {
        text += hasHeaders ? " " + padSymbol(board.symbols[row]) + " |" : " ";
        for (int column = 0; column < grid.order(); ++column)
            text += padSymbol(board.symbols[grid.at(row, column)]);
        text += '\n';
    }
    return text;
}

std::optional<int> getSolutionCount(const Verdict& verdict)
{
    switch (verdict.kind) {
    case Verdict::Kind::Unique:
        return 1;
    case Verdict::Kind::Ambiguous:
        return 2;
    case Verdict::Kind::Contradictory:
        return 0;
    case Verdict::Kind::Unknown:
        break;
    }
    return std::nullopt;
}

void writeOptionalGrid(JsonWriter& json, const std::optional<Grid>& grid)
{
    if (grid)
        writeNumberGrid(json, *grid);
    else
        json.null();
}

void writeSolveSteps(JsonWriter& json, const ImportedBoard& board, const Solve& solve)
{
    const std::vector<std::string> sentences = narrateSolve(solve, board.puzzle, board.symbols);
    json.beginList();
    for (std::size_t index = 0; index < solve.steps.size(); ++index) {
        const SolveStep& step = solve.steps[index];
        json.beginObject().field("technique", step.technique);
        if (step.placed) {
            writeCell(json.key("cell"), step.placed->cell);
            json.field("value", step.placed->value);
        }
        writeCells(json.key("evidence"), step.evidence);
        json.field("text", sentences[index]).end();
    }
    json.end();
}

} // namespace

std::string formatSolveReportText(const ImportedBoard& board, const ImportAnalysis& analysis, bool explain,
                                  TechniqueSet patterns)
{
    const Player player = makeReportPlayer(board, analysis, patterns);
    const Verdict& verdict = analysis.verdict;
    std::string text = board.lineNumber > 0 ? translate("Line %1: ", board.lineNumber) : "";
    text += translate("%1 under %2 rules", formatVerdictHeadline(verdict), enumToString(board.rules));
    if (const Group* group = analysis.group)
        text += translate(": %1 (%2)", group->name, group->family);
    const bool isUnique = verdict.kind == Verdict::Kind::Unique;
    const Solve solve = explain ? solveForReport(board, verdict, player) : Solve();
    if (isUnique)
        text += translatePlural(", %n clue, tier %1, effort %2", ", %n clues, tier %1, effort %2",
                                board.puzzle.filledCells().size(), enumToString(*verdict.tier),
                                formatDuration(computeReportEffort(board, verdict, player)));
    text += "\n\n";

    if (verdict.solution)
        text += formatTypedGrid(*verdict.solution, board) + '\n';
    if (verdict.secondSolution)
        text +=
            translate("Another solution:") + "\n\n" + formatTypedGrid(*verdict.secondSolution, board) + '\n';
    int number = 0;
    for (const std::string& sentence : narrateSolve(solve, board.puzzle, board.symbols))
        text += translate("%1. %2\n", ++number, sentence);
    if (explain && !isUnique && verdict.kind != Verdict::Kind::Contradictory)
        text += translate("No technique goes any further.") + '\n';
    return explain ? text + '\n' : text;
}

std::string formatSolveReportJson(const ImportedBoard& board, const ImportAnalysis& analysis, bool explain,
                                  TechniqueSet patterns)
{
    const Verdict& verdict = analysis.verdict;
    JsonWriter json;
    json.beginObject(JsonWriter::Inline)
        .field("solutions", getSolutionCount(verdict))
        .field("tier", verdict.tier);
    json.field("symbols", board.symbols);
    writeOptionalGrid(json.key("solution"), verdict.solution);
    writeOptionalGrid(json.key("other"), verdict.secondSolution);
    json.field("rules", board.rules);
    if (const Group* group = analysis.group)
        json.field("group", group->name)
            .field("smallGroup", std::vector{group->order(), group->smallGroupIndex});
    else
        json.key("group").null().field("message", narrateImportAnalysis(board, analysis));
    writeCellsIfNotEmpty(json, "settlingClues", verdict.disambiguatingClues);
    writeCellsIfNotEmpty(json, "clash", verdict.conflictCells);
    if (explain) {
        const Player player = makeReportPlayer(board, analysis, patterns);
        const Solve solve = solveForReport(board, verdict, player);
        if (verdict.kind == Verdict::Kind::Unique)
            json.field("effort", computeReportEffort(board, verdict, player));
        writeSolveSteps(json.key("steps"), board, solve);
    }
    return json.end().finish();
}

} // namespace runegrid::cli
