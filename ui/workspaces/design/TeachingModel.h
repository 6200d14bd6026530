#pragma once

#include "generator/search/Teaching.h"

#include <QAbstractTableModel>

namespace runegrid::inline ui {

/// A column for each level and a row for each technique. A cell's Qt::UserRole is its TeachingMark.
class TeachingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// The rows are the techniques of `order`, then any others that a level uses.
    void setChart(std::vector<TeachingRow> levels, const std::vector<Technique>& order);
    const std::vector<TeachingRow>& levels() const { return m_levels; }
    /// Returns the index of the first TeachingMark::Early cell after `afterColumn`, wrapping around.
    QModelIndex findNextEarlyMark(int afterColumn) const;

    static QString getMarkName(TeachingMark mark);
    static QString getMarkDescription(TeachingMark mark);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<TeachingRow> m_levels;
    std::vector<Technique> m_techniques;
};

} // namespace runegrid::inline ui
