#pragma once

#include "generator/mechanics/asp/Candidates.h"
#include "generator/mechanics/asp/Clingo.h"
#include "model/mechanics/Answer.h"
#include "model/mechanics/AnswerStructure.h"

namespace runegrid::mechanics::inline generator {

/// A solver model, decoded into domain types and not yet verified.
struct Proposal {
    Mechanics mechanics;
    std::vector<std::optional<int>> origins;
    /// For each mechanic, the slot that it filled.
    std::vector<int> slotIndices;
    /// In the order of listRequiredPlans().
    std::vector<Plan> plans;
};

/// A domain as an answer-set program: the encodings in resources/mechanics/encoding, and facts. Names are
/// replaced by numbers, so the program contains no user-supplied text.
class Program {
public:
    Program(Domain domain, Candidates candidates);

    std::string buildText() const;
    Proposal decodeModel(const Model& model) const;

    /// Excludes every answer in which `shortcut`, a plan for `proposal`, wins without its level's new
    /// mechanics. Returns false if it was already excluded.
    bool forbidShortcut(const Proposal& proposal, const Plan& shortcut);
    /// Excludes exactly the mechanics of `model`.
    void forbidModel(const Model& model);
    /// Excludes every answer for which containsStructure() is true.
    void forbidStructure(const AnswerStructure& structure);
    /// Without probes, the program also accepts plans in which an agent passes although it could act, or uses
    /// a mechanic that another overrides. Does nothing if the domain has no such rules.
    void enableProbes();

    /// Excludes every answer that does not cost less than `costs`.
    void setCostToBeat(PriorityTotals costs) { m_costToBeat = std::move(costs); }
    PriorityTotals decodeCosts(const Model& model) const;

private:
    void appendEncoding(const std::string& name);
    /// Returns the first state of the new run.
    int addProof(const Plan& plan);

    Domain m_domain;
    Candidates m_candidates;
    std::string m_fixedText;
    /// The first state of each proof.
    std::vector<int> m_proofStarts;
    int m_stateCount = 0;
    /// The number of turns after a win in which pending effects can land.
    int m_tailLength = 0;
    int m_exclusionCount = 0;
    /// The facts that enableProbes() adds; empty if it has nothing to add.
    std::string m_probeFacts;
    /// Every priority, highest first.
    std::vector<int> m_priorities;
    PriorityTotals m_costToBeat;
    /// Shortcuts form one trie per level: (state, action on slots) maps to the next state.
    std::map<int, int> m_shortcutStarts;
    std::map<std::pair<int, int>, int> m_shortcutSteps;
    std::set<int> m_shortcutEnds;
};

} // namespace runegrid::mechanics::inline generator
