#include "model/formats/StringCatalog.h"

#include "model/io/JsonWriter.h"
#include "model/project/TranslationLookup.h"

namespace runegrid::inline model {

std::string writeStringCatalog(std::span<const NumberedLevel> levels, std::span<const Chapter> chapters,
                               const Localization& localization)
{
    JsonWriter json;
    const auto writeUnit = [&](const std::string& language, const ResolvedText& resolved) {
        if (resolved.state == TranslationState::Missing)
            return;
        json.key(language).beginObject(JsonWriter::Inline).key("stringUnit").beginObject();
        json.field("state", resolved.state == TranslationState::Current ? "translated" : "needs_review");
        json.field("value", resolved.text).end().end();
    };
    const auto writeString = [&](const std::string& key, const std::string& source, const auto& resolve) {
        // Xcode marks a string as stale if no source file uses its key, unless it is managed manually.
        json.key(key).beginObject().field("extractionState", "manual").key("localizations").beginObject();
        writeUnit(localization.sourceLanguage, {source, TranslationState::Current});
        for (const auto& language : localization.languages)
            writeUnit(language.first, resolve(language.first));
        json.end().end();
    };

    json.beginObject().field("sourceLanguage", localization.sourceLanguage).key("strings").beginObject();
    for (const Chapter& chapter : chapters) {
        writeString(
            formatPattern("chapter.%1.name", {chapter.id}), chapter.name,
            [&](const std::string& language) { return resolveChapterName(localization, language, chapter); });
    }
    for (const NumberedLevel& level : levels) {
        const ProjectLevel& entry = *level.entry;
        for (const TextKey key : getTextKeys(entry.level)) {
            writeString(formatPattern(key.field == TextField::Tutorial ? "level.%1.%2.%3" : "level.%1.%2",
                                      {entry.id, enumToString(key.field), key.stepIndex}),
                        getSourceText(entry.level, key), [&](const std::string& language) {
                            return resolveTranslation(localization, language, entry, key);
                        });
        }
    }
    return json.end().field("version", "1.0").end().finish();
}

} // namespace runegrid::inline model
