#include "model/formats/LevelCsvImport.h"

#include "model/formats/LevelCsv.h"
#include "model/formats/LevelCsvReader.h"
#include "model/project/ProjectEdits.h"
#include "model/project/TranslationEdits.h"
#include "model/project/TranslationLookup.h"

#include <QByteArray>
#include <QList>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace runegrid::inline model {
namespace {

using CsvRow = std::vector<std::string>;

/// Removes the apostrophe that CsvWriter puts before a formula.
std::string removeFormulaGuard(const std::string& cell)
{
    const std::size_t start = cell.find_first_not_of(' ', 1);
    const bool isGuarded =
        cell.starts_with('\'') && start != std::string::npos && cell.find_first_of("=+-@\t\n", 1) == start;
    return isGuarded ? normalizeCsvCell(cell.substr(1)) : cell;
}

/// Whether `cell` is `text` as a spreadsheet saves it, which may have converted "007" to 7 or "True" to TRUE.
bool isUneditedCell(const std::string& cell, const std::string& text)
{
    if (cell == text)
        return true;
    const std::string normalized = normalizeCsvCell(text);
    if (cell == normalized || removeFormulaGuard(cell) == normalized)
        return true;
    if (cell == "TRUE" || cell == "FALSE")
        return equalsIgnoreCase(cell, normalized);
    bool isCellNumber = false;
    bool isTextNumber = false;
    const bool isSameNumber = QByteArray::fromStdString(cell).replace(',', '.').toDouble(&isCellNumber) ==
                              QByteArray::fromStdString(normalized).toDouble(&isTextNumber);
    return isCellNumber && isTextNumber && isSameNumber;
}

/// Text that is pasted from a web page often has no-break spaces.
std::string replaceNoBreakSpaces(const std::string& cell)
{
    return QByteArray::fromStdString(cell).replace("\xC2\xA0", " ").toStdString();
}

std::vector<std::string> splitCellLines(const std::string& cell)
{
    std::vector<std::string> lines;
    for (const QByteArray& line : QByteArray::fromStdString(cell).split('\n'))
        lines.push_back(line.trimmed().toStdString());
    return lines;
}

class CsvImporter {
public:
    CsvImporter(const Project& project, const LevelCsvTable& table)
        : m_original(project),
          m_table(table),
          m_result{project, {}, {}},
          m_localization(*project.localization)
    {
    }

    Result<CsvImport> run()
    {
        const std::vector<const CsvRow*> rows = matchRows();
        for (std::size_t levelIndex = 0; levelIndex < rows.size(); ++levelIndex) {
            if (rows[levelIndex] != nullptr)
                importRow(levelIndex, *rows[levelIndex]);
        }
        for (const PendingTranslation& pending : m_pendingTranslations) {
            if (const Result<std::string> added = addLanguage(m_localization, pending.column->language);
                !added)
                return Error{
                    translate("column \"%1\": %2", pending.column->formatName(), added.error().message)};
            applyTranslation(pending);
        }
        m_result.project.localization = std::move(m_localization);
        return std::move(m_result);
    }

private:
    /// Translations are applied last, once the source texts and the confirmed phrases are known.
    struct PendingTranslation {
        std::size_t levelIndex = 0;
        const CsvColumn* column = nullptr;
        TextKey key;
        std::string text;
    };

    /// Returns the row of each level of the project, or null.
    std::vector<const CsvRow*> matchRows()
    {
        std::unordered_map<std::string_view, std::size_t> indexById;
        for (std::size_t index = 0; index < m_original.levels.size(); ++index)
            indexById.emplace(m_original.levels[index].entry->id, index);
        std::vector<const CsvRow*> rows(m_original.levels.size());
        std::set<std::size_t> conflictingIndices;
        for (const CsvRow& row : m_table.rows) {
            auto match = indexById.find(row.front());
            if (match == indexById.end())
                match = indexById.find(removeFormulaGuard(row.front()));
            if (match == indexById.end()) {
                const auto text = std::ranges::find_if_not(row, &std::string::empty);
                if (text != row.end())
                    m_result.warnings.push_back(text == row.begin()
                                                    ? translate("no level has the ID \"%1\"", *text)
                                                    : translate("the row with \"%1\" has no ID", *text));
            } else if (rows[match->second] != nullptr && *rows[match->second] != row) {
                conflictingIndices.insert(match->second);
            } else {
                rows[match->second] = &row;
            }
        }
        for (const std::size_t index : conflictingIndices) {
            m_result.warnings.push_back(
                translate("level %1 has several rows that differ, so none was applied",
                          m_original.levels[index].number));
            rows[index] = nullptr;
        }
        return rows;
    }

    void importRow(std::size_t levelIndex, const CsvRow& row)
    {
        for (std::size_t index = 1; index < row.size(); ++index) {
            const CsvColumn& column = m_table.columns[index];
            if (column.kind == CsvColumn::Kind::Status)
                importStatus(levelIndex, column, row[index]);
            else if (column.language.empty())
                importSourceText(levelIndex, column, row[index]);
            else if (!row[index].empty())
                importTranslationCell(levelIndex, column, row[index]);
        }
    }

    void recordEdit(std::size_t levelIndex, const CsvColumn& column, std::string_view oldText,
                    std::string_view newText)
    {
        m_result.edits.push_back({m_original.levels[levelIndex].number, column.formatName(),
                                  std::string(oldText), std::string(newText)});
    }

