#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>

namespace runegrid::cli {

/// A progress line on standard error. It appears only on a terminal, and only after initialRedrawDelay. It
/// may be called from any thread, but not concurrently.
class ProgressIndicator {
public:
    explicit ProgressIndicator(std::string activity);
    ProgressIndicator(const ProgressIndicator&) = delete;
    ProgressIndicator& operator=(const ProgressIndicator&) = delete;
    ~ProgressIndicator() { clearLine(); }

    void update(std::int64_t done, std::int64_t total);
    /// For work with an unknown total; `statusText` is, for example, "best so far: 21 clues".
    void update(const std::string& statusText);
    /// Returns a progress callback for TaskContext.
    std::function<void(std::int64_t, std::int64_t)> makeCallback();

    /// Erases the progress line. Call it before printing other output.
    static void clearLine();

private:
    bool shouldRedraw();
    void printLine(const std::string& statusText) const;

    std::string m_activity;
    bool m_isTerminal;
    std::chrono::steady_clock::time_point m_nextRedrawTime;
};

} // namespace runegrid::cli
