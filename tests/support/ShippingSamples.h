#pragma once

#include "model/naming/LevelName.h"
#include "model/project/ProjectEdits.h"
#include "model/project/TranslationEdits.h"
#include "model/project/TranslationLookup.h"
#include "model/project/TranslationUnits.h"

namespace runegrid::test {

inline std::string makeSvg(const std::string& content)
{
    return formatPattern(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 24 24">%1</svg>)",
        {content});
}

/// Returns four runes that are easy to tell apart, all filled with `color`.
inline RuneSet makeShapeRunes(const std::string& color = "#d01060")
{
    const auto makeRune = [&](const char* name, const char* path) {
        return RuneImage{name, ImageType::Svg,
                         makeSvg(formatPattern(R"(<path d="%1" fill="%2"/>)", {path, color}))};
    };
    return {"Shapes",
            false,
            {makeRune("Square", "M3 3H21V21H3Z"), makeRune("Bar", "M2 9H22V15H2Z"),
             makeRune("Pillar", "M9 2H15V22H9Z"), makeRune("Wedge", "M2 2L22 22H2Z")}};
}

inline void addTestLanguage(Project& project, const std::string& code)
{
    project.localization = project.localization.withEdit(
        [&](Localization& localization) { std::ignore = addLanguage(localization, code); });
}

/// Translates every unit as its source text in brackets after the language code: "de[Cycles]".
inline void translateAllUnits(Project& project, const std::string& language)
{
    addTestLanguage(project, language);
    for (const TranslationUnit& unit : listTranslationUnits(project, language))
        translateUnit(project, language, unit, formatPattern("%1[%2]", {language, unit.source}));
}

inline ResolvedText getTranslation(const Project& project, int number, TextKey key,
                                   const std::string& language = "de")
{
    return resolveTranslation(*project.localization, language, *findLevel(project, number)->entry, key);
}

inline void translateLevelText(Project& project, int number, TextKey key, const std::string& text)
{
    translateUnit(
        project, "de",
        {TranslationUnit::Kind::LevelText, findLevel(project, number)->entry->id, key, number, 1, {}, {}},
        text);
}

/// Gives level `number` the subtitle of level 1, as generated text.
inline void shareFirstSubtitle(Project& project, int number)
{
    editLevels(project, {findLevel(project, number)->entry->id},
               [subtitle = project.levels.front().entry->level.subtitle](ProjectLevel& entry) {
                   setGeneratedText(entry.level, {entry.level.title, subtitle});
               });
}

} // namespace runegrid::test
