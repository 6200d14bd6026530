#pragma once

#include "generator/mechanics/search/MechanicsGenerator.h"
#include "model/mechanics/AnswerStructure.h"

namespace runegrid::mechanics::inline generator {

struct AnswerSearchRequest {
    const Domain& domain;
    const SearchOptions& options;
    std::stop_token stop;
    /// The answer may contain none of these structures.
    std::vector<AnswerStructure> excludedStructures = {};
    /// If set, the search has a small budget and ends at its first answer.
    bool isFeasibilityCheck = false;
};

struct AnswerSearchResult {
    /// What, other than a stop request, prevented a proof.
    enum class Limit : std::uint8_t { None, SolverMemory, SimulatorMemory, Refutations };

    std::optional<Answer> best;
    /// True if there is no better answer than `best`, or none at all.
    bool isProven = false;
    Limit limit = Limit::None;
};

/// Searches for the cheapest answer, with SetEnumerator and with the solver. Both only propose mechanics; the
/// simulator decides.
Result<AnswerSearchResult> searchBestAnswer(const AnswerSearchRequest& request);

} // namespace runegrid::mechanics::inline generator
