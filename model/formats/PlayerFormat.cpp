#include "model/formats/PlayerFormat.h"

#include "model/puzzle/TechniqueList.h"

namespace runegrid::inline model {

Technique readPattern(const Json& json)
{
    return json.unwrapResult(parsePattern(json.toText()));
}

TechniqueSet readPatterns(const Json& list)
{
    return makeTechniqueSet(list.toList(readPattern));
}

PlayerProfiles readPlayerProfiles(const Json& json)
{
    PlayerProfiles players;
    if (!json)
        return players;
    players.selected = json["selected"].toEnumOr(players.selected);
    for (const Skill skill : enumValues<Skill>()) {
        const Json profileJson = json[enumToString(skill)];
        if (!profileJson)
            continue;
        PlayerProfile& profile = players.bySkill[skill];
        profile.entryMilliseconds =
            profileJson["entryMs"].toIntOr(profile.entryMilliseconds, 0, maxEntryMilliseconds);
        if (const Json rates = profileJson["rates"]) {
            for (const Json& rate : rates.members())
                profile.rateMultipliers[rate.unwrapResult(parseEnum<Technique>(rate.key()))] =
                    rate.toInt(minRateMultiplier, maxRateMultiplier);
        }
        profileJson.rejectUnknownKeys();
    }
    json.rejectUnknownKeys();
    return players;
}

void writePlayerProfiles(JsonWriter& json, const PlayerProfiles& players)
{
    json.beginObject().field("selected", players.selected);
    for (const Skill skill : enumValues<Skill>()) {
        const PlayerProfile& profile = players.bySkill[skill];
        json.key(enumToString(skill)).beginObject().field("entryMs", profile.entryMilliseconds);
        json.key("rates").beginObject(JsonWriter::Inline);
        for (const Technique technique : enumValues<Technique>())
            json.field(enumToString(technique), profile.rateMultipliers[technique]);
        json.end().end();
    }
    json.end();
}

} // namespace runegrid::inline model
