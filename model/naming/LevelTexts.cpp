#include "model/naming/LevelTexts.h"

#include "model/groups/GroupCatalog.h"
#include "model/io/JsonWriter.h"
#include "model/io/Resources.h"

namespace runegrid::inline model {

const std::string& LevelTexts::getFamilyName(const Group& group) const
{
    const auto found = families.find(group.name);
    return found == families.end() || found->second.empty() ? group.family : found->second;
}

const LevelTexts& getDefaultLevelTexts()
{
    static const LevelTexts texts = readJsonResource("names.json", readLevelTexts);
    return texts;
}

LevelTexts readLevelTexts(const Json& json)
{
    LevelTexts texts;
    if (const Json families = json["families"]) {
        for (const Json& family : families.members()) {
            if (const Group* group = family.unwrapResult(findGroup(family.key())))
                texts.families[group->name] = family.toText();
        }
    }
    texts.adjectives = json["adjectives"].toList(&Json::toText, maxTextListSize);
    texts.nouns = json["nouns"].toList(&Json::toText, maxTextListSize);
    texts.subtitles = readSubtitles(json["subtitles"]);
    json.rejectUnknownKeys();
    return texts;
}

void writeLevelTexts(JsonWriter& json, const LevelTexts& texts)
{
    json.beginObject().key("families").beginObject();
    for (const auto& [group, family] : texts.families)
        json.field(group, family);
    json.end().field("adjectives", texts.adjectives).field("nouns", texts.nouns);
    writeSubtitles(json.key("subtitles"), texts.subtitles);
    json.end();
}

std::vector<Subtitle> readSubtitles(const Json& list)
{
    const auto readSubtitle = [](const Json& json) {
        Subtitle subtitle{json["text"].toText(), json["when"].toList(&Json::toEnum<SubtitleCondition>,
                                                                     enumCount<SubtitleCondition>)};
        json.rejectUnknownKeys();
        return subtitle;
    };
    return list.toList(readSubtitle, maxTextListSize);
}

void writeSubtitles(JsonWriter& json, const std::vector<Subtitle>& subtitles)
{
    json.beginList();
    for (const Subtitle& subtitle : subtitles)
        json.beginObject(JsonWriter::Inline)
            .field("text", subtitle.text)
            .fieldUnlessDefault("when", subtitle.conditions)
            .end();
    json.end();
}

} // namespace runegrid::inline model
