#pragma once

#include "generator/statistics/playtests/PlaytestReport.h"

#include <QTableView>

class QSortFilterProxyModel;

namespace runegrid::inline ui {

class PlaytestTableModel;

/// A sortable table with a row for each played level.
class PlaytestTable : public QTableView {
    Q_OBJECT

public:
    explicit PlaytestTable(QWidget* parent = nullptr);

    /// Keeps the selected level if it still has attempts, and otherwise selects the first row.
    void setReport(const std::shared_ptr<const PlaytestReport>& report);
    /// Null if there are no rows. Valid until the next setReport().
    const LevelPlaytests* selectedLevel() const;
    void selectLevel(const std::string& id);

signals:
    void selectedLevelChanged();

private:
    PlaytestTableModel* m_model;
    QSortFilterProxyModel* m_sortModel;
};

} // namespace runegrid::inline ui
