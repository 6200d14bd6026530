#include "generator/search/Designer.h"

#include "generator/pipeline/LevelGenerator.h"
#include "generator/pipeline/search/ClueAdditions.h"
#include "generator/pipeline/search/Conflict.h"
#include "generator/pipeline/search/FeasibleSearch.h"
#include "generator/pipeline/search/LocalSearch.h"
#include "generator/pipeline/search/TableSymmetry.h"
#include "model/project/ProjectEdits.h"
#include "model/project/RequirementParts.h"
#include "model/project/SlotPlan.h"

#include <algorithm>

namespace runegrid::inline generator {
namespace {

/// The number of levels on each side of a level that count as its neighbors.
constexpr int neighborRadius = 2;

/// Returns the size of the intersection of `a` and `b` as a fraction of the size of their union.
Permille computeOverlap(const CellSet& a, const CellSet& b)
{
    return (a & b).size() * 1000 / std::max(1, (a | b).size());
}

class Designer {
public:
    Designer(const DesignRequest& request, const DesignOptions& options)
        : m_request(request),
          m_options(options),
          m_clock(options.stop),
          m_evaluator(ClueConstraints::fromLevel(request.level, request.requirements,
                                                 getDesignTier(request.level),
                                                 request.library->players.selectedProfile()),
                      m_clock),
          m_constraints(m_evaluator.constraints()),
          m_random(options.seed)
    {
        m_result.tier = m_constraints.hardestTier();
        for (const Board& neighbor : request.neighbors)
            m_neighbors.push_back(
                Stencil{neighbor.order(), neighbor.clues}.scaledTo(m_constraints.board.order()));
    }

    DesignResult run()
    {
        tryProveInfeasible(0);
        if (hasFairStart(m_evaluator))
            searchProposals();
        if (m_result.answers.empty() && m_result.status != SearchStatus::Impossible)
            m_result.conflict = findSuspectedConflict(m_constraints, m_clock, m_options.workBudget / 20);
        m_result.progress = 1000;
        return m_result;
    }

private:
    /// The initial clues of a local search, and the cells that the template placed while generating them.
    struct StartPoint {
        CellSet clues;
        CellSet placed;
    };

    struct RankedProposal {
        Candidate candidate;
        Proposal proposal;
    };

    void searchProposals()
    {
        const Ticks workBudget = m_options.workBudget;
        m_deadline = m_clock.computeDeadline(workBudget);
        runLocalSearchFrom(
            {m_request.level.board.clues, generateStartPoint(m_request.level.recipe.seed).placed});
        if (m_result.status == SearchStatus::Impossible)
            return;
        // The number of consecutive start points of the recipe that led to no answer.
        int failureCount = m_rankedProposals.empty() ? 1 : 0;
        if (hasPreference(Preference::FewestClues))
            runLocalSearchFrom({findFewestAdditions(m_evaluator.checker(), m_constraints.forcedCells(),
                                                    m_constraints.allowedCells(),
                                                    {.workBudget = workBudget / 2, .seed = m_options.seed})
                                    .clues,
                                {}});
        if (m_rankedProposals.empty())
            searchFirstAnswer();
        if (m_rankedProposals.empty()) {
            tryProveInfeasible(workBudget / 5);
            return;
        }

        const TableSymmetries symmetries(m_evaluator.checker());
        while (!m_clock.hasExpired(m_deadline) && !hasEnoughAnswers()) {
            // If answers are rare, the images of one under the table's symmetries are the likeliest others.
            if (m_random.nextBelow(1 + 2 * failureCount) > 0) {
                const CellSet& answer = m_rankedProposals.front().candidate.metrics.clues;
                runLocalSearchFrom({symmetries.drawNearestImage(answer, m_constraints.forcedCells(),
                                                                m_constraints.allowedCells(), m_random),
                                    {}});
            } else {
                failureCount = runLocalSearchFrom(generateStartPoint(splitMix64(m_random.next())))
                                   ? 0
                                   : std::min(failureCount + 1, 2);
            }
            reportProgress();
        }
    }

    void searchFirstAnswer()
    {
        const auto makeStart = [&] { return generateStartPoint(splitMix64(m_random.next())).clues; };
        const auto onProgress = [&] { reportProgress(); };
        const CellSet start = m_nearest ? m_nearest->metrics.clues : m_request.level.board.clues;
        const FeasibleSearchResult feasible = searchFeasibleClues(
            m_evaluator, start, m_random, {m_deadline - m_clock.now(), makeStart, onProgress});
        runLocalSearchFrom({feasible.nearest.clues, m_nearestPlaced});
    }

