#include "model/formats/LevelCsv.h"

#include "model/io/CsvWriter.h"
#include "model/project/TranslationLookup.h"

#include <algorithm>
#include <set>

namespace runegrid::inline model {
namespace {

template <typename GetText>
std::string joinStepTexts(const Level& level, const GetText& getText)
{
    std::string cell;
    for (int stepIndex = 0; stepIndex < std::ssize(level.tutorial); ++stepIndex) {
        std::string line = getText(TextKey{TextField::Tutorial, stepIndex});
        std::ranges::replace_if(
            line, [](char character) { return character == '\n' || character == '\r'; }, ' ');
        cell.append(line).append("\n");
    }
    return cell.erase(cell.find_last_not_of('\n') + 1);
}

/// Lists the cells of one language that need work, such as "title missing, subtitle outdated".
std::string formatReviewCell(const Localization& localization, const std::string& language,
                             const ProjectLevel& entry, const Chapter* chapter)
{
    std::string cell;
    const auto appendGaps = [&](std::string_view column, const TranslationGaps& gaps) {
        if (!gaps.empty())
            cell.append(cell.empty() ? "" : ", ")
                .append(column)
                .append(gaps.missingCount > 0 ? " missing" : " outdated");
    };
    EnumArray<TextField, TranslationGaps> gaps;
    for (const TextKey key : getTextKeys(entry.level))
        gaps[key.field].addState(resolveTranslation(localization, language, entry, key).state);
    for (const TextField field : enumValues<TextField>())
        appendGaps(enumToString(field), gaps[field]);
    TranslationGaps chapterGaps;
    if (chapter != nullptr)
        chapterGaps.addState(resolveChapterName(localization, language, *chapter).state);
    appendGaps(chapterNameColumn, chapterGaps);
    return cell;
}

void writeCsvHeader(CsvWriter& csv, const Localization& localization)
{
    for (const char* column :
         {"number", "id", "title", "subtitle", "group", "order", "template", "phase", "shape", "seed",
          "rules", "tier", "effort", "clues", "targetClues", "fallback", "locked", "status"})
        csv.writeText(column);
    if (!localization.languages.empty())
        csv.writeText("tutorial").writeText(chapterNameColumn);
    for (const auto& language : localization.languages) {
        for (const std::string_view column : std::initializer_list<std::string_view>{
                 "title", "subtitle", "tutorial", chapterNameColumn, "review"})
            csv.writeText(formatPattern("%1:%2", {column, language.first}));
    }
    csv.endRow();
}

void writeLevelCells(CsvWriter& csv, const NumberedLevel& numbered)
{
    const auto formatBool = [](bool value) { return value ? "true" : "false"; };
    const ProjectLevel& entry = *numbered.entry;
    const Level& level = entry.level;
    const Recipe& recipe = level.recipe;
    csv.writeNumber(numbered.number).writeText(entry.id).writeText(level.title).writeText(level.subtitle);
    csv.writeText(recipe.group).writeNumber(level.board.order()).writeText(recipe.templateName);
    csv.writeText(enumToString(recipe.phase)).writeText(recipe.shape).writeNumber(recipe.seed);
    csv.writeText(enumToString(recipe.rules)).writeText(enumToString(level.tier)).writeNumber(level.effort);
    csv.writeNumber(level.board.clues.size()).writeNumber(level.targetClues);
    csv.writeText(formatBool(level.isFallback()))
        .writeText(formatBool(entry.locked))
        .writeText(getStatusName(entry));
}

/// `chapter` is null except in the first row of a chapter, so that its name has a single cell per language.
void writeTranslatorCells(CsvWriter& csv, const Localization& localization, const ProjectLevel& entry,
                          const Chapter* chapter)
{
    csv.writeText(joinStepTexts(entry.level, [&](TextKey key) { return getSourceText(entry.level, key); }));
    csv.writeText(chapter ? chapter->name : "");
    for (const auto& language : localization.languages) {
        for (const TextField field : enumValues<TextField>())
            csv.writeText(formatTranslationCell(localization, language.first, entry, field));
        csv.writeText(chapter ? resolveChapterName(localization, language.first, *chapter).text : "");
        csv.writeText(formatReviewCell(localization, language.first, entry, chapter));
    }
}

} // namespace

std::string writeLevelCsv(std::span<const NumberedLevel> levels, std::span<const Chapter> chapters,
                          const Localization& localization)
{
    CsvWriter csv;
    writeCsvHeader(csv, localization);
    std::set<std::string_view> startedChapterIds;
    for (const NumberedLevel& level : levels) {
        writeLevelCells(csv, level);
        if (!localization.languages.empty()) {
            const std::string& chapterId = level.entry->placement.chapterId;
            const auto chapter = startedChapterIds.insert(chapterId).second
                                     ? std::ranges::find(chapters, chapterId, &Chapter::id)
                                     : chapters.end();
            writeTranslatorCells(csv, localization, *level.entry,
                                 chapter == chapters.end() ? nullptr : &*chapter);
        }
        csv.endRow();
    }
    return csv.takeOutput();
}

std::string_view getStatusName(const ProjectLevel& entry)
{
    return entry.approved ? "approved" : "draft";
}

std::string formatTranslationCell(const Localization& localization, const std::string& language,
                                  const ProjectLevel& entry, TextField field)
{
    const auto getText = [&](TextKey key) {
        return resolveTranslation(localization, language, entry, key).text;
    };
    return field == TextField::Tutorial ? joinStepTexts(entry.level, getText) : getText({field});
}

} // namespace runegrid::inline model
