#include "model/formats/ProjectFormat.h"

#include "model/base/Limits.h"
#include "model/formats/CampaignFormat.h"
#include "model/formats/ChapterFormat.h"
#include "model/formats/CustomKeysFormat.h"
#include "model/formats/Defaults.h"
#include "model/formats/LevelFormat.h"
#include "model/formats/PackChapters.h"
#include "model/formats/PackFormat.h"
#include "model/formats/PackPresentation.h"
#include "model/formats/RequirementsFormat.h"
#include "model/formats/ShippingFormat.h"
#include "model/formats/TemplateFormat.h"
#include "model/project/ChapterEdits.h"
#include "model/project/ProjectEdits.h"
#include "model/puzzle/Random.h"

#include <unordered_set>

namespace runegrid::inline model {
namespace {

constexpr std::string_view projectFormatName = "runegrid-project";
constexpr int projectFormatVersion = 2;

/// Returns a hash of everything that a lock freezes or an approval vouches for, and of both flags. Any two
/// edits of these change the same line of the file, so a line-based merge reports a conflict instead of
/// combining one branch's lock with the other's board. Readers ignore it, so the file can be edited by hand.
std::string computeMergeGuard(const ProjectLevel& entry)
{
    const Level& level = entry.level;
    std::uint64_t hash = (entry.locked ? 1 : 0) + (entry.approved ? 2 : 0);
    const auto addValue = [&](std::uint64_t value) { hash = splitMix64(hash) ^ value; };
    addValue(static_cast<std::uint64_t>(level.recipe.rules));
    const auto addText = [&](const std::string& text) {
        addValue(text.size());
        for (const char character : text)
            addValue(static_cast<unsigned char>(character));
    };
    addText(level.title);
    addText(level.subtitle);
    for (const TutorialStep& step : level.tutorial) {
        addText(step.text);
        addValue(step.move ? 1 + step.move->row * maxOrder + step.move->column : 0);
        for (int row = 0; row < level.board.order(); ++row)
            addValue(step.cells.row(row));
    }
    for (int row = 0; row < level.board.order(); ++row) {
        addValue(level.board.runes[row]);
        addValue(level.board.clues.row(row));
        for (int column = 0; column < level.board.order(); ++column)
            addValue(level.board.solution.at(row, column));
    }
    return makeLevelId(hash);
}

/// Gives each level whose ID an earlier level has a substitute ID. See ProjectLevel::conflictingId.
void substituteDuplicateIds(std::vector<NumberedLevel>& levels)
{
    std::unordered_set<std::string> ids;
    std::vector<NumberedLevel*> duplicates;
    for (NumberedLevel& level : levels) {
        if (!ids.insert(level.entry->id).second)
            duplicates.push_back(&level);
    }
    for (NumberedLevel* level : duplicates) {
        level->entry = level->entry.withEdit([&](ProjectLevel& entry) {
            entry.conflictingId = entry.id;
            while (!ids.insert(entry.id).second)
                entry.id += '-' + std::to_string(level->number);
        });
    }
}

void readProjectLevel(const Json& json, LevelList& levels)
{
    const int previousNumber = levels.lastNumber();
    const int number = json["number"].toIntOr(previousNumber + 1, 1, maxLevelNumber);
    if (number <= previousNumber)
        json["number"].fail(
            translate("level %1 comes after level %2; the numbers must rise", number, previousNumber));

    ProjectLevel entry;
    entry.id = json["id"].toText();
    json["mergeGuard"].toTextOr();
    entry.origin = json["origin"].toEnum<Origin>();
    entry.locked = json["locked"].toBoolOr(false);
    entry.approved = json["approved"].toBoolOr(false);
    entry.customText = json["customText"].toBoolOr(false);
    entry.notes = json["notes"].toTextOr();
    if (const Json requirements = json["requirements"])
        entry.requirements = readRequirements(requirements);
    readPlacementMembers(json, entry);
    entry.translations = readLevelTranslations(json["translations"]);
    StoredLevel stored = readLevelMembers(json);
    entry.level = std::move(stored.level);
    json.rejectUnknownKeys();
    levels.addLevel(json, number, std::move(entry), stored.puzzle);
}

void writeProjectLevel(JsonWriter& json, const NumberedLevel& numbered, int previousNumber)
{
    const ProjectLevel& entry = *numbered.entry;
    // The number is written only after a gap, so that inserting a level does not change the text of all later
    // levels.
    json.beginObject().fieldUnlessDefault("number", numbered.number, previousNumber + 1);
    json.field("id", entry.conflictingId.empty() ? entry.id : entry.conflictingId);
    json.field("origin", entry.origin).field("mergeGuard", computeMergeGuard(entry));
    json.fieldUnlessDefault("locked", entry.locked).fieldUnlessDefault("approved", entry.approved);
    json.fieldUnlessDefault("customText", entry.customText).fieldUnlessDefault("notes", entry.notes);
    if (entry.requirements != Requirements())
        writeRequirements(json.key("requirements"), entry.requirements);
    writePlacementMembers(json, entry);
    writeLevelTranslationsMember(json, entry.translations);
    writeLevelMembers(json, entry.level);
    json.end();
}

RangeRequirements readRangeRequirements(const Json& json)
{
    RangeRequirements range{json["first"].toInt(1, maxLevelNumber), json["last"].toInt(1, maxLevelNumber),
                            readRequirements(json["requirements"])};
    json.rejectUnknownKeys();
    return range;
}

Result<Project> inspectProject(std::string_view bytes, std::vector<CorruptLevel>* corruptLevels)
{
    LevelList levels(corruptLevels);
    const auto readRoot = [&](const Json& root) {
        root.expectFormat(projectFormatName, projectFormatVersion);
        Project project;
        const bool isVersion1 = root["version"].toInt(1, projectFormatVersion) == 1;
        project.effortUnit =
            root["effortUnit"].toEnumOr(isVersion1 ? EffortUnit::Score : EffortUnit::Seconds);
        project.campaign = readCampaign(root["campaign"]);
        project.library = readLibraryMembers(root);
        project.rangeRequirements = root["rangeRequirements"].toList(readRangeRequirements);
        project.teachingOrder = root["teachingOrder"].toList(&Json::toEnum<Technique>);
        project.levels = levels.takeLevels(root["levels"]);
        substituteDuplicateIds(project.levels);
        project.customKeys = readCustomKeysMember(root);
        if (root.hasError())
            return project;
        if (!root["campaign"]["chapters"])
            assignVersion1Slots(project);
        assignChapters(project);
        // Read after assignChapters(), so that opening a file never applies a rune choice.
        readShippingMembers(root, project);
        root.rejectUnknownKeys();
        return project;
    };
    return readJson(bytes, readRoot,
                    {"levels", maxProjectLevels, [&](const Json& json) { readProjectLevel(json, levels); }});
}

} // namespace

Result<Project> readProject(std::string_view bytes)
{
    return inspectProject(bytes, nullptr);
}

std::string writeProject(const Project& project)
{
    JsonWriter json;
    json.beginObject().field("format", projectFormatName).field("version", projectFormatVersion);
    json.fieldUnlessDefault("effortUnit", project.effortUnit);
    writeCampaign(json.key("campaign"), project.campaign);
    writeLibraryMembers(json, *project.library);
    json.key("rangeRequirements").beginList();
    for (const RangeRequirements& range : project.rangeRequirements) {
        json.beginObject().field("first", range.first).field("last", range.last);
        writeRequirements(json.key("requirements"), range.requirements);
        json.end();
    }
    json.end().field("teachingOrder", project.teachingOrder);
    writeCustomKeysMember(json, project.customKeys);
    writeShippingMembers(json, project);
    json.key("levels").beginList();
    int previousNumber = 0;
    for (const NumberedLevel& numbered : project.levels) {
        writeProjectLevel(json, numbered, previousNumber);
        previousNumber = numbered.number;
    }
    writeShippedMember(json.end(), *project.shipped);
    return json.end().finish();
}

bool isPack(std::string_view bytes)
{
    return peekJsonFormat(bytes, "levels") == packFormatName;
}

Result<Project> readProjectOrPack(std::string_view bytes)
{
    return inspectProjectOrPack(bytes, nullptr);
}

Result<Project> inspectProjectOrPack(std::string_view bytes, std::vector<CorruptLevel>* corruptLevels)
{
    const std::string format = peekJsonFormat(bytes, "levels");
    if (format.empty() || format == projectFormatName)
        return inspectProject(bytes, corruptLevels);
    if (format != packFormatName)
        return Error{translate("its format is neither \"%1\" nor \"%2\"", projectFormatName, packFormatName)};
    Project project;
    Result<std::vector<NumberedLevel>> levels =
        inspectPack(bytes, corruptLevels, &project.customKeys, &project.effortUnit);
    if (!levels)
        return levels.error();
    project.campaign = getDefaultCampaign();
    project.library = getDefaultLibrary();
    project.levels = *std::move(levels);
    extractPackChapters(project);
    extractPackLanguages(project);
    return project;
}

} // namespace runegrid::inline model
