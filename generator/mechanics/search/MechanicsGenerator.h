#pragma once

#include "model/mechanics/Answer.h"
#include "model/mechanics/Domain.h"

#include <functional>
#include <stop_token>

namespace runegrid::mechanics::inline generator {

struct SearchOptions {
    /// The maximum number of answers to return: the best, then the next best that differ in structure.
    int maxAnswerCount = 1;
    std::optional<double> timeoutSeconds;
    /// The memory limit of the clingo process.
    int memoryLimitMb = 2048;
    /// False leaves the whole search to the solver and offers it every candidate atom, as a reference for
    /// tests.
    bool prune = true;
    /// False skips the further searches that explain Status::Impossible.
    bool explainsInfeasibility = true;
    /// Called with each answer that is better than the previous one.
    std::function<void(const Answer&)> onPartialResult;
};

/// Invents or adapts mechanics, according to `domain.task`. Every answer is verified by the simulator, and
/// the same domain gives the same answers unless the search is interrupted. `domain` must be valid. Returns
/// an error if the domain is too large or the solver fails.
Result<SynthesisResult> generateMechanics(const Domain& domain, const SearchOptions& options = {},
                                          const std::stop_token& stop = {});

} // namespace runegrid::mechanics::inline generator
