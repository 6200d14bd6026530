#include "app/cli/options/TimeLimit.h"

#include "app/cli/options/ValueParsers.h"

#include <atomic>
#include <csignal>

namespace runegrid::cli {
namespace {

std::atomic<bool> searchInterrupted = false;

void interruptSearch(int signal)
{
    searchInterrupted = true;
    std::signal(signal, SIG_DFL);
}

} // namespace

TimeLimit::TimeLimit(Options& options, const std::string& help, std::optional<double> seconds)
    : m_seconds(seconds)
{
    options.addValue("time-limit", "SECONDS", help, m_seconds, parseSeconds);
}

std::stop_token TimeLimit::start()
{
    std::signal(SIGINT, interruptSearch);
    return m_deadline.emplace(m_seconds, std::stop_token(), [] { return searchInterrupted.load(); }).token();
}

} // namespace runegrid::cli
