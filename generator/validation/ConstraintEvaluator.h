#pragma once

#include "generator/validation/ClueConstraints.h"
#include "generator/validation/SolvabilityChecker.h"

namespace runegrid::inline generator {

/// The metrics of a fair board that requirements refer to. Those that no requirement refers to may be 0 or
/// empty.
struct ClueSetMetrics {
    CellSet clues;
    Quality quality;
    Tier tier = Tier::Singles;
    int effort = 0;
    int patternSharePercent = 0;
    int timeSavedPercent = 0;
    /// The techniques of the explained solve.
    TechniqueSet usedTechniques;
    /// The number of cells filled before the required first move.
    int movesBeforeFirst = 0;
    /// 0 if the constraints are satisfied; otherwise it grows with the size of the violations.
    int penalty = 0;
};

/// Evaluates any number of clue sets against one ClueConstraints.
class ConstraintEvaluator {
public:
    ConstraintEvaluator(ClueConstraints constraints, WorkClock& clock);

    const ClueConstraints& constraints() const { return m_constraints; }
    const QualityMeter& meter() const { return m_meter; }
    SolvabilityChecker& checker() { return m_checker; }
    WorkClock& clock() const { return m_checker.clock(); }

    /// `clues` must be fair. Measures every metric that a requirement refers to.
    ClueSetMetrics evaluate(const CellSet& clues) { return measure(clues, std::nullopt); }
    /// Like evaluate(), but if the penalty is positive, only `clues`, `quality` and `tier` are valid. If it
    /// exceeds `penaltyLimit`, it is only a lower bound.
    ClueSetMetrics evaluateUpTo(const CellSet& clues, int penaltyLimit)
    {
        return measure(clues, penaltyLimit);
    }
    /// Whether a board of `tier` is easier than a required tier or technique allows.
    bool isTooEasy(Tier tier) const { return tier < m_minimumTier; }
    /// Returns the hard requirements that `metrics` violates, one per entry.
    std::vector<Requirements> findUnmetRequirements(const ClueSetMetrics& metrics) const;

private:
    ClueSetMetrics measure(const CellSet& clues, std::optional<int> penaltyLimit);
    int computeBoardPenalty(const Requirements& requirements, const ClueSetMetrics& metrics) const;
    static int computeSolvePenalty(const Requirements& requirements, const ClueSetMetrics& metrics);
    static int computeSimulationPenalty(const Requirements& requirements, const ClueSetMetrics& metrics);
    bool avoidsRequiredTechnique(const Board& board, Tier tier) const;
    int computeLessonPenalty(const Board& board, const ClueSetMetrics& metrics) const;
    bool needsExplainedSolve() const;
    void measureExplainedSolve(const Board& board, ClueSetMetrics& metrics) const;
    void measureSimulation(const Board& board, ClueSetMetrics& metrics) const;

    ClueConstraints m_constraints;
    QualityMeter m_meter;
    SolvabilityChecker m_checker;
    /// The explained solve uses a set or a chain only on a board that needs that tier.
    Tier m_minimumTier;
};

/// Returns the hard requirements that `level` violates, one per entry, including its recipe's pins and bans.
std::vector<Requirements> findUnmetRequirements(const Level& level, const Requirements& requirements,
                                                const PlayerProfile& profile = {});

} // namespace runegrid::inline generator
