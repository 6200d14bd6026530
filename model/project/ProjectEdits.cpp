#include "model/project/ProjectEdits.h"

#include "model/base/Limits.h"
#include "model/naming/LevelName.h"
#include "model/project/ArtworkEdits.h"
#include "model/project/ChapterEdits.h"
#include "model/project/SlotPlan.h"
#include "model/project/TranslationEdits.h"
#include "model/puzzle/Random.h"
#include "model/puzzle/Symbols.h"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace runegrid::inline model {
namespace {

/// Allocates IDs that a project does not use.
class LevelIdAllocator {
public:
    void reserve(const std::string& id) { m_used.insert(id); }
    bool isUsed(const std::string& id) const { return m_used.contains(id); }

    std::string allocateId(const Level& level)
    {
        std::uint64_t salt = splitMix64(level.recipe.seed);
        for (const Cell cell : level.board.clues)
            salt = splitMix64(salt + (cell.row * maxOrder + cell.column) * maxOrder +
                              level.board.solution.at(cell));
        while (!m_used.insert(makeLevelId(salt)).second)
            salt += m_used.size();
        return makeLevelId(salt);
    }

private:
    std::unordered_set<std::string> m_used;
};

LevelIdAllocator makeIdAllocator(const Project& project)
{
    LevelIdAllocator allocator;
    for (const NumberedLevel& level : project.levels)
        allocator.reserve(level.entry->id);
    return allocator;
}

ProjectLevel makeProjectLevel(std::string id, Level level, Origin origin)
{
    ProjectLevel entry;
    entry.id = std::move(id);
    entry.level = std::move(level);
    entry.origin = origin;
    return entry;
}

template <typename Levels>
auto findLevelLowerBound(Levels& levels, int number)
{
    return std::ranges::lower_bound(levels, number, {}, &NumberedLevel::number);
}

/// Makes the numbers strictly increasing by raising each one that does not exceed its predecessor. The shift
/// ends at the first gap.
void makeNumbersIncreasing(std::vector<NumberedLevel>& levels)
{
    for (std::size_t index = 1; index < levels.size(); ++index)
        levels[index].number = std::max(levels[index].number, levels[index - 1].number + 1);
}

Result<> checkLevelNumber(int number)
{
    if (number < 1 || number > maxLevelNumber)
        return Error{translate("there is no level %1; levels are numbered 1 to %2", number, maxLevelNumber)};
    return {};
}

/// Gives a level its ProjectLevel::conflictingId back once no other level has that ID.
void resolveConflictingIds(std::vector<NumberedLevel>& levels)
{
    for (NumberedLevel& level : levels) {
        const std::string& id = level.entry->conflictingId;
        const auto hasId = [&](const NumberedLevel& other) { return other.entry->id == id; };
        if (!id.empty() && std::ranges::none_of(levels, hasId)) {
            level.entry = level.entry.withEdit(
                [](ProjectLevel& entry) { entry.id = std::exchange(entry.conflictingId, {}); });
        }
    }
}

void applyRuneChoicesToNewBoards(Project& project, const std::vector<NumberedLevel>& oldLevels)
{
    if (project.artwork->runeChoices.empty())
        return;
    std::unordered_map<std::string_view, const ProjectLevel*> oldEntries;
    for (const NumberedLevel& level : oldLevels)
        oldEntries.emplace(level.entry->id, &*level.entry);
    for (NumberedLevel& level : project.levels) {
        const auto old = oldEntries.find(level.entry->id);
        applyRuneChoicesToNewBoard(*project.artwork, old == oldEntries.end() ? nullptr : old->second,
                                   level.entry);
    }
}

/// Assigns `levels` to `project`, unless their count or numbers exceed a limit.
Result<> assignLevels(Project& project, std::vector<NumberedLevel> levels, const LevelIds& movedIds = {})
{
    if (std::ssize(levels) > maxProjectLevels)
        return Error{translate("a project holds at most %1 levels", maxProjectLevels)};
    if (!levels.empty()) {
        for (const int number : {levels.front().number, levels.back().number}) {
            if (const Result<> valid = checkLevelNumber(number); !valid)
                return valid.error();
        }
    }
    resolveConflictingIds(levels);
    const std::vector<NumberedLevel> oldLevels = std::exchange(project.levels, std::move(levels));
    assignChapters(project, movedIds);
    applyRuneChoicesToNewBoards(project, oldLevels);
    return {};
}

Error makeLockedLevelError(int number)
{
    return {translate("level %1 is locked; unlock it to change it", number)};
}

} // namespace

const NumberedLevel* findLevel(const Project& project, std::string_view id)
{
    const auto found = std::ranges::find_if(
        project.levels, [&](const NumberedLevel& level) { return level.entry->id == id; });
    return found == project.levels.end() ? nullptr : &*found;
}