    void importStatus(std::size_t levelIndex, const CsvColumn& column, const std::string& cell)
    {
        NumberedLevel& level = m_result.project.levels[levelIndex];
        const std::string_view oldStatus = getStatusName(*level.entry);
        if (cell.empty() || equalsIgnoreCase(cell, oldStatus))
            return;
        if (!equalsIgnoreCase(cell, "approved") && !equalsIgnoreCase(cell, "draft")) {
            m_result.warnings.push_back(
                translate("level %1: the status must be approved or draft, not \"%2\"", level.number, cell));
            return;
        }
        level.entry = level.entry.withEdit([](ProjectLevel& entry) { entry.approved = !entry.approved; });
        recordEdit(levelIndex, column, oldStatus, getStatusName(*level.entry));
    }

    void importSourceText(std::size_t levelIndex, const CsvColumn& column, const std::string& cell)
    {
        const std::string& oldText =
            getSourceText(m_original.levels[levelIndex].entry->level, {column.field});
        if (isUneditedCell(cell, oldText) || isUneditedCell(replaceNoBreakSpaces(cell), oldText))
            return;
        NumberedLevel& level = m_result.project.levels[levelIndex];
        const std::string text = removeFormulaGuard(cell);
        const bool isTitle = column.field == TextField::Title;
        const Result<> retitled =
            retitleLevel(m_localization, level, isTitle ? text : level.entry->level.title,
                         isTitle ? level.entry->level.subtitle : text);
        if (retitled)
            recordEdit(levelIndex, column, oldText, text);
        else
            m_result.warnings.push_back(translate("%1 \"%2\" was not applied: %3", column.formatName(), text,
                                                  retitled.error().message));
    }

    const Chapter* findLevelChapter(std::size_t levelIndex) const
    {
        const std::vector<Chapter>& chapters = m_original.campaign.chapters;
        const auto chapter = std::ranges::find(
            chapters, m_original.levels[levelIndex].entry->placement.chapterId, &Chapter::id);
        return chapter == chapters.end() ? nullptr : &*chapter;
    }

    void importTranslationCell(std::size_t levelIndex, const CsvColumn& column, const std::string& cell)
    {
        const NumberedLevel& level = m_original.levels[levelIndex];
        if (column.kind == CsvColumn::Kind::ChapterName) {
            if (const Chapter* chapter = findLevelChapter(levelIndex))
                compareTranslation({levelIndex, &column, {}, cell},
                                   resolveChapterName(m_localization, column.language, *chapter).text);
            return;
        }
        const std::string oldCell =
            formatTranslationCell(*m_original.localization, column.language, *level.entry, column.field);
        if (column.field != TextField::Tutorial)
            return compareTranslation({levelIndex, &column, {column.field}, cell}, oldCell);

        const std::vector<std::string> lines = splitCellLines(removeFormulaGuard(cell));
        std::vector<std::string> oldLines = splitCellLines(oldCell);
        const std::size_t stepCount = level.entry->level.tutorial.size();
        if (lines.size() > stepCount) {
            m_result.warnings.push_back(translate("level %1: %2 has %3 lines for %4 steps", level.number,
                                                  column.formatName(), lines.size(), stepCount));
            return;
        }
        oldLines.resize(stepCount);
        for (int stepIndex = 0; stepIndex < std::ssize(lines); ++stepIndex) {
            if (!lines[stepIndex].empty())
                compareTranslation({levelIndex, &column, {TextField::Tutorial, stepIndex}, lines[stepIndex]},
                                   oldLines[stepIndex]);
        }
    }

    void compareTranslation(PendingTranslation pending, const std::string& oldText)
    {
        const NumberedLevel& level = m_result.project.levels[pending.levelIndex];
        const bool isLevelText = pending.column->kind == CsvColumn::Kind::Text;
        if (isUneditedCell(pending.text, oldText)) {
            if (isLevelText)
                m_confirmedPhrases.emplace(
                    pending.column->language,
                    getSourceText(m_original.levels[pending.levelIndex].entry->level, pending.key));
        } else if (isLevelText && getSourceText(level.entry->level, pending.key).empty()) {
            m_result.warnings.push_back(translate("level %1: %2 has no source text to translate",
                                                  level.number, pending.column->formatName()));
        } else {
            pending.text = removeFormulaGuard(pending.text);
            recordEdit(pending.levelIndex, *pending.column, oldText, pending.text);
            m_pendingTranslations.push_back(std::move(pending));
        }
    }

    void applyTranslation(const PendingTranslation& pending)
    {
        const std::string& language = pending.column->language;
        if (pending.column->kind == CsvColumn::Kind::ChapterName)
            return setChapterTranslation(m_localization.languages.at(language),
                                         *findLevelChapter(pending.levelIndex), pending.text);
        Immutable<ProjectLevel>& entry = m_result.project.levels[pending.levelIndex].entry;
        entry = entry.withEdit([&](ProjectLevel& copy) {
            if (m_confirmedPhrases.emplace(language, getSourceText(copy.level, pending.key)).second)
                setTranslation(m_localization, language, copy, pending.key, pending.text);
            else if (resolveTranslation(m_localization, language, copy, pending.key).text != pending.text)
                setOwnTranslation(copy, language, pending.key, pending.text);
        });
    }

    const Project& m_original;
    const LevelCsvTable& m_table;
    CsvImport m_result;
    Localization m_localization;
    std::vector<PendingTranslation> m_pendingTranslations;
    /// The (language, source text) pairs for which a row states the translation. A row that differs gets its
    /// own translation, so that every filled cell holds after the import.
    std::set<std::pair<std::string, std::string>> m_confirmedPhrases;
};

} // namespace

Result<CsvImport> importLevelCsv(const Project& project, std::string_view bytes)
{
    const Result<LevelCsvTable> table = readLevelCsv(bytes);
    return table ? CsvImporter(project, *table).run() : table.error();
}

} // namespace runegrid::inline model
