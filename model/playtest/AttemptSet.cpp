#include "model/playtest/AttemptSet.h"

#include <tuple>
#include <unordered_map>

namespace runegrid::inline model {

int AttemptSet::mergeLog(PlaytestLog log)
{
    if (log.attempts.empty())
        return 0;
    Attempts& attempts = m_attemptsByTester[log.tester];
    std::unordered_map<std::string, std::size_t> indexById;
    for (std::size_t index = 0; index < attempts.size(); ++index)
        indexById[attempts[index]->id] = index;

    const auto getProgress = [](const PlaytestAttempt& attempt) {
        return std::tuple(attempt.isCompleted, attempt.seconds, attempt.events.size());
    };
    int changedCount = 0;
    for (PlaytestAttempt& attempt : log.attempts) {
        const auto [entry, isNew] = indexById.try_emplace(attempt.id, attempts.size());
        if (isNew)
            attempts.emplace_back();
        else if (getProgress(attempt) <= getProgress(*attempts[entry->second]))
            continue;
        attempts[entry->second] = std::move(attempt);
        ++changedCount;
    }
    return changedCount;
}

PlaytestLog AttemptSet::makeLog(const std::string& tester) const
{
    PlaytestLog log{tester, {}};
    if (const auto found = m_attemptsByTester.find(tester); found != m_attemptsByTester.end()) {
        log.attempts.reserve(found->second.size());
        for (const Immutable<PlaytestAttempt>& attempt : found->second)
            log.attempts.push_back(*attempt);
    }
    return log;
}

} // namespace runegrid::inline model
