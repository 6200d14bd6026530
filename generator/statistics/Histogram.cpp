#include "generator/statistics/Histogram.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace runegrid::inline generator {

void Histogram::add(int value)
{
    if (value >= std::ssize(m_counts))
        m_counts.resize(value + 1);
    ++m_counts[value];
    ++m_total;
}

int Histogram::getCount(int value) const
{
    return value >= 0 && value < std::ssize(m_counts) ? m_counts[value] : 0;
}

int Histogram::percentile(int percent) const
{
    std::int64_t cumulativeCount = 0;
    for (int value = 0; value < std::ssize(m_counts); ++value) {
        cumulativeCount += m_counts[value];
        if (cumulativeCount > 0 && cumulativeCount * 100 >= std::int64_t{m_total} * percent)
            return value;
    }
    return 0;
}

double Histogram::mean() const
{
    std::int64_t sum = 0;
    for (int value = 0; value < std::ssize(m_counts); ++value)
        sum += std::int64_t{value} * m_counts[value];
    return static_cast<double>(sum) / std::max(1, m_total);
}

double Histogram::standardDeviation() const
{
    const double meanValue = mean();
    double sumOfSquares = 0;
    for (int value = 0; value < std::ssize(m_counts); ++value)
        sumOfSquares += (value - meanValue) * (value - meanValue) * m_counts[value];
    return std::sqrt(sumOfSquares / std::max(1, m_total));
}

} // namespace runegrid::inline generator
