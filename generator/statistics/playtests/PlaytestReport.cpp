#include "generator/statistics/playtests/PlaytestReport.h"

#include "generator/statistics/playtests/Median.h"
#include "model/base/Duration.h"
#include "model/puzzle/BoardHash.h"

#include <cmath>
#include <unordered_map>

namespace runegrid::inline generator {
namespace {

/// Finds the level of an attempt. Hashes only the boards that it needs.
class LevelMatcher {
public:
    explicit LevelMatcher(const Project& project) : m_levels(project.levels), m_hashes(m_levels.size())
    {
        for (std::size_t index = 0; index < m_levels.size(); ++index)
            m_indexById.emplace(m_levels[index].entry->id, index);
    }

    std::optional<std::size_t> findLevelIndex(const PlaytestAttempt& attempt)
    {
        const bool hasId = !attempt.levelId.empty();
        if (!hasId && m_indexByHash.empty()) {
            for (std::size_t index = 0; index < m_levels.size(); ++index)
                m_indexByHash.emplace(getHash(index), index);
        }
        const auto& indices = hasId ? m_indexById : m_indexByHash;
        const auto found = indices.find(hasId ? attempt.levelId : attempt.boardHash);
        return found == indices.end() ? std::nullopt : std::optional(found->second);
    }

