#pragma once

#include "generator/concurrency/SearchStatus.h"
#include "generator/concurrency/WorkClock.h"
#include "model/project/Project.h"

#include <functional>

namespace runegrid::inline generator {

/// A level to find new clues for, and the data used to evaluate them. Its table and runes do not change.
struct DesignRequest {
    Level level;
    Requirements requirements;
    Immutable<Library> library;
    /// For Preference::EffortNearTarget. Defaults to `level.effort`.
    std::optional<int> targetEffort;
    /// The boards of adjacent levels, for the preference to differ from them.
    std::vector<Board> neighbors;
    /// The clue sets of other levels with the same table. An answer equal to one of them ranks last.
    std::vector<CellSet> usedClueSets;
};

/// Returns the request for level `number`, which must exist in `project`.
DesignRequest makeDesignRequest(const Project& project, int number);

/// A fair level, with the statistics that the preferences rank it by.
struct Proposal {
    Level level;
    /// The fraction of its clues that the template's steps placed.
    Permille fidelity = 0;
    /// The overlap of its clues with those of the most similar neighbor.
    Permille similarity = 0;
    /// The hard requirements that it violates.
    std::vector<Requirements> unmetRequirements;
};

struct DesignResult {
    /// Never SearchStatus::Proven: answers satisfy the hard requirements, but may not be optimal for the soft
    /// ones.
    SearchStatus status = SearchStatus::NotFound;
    /// Best first. No two are near-duplicates.
    std::vector<Proposal> answers;
    /// If `answers` is empty: the fair level with the lowest penalty, if the pins and bans allow any.
    std::optional<Proposal> nearest;
    /// If `answers` is empty: the requirements that are proven or suspected to conflict.
    std::vector<Requirements> conflict;
    /// The hardest tier that was allowed.
    Tier tier = Tier::Singles;
    /// The fraction of the work budget that is spent.
    Permille progress = 0;
};

struct DesignOptions {
    int maxAnswerCount = 6;
    /// The budget for finding answers. Finding the conflict when there are none can take the same amount
    /// again.
    Ticks workBudget = 1500 * ticksPerMillisecond;
    std::uint64_t seed = 1;
    std::stop_token stop;
    /// Called on the calling thread with the intermediate result during the search. May be empty.
    std::function<void(const DesignResult&)> onPartialResult;
};

/// Generates boards from the level's recipe, and runs a local search from each to satisfy the requirements.
DesignResult designLevel(const DesignRequest& request, const DesignOptions& options = {});

/// Summarizes `design` in one or two sentences.
std::string toDisplayString(const DesignResult& design);

} // namespace runegrid::inline generator
