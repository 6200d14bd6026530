#include "generator/mechanics/simulator/PlayabilityCheck.h"

#include "generator/mechanics/simulator/Buttons.h"
#include "generator/mechanics/simulator/ForcedWinSearch.h"
#include "model/mechanics/DisplayText.h"
#include "model/mechanics/RequirementCheck.h"

#include <algorithm>

namespace runegrid::mechanics::inline generator {

namespace {

/// Whether `level` may use exactly the mechanics in `used` after the previous level used `previouslyUsed`.
/// Progression::Need is not checked.
bool isValidStage(const Domain& domain, int level, Selection previouslyUsed, Selection used)
{
    if (domain.progression != Progression::None && ((previouslyUsed & ~used) != 0 || previouslyUsed == used))
        return false;
    for (int laterLevel = level; laterLevel < std::ssize(domain.levels); ++laterLevel) {
        for (const AtomKind kind : domain.levels[laterLevel].introduces) {
            if (usesAtomKind(domain.mechanics, used, kind) != (laterLevel == level))
                return false;
        }
    }
    return true;
}

/// Selects one winning plan per level so that together they form a progression.
class ProgressionSearch {
public:
    ProgressionSearch(const Domain& domain, const std::vector<PlanSearchResult>& levels)
        : m_domain(domain), m_levels(levels)
    {
    }

    bool extendProgression(int level, Selection previouslyUsed)
    {
        if (level == std::ssize(m_levels))
            return true;
        furthestLevel = std::max(furthestLevel, level);
        if (!m_visited.emplace(level, previouslyUsed).second)
            return false;
        const std::vector<WinningPlan>& wins = m_levels[level].wins;
        if (m_domain.progression == Progression::Need &&
            std::ranges::any_of(wins,
                                [&](const WinningPlan& win) { return (win.used & ~previouslyUsed) == 0; }))
            return false;
        for (const WinningPlan& win : wins) {
            chosenWins.resize(level);
            chosenWins.push_back(win);
            if (isValidStage(m_domain, level, previouslyUsed, win.used) &&
                extendProgression(level + 1, win.used))
                return true;
        }
        return false;
    }

