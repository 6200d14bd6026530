#include "generator/statistics/playtests/MoveObservations.h"

#include "generator/difficulty/PlayerPosition.h"
#include "generator/statistics/playtests/Median.h"

namespace runegrid::inline generator {
namespace {

class MoveObserver {
public:
    MoveObserver(const Level& level, const PlayerProfile& profile, LevelObservations& observations)
        : m_position(level.board, makePlayer(level.recipe, profile)), m_observations(observations)
    {
    }

    void observeAttempt(const std::vector<CorrectMove>& moves, int testerIndex, const std::stop_token& stop)
    {
        m_position.reset();
        for (const CorrectMove& move : moves) {
            if (stop.stop_requested())
                return;
            const std::size_t firstIndex = m_observations.moves.size();
            if (m_position.placementRate() > 0) {
                const TechniqueRates openRates = m_position.computeOpenRates();
                const TechniqueRates cellRates = m_position.computeCellRates(move.cell);
                // A move that no known technique explains is shared among all open techniques.
                addObservation(openRates,
                               move.isHinted || cellRates == TechniqueRates() ? openRates : cellRates);
            } else {
                observeStall();
            }
            const std::span added = std::span(m_observations.moves).subspan(firstIndex);
            for (MoveObservation& observation : added) {
                observation.waitSeconds =
                    static_cast<float>(move.waitMilliseconds / 1000.0 / static_cast<double>(added.size()));
                observation.testerIndex = testerIndex;
                observation.isCensored = move.isHinted;
            }
            m_position.fill(move.cell);
        }
    }

private:
    /// A log does not show eliminations. They are drawn as in a simulated run, and share the wait equally.
    void observeStall()
    {
        while (m_position.placementRate() == 0) {
            const std::vector<StallMove> moves = m_position.listStallMoves();
            TechniqueRates rates;
            for (const StallMove& move : moves)
                rates[move.technique] += move.rate;
            addObservation(rates, rates);
            const StallMove& move = moves[m_random.nextBelow(static_cast<int>(moves.size()))];
            if (move.filledCell)
                return;
            m_position.apply(move);
        }
    }

    void addObservation(const TechniqueRates& openRates, const TechniqueRates& chosenRates)
    {
        MoveObservation& observation = m_observations.moves.emplace_back();
        for (const Technique technique : enumValues<Technique>()) {
            if (openRates[technique] == 0)
                continue;
            m_observations.terms.push_back({technique, static_cast<float>(openRates[technique]) / rateScale,
                                            static_cast<float>(chosenRates[technique]) / rateScale});
            ++observation.termCount;
        }
    }

    PlayerPosition m_position;
    LevelObservations& m_observations;
    Random m_random{1};
};

} // namespace

LevelObservations observeMoves(const LevelPlaytests& playtests, const PlayerProfile& profile,
                               const std::stop_token& stop)
{
    const Level& level = playtests.level.entry->level;
    const int blankCount = level.board.order() * level.board.order() - level.board.clues.size();
    LevelObservations observations;
    MoveObserver observer(level, profile, observations);
    std::vector<double> times;
    for (const MatchedAttempt& matched : playtests.attempts) {
        const PlaytestAttempt& attempt = *matched.attempt;
        if (matched.isRepeat || attempt.hasTutorial)
            continue;
        observer.observeAttempt(listCorrectMoves(attempt, level.board), matched.testerIndex, stop);
        if (attempt.isCompleted && attempt.seconds > 0 && blankCount > 0 &&
            4 * matched.hintCount <= blankCount)
            times.push_back(attempt.seconds);
    }
    observations.measuredSeconds = computeMedian(std::move(times));
    observations.moves.shrink_to_fit();
    observations.terms.shrink_to_fit();
    return observations;
}

} // namespace runegrid::inline generator
