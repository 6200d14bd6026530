#pragma once

#include "ui/workspaces/campaign/LevelTableModel.h"

#include <QTableView>

namespace runegrid::inline ui {

/// Applies the model and the selection behavior that both level views share.
void setUpLevelView(QAbstractItemView& view, LevelTableModel& model);
/// Returns a delegate that paints a level as a card, with icons for its role, status, problems and notes.
QAbstractItemDelegate* makeLevelCardDelegate(const LevelTableModel& model, QObject* parent);

/// The levels as rows, sortable by any column.
class LevelTable : public QTableView {
public:
    explicit LevelTable(LevelTableModel& model, QWidget* parent = nullptr);

protected:
    void dataChanged(const QModelIndex& topLeft, const QModelIndex& bottomRight,
                     const QList<int>& roles) override;
};

} // namespace runegrid::inline ui
