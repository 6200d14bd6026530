#pragma once

#include <cstdint>
#include <stop_token>

namespace runegrid::mechanics::inline generator {

/// Counts work in units of roughly 10 ns. Unlike a timeout, it ends a search at the same point on every
/// machine.
struct WorkBudget {
    std::int64_t remaining = 0;
    std::stop_token stop;

    /// Returns false once the budget is exhausted or a stop is requested.
    bool spend(std::int64_t amount)
    {
        remaining -= amount;
        return remaining >= 0 && !stop.stop_requested();
    }

    void spendOnSearch(std::int64_t simulatedTurnCount)
    {
        constexpr int setupWork = 100;
        constexpr int turnWork = 10;
        remaining -= setupWork + turnWork * simulatedTurnCount;
    }
};

} // namespace runegrid::mechanics::inline generator
