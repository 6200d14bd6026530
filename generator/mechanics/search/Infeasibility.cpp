#include "generator/mechanics/search/Infeasibility.h"

#include "generator/mechanics/search/AnswerSearch.h"
#include "model/mechanics/DisplayText.h"

#include <algorithm>

namespace runegrid::mechanics::inline generator {

namespace {

class InfeasibilityAnalysis {
public:
    InfeasibilityAnalysis(const Domain& domain, const SearchOptions& options, std::stop_token stop)
        : m_domain(domain), m_stop(std::move(stop))
    {
        m_options.memoryLimitMb = options.memoryLimitMb;
    }

    std::optional<std::string> run() const
    {
        for (const auto explain : {&InfeasibilityAnalysis::disableOpponents,
                                   &InfeasibilityAnalysis::raiseHorizons, &InfeasibilityAnalysis::raiseBound,
                                   &InfeasibilityAnalysis::findConflict, &InfeasibilityAnalysis::allowHelp}) {
            if (std::optional<std::string> explanation = (this->*explain)())
                return explanation;
        }
        return {};
    }

private:
    AnswerSearchResult checkFeasibility(const Domain& domain) const
    {
        Result<AnswerSearchResult> result = searchBestAnswer({domain, m_options, m_stop, {}, true});
        return result ? *std::move(result) : AnswerSearchResult();
    }

    /// If the player cannot even beat opponents that do nothing, that simpler game holds the reason.
    std::optional<std::string> disableOpponents() const
    {
        Domain trial = m_domain;
        for (int index = 0; index < std::ssize(trial.agents); ++index) {
            Agent& agent = trial.agents[index];
            const bool isOpponent = trial.getSide(index) != trial.getSide(0);
            for (Parameter& parameter : trial.entities[trial.getEntityIndex(agent.entity)].parameters)
                (isOpponent ? parameter.change : parameter.changeByOthers) = {};
            if (isOpponent)
                agent.goals.clear();
        }
        if (!m_domain.requiresForcedWin() || trial == m_domain)
            return {};
        if (const AnswerSearchResult result = checkFeasibility(trial); result.best || !result.isProven)
            return {};
        const std::optional<std::string> remedy = InfeasibilityAnalysis(trial, m_options, m_stop).run();
        return remedy
                   ? translate("Even opponents that do nothing cannot be beaten. %1 against those", *remedy)
                   : translate("Even opponents that do nothing cannot be beaten");
    }

    std::optional<std::string> raiseHorizons() const
    {
        Domain trial = m_domain;
        for (Level& level : trial.levels)
            level.horizon = std::min(4 * level.horizon + 8, limits::horizon);
        std::vector<std::string> raises;
        // Each answer's own plans give horizons that suffice; the next trial asks for one turn less.
        while (const std::optional<Answer> answer = checkFeasibility(trial).best) {
            trial.levels = m_domain.levels;
            for (const Plan& plan : answer->plans)
                trial.levels[plan.level].horizon =
                    std::max(trial.levels[plan.level].horizon, static_cast<int>(plan.actions.size()));
            raises.clear();
            for (std::size_t index = 0; index < trial.levels.size(); ++index) {
                Level& level = trial.levels[index];
                if (level.horizon > m_domain.levels[index].horizon)
                    raises.push_back(translate("the turns of \"%1\" from %2 to %3", level.name,
                                               m_domain.levels[index].horizon, level.horizon--));
            }
            if (trial.levels == m_domain.levels)
                break;
        }
        return raises.empty() ? std::nullopt
                              : std::optional(translate("Raising %1 gives an answer", formatList(raises)));
    }

    std::optional<std::string> raiseBound() const
    {
        struct RaisableBound {
            int Bounds::*value;
            int maxRaise;
            int limit;
            const char* name;
        };
        for (const RaisableBound& bound :
             {RaisableBound{&Bounds::mechanics, 8, limits::mechanics,
                            markForTranslation("the number of mechanics")},
              {&Bounds::effects, 2, limits::atoms, markForTranslation("the effects per mechanic")},
              {&Bounds::preconditions, 4, limits::atoms,
               markForTranslation("the preconditions per mechanic")},
              {&Bounds::latestEffect, 1, limits::time, markForTranslation("the latest effect")}}) {
            const int original = m_domain.bounds.*bound.value;
            Domain trial = m_domain;
            int& value = trial.bounds.*bound.value;
            value = std::min(original + bound.maxRaise, bound.limit);
            while (value > original && checkFeasibility(trial).best)
                --value;
            if (value < std::min(original + bound.maxRaise, bound.limit))
                return translate("Raising %1 from %2 to %3 gives an answer", translate(bound.name), original,
                                 value + 1);
        }
        return {};
    }

    /// Removes each hard requirement without which there is still no answer; those that remain conflict.
    std::optional<std::string> findConflict() const
    {
        Domain trial = m_domain;
        trial.requirements.clear();
        if (m_domain.requirements.empty() || !checkFeasibility(trial).best)
            return {};
        std::vector<Requirement> conflict = m_domain.requirements;
        std::erase_if(conflict, [](const Requirement& requirement) { return requirement.soft.has_value(); });
        for (std::ptrdiff_t index = std::ssize(conflict) - 1; index >= 0; --index) {
            trial.requirements = conflict;
            trial.requirements.erase(trial.requirements.begin() + index);
            if (const AnswerSearchResult result = checkFeasibility(trial); !result.best && result.isProven)
                conflict = trial.requirements;
        }
        std::vector<std::string> texts(conflict.size());
        std::ranges::transform(conflict, texts.begin(), [](const Requirement& requirement) {
            return translate("\"%1\" (%2)", enumToString(requirement.kind), toDisplayString(requirement));
        });
        return translatePlural("The requirement %1 rules out every answer. Remove it or make it soft",
                               "The requirements %1 conflict. Remove one or make it soft", std::ssize(texts),
                               formatList(texts));
    }

    std::optional<std::string> allowHelp() const
    {
        Domain trial = m_domain;
        trial.engine.winMode = WinMode::Cooperative;
        if (!m_domain.requiresForcedWin() || !checkFeasibility(trial).best)
            return {};
        return translate("There is an answer if the player may win with the opponents' help");
    }

    const Domain& m_domain;
    SearchOptions m_options;
    std::stop_token m_stop;
};

} // namespace

std::string explainInfeasibility(const Domain& domain, const SearchOptions& options,
                                 const std::stop_token& stop)
{
    return translate(
        "No mechanics meet the requirements and win every level within the bounds: %1. %2",
        formatBounds(domain),
        InfeasibilityAnalysis(domain, options, stop)
            .run()
            .value_or(translate(
                "No single change was found that helps; widen the ranges of change, or ease the levels")));
}

} // namespace runegrid::mechanics::inline generator
