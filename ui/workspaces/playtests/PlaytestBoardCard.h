#pragma once

#include "generator/statistics/playtests/PlaytestReport.h"
#include "ui/widgets/controls/Card.h"

class QComboBox;

namespace runegrid::inline ui {

class BoardWidget;
class SegmentedControl;
class Timeline;

/// Shows one level's heat maps of waits and mistakes, and replays its attempts.
class PlaytestBoardCard : public Card {
    Q_OBJECT

public:
    explicit PlaytestBoardCard(QWidget* parent = nullptr);

    /// Copies its arguments. Keeps the selected attempt if `playtests` contains it.
    void showLevel(const LevelPlaytests& playtests, const std::vector<std::string>& testers);

protected:
    void changeEvent(QEvent* event) override;

private:
    enum class Mode : std::uint8_t { Waits, Mistakes, Replay };

    void loadSelectedAttempt();
    void refreshBoard();

    LevelPlaytests m_playtests;
    std::vector<CellPlaytests> m_cells;
    QLabel* m_levelTitle;
    SegmentedControl* m_modeSelector;
    BoardWidget* m_board;
    QLabel* m_caption;
    QComboBox* m_attemptSelector;
    Timeline* m_timeline;
};

} // namespace runegrid::inline ui
