#pragma once

#include "generator/statistics/Sensitivity.h"
#include "ui/document/Job.h"
#include "ui/widgets/plot/PlotWidget.h"

#include <QTimer>

namespace runegrid::inline ui {

class LibrarySelection;
class StepsPage;

/// Makes a SensitivityPlot show `setting`, titled `name`, when `control` or one of its children gets the
/// focus.
void markPlottedSetting(QWidget& control, const TemplateSetting& setting, const QString& name);

/// Plots effort, fidelity and pattern share across the range of the selected setting.
class SensitivityPlot : public PlotWidget {
    Q_OBJECT

public:
    SensitivityPlot(LibrarySelection& selection, StepsPage& steps, QWidget* parent = nullptr);

    /// Selects the first marked setting on `page`, or the current step's limit if there is none.
    void selectFirstSetting(const QWidget& page);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Returns false if `control` is not marked.
    bool selectSetting(const QWidget& control);
    void selectStepLimit();
    void scheduleMeasurement();
    void startMeasurement();
    void showSensitivity(const Sensitivity& sensitivity);

    LibrarySelection& m_selection;
    StepsPage& m_steps;
    TemplateSetting m_setting;
    QString m_settingName;
    /// Delays the measurement, so that it does not compete with the main sweep during a drag.
    QTimer m_delayTimer;
    Job m_job;
};

} // namespace runegrid::inline ui
