#pragma once

#include "generator/campaign/Planner.h"
#include "generator/concurrency/Parallel.h"
#include "model/project/Project.h"

#include <span>

namespace runegrid::inline generator {

/// Receives one level; returns false to stop generation.
using LevelSink = std::function<bool(NumberedLevel)>;

/// Generates the levels of one campaign without duplicates. Each level is independent of the other requested
/// numbers and of the thread count. A level of a small group depends on the earlier such levels. For chapters
/// that are not fitted the generator caches how those were generated, so reuse it while matchesSettings() is
/// true. Copies share the cache and are thread-safe.
class CampaignGenerator {
public:
    /// Fails on settings that name an unknown group, template or shape.
    static Result<CampaignGenerator> create(const Campaign& campaign, const Immutable<Library>& library);

    bool matchesSettings(const Campaign& campaign, const Immutable<Library>& library) const;
    const Planner& planner() const;

    /// Passes the levels for `numbers` (strictly increasing) to `sink` in order. A level in `overrides` (also
    /// sorted by number) replaces the generated one. Cancellation ends the call without an error.
    Result<> generate(std::span<const int> numbers, const TaskContext& work, const LevelSink& sink,
                      std::span<const NumberedLevel> overrides = {}) const;

    /// Returns the recipe of level `number` after any redraws. Run it to get the level with a trace or with
    /// pins.
    Result<Recipe> resolveRecipe(int number, const std::stop_token& stop = {}) const;

private:
    struct State;

    explicit CampaignGenerator(std::shared_ptr<State> state);

    std::shared_ptr<State> m_state;
};

/// Returns the numbers from `first` to `last`, inclusive.
std::vector<int> makeLevelNumbers(int first, int last);

} // namespace runegrid::inline generator
