#include "generator/mechanics/search/AnswerSearch.h"

#include "generator/mechanics/search/AnswerVerifier.h"
#include "generator/mechanics/search/SetEnumerator.h"

#include <algorithm>
#include <future>
#include <mutex>
#include <utility>

namespace runegrid::mechanics::inline generator {

namespace {

/// In WorkBudget units. The first enumeration may take about as long as the solver would need to ground.
constexpr double enumerationWorkPerRule = 1000;
constexpr std::int64_t minFirstEnumerationWork = 25'000'000;
constexpr std::int64_t maxFirstEnumerationWork = 100'000'000;
constexpr std::int64_t maxRefutationEnumerationWork = 400'000'000;
constexpr std::int64_t lastEnumerationWork = 1'000'000'000;
constexpr std::int64_t feasibilityWork = 15'000'000;
/// A feasibility check uses the solver only for programs up to this estimated number of rules.
constexpr double maxFeasibilityRuleCount = 100'000;
constexpr int maxSolverRunCount = 60;

/// Returns `domain` with ever larger vocabularies, the last being its own.
std::vector<Domain> listStages(const Domain& domain)
{
    std::vector<Domain> stages{domain};
    stages.back().bounds.performEffects = false;
    stages.back().bounds.vocabulary = Vocabulary::Mentioned;
    if (domain.bounds.vocabulary == Vocabulary::All && !canPrunePreconditions(stages.back()))
        stages.emplace_back(domain).bounds.performEffects = false;
    if (domain.bounds.performEffects)
        stages.push_back(domain);
    return stages;
}

/// The parts of a stage's search, in order. All budgets count work and conflicts instead of time, which keeps
/// the result deterministic.
enum class SearchPhase : std::uint8_t {
    FirstEnumeration,
    SecondEnumeration,
    LimitedSolver,
    ThirdEnumeration,
    UnlimitedSolver,
};
constexpr std::size_t searchPhaseCount = 5;

/// The search within one vocabulary.
class StageSearch {
public:
    StageSearch(const AnswerSearchRequest& request, const Domain& stage)
        : m_request(request), m_stage(stage), m_verifier(request)
    {
    }

    bool isProven() const { return m_isProven; }
    void adoptAnswer(const std::optional<Answer>& answer) { m_verifier.adoptAnswer(answer); }

    Result<AnswerSearchResult> getResult() const
    {
        if (m_error)
            return *m_error;
        if (m_verifier.hasUndecidedProposal())
            return AnswerSearchResult{m_verifier.best(), false, AnswerSearchResult::Limit::SimulatorMemory};
        return AnswerSearchResult{m_verifier.best(), m_isProven, m_limit};
    }

    void checkFeasibility()
    {
        m_isProven = enumerate(feasibilityWork) || (estimateRuleCount(m_stage) <= maxFeasibilityRuleCount &&
                                                    solve({"--opt-heuristic=sign", "--solve-limit=2000"}, 1));
    }

    void runPhase(SearchPhase phase)
    {
        m_isProven = shouldContinue() && searchPhase(phase);
        if (m_isProven || phase == SearchPhase::UnlimitedSolver)
            m_verifier.removeRedundantDelays();
    }

private:
    bool shouldContinue() const
    {
        return !m_error && !m_request.stop.stop_requested() &&
               !(m_request.isFeasibilityCheck && m_verifier.best());
    }

    /// If the number of mechanics outranks every other cost, a better answer needs no more slots than the
    /// best.
    Domain limitSlots() const
    {
        Domain stage = m_stage;
        const std::optional<Answer>& best = m_verifier.best();
        const Importance& importance = stage.importance(Objective::Mechanics);
        const auto isOutranked = [&](const auto& total) {
            return total.first < importance.priority ||
                   total.second == (total.first == importance.priority
                                        ? std::int64_t{importance.weight} * best->cost.mechanics
                                        : 0);
        };
        if (best && importance.weight > 0 && std::ranges::all_of(best->cost.byPriority, isOutranked))
            stage.bounds.mechanics = std::clamp(best->cost.mechanics, 1, stage.bounds.mechanics);
        return stage;
    }

