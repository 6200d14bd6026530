#include "ui/workspaces/level/DraftPrefetcher.h"

#include "model/base/Limits.h"
#include "model/project/DraftEdits.h"

#include <QDeadlineTimer>

#include <algorithm>

namespace runegrid::inline ui {
namespace {

/// Enough that the fast drafts absorb the delay of a slow one while a key repeats.
constexpr int prefetchCount = 12;
/// A job starts no further draft after this time, so that a slow recipe is generated only one step ahead.
constexpr int prefetchTimeoutMs = 200;

Draft makeNumberStep(const Draft& draft, int delta, const Project& project)
{
    Draft next;
    next.number =
        static_cast<int>(std::clamp<std::int64_t>(std::int64_t{draft.number} + delta, 1, maxLevelNumber));
    return resolveDraft(next, project);
}

Draft makeSeedStep(const Draft& draft, int delta, const Project&)
{
    Recipe recipe = draft.recipe;
    recipe.seed += delta;
    return applyRecipe(draft, draft.recipe, recipe);
}

} // namespace

std::vector<Draft> DraftPrefetcher::predictDrafts(const Draft& previous, const Draft& current,
                                                  const Project& project)
{
    std::vector<Draft> drafts;
    for (const auto makeStep : {makeNumberStep, makeSeedStep}) {
        for (const int delta : {1, -1}) {
            if (current == previous || current != makeStep(previous, delta, project))
                continue;
            drafts.reserve(prefetchCount);
            for (int distance = 1; distance <= prefetchCount; ++distance)
                drafts.push_back(makeStep(current, distance * delta, project));
            std::erase_if(drafts, [](const Draft& draft) { return draft.origin == Origin::Handmade; });
            return drafts;
        }
    }
    return drafts;
}

DraftPrefetcher::ResultPointer DraftPrefetcher::findResult(const Draft& draft) const
{
    const auto entry = std::ranges::find(m_entries, draft, &Entry::draft);
    return entry == m_entries.end() ? nullptr : entry->result;
}

void DraftPrefetcher::prefetch(const std::vector<Draft>& drafts, Evaluate evaluate)
{
    std::vector<Entry> entries;
    entries.reserve(drafts.size());
    for (const Draft& draft : drafts)
        entries.push_back({draft, findResult(draft)});
    m_entries = std::move(entries);
    m_evaluate = std::move(evaluate);
    if (drafts.empty())
        m_job.cancel();
    else if (!m_job.isRunning())
        startJob();
}

void DraftPrefetcher::startJob()
{
    std::vector<Draft> pendingDrafts;
    for (const Entry& entry : m_entries) {
        if (!entry.result)
            pendingDrafts.push_back(entry.draft);
    }
    if (pendingDrafts.empty())
        return;
    m_job.start(
        [this, pendingDrafts, evaluate = m_evaluate](const JobContext& context) {
            const QDeadlineTimer deadline(prefetchTimeoutMs);
            for (const Draft& draft : pendingDrafts) {
                if (deadline.hasExpired() || context.stop.stop_requested())
                    return false;
                context.post([this, draft, result = evaluate(draft, context.stop)] {
                    for (Entry& entry : m_entries)
                        entry.result = entry.draft == draft ? result : entry.result;
                });
            }
            return true;
        },
        [this](bool isComplete) {
            if (isComplete)
                startJob();
        });
}

} // namespace runegrid::inline ui
