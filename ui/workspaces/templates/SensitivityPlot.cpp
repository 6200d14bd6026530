#include "ui/workspaces/templates/SensitivityPlot.h"

#include "ui/document/EffortFormat.h"
#include "ui/workspaces/templates/LibrarySelection.h"
#include "ui/workspaces/templates/StepsPage.h"

#include <QApplication>

namespace runegrid::inline ui {
namespace {

constexpr const char* settingProperty = "plottedSetting";
constexpr const char* settingNameProperty = "plottedSettingName";

} // namespace

void markPlottedSetting(QWidget& control, const TemplateSetting& setting, const QString& name)
{
    control.setProperty(settingProperty, QVariant::fromValue(setting));
    control.setProperty(settingNameProperty, name);
}

SensitivityPlot::SensitivityPlot(LibrarySelection& selection, StepsPage& steps, QWidget* parent)
    : PlotWidget(parent), m_selection(selection), m_steps(steps)
{
    setObjectName("sensitivityPlot");
    setAccessibleName(tr("Sensitivity"));
    setExplanation(tr(
        "How the levels change across the range of the selected setting. Effort is drawn as a share of its "
        "highest value, and the dashed line is the current value. Values at which most seeds fail are left "
        "out."));
    setFixedHeight(190);
    m_delayTimer.setSingleShot(true);
    m_delayTimer.setInterval(200);
    connect(&m_delayTimer, &QTimer::timeout, this, &SensitivityPlot::startMeasurement);
    connect(&selection, &LibrarySelection::changed, this, &SensitivityPlot::scheduleMeasurement);
    connect(&steps, &StepsPage::stepSelected, this, &SensitivityPlot::selectStepLimit);
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget*, const QWidget* focused) {
        while (focused && !selectSetting(*focused))
            focused = focused->parentWidget();
    });
}

void SensitivityPlot::selectFirstSetting(const QWidget& page)
{
    if (std::ranges::none_of(page.findChildren<QWidget*>(),
                             [this](const QWidget* control) { return selectSetting(*control); }))
        selectStepLimit();
}

bool SensitivityPlot::selectSetting(const QWidget& control)
{
    const QVariant property = control.property(settingProperty);
    if (!property.isValid())
        return false;
    if (const auto setting = property.value<TemplateSetting>(); setting != m_setting) {
        m_setting = setting;
        m_settingName = control.property(settingNameProperty).toString();
        scheduleMeasurement();
    }
    return true;
}

void SensitivityPlot::selectStepLimit()
{
    m_setting = {};
    scheduleMeasurement();
}

void SensitivityPlot::showEvent(QShowEvent* event)
{
    scheduleMeasurement();
    PlotWidget::showEvent(event);
}

void SensitivityPlot::scheduleMeasurement()
{
    m_job.cancel();
    m_delayTimer.start();
}

void SensitivityPlot::startMeasurement()
{
    if (!isVisible())
        return;
    if (m_setting.kind == TemplateSetting::Kind::StepLimit) {
        m_setting.stepIndex = m_steps.currentIndex();
        m_settingName = tr("Limit of step %1").arg(m_setting.stepIndex + 1);
    }
    m_job.start(
        [recipe = m_selection.trialRecipe(), library = m_selection.library(),
         setting = m_setting](const JobContext& context) {
            return measureSensitivity(recipe, library, setting, {.stop = context.stop});
        },
        [this](const Sensitivity& sensitivity) { showSensitivity(sensitivity); });
}

void SensitivityPlot::showSensitivity(const Sensitivity& sensitivity)
{
    const QString unit = m_setting.isPercentage() ? "%" : "";
    Plot plot{.x = {.title = m_settingName, .unit = unit},
              .y = {.minimum = 0, .maximum = 100, .unit = "%"},
              .emptyText = tr("Nothing to plot for this setting")};
    const std::vector<SensitivityPoint>& points = sensitivity.points;
    const auto addLine = [&](const QString& name, double SensitivityPoint::*measure, double scale) {
        PlotSeries& line = plot.series.emplace_back(
            PlotSeries{PlotSeries::Kind::Line, name, static_cast<int>(plot.series.size())});
        line.points.reserve(points.size());
        for (const SensitivityPoint& point : points)
            line.points.emplace_back(point.value, point.*measure * scale);
    };
    if (!points.empty()) {
        addLine(tr("Effort"), &SensitivityPoint::effort,
                100 / std::max(1.0, std::ranges::max(points, {}, &SensitivityPoint::effort).effort));
        addLine(tr("Fidelity"), &SensitivityPoint::fidelityPercent, 1);
        addLine(tr("Pattern share"), &SensitivityPoint::patternSharePercent, 1);
        if (const std::optional<int> current = sensitivity.currentValue)
            plot.series.push_back({PlotSeries::Kind::DashedLine,
                                   {},
                                   std::nullopt,
                                   {QPointF(*current, 0), QPointF(*current, 100)}});
    }
    setHoverText([points, unit, name = m_settingName](PlotItem item) {
        constexpr int measureLineCount = 3;
        if (item.series >= measureLineCount)
            return tr("The current value");
        const SensitivityPoint& point = points[item.index];
        return tr("%1: %2\nEffort %3\nFidelity %4%\nPattern share %5%")
            .arg(name, QString::number(point.value) + unit, formatEffort(point.effort),
                 QString::number(qRound(point.fidelityPercent)),
                 QString::number(qRound(point.patternSharePercent)));
    });
    setPlot(std::move(plot));
}

} // namespace runegrid::inline ui
