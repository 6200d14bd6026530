#pragma once

#include <vector>

namespace runegrid::inline generator {

/// The frequency of each non-negative integer. Every statistic of an empty histogram is 0.
class Histogram {
public:
    void add(int value);

    int total() const { return m_total; }
    int getCount(int value) const;
    int minimum() const { return percentile(0); }
    int maximum() const { return percentile(100); }
    /// Returns the smallest recorded value that `percent` percent of the values do not exceed.
    int percentile(int percent) const;
    double mean() const;
    double standardDeviation() const;

    bool operator==(const Histogram&) const = default;

private:
    std::vector<int> m_counts;
    int m_total = 0;
};

} // namespace runegrid::inline generator