    void reportProgress()
    {
        m_result.progress = static_cast<int>(1000 - std::max<Ticks>(0, m_deadline - m_clock.now()) * 1000 /
                                                        m_options.workBudget);
        if (m_options.onPartialResult)
            m_options.onPartialResult(m_result);
    }

    bool hasPreference(Preference preference) const
    {
        return std::ranges::count(m_constraints.requirements.preferences, preference) > 0;
    }

    /// Without preferences any answers are acceptable. The search also ends when it stops improving, since a
    /// table may have only a few answers.
    bool hasEnoughAnswers() const
    {
        if (m_constraints.requirements.preferences.empty() &&
            std::ssize(m_rankedProposals) == m_options.maxAnswerCount)
            return true;
        return !m_rankedProposals.empty() && m_searchesSinceImprovement > 150;
    }

    bool tryProveInfeasible(Ticks workBudget)
    {
        const auto conflict = findProvenConflict(m_constraints, m_clock, workBudget);
        if (conflict) {
            m_result.status = SearchStatus::Impossible;
            m_result.conflict = *conflict;
        }
        return conflict.has_value();
    }

    /// Returns a recipe for other clues on the level's table. Fitting each start point would take longer than
    /// the search, so the level's clue count replaces its target.
    Recipe makeStartRecipe() const
    {
        Recipe recipe = m_request.level.recipe;
        if (recipe.targetEffort == 0) {
            recipe.tableSeed = recipe.tableSeed.value_or(recipe.seed);
            return recipe;
        }
        recipe.tableSeed =
            generateLevel(recipe, *m_request.library, {.generateName = false, .stop = m_clock.stopToken()})
                .tableSeed;
        recipe.targetEffort = 0;
        recipe.clues = {ClueRequest::Kind::Exactly, m_request.level.board.clues.size()};
        return recipe;
    }

    StartPoint generateStartPoint(std::uint64_t seed)
    {
        const Level& level = m_request.level;
        const int order = level.board.order();
        if (m_recipeReproducesTable) {
            if (!m_startRecipe)
                m_startRecipe = makeStartRecipe();
            Recipe recipe = *m_startRecipe;
            recipe.seed = seed;
            const GenerationResult outcome =
                generateLevel(recipe, *m_request.library,
                              {.measureEffort = false, .generateName = false, .stop = m_clock.stopToken()});
            m_clock.advance(Ticks{10} * std::max(1, outcome.attemptCount) * order * order * order);
            m_recipeReproducesTable = outcome.level && outcome.level->board.solution == level.board.solution;
            if (m_recipeReproducesTable)
                return {outcome.level->board.clues, outcome.placedCells};
        }
        // A table that was imported or found by search has no template, so start from random cells.
        return {drawRandomCells(order, level.board.clues.size(), m_random), {}};
    }

    Permille computeSimilarity(const CellSet& clues) const
    {
        Permille similarity = 0;
        for (const CellSet& neighbor : m_neighbors)
            similarity = std::max(similarity, computeOverlap(clues, neighbor));
        return similarity;
    }

    static Permille computeFidelity(const CellSet& clues, const CellSet& placed)
    {
        return (clues & placed).size() * 1000 / std::max(1, clues.size());
    }

    /// Fractions are quantized to steps of 5%; otherwise the first preference would leave no ties for the
    /// next. Remaining ties are broken by the distance from the level's clue count, then by fidelity.
    Rank computeRank(const ClueSetMetrics& metrics, const StartPoint& start) const
    {
        const int clueCount = metrics.clues.size();
        const Permille fidelity = computeFidelity(metrics.clues, start.placed);
        const int targetEffort = m_request.targetEffort.value_or(m_request.level.effort);
        Rank rank{static_cast<int>(std::ranges::count(m_request.usedClueSets, metrics.clues))};
        for (const Preference preference : m_constraints.requirements.preferences) {
            switch (preference) {
            case Preference::FewestClues:
                rank.push_back(clueCount);
                break;
            case Preference::HighestFidelity:
                rank.push_back((1000 - fidelity) / 50);
                break;
            case Preference::EffortNearTarget:
                rank.push_back(std::abs(metrics.effort - targetEffort) / (1 + targetEffort / 50));
                break;
            case Preference::UnlikeNeighbors:
                rank.push_back(computeSimilarity(metrics.clues) / 50);
                break;
            }
        }
        rank.push_back(std::abs(clueCount - m_request.level.board.clues.size()));
        rank.push_back(1000 - fidelity);
        return rank;
    }

