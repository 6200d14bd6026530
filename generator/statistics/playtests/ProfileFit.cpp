#include "generator/statistics/playtests/ProfileFit.h"

#include <algorithm>
#include <cmath>

// The expected wait of a tester is testerFactor × (entry + searchScale / Σ techniqueFactor × openRate).
//
// Each iteration makes one pass over the moves. A technique's factor becomes its moves over its exposure (the
// search time multiplied by its open rate), where a move that several techniques explain is shared in
// proportion to their rates. A tester's factor becomes the mean ratio of observed to expected waits. Both
// sets are normalized to a geometric mean of 1, and a weighted regression gives the entry time and the search
// scale, so a technique that no log shows follows the overall speed.
namespace runegrid::inline generator {
namespace {

/// The weight of the prior, in moves.
constexpr double priorMoveCount = 8;
/// A longer wait is a pause, and is capped at the larger of these two limits.
constexpr double pauseSeconds = 30;
constexpr double pauseWaitRatio = 8;

/// A multiplicative parameter with a prior of 1, and its sums over one pass.
struct Factor {
    double value = 1;
    double moveCount = 0;
    double exposure = 0;
};

/// Updates `factors` from `estimate`, normalizes them, and returns the largest relative change.
template <typename Estimate>
double updateFactors(std::span<Factor> factors, Estimate estimate)
{
    double logSum = 0;
    double weightSum = 0;
    for (const Factor& factor : factors) {
        const double weight = factor.moveCount / (factor.moveCount + priorMoveCount);
        logSum += weight * std::log(estimate(factor));
        weightSum += weight;
    }
    const double mean = std::exp(logSum / weightSum);
    double maxChange = 0;
    for (Factor& factor : factors) {
        const double value = factor.exposure > 0 ? estimate(factor) / mean : 1;
        maxChange = std::max(maxChange, std::abs(value / factor.value - 1));
        factor = {value};
    }
    return maxChange;
}

/// Least squares for y = intercept + slope × x.
class LinearRegression {
public:
    void addPoint(double x, double y, double weight)
    {
        addInterceptPrior(y, weight);
        m_sumX += weight * x;
        m_sumXX += weight * x * x;
        m_sumXY += weight * x * y;
    }
    void addInterceptPrior(double intercept, double weight)
    {
        m_sumWeight += weight;
        m_sumY += weight * intercept;
    }
    void addSlopePrior(double slope, double weight)
    {
        m_sumXX += weight;
        m_sumXY += weight * slope;
    }

    double computeIntercept() const
    {
        return (m_sumY * m_sumXX - m_sumX * m_sumXY) / (m_sumWeight * m_sumXX - m_sumX * m_sumX);
    }
    double computeSlope(double intercept) const { return (m_sumXY - intercept * m_sumX) / m_sumXX; }

private:
    double m_sumWeight = 0;
    double m_sumX = 0;
    double m_sumY = 0;
    double m_sumXX = 0;
    double m_sumXY = 0;
};

Permille toRateMultiplier(double permille)
{
    return static_cast<Permille>(
        std::lround(std::clamp<double>(permille, minRateMultiplier, maxRateMultiplier)));
}

int toEntryMilliseconds(double milliseconds)
{
    return static_cast<int>(std::lround(std::min<double>(milliseconds, maxEntryMilliseconds)));
}

class ProfileFitter {
public:
    ProfileFitter(std::size_t testerCount, const PlayerProfile& prior)
        : m_prior(prior), m_testers(testerCount), m_entrySeconds(getPriorEntrySeconds())
    {
    }

