#include "app/cli/options/ProgressIndicator.h"

#include "model/base/Text.h"

#include <algorithm>
#include <atomic>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace runegrid::cli {
namespace {

using ProgressClock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds initialRedrawDelay{300};
constexpr std::chrono::milliseconds redrawInterval{100};

std::atomic<int> progressLineWidth = 0;

} // namespace

ProgressIndicator::ProgressIndicator(std::string activity)
    : m_activity(std::move(activity)),
      m_isTerminal(isatty(fileno(stderr)) != 0),
      m_nextRedrawTime(ProgressClock::now() + initialRedrawDelay)
{
}

void ProgressIndicator::update(std::int64_t done, std::int64_t total)
{
    if (total <= 0 || !shouldRedraw())
        return;
    std::string bar(24, '-');
    std::fill_n(bar.begin(), std::clamp<std::int64_t>(done, 0, total) * std::ssize(bar) / total, '#');
    printLine(translate("[%1] %2 of %3", bar, done, total));
}

void ProgressIndicator::update(const std::string& statusText)
{
    if (shouldRedraw())
        printLine(statusText);
}

std::function<void(std::int64_t, std::int64_t)> ProgressIndicator::makeCallback()
{
    return [this](std::int64_t done, std::int64_t total) { update(done, total); };
}

void ProgressIndicator::clearLine()
{
    if (const int width = progressLineWidth.exchange(0); width > 0)
        std::fprintf(stderr, "\r%*s\r", width, "");
}

bool ProgressIndicator::shouldRedraw()
{
    if (!m_isTerminal || ProgressClock::now() < m_nextRedrawTime)
        return false;
    m_nextRedrawTime = ProgressClock::now() + redrawInterval;
    return true;
}

void ProgressIndicator::printLine(const std::string& statusText) const
{
    const std::string line = m_activity + " " + statusText;
    std::fprintf(stderr, "\r%-*s", progressLineWidth.exchange(static_cast<int>(line.size())), line.c_str());
}

} // namespace runegrid::cli
