#pragma once

#include "model/playtest/PlaytestLog.h"
#include "model/project/Immutable.h"

#include <map>

namespace runegrid::inline model {

/// The attempts of any number of logs, each once. Copies share the attempts.
class AttemptSet {
public:
    /// Oldest first.
    using Attempts = std::vector<Immutable<PlaytestAttempt>>;

    /// Adds the attempts of `log`. Of two versions of an attempt, the one that was played longer is kept.
    /// Returns the number of attempts that were added or replaced.
    int mergeLog(PlaytestLog log);
    void removeTester(const std::string& tester) { m_attemptsByTester.erase(tester); }

    /// No list is empty.
    const std::map<std::string, Attempts>& attemptsByTester() const { return m_attemptsByTester; }
    /// The log has no attempts if `tester` is unknown.
    PlaytestLog makeLog(const std::string& tester) const;
    bool empty() const { return m_attemptsByTester.empty(); }

private:
    std::map<std::string, Attempts> m_attemptsByTester;
};

} // namespace runegrid::inline model
