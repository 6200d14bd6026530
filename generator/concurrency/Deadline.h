#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>
#include <thread>

namespace runegrid::inline generator {

/// A stop token that is triggered by a wall-clock timeout or by `parent`. It only decides when a search
/// returns its best result so far; a budget that affects a generated level is a WorkClock.
class Deadline {
public:
    /// `isInterrupted` is polled, for a condition that cannot notify a thread, such as a signal handler's
    /// flag.
    explicit Deadline(std::optional<double> timeoutSeconds, const std::stop_token& parent = {},
                      std::function<bool()> isInterrupted = {});

    std::stop_token token() const { return m_source.get_token(); }
    /// Infinite without a timeout.
    double remainingSeconds() const;

private:
    std::chrono::steady_clock::time_point m_startTime = std::chrono::steady_clock::now();
    double m_timeoutSeconds;
    std::stop_source m_source;
    std::stop_callback<std::function<void()>> m_parentCallback;
    std::jthread m_timer;
};

} // namespace runegrid::inline generator
