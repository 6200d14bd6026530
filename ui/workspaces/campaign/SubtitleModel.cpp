#include "ui/workspaces/campaign/SubtitleModel.h"

#include "model/project/LibraryEdits.h"
#include "ui/document/SentenceFormat.h"

#include <QRegularExpression>

namespace runegrid::inline ui {

SubtitleModel::SubtitleModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document)
{
}

void SubtitleModel::showList(const std::string& templateName)
{
    const Library& library = *m_document.project().library;
    const Result<const Template*> levelTemplate = library.findTemplate(templateName);
    const std::vector<Subtitle>& subtitles =
        levelTemplate ? (*levelTemplate)->subtitles : library.texts->subtitles;
    const bool keepsRows = templateName == m_templateName && subtitles.size() == m_subtitles.size();
    if (!keepsRows)
        beginResetModel();
    m_templateName = templateName;
    m_subtitles = subtitles;
    m_levelCounts.clear();
    for (const NumberedLevel& level : m_document.project().levels)
        ++m_levelCounts[level.entry->level.subtitle];
    if (!keepsRows)
        endResetModel();
    else if (!m_subtitles.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, LevelCountColumn));
}

void SubtitleModel::editList(const QString& undoText, const std::function<void(std::vector<Subtitle>&)>& edit)
{
    m_document.editProject(undoText, [&](Project& project) {
        project.library = project.library.withEdit([&](Library& library) {
            if (const std::optional<int> templateIndex =
                    findItemIndex(library, {LibraryKind::Template, m_templateName}))
                edit(library.templates[*templateIndex].subtitles);
            else
                library.texts = library.texts.withEdit([&](LevelTexts& texts) { edit(texts.subtitles); });
        });
    });
}

int SubtitleModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_subtitles.size());
}

int SubtitleModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : LevelCountColumn + 1;
}

QVariant SubtitleModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole))
        return {};
    const Subtitle& subtitle = m_subtitles[index.row()];
    if (index.column() == TextColumn)
        return QString::fromStdString(subtitle.text);
    if (index.column() == LevelCountColumn) {
        const auto levelCount = m_levelCounts.find(subtitle.text);
        return levelCount == m_levelCounts.end() ? 0 : levelCount->second;
    }
    QStringList names;
    for (const SubtitleCondition condition : subtitle.conditions)
        names << QString::fromUtf8(enumToString(condition));
    return names.isEmpty() && role == Qt::DisplayRole ? tr("always") : names.join(", ");
}

QVariant SubtitleModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Subtitle"), tr("Only when"), tr("Levels")}.value(section);
}

Qt::ItemFlags SubtitleModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                     index.isValid() && index.column() != LevelCountColumn);
}

bool SubtitleModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!flags(index).testFlag(Qt::ItemIsEditable) || role != Qt::EditRole)
        return false;
    static const QRegularExpression separator(R"([\s,;]+)");
    Subtitle subtitle = m_subtitles[index.row()];
    if (index.column() == TextColumn) {
        subtitle.text = value.toString().simplified().toStdString();
    } else {
        subtitle.conditions.clear();
        for (const QString& name : value.toString().split(separator, Qt::SkipEmptyParts)) {
            const Result<SubtitleCondition> condition = parseEnum<SubtitleCondition>(name.toStdString());
            if (!condition) {
                emit rejected(formatAsSentence(condition.error().message));
                return false;
            }
            if (std::ranges::count(subtitle.conditions, *condition) == 0)
                subtitle.conditions.push_back(*condition);
        }
    }
    editList(tr("Edit a subtitle"), [&](std::vector<Subtitle>& subtitles) {
        if (index.row() < std::ssize(subtitles))
            subtitles[index.row()] = subtitle;
    });
    return true;
}

} // namespace runegrid::inline ui
