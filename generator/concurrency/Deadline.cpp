#include "generator/concurrency/Deadline.h"

#include <algorithm>
#include <condition_variable>
#include <limits>
#include <mutex>

namespace runegrid::inline generator {

Deadline::Deadline(std::optional<double> timeoutSeconds, const std::stop_token& parent,
                   std::function<bool()> isInterrupted)
    : m_timeoutSeconds(timeoutSeconds.value_or(std::numeric_limits<double>::infinity())),
      m_parentCallback(parent, [this] { m_source.request_stop(); })
{
    if (!timeoutSeconds && !isInterrupted)
        return;
    m_timer = std::jthread([this,
                            isInterrupted = std::move(isInterrupted)](const std::stop_token& destroyed) {
        const double pollSeconds = isInterrupted ? 0.005 : 60;
        std::mutex mutex;
        std::condition_variable_any timer;
        std::unique_lock lock(mutex);
        while (!destroyed.stop_requested() && remainingSeconds() > 0 && !(isInterrupted && isInterrupted())) {
            const std::chrono::duration<double> timeout(std::min(remainingSeconds(), pollSeconds));
            timer.wait_for(lock, destroyed, timeout, [] { return false; });
        }
        m_source.request_stop();
    });
}

double Deadline::remainingSeconds() const
{
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - m_startTime;
    return std::max(0.0, m_timeoutSeconds - elapsed.count());
}

} // namespace runegrid::inline generator