    /// Returns the largest relative change of a parameter.
    double iterate(std::span<const LevelObservations* const> levels)
    {
        m_regression = {};
        m_moveCount = m_ratioSum = 0;
        for (const LevelObservations* level : levels) {
            const RateTerm* terms = level->terms.data();
            for (const MoveObservation& move : level->moves) {
                addMove(move, {terms, move.termCount});
                terms += move.termCount;
            }
        }
        if (m_ratioSum == 0)
            return 0;

        const double meanRatio = m_ratioSum / m_moveCount;
        const double techniqueChange = updateFactors(m_techniques.values, [&](const Factor& factor) {
            return (priorMoveCount + factor.moveCount) / (priorMoveCount + factor.exposure / meanRatio);
        });
        const double testerChange = updateFactors(m_testers, [&](const Factor& factor) {
            return (priorMoveCount + factor.value * factor.exposure / meanRatio) /
                   (priorMoveCount + factor.moveCount);
        });
        m_regression.addInterceptPrior(getPriorEntrySeconds(),
                                       priorMoveCount / (m_entrySeconds * m_entrySeconds));
        m_regression.addSlopePrior(1, priorMoveCount / (m_searchScale * m_searchScale));
        const double previousScale = m_searchScale;
        m_entrySeconds =
            std::clamp(m_regression.computeIntercept(), minEntrySeconds, maxEntryMilliseconds / 1000.0);
        m_searchScale = std::clamp(m_regression.computeSlope(m_entrySeconds), 0.01, 100.0);
        return std::max({techniqueChange, testerChange, std::abs(m_searchScale / previousScale - 1)});
    }

    PlayerProfile makeProfile() const
    {
        PlayerProfile profile(0, toEntryMilliseconds(m_entrySeconds * 1000));
        for (const Technique technique : enumValues<Technique>())
            profile.rateMultipliers[technique] = toRateMultiplier(
                m_prior.rateMultipliers[technique] * m_techniques[technique].value / m_searchScale);
        return profile;
    }

private:
    static constexpr double minEntrySeconds = 0.1;

    double getPriorEntrySeconds() const
    {
        return std::max(minEntrySeconds, m_prior.entryMilliseconds / 1000.0);
    }

    void addMove(const MoveObservation& move, std::span<const RateTerm> terms)
    {
        double openRate = 0;
        double chosenRate = 0;
        for (const RateTerm& term : terms) {
            openRate += m_techniques[term.technique].value * term.openRate;
            chosenRate += m_techniques[term.technique].value * term.chosenRate;
        }
        Factor& tester = m_testers[move.testerIndex];
        const double searchSeconds = m_searchScale / openRate;
        const double expectedSeconds = m_entrySeconds + searchSeconds;
        double seconds = std::min(move.waitSeconds / tester.value,
                                  std::max(pauseSeconds, pauseWaitRatio * expectedSeconds));
        // The search is memoryless, so without the hint it would have lasted its mean time again.
        if (move.isCensored)
            seconds += searchSeconds;

        const double ratio = seconds / expectedSeconds;
        const double exposurePerRate = ratio / openRate;
        const double sharePerRate = 1 / chosenRate;
        for (const RateTerm& term : terms) {
            Factor& technique = m_techniques[term.technique];
            technique.moveCount += technique.value * term.chosenRate * sharePerRate;
            technique.exposure += term.openRate * exposurePerRate;
        }
        tester.moveCount += 1;
        tester.exposure += ratio;
        m_moveCount += 1;
        m_ratioSum += ratio;
        m_regression.addPoint(1 / openRate, seconds, 1 / (expectedSeconds * expectedSeconds));
    }

    const PlayerProfile& m_prior;
    EnumArray<Technique, Factor> m_techniques;
    std::vector<Factor> m_testers;
    double m_entrySeconds;
    double m_searchScale = 1;

    // Sums over one pass.
    LinearRegression m_regression;
    double m_moveCount = 0;
    double m_ratioSum = 0;
};

} // namespace

PlayerProfile fitProfile(std::span<const LevelObservations* const> levels, std::size_t testerCount,
                         const PlayerProfile& prior, const std::stop_token& stop)
{
    constexpr int maxIterationCount = 30;
    constexpr double tolerance = 0.005;
    ProfileFitter fitter(testerCount, prior);
    for (int iteration = 0; iteration < maxIterationCount && !stop.stop_requested(); ++iteration) {
        if (fitter.iterate(levels) < tolerance)
            break;
    }
    return fitter.makeProfile();
}

PlayerProfile scaleProfileTimes(const PlayerProfile& profile, double factor)
{
    PlayerProfile scaled(0, toEntryMilliseconds(profile.entryMilliseconds * factor));
    for (const Technique technique : enumValues<Technique>())
        scaled.rateMultipliers[technique] = toRateMultiplier(profile.rateMultipliers[technique] / factor);
    return scaled;
}

} // namespace runegrid::inline generator
