#include "model/formats/ShippingFormat.h"

#include "model/base/Limits.h"
#include "model/formats/ArtworkFormat.h"
#include "model/formats/PackFormat.h"
#include "model/project/ReleaseDiff.h"
#include "model/project/TranslationEdits.h"
#include "model/project/TranslationLookup.h"

#include <algorithm>

namespace runegrid::inline model {
namespace {

constexpr int maxExportPresetCount = 1000;

Translation readTranslationMembers(const Json& object)
{
    Translation translation{object["source"].toText(), object["text"].toText()};
    if (translation.text.empty())
        object["text"].fail(translate("a translation must not be empty"));
    object.rejectUnknownKeys();
    return translation;
}

Localization readLocalization(const Json& json)
{
    Localization localization;
    if (!json)
        return localization;
    json["sourceLanguage"].unwrapResult(setSourceLanguage(localization, json["sourceLanguage"].toText()));
    for (const Json& member : json["languages"].members()) {
        Language& language =
            localization.languages[member.unwrapResult(addLanguage(localization, member.key()))];
        for (const Json& phrase : member["phrases"].members())
            setPhraseTranslation(language, phrase.key(), phrase.toText());
        for (const Json& name : member["chapterNames"].members())
            language.chapterNames[name.key()] = readTranslationMembers(name);
        member.rejectUnknownKeys();
    }
    json.rejectUnknownKeys();
    return localization;
}

void writeLocalization(JsonWriter& json, const Localization& localization)
{
    json.beginObject().field("sourceLanguage", localization.sourceLanguage).key("languages").beginObject();
    for (const auto& [code, language] : localization.languages) {
        json.key(code).beginObject().key("phrases").beginObject();
        for (const auto& [source, text] : language.phrases)
            json.field(source, text);
        json.end().key("chapterNames").beginObject();
        for (const auto& [id, name] : language.chapterNames)
            json.key(id)
                .beginObject(JsonWriter::Inline)
                .field("source", name.source)
                .field("text", name.text)
                .end();
        json.end().end();
    }
    json.end().end();
}

ExportPreset readExportPreset(const Json& json)
{
    ExportPreset preset{json["path"].toText(), {}};
    for (const Json& option : json.getUnknownMembers())
        preset.options[option.key()] = option.toText();
    return preset;
}

LevelSnapshot readLevelSnapshot(const Json& json)
{
    const Json extraTextHash = json["extraTextHash"];
    LevelSnapshot level{json["id"].toText(),           json["number"].toInt(1, maxLevelNumber),
                        json["title"].toText(),        json["subtitle"].toText(),
                        json["boardHash"].toText(),    extraTextHash ? extraTextHash.toSeed() : 0,
                        json["rules"].toEnum<Rules>(), json["symbols"].toList(&Json::toText, maxOrder),
                        json["clues"].toText()};
    const std::size_t order = level.symbols.size();
    const auto isCell = [&](char digit) { return digit == '.' || snapshotDigits.find(digit) < order; };
    if (order < minOrder || level.clues.size() != order * order || !std::ranges::all_of(level.clues, isCell))
        json["clues"].fail(
            translate("expected one base-32 digit or \".\" for each cell of a board with %1 symbols", order));
    json.rejectUnknownKeys();
    return level;
}

Release readRelease(const Json& json)
{
    if (!json)
        return {};
    Release release{json["name"].toText(), json["levels"].toList(readLevelSnapshot, maxPackLevels)};
    if (release.name.empty())
        json["name"].fail(translate("a release needs a name"));
    json.rejectUnknownKeys();
    return release;
}

} // namespace

void readShippingMembers(const Json& root, Project& project)
{
    project.artwork = readArtwork(root["artwork"]);
    Localization localization = readLocalization(root["localization"]);
    // A merge can combine one branch's translated level with another branch's removal of that language.
    for (const NumberedLevel& level : project.levels) {
        for (const LevelTranslation& own : level.entry->translations) {
            if (!localization.languages.contains(own.language))
                root["levels"].unwrapResult(addLanguage(localization, own.language));
        }
    }
    project.localization = std::move(localization);
    project.exportPresets = root["exportPresets"].toList(readExportPreset, maxExportPresetCount);
    project.shipped = readRelease(root["shipped"]);
}

void writeShippingMembers(JsonWriter& json, const Project& project)
{
    if (*project.artwork != Artwork())
        writeArtwork(json.key("artwork"), *project.artwork);
    if (*project.localization != Localization())
        writeLocalization(json.key("localization"), *project.localization);
    if (project.exportPresets.empty())
        return;
    json.key("exportPresets").beginList();
    for (const ExportPreset& preset : project.exportPresets) {
        json.beginObject(JsonWriter::Inline).field("path", preset.path);
        for (const auto& [name, value] : preset.options)
            json.field(name, value);
        json.end();
    }
    json.end();
}

void writeShippedMember(JsonWriter& json, const Release& release)
{
    if (release.name.empty())
        return;
    json.key("shipped").beginObject().field("name", release.name).key("levels").beginList();
    for (const LevelSnapshot& level : release.levels) {
        json.beginObject(JsonWriter::Inline)
            .field("number", level.number)
            .field("id", level.id)
            .field("boardHash", level.boardHash);
        json.field("title", level.title).field("subtitle", level.subtitle);
        if (level.extraTextHash != 0)
            json.key("extraTextHash").writeSeed(level.extraTextHash);
        json.field("rules", level.rules).field("symbols", level.symbols).field("clues", level.clues).end();
    }
    json.end().end();
}

std::vector<LevelTranslation> readLevelTranslations(const Json& list)
{
    return list.toList([](const Json& json) {
        return LevelTranslation{
            json["language"].unwrapResult(parseLanguageCode(json["language"].toText())),
            {json["field"].toEnum<TextField>(), json["step"].toIntOr(0, 0, maxTutorialSteps - 1)},
            readTranslationMembers(json)};
    });
}

void writeLevelTranslationsMember(JsonWriter& json, const std::vector<LevelTranslation>& translations)
{
    if (translations.empty())
        return;
    json.key("translations").beginList();
    for (const auto& [language, key, translation] : translations) {
        json.beginObject(JsonWriter::Inline)
            .field("language", language)
            .field("field", key.field)
            .fieldUnlessDefault("step", key.stepIndex);
        json.field("source", translation.source).field("text", translation.text).end();
    }
    json.end();
}

} // namespace runegrid::inline model
