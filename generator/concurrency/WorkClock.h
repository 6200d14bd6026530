#pragma once

#include <cstdint>
#include <stop_token>

namespace runegrid::inline generator {

/// A deterministic measure of work. A tick takes very roughly 10 ns, and the count is the same on every
/// machine.
using Ticks = std::int64_t;
constexpr Ticks ticksPerMillisecond = 100'000;

/// Budgets are measured with this clock and never with wall time, so a search that is not stopped gives the
/// same result on every machine.
class WorkClock {
public:
    explicit WorkClock(std::stop_token stop = {}) : m_stop(std::move(stop)) {}

    void advance(Ticks ticks) { m_now += ticks; }
    Ticks now() const { return m_now; }
    Ticks computeDeadline(Ticks workBudget) const { return m_now + workBudget; }
    /// A stop request expires every deadline.
    bool hasExpired(Ticks deadline) const { return m_now >= deadline || isStopped(); }

    const std::stop_token& stopToken() const { return m_stop; }
    bool isStopped() const { return m_stop.stop_requested(); }

private:
    std::stop_token m_stop;
    Ticks m_now = 0;
};

} // namespace runegrid::inline generator
