#include "generator/mechanics/search/ProjectionFilter.h"

#include "generator/mechanics/search/SetEvaluator.h"
#include "generator/mechanics/simulator/PlayabilityCheck.h"

#include <algorithm>

namespace runegrid::mechanics::inline generator {

namespace {

void addParameters(const Condition& condition, std::set<std::string>& names)
{
    for (const Fact& fact : {condition.fact, condition.unless.value_or(condition.fact)})
        names.insert(fact.location.empty() ? fact.parameter : "x");
}

/// Returns the parameters without which the game would not be a relaxation: those that automatic rules use
/// and, with several agents, those that decide who is defeated.
std::set<std::string> listEssentialParameters(const Domain& domain)
{
    std::set<std::string> names{std::string(removedParameter)};
    for (const AutomaticRule& rule : domain.engine.rules) {
        if (rule.trigger == Trigger::Contact)
            names.insert("x");
        for (const Atom& atom : rule.atoms)
            names.insert(atom.parameter);
    }
    for (int agent = 0; domain.agents.size() > 1 && agent < std::ssize(domain.agents); ++agent) {
        for (const Condition& condition : domain.agents[agent].maintain)
            addParameters(condition, names);
        for (const Level& level : domain.levels) {
            for (const Condition& condition : domain.getGoals(level, agent))
                addParameters(condition, names);
        }
    }
    if (std::ranges::any_of(names, isPosition))
        names.insert({"x", "y"});
    return names;
}

} // namespace

std::deque<ProjectionFilter> ProjectionFilter::makeFilters(const Domain& domain)
{
    const auto isKindPossible = [&](AtomKind kind, bool isOffered) {
        return isOffered || usesAtomKind(domain.mechanics, ~Selection{0}, kind);
    };
    // An ignored parameter could make a call fail, or make an agent lose its due effects by passing.
    if (isKindPossible(AtomKind::PerformEffect, domain.bounds.performEffects) ||
        (domain.agents.size() > 1 && isKindPossible(AtomKind::DelayedEffect, domain.bounds.latestEffect > 1)))
        return {};
    const std::set<std::string> essential = listEssentialParameters(domain);
    const std::vector<Variable> variables = domain.variables();
    std::deque<ProjectionFilter> filters;
    for (const bool ignoresPositions : {false, true}) {
        std::set<std::string> ignored;
        bool keepsAny = false;
        for (const Variable& variable : variables) {
            if (isPosition(variable.parameter) == ignoresPositions && !essential.contains(variable.parameter))
                ignored.insert(variable.parameter);
            else
                keepsAny = true;
        }
        if (keepsAny && !ignored.empty())
            filters.emplace_back(domain, std::move(ignored));
    }
    return filters;
}

ProjectionFilter::ProjectionFilter(const Domain& domain, std::set<std::string> ignoredParameters)
    : m_ignoredParameters(std::move(ignoredParameters))
{
    const auto removeIgnoredConditions = [&](std::vector<Condition>& conditions) {
        return std::erase_if(conditions, [&](const Condition& condition) {
            std::set<std::string> names;
            addParameters(condition, names);
            return std::ranges::find_first_of(names, m_ignoredParameters) != names.end();
        });
    };
    Domain relaxed = domain;
    relaxed.mechanics.clear();
    relaxed.requirements.clear();
    // A mechanic that has no effect left is a wait.
    relaxed.engine.waiting = true;
    // An opponent can be relied on to wait only if that is legal in the same states as in the real game.
    m_hasPassiveOpponents = removeIgnoredConditions(relaxed.engine.constraints) == 0 &&
                            domain.engine.waiting && domain.requiresForcedWin();
    Agent& player = relaxed.agents.front();
    removeIgnoredConditions(player.maintain);
    for (Agent& agent : relaxed.agents)
        agent.softGoal.reset();
    std::vector<Plan> plans = listRequiredPlans(domain);
    std::ranges::stable_sort(plans, {}, &Plan::agent);
    m_games.reserve(plans.size());
    for (const Plan& plan : plans) {
        relaxed.levels = {domain.levels[plan.level]};
        player.goals = domain.getGoals(relaxed.levels.front(), 0);
        removeIgnoredConditions(player.goals);
        relaxed.levels.front().goals.clear();
        m_games.push_back(Game(relaxed, 0, plan.agent).withFreePasses());
    }
}

void ProjectionFilter::appendId(const Mechanic& mechanic, std::u32string& ids)
{
    Mechanic projected{{}, mechanic.atoms, false, 0, mechanic.owner};
    std::erase_if(projected.atoms, [&](const Atom& atom) {
        return atom.isPerformed() || m_ignoredParameters.contains(atom.parameter);
    });
    if (std::ranges::none_of(projected.atoms, &Atom::isEffect))
        return;
    const auto [entry, isNew] =
        m_ids.try_emplace({projected.atoms, projected.owner}, static_cast<char32_t>(m_mechanics.size()));
    if (isNew)
        m_mechanics.push_back(compileMechanic(m_games.front().domain(), projected));
    ids += entry->second;
}

bool ProjectionFilter::acceptsIds(std::u32string& ids, WorkBudget& budget)
{
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    const auto [entry, isNew] = m_results.try_emplace(ids, true);
    if (!isNew)
        return entry->second;
    std::vector<const CompiledMechanic*> mechanics(ids.size());
    std::ranges::transform(ids, mechanics.begin(), [&](char32_t id) { return &m_mechanics[id]; });
    entry->second = std::ranges::all_of(m_games, [&](Game& game) {
        game.setMechanics(mechanics);
        const PlanSearchResult result =
            searchAnyPlan(game, m_hasPassiveOpponents && game.hero() == 0, budget);
        return !result.wins.empty() || !result.isComplete;
    });
    return entry->second;
}

} // namespace runegrid::mechanics::inline generator
