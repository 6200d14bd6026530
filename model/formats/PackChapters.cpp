#include "model/formats/PackChapters.h"

#include "model/base/Date.h"
#include "model/formats/CustomKeysFormat.h"
#include "model/io/Json.h"
#include "model/project/ChapterEdits.h"
#include "model/project/Curve.h"
#include "model/project/SlotPlan.h"

#include <algorithm>
#include <cmath>

namespace runegrid::inline model {
namespace {

std::vector<Chapter> readChapterHeadings(const Json& list)
{
    std::vector<Chapter> chapters;
    for (const Json& json : list.items(maxChapterCount)) {
        Chapter chapter;
        chapter.id = json["id"].toText();
        chapter.name = json["name"].toText();
        json.rejectUnknownKeys();
        if (chapter.id.empty() || std::ranges::count(chapters, chapter.id, &Chapter::id) > 0)
            json.fail(translate("an earlier chapter has the ID \"%1\" too", chapter.id));
        chapters.push_back(std::move(chapter));
    }
    return chapters;
}

/// Derives settings that resemble `levels`, which a pack does not store.
void deriveChapterSettings(Chapter& chapter, std::span<const NumberedLevel> levels)
{
    chapter.schedule = {{1, {levels.empty() ? Recipe().group : levels.front().entry->level.recipe.group}}};
    if (levels.empty())
        return;
    chapter.levelCount = levels.back().number - levels.front().number + 1;
    chapter.usesGroupPool = true;
    chapter.fitsEffort = false;
    chapter.startDate = levels.front().entry->placement.date;
    addCurvePoint(chapter, {1, levels.front().entry->level.effort});
    addCurvePoint(chapter, {chapter.levelCount, levels.back().entry->level.effort});
    std::vector<std::string>& groups = chapter.schedule.front().groups;
    for (const NumberedLevel& level : levels) {
        if (std::ranges::count(groups, level.entry->level.recipe.group) == 0)
            groups.push_back(level.entry->level.recipe.group);
    }
}

} // namespace

bool isChaptersKey(const CustomKey& key)
{
    return parseCustomKey({key}, "chapters", readChapterHeadings).has_value();
}

CustomKeys addChaptersKey(CustomKeys customKeys, const Campaign& campaign,
                          const std::function<bool(const Chapter&)>& isUsed)
{
    if (hasCustomKey(customKeys, "chapters"))
        return customKeys;
    JsonWriter json(1);
    json.beginList();
    for (const Chapter& chapter : campaign.chapters) {
        if (isUsed(chapter))
            json.beginObject(JsonWriter::Inline).field("id", chapter.id).field("name", chapter.name).end();
    }
    customKeys.insert(customKeys.begin(), {"chapters", json.end().takeOutput()});
    return customKeys;
}

CustomKeys makePackKeys(const Project& project, std::span<const NumberedLevel> levels)
{
    std::set<std::string_view> usedIds;
    for (const NumberedLevel& level : levels)
        usedIds.insert(level.entry->placement.chapterId);
    return addChaptersKey(project.customKeys, project.campaign,
                          [&](const Chapter& chapter) { return usedIds.contains(chapter.id); });
}

void writePackPlacement(JsonWriter& json, const Level& level, const LevelPlacement* placement)
{
    const auto writeField = [&](std::string_view name, const auto& value) {
        if (!hasCustomKey(level.customKeys, name))
            json.field(name, value);
    };
    if (placement != nullptr && !placement->chapterId.empty()) {
        writeField("chapter", placement->chapterId);
        writeField("role", placement->role);
        if (!placement->date.empty())
            writeField("date", placement->date);
    }
    if (level.recipe.targetEffort > 0) {
        writeField("targetEffort", level.recipe.targetEffort);
        writeField("targetClamped", level.recipe.isTargetClamped);
    }
}

void readPackPlacement(const Json& object, ProjectLevel& entry)
{
    const auto peekText = [&](std::string_view name) {
        const Json member = object.peekMember(name);
        return member.isText() ? member.toText() : std::string();
    };
    if (!peekText("chapter").empty() && parseEnum<LevelRole>(peekText("role"))) {
        entry.placement = {object["chapter"].toText(), object["role"].toEnum<LevelRole>(), {}};
        if (const std::string date = peekText("date"); !date.empty() && isValidDate(date))
            entry.placement.date = object["date"].toText();
    }
    const Json target = object.peekMember("targetEffort");
    const double seconds = target.isNumber() ? target.toNumber() : 0;
    if (seconds >= 1 && seconds <= maxTargetEffort && seconds == std::floor(seconds) &&
        object.peekMember("targetClamped").isBool()) {
        entry.level.recipe.targetEffort = static_cast<int>(object["targetEffort"].toNumber());
        entry.level.recipe.isTargetClamped = object["targetClamped"].toBool();
    }
}

void extractPackChapters(Project& project)
{
    if (auto chapters = parseCustomKey(project.customKeys, "chapters", readChapterHeadings)) {
        eraseCustomKeys(project.customKeys, {"chapters"});
        auto nextDefault = project.campaign.chapters.cbegin();
        const bool matchesDefaults = std::ranges::all_of(*chapters, [&](const Chapter& chapter) {
            const std::span<const NumberedLevel> levels = getChapterLevels(project, chapter.id);
            nextDefault =
                std::ranges::find(nextDefault, project.campaign.chapters.cend(), chapter.id, &Chapter::id);
            return nextDefault != project.campaign.chapters.cend() && nextDefault->name == chapter.name &&
                   (levels.empty() || levels.front().entry->placement.date.empty());
        });
        if (!matchesDefaults) {
            for (Chapter& chapter : *chapters)
                deriveChapterSettings(chapter, getChapterLevels(project, chapter.id));
            project.campaign.chapters = *std::move(chapters);
        }
    }
    assignChapters(project);
}

} // namespace runegrid::inline model
