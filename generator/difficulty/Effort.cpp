#include "generator/difficulty/Effort.h"

#include "generator/difficulty/PlayerPosition.h"
#include "model/puzzle/LevelPatterns.h"

#include <cmath>
#include <unordered_map>

namespace runegrid::inline generator {
namespace {

/// In the units of PlayerPosition::work(). Only large boards with many stalls reach it.
constexpr std::int64_t maxSimulationWork = 300'000;

class Simulator {
public:
    Simulator(const Board& board, const Player& player, const SimulationOptions& options)
        : m_options(options), m_order(board.order()), m_position(board, player), m_random(computeSeed(board))
    {
        if (options.recordCellTimes)
            m_cellMicroseconds.resize(m_order * m_order);
    }

    Simulation run()
    {
        do {
            runOnce();
        } while (!isFinished());

        const int runCount = m_average.runCount();
        const auto mean = static_cast<double>(m_average.meanMicroseconds());
        const double variance = std::max(0.0, m_secondMomentSum / runCount - mean * mean);
        m_result.effort = m_average.meanSeconds();
        m_result.spreadSeconds = static_cast<int>(std::lround(std::min(std::sqrt(variance) / 1e6, 1e9)));
        m_result.meanMilliseconds = m_average.meanMicroseconds() / 1000;
        m_result.runCount = runCount;
        m_result.cellMilliseconds.reserve(m_cellMicroseconds.size());
        for (const std::int64_t total : m_cellMicroseconds)
            m_result.cellMilliseconds.push_back(
                static_cast<int>(std::min<std::int64_t>(total / runCount / 1000, 1'000'000'000)));
        return std::move(m_result);
    }

private:
    struct Stall {
        std::vector<StallMove> moves;
        Rate totalRate = 0;
        std::int64_t work = 0;
    };

    static std::uint64_t computeSeed(const Board& board)
    {
        std::uint64_t seed = 0;
        for (int row = 0; row < board.order(); ++row)
            seed = splitMix64(seed ^ board.clues.row(row));
        return seed;
    }

    bool isFinished() const
    {
        if (m_options.stop.stop_requested())
            return true;
        return m_options.runCount > 0
                   ? m_average.runCount() >= m_options.runCount
                   : m_average.isPrecise() || m_position.work() + m_reusedWork > maxSimulationWork;
    }

    void runOnce()
    {
        m_position.reset();
        m_runMicroseconds = m_lastPlacementMicroseconds = 0;
        const std::optional<Cell> target = m_options.targetCell;
        while (target ? m_position.position().isBlank(target->row, target->column)
                      : m_position.blankCount() > 0) {
            if (const Rate totalRate = m_position.placementRate(); totalRate > 0) {
                const Placement placement = m_position.selectPlacement(drawRateOffset(m_random, totalRate));
                recordMove(placement.technique, totalRate, placement.cell);
                m_position.fill(placement.cell);
            } else if (m_options.stop.stop_requested()) {
                break;
            } else {
                makeStallMove();
            }
        }
        m_average.addRun(m_runMicroseconds);
        m_secondMomentSum += static_cast<double>(m_runMicroseconds) * static_cast<double>(m_runMicroseconds);
    }

    /// Placements commute, so every run reaches the same first stall and shares many later ones.
    const Stall& findStall()
    {
        const auto [entry, isNew] = m_stalls.try_emplace(m_position.computeCandidateHash());
        Stall& stall = entry->second;
        if (!isNew) {
            m_reusedWork += stall.work;
            return stall;
        }
        const std::int64_t workBefore = m_position.work();
        stall.moves = m_position.listStallMoves();
        stall.work = m_position.work() - workBefore;
        for (const StallMove& move : stall.moves)
            stall.totalRate += move.rate;
        return stall;
    }

    void makeStallMove()
    {
        const auto& [moves, totalRate, work] = findStall();
        auto move = moves.begin();
        for (Rate offset = drawRateOffset(m_random, totalRate); offset >= move->rate; ++move)
            offset -= move->rate;
        recordMove(move->technique, totalRate, move->filledCell);
        m_position.apply(*move);
    }

    void recordMove(Technique technique, Rate totalRate, std::optional<Cell> filledCell)
    {
        ++m_result.moveCounts[technique];
        m_runMicroseconds += m_position.rateTable().computeMoveMicroseconds(totalRate);
        // A run adds the mean of each wait. The wait is exponential, so its variance is the square of that
        // mean.
        const auto wait = static_cast<double>(RateTable::computeWaitMicroseconds(totalRate));
        m_secondMomentSum += wait * wait;
        if (m_options.recordCellTimes && filledCell) {
            m_cellMicroseconds[filledCell->row * m_order + filledCell->column] +=
                m_runMicroseconds - m_lastPlacementMicroseconds;
            m_lastPlacementMicroseconds = m_runMicroseconds;
        }
    }

    const SimulationOptions& m_options;
    int m_order;
    PlayerPosition m_position;
    Random m_random;
    /// Keyed by PlayerPosition::computeCandidateHash().
    std::unordered_map<std::uint64_t, Stall> m_stalls;
    /// The work that m_stalls saved. It counts toward maxSimulationWork.
    std::int64_t m_reusedWork = 0;
    RunAverage m_average;
    Simulation m_result;
    std::int64_t m_runMicroseconds = 0;
    std::int64_t m_lastPlacementMicroseconds = 0;
    /// Used only for the spread, which no file stores.
    double m_secondMomentSum = 0;
    std::vector<std::int64_t> m_cellMicroseconds;
};

} // namespace

int Simulation::computeSharePercent(TechniqueSet techniques) const
{
    std::int64_t totalCount = 0;
    std::int64_t selectedCount = 0;
    for (const Technique technique : enumValues<Technique>()) {
        totalCount += moveCounts[technique];
        selectedCount += techniques.contains(technique) ? moveCounts[technique] : 0;
    }
    return totalCount == 0 ? 0 : static_cast<int>((100 * selectedCount + totalCount / 2) / totalCount);
}

Simulation simulatePlayer(const Board& board, const Player& player, const SimulationOptions& options)
{
    return Simulator(board, player, options).run();
}

int computeEffort(const Board& board, const Player& player, const std::stop_token& stop)
{
    return simulatePlayer(board, player, {.stop = stop}).effort;
}

int computeEffort(const Level& level, const PlayerProfile& profile, const std::stop_token& stop)
{
    return computeEffort(level.board, makePlayer(level.recipe, profile), stop);
}

int computeTimeSavedPercent(const Board& board, const Player& player, int effort, TechniqueSet patterns,
                            const std::stop_token& stop, int runCount)
{
    const Player untaught{player.rules, player.patterns - patterns, player.profile};
    if (getLevelPatterns(board, player.rules, player.patterns) ==
        getLevelPatterns(board, player.rules, untaught.patterns))
        return 0;
    const std::int64_t untaughtEffort =
        simulatePlayer(board, untaught, {.runCount = runCount, .stop = stop}).effort;
    return untaughtEffort <= effort
               ? 0
               : static_cast<int>((100 * (untaughtEffort - effort) + untaughtEffort / 2) / untaughtEffort);
}

} // namespace runegrid::inline generator
