#pragma once

#include "generator/draft/Analysis.h"
#include "generator/draft/DraftResult.h"

#include "model/puzzle/Technique.h"

#include <QWidget>

class QLabel;

namespace runegrid::inline ui {

class MeterList;

/// Board statistics: clue count and target, tier, effort, techniques and quality counts.
class LevelStatisticsPanel : public QWidget {
    Q_OBJECT

public:
    explicit LevelStatisticsPanel(QWidget* parent = nullptr);

    void showBoardStatistics(const DraftResult& draftResult);
    /// `analysis` is null until one is available.
    void showGrade(const Analysis* analysis);

private:
    QLayout* buildSummary();
    /// `report` is null unless the board has one solution.
    void showDifficulty(const DifficultyReport* report);

    QLabel* m_clues;
    QLabel* m_target;
    QLabel* m_tier;
    QLabel* m_effort;
    QLabel* m_spread;
    QLabel* m_effortRange;
    QLabel* m_patternHeading;
    MeterList* m_patternShares;
    QLabel* m_timeSavedHeading;
    MeterList* m_timeSaved;
    QLabel* m_qualityHeading;
    MeterList* m_quality;
    QLabel* m_techniqueHeading;
    MeterList* m_techniques;
    Rules m_rules = Rules::Latin;
};

} // namespace runegrid::inline ui
