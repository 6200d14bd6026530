#include "generator/mechanics/simulator/Buttons.h"

#include "generator/mechanics/simulator/Planner.h"
#include "model/mechanics/Geometry.h"
#include "model/mechanics/RequirementCheck.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace runegrid::mechanics::inline generator {

namespace {

struct Coexistence {
    /// For each mechanic, those that are legal together with it on some turn of the player's side.
    std::vector<Selection> legalWith;
    bool isComplete = true;
};

Coexistence findCoexistingMechanics(Domain domain, const std::stop_token& stop)
{
    for (Mechanic& mechanic : domain.mechanics)
        mechanic.buttons = 0;
    Coexistence result{std::vector<Selection>(domain.mechanics.size())};
    Turn turn;
    for (int level = 0; level < std::ssize(domain.levels); ++level) {
        const Game game(domain, level);
        const auto recordLegalMechanics = [&](const State& state) {
            const int actor = game.getActorIndex(state.turn);
            Selection legal = 0;
            for (const Action action : game.getActions(actor)) {
                if (action == waitAction || !game.isOnHeroSide(actor))
                    break;
                game.playTurn(state, action, turn);
                legal |= turn.error ? 0 : makeSelection(getMechanicIndex(action));
            }
            for (int mechanic = 0; mechanic < std::ssize(result.legalWith); ++mechanic)
                result.legalWith[mechanic] |= isSelected(legal, mechanic) ? legal : 0;
        };
        result.isComplete &= findWinningPlans(game,
                                              {.maxBytes = quickSearchMaxBytes,
                                               .target = PlanTarget::None,
                                               .onState = recordLegalMechanics},
                                              stop)
                                 .isComplete;
    }
    return result;
}

/// Branch and bound over the mechanics, trying each one's cheapest button sets first.
class ButtonSearch {
public:
    ButtonSearch(const Domain& domain, Coexistence coexistence)
        : m_domain(domain), m_coexistence(std::move(coexistence))
    {
        const Importance& shared = domain.importance(Objective::SharedButtons);
        const Importance& pressed = domain.importance(Objective::Buttons);
        m_sharedWeight = shared.weight * (shared.priority > pressed.priority ? priorityFactor : 1);
        m_pressedWeight = pressed.weight * (pressed.priority > shared.priority ? priorityFactor : 1);
        for (const Mechanic& mechanic : domain.mechanics) {
            m_buttons.push_back(mechanic.buttons);
            Selection& similar = m_similarMechanics.emplace_back();
            for (int other = 0; other < std::ssize(domain.mechanics); ++other)
                similar |= modifySameVariable(mechanic, domain.mechanics[other]) ? makeSelection(other) : 0;
            for (int agent = 0; agent < std::ssize(domain.agents) && mechanic.buttons == 0; ++agent) {
                if (domain.getSide(agent) == domain.getSide(0) && domain.isOwner(mechanic.owner, agent)) {
                    m_unassigned.push_back(static_cast<int>(m_buttons.size()) - 1);
                    m_directionButtons.push_back(rateDirectionButtons(mechanic));
                    break;
                }
            }
        }
        m_allDirectionButtons = findDirectionButtons({1, 1}) | findDirectionButtons({-1, -1});
    }

    std::optional<std::vector<Selection>> run()
    {
        assignFrom(0, 0);
        return m_best;
    }

private:
    static constexpr std::int64_t priorityFactor = std::int64_t{1} << 20;
    static constexpr std::int64_t mismatchWeight = priorityFactor * priorityFactor * 2;
    /// Enough to prove the optimum for a handful of mechanics; beyond it, the best assignment so far is used.
    static constexpr int maxOptionCount = 100'000;

    struct DirectionButtons {
        Selection buttons = 0;
        /// The penalty for giving the mechanic any other buttons.
        int importance = 0;
    };

    Selection findDirectionButtons(Position direction) const
    {
        Selection buttons = 0;
        for (int button = 0; button < std::ssize(m_domain.buttons); ++button) {
            const Position meaning = getButtonDirection(m_domain.buttons[button]);
            buttons |= meaning.x * direction.x + meaning.y * direction.y > 0 ? makeSelection(button) : 0;
        }
        return buttons;
    }

    /// Buttons that spell the whole direction matter more to a move than to an aimed mechanic.
    DirectionButtons rateDirectionButtons(const Mechanic& mechanic) const
    {
        const Position direction = computeDirection(mechanic);
        const Selection buttons = findDirectionButtons(direction);
        const bool isComplete =
            buttons != 0 && std::popcount(buttons) == std::abs(direction.x) + std::abs(direction.y);
        return {buttons, !isComplete ? 0 : computeDisplacement(mechanic) == Position() ? 1 : 2};
    }