    /// Returns whether the search reached a board that satisfies the constraints.
    bool runLocalSearchFrom(const StartPoint& start)
    {
        const Ticks workBudget = computeRestartBudget(m_constraints.board.order(), m_options.workBudget);
        const auto rankMetrics = [&](const ClueSetMetrics& metrics) { return computeRank(metrics, start); };
        const Candidate best =
            runLocalSearch(m_evaluator, start.clues, m_random, {rankMetrics, start.clues, workBudget, 120});
        ++m_searchesSinceImprovement;
        const auto makeProposal = [&] {
            const CellSet& clues = best.metrics.clues;
            return Proposal{withClues(m_request.level, clues, m_constraints.profile),
                            computeFidelity(clues, start.placed), computeSimilarity(clues),
                            m_evaluator.findUnmetRequirements(
                                best.satisfiesConstraints() ? best.metrics : m_evaluator.evaluate(clues))};
        };
        if (best.satisfiesConstraints()) {
            insertProposal(best, makeProposal);
        } else if (m_rankedProposals.empty() && !m_clock.isStopped() &&
                   (!m_nearest || best.isBetterThan(*m_nearest))) {
            m_nearest = best;
            m_nearestPlaced = start.placed;
            m_result.nearest = makeProposal();
        }
        return best.satisfiesConstraints();
    }

    /// Inserts `candidate` in rank order. Of two answers that differ in only a few clues, only the better one
    /// is retained.
    void insertProposal(const Candidate& candidate, const std::function<Proposal()>& makeProposal)
    {
        const CellSet& clues = candidate.metrics.clues;
        const auto isSimilar = [&](const RankedProposal& other) {
            return computeOverlap(clues, other.candidate.metrics.clues) > 800;
        };
        const auto isNoWorse = [&](const RankedProposal& other) {
            return !candidate.isBetterThan(other.candidate);
        };
        if (std::ranges::any_of(
                m_rankedProposals,
                [&](const RankedProposal& other) { return isSimilar(other) && isNoWorse(other); }) ||
            std::ranges::count_if(m_rankedProposals, isNoWorse) == m_options.maxAnswerCount)
            return;
        std::erase_if(m_rankedProposals, isSimilar);
        const auto position = std::ranges::find_if_not(m_rankedProposals, isNoWorse);
        m_rankedProposals.insert(position, {candidate, makeProposal()});
        if (std::ssize(m_rankedProposals) > m_options.maxAnswerCount)
            m_rankedProposals.pop_back();

        m_searchesSinceImprovement = 0;
        m_result.status = SearchStatus::Found;
        m_result.nearest.reset();
        m_result.answers.clear();
        for (const RankedProposal& entry : m_rankedProposals)
            m_result.answers.push_back(entry.proposal);
    }

    const DesignRequest& m_request;
    const DesignOptions& m_options;
    WorkClock m_clock;
    ConstraintEvaluator m_evaluator;
    const ClueConstraints& m_constraints;
    Random m_random;
    Ticks m_deadline = 0;
    std::vector<CellSet> m_neighbors;
    std::optional<Recipe> m_startRecipe;
    bool m_recipeReproducesTable = true;
    std::vector<RankedProposal> m_rankedProposals;
    std::optional<Candidate> m_nearest;
    CellSet m_nearestPlaced;
    int m_searchesSinceImprovement = 0;
    DesignResult m_result;
};

} // namespace

DesignRequest makeDesignRequest(const Project& project, int number)
{
    DesignRequest request{findLevel(project, number)->entry->level,
                          getEffectiveRequirements(project, number),
                          project.library,
                          computeTargetEffort(project.campaign, *findLevel(project, number)),
                          {},
                          {}};
    for (const NumberedLevel& other : project.levels) {
        const Board& board = other.entry->level.board;
        if (other.number == number)
            continue;
        if (std::abs(other.number - number) <= neighborRadius)
            request.neighbors.push_back(board);
        if (board.solution == request.level.board.solution)
            request.usedClueSets.push_back(board.clues);
    }
    return request;
}

DesignResult designLevel(const DesignRequest& request, const DesignOptions& options)
{
    DesignRequest taughtRequest = request;
    taughtRequest.level = withRequiredPatterns(request.level, request.requirements);
    return Designer(taughtRequest, options).run();
}

std::string toDisplayString(const DesignResult& design)
{
    if (design.answers.size() == 1)
        return translate("One answer meets every hard requirement.");
    if (!design.answers.empty())
        return translate("%1 different answers meet every hard requirement, best first.",
                         design.answers.size());
    std::string reason = formatConflict(design.status, design.conflict, design.tier);
    if (!design.nearest || design.nearest->unmetRequirements.empty())
        return reason;
    return translate("%1 The nearest level meets everything but %2.", reason,
                     toDisplayString(mergeRequirementParts(design.nearest->unmetRequirements)));
}

} // namespace runegrid::inline generator
