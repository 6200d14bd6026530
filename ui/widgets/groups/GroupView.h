#pragma once

#include "model/groups/Group.h"
#include "model/puzzle/Board.h"
#include "ui/document/Job.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace runegrid::inline ui {

class BoardWidget;
class RuneStrip;

/// Shows a group's table, element orders and subgroups. Selecting a subgroup highlights its cells.
class GroupView : public QWidget {
    Q_OBJECT

public:
    explicit GroupView(QWidget* parent = nullptr);

    /// Shows `group` with the catalog's element order.
    void setGroup(const Group& group);
    /// Shows the group of `board` with the board's element order and runes.
    void setBoard(const Board& board);

private:
    struct Subgroup {
        Mask members = 0;
        QString name;
        bool isNormal = false;
    };

    static std::vector<Subgroup> analyzeSubgroups(const Grid& table);
    void showGroup(const Group& group, const Board& board);
    void listSubgroups(std::vector<Subgroup> subgroups);
    void highlightSubgroup();

    Board m_board;
    std::vector<Subgroup> m_subgroups;
    QLabel* m_title;
    QLabel* m_properties;
    BoardWidget* m_table;
    RuneStrip* m_elements;
    QTreeWidget* m_subgroupList;
    Job m_job;
};

} // namespace runegrid::inline ui
