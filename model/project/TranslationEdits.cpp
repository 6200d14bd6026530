#include "model/project/TranslationEdits.h"

#include "model/base/Limits.h"
#include "model/project/ProjectEdits.h"
#include "model/project/TranslationLookup.h"

#include <algorithm>
#include <tuple>
#include <unordered_map>

namespace runegrid::inline model {
namespace {

/// Stores `text` unless it is the present translation. A shared phrase that has a translation keeps it.
void mergeTranslation(Localization& localization, const std::string& language, Immutable<ProjectLevel>& entry,
                      TextKey key, const std::string& text)
{
    const ResolvedText present = resolveTranslation(localization, language, *entry, key);
    if (present.text == text)
        return;
    entry = entry.withEdit([&](ProjectLevel& copy) {
        if (present.state == TranslationState::Missing)
            setTranslation(localization, language, copy, key, text);
        else
            setOwnTranslation(copy, language, key, text);
    });
}

bool hasTextKey(const Level& level, TextKey key)
{
    return key.field != TextField::Tutorial || key.stepIndex < std::ssize(level.tutorial);
}

} // namespace

Result<std::string> addLanguage(Localization& localization, std::string_view code)
{
    Result<std::string> language = parseLanguageCode(code);
    if (!language || localization.languages.contains(*language))
        return language;
    if (*language == localization.sourceLanguage)
        return Error{translate("\"%1\" is the source language", *language)};
    if (std::ssize(localization.languages) >= maxLanguageCount)
        return Error{translate("a project has at most %1 languages", maxLanguageCount)};
    localization.languages.try_emplace(*language);
    return language;
}

void removeLanguage(Project& project, const std::string& language)
{
    project.localization =
        project.localization.withEdit([&](Localization& copy) { copy.languages.erase(language); });
    for (NumberedLevel& level : project.levels) {
        if (!level.entry->translations.empty()) {
            level.entry = level.entry.withEdit([&](ProjectLevel& entry) {
                std::erase_if(entry.translations,
                              [&](const LevelTranslation& own) { return own.language == language; });
            });
        }
    }
}

Result<> setSourceLanguage(Localization& localization, std::string_view code)
{
    const Result<std::string> language = parseLanguageCode(code);
    if (!language)
        return language.error();
    if (localization.languages.contains(*language))
        return Error{
            translate("the project has translations into \"%1\"; remove that language first", *language)};
    localization.sourceLanguage = *language;
    return {};
}

void setPhraseTranslation(Language& language, const std::string& source, const std::string& text)
{
    if (text.empty())
        language.phrases.erase(source);
    else
        language.phrases[source] = text;
}

void setChapterTranslation(Language& language, const Chapter& chapter, const std::string& text)
{
    if (text.empty())
        language.chapterNames.erase(chapter.id);
    else
        language.chapterNames[chapter.id] = {chapter.name, text};
}

void setOwnTranslation(ProjectLevel& entry, const std::string& language, TextKey key, const std::string& text)
{
    // After tutorial steps have moved, a stored index may belong to another step, so assign the indices
    // again.
    const Tutorial& steps = entry.level.tutorial;
    std::vector<LevelTranslation> translations;
    for (LevelTranslation& own : entry.translations) {
        const std::string& source = own.translation.source;
        if (own.key.field == TextField::Tutorial &&
            (!hasTextKey(entry.level, own.key) || steps[own.key.stepIndex].text != source)) {
            if (const auto step = std::ranges::find(steps, source, &TutorialStep::text); step != steps.end())
                own.key.stepIndex = static_cast<int>(step - steps.begin());
        }
        if (hasTextKey(entry.level, own.key) && (own.language != language || own.key != key))
            translations.push_back(std::move(own));
    }
    if (!text.empty())
        translations.push_back({language, key, {getSourceText(entry.level, key), text}});
    std::ranges::stable_sort(translations, {},
                             [](const LevelTranslation& own) { return std::tie(own.language, own.key); });
    entry.translations = std::move(translations);
}

void setTranslation(Localization& localization, const std::string& language, ProjectLevel& entry, TextKey key,
                    const std::string& text)
{
    Language& shared = localization.languages.at(language);
    const std::string& source = getSourceText(entry.level, key);
    const bool isGenerated = isGeneratedText(entry.level, key);
    const auto phrase = shared.phrases.find(source);
    // Tutorial steps repeat between levels, so the first translation of a step also serves the other levels.
    const bool isFirstStepTranslation =
        key.field == TextField::Tutorial &&
        (phrase == shared.phrases.end() ||
         phrase->second == resolveTranslation(localization, language, entry, key).text);
    if (isGenerated || isFirstStepTranslation)
        setPhraseTranslation(shared, source, text);
    setOwnTranslation(entry, language, key, isGenerated ? std::string() : text);
}

void detachTranslations(const Localization& localization, ProjectLevel& entry, TextKey key)
{
    for (const auto& language : localization.languages) {
        const ResolvedText resolved = resolveTranslation(localization, language.first, entry, key);
        if (resolved.state == TranslationState::Current)
            setOwnTranslation(entry, language.first, key, resolved.text);
    }
}

Result<> importTranslations(Project& project, const Project& imported)
{
    if (imported.localization->languages.empty())
        return {};
    Localization localization = *project.localization;
    for (const auto& language : imported.localization->languages) {
        if (language.first == localization.sourceLanguage)
            continue;
        if (const Result<std::string> added = addLanguage(localization, language.first); !added)
            return added.error();
        for (const Chapter& chapter : imported.campaign.chapters) {
            const auto own = std::ranges::find(project.campaign.chapters, chapter.id, &Chapter::id);
            const std::string name = resolveChapterName(*imported.localization, language.first, chapter).text;
            if (own != project.campaign.chapters.end() && own->name == chapter.name && !name.empty() &&
                name != resolveChapterName(localization, language.first, *own).text)
                setChapterTranslation(localization.languages.at(language.first), *own, name);
        }
    }
    for (NumberedLevel& level : project.levels) {
        const NumberedLevel* source = findLevel(imported, level.number);
        if (source == nullptr)
            continue;
        for (const auto& [language, key, translation] :
             resolveTranslations(*imported.localization, *source->entry)) {
            if (localization.languages.contains(language) && hasTextKey(level.entry->level, key) &&
                getSourceText(level.entry->level, key) == translation.source)
                mergeTranslation(localization, language, level.entry, key, translation.text);
        }
    }
    project.localization = std::move(localization);
    return {};
}

bool isTranslationOf(const Project& imported, const Project& project)
{
    // A pack that states no language has the default one, which counts only if `project` translates into it.
    const std::string& language = imported.localization->sourceLanguage;
    if (language == project.localization->sourceLanguage ||
        (language == Localization().sourceLanguage && !project.localization->languages.contains(language)))
        return false;
    const LevelIds ids = getIdsInRange(project, 1, maxLevelNumber);
    return std::ranges::any_of(imported.levels,
                               [&](const NumberedLevel& level) { return ids.contains(level.entry->id); });
}

Result<> importAsTranslation(Project& project, const Project& imported)
{
    Localization localization = *project.localization;
    const Result<std::string> language = addLanguage(localization, imported.localization->sourceLanguage);
    if (!language)
        return language.error();
    std::unordered_map<std::string_view, const Level*> importedLevels;
    for (const NumberedLevel& level : imported.levels)
        importedLevels[level.entry->id] = &level.entry->level;
    const auto isImported = [&](const NumberedLevel& level) {
        return importedLevels.contains(level.entry->id);
    };

    // Text that equals the source text is the fallback for a missing translation.
    for (NumberedLevel& level : project.levels) {
        if (!isImported(level))
            continue;
        const Level& translated = *importedLevels.at(level.entry->id);
        for (const TextKey key : getTextKeys(translated)) {
            if (hasTextKey(level.entry->level, key) &&
                getSourceText(translated, key) != getSourceText(level.entry->level, key))
                mergeTranslation(localization, *language, level.entry, key, getSourceText(translated, key));
        }
    }
    for (const Chapter& chapter : project.campaign.chapters) {
        const auto translated = std::ranges::find(imported.campaign.chapters, chapter.id, &Chapter::id);
        if (translated != imported.campaign.chapters.end() && translated->name != chapter.name &&
            translated->name != resolveChapterName(localization, *language, chapter).text)
            setChapterTranslation(localization.languages.at(*language), chapter, translated->name);
    }
    project.localization = std::move(localization);
    return {};
}

} // namespace runegrid::inline model