const NumberedLevel* findLevel(const Project& project, int number)
{
    const auto found = findLevelLowerBound(project.levels, number);
    return found == project.levels.end() || found->number != number ? nullptr : &*found;
}

LevelIds getIdsInRange(const Project& project, int first, int last)
{
    LevelIds ids;
    for (auto level = findLevelLowerBound(project.levels, first);
         level != project.levels.end() && level->number <= last; ++level)
        ids.insert(level->entry->id);
    return ids;
}

int getNextLevelNumber(const Project& project)
{
    return project.levels.empty() ? 1 : project.levels.back().number + 1;
}

std::string makeLevelId(std::uint64_t salt)
{
    // The ID starts with a letter, so that a spreadsheet never parses it as a number.
    constexpr std::string_view letters = "abcdfghjkmnpqrstvwxyz";
    constexpr std::string_view characters = "abcdfghjkmnpqrstvwxyz0123456789";
    std::uint64_t remainingBits = splitMix64(salt);
    std::string id;
    for (std::string_view choices = letters; id.size() < 12; choices = characters) {
        id += choices[remainingBits % choices.size()];
        remainingBits /= choices.size();
    }
    return id;
}

std::string generateLevelId(const Project& project, const Level& level)
{
    return makeIdAllocator(project).allocateId(level);
}

ProjectLevel replaceEntryLevel(ProjectLevel entry, Level level, Origin origin)
{
    LevelName name = entry.customText ? LevelName{entry.level.title, entry.level.subtitle}
                                      : mergeAuthoredText(entry.level, {level.title, level.subtitle});
    level.title = std::move(name.title);
    level.subtitle = std::move(name.subtitle);
    inheritSymbols(level, entry.level);
    if (level.tutorial.empty())
        level.tutorial = entry.level.tutorial;
    if (level.customKeys.empty())
        level.customKeys = entry.level.customKeys;
    if (level.board != entry.level.board || level.recipe.rules != entry.level.recipe.rules)
        entry.approved = false;
    entry.level = std::move(level);
    entry.origin = origin;
    return entry;
}

Result<std::string> putLevel(Project& project, int number, Level level, Origin origin)
{
    const auto position = findLevelLowerBound(project.levels, number);
    if (position == project.levels.end() || position->number != number)
        return insertLevel(project, number, std::move(level), origin);
    if (position->entry->locked)
        return makeLockedLevelError(number);
    const Immutable<ProjectLevel> previous = position->entry;
    position->entry = replaceEntryLevel(*previous, std::move(level), origin);
    applyRuneChoicesToNewBoard(*project.artwork, &*previous, position->entry);
    return position->entry->id;
}

Result<> putEntries(Project& project, const std::vector<NumberedLevel>& entries)
{
    std::map<int, const Immutable<ProjectLevel>*> incoming;
    for (const NumberedLevel& level : entries)
        incoming[level.number] = &level.entry;

    std::vector<NumberedLevel> levels;
    LevelIdAllocator ids;
    for (const NumberedLevel& level : project.levels) {
        if (!incoming.contains(level.number)) {
            levels.push_back(level);
            ids.reserve(level.entry->id);
        }
    }
    const auto retainedCount = std::ssize(levels);
    LevelIds movedIds;
    for (const auto& [number, incomingEntry] : incoming) {
        Immutable<ProjectLevel> entry = *incomingEntry;
        if (entry->id.empty() || ids.isUsed(entry->id))
            entry = entry.withEdit([&](ProjectLevel& copy) { copy.id = ids.allocateId(copy.level); });
        ids.reserve(entry->id);
        levels.push_back({number, entry});
        const NumberedLevel* replaced = findLevel(project, number);
        if (replaced == nullptr || replaced->entry->placement.chapterId != entry->placement.chapterId)
            movedIds.insert(entry->id);
    }
    std::ranges::inplace_merge(levels, levels.begin() + retainedCount, {}, &NumberedLevel::number);
    return assignLevels(project, std::move(levels), movedIds);
}

Result<std::string> insertLevel(Project& project, int number, Level level, Origin origin)
{
    const std::string id = generateLevelId(project, level);
    if (const Result<> inserted =
            insertEntries(project, number, {makeProjectLevel(id, std::move(level), origin)});
        !inserted)
        return inserted.error();
    return id;
}

Result<> insertEntries(Project& project, int number, std::vector<ProjectLevel> entries)
{
    if (const Result<> valid = checkLevelNumber(number); !valid)
        return valid.error();
    LevelIdAllocator ids = makeIdAllocator(project);
    const auto position = findLevelLowerBound(project.levels, number);
    std::vector<NumberedLevel> levels(project.levels.begin(), position);
    levels.reserve(project.levels.size() + entries.size());
    for (ProjectLevel& entry : entries) {
        if (entry.id.empty() || ids.isUsed(entry.id))
            entry.id = ids.allocateId(entry.level);
        ids.reserve(entry.id);
        levels.push_back({number, std::move(entry)});
    }
    levels.insert(levels.end(), position, project.levels.end());
    makeNumbersIncreasing(levels);
    return assignLevels(project, std::move(levels));
}

