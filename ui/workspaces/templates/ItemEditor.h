#pragma once

#include "generator/statistics/Diagnosis.h"
#include "ui/widgets/controls/Card.h"

class QLineEdit;
class QPlainTextEdit;
class QStackedWidget;

namespace runegrid::inline ui {

class Banner;
class LibrarySelection;
class MaskField;
class SegmentedControl;
class SensitivityPlot;
class StepsPage;
class ThresholdsPage;

/// Edits the selected template or shape.
class ItemEditor : public Card {
    Q_OBJECT

public:
    explicit ItemEditor(LibrarySelection& selection, QWidget* parent = nullptr);

    StepsPage& stepsPage() const { return *m_steps; }
    ThresholdsPage& thresholdsPage() const { return *m_thresholds; }
    void startRenaming();

    /// Shows the control for the setting that `diagnosis` identifies.
    void revealCause(const Diagnosis& diagnosis);

private:
    enum Page : std::uint8_t { Steps, Pruning, Thresholds, Shares };

    QWidget* buildTemplateEditor();
    QWidget* buildShapeEditor();
    void commitName();
    void showPage(int page);
    void refresh();

    LibrarySelection& m_selection;
    QLineEdit* m_name;
    Banner* m_nameErrorBanner;
    QStackedWidget* m_editorStack;
    QPlainTextEdit* m_description;
    SegmentedControl* m_tabs;
    QStackedWidget* m_pages;
    StepsPage* m_steps;
    ThresholdsPage* m_thresholds;
    SensitivityPlot* m_sensitivity;
    MaskField* m_shape;
    QLabel* m_shapeNote;
};

} // namespace runegrid::inline ui
