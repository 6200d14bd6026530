#pragma once

#include "ui/document/Job.h"
#include "ui/graphics/render/SweepPlots.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace runegrid::inline ui {

class PlotWidget;

void setAnnotatedPlot(PlotWidget& widget, AnnotatedPlot annotated);

/// Base class for views of the sweeps of one or two recipes. All views share one filter, which their brushes
/// edit.
class SweepView : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual void setSweeps(const std::vector<SeedSweep>& sweeps) = 0;
    /// Updates the brushes to match `filter`, without emitting filterEdited().
    virtual void setFilter(const SampleFilter& filter) { m_filter = filter; }

signals:
    /// `sweepIndex` identifies the brushed sweep if the plot shows only one.
    void filterEdited(const runegrid::SampleFilter& filter, std::optional<int> sweepIndex);

protected:
    const SampleFilter& filter() const { return m_filter; }

private:
    SampleFilter m_filter;
};

/// A histogram of every measure.
class HistogramView : public SweepView {
    Q_OBJECT

public:
    explicit HistogramView(QWidget* parent = nullptr);

    void setSweeps(const std::vector<SeedSweep>& sweeps) override;
    void setFilter(const SampleFilter& filter) override;

private:
    EnumArray<Measure, PlotWidget*> m_plots;
};

/// Density plot of any two measures, with one plot for each recipe.
class DensityView : public SweepView {
    Q_OBJECT

public:
    explicit DensityView(QWidget* parent = nullptr);

    /// The selectors for the two measures. The caller adds them to a layout.
    QWidget* controls() const { return m_controls; }
    void setSweeps(const std::vector<SeedSweep>& sweeps) override;
    void setFilter(const SampleFilter& filter) override;

private:
    void updatePlots();

    std::vector<SeedSweep> m_sweeps;
    QWidget* m_controls;
    QComboBox* m_xMeasureCombo;
    QComboBox* m_yMeasureCombo;
    std::array<PlotWidget*, 2> m_plots{};
    Job m_job;
};

/// Plots how quickly a recipe exhausts its distinct boards, and why its attempts are rejected.
class VarietyView : public SweepView {
    Q_OBJECT

public:
    explicit VarietyView(QWidget* parent = nullptr);

    void setSweeps(const std::vector<SeedSweep>& sweeps) override;

private:
    QLabel* m_summary;
    PlotWidget* m_discoveryPlot;
    PlotWidget* m_rejectionPlot;
};

} // namespace runegrid::inline ui
