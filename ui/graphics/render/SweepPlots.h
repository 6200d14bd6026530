#pragma once

#include "generator/statistics/SweepQuery.h"
#include "ui/graphics/render/Plot.h"

// The plots of sweeps, for the window and the command line. Two sweeps are called A and B.
namespace runegrid::inline graphics {

/// "A" or "B".
QString getSweepLetter(int index);
/// An index for Theme::markColor(): blue or orange, which color-blind users can distinguish.
constexpr int getSweepColorIndex(int index)
{
    return 2 * index;
}
/// Prefixes `text` with the letter of `sweepIndex` if there is more than one sweep.
QString prefixWithSweepLetter(std::span<const SeedSweep> sweeps, int sweepIndex, const QString& text);
/// The recipes and their seeds, a line for each.
QString formatSweepCaption(std::span<const SeedSweep> sweeps);

/// A value with its unit, or a tier by its name.
QString formatMeasureValue(Measure measure, int value);
QString formatMeasureRange(Measure measure, MeasureRange range);
/// The mean with its unit, to a precision that suits its size.
QString formatMean(const SeedSweep& sweep, Measure measure);

/// Formats the range from the minimum to the maximum observed value.
QString formatObservedRange(const SeedSweep& sweep, Measure measure);
/// Formats the percentage of seeds that fell back or produced no level.
QString formatFailureRate(const SeedSweep& sweep);

/// A plot with a hover text for each item.
struct AnnotatedPlot {
    Plot plot;
    /// Indexed by series, then by point.
    std::vector<QStringList> hoverTexts;
};

AnnotatedPlot makeHistogramPlot(std::span<const SeedSweep> sweeps, Measure measure);
/// Plots sweeps[sweepIndex] on axes that cover all sweeps. Iterates over every sample.
AnnotatedPlot makeDensityPlot(std::span<const SeedSweep> sweeps, int sweepIndex, Measure x, Measure y);
/// Distinct boards against seeds run.
AnnotatedPlot makeDiscoveryPlot(std::span<const SeedSweep> sweeps);
AnnotatedPlot makeRejectionPlot(std::span<const SeedSweep> sweeps);

/// What the cells of a survey show.
enum class SurveyStatistic : std::uint8_t { Work, Attempts, Fallbacks, Fidelity, Repeats, Effort };

constexpr auto getEnumNames(SurveyStatistic)
{
    return makeEnumNames("figure", "work", "attempts", "fallbacks", "fidelity", "repeats", "effort");
}

/// Plots the group by template matrix, which `cells` may fill only partly; item i of its single series is
/// cells[i].
AnnotatedPlot makeSurveyPlot(std::span<const SeedSweep> cells, std::span<const Group* const> groups,
                             const Library& library, SurveyStatistic statistic);

} // namespace runegrid::inline graphics
