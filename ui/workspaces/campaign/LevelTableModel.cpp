#include "ui/workspaces/campaign/LevelTableModel.h"

#include "model/project/SlotPlan.h"
#include "ui/dialogs/impact/LevelFormatter.h"
#include "ui/document/EffortFormat.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"
#include "ui/widgets/controls/EnumCombo.h"

namespace runegrid::inline ui {
namespace {

QVariant getColumnAlignment(LevelColumn column)
{
    const bool isNumeric =
        column == LevelColumn::Number || (column >= LevelColumn::Clues && column <= LevelColumn::Target);
    return (Qt::AlignVCenter | (isNumeric ? Qt::AlignHCenter : Qt::AlignLeft)).toInt();
}

} // namespace

QString formatLevelChapter(const ProjectLevel& entry, const Campaign& campaign)
{
    const Chapter* chapter = findChapter(campaign, entry.placement.chapterId);
    const std::string prefix = entry.placement.date.empty() ? "" : entry.placement.date + " · ";
    return QString::fromStdString(prefix + (chapter != nullptr ? chapter->name : "")).simplified();
}

LevelTableModel::LevelTableModel(const CampaignAudit& audit, QObject* parent)
    : QAbstractTableModel(parent), m_audit(audit)
{
    const auto refreshRows = [this] {
        setRows(m_project, m_query.dependsOnAudit() ? m_query.findMatchingRows(*m_project, m_audit) : m_rows);
    };
    connect(&audit, &CampaignAudit::problemsChanged, this, refreshRows);
    connect(&audit, &CampaignAudit::shippingStatusChanged, this, refreshRows);
    connect(&audit, &CampaignAudit::stalenessChanged, this, refreshRows);
}

void LevelTableModel::setProject(const Immutable<Project>& project)
{
    setRows(project, m_query.findMatchingRows(*project, m_audit));
}

void LevelTableModel::setQuery(const LevelQuery& query)
{
    m_query = query;
    setProject(m_project);
}

void LevelTableModel::sort(int column, Qt::SortOrder order)
{
    LevelQuery query = m_query;
    query.sortColumn = static_cast<LevelColumn>(std::max(column, 0));
    query.sortOrder = order;
    setQuery(query);
}

void LevelTableModel::setRows(const Immutable<Project>& project, std::vector<int> rows)
{
    const bool sameLevels = std::ranges::equal(m_rows, rows, [&](int oldIndex, int newIndex) {
        const ProjectLevel& a = *m_project->levels[oldIndex].entry;
        const ProjectLevel& b = *project->levels[newIndex].entry;
        return &a == &b || a.id == b.id;
    });
    if (!sameLevels)
        beginResetModel();
    m_project = project;
    m_rows = std::move(rows);
    if (!sameLevels)
        endResetModel();
    else if (!m_rows.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, levelColumnCount - 1));
}

int LevelTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int LevelTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : levelColumnCount;
}

QVariant LevelTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const NumberedLevel& level = levelAt(index.row());
    const auto column = static_cast<LevelColumn>(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return getCellText(level, column);
    case Qt::DecorationRole:
        return getCellIcon(*level.entry, column);
    case Qt::TextAlignmentRole:
        return getColumnAlignment(column);
    case Qt::ToolTipRole:
        return makePlainToolTip(formatToolTip(level));
    case Qt::AccessibleTextRole:
        return column == LevelColumn::Number ? formatToolTip(level) : getCellText(level, column);
    default:
        return {};
    }
}

QVariant LevelTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || section < 0 || section >= levelColumnCount)
        return {};
    if (role == Qt::TextAlignmentRole)
        return getColumnAlignment(static_cast<LevelColumn>(section));
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("No."),      tr("Title"),  tr("Chapter"),  tr("Role"),  tr("Group"),
                       tr("Template"), tr("Phase"),  tr("Tier"),     tr("Clues"), tr("Effort"),
                       tr("Target"),   tr("Status"), tr("Problems"), tr("Notes")}[section];
}

QString LevelTableModel::getCellText(const NumberedLevel& numberedLevel, LevelColumn column) const
{
    const ProjectLevel& entry = *numberedLevel.entry;
    const Level& level = entry.level;
    switch (column) {
    case LevelColumn::Number:
        return QString::number(numberedLevel.number);
    case LevelColumn::Title:
        return QString::fromStdString(level.title);
    case LevelColumn::Chapter:
        return formatLevelChapter(entry, m_project->campaign);
    case LevelColumn::Role:
        return entry.placement.role == LevelRole::Normal
                   ? QString()
                   : formatEnumLabel(enumToString(entry.placement.role));
    case LevelColumn::Group:
        return QString::fromStdString(level.recipe.group);
    case LevelColumn::Template:
        return QString::fromStdString(level.recipe.templateName);
    case LevelColumn::Phase:
        return formatEnumLabel(enumToString(level.recipe.phase));
    case LevelColumn::Tier:
        return formatEnumLabel(enumToString(level.tier));
    case LevelColumn::Clues:
        return QString::number(level.board.clues.size());
    case LevelColumn::Effort:
        return formatEffort(level.effort);
    case LevelColumn::Target:
        return formatEffort(computeTargetEffort(m_project->campaign, numberedLevel));
    case LevelColumn::Status:
        return entry.approved ? tr("Approved") : tr("Draft");
    case LevelColumn::Problems: {
        QStringList names;
        for (const Problem& problem : m_audit.getLevelProblems(entry.id))
            names << LevelFormatter::getProblemName(problem.kind);
        if (m_audit.staleLevels().contains(entry.id))
            names << tr("Out of date");
        for (const ChangeKind kind : m_audit.getShippingStatus(entry.id).changes)
            names << QString::fromStdString(getChangeLabel(kind));
        return names.join(", ");
    }
    case LevelColumn::Notes:
        return QString::fromStdString(entry.notes).simplified();
    }
    return {};
}

QVariant LevelTableModel::getCellIcon(const ProjectLevel& entry, LevelColumn column) const
{
    if (column == LevelColumn::Status && entry.locked)
        return makeIcon(Icon::Lock, Tone::Accent);
    if (column == LevelColumn::Status)
        return entry.approved ? makeIcon(Icon::Check, Tone::Good) : makeIcon(Icon::Edit);
    if (column != LevelColumn::Problems)
        return {};
    const std::vector<Problem> problems = m_audit.getLevelProblems(entry.id);
    if (problems.empty())
        return {};
    const Tone tone = problems.front().isUnfair() ? Tone::Bad : Tone::Warn;
    return makeIcon(getToneIcon(tone), tone);
}

QString LevelTableModel::formatToolTip(const NumberedLevel& numberedLevel) const
{
    const ProjectLevel& entry = *numberedLevel.entry;
    QStringList lines{LevelFormatter::formatHeading(numberedLevel),
                      LevelFormatter::formatStatistics(entry.level), LevelFormatter::formatStatus(entry)};
    if (entry.placement.role != LevelRole::Normal)
        lines << getCellText(numberedLevel, LevelColumn::Role);
    for (const Problem& problem : m_audit.getLevelProblems(entry.id))
        lines << formatAsSentence(problem.message);
    if (m_audit.staleLevels().contains(entry.id))
        lines << tr("Out of date: regenerating would change it.");
    for (const std::string& sentence : formatShippingStatus(m_audit.getShippingStatus(entry.id)))
        lines << QString::fromStdString(sentence);
    if (!entry.notes.empty())
        lines << QString::fromStdString(entry.notes).left(400);
    return lines.join('\n');
}

} // namespace runegrid::inline ui