    /// Returns nullopt if `buttons` clash with those of another mechanic.
    std::optional<std::int64_t> computeOptionCost(std::size_t step, Selection buttons) const
    {
        const int mechanic = m_unassigned[step];
        const DirectionButtons& direction = m_directionButtons[step];
        constexpr int wrongDirectionPenalty = 3;
        const int mismatch =
            (buttons == direction.buttons ? 0 : direction.importance) +
            wrongDirectionPenalty * std::popcount(buttons & m_allDirectionButtons & ~direction.buttons);
        std::int64_t cost = mismatchWeight * mismatch + m_pressedWeight * std::popcount(buttons);
        for (int other = 0; other < std::ssize(m_buttons); ++other) {
            if (m_buttons[other] == buttons &&
                (m_domain.engine.distinctButtons || !m_coexistence.isComplete ||
                 isSelected(m_coexistence.legalWith[mechanic], other)))
                return {};
            if (isSelected(m_similarMechanics[mechanic], other))
                cost -= m_sharedWeight * std::popcount(m_buttons[other] & buttons);
        }
        return cost;
    }

    void assignFrom(std::size_t step, std::int64_t cost)
    {
        const std::int64_t minStepCost =
            m_pressedWeight - m_sharedWeight * std::ssize(m_buttons) * std::ssize(m_domain.buttons);
        if (m_optionCount > maxOptionCount ||
            (m_best && cost + minStepCost * static_cast<int>(m_unassigned.size() - step) >= m_bestCost))
            return;
        if (step == m_unassigned.size()) {
            m_best = m_buttons;
            m_bestCost = cost;
            return;
        }
        std::vector<std::pair<std::int64_t, Selection>> options;
        for (Selection buttons = 1; buttons < makeSelection(static_cast<int>(m_domain.buttons.size()));
             ++buttons, ++m_optionCount) {
            if (const std::optional<std::int64_t> optionCost = computeOptionCost(step, buttons))
                options.emplace_back(*optionCost, buttons);
        }
        std::ranges::sort(options);
        for (const auto& [optionCost, buttons] : options) {
            m_buttons[m_unassigned[step]] = buttons;
            assignFrom(step + 1, cost + optionCost);
        }
        m_buttons[m_unassigned[step]] = 0;
    }

    const Domain& m_domain;
    Coexistence m_coexistence;
    std::int64_t m_sharedWeight = 0;
    std::int64_t m_pressedWeight = 0;
    std::vector<Selection> m_buttons;
    std::vector<Selection> m_similarMechanics;
    std::vector<int> m_unassigned;
    /// Indexed like m_unassigned.
    std::vector<DirectionButtons> m_directionButtons;
    Selection m_allDirectionButtons = 0;
    std::optional<std::vector<Selection>> m_best;
    std::int64_t m_bestCost = 0;
    int m_optionCount = 0;
};

} // namespace

std::vector<Violation> findButtonClashes(const Domain& domain, const std::stop_token& stop)
{
    std::vector<Violation> violations;
    std::optional<Coexistence> coexistence;
    for (int index = 0; index < std::ssize(domain.mechanics); ++index) {
        for (int earlier = 0; earlier < index; ++earlier) {
            const Mechanic& mechanic = domain.mechanics[index];
            const Mechanic& other = domain.mechanics[earlier];
            if (mechanic.buttons == 0 || mechanic.buttons != other.buttons)
                continue;
            if (domain.engine.distinctButtons) {
                violations.push_back(
                    {translate("%1 has the same buttons as %2", mechanic.name, other.name), index});
                continue;
            }
            if (overridesMechanic(mechanic, other) || overridesMechanic(other, mechanic))
                continue;
            if (!coexistence)
                coexistence = findCoexistingMechanics(domain, stop);
            if (isSelected(coexistence->legalWith[index], earlier))
                violations.push_back(
                    {translate("%1 has the same buttons as %2, and both can be legal at once", mechanic.name,
                               other.name),
                     index});
        }
    }
    return violations;
}

bool assignButtons(Domain& domain, const std::stop_token& stop)
{
    if (domain.buttons.empty())
        return true;
    const std::optional<std::vector<Selection>> buttons =
        ButtonSearch(domain, findCoexistingMechanics(domain, stop)).run();
    for (std::size_t index = 0; buttons && index < buttons->size(); ++index)
        domain.mechanics[index].buttons = (*buttons)[index];
    return buttons.has_value();
}

} // namespace runegrid::mechanics::inline generator
