#pragma once

#include "model/project/Immutable.h"
#include "ui/document/Job.h"
#include "ui/graphics/render/SweepPlots.h"
#include "ui/widgets/controls/EnumCombo.h"

#include <QTimer>

class QLabel;
class QPushButton;

namespace runegrid::inline ui {

class PlotWidget;

/// Heat map of generator failures for every template and group, with the rejection reasons of one cell.
class MatrixView : public QWidget {
    Q_OBJECT

public:
    explicit MatrixView(QWidget* parent = nullptr);

    /// The statistic and group selectors. The caller adds them to a layout.
    QWidget* controls() const { return m_controls; }
    /// Starts a survey unless these arguments are already displayed. The group and template of `baseRecipe`
    /// are ignored.
    void startSurvey(Recipe baseRecipe, const Immutable<Library>& library);

    const std::vector<SeedSweep>& cells() const { return m_cells; }
    const Plot& plot() const;
    Job& job() { return m_job; }

signals:
    void sweepRequested(const runegrid::Recipe& recipe);
    void templateRequested(const std::string& name);

private:
    void buildControls();
    void restartSurvey();
    void updatePlot();
    void showCellDetails();

    std::optional<Recipe> m_baseRecipe;
    Immutable<Library> m_library;
    std::vector<const Group*> m_groups;
    std::vector<SeedSweep> m_cells;
    /// Index of the cell that the user clicked. If unset, the worst cell is displayed.
    std::optional<int> m_clickedIndex;
    int m_displayedIndex = 0;

    QWidget* m_controls;
    EnumCombo<SurveyStatistic>* m_statisticCombo;
    QComboBox* m_groupsCombo;
    PlotWidget* m_matrix;
    QLabel* m_cellName;
    QLabel* m_cellStatistics;
    PlotWidget* m_rejectionPlot;
    QPushButton* m_sweepButton;
    QPushButton* m_editButton;
    /// Throttles redraws, because cell results arrive faster than it is useful to draw them.
    QTimer m_redrawTimer;
    Job m_job;
};

} // namespace runegrid::inline ui
