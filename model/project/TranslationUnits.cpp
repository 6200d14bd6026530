#include "model/project/TranslationUnits.h"

#include "model/project/ChapterEdits.h"
#include "model/project/ProjectEdits.h"
#include "model/project/TranslationEdits.h"

#include <algorithm>
#include <unordered_map>

namespace runegrid::inline model {

std::vector<TranslationUnit> listTranslationUnits(const Project& project, const std::string& language)
{
    using Kind = TranslationUnit::Kind;
    const Localization& localization = *project.localization;
    std::vector<TranslationUnit> units;
    if (!localization.languages.contains(language))
        return units;
    const auto& phrases = localization.languages.at(language).phrases;
    for (const Chapter& chapter : project.campaign.chapters) {
        if (!getChapterLevels(project, chapter.id).empty())
            units.push_back({Kind::ChapterName,
                             chapter.id,
                             {},
                             0,
                             0,
                             chapter.name,
                             resolveChapterName(localization, language, chapter)});
    }

    std::unordered_map<std::string_view, std::size_t> indexByPhrase;
    const auto addPhrase = [&](const NumberedLevel& level, TextKey key, std::string_view source) {
        if (source.empty())
            return;
        const auto [index, isNew] = indexByPhrase.try_emplace(source, units.size());
        if (isNew) {
            const auto phrase = phrases.find(source);
            units.push_back({Kind::Phrase, level.entry->id, key, level.number, 0, std::string(source),
                             phrase == phrases.end()
                                 ? ResolvedText()
                                 : ResolvedText{phrase->second, TranslationState::Current}});
        }
        ++units[index->second].levelCount;
    };
    for (const NumberedLevel& level : project.levels) {
        const ProjectLevel& entry = *level.entry;
        for (const TextKey key : getTextKeys(entry.level)) {
            const std::string& source = getSourceText(entry.level, key);
            const bool hasOwnTranslation =
                std::ranges::any_of(entry.translations, [&](const LevelTranslation& own) {
                    return own.language == language && own.key == key && own.translation.source == source;
                });
            if (hasOwnTranslation || !isGeneratedText(entry.level, key)) {
                units.push_back({Kind::LevelText, entry.id, key, level.number, 1, source,
                                 resolveTranslation(localization, language, entry, key)});
            } else if (key.field == TextField::Title && !phrases.contains(source)) {
                const TitleParts parts = splitTitle(source);
                addPhrase(level, key, parts.family);
                addPhrase(level, key, parts.descriptor);
            } else {
                addPhrase(level, key, source);
            }
        }
    }
    return units;
}

void translateUnit(Project& project, const std::string& language, const TranslationUnit& unit,
                   const std::string& text)
{
    if (!project.localization->languages.contains(language))
        return;
    project.localization = project.localization.withEdit([&](Localization& localization) {
        Language& shared = localization.languages.at(language);
        if (unit.kind == TranslationUnit::Kind::Phrase) {
            setPhraseTranslation(shared, unit.source, text);
        } else if (unit.kind == TranslationUnit::Kind::ChapterName) {
            const std::vector<Chapter>& chapters = project.campaign.chapters;
            if (const auto chapter = std::ranges::find(chapters, unit.ownerId, &Chapter::id);
                chapter != chapters.end())
                setChapterTranslation(shared, *chapter, text);
        } else {
            editLevels(project, {unit.ownerId}, [&](ProjectLevel& entry) {
                if (std::ranges::count(getTextKeys(entry.level), unit.key) > 0)
                    setTranslation(localization, language, entry, unit.key, text);
            });
        }
    });
}

} // namespace runegrid::inline model
