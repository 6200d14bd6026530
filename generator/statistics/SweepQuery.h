#pragma once

#include "generator/statistics/SeedSweep.h"

#include <map>

// Queries on the samples of a sweep. Each makes one pass, which takes a few milliseconds for a million
// samples.
namespace runegrid::inline generator {

/// An inclusive range.
struct MeasureRange {
    int minimum = 0;
    int maximum = 0;

    /// Returns the range of the integers from `lower` to `upper`.
    static MeasureRange fromEdges(double lower, double upper);
    bool operator==(const MeasureRange&) const = default;
};

/// A level passes when each of these measures is in its range.
using SampleFilter = std::map<Measure, MeasureRange>;

/// Returns the indices of the seeds whose levels pass `filter`, in ascending order.
std::vector<int> findMatchingSamples(const SeedSweep& sweep, const SampleFilter& filter);

/// Bins of equal width that cover the values of one measure.
struct Binning {
    Measure measure = Measure::Clues;
    /// The lower edge of the first bin.
    double start = 0;
    double width = 1;
    int binCount = 0;

    int getBinIndex(int value) const { return static_cast<int>((value - start) / width); }
    double getLowerEdge(int bin) const { return start + bin * width; }
    double getCenter(int bin) const { return getLowerEdge(bin) + width / 2; }
    MeasureRange getRange(int bin) const
    {
        return MeasureRange::fromEdges(getLowerEdge(bin), getLowerEdge(bin + 1));
    }
};

/// Returns at most `maxBinCount` bins that cover all `sweeps`, so that they can be compared.
Binning computeBinning(std::span<const SeedSweep> sweeps, Measure measure, int maxBinCount);

/// Returns the number of levels in each bin.
std::vector<int> computeBinCounts(const SeedSweep& sweep, const Binning& bins);

/// Returns the number of levels in each pair of bins, at index yBin * x.binCount + xBin.
std::vector<int> computeJointCounts(const SeedSweep& sweep, const Binning& x, const Binning& y);

} // namespace runegrid::inline generator