    SetEvaluator::Callbacks makeCallbacks()
    {
        return {[this] { return m_verifier.best() ? &m_verifier.best()->cost.byPriority : nullptr; },
                [this](const Mechanics& mechanics) { return m_verifier.isExcluded(mechanics); },
                [this](const Mechanics& mechanics, const std::vector<std::optional<int>>& origins) {
                    m_verifier.verifyProposal({mechanics, origins, {}, {}});
                    return shouldContinue();
                }};
    }

    bool enumerate(std::int64_t work)
    {
        if (!m_request.options.prune || !SetEnumerator::supportsDomain(m_stage))
            return false;
        if (!m_enumerator)
            m_enumerator.emplace(limitSlots(), makeCallbacks());
        return m_enumerator->run({work, m_request.stop});
    }

    /// Returns whether the best answer is proven optimal for the stage.
    bool searchPhase(SearchPhase phase)
    {
        const bool isForced = m_stage.requiresForcedWin();
        switch (phase) {
        case SearchPhase::FirstEnumeration:
            return enumerate(minFirstEnumerationWork);
        case SearchPhase::SecondEnumeration: {
            // The solver learns of defenses and shortcuts only from the simulator, one run at a time.
            const double work = isForced || m_stage.progression == Progression::Need
                                    ? maxRefutationEnumerationWork
                                    : std::min<double>(enumerationWorkPerRule * estimateRuleCount(m_stage),
                                                       maxFirstEnumerationWork);
            return enumerate(
                std::max<std::int64_t>(static_cast<std::int64_t>(work) - minFirstEnumerationWork, 0));
        }
        case SearchPhase::LimitedSolver:
            // Core-guided search proves small optima fastest, but may report no intermediate models.
            return solve({"--opt-strategy=usc", "--solve-limit=8000"}, isForced ? 1 : maxSolverRunCount);
        case SearchPhase::ThirdEnumeration:
            return enumerate(lastEnumerationWork);
        case SearchPhase::UnlimitedSolver:
            break;
        }
        if (isForced && m_limit == AnswerSearchResult::Limit::Refutations)
            return solve({"--opt-strategy=usc"}, maxSolverRunCount);
        return solve({"--opt-strategy=bb", "--restart-on-model", "--opt-heuristic=sign"}, maxSolverRunCount);
    }

    /// Runs the solver once, and forbids each model in later runs. Returns whether the run was complete.
    bool runSolver(std::vector<std::string> options, std::optional<Model>& lastModel)
    {
        const auto handleModel = [&](const Model& model) {
            lastModel = model;
            const Proposal proposal = m_program->decodeModel(model);
            const AnswerVerifier::Feedback feedback = m_verifier.verifyProposal(proposal);
            for (const Plan& shortcut : feedback.shortcuts)
                m_program->forbidShortcut(proposal, shortcut);
            if (!feedback.arePlansValid)
                m_program->enableProbes();
            m_program->forbidModel(model);
            return shouldContinue();
        };
        const Result<ClingoStatus> status = runClingo(
            {m_program->buildText(), std::move(options), m_request.options.memoryLimitMb, handleModel},
            m_request.stop);
        if (!status)
            m_error = status.error();
        else if (*status == ClingoStatus::OutOfMemory)
            m_limit = AnswerSearchResult::Limit::SolverMemory;
        return status && *status == ClingoStatus::Complete && !m_request.stop.stop_requested();
    }

    /// Optimizes until the simulator accepts the solver's optimum, or none is left. Returns whether that
    /// happened.
    bool solve(const std::vector<std::string>& strategy, int maxRunCount)
    {
        if (!shouldContinue() || m_limit == AnswerSearchResult::Limit::SolverMemory)
            return false;
        m_limit = AnswerSearchResult::Limit::None;
        if (!m_program) {
            const Domain limited = limitSlots();
            m_program.emplace(limited, buildCandidates(limited, m_request.options.prune));
            for (const AnswerStructure& structure : m_request.excludedStructures)
                m_program->forbidStructure(structure);
        }
        const std::optional<Answer>& best = m_verifier.best();
        for (int runCount = 1;; ++runCount) {
            if (best)
                m_program->setCostToBeat(best->cost.byPriority);
            std::optional<Model> optimum;
            if (!runSolver(strategy, optimum))
                return false;
            if (!optimum || (best && best->cost.byPriority <= m_program->decodeCosts(*optimum)))
                return true;
            if (runCount == maxRunCount) {
                m_limit = AnswerSearchResult::Limit::Refutations;
                return false;
            }
            // A refuted forced win teaches the solver nothing about similar mechanics, so all ties are tested
            // at once.
            if (m_stage.requiresForcedWin()) {
                std::string mode = "--opt-mode=enum";
                for (const std::int64_t cost : optimum->costs)
                    mode += ',' + std::to_string(cost);
                runSolver({"--models=200", "--project", mode}, optimum);
            }
        }
    }

