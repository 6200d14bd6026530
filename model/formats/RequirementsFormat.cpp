#include "model/formats/RequirementsFormat.h"

#include "model/base/Limits.h"
#include "model/formats/LevelFormat.h"
#include "model/formats/PlayerFormat.h"
#include "model/puzzle/TechniqueList.h"

namespace runegrid::inline model {
namespace {

Bounds readBounds(const Json& json)
{
    const auto readBound = [](const Json& end) {
        return end ? std::optional(end.toInt(0, maxStoredEffort)) : std::nullopt;
    };
    const Bounds bounds{readBound(json["least"]), readBound(json["most"])};
    json.rejectUnknownKeys();
    return bounds;
}

void writeBounds(JsonWriter& json, const Bounds& bounds)
{
    json.beginObject(JsonWriter::Inline)
        .fieldUnlessDefault("least", bounds.minimum)
        .fieldUnlessDefault("most", bounds.maximum);
    json.end();
}

TechniqueSet readTechniques(const Json& list)
{
    TechniqueSet techniques;
    for (const Json& json : list.getOptionalItems())
        techniques.insert(json.toEnum<Technique>());
    return techniques;
}

} // namespace

Requirements readRequirements(const Json& json)
{
    Requirements requirements;
    if (const Json quality = json["quality"]) {
        for (const Json& count : quality.members())
            requirements.quality[count.unwrapResult(parseEnum<QualityCount>(count.key()))] =
                readBounds(count);
    }
    requirements.tier = json["tier"].toOptionalEnum<Tier>();
    if (const Json effort = json["effort"])
        requirements.effort = readBounds(effort);
    if (const Json patternShare = json["patternShare"])
        requirements.patternShare = readBounds(patternShare);
    if (const Json timeSaved = json["timeSaved"])
        requirements.timeSaved = readBounds(timeSaved);
    if (const Json pattern = json["measuredPattern"])
        requirements.measuredPattern = readPattern(pattern);
    requirements.symmetry = json["symmetry"].toOptionalEnum<Symmetry>();
    requirements.mustUse = readTechniques(json["mustUse"]);
    requirements.mustNotUse = readTechniques(json["mustNotUse"]);
    if (const Json firstMove = json["firstMove"])
        requirements.firstMove = readCell(firstMove);
    requirements.pins = readCells(json["pins"]);
    requirements.bans = readCells(json["bans"]);
    requirements.preferences = json["preferences"].toList(&Json::toEnum<Preference>);
    json.rejectUnknownKeys();
    return requirements;
}

void writeRequirements(JsonWriter& json, const Requirements& requirements)
{
    json.beginObject();
    if (!requirements.quality.empty()) {
        json.key("quality").beginObject(JsonWriter::Inline);
        for (const auto& [count, bounds] : requirements.quality)
            writeBounds(json.key(enumToString(count)), bounds);
        json.end();
    }
    json.fieldUnlessDefault("tier", requirements.tier);
    if (requirements.effort != Bounds())
        writeBounds(json.key("effort"), requirements.effort);
    if (requirements.patternShare != Bounds())
        writeBounds(json.key("patternShare"), requirements.patternShare);
    if (requirements.timeSaved != Bounds())
        writeBounds(json.key("timeSaved"), requirements.timeSaved);
    json.fieldUnlessDefault("measuredPattern", requirements.measuredPattern);
    json.fieldUnlessDefault("symmetry", requirements.symmetry);
    json.fieldUnlessDefault("mustUse", listTechniques(requirements.mustUse));
    json.fieldUnlessDefault("mustNotUse", listTechniques(requirements.mustNotUse));
    if (requirements.firstMove)
        writeCell(json.key("firstMove"), *requirements.firstMove);
    writeCellsIfNotEmpty(json, "pins", requirements.pins);
    writeCellsIfNotEmpty(json, "bans", requirements.bans);
    json.fieldUnlessDefault("preferences", requirements.preferences).end();
}

} // namespace runegrid::inline model
