#pragma once

#include "model/project/Chapter.h"

#include <QWidget>
#include <functional>

class QBoxLayout;
class QLabel;
class QSpinBox;
class QToolButton;

namespace runegrid::inline ui {

class NameListField;

/// Edits a chapter's group schedule: one row per level range, with the groups that the range cycles through.
class ScheduleEditor : public QWidget {
    Q_OBJECT

public:
    using Change = std::function<void(std::vector<GroupRange>&)>;
    /// Applies `change` to the schedule as one undo step.
    using Commit = std::function<void(const Change& change, const QString& mergeKey)>;

    explicit ScheduleEditor(Commit commit, QWidget* parent = nullptr);

    void showSchedule(const std::vector<GroupRange>& schedule, int levelCount);

signals:
    void rejected(const QString& reason);
    void editingFinished();

private:
    struct Row {
        QWidget* container;
        QSpinBox* first;
        QLabel* last;
        NameListField* groups;
        QToolButton* remove;
    };

    void addRow();
    void editSchedule(const Change& change, const QString& mergeKey = {}) { m_commit(change, mergeKey); }

    Commit m_commit;
    int m_levelCount = 1;
    QBoxLayout* m_rowsLayout;
    /// Surplus rows are hidden rather than deleted, because one of their widgets may be emitting a signal.
    std::vector<Row> m_rows;
};

} // namespace runegrid::inline ui
