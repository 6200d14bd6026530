#pragma once

#include "generator/solver/Verdict.h"
#include "ui/graphics/render/Theme.h"
#include "ui/widgets/controls/Card.h"

#include <array>

class QPushButton;

namespace runegrid::inline ui {

class Badge;
class BoardWidget;
class DraftEditor;
class LevelStatisticsPanel;
class DraftEvaluator;

/// Shows whether the board is fair and its difficulty, or why generation failed, with buttons that fix
/// problems.
class VerdictCard : public Card {
    Q_OBJECT

public:
    VerdictCard(DraftEvaluator& evaluator, DraftEditor& editor, QWidget* parent = nullptr);

    void refresh();

signals:
    void repairRequested();

private:
    void buildFixButtons(QBoxLayout& column, DraftEditor& editor);
    void showVerdict(const Verdict& verdict);
    void showSolutions(const Verdict& verdict);
    QString formatWarning() const;

    DraftEvaluator& m_evaluator;
    Badge* m_badge;
    QLabel* m_reason;
    QWidget* m_solutions;
    std::array<BoardWidget*, 2> m_solutionBoards{};
    QPushButton* m_addCluesButton;
    QPushButton* m_repairButton;
    QPushButton* m_clearConstraintsButton;
    QPushButton* m_regenerateButton;
    QPushButton* m_searchButton;
    LevelStatisticsPanel* m_statistics;
};

} // namespace runegrid::inline ui
