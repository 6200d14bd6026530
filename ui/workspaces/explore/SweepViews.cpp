#include "ui/workspaces/explore/SweepViews.h"

#include "generator/statistics/SweepText.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/plot/PlotWidget.h"

#include <QComboBox>
#include <QLabel>
#include <QScrollArea>

namespace runegrid::inline ui {
namespace {

/// Returns the brush rectangle for `filter` on the two measures. An unconstrained measure spans its whole
/// axis.
std::optional<QRectF> computeBrush(const SampleFilter& filter, Measure xMeasure,
                                   std::optional<Measure> yMeasure)
{
    if (!filter.contains(xMeasure) && !(yMeasure && filter.contains(*yMeasure)))
        return {};
    const auto getRange = [&](std::optional<Measure> measure) {
        return measure && filter.contains(*measure) ? filter.at(*measure) : MeasureRange{-100, 70'000};
    };
    const MeasureRange x = getRange(xMeasure);
    const MeasureRange y = getRange(yMeasure);
    return QRectF(QPointF(x.minimum - 0.5, y.minimum - 0.5), QPointF(x.maximum + 0.5, y.maximum + 0.5));
}

Measure getSelectedMeasure(const QComboBox* combo)
{
    return static_cast<Measure>(combo->currentIndex());
}

} // namespace

void setAnnotatedPlot(PlotWidget& widget, AnnotatedPlot annotated)
{
    widget.setPlot(std::move(annotated.plot));
    widget.setHoverText(
        [texts = std::move(annotated.hoverTexts)](PlotItem item) { return texts[item.series][item.index]; });
}

HistogramView::HistogramView(QWidget* parent) : SweepView(parent)
{
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(spacing::margin);
    grid->setVerticalSpacing(spacing::gap);
    for (const Measure measure : enumValues<Measure>()) {
        auto* plot = m_plots[measure] = new PlotWidget;
        setAccessibleInfo(plot, QString::fromUtf8(enumToString(measure)) + "Histogram",
                          QString::fromStdString(getMeasureName(measure)));
        plot->setExplanation(QString::fromStdString(getMeasureDescription(measure)));
        plot->setBrushing(PlotWidget::Brushing::AlongX);
        plot->setMinimumSize(190, 132);
        plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        grid->addWidget(plot, static_cast<int>(measure) / 3, static_cast<int>(measure) % 3);
        connect(plot, &PlotWidget::brushChanged, this, [this, plot, measure] {
            SampleFilter newFilter = filter();
            newFilter.erase(measure);
            if (plot->brush())
                newFilter[measure] = MeasureRange::fromEdges(plot->brush()->left(), plot->brush()->right());
            emit filterEdited(newFilter, {});
        });
    }
    installColumn(this, {makeScrollArea(content)});
}

void HistogramView::setSweeps(const std::vector<SeedSweep>& sweeps)
{
    for (const Measure measure : enumValues<Measure>())
        setAnnotatedPlot(*m_plots[measure], makeHistogramPlot(sweeps, measure));
}

void HistogramView::setFilter(const SampleFilter& filter)
{
    SweepView::setFilter(filter);
    for (const Measure measure : enumValues<Measure>())
        m_plots[measure]->setBrush(computeBrush(filter, measure, {}));
}

DensityView::DensityView(QWidget* parent)
    : SweepView(parent),
      m_controls(new QWidget(this)),
      m_xMeasureCombo(new QComboBox),
      m_yMeasureCombo(new QComboBox)
{
    setAccessibleInfo(m_yMeasureCombo, "densityUp", tr("Measure up"),
                      tr("The measure on the vertical axis."));
    setAccessibleInfo(m_xMeasureCombo, "densityAcross", tr("Measure across"),
                      tr("The measure on the horizontal axis."));
    for (QComboBox* combo : {m_xMeasureCombo, m_yMeasureCombo}) {
        for (const Measure measure : enumValues<Measure>()) {
            combo->addItem(QString::fromStdString(getMeasureName(measure)));
            combo->setItemData(combo->count() - 1,
                               makePlainToolTip(QString::fromStdString(getMeasureDescription(measure))),
                               Qt::ToolTipRole);
        }
        combo->setMaxVisibleItems(combo->count());
        connect(combo, &QComboBox::activated, this, [this] {
            setFilter(filter());
            updatePlots();
        });
    }
    m_xMeasureCombo->setCurrentIndex(static_cast<int>(Measure::Effort));
    m_yMeasureCombo->setCurrentIndex(static_cast<int>(Measure::Fidelity));
    installRow(m_controls, {m_yMeasureCombo, makeLabel(tr("against"), TextRole::Muted), m_xMeasureCombo});

    auto* row = installRow(this, {}, spacing::margin);
    for (int sweepIndex = 0; sweepIndex < 2; ++sweepIndex) {
        auto* plot = m_plots[sweepIndex] = new PlotWidget;
        setAccessibleInfo(plot, "density" + QString::number(sweepIndex),
                          tr("Density plot of recipe %1").arg(getSweepLetter(sweepIndex)));
        plot->setBrushing(PlotWidget::Brushing::Area);
        row->addWidget(plot, 1);
        connect(plot, &PlotWidget::brushChanged, this, [this, plot, sweepIndex] {
            SampleFilter newFilter = filter();
            newFilter.erase(getSelectedMeasure(m_xMeasureCombo));
            newFilter.erase(getSelectedMeasure(m_yMeasureCombo));
            if (const std::optional<QRectF> brush = plot->brush()) {
                newFilter[getSelectedMeasure(m_yMeasureCombo)] =
                    MeasureRange::fromEdges(brush->top(), brush->bottom());
                newFilter[getSelectedMeasure(m_xMeasureCombo)] =
                    MeasureRange::fromEdges(brush->left(), brush->right());
            }
            emit filterEdited(newFilter, sweepIndex);
        });
    }
    m_plots[1]->hide();
}

void DensityView::setSweeps(const std::vector<SeedSweep>& sweeps)
{
    m_sweeps = sweeps;
    updatePlots();
}

void DensityView::setFilter(const SampleFilter& filter)
{
    SweepView::setFilter(filter);
    for (PlotWidget* plot : m_plots)
        plot->setBrush(
            computeBrush(filter, getSelectedMeasure(m_xMeasureCombo), getSelectedMeasure(m_yMeasureCombo)));
}

void DensityView::updatePlots()
{
    m_job.start(
        [sweeps = m_sweeps, xMeasure = getSelectedMeasure(m_xMeasureCombo),
         yMeasure = getSelectedMeasure(m_yMeasureCombo)](const JobContext&) {
            std::array<AnnotatedPlot, 2> plots;
            for (int sweepIndex = 0; sweepIndex < std::ssize(sweeps); ++sweepIndex)
                plots[sweepIndex] = makeDensityPlot(sweeps, sweepIndex, xMeasure, yMeasure);
            return plots;
        },
        [this](std::array<AnnotatedPlot, 2> plots) {
            setAnnotatedPlot(*m_plots[0], std::move(plots[0]));
            setAnnotatedPlot(*m_plots[1], std::move(plots[1]));
            m_plots[1]->setVisible(m_sweeps.size() > 1);
        });
}

VarietyView::VarietyView(QWidget* parent)
    : SweepView(parent),
      m_summary(makeParagraph({}, TextRole::Body)),
      m_discoveryPlot(new PlotWidget),
      m_rejectionPlot(new PlotWidget)
{
    m_summary->setObjectName("varietyVerdict");
    setAccessibleInfo(m_discoveryPlot, "discoveries", tr("Boards found"));
    m_discoveryPlot->setExplanation(tr("A curve that levels off means that the recipe is nearly used up."));
    setAccessibleInfo(m_rejectionPlot, "rejections", tr("Rejected attempts"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(spacing::gap);
    grid->addWidget(m_summary, 0, 0, 1, 2);
    grid->addWidget(m_discoveryPlot, 1, 0);
    grid->addWidget(m_rejectionPlot, 1, 1);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    grid->setRowStretch(1, 1);
}

void VarietyView::setSweeps(const std::vector<SeedSweep>& sweeps)
{
    QStringList lines;
    for (int sweepIndex = 0; sweepIndex < std::ssize(sweeps); ++sweepIndex)
        lines << prefixWithSweepLetter(sweeps, sweepIndex,
                                       QString::fromStdString(formatVariety(sweeps[sweepIndex])));
    m_summary->setText(lines.join('\n'));
    setAnnotatedPlot(*m_discoveryPlot, makeDiscoveryPlot(sweeps));
    setAnnotatedPlot(*m_rejectionPlot, makeRejectionPlot(sweeps));
}

} // namespace runegrid::inline ui
