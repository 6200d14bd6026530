#pragma once

#include "generator/draft/DraftResult.h"
#include "ui/document/Job.h"

namespace runegrid::inline ui {

/// Generates the drafts that follow a step through seeds or level numbers, before they are requested.
class DraftPrefetcher {
public:
    using ResultPointer = std::shared_ptr<const DraftResult>;
    /// Runs on a worker thread.
    using Evaluate = std::function<ResultPointer(const Draft&, const std::stop_token&)>;

    /// Returns the drafts that repeating the step from `previous` to `current` leads to, nearest first. Empty
    /// unless the step changed only the seed or the level number, by 1.
    static std::vector<Draft> predictDrafts(const Draft& previous, const Draft& current,
                                            const Project& project);

    /// Returns null unless `draft` is one of the drafts of the last prefetch() and is finished.
    ResultPointer findResult(const Draft& draft) const;
    /// Generates `drafts` in order, and discards the results of all others.
    void prefetch(const std::vector<Draft>& drafts, Evaluate evaluate);
    void clear() { prefetch({}, {}); }

private:
    struct Entry {
        Draft draft;
        ResultPointer result;
    };

    void startJob();

    std::vector<Entry> m_entries;
    Evaluate m_evaluate;
    Job m_job;
};

} // namespace runegrid::inline ui