    std::vector<WinningPlan> chosenWins;
    /// The first level at which every selection fails.
    int furthestLevel = 0;

private:
    const Domain& m_domain;
    const std::vector<PlanSearchResult>& m_levels;
    std::set<std::pair<int, Selection>> m_visited;
};

Violation makeStageViolation(const Domain& domain, int level)
{
    const std::string& name = domain.levels[level].name;
    if (domain.progression == Progression::None)
        return {translate("no way to win \"%1\" uses just the kinds of atom introduced so far", name), {}};
    return {
        translate(
            domain.progression == Progression::Use
                ? "the progression breaks at \"%1\", which must use all the mechanics so far and a new one"
                : "the progression breaks at \"%1\", which must use all the mechanics so far and need a new "
                  "one",
            name),
        {}};
}

Answer makeInitialAnswer(const Domain& domain)
{
    Answer answer{
        domain.mechanics, {}, computeCost(domain), listRequiredPlans(domain), findViolations(domain)};
    for (int index = 0; index < std::ssize(domain.mechanics); ++index)
        answer.origins.emplace_back(index);
    return answer;
}

void applyPlanResult(Answer& answer, Plan& plan, const WinningPlan& win)
{
    plan.playability = Playability::Playable;
    plan.actions = win.actions;
    for (const auto& [priority, total] : win.softGoalCost)
        answer.cost.byPriority[priority] += total;
}

void applyPlanResult(Answer& answer, Plan& plan, const PlanSearchResult& search)
{
    if (!search.wins.empty())
        applyPlanResult(answer, plan, search.wins.front());
    else if (search.isComplete)
        plan.playability = Playability::Unplayable;
}

/// Fills in the plans that win when the search chooses every agent's actions.
Answer findCooperativePlans(const Domain& domain, const std::stop_token& stop, std::size_t maxBytes)
{
    Answer answer = makeInitialAnswer(domain);
    std::vector<PlanSearchResult> stages;
    for (Plan& plan : answer.plans) {
        const bool staged = plan.agent == 0 && isStaged(domain);
        PlanSearchResult search = findWinningPlans(Game(domain, plan.level, plan.agent),
                                                   {.perMechanicSet = staged, .maxBytes = maxBytes}, stop);
        if (staged)
            stages.push_back(std::move(search));
        else
            applyPlanResult(answer, plan, search);
    }
    if (stages.empty())
        return answer;

    ProgressionSearch progression(domain, stages);
    const bool found = progression.extendProgression(0, 0);
    const bool complete = std::ranges::all_of(stages, &PlanSearchResult::isComplete);
    // An incomplete search can confirm Progression::Use, but can neither refute it nor confirm
    // Progression::Need.
    if (!complete && (!found || domain.progression == Progression::Need))
        return answer;
    for (Plan& plan : answer.plans) {
        if (plan.agent == 0 && found)
            applyPlanResult(answer, plan, progression.chosenWins[plan.level]);
        else if (plan.agent == 0)
            applyPlanResult(answer, plan, stages[plan.level]);
    }
    if (!found && !stages[progression.furthestLevel].wins.empty())
        answer.violations.push_back(makeStageViolation(domain, progression.furthestLevel));
    return answer;
}

void replaceWithForcedWin(Plan& plan, const Game& game, const std::stop_token& stop, std::size_t maxBytes)
{
    ForcedWinSearch search(game, maxBytes, stop);
    const State start = game.makeInitialState();
    if (search.proveWin(start))
        plan = {plan.level, plan.agent, Playability::Playable, search.buildPrincipalVariation(start)};
    else
        plan.playability = search.isComplete() ? Playability::Unplayable : Playability::Unknown;
}

void checkLevelCanBeLost(Answer& answer, Plan& plan, const Game& game, const std::stop_token& stop,
                         std::size_t maxBytes)
{
    const PlanSearchResult search =
        findWinningPlans(game, {.maxBytes = maxBytes, .target = PlanTarget::Loss}, stop);
    if (search.wins.empty() && search.isComplete)
        answer.violations.push_back(
            {translate("\"%1\" cannot be lost, which breaks \"can-lose\"", game.level().name), {}});
    else if (search.wins.empty())
        plan.playability = Playability::Unknown;
}

/// Adds to cooperative plans the forced wins, the remaining checks that need simulation, and the states.
void completeAnswer(Answer& answer, const Domain& domain, const std::stop_token& stop, std::size_t maxBytes)
{
    for (Plan& plan : answer.plans) {
        const Game game(domain, plan.level, plan.agent);
        plan.needsHelp = plan.playability == Playability::Playable && domain.sides().size() > 1;
        const bool isProgressionUndecided = plan.playability == Playability::Unknown && isStaged(domain);
        if (plan.agent == 0 && domain.requiresForcedWin() && plan.playability != Playability::Unplayable &&
            !isProgressionUndecided)
            replaceWithForcedWin(plan, game, stop, maxBytes);
        if (plan.agent == 0 && plan.playability == Playability::Playable &&
            domain.hasRequirement(RequirementKind::CanLose))
            checkLevelCanBeLost(answer, plan, game, stop, maxBytes);

        State state = game.makeInitialState();
        const auto recordState = [&] {
            plan.states.emplace_back(state.values.begin(),
                                     state.values.begin() + std::ssize(game.variables()));
        };
        recordState();
        for (const Action action : plan.actions) {
            state = game.playTurn(state, action).state;
            recordState();
        }
    }
    for (Violation& clash : findButtonClashes(domain, stop))
        answer.violations.push_back(std::move(clash));
}

} // namespace

std::vector<Plan> listRequiredPlans(const Domain& domain)
{
    std::vector<Plan> plans;
    for (int level = 0; level < std::ssize(domain.levels); ++level) {
        const CompiledLevel compiled(domain, domain.levels[level]);
        for (int agent = 0; agent < std::ssize(domain.agents); ++agent) {
            if (compiled.agents[agent].hasGoals)
                plans.push_back({level, agent, Playability::Unknown, {}});
        }
    }
    return plans;
}

bool hasProgression(Progression progression, const std::vector<PlanSearchResult>& levels)
{
    Domain domain;
    domain.progression = progression;
    return ProgressionSearch(domain, levels).extendProgression(0, 0);
}

bool usesAtomKind(const Mechanics& mechanics, Selection used, AtomKind kind)
{
    for (int index = 0; index < std::ssize(mechanics); ++index) {
        if (isSelected(used, index) && std::ranges::any_of(mechanics[index].atoms, [&](const Atom& atom) {
                return isOfKind(atom, kind);
            }))
            return true;
    }
    return false;
}

bool isStaged(const Domain& domain)
{
    return domain.progression != Progression::None ||
           std::ranges::any_of(domain.levels, [](const Level& level) { return !level.introduces.empty(); });
}

Answer checkPlayability(const Domain& domain, const std::stop_token& stop, std::size_t maxBytes)
{
    Answer answer = findCooperativePlans(domain, stop, maxBytes);
    completeAnswer(answer, domain, stop, maxBytes);
    return answer;
}

std::optional<Confirmation> confirmPlans(const Domain& domain, const std::vector<Plan>& claimedPlans,
                                         const std::stop_token& stop)
{
    Confirmation result{makeInitialAnswer(domain), {}};
    Selection previouslyUsed = 0;
    for (std::size_t index = 0; index < claimedPlans.size(); ++index) {
        Plan& plan = result.answer.plans[index];
        const Game game(domain, plan.level, plan.agent);
        std::optional<WinningPlan> win = replayActions(game, claimedPlans[index].actions);
        const bool staged = plan.agent == 0 && isStaged(domain);
        if (!win || (staged && !isValidStage(domain, plan.level, previouslyUsed, win->used)))
            return {};
        const Selection used = win->used;
        // The solver reports many intermediate answers, so the search for a shorter plan gets a small memory
        // limit.
        for (WinningPlan& shorter :
             findWinningPlans(game, {staged ? used : ~Selection{0}, staged, quickSearchMaxBytes}, stop)
                 .wins) {
            if ((!staged || shorter.used == used) && shorter.softGoalCost <= win->softGoalCost)
                win = std::move(shorter);
        }
        applyPlanResult(result.answer, plan, *win);
        if (!staged)
            continue;
        if (domain.progression == Progression::Need) {
            const PlanSearchResult restrictedSearch = findWinningPlans(game, {previouslyUsed, true}, stop);
            for (const WinningPlan& shortcut : restrictedSearch.wins)
                result.shortcuts.push_back({plan.level, 0, Playability::Playable, shortcut.actions});
            if (!restrictedSearch.isComplete)
                plan.playability = Playability::Unknown;
        }
        previouslyUsed = used;
    }
    completeAnswer(result.answer, domain, stop, fullSearchMaxBytes);
    return result;
}

} // namespace runegrid::mechanics::inline generator
