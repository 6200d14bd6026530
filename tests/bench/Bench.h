#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace runegrid::bench {

/// Prints its measurements as Markdown tables and returns the exit status.
using Benchmark = int (*)(const QStringList& arguments);

bool registerBenchmark(const char* name, const char* summary, Benchmark run);

double measureMilliseconds(const std::function<void()>& work);

/// The sample that `percent` of the samples do not exceed.
double computePercentile(std::vector<double> samples, int percent);

/// Peak resident set size of this process so far.
double getPeakMemoryMegabytes();

} // namespace runegrid::bench

/// Adds `runegrid-bench NAME [ARGUMENTS]`.
#define RUNEGRID_BENCHMARK(name, summary, function)                                                          \
    [[maybe_unused]] static const bool registered##function =                                                \
        runegrid::bench::registerBenchmark(name, summary, function)
