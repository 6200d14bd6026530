#pragma once

#include "generator/campaign/Planner.h"
#include "generator/validation/Fingerprint.h"

#include <map>
#include <unordered_set>

namespace runegrid::inline generator {

/// Records the levels of one group that are not fitted, in level order, to prevent duplicates.
class GroupHistory {
public:
    /// Larger groups have so many tables and clue sets that duplicates do not occur within a campaign.
    static constexpr int maxTrackedOrder = 8;

    /// Commits the group's next level, after replacing it by a redraw if it is a duplicate. Returns false on
    /// cancellation, which leaves the history unchanged.
    bool commitLevel(Level& level, const Planner& planner, const std::stop_token& stop);

private:
    /// A `clueCount` of 0 keeps the planned clue count.
    std::optional<Level> findNewBoard(const Level& plannedLevel, int clueCount, const Planner& planner,
                                      const std::stop_token& stop) const;
    bool isClueCountExhausted(int clueCount, int order) const;

    std::unordered_set<Fingerprint> m_exactFingerprints;
    std::unordered_set<Fingerprint> m_relabeledFingerprints;
    /// Keyed by clue count: the number of levels, and the number of searches that found no new board.
    std::map<int, int> m_levelCounts;
    std::map<int, int> m_failureCounts;
};

} // namespace runegrid::inline generator
