#include "ui/dialogs/shipping/TranslationTableModel.h"

#include "ui/document/Document.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"

#include <QComboBox>

#include <algorithm>

namespace runegrid::inline ui {
namespace {

QString formatUnitUsage(const TranslationUnit& unit)
{
    if (unit.kind == TranslationUnit::Kind::ChapterName)
        return TranslationTableModel::tr("Chapter name");
    return formatTextKey(unit.key) + " · " +
           (unit.levelCount == 1 ? TranslationTableModel::tr("level %1").arg(unit.firstLevelNumber)
                                 : trPlural("%n level", "%n levels", unit.levelCount));
}

} // namespace

TranslationTableModel::TranslationTableModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document)
{
}

void TranslationTableModel::showLanguage(const std::string& language, bool onlyGaps)
{
    std::vector<TranslationUnit> units = listTranslationUnits(m_document.project(), language);
    m_gaps = {};
    for (const TranslationUnit& unit : units)
        m_gaps.addState(unit.translation.state);
    if (language == m_language && onlyGaps == m_onlyGaps &&
        std::ranges::equal(units, m_units, {}, &TranslationUnit::source, &TranslationUnit::source)) {
        m_units = std::move(units);
        if (rowCount() > 0)
            emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_language = language;
    m_onlyGaps = onlyGaps;
    m_units = std::move(units);
    m_unitIndices.clear();
    for (std::size_t unitIndex = 0; unitIndex < m_units.size(); ++unitIndex) {
        if (!onlyGaps || m_units[unitIndex].translation.state != TranslationState::Current)
            m_unitIndices.push_back(unitIndex);
    }
    endResetModel();
}

void TranslationTableModel::confirmTranslations(const QModelIndexList& indexes)
{
    m_document.editProject(tr("Confirm translations"), [&](Project& project) {
        for (const QModelIndex& index : indexes) {
            if (const TranslationUnit& unit = getUnit(index);
                unit.translation.state == TranslationState::Outdated)
                translateUnit(project, m_language, unit, unit.translation.text);
        }
    });
}

int TranslationTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_unitIndices.size());
}

int TranslationTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

Qt::ItemFlags TranslationTableModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == Translated);
}

QVariant TranslationTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Used as"), tr("Source"), tr("Translation"), tr("State")}.value(section);
}

QVariant TranslationTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::ForegroundRole)
        return index.column() == State   ? getTheme().warn
               : index.column() == Usage ? getTheme().mutedText
                                         : getTheme().text;
    if (role != Qt::DisplayRole && role != Qt::EditRole && role != Qt::ToolTipRole)
        return {};
    const TranslationUnit& unit = getUnit(index);
    const QStringList cells{formatUnitUsage(unit), QString::fromStdString(unit.source),
                            QString::fromStdString(unit.translation.text),
                            formatTranslationState(unit.translation.state)};
    return role == Qt::ToolTipRole ? makePlainToolTip(cells[index.column()]) : cells[index.column()];
}

bool TranslationTableModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid() || index.column() != Translated || role != Qt::EditRole)
        return false;
    const std::string text = value.toString().trimmed().toStdString();
    // Closing the editor without typing must not confirm an outdated translation.
    if (text != getUnit(index).translation.text)
        m_document.editProject(tr("Translate text"), [&](Project& project) {
            translateUnit(project, m_language, getUnit(index), text);
        });
    return true;
}

QString formatLanguageName(const std::string& code)
{
    const QString tag = QString::fromStdString(code);
    const QLocale::Language language = QLocale::codeToLanguage(tag.section(u'-', 0, 0));
    return language == QLocale::AnyLanguage
               ? tag
               : TranslationTableModel::tr("%1 (%2)").arg(QLocale::languageToString(language), tag);
}

void fillLanguageCombo(QComboBox& combo, const Localization& localization)
{
    const QVariant selectedCode = combo.currentData();
    combo.clear();
    for (const auto& language : localization.languages)
        combo.addItem(formatLanguageName(language.first), QString::fromStdString(language.first));
    combo.setCurrentIndex(std::max(combo.findData(selectedCode), 0));
}

QString formatTextKey(TextKey key)
{
    if (key.field == TextField::Tutorial)
        return TranslationTableModel::tr("Step %1").arg(key.stepIndex + 1);
    return key.field == TextField::Title ? TranslationTableModel::tr("Title")
                                         : TranslationTableModel::tr("Subtitle");
}

QString formatTranslationState(TranslationState state)
{
    if (state == TranslationState::Current)
        return {};
    return state == TranslationState::Missing ? TranslationTableModel::tr("Missing")
                                              : TranslationTableModel::tr("Outdated");
}

} // namespace runegrid::inline ui