    const std::string& getHash(std::size_t index)
    {
        if (m_hashes[index].empty())
            m_hashes[index] = computeBoardHash(m_levels[index].entry->level);
        return m_hashes[index];
    }

private:
    const std::vector<NumberedLevel>& m_levels;
    std::vector<std::string> m_hashes;
    std::unordered_map<std::string_view, std::size_t> m_indexById;
    std::unordered_map<std::string_view, std::size_t> m_indexByHash;
};

bool hasValidEvents(const PlaytestAttempt& attempt, const Board& board)
{
    return std::ranges::all_of(attempt.events, [&](const PlayEvent& event) {
        const Cell cell = event.cell.value_or(Cell());
        return std::max({cell.row, cell.column, event.value}) < board.order() &&
               !(event.isEdit() && board.clues.contains(cell));
    });
}

/// Attempts must be added grouped by tester, oldest first.
void addAttempt(LevelPlaytests& playtests, const Immutable<PlaytestAttempt>& attempt, int testerIndex)
{
    MatchedAttempt matched{attempt, testerIndex};
    for (const PlayEvent& event : attempt->events) {
        matched.hintCount += event.kind == PlayEventKind::Hint ? 1 : 0;
        matched.mistakeCount += isMistake(event, playtests.level.entry->level.board) ? 1 : 0;
    }
    if (playtests.attempts.empty() || playtests.attempts.back().testerIndex != testerIndex) {
        ++playtests.testerCount;
        ++playtests.abandonCount;
    } else {
        matched.isRepeat =
            playtests.attempts.back().isRepeat || playtests.attempts.back().attempt->isCompleted;
    }
    playtests.abandonCount -= attempt->isCompleted && !matched.isRepeat ? 1 : 0;
    playtests.completionCount += attempt->isCompleted ? 1 : 0;
    playtests.hintCount += matched.hintCount;
    playtests.mistakeCount += matched.mistakeCount;
    playtests.attempts.push_back(std::move(matched));
}

} // namespace

const LevelPlaytests* PlaytestReport::findLevelPlaytests(int number) const
{
    const auto found = std::ranges::lower_bound(levels, number, {},
                                                [](const LevelPlaytests& item) { return item.level.number; });
    return found != levels.end() && found->level.number == number ? &*found : nullptr;
}

PlaytestReport analyzePlaytests(const Project& project, const AttemptSet& attempts)
{
    PlaytestReport report;
    if (attempts.empty())
        return report;
    LevelMatcher matcher(project);
    std::map<std::size_t, LevelPlaytests> playtestsByIndex;
    for (const auto& [tester, testerAttempts] : attempts.attemptsByTester()) {
        const auto testerIndex = static_cast<int>(report.testers.size());
        report.testers.push_back(tester);
        for (const Immutable<PlaytestAttempt>& attempt : testerAttempts) {
            const std::optional<std::size_t> index = matcher.findLevelIndex(*attempt);
            if (!index) {
                ++report.unknownLevelCount;
            } else if (matcher.getHash(*index) != attempt->boardHash) {
                ++report.changedBoardCount;
            } else if (!hasValidEvents(*attempt, project.levels[*index].entry->level.board)) {
                ++report.invalidCount;
            } else {
                ++report.attemptCount;
                const auto entry =
                    playtestsByIndex.try_emplace(*index, LevelPlaytests{project.levels[*index]}).first;
                addAttempt(entry->second, attempt, testerIndex);
            }
        }
    }
    report.levels.reserve(playtestsByIndex.size());
    for (auto& [index, playtests] : playtestsByIndex) {
        std::vector<double> times;
        for (const MatchedAttempt& matched : playtests.attempts) {
            if (matched.attempt->isCompleted)
                times.push_back(matched.attempt->seconds);
        }
        playtests.medianSeconds = computeMedian(std::move(times));
        report.levels.push_back(std::move(playtests));
    }
    return report;
}

std::string formatExcludedAttempts(const PlaytestReport& report)
{
    std::vector<std::string> clauses;
    if (report.changedBoardCount > 0)
        clauses.push_back(translatePlural("%n attempt on a board that has since changed",
                                          "%n attempts on boards that have since changed",
                                          report.changedBoardCount));
    if (report.unknownLevelCount > 0)
        clauses.push_back(translatePlural("%n attempt on a level that is not in the project",
                                          "%n attempts on levels that are not in the project",
                                          report.unknownLevelCount));
    if (report.invalidCount > 0)
        clauses.push_back(translatePlural("%n attempt with a move that the board does not allow",
                                          "%n attempts with moves that the board does not allow",
                                          report.invalidCount));
    return clauses.empty() ? std::string() : translate("the figures leave out %1", formatList(clauses));
}

std::optional<std::string> findPlaytestProblem(const LevelPlaytests& playtests)
{
    constexpr int minSampleCount = 3;
    constexpr double maxTimeRatio = 2;
    if (playtests.abandonCount >= minSampleCount && 2 * playtests.abandonCount >= playtests.testerCount)
        return translate("%1 of its %2 testers gave up", playtests.abandonCount, playtests.testerCount);

    const auto hasTutorial = [](const MatchedAttempt& matched) { return matched.attempt->hasTutorial; };
    const double seconds = playtests.medianSeconds.value_or(0);
    if (playtests.completionCount < minSampleCount || std::ranges::any_of(playtests.attempts, hasTutorial) ||
        (seconds <= maxTimeRatio * playtests.effort() && maxTimeRatio * seconds >= playtests.effort()))
        return std::nullopt;
    return translate("it takes %1, but %2 was predicted (median of %3 completions)",
                     formatDuration(std::llround(seconds)), formatDuration(playtests.effort()),
                     playtests.completionCount);
}

bool isMistake(const PlayEvent& event, const Board& board)
{
    return event.kind == PlayEventKind::Fill && event.cell && event.value != board.solution.at(*event.cell);
}

std::vector<CorrectMove> listCorrectMoves(const PlaytestAttempt& attempt, const Board& board)
{
    std::vector<CorrectMove> moves;
    CellSet filledCells;
    CellSet hintedCells;
    bool isWaitHinted = false;
    int previousMilliseconds = 0;
    for (const PlayEvent& event : attempt.events) {
        isWaitHinted = isWaitHinted || event.kind == PlayEventKind::Hint;
        if (!event.cell || filledCells.contains(*event.cell))
            continue;
        if (event.kind == PlayEventKind::Hint) {
            hintedCells.insert(*event.cell);
        } else if (event.kind == PlayEventKind::Fill && !isMistake(event, board)) {
            filledCells.insert(*event.cell);
            moves.push_back({*event.cell, event.milliseconds - previousMilliseconds,
                             isWaitHinted || hintedCells.contains(*event.cell)});
            previousMilliseconds = event.milliseconds;
            isWaitHinted = false;
        }
    }
    return moves;
}

std::vector<CellPlaytests> analyzeCells(const LevelPlaytests& playtests)
{
    const Board& board = playtests.level.entry->level.board;
    const auto getIndex = [&](Cell cell) { return cell.row * board.order() + cell.column; };
    std::vector<CellPlaytests> cells(board.order() * board.order());
    std::vector<std::vector<double>> waits(cells.size());
    for (const MatchedAttempt& matched : playtests.attempts) {
        for (const CorrectMove& move : listCorrectMoves(*matched.attempt, board))
            waits[getIndex(move.cell)].push_back(move.waitMilliseconds / 1000.0);
        for (const PlayEvent& event : matched.attempt->events)
            cells[getIndex(event.cell.value_or(Cell()))].mistakeCount += isMistake(event, board) ? 1 : 0;
    }
    for (std::size_t index = 0; index < cells.size(); ++index)
        cells[index].medianWaitSeconds = computeMedian(std::move(waits[index]));
    return cells;
}

} // namespace runegrid::inline generator
