#pragma once

#include "app/cli/options/Options.h"
#include "generator/concurrency/Deadline.h"

namespace runegrid::cli {

/// Declares --time-limit, and stops a search on timeout or Ctrl+C, so that the best result so far is still
/// written. A second Ctrl+C terminates the program.
class TimeLimit {
public:
    TimeLimit(Options& options, const std::string& help, std::optional<double> seconds = {});

    std::optional<double> seconds() const { return m_seconds; }
    /// Starts the timer and returns the search's stop token. Call it once.
    std::stop_token start();

private:
    std::optional<double> m_seconds;
    std::optional<Deadline> m_deadline;
};

} // namespace runegrid::cli
