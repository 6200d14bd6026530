#include "tests/support/SimulatedTesters.h"

#include "generator/difficulty/Effort.h"
#include "generator/difficulty/PlayerPosition.h"
#include "generator/statistics/playtests/Median.h"
#include "model/puzzle/BoardHash.h"

#include <cmath>

namespace runegrid::test {
namespace {

/// In the open interval from 0 to 1.
double drawUniform(Random& random)
{
    return (random.next() + 0.5) / 4294967296.0;
}

} // namespace

PlayerProfile makeRandomProfile(Random& random)
{
    const auto scale = [&](int value) {
        return static_cast<int>(value * std::pow(3, 2 * drawUniform(random) - 1));
    };
    PlayerProfile profile;
    profile.entryMilliseconds = scale(profile.entryMilliseconds);
    for (Permille& multiplier : profile.rateMultipliers.values)
        multiplier = scale(multiplier);
    return profile;
}

PlaytestAttempt simulateAttempt(const ProjectLevel& entry, const PlayerProfile& profile, double timeFactor,
                                Random& random)
{
    const Board& board = entry.level.board;
    PlaytestAttempt attempt{std::to_string(random.next()), entry.id, computeBoardHash(entry.level), true};
    PlayerPosition position(board, makePlayer(entry.level.recipe, profile));
    while (position.blankCount() > 0) {
        Rate totalRate = position.placementRate();
        StallMove move;
        if (totalRate > 0) {
            move.filledCell = position.selectPlacement(drawRateOffset(random, totalRate)).cell;
        } else {
            for (const StallMove& candidate : position.listStallMoves()) {
                totalRate += candidate.rate;
                if (drawRateOffset(random, totalRate) < candidate.rate)
                    move = candidate;
            }
        }
        attempt.seconds +=
            timeFactor * (profile.entryMilliseconds / 1000.0 -
                          std::log(drawUniform(random)) * rateScale / static_cast<double>(totalRate));
        attempt.seconds += random.nextBelow(200) == 0 ? 300 : 0;
        position.apply(move);
        if (!move.filledCell)
            continue;
        const auto milliseconds = static_cast<int>(attempt.seconds * 1000);
        const int value = board.solution.at(*move.filledCell);
        if (random.nextBelow(30) == 0) {
            attempt.events.push_back(
                {milliseconds, PlayEventKind::Fill, move.filledCell, (value + 1) % board.order()});
            attempt.events.push_back({milliseconds, PlayEventKind::Undo});
        }
        attempt.events.push_back({milliseconds, PlayEventKind::Fill, move.filledCell, value});
    }
    attempt.seconds = std::ceil(attempt.seconds * 8) / 8;
    return attempt;
}

std::vector<PlaytestLog> simulateLogs(std::span<const NumberedLevel> levels, const PlayerProfile& profile,
                                      int testerCount, Random& random)
{
    std::vector<PlaytestLog> logs(testerCount);
    for (int index = 0; index < testerCount; ++index) {
        const double timeFactor = std::pow(1.5, (2.0 * index + 1) / testerCount - 1);
        logs[index].tester = "simulated-" + std::to_string(index + 1);
        for (const NumberedLevel& level : levels)
            logs[index].attempts.push_back(simulateAttempt(*level.entry, profile, timeFactor, random));
    }
    return logs;
}

double computeMedianEffortError(std::span<const NumberedLevel> levels, const PlayerProfile& fitted,
                                const PlayerProfile& actual)
{
    std::vector<double> errors;
    errors.reserve(levels.size());
    for (const NumberedLevel& numbered : levels) {
        const Level& level = numbered.entry->level;
        errors.push_back(
            std::abs(static_cast<double>(computeEffort(level, fitted)) / computeEffort(level, actual) - 1));
    }
    return computeMedian(std::move(errors)).value_or(0);
}

} // namespace runegrid::test
