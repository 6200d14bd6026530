#include "tests/bench/Bench.h"

#include "tests/support/Sandbox.h"

#include <QApplication>
#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>
#include <map>

#ifdef Q_OS_WIN
#include <qt_windows.h>
// psapi.h needs the types of windows.h.
#include <psapi.h>
#else
#include <sys/resource.h>
#endif

namespace runegrid::bench {
namespace {

struct BenchmarkEntry {
    const char* summary;
    Benchmark run;
};

std::map<QString, BenchmarkEntry>& getBenchmarkRegistry()
{
    static std::map<QString, BenchmarkEntry> registry;
    return registry;
}

} // namespace

bool registerBenchmark(const char* name, const char* summary, Benchmark run)
{
    return getBenchmarkRegistry().emplace(name, BenchmarkEntry{summary, run}).second;
}

double measureMilliseconds(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double computePercentile(std::vector<double> samples, int percent)
{
    std::ranges::sort(samples);
    const std::size_t rank = (samples.size() * percent + 99) / 100;
    return samples.at(std::max<std::size_t>(rank, 1) - 1);
}

double getPeakMemoryMegabytes()
{
#ifdef Q_OS_WIN
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof(counters));
    return static_cast<double>(counters.PeakWorkingSetSize) / (1024 * 1024);
#else
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#ifdef Q_OS_MACOS
    return static_cast<double>(usage.ru_maxrss) / (1024 * 1024);
#else
    return static_cast<double>(usage.ru_maxrss) / 1024;
#endif
#endif
}

} // namespace runegrid::bench

int main(int argc, char** argv)
{
    const runegrid::test::Sandbox sandbox;
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const auto& registry = runegrid::bench::getBenchmarkRegistry();
    if (const auto selected = registry.find(arguments.value(1)); selected != registry.end())
        return selected->second.run(arguments.mid(2));
    std::puts("Usage: runegrid-bench NAME [ARGUMENTS]\n");
    for (const auto& [name, benchmark] : registry)
        std::printf("  %-12s %s\n", qPrintable(name), benchmark.summary);
    return 2;
}
