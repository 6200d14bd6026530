#include "ui/workspaces/design/TeachingModel.h"

#include "generator/text/Narration.h"
#include "model/puzzle/TechniqueList.h"
#include "ui/style/Controls.h"

#include <algorithm>

namespace runegrid::inline ui {

void TeachingModel::setChart(std::vector<TeachingRow> levels, const std::vector<Technique>& order)
{
    beginResetModel();
    m_levels = std::move(levels);
    m_techniques = order;
    TechniqueSet others;
    for (const TeachingRow& level : m_levels)
        others = others | level.used;
    for (const Technique technique : order)
        others.erase(technique);
    std::ranges::copy(listTechniques(others), std::back_inserter(m_techniques));
    endResetModel();
}

QModelIndex TeachingModel::findNextEarlyMark(int afterColumn) const
{
    for (int step = 1; step <= columnCount(); ++step) {
        const int column = (afterColumn + step) % columnCount();
        for (int row = 0; row < rowCount(); ++row) {
            if (m_levels[column].prematureTechniques.contains(m_techniques[row]))
                return index(row, column);
        }
    }
    return {};
}

QString TeachingModel::getMarkName(TeachingMark mark)
{
    const std::array names{tr("Not used"), tr("Uses"), tr("Needs"), tr("Teaches"), tr("Too early")};
    return names[static_cast<std::size_t>(mark)];
}

QString TeachingModel::getMarkDescription(TeachingMark mark)
{
    const std::array descriptions{tr("The explained solve does not use it."),
                                  tr("The explained solve uses it."),
                                  tr("No other technique up to the level's tier can stand in for it."),
                                  tr("It is the one new technique of this level."),
                                  tr("The level demands it before it has been taught.")};
    return descriptions[static_cast<std::size_t>(mark)];
}

int TeachingModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_techniques.size());
}

int TeachingModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_levels.size());
}

QVariant TeachingModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const TeachingRow& level = m_levels[index.column()];
    const Technique technique = m_techniques[index.row()];
    const TeachingMark mark = level.getMark(technique);
    if (role == Qt::UserRole)
        return static_cast<int>(mark);
    if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
        return {};
    QString text = tr("Level %1, %2: %3")
                       .arg(level.number)
                       .arg(QString::fromStdString(getTechniqueName(technique)), getMarkDescription(mark));
    if (mark == TeachingMark::Teaches)
        text += ' ' + getMarkDescription(level.needed.contains(technique) ? TeachingMark::Needs
                                                                          : TeachingMark::Uses);
    return role == Qt::ToolTipRole ? makePlainToolTip(text) : text;
}

QVariant TeachingModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (section < 0 || section >= (orientation == Qt::Horizontal ? columnCount() : rowCount()))
        return {};
    if (orientation == Qt::Horizontal)
        return role == Qt::DisplayRole ? QVariant(m_levels[section].number) : QVariant();
    if (role == Qt::ToolTipRole)
        return makePlainToolTip(QString::fromStdString(explainTechnique(m_techniques[section])));
    return role == Qt::DisplayRole ? QVariant(QString::fromStdString(getTechniqueName(m_techniques[section])))
                                   : QVariant();
}

} // namespace runegrid::inline ui
