#include "model/formats/PackPresentation.h"

#include "model/formats/CustomKeysFormat.h"
#include "model/groups/GroupCatalog.h"
#include "model/project/TranslationEdits.h"
#include "model/project/TranslationLookup.h"
#include "model/puzzle/BoardHash.h"
#include "model/puzzle/Symbols.h"

#include <algorithm>
#include <functional>

namespace runegrid::inline model {
namespace {

bool isTextList(const Json& json)
{
    return json.isList() && std::ranges::all_of(json.items(), &Json::isText);
}

bool isBoardHash(const std::string& text)
{
    return text.size() == 16 && text.find_first_not_of("0123456789abcdef") == std::string::npos;
}

bool isPackTranslation(const Json& language)
{
    const Result<std::string> code = parseLanguageCode(language.key());
    return code && *code == language.key() && language.isObject() &&
           std::ranges::all_of(language.members(), [](const Json& member) {
               const std::string name = member.key();
               return name == "tutorial" ? isTextList(member)
                                         : (name == "title" || name == "subtitle") && member.isText();
           });
}

} // namespace

void writePackPresentation(JsonWriter& json, const Level& level, const Group& group)
{
    if (!hasCustomKey(level.customKeys, "family"))
        json.field("family", group.family);
    if (!hasCustomKey(level.customKeys, "boardHash"))
        json.field("boardHash", computeBoardHash(level));
    if (!hasCustomKey(level.customKeys, "palette"))
        json.field("palette", getPalette(level));
}

void readPackPresentation(const Json& object, Level& level)
{
    if (object.hasError())
        return;
    // Accessing a member by name excludes it from the custom keys.
    if (const Json hash = object.peekMember("boardHash"); hash.isText() && isBoardHash(hash.toText()))
        object["boardHash"];
    if (const Json family = object.peekMember("family");
        family.isText() && family.toText() == (*findGroup(level.recipe.group))->family)
        object["family"];
    if (const Json list = object.peekMember("palette"); isTextList(list)) {
        const std::vector<std::string> palette = list.toList(&Json::toText);
        if (std::ranges::is_permutation(palette, getPalette(level), std::equal_to<std::string_view>())) {
            object["palette"];
            orderPalette(level, palette);
        }
    }
}

void writePackTranslations(JsonWriter& json, const Level& level,
                           const std::vector<LevelTranslation>& translations)
{
    if (translations.empty() || hasCustomKey(level.customKeys, "translations"))
        return;
    json.key("translations").beginObject();
    for (auto item = translations.begin(); item != translations.end();) {
        const std::string& language = item->language;
        json.key(language).beginObject(JsonWriter::Inline);
        std::vector<std::string_view> steps;
        for (; item != translations.end() && item->language == language; ++item) {
            if (item->key.field != TextField::Tutorial) {
                json.field(enumToString(item->key.field), item->translation.text);
            } else if (item->key.stepIndex < std::ssize(level.tutorial)) {
                for (std::size_t index = steps.size(); index < level.tutorial.size(); ++index)
                    steps.emplace_back(level.tutorial[index].text);
                steps[item->key.stepIndex] = item->translation.text;
            }
        }
        json.fieldUnlessDefault("tutorial", steps).end();
    }
    json.end();
}

std::vector<LevelTranslation> readPackTranslations(const Json& object, const Level& level)
{
    std::vector<LevelTranslation> translations;
    const Json member = object.peekMember("translations");
    if (!member.isObject() || member.members().empty() ||
        !std::ranges::all_of(member.members(), isPackTranslation))
        return translations;
    for (const Json& language : object["translations"].members()) {
        const std::vector<std::string> steps = language["tutorial"].toList(&Json::toText);
        if (!steps.empty() && steps.size() != level.tutorial.size())
            language["tutorial"].fail(translate("expected %1 texts, one for each tutorial step, not %2",
                                                level.tutorial.size(), steps.size()));
        for (const TextKey key : getTextKeys(level)) {
            const std::string& source = getSourceText(level, key);
            const bool isStep = key.field == TextField::Tutorial;
            std::string text = !isStep ? language[enumToString(key.field)].toTextOr()
                               : key.stepIndex < std::ssize(steps) ? steps[key.stepIndex]
                                                                   : "";
            // An untranslated step repeats its source text.
            if (!text.empty() && (!isStep || text != source))
                translations.push_back({language.key(), key, {source, std::move(text)}});
        }
    }
    return translations;
}

void addLanguageKeys(CustomKeys& keys, const Localization& localization, const std::vector<Chapter>& chapters)
{
    if (hasCustomKey(keys, "language") || hasCustomKey(keys, "translations"))
        return;
    JsonWriter json(1);
    json.beginObject();
    for (const auto& language : localization.languages) {
        json.key(language.first).beginObject(JsonWriter::Inline).key("chapters").beginObject();
        for (const Chapter& chapter : chapters)
            json.fieldUnlessDefault(chapter.id,
                                    resolveChapterName(localization, language.first, chapter).text);
        json.end().end();
    }
    keys.push_back({"language", JsonWriter().value(localization.sourceLanguage).takeOutput()});
    keys.push_back({"translations", json.end().takeOutput()});
}

void extractPackLanguages(Project& project)
{
    Localization localization;
    const auto code = parseCustomKey(project.customKeys, "language", &Json::toText);
    const auto parsed = parseCustomKey(project.customKeys, "translations", [&](const Json& json) {
        Localization result;
        json.unwrapResult(setSourceLanguage(result, code.value_or("")));
        for (const Json& member : json.members()) {
            Language& language = result.languages[member.unwrapResult(addLanguage(result, member.key()))];
            for (const Json& name : member["chapters"].members()) {
                const std::vector<Chapter>& chapters = project.campaign.chapters;
                if (const auto chapter = std::ranges::find(chapters, name.key(), &Chapter::id);
                    chapter != chapters.end())
                    setChapterTranslation(language, *chapter, name.toText());
            }
            member.rejectUnknownKeys();
        }
        return result;
    });
    if (parsed) {
        localization = *parsed;
        eraseCustomKeys(project.customKeys, {"language", "translations"});
    }
    for (const NumberedLevel& level : project.levels) {
        for (const LevelTranslation& own : level.entry->translations) {
            if (own.language != localization.sourceLanguage)
                localization.languages.try_emplace(own.language);
        }
    }
    project.localization = std::move(localization);
}

} // namespace runegrid::inline model
