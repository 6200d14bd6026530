#include "model/project/ChapterEdits.h"

#include "model/base/Date.h"
#include "model/project/ArtworkEdits.h"
#include "model/project/Curve.h"
#include "model/project/SlotPlan.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace runegrid::inline model {
namespace {

/// Returns the chapter index of each level, in non-decreasing order.
std::vector<int> computeChapterIndices(const Project& project, const LevelIds& movedIds)
{
    const Campaign& campaign = project.campaign;
    std::unordered_map<std::string_view, int> indexById;
    for (int index = 0; index < std::ssize(campaign.chapters); ++index)
        indexById.emplace(campaign.chapters[index].id, index);

    // A level that is not anchored may join any chapter up to that of the next anchored level.
    std::vector<int> indices(project.levels.size());
    int nextIndex = static_cast<int>(campaign.chapters.size()) - 1;
    for (auto row = std::ssize(indices) - 1; row >= 0; --row) {
        const NumberedLevel& level = project.levels[row];
        const auto own = indexById.find(level.entry->placement.chapterId);
        if (own != indexById.end() && !movedIds.contains(level.entry->id))
            indices[row] = nextIndex = own->second;
        else if (own != indexById.end() && level.entry->slot.index == 0)
            indices[row] = std::min(nextIndex, own->second);
        else
            indices[row] = std::min(nextIndex, indexById.at(resolveSlot(campaign, level).chapterId));
    }
    std::inclusive_scan(indices.begin(), indices.end(), indices.begin(),
                        [](int a, int b) { return std::max(a, b); });
    return indices;
}

/// In a dated chapter the slot follows the position, so that the weekly rhythm matches the date.
void assignDates(Project& project)
{
    const Chapter* chapter = nullptr;
    int slotOffset = 0;
    for (NumberedLevel& level : project.levels) {
        if (chapter == nullptr || chapter->id != level.entry->placement.chapterId) {
            chapter = findChapter(project.campaign, level.entry->placement.chapterId);
            slotOffset = findSlotAtPosition(project, level).index - level.number;
        }
        if (chapter->startDate.empty() && level.entry->placement.date.empty())
            continue;
        const bool isDated = !chapter->startDate.empty();
        const LevelSlot slot =
            isDated ? LevelSlot{chapter->id, level.number + slotOffset} : level.entry->slot;
        const std::string date = isDated ? addDays(chapter->startDate, slot.index - 1) : std::string();
        if (slot == level.entry->slot && date == level.entry->placement.date)
            continue;
        level.entry = level.entry.withEdit([&](ProjectLevel& entry) {
            entry.slot = slot;
            entry.placement.date = date;
        });
    }
}

std::string makeChapterId(const Campaign& campaign, const Chapter& previous)
{
    std::uint64_t salt = computeSlotSeed(campaign, {previous.id, 0});
    while (findChapter(campaign, makeLevelId(salt)) != nullptr)
        ++salt;
    return makeLevelId(salt);
}

std::string makeChapterName(const Campaign& campaign)
{
    auto number = std::ssize(campaign.chapters) + 1;
    while (findChapterByName(campaign, translate("Chapter %1", number)))
        ++number;
    return translate("Chapter %1", number);
}

void setOverrides(ProjectLevel& entry, const LevelOverrides& overrides)
{
    LevelOverrides retargeted = entry.overrides;
    retargeted.role = overrides.role;
    retargeted.targetEffort = overrides.targetEffort;
    if (entry.origin == Origin::Chosen && retargeted != overrides)
        entry.origin = Origin::Planned;
    if (entry.overrides.role != overrides.role)
        entry.placement.role = overrides.role.value_or(LevelRole::Normal);
    entry.overrides = overrides;
}

void editOverrides(NumberedLevel& level, const std::function<void(LevelOverrides&)>& edit)
{
    if (level.entry->locked)
        return;
    LevelOverrides overrides = level.entry->overrides;
    edit(overrides);
    level.entry = level.entry.withEdit([&](ProjectLevel& entry) { setOverrides(entry, overrides); });
}

} // namespace

void assignChapters(Project& project, const LevelIds& movedIds)
{
    const std::vector<Chapter>& chapters = project.campaign.chapters;
    if (chapters.empty())
        return;
    const std::vector<int> indices = computeChapterIndices(project, movedIds);
    for (std::size_t row = 0; row < indices.size(); ++row) {
        Immutable<ProjectLevel>& entry = project.levels[row].entry;
        const std::string& chapterId = chapters[indices[row]].id;
        if (entry->placement.chapterId == chapterId)
            continue;
        const bool changesChapter = !entry->placement.chapterId.empty();
        entry = entry.withEdit([&](ProjectLevel& copy) { copy.placement.chapterId = chapterId; });
        if (changesChapter && !entry->locked &&
            !getChosenSymbols(*project.artwork, RuneScope::Chapter, chapterId).empty())
            applyRuneChoices(*project.artwork, entry);
    }
    assignDates(project);
}

