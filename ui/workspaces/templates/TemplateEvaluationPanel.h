#pragma once

#include "generator/statistics/Diagnosis.h"
#include "generator/statistics/TemplateTrial.h"
#include "ui/document/Job.h"
#include "ui/widgets/controls/Card.h"
#include "ui/widgets/controls/EnumCombo.h"

class QToolButton;

namespace runegrid::inline ui {

class Banner;
class BoardGallery;
class SweepStatisticsView;
class GroupPicker;
class LibrarySelection;
class Navigator;
class PatternsField;

/// Evaluates the selected template after every edit. Shows sample boards, statistics and heat maps over
/// seedCount seeds for the current and baseline versions, and a diagnosis if generation fails too often.
class TemplateEvaluationPanel : public Card {
    Q_OBJECT

public:
    static constexpr int seedCount = 1000;

    TemplateEvaluationPanel(LibrarySelection& selection, Navigator& navigator, QWidget* parent = nullptr);

signals:
    void yieldsChanged(const std::vector<runegrid::StepStatistics>& yields);
    void sweepChanged(const runegrid::SeedSweep& sweep);
    /// The user asked to see the control for the setting that `diagnosis` identifies.
    void revealCauseRequested(const runegrid::Diagnosis& diagnosis);
    /// The displayed statistics are final.
    void evaluationFinished();

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The inputs that determine a sweep's result.
    struct SweepInput {
        Recipe recipe;
        Library library;

        bool operator==(const SweepInput&) const = default;
    };

    QLayout* buildTrialRow();
    QLayout* buildSamplesHeading();
    void showTrial();
    void refresh();
    std::optional<Diagnosis> evaluateTemplate(const SweepInput& current,
                                              const std::optional<SweepInput>& baseline,
                                              const JobContext& context);
    void showSamples(TemplateTrial trial);
    void showStatistics();
    void showDiagnosis(const std::optional<Diagnosis>& diagnosis);

    LibrarySelection& m_selection;
    GroupPicker* m_group;
    EnumCombo<Phase>* m_phase;
    EnumCombo<Rules>* m_rules;
    /// Selects the shape while a template is edited, and the template while a shape is edited.
    QComboBox* m_counterpartCombo;
    PatternsField* m_patterns;
    Banner* m_banner;
    SweepStatisticsView* m_statistics;
    QLabel* m_status;
    QToolButton* m_setBaselineButton = nullptr;
    QToolButton* m_revertButton = nullptr;
    BoardGallery* m_samples;

    std::optional<SweepInput> m_currentInput;
    SweepInput m_baselineInput;
    std::optional<SeedSweep> m_currentSweep;
    /// The sweep of m_baselineInput, once it has finished.
    std::optional<SeedSweep> m_baselineSweep;
    std::vector<TrialLevel> m_levels;
    Job m_job;
};

} // namespace runegrid::inline ui
