#pragma once

#include "model/base/Result.h"

#include <cstdint>
#include <functional>
#include <map>
#include <stop_token>
#include <vector>

namespace runegrid::mechanics::inline generator {

/// One answer set, whose shown atoms have one or two integers each.
struct Model {
    using Tuples = std::vector<std::pair<int, int>>;

    std::map<std::string, Tuples> atoms;
    /// In clingo's format: highest priority first, without the priorities that cannot vary.
    std::vector<std::int64_t> costs;

    /// Returns the tuples of `predicate` in ascending order.
    const Tuples& getTuples(const std::string& predicate) const;
};

enum class ClingoStatus : std::uint8_t {
    /// The search space is exhausted: there is no other model, or no better one.
    Complete,
    /// The search was interrupted, so it proves nothing.
    Stopped,
    OutOfMemory,
};

struct ClingoRun {
    std::string program;
    std::vector<std::string> options;
    int memoryLimitMb = 2048;
    /// Called for each model as it arrives. Returning false ends the run.
    std::function<bool(const Model&)> onModel;
};

/// Returns an error with installation instructions if clingo is missing. RUNEGRID_CLINGO names the executable
/// instead: a name to look up on the PATH, or a path, which may be relative to the working directory.
Result<> findClingo();

/// Runs clingo as a child process, which has ended when this returns.
Result<ClingoStatus> runClingo(const ClingoRun& run, const std::stop_token& stop = {});

} // namespace runegrid::mechanics::inline generator
