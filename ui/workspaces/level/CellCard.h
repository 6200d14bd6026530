#pragma once

#include "ui/widgets/controls/Card.h"
#include "ui/workspaces/level/TimelinePosition.h"

#include <vector>

class QListWidget;

namespace runegrid::inline ui {

class BoardWidget;
class TimelineCard;
class DraftEvaluator;

/// Lists the events of the board's current cell in both timelines. Selecting an entry seeks to that step.
class CellCard : public Card {
    Q_OBJECT

public:
    CellCard(const DraftEvaluator& evaluator, TimelineCard& timelineCard, const BoardWidget& board,
             QWidget* parent = nullptr);

private:
    struct HistoryEntry {
        QString text;
        TimelineKind timelineKind = TimelineKind::Generation;
        int position = 0;

        bool operator==(const HistoryEntry&) const = default;
    };

    std::vector<HistoryEntry> getCellHistory(Cell cell) const;
    QString formatCellProperties(Cell cell) const;
    void refresh();

    const DraftEvaluator& m_evaluator;
    TimelineCard& m_timelineCard;
    const BoardWidget& m_board;
    QLabel* m_propertiesLabel;
    QListWidget* m_list;
    std::vector<HistoryEntry> m_entries;
};

} // namespace runegrid::inline ui
