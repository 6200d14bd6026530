#pragma once

#include "generator/mechanics/asp/Program.h"
#include "generator/mechanics/search/AnswerSearch.h"

namespace runegrid::mechanics::inline generator {

/// Verifies proposed mechanics in the simulator, and keeps the best answer.
class AnswerVerifier {
public:
    struct Feedback {
        /// False if the simulator could not replay the proposal's plans.
        bool arePlansValid = true;
        /// See Confirmation::shortcuts.
        std::vector<Plan> shortcuts;
    };

    /// `request` must outlive the verifier.
    explicit AnswerVerifier(const AnswerSearchRequest& request) : m_request(request), m_domain(request.domain)
    {
    }

    /// `proposal.plans` may be empty.
    Feedback verifyProposal(const Proposal& proposal);

    const std::optional<Answer>& best() const { return m_best; }
    /// Replaces best() with an `answer` that is verified already, unless it is worse.
    void adoptAnswer(const std::optional<Answer>& answer)
    {
        if (answer && !(m_best && m_best->cost.isBetterThan(answer->cost)))
            m_best = answer;
    }
    /// Returns whether `mechanics` contain one of the request's excluded structures.
    bool isExcluded(const Mechanics& mechanics) const;
    /// Returns whether a proposal that would beat best() could be neither confirmed nor refuted.
    bool hasUndecidedProposal() const
    {
        return m_undecidedCost && (!m_best || *m_undecidedCost < m_best->cost.byPriority);
    }

    /// Delays cost nothing, but a designer expects "move right", not "a turn later move right". So each
    /// invented effect of best() is made immediate if the answer stays playable at the same cost.
    void removeRedundantDelays();

private:
    const AnswerSearchRequest& m_request;
    /// The request's domain with the mechanics under test.
    Domain m_domain;
    std::optional<Answer> m_best;
    std::optional<PriorityTotals> m_undecidedCost;
};

} // namespace runegrid::mechanics::inline generator
