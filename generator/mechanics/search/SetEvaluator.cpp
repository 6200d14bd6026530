#include "generator/mechanics/search/SetEvaluator.h"

#include "generator/mechanics/simulator/ForcedWinSearch.h"
#include "generator/mechanics/simulator/PlayabilityCheck.h"

#include <algorithm>

namespace runegrid::mechanics::inline generator {

namespace {

constexpr int candidateWork = 30'000;
constexpr std::size_t maxBestFirstBytes = std::size_t{16} << 10;
constexpr std::size_t maxVisitedBytes = std::size_t{512} << 10;

PlanSearchResult searchWithBudget(const Game& game, PlanQuery query, WorkBudget& budget)
{
    query.maxBytes = std::min(query.maxBytes, quickSearchMaxBytes);
    PlanSearchResult result = findWinningPlans(game, query, budget.stop);
    budget.spendOnSearch(result.simulatedTurnCount);
    return result;
}

} // namespace

PlanSearchResult searchAnyPlan(const Game& game, bool hasPassiveOpponents, WorkBudget& budget)
{
    // When several agents choose freely, breadth-first search visits far more states than a win needs.
    if (game.domain().agents.size() > 1 && !(hasPassiveOpponents && game.domain().engine.waiting)) {
        PlanSearchResult result = searchWithBudget(
            game,
            {.maxBytes = maxBestFirstBytes, .hasPassiveOpponents = hasPassiveOpponents, .isBestFirst = true},
            budget);
        if (!result.wins.empty())
            return result;
    }
    return searchWithBudget(game, {.hasPassiveOpponents = hasPassiveOpponents}, budget);
}

SetEvaluator::SetEvaluator(const Domain& domain, Mechanics keptMechanics,
                           std::vector<std::optional<int>> origins, Callbacks callbacks)
    : m_domain(domain),
      m_origins(std::move(origins)),
      m_callbacks(std::move(callbacks)),
      m_requiresForcedWin(domain.requiresForcedWin())
{
    // The games get the kept mechanics only for their buttons, which decide what overrides what.
    Domain gameDomain = domain;
    gameDomain.mechanics = std::move(keptMechanics);
    std::vector<Plan> plans = listRequiredPlans(domain);
    std::ranges::stable_sort(plans, {}, &Plan::agent);
    m_games.reserve(plans.size());
    m_relaxedGames.reserve(plans.size());
    for (const Plan& plan : plans)
        m_relaxedGames.push_back(m_games.emplace_back(gameDomain, plan.level, plan.agent).withFreePasses());
}

bool SetEvaluator::canImprove(int mechanicCount, int atomCount, int referenceCount) const
{
    const PriorityTotals* bestCost = m_callbacks.getBestCost();
    if (!bestCost)
        return true;
    for (const auto& [priority, bestTotal] : *bestCost) {
        std::int64_t total = 0;
        for (const auto& [objective, amount] : {std::pair(Objective::Mechanics, mechanicCount),
                                                {Objective::Atoms, atomCount},
                                                {Objective::References, referenceCount}}) {
            const Importance& importance = m_domain.importance(objective);
            total += importance.priority == priority ? std::int64_t{importance.weight} * amount : 0;
        }
        if (total != bestTotal)
            return total < bestTotal;
    }
    return false;
}

SetEvaluator::Verdict SetEvaluator::checkProgression(const std::vector<Game>& games, WorkBudget& budget) const
{
    std::vector<PlanSearchResult> levels;
    levels.reserve(m_domain.levels.size());
    for (std::size_t level = 0; level < m_domain.levels.size(); ++level) {
        levels.push_back(searchWithBudget(games[level], {.perMechanicSet = true}, budget));
        if (!levels.back().isComplete)
            return Verdict::Passed;
    }
    if (!hasProgression(Progression::Use, levels))
        return Verdict::Infeasible;
    return hasProgression(m_domain.progression, levels) ? Verdict::Passed : Verdict::Failed;
}

// The tests are ordered by cost: most sets fail even against passive opponents.
SetEvaluator::Verdict SetEvaluator::playGames(std::vector<Game>& games, CompiledSet set, WorkBudget& budget)
{
    const bool isRelaxed = &games == &m_relaxedGames;
    const auto refute = [&](bool isComplete) {
        m_hasUndecidedSet |= !isComplete && !isRelaxed;
        return isComplete ? Verdict::Infeasible : Verdict::Failed;
    };
    for (std::size_t index = 0; index < games.size(); ++index) {
        const bool isPlayer = index < m_domain.levels.size();
        Game& game = games[isPlayer ? m_firstLevel : index];
        game.setMechanics(set);
        PlanSearchResult result = searchAnyPlan(game, isPlayer && m_requiresForcedWin, budget);
        if (!result.wins.empty() && isPlayer && m_domain.hasRequirement(RequirementKind::CanLose))
            result = searchWithBudget(game, {.target = PlanTarget::Loss}, budget);
        if (result.wins.empty())
            return refute(result.isComplete);
        if (isPlayer)
            m_firstLevel = (m_firstLevel + 1) % m_domain.levels.size();
    }
    for (std::size_t level = 0; m_requiresForcedWin && !isRelaxed && level < m_domain.levels.size();
         ++level) {
        ForcedWinSearch search(games[level], quickSearchMaxBytes, budget.stop);
        const bool isWon = search.proveWin(games[level].makeInitialState()).has_value();
        budget.spendOnSearch(search.simulatedTurnCount());
        if (!isWon)
            return refute(search.isComplete());
    }
    return m_domain.progression == Progression::None ? Verdict::Passed : checkProgression(games, budget);
}

SetEvaluator::Verdict SetEvaluator::evaluateSet(CompiledSet set, bool isRefinable, WorkBudget& budget)
{
    // A precondition can add plans by making a call fail, by removing a reply, or by forcing a pass.
    const bool hasCalls = std::ranges::any_of(set, &CompiledMechanic::hasCalls);
    const bool isMonotone = !hasCalls && m_domain.agents.size() == 1;
    if (isRefinable && !isMonotone && !hasCalls &&
        playGames(m_relaxedGames, set, budget) == Verdict::Infeasible)
        return Verdict::Infeasible;
    const Verdict verdict = playGames(m_games, set, budget);
    return verdict == Verdict::Infeasible && !isMonotone ? Verdict::Failed : verdict;
}

void SetEvaluator::submitSet(const Mechanics& mechanics, WorkBudget& budget)
{
    for (const Level& level : m_domain.levels) {
        for (const AtomKind kind : level.introduces) {
            if (!usesAtomKind(mechanics, ~Selection{0}, kind))
                return;
        }
    }
    std::vector<std::optional<int>> origins = m_origins;
    origins.resize(mechanics.size());
    m_isEnded |= !m_callbacks.onCandidate(mechanics, origins);
    budget.spend(candidateWork);
}

bool SetEvaluator::visitStates(CompiledSet set, const std::function<void(const Game&, const State&)>& visit,
                               WorkBudget& budget)
{
    if (std::ranges::any_of(set, &CompiledMechanic::hasCalls))
        return false;
    // A mechanic that no agent can use makes the states keep their history.
    const int agentCount = static_cast<int>(m_domain.agents.size());
    const CompiledMechanic historyMechanic{
        .bindingsByAgent = std::vector<std::vector<BoundAtoms>>(agentCount),
        .valueDepth = m_domain.bounds.valueHistory * agentCount,
        .performedDepth = m_domain.bounds.performedHistory * agentCount,
        .testedMechanics = makeSelection(static_cast<int>(set.size())) - 1};
    std::vector<const CompiledMechanic*> extendedSet(set.begin(), set.end());
    extendedSet.push_back(&historyMechanic);
    return std::ranges::all_of(m_relaxedGames, [&](Game& game) {
        game.setMechanics(extendedSet);
        return searchWithBudget(game,
                                {.maxBytes = maxVisitedBytes,
                                 .target = PlanTarget::None,
                                 .onState = [&](const State& state) { visit(game, state); }},
                                budget)
            .isComplete;
    });
}

} // namespace runegrid::mechanics::inline generator