Result<LevelIds> duplicateLevels(Project& project, const LevelIds& ids)
{
    LevelIdAllocator allocator = makeIdAllocator(project);
    LevelIds copies;
    std::vector<NumberedLevel> levels;
    for (const NumberedLevel& level : project.levels) {
        levels.push_back(level);
        if (!ids.contains(level.entry->id))
            continue;
        ProjectLevel copy = *level.entry;
        copy.id = allocator.allocateId(copy.level);
        copy.conflictingId.clear();
        copy.locked = false;
        copy.approved = false;
        // The copy of a finale or a breather keeps its target.
        if (copy.placement.role != LevelRole::Normal && copy.level.recipe.targetEffort > 0)
            copy.overrides.targetEffort = computeTargetEffort(project.campaign, level);
        copy.placement.role = LevelRole::Normal;
        copy.overrides.role.reset();
        copy.slot.variant += copy.slot.index > 0 ? 1 : 0;
        // The campaign did not plan the copy, so regeneration must not replace it with a different level.
        if (copy.origin == Origin::Planned)
            copy.origin = Origin::Chosen;
        copies.insert(copy.id);
        levels.push_back({level.number, std::move(copy)});
    }
    makeNumbersIncreasing(levels);
    if (const Result<> assigned = assignLevels(project, std::move(levels)); !assigned)
        return assigned.error();
    return copies;
}

void moveLevels(Project& project, const LevelIds& ids, int before)
{
    std::vector<NumberedLevel> moved = project.levels;
    const auto target = findLevelLowerBound(moved, before);
    const auto isSelected = [&](const NumberedLevel& level) { return ids.contains(level.entry->id); };
    std::stable_partition(moved.begin(), target,
                          [&](const NumberedLevel& level) { return !isSelected(level); });
    std::stable_partition(target, moved.end(), isSelected);
    for (std::size_t index = 0; index < moved.size(); ++index)
        project.levels[index].entry = moved[index].entry;
    assignChapters(project, ids);
}

void deleteLevels(Project& project, const LevelIds& ids)
{
    std::vector<NumberedLevel> remainingLevels;
    int previous = 0;
    int deletedInRun = 0;
    for (const NumberedLevel& level : project.levels) {
        if (level.number != previous + 1)
            deletedInRun = 0;
        previous = level.number;
        if (ids.contains(level.entry->id))
            ++deletedInRun;
        else
            remainingLevels.push_back({level.number - deletedInRun, level.entry});
    }
    resolveConflictingIds(remainingLevels);
    project.levels = std::move(remainingLevels);
    assignChapters(project);
}

void lockLevels(Project& project, const LevelIds& ids, bool locked)
{
    editLevels(project, ids, [&](ProjectLevel& entry) { entry.locked = locked; });
}

void approveLevels(Project& project, const LevelIds& ids, bool approved)
{
    editLevels(project, ids, [&](ProjectLevel& entry) { entry.approved = approved; });
}

void setLevelNotes(Project& project, const std::string& id, const std::string& notes)
{
    editLevels(project, {id}, [&](ProjectLevel& entry) { entry.notes = notes; });
}

Result<> retitleLevel(Project& project, const std::string& id, const std::string& title,
                      const std::string& subtitle)
{
    const NumberedLevel* found = findLevel(project, id);
    if (found == nullptr)
        return Error{translate("the project has no level with the ID \"%1\"", id)};
    return retitleLevel(*project.localization, project.levels[found - project.levels.data()], title,
                        subtitle);
}

Result<> retitleLevel(const Localization& localization, NumberedLevel& level, const std::string& title,
                      const std::string& subtitle)
{
    if (level.entry->level.title == title && level.entry->level.subtitle == subtitle)
        return {};
    if (level.entry->locked)
        return makeLockedLevelError(level.number);
    if (title.find_first_not_of(" \t") == std::string::npos)
        return Error{translate("level %1 needs a title", level.number)};
    level.entry = level.entry.withEdit([&](ProjectLevel& entry) {
        if (title != entry.level.title)
            detachTranslations(localization, entry, {TextField::Title});
        if (subtitle != entry.level.subtitle)
            detachTranslations(localization, entry, {TextField::Subtitle});
        entry.level.title = title;
        entry.level.subtitle = subtitle;
        entry.customText = true;
    });
    return {};
}

} // namespace runegrid::inline model
