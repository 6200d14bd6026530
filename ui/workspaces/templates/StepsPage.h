#pragma once

#include "generator/statistics/TemplateTrial.h"
#include "ui/forms/FormBinder.h"

class QToolButton;

namespace runegrid::inline ui {

class EntryList;
class LibrarySelection;
class MaskField;

/// The steps of the selected template, and a form for one of them.
class StepsPage : public QWidget {
    Q_OBJECT

public:
    explicit StepsPage(LibrarySelection& selection, QWidget* parent = nullptr);

    /// Sets each step's measured yield on the sample boards.
    void setYields(std::vector<StepStatistics> yields);
    void selectStep(int index);
    int currentIndex() const { return m_currentIndex; }

signals:
    void stepSelected(int index);

private:
    QLayout* buildTools();
    void buildForm();
    const TemplateStep& currentStep() const;
    void refresh();
    void addStep(StepCells cells);
    void moveStep(int from, int to);
    void editStep(const QString& undoText, const std::function<void(TemplateStep&)>& change,
                  const QString& mergeKey);

    LibrarySelection& m_selection;
    std::vector<StepStatistics> m_yields;
    int m_currentIndex = 0;
    QWidget* m_hint;
    EntryList* m_list;
    QWidget* m_add = nullptr;
    QToolButton* m_up = nullptr;
    QToolButton* m_down = nullptr;
    QToolButton* m_remove = nullptr;
    QWidget* m_form;
    FormBinder<TemplateStep>* m_binder = nullptr;
    MaskField* m_mask;
};

} // namespace runegrid::inline ui
