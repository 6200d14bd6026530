#include "model/formats/ChapterFormat.h"

#include "model/base/Date.h"
#include "model/base/Limits.h"
#include "model/formats/LevelFormat.h"
#include "model/formats/PlayerFormat.h"
#include "model/puzzle/TechniqueList.h"

#include <set>

namespace runegrid::inline model {
namespace {

std::vector<TargetPoint> readTargetCurve(const Json& list)
{
    std::vector<TargetPoint> curve;
    for (const Json& json : list.items()) {
        const int slot = readIncreasingNumber(json["slot"], curve.empty() ? 0 : curve.back().slot);
        curve.push_back({slot, json["seconds"].toInt(1, maxTargetEffort)});
        json.rejectUnknownKeys();
    }
    if (curve.empty())
        list.fail(translate("the curve needs at least one point"));
    return curve;
}

Chapter readChapter(const Json& json)
{
    Chapter chapter;
    chapter.id = json["id"].toText();
    if (chapter.id.empty())
        json["id"].fail(translate("the ID is empty"));
    chapter.name = json["name"].toText();
    chapter.levelCount = json["levelCount"].toInt(1, maxLevelNumber);
    chapter.schedule = readSchedule(json["schedule"]);
    chapter.usesGroupPool = json["groupPool"].toBoolOr(false);
    chapter.templates = json["templates"].toList(&Json::toText);
    chapter.rules = json["rules"].toOptionalEnum<Rules>();
    chapter.tierCap = json["tierCap"].toOptionalEnum<Tier>();
    chapter.lessons = json["teaches"].toList(readPattern, enumCount<Technique>);
    chapter.patternInterval = json["patternInterval"].toIntOr(0, 0, maxLevelNumber);
    chapter.fitsEffort = json["fit"].toBoolOr(true);
    chapter.curve = readTargetCurve(json["curve"]);
    chapter.breatherInterval = json["breatherInterval"].toIntOr(0, 0, maxLevelNumber);
    chapter.hasFinale = json["finale"].toBoolOr(false);
    chapter.rhythm = json["rhythm"].toList(
        [](const Json& percent) { return percent.toInt(1, maxRhythmPercent); }, maxProjectLevels);
    chapter.startDate = json["startDate"].toTextOr();
    if (!chapter.startDate.empty() && !isValidDate(chapter.startDate))
        json["startDate"].fail(translate("expected a date as YYYY-MM-DD, not \"%1\"", chapter.startDate));
    json.rejectUnknownKeys();
    return chapter;
}

void writeChapter(JsonWriter& json, const Chapter& chapter)
{
    json.beginObject()
        .field("id", chapter.id)
        .field("name", chapter.name)
        .field("levelCount", chapter.levelCount);
    json.key("schedule").beginList();
    for (const GroupRange& range : chapter.schedule)
        json.beginObject(JsonWriter::Inline).field("first", range.first).field("groups", range.groups).end();
    json.end()
        .fieldUnlessDefault("groupPool", chapter.usesGroupPool)
        .fieldUnlessDefault("templates", chapter.templates);
    json.fieldUnlessDefault("rules", chapter.rules).fieldUnlessDefault("tierCap", chapter.tierCap);
    json.fieldUnlessDefault("teaches", chapter.lessons)
        .fieldUnlessDefault("patternInterval", chapter.patternInterval);
    json.fieldUnlessDefault("fit", chapter.fitsEffort, true).key("curve").beginList();
    for (const TargetPoint& point : chapter.curve)
        json.beginObject(JsonWriter::Inline).field("slot", point.slot).field("seconds", point.seconds).end();
    json.end()
        .fieldUnlessDefault("breatherInterval", chapter.breatherInterval)
        .fieldUnlessDefault("finale", chapter.hasFinale);
    json.fieldUnlessDefault("rhythm", chapter.rhythm)
        .fieldUnlessDefault("startDate", chapter.startDate)
        .end();
}

LevelOverrides readOverrides(const Json& json)
{
    LevelOverrides overrides;
    overrides.groups = json["groups"].toList(readGroupName);
    overrides.usesGroupPool = json["groupPool"].toBoolOr(false);
    overrides.templates = json["templates"].toList(&Json::toText);
    overrides.rules = json["rules"].toOptionalEnum<Rules>();
    overrides.tierCap = json["tierCap"].toOptionalEnum<Tier>();
    overrides.patterns = readPatterns(json["patterns"]);
    overrides.role = json["role"].toOptionalEnum<LevelRole>();
    if (const Json target = json["targetEffort"])
        overrides.targetEffort = target.toInt(1, maxTargetEffort);
    json.rejectUnknownKeys();
    return overrides;
}

void writeOverrides(JsonWriter& json, const LevelOverrides& overrides)
{
    json.beginObject(JsonWriter::Inline).fieldUnlessDefault("groups", overrides.groups);
    json.fieldUnlessDefault("groupPool", overrides.usesGroupPool)
        .fieldUnlessDefault("templates", overrides.templates);
    json.fieldUnlessDefault("rules", overrides.rules).fieldUnlessDefault("tierCap", overrides.tierCap);
    json.fieldUnlessDefault("patterns", listTechniques(overrides.patterns))
        .fieldUnlessDefault("role", overrides.role);
    json.fieldUnlessDefault("targetEffort", overrides.targetEffort).end();
}

} // namespace

int readIncreasingNumber(const Json& json, int previous)
{
    const int number = json.toInt(1, maxLevelNumber);
    if (number <= previous)
        json.fail(translate("level %1 comes after level %2; the numbers must rise", number, previous));
    return number;
}

std::vector<GroupRange> readSchedule(const Json& list)
{
    std::vector<GroupRange> schedule;
    for (const Json& json : list.items()) {
        const int first = readIncreasingNumber(json["first"], schedule.empty() ? 0 : schedule.back().first);
        schedule.push_back({first, json["groups"].toList(&Json::toText)});
        if (schedule.back().groups.empty())
            json["groups"].fail(translate("a range needs at least one group"));
        json.rejectUnknownKeys();
    }
    if (schedule.empty())
        list.fail(translate("the schedule needs at least one range"));
    return schedule;
}

std::vector<Chapter> readChapters(const Json& list)
{
    std::vector<Chapter> chapters;
    std::set<std::string> ids;
    for (const Json& json : list.items(maxChapterCount)) {
        chapters.push_back(readChapter(json));
        if (!ids.insert(chapters.back().id).second)
            json["id"].fail(translate("an earlier chapter has the ID \"%1\" too", chapters.back().id));
    }
    if (chapters.empty())
        list.fail(translate("a campaign needs at least one chapter"));
    return chapters;
}

void writeChapters(JsonWriter& json, const std::vector<Chapter>& chapters)
{
    json.beginList();
    for (const Chapter& chapter : chapters)
        writeChapter(json, chapter);
    json.end();
}

void readPlacementMembers(const Json& object, ProjectLevel& entry)
{
    entry.placement.chapterId = object["chapter"].toTextOr();
    entry.placement.role = object["role"].toEnumOr(LevelRole::Normal);
    const LevelSlot slot{object["slotChapter"].toTextOr(entry.placement.chapterId),
                         object["slot"].toIntOr(0, 1, maxLevelNumber),
                         object["variant"].toIntOr(0, 0, maxLevelNumber)};
    if (slot.index > 0)
        entry.slot = slot;
    if (const Json overrides = object["overrides"])
        entry.overrides = readOverrides(overrides);
}

void writePlacementMembers(JsonWriter& json, const ProjectLevel& entry)
{
    json.fieldUnlessDefault("chapter", entry.placement.chapterId)
        .fieldUnlessDefault("role", entry.placement.role);
    if (entry.slot.index > 0) {
        json.field("slot", entry.slot.index)
            .fieldUnlessDefault("slotChapter", entry.slot.chapterId, entry.placement.chapterId);
        json.fieldUnlessDefault("variant", entry.slot.variant);
    }
    if (entry.overrides != LevelOverrides())
        writeOverrides(json.key("overrides"), entry.overrides);
}

} // namespace runegrid::inline model