    const AnswerSearchRequest& m_request;
    const Domain& m_stage;
    AnswerVerifier m_verifier;
    std::optional<SetEnumerator> m_enumerator;
    std::optional<Program> m_program;
    bool m_isProven = false;
    AnswerSearchResult::Limit m_limit = AnswerSearchResult::Limit::None;
    std::optional<Error> m_error;
};

using PhasePromises = std::array<std::promise<Result<AnswerSearchResult>>, searchPhaseCount>;
using PhaseFutures = std::vector<std::future<Result<AnswerSearchResult>>>;

/// Begins each phase with the result of the same phase in the previous stage, if there is one, and publishes
/// its own results in `promises`. `previousStop` ends the previous stage once it is no longer needed.
void searchStage(const AnswerSearchRequest& request, const Domain& stage, PhasePromises promises,
                 PhaseFutures previousResults, std::stop_source& previousStop)
{
    StageSearch search(request, stage);
    Result<AnswerSearchResult> result = search.getResult();
    for (std::size_t phase = 0; phase < searchPhaseCount; ++phase) {
        // The second enumeration continues the first at once, beside that of the previous stage.
        if (result && !search.isProven() && !previousResults.empty() &&
            static_cast<SearchPhase>(phase) != SearchPhase::SecondEnumeration) {
            result = previousResults[phase].get();
            if (result)
                search.adoptAnswer(result->best);
        }
        if (result && !search.isProven()) {
            search.runPhase(static_cast<SearchPhase>(phase));
            result = search.getResult();
        }
        promises[phase].set_value(result);
    }
    previousStop.request_stop();
}

} // namespace

// The stages form a pipeline, with one thread each. A stage never waits for a later one, so a larger
// vocabulary gives no worse answer in the same time; and it reads the earlier one's results only between
// phases, so the final answer does not depend on timing.
Result<AnswerSearchResult> searchBestAnswer(const AnswerSearchRequest& request)
{
    const std::vector<Domain> stages =
        request.options.prune ? listStages(request.domain) : std::vector{request.domain};
    if (request.isFeasibilityCheck) {
        StageSearch search(request, stages.front());
        search.checkFeasibility();
        return search.getResult();
    }

    std::mutex reportMutex;
    std::optional<Cost> reportedCost;
    SearchOptions options = request.options;
    options.onPartialResult = [&](const Answer& answer) {
        const std::scoped_lock lock(reportMutex);
        if (!request.options.onPartialResult || (reportedCost && !answer.cost.isBetterThan(*reportedCost)))
            return;
        reportedCost = answer.cost;
        request.options.onPartialResult(answer);
    };
    // The stage at index i is stopped by stops[i + 1].
    std::vector<std::stop_source> stops(stages.size() + 1);
    const std::stop_callback forwardStop(request.stop, [&] {
        for (std::stop_source& stop : stops)
            stop.request_stop();
    });
    std::vector<std::future<void>> tasks;
    tasks.reserve(stages.size());
    PhaseFutures results;
    for (std::size_t index = 0; index < stages.size(); ++index) {
        PhasePromises promises;
        PhaseFutures previousResults = std::exchange(results, PhaseFutures(searchPhaseCount));
        std::ranges::transform(promises, results.begin(), [](auto& promise) { return promise.get_future(); });
        // The first stage runs on the calling thread.
        tasks.push_back(std::async(index == 0 ? std::launch::deferred : std::launch::async, searchStage,
                                   AnswerSearchRequest{request.domain, options, stops[index + 1].get_token(),
                                                       request.excludedStructures},
                                   std::cref(stages[index]), std::move(promises), std::move(previousResults),
                                   std::ref(stops[index])));
    }
    for (std::future<void>& task : tasks)
        task.get();
    return results.back().get();
}

} // namespace runegrid::mechanics::inline generator
