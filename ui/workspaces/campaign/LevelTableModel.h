#pragma once

#include "ui/workspaces/campaign/LevelQuery.h"

#include <QAbstractTableModel>

namespace runegrid::inline ui {

/// Returns the name of the chapter of `entry`, after its date if it has one.
QString formatLevelChapter(const ProjectLevel& entry, const Campaign& campaign);

/// Model of the project's levels that match a query, shared by the table and thumbnail views. It resets only
/// when the mapping from rows to level IDs changes.
class LevelTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit LevelTableModel(const CampaignAudit& audit, QObject* parent = nullptr);

    void setProject(const Immutable<Project>& project);
    const Project& project() const { return *m_project; }
    void setQuery(const LevelQuery& query);
    const LevelQuery& query() const { return m_query; }
    const CampaignAudit& audit() const { return m_audit; }

    const NumberedLevel& levelAt(int row) const { return m_project->levels[m_rows[row]]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void setRows(const Immutable<Project>& project, std::vector<int> rows);
    QString getCellText(const NumberedLevel& numberedLevel, LevelColumn column) const;
    QVariant getCellIcon(const ProjectLevel& entry, LevelColumn column) const;
    QString formatToolTip(const NumberedLevel& numberedLevel) const;

    const CampaignAudit& m_audit;
    Immutable<Project> m_project;
    LevelQuery m_query;
    std::vector<int> m_rows;
};

} // namespace runegrid::inline ui
