#include "model/formats/CampaignFormat.h"

#include "model/base/Limits.h"
#include "model/formats/ChapterFormat.h"
#include "model/project/Curve.h"
#include "model/project/SlotPlan.h"

namespace runegrid::inline model {
namespace {

using NamesByPhase = std::array<std::vector<std::string>, 4>;

NamesByPhase readNamesByPhase(const Json& json)
{
    NamesByPhase names;
    for (const Phase phase : enumValues<Phase>())
        names[static_cast<std::size_t>(phase)] = json[enumToString(phase)].toList(&Json::toText);
    json.rejectUnknownKeys();
    return names;
}

void writeNamesByPhase(JsonWriter& json, const NamesByPhase& names)
{
    json.beginObject();
    for (const Phase phase : enumValues<Phase>())
        json.field(enumToString(phase), names[static_cast<std::size_t>(phase)]);
    json.end();
}

std::vector<ProgressPoint> readProgressCurve(const Json& list)
{
    std::vector<ProgressPoint> curve;
    for (const Json& json : list.items()) {
        const int level = readIncreasingNumber(json["level"], curve.empty() ? 0 : curve.back().level);
        curve.push_back({level, json["progress"].toInt(0, 1000)});
        json.rejectUnknownKeys();
    }
    if (curve.empty())
        list.fail(translate("the curve needs at least one point"));
    return curve;
}

/// Version 1 had the target `startEffort + (peakEffort - startEffort) * progress^5`, which is sampled here.
Chapter readVersion1Chapter(const Json& json, const Campaign& campaign)
{
    const std::int64_t startEffort = json["startEffort"].toInt(0, maxStoredEffort);
    const std::int64_t peakEffort = json["peakEffort"].toInt(0, maxStoredEffort);
    Chapter chapter;
    chapter.id = mainChapterId;
    chapter.name = "Campaign";
    chapter.schedule = readSchedule(json["schedule"]);
    chapter.fitsEffort = false;
    if (json.hasError())
        return chapter;
    chapter.levelCount = std::max(campaign.progressCurve.back().level, chapter.schedule.back().first);
    const auto addSample = [&](int number) {
        const std::int64_t progress = computeProgress(campaign, number);
        const std::int64_t millionths = progress * progress * progress * progress * progress / 1'000'000'000;
        const std::int64_t effort =
            (startEffort * 1'000'000 + (peakEffort - startEffort) * millionths + 500'000) / 1'000'000;
        addCurvePoint(chapter, {number, static_cast<int>(effort)});
    };
    int previous = 1;
    addSample(previous);
    for (const ProgressPoint& point : campaign.progressCurve) {
        for (const int divisor : {6, 2, 1})
            addSample(previous + (point.level - previous) / divisor);
        previous = point.level;
    }
    return chapter;
}

/// Returns the name of the phase that starts at Campaign::phaseThresholds[index].
std::string_view getThresholdPhaseName(std::size_t index)
{
    return enumToString(static_cast<Phase>(index + 1));
}

} // namespace

Campaign readCampaign(const Json& json)
{
    Campaign campaign;
    campaign.seed = json["seed"].toSeed();
    campaign.rules = json["rules"].toEnum<Rules>();
    campaign.progressCurve = readProgressCurve(json["curve"]);
    if (json["schedule"] && !json["chapters"])
        campaign.chapters = {readVersion1Chapter(json, campaign)};
    else
        campaign.chapters = readChapters(json["chapters"]);
    campaign.onboarding = json["onboarding"].toList(&Json::toText);
    const Json thresholds = json["phaseThresholds"];
    for (std::size_t index = 0; index < campaign.phaseThresholds.size(); ++index)
        campaign.phaseThresholds[index] = thresholds[getThresholdPhaseName(index)].toInt(0, 1000);
    thresholds.rejectUnknownKeys();
    campaign.templates = readNamesByPhase(json["templates"]);
    campaign.shapes = readNamesByPhase(json["shapes"]);
    campaign.useShapes = json["useShapes"].toBool();
    json.rejectUnknownKeys();
    return campaign;
}

void writeCampaign(JsonWriter& json, const Campaign& campaign)
{
    json.beginObject().key("seed").writeSeed(campaign.seed).field("rules", campaign.rules);
    writeChapters(json.key("chapters"), campaign.chapters);
    json.key("curve").beginList();
    for (const ProgressPoint& point : campaign.progressCurve)
        json.beginObject(JsonWriter::Inline)
            .field("level", point.level)
            .field("progress", point.progress)
            .end();
    json.end().field("onboarding", campaign.onboarding);
    json.key("phaseThresholds").beginObject(JsonWriter::Inline);
    for (std::size_t index = 0; index < campaign.phaseThresholds.size(); ++index)
        json.field(getThresholdPhaseName(index), campaign.phaseThresholds[index]);
    json.end();
    writeNamesByPhase(json.key("templates"), campaign.templates);
    writeNamesByPhase(json.key("shapes"), campaign.shapes);
    json.field("useShapes", campaign.useShapes).end();
}

void assignVersion1Slots(Project& project)
{
    Chapter& chapter = project.campaign.chapters.front();
    const std::uint64_t baseSeed = computeSlotSeed(project.campaign, {chapter.id, 0});
    for (NumberedLevel& level : project.levels) {
        const std::uint64_t seedBlock = (level.entry->level.recipe.seed - baseSeed) / seedsPerSlot;
        const int index =
            seedBlock >= 1 && seedBlock <= maxLevelNumber ? static_cast<int>(seedBlock) : level.number;
        chapter.levelCount = std::max(chapter.levelCount, level.number);
        if (level.entry->origin != Origin::Handmade)
            level.entry = level.entry.withEdit([&](ProjectLevel& entry) {
                entry.slot = {chapter.id, index};
            });
    }
}

} // namespace runegrid::inline model
