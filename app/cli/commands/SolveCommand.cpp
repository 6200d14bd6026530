#include "app/cli/commands/SolveReport.h"
#include "app/cli/options/Output.h"
#include "app/cli/options/PatternsOption.h"
#include "app/cli/options/ProgressIndicator.h"
#include "app/cli/options/RecipeOptions.h"
#include "app/cli/options/ValueParsers.h"
#include "generator/concurrency/Deadline.h"
#include "generator/concurrency/Parallel.h"

namespace runegrid::cli {
namespace {

Result<bool> parseYesOrNo(std::string_view text)
{
    if (!equalsIgnoreCase(text, "yes") && !equalsIgnoreCase(text, "no"))
        return Error{translate("\"%1\" is neither yes nor no", text)};
    return equalsIgnoreCase(text, "yes");
}

class SolveCommand : public Command {
public:
    SolveCommand()
    {
        options.addOperand(
            "FILE", translate("A typed grid, a spreadsheet saved as text, or game IDs, one on each line"),
            m_path);
        options.addChoice<Rules>(
            "rules", "R",
            translate("What the player knows (default: group with headers and for game IDs, else latin)"),
            m_importOptions.rules);
        options.addFlag("explain", translate("Add the explained solve, a sentence for each step"), m_explain);
        addPatternsOption(options, m_patterns);
        options.addFlag("json", translate("Print a line of JSON for each board"), m_json);
        options.addValue("headers", "yes|no",
                         translate("Whether a grid has headers, where its layout leaves that open"),
                         m_importOptions.layout.headers, parseYesOrNo);
        options.addValue("order", "N", translate("A grid's order, where its layout leaves that open"),
                         m_importOptions.layout.order, makeIntegerParser(minOrder, maxOrder));
        options.addValue(
            "time-limit", "SECONDS",
            translate("How long to keep searching boards that a short search leaves unknown (default: 60)"),
            m_timeoutSeconds, parseSeconds);
        addThreadsOption(options, m_threadCount);
    }

    Result<CommandStatus> run() override
    {
        const auto boards =
            loadFile(m_path, [this](std::string_view bytes) { return importBoards(bytes, m_importOptions); });
        if (!boards)
            return boards.error();

        const Deadline deadline(m_timeoutSeconds);
        constexpr int boardsPerChunk = 32;
        ProgressIndicator progress(translate("Solving"));
        CommandStatus status = CommandStatus::Success;
        parallelFor(
            std::ssize(*boards), boardsPerChunk, {m_threadCount, {}, progress.makeCallback()},
            [&](std::int64_t first, std::int64_t end) {
                return solveBoards(std::span(*boards).subspan(first, end - first), deadline.token());
            },
            [&](const SolvedChunk& chunk) {
                for (const std::string& message : chunk.messages)
                    printMessage(message);
                status = std::max(status, chunk.status);
                return m_output.write(chunk.text);
            });
        return m_output.finish({}, status);
    }

private:
    struct SolvedChunk {
        std::string text;
        std::vector<std::string> messages;
        CommandStatus status = CommandStatus::Success;
    };

    /// After the timeout, each board still gets the bounded search.
    static ImportAnalysis analyzeBoard(const ImportedBoard& board, const std::stop_token& timeout)
    {
        Verdict verdict = decideUniqueness(board.puzzle, board.rules, nullptr, timeout);
        return timeout.stop_requested() ? analyzeImport(board)
                                        : analyzeImportVerdict(board, std::move(verdict));
    }

    SolvedChunk solveBoards(std::span<const ImportedBoard> boards, const std::stop_token& timeout) const
    {
        SolvedChunk chunk;
        for (const ImportedBoard& board : boards) {
            const auto addMessage = [&](const std::string& message) {
                chunk.messages.push_back(
                    prependFileName(m_path, {board.lineNumber > 0
                                                 ? translate("line %1: %2", board.lineNumber, message)
                                                 : message})
                        .message);
            };
            const ImportAnalysis analysis = analyzeBoard(board, timeout);
            chunk.text += m_json ? formatSolveReportJson(board, analysis, m_explain, m_patterns)
                                 : formatSolveReportText(board, analysis, m_explain, m_patterns);
            if (!board.warning.empty())
                chunk.messages.push_back(prependFileName(m_path, {board.warning}).message);
            if (!analysis.isLevel()) {
                addMessage(narrateImportAnalysis(board, analysis));
                chunk.status = CommandStatus::Negative;
            }
        }
        return chunk;
    }

    QString m_path;
    ImportOptions m_importOptions;
    TechniqueSet m_patterns;
    bool m_explain = false;
    bool m_json = false;
    std::optional<double> m_timeoutSeconds = 60;
    int m_threadCount = 0;
    Output m_output{options};
};

} // namespace

RUNEGRID_COMMAND(SolveCommand, "solve", "Solve and grade a typed grid or game IDs");

} // namespace runegrid::cli