std::span<const NumberedLevel> getChapterLevels(const Project& project, std::string_view chapterId)
{
    const auto isInChapter = [&](const NumberedLevel& level) {
        return level.entry->placement.chapterId == chapterId;
    };
    const auto first = std::ranges::find_if(project.levels, isInChapter);
    return {first, std::find_if_not(first, project.levels.end(), isInChapter)};
}

Result<const Chapter*> findChapterByName(const Campaign& campaign, std::string_view name)
{
    std::vector<std::string> names;
    names.reserve(campaign.chapters.size());
    for (const Chapter& chapter : campaign.chapters) {
        if (equalsIgnoreCase(chapter.name, name))
            return &chapter;
        names.push_back('"' + chapter.name + '"');
    }
    if (const Chapter* chapter = findChapter(campaign, name))
        return chapter;
    return Error{translate("unknown chapter \"%1\"; the chapters are %2", name, formatList(names))};
}

LevelSlot findSlotAtPosition(const Project& project, const NumberedLevel& level)
{
    const std::string& chapterId = level.entry->placement.chapterId;
    if (findChapter(project.campaign, chapterId) == nullptr)
        return findSlot(project.campaign, level.number);
    const NumberedLevel& first = getChapterLevels(project, chapterId).front();
    // After a gap in the numbers, the chapter's first level need not be at its first slot.
    const LevelSlot firstSlot = resolveSlot(project.campaign, first);
    const bool followsGap = first.number > 1 && findLevel(project, first.number - 1) == nullptr;
    return {chapterId, level.number - first.number +
                           (followsGap && firstSlot.chapterId == chapterId ? firstSlot.index : 1)};
}

LevelSlot makeSlotVariant(const Project& project, const NumberedLevel& level)
{
    LevelSlot slot = resolveSlot(project.campaign, level);
    for (const NumberedLevel& other : project.levels) {
        if (other.entry->slot.index == slot.index && other.entry->slot.chapterId == slot.chapterId)
            slot.variant = std::max(slot.variant, other.entry->slot.variant);
    }
    ++slot.variant;
    return slot;
}

std::int64_t computePlayingTime(std::span<const NumberedLevel> levels)
{
    std::int64_t seconds = 0;
    for (const NumberedLevel& level : levels)
        seconds += level.entry->level.effort;
    return seconds;
}

void setCampaignRules(Campaign& campaign, Rules rules)
{
    campaign.rules = rules;
    for (Chapter& chapter : campaign.chapters)
        chapter.rules.reset();
}

Chapter makeNextChapter(const Campaign& campaign, const Chapter& previous)
{
    Chapter chapter;
    chapter.id = makeChapterId(campaign, previous);
    chapter.name = makeChapterName(campaign);
    chapter.schedule = {{1, previous.schedule.back().groups}};
    chapter.usesGroupPool = true;
    chapter.rules = previous.rules;
    const int seconds = previous.curve.back().seconds;
    chapter.curve = {{1, std::max(1, seconds * 3 / 4)}, {chapter.levelCount, seconds}};
    chapter.breatherInterval = 5;
    chapter.hasFinale = true;
    return chapter;
}

Chapter makeDailyChapter(const Campaign& campaign, const Chapter& previous, const std::string& startDate)
{
    Chapter chapter = makeNextChapter(campaign, previous);
    if (const std::string name = translate("Daily puzzles"); !findChapterByName(campaign, name))
        chapter.name = name;
    chapter.levelCount = 28;
    chapter.schedule = {{1, {"C6", "S3", "C8", "D4", "C4xC2", "Q8", "D5", "D6"}}};
    chapter.curve = {{1, 150}};
    chapter.breatherInterval = 0;
    chapter.hasFinale = false;
    chapter.rhythm = {50, 65, 80, 100, 120, 150, 200};
    chapter.startDate = startDate;
    return chapter;
}

Result<> removeChapter(Project& project, std::string_view chapterId)
{
    const std::optional<int> index = findChapterIndex(project.campaign, chapterId);
    if (!index || project.campaign.chapters.size() == 1)
        return Error{translate("a campaign needs at least one chapter")};
    const RuneChoice noRunes{RuneScope::Chapter, std::string(chapterId), {}};
    LevelIds unlockedIds;
    for (NumberedLevel& level : project.levels) {
        if (level.entry->placement.chapterId == chapterId && !level.entry->locked) {
            unlockedIds.insert(level.entry->id);
        } else if (level.entry->slot.chapterId == chapterId) {
            level.entry = level.entry.withEdit([](ProjectLevel& entry) {
                entry.slot = {};
                entry.placement.role = entry.overrides.role.value_or(LevelRole::Normal);
                entry.origin = std::max(entry.origin, Origin::Chosen);
            });
        }
    }
    project.campaign.chapters.erase(project.campaign.chapters.begin() + *index);
    deleteLevels(project, unlockedIds);
    setRuneChoice(project, noRunes);
    return {};
}

void swapChapters(Project& project, int index)
{
    std::vector<Chapter>& chapters = project.campaign.chapters;
    const std::span<const NumberedLevel> earlierLevels = getChapterLevels(project, chapters[index].id);
    const std::span<const NumberedLevel> laterLevels = getChapterLevels(project, chapters[index + 1].id);
    std::swap(chapters[index], chapters[index + 1]);
    if (earlierLevels.empty() || laterLevels.empty())
        return;
    const std::vector<NumberedLevel> oldLevels(earlierLevels.data(), laterLevels.data() + laterLevels.size());
    const auto firstRow = static_cast<std::size_t>(earlierLevels.data() - project.levels.data());
    for (std::size_t offset = 0; offset < oldLevels.size(); ++offset)
        project.levels[firstRow + offset].entry =
            oldLevels[(offset + earlierLevels.size()) % oldLevels.size()].entry;
    assignChapters(project);
}

Result<> splitChapter(Project& project, std::string_view levelId)
{
    const NumberedLevel* level = findLevel(project, levelId);
    if (level == nullptr)
        return Error{translate("the project has no level with the ID \"%1\"", levelId)};
    if (project.campaign.chapters.size() >= maxChapterCount)
        return Error{translate("a campaign holds at most %1 chapters", maxChapterCount)};
    const std::span<const NumberedLevel> levels =
        getChapterLevels(project, level->entry->placement.chapterId);
    if (level == levels.data())
        return Error{translate("level %1 starts a chapter already", level->number)};
    const int chapterIndex = *findChapterIndex(project.campaign, level->entry->placement.chapterId);
    Chapter& earlier = project.campaign.chapters[chapterIndex];
    const Chapter original = earlier;
    const int offset = std::max(1, findSlotAtPosition(project, *level).index - 1);

    Chapter later = original;
    later.id = makeChapterId(project.campaign, original);
    later.name = makeChapterName(project.campaign);
    later.levelCount = std::max(original.levelCount - offset, levels.back().number - level->number + 1);
    later.lessons.clear();
    later.startDate = level->entry->placement.date;
    later.curve = {{1, computeCurveSeconds(original, offset + 1)}};
    for (const TargetPoint& point : original.curve) {
        if (point.slot > offset)
            addCurvePoint(later, {point.slot - offset, point.seconds});
    }
    later.schedule.clear();
    for (const GroupRange& range : original.schedule) {
        if (range.first <= offset + 1)
            later.schedule.clear();
        later.schedule.push_back({std::max(1, range.first - offset), range.groups});
    }
    earlier.levelCount = offset;
    std::erase_if(earlier.curve, [&](const TargetPoint& point) { return point.slot > offset; });
    addCurvePoint(earlier, {offset, computeCurveSeconds(original, offset)});
    std::erase_if(earlier.schedule, [&](const GroupRange& range) { return range.first > offset; });

    const int firstNumber = level->number;
    const auto runes = std::ranges::find_if(project.artwork->runeChoices, [&](const RuneChoice& choice) {
        return choice.scope == RuneScope::Chapter && choice.target == original.id;
    });
    if (runes != project.artwork->runeChoices.end())
        setRuneChoice(project, {RuneScope::Chapter, later.id, runes->symbols});
    for (NumberedLevel& moved : project.levels) {
        if (moved.number < firstNumber || moved.entry->placement.chapterId != original.id)
            continue;
        moved.entry = moved.entry.withEdit([&](ProjectLevel& entry) {
            entry.placement.chapterId = later.id;
            entry.slot = {later.id, moved.number - firstNumber + 1};
        });
    }
    project.campaign.chapters.insert(project.campaign.chapters.begin() + chapterIndex + 1, std::move(later));
    return {};
}

void editLevelOverrides(Project& project, const LevelIds& ids,
                        const std::function<void(LevelOverrides&)>& edit)
{
    for (NumberedLevel& level : project.levels) {
        if (ids.contains(level.entry->id))
            editOverrides(level, edit);
    }
}

void applyRhythm(Project& project, const LevelIds& ids, int first, int last, int breatherInterval,
                 bool hasFinale)
{
    Campaign rhythm;
    Chapter& chapter = rhythm.chapters.emplace_back();
    chapter.levelCount = std::max(1, static_cast<int>(ids.size()));
    chapter.curve = {{1, first}};
    addCurvePoint(chapter, {chapter.levelCount, last});
    chapter.breatherInterval = breatherInterval;
    chapter.hasFinale = hasFinale;
    int slot = 0;
    for (NumberedLevel& level : project.levels) {
        if (!ids.contains(level.entry->id))
            continue;
        const SlotPlan plan = planSlot(rhythm, {{}, ++slot});
        editOverrides(level, [&](LevelOverrides& overrides) {
            overrides.targetEffort = plan.targetEffort;
            if (level.entry->placement.role != LevelRole::Lesson)
                overrides.role = plan.role;
        });
    }
}

Result<> setLevelTargets(Project& project, const std::map<int, int>& targets)
{
    for (const auto& [number, seconds] : targets) {
        if (findLevel(project, number) == nullptr)
            return Error{
                translate("there is a target for level %1, which the project does not have", number)};
    }
    for (NumberedLevel& level : project.levels) {
        if (const auto target = targets.find(level.number); target != targets.end())
            editOverrides(level, [&](LevelOverrides& overrides) { overrides.targetEffort = target->second; });
    }
    return {};
}

} // namespace runegrid::inline model
