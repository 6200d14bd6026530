#include "generator/campaign/ProjectGrowth.h"

#include "generator/campaign/Alternatives.h"
#include "generator/campaign/FittedLevels.h"
#include "generator/naming/LevelNaming.h"
#include "generator/validation/ChapterProblems.h"
#include "model/project/ChapterEdits.h"
#include "model/project/Curve.h"

namespace runegrid::inline generator {
namespace {

/// Makes new levels differ from those of a project, in board and in title.
class NoveltyEnforcer {
public:
    NoveltyEnforcer(const Project& project, const Planner& planner)
        : m_planner(planner), m_boards(project.levels)
    {
        for (const NumberedLevel& level : project.levels) {
            m_titles.insert(level.entry->level.title);
            m_titleIndices.insert(level.entry->level.recipe.titleIndex);
        }
    }

    void makeNovel(ProjectLevel& entry, const std::stop_token& stop)
    {
        const Library& library = *m_planner.library();
        Level& level = entry.level;
        if (entry.origin == Origin::Planned && level.recipe.targetEffort > 0 &&
            m_boards.getNovelty(level.board) != BoardRegistry::Novelty::New)
            redrawIfRepeated(level, m_planner.planLevel(entry.slot, entry.overrides, stop), library, m_boards,
                             stop);
        m_boards.addBoard(level.board);
        while (m_titleIndices.contains(level.recipe.titleIndex) || m_titles.contains(level.title)) {
            if (m_titles.contains(level.title))
                level.recipe.ordinal = 0;
            m_titleIndices.insert(level.recipe.titleIndex);
            level.recipe.titleIndex = *m_titleIndices.rbegin() + 1;
            nameLevel(level, library);
        }
        m_titles.insert(level.title);
        m_titleIndices.insert(level.recipe.titleIndex);
    }

private:
    const Planner& m_planner;
    BoardRegistry m_boards;
    std::unordered_set<std::string> m_titles;
    std::set<int> m_titleIndices;
};

Result<> checkProjectSize(const Project& project, std::ptrdiff_t addedCount)
{
    if (addedCount + std::ssize(project.levels) > maxProjectLevels)
        return Error{translate("a project holds at most %1 levels", maxProjectLevels)};
    return {};
}

/// Generates the levels with `plannedNumbers`, which are strictly increasing.
Result<std::vector<ProjectLevel>> generateEntries(const Project& project, std::span<const int> plannedNumbers,
                                                  const TaskContext& work)
{
    if (const Result<> fits = checkProjectSize(project, std::ssize(plannedNumbers)); !fits)
        return fits.error();
    const Result<CampaignGenerator> generator = CampaignGenerator::create(project.campaign, project.library);
    if (!generator)
        return generator.error();
    NoveltyEnforcer novelty(project, generator->planner());
    std::vector<ProjectLevel> entries;
    entries.reserve(plannedNumbers.size());
    const Result<> generated = generator->generate(plannedNumbers, work, [&](const NumberedLevel& level) {
        novelty.makeNovel(entries.emplace_back(*level.entry), work.stop);
        return true;
    });
    if (!generated)
        return generated.error();
    if (work.stop.stop_requested())
        return makeCancelledError();
    return entries;
}

/// Generates `slotCount` slots from `firstSlot`, and inserts them from level `number`.
Result<Project> insertSlots(Project project, const LevelSlot& firstSlot, int slotCount, int number,
                            const TaskContext& work)
{
    const int firstPlanned = computePlannedNumber(project.campaign, firstSlot);
    Result<std::vector<ProjectLevel>> entries =
        generateEntries(project, makeLevelNumbers(firstPlanned, firstPlanned + slotCount - 1), work);
    if (!entries)
        return entries.error();
    if (const Result<> inserted = insertEntries(project, number, *std::move(entries)); !inserted)
        return inserted.error();
    return project;
}

Result<Level> drawLevelBeside(const ProjectLevel& entry, const Project& project, const Planner& planner,
                              const std::stop_token& stop)
{
    if (entry.origin == Origin::Planned) {
        GenerationResult result =
            drawFittedLevel(planner.planLevel(entry.slot, entry.overrides, stop), *project.library, stop);
        return result.level ? Result<Level>(*std::move(result.level)) : Error{result.failureReason};
    }
    // The level's pins and bans apply only to its own table.
    Level level = entry.level;
    level.recipe.pins = level.recipe.bans = {};
    const Result<std::vector<Level>> alternatives =
        generateAlternatives(level, project, RerollMode::NewTable, 1, 0, stop);
    return alternatives ? Result<Level>(alternatives->front()) : alternatives.error();
}

} // namespace

Result<Project> addCampaignLevels(Project project, std::span<const int> numbers, const TaskContext& work)
{
    if (project.campaign.chapters.empty())
        return Error{translate("a campaign needs at least one chapter")};
    const Campaign& campaign = project.campaign;
    // A level without a slot uses up the slot of its number, unless that is a lesson's.
    std::set<int> usedPlannedNumbers;
    std::set<int> displacedLessonNumbers;
    for (const NumberedLevel& level : project.levels) {
        const bool displacesLesson = level.entry->slot.index == 0 && findDisplacedLesson(campaign, level);
        (displacesLesson ? displacedLessonNumbers : usedPlannedNumbers)
            .insert(computePlannedNumber(campaign, resolveSlot(campaign, level)));
    }

    std::vector<int> freeNumbers;
    std::vector<int> plannedNumbers;
    int insertedCount = 0;
    auto nextLevel = project.levels.begin();
    for (const int number : numbers) {
        for (; nextLevel != project.levels.end() && nextLevel->number < number; ++nextLevel) {
            if (nextLevel->entry->slot.variant > 0 || displacedLessonNumbers.contains(nextLevel->number))
                ++insertedCount;
        }
        if (nextLevel != project.levels.end() && nextLevel->number == number)
            continue;
        const int minPlannedNumber = plannedNumbers.empty() ? 1 : plannedNumbers.back() + 1;
        const int chapterStart = number - findSlot(campaign, number).index + 1;
        const auto lesson = displacedLessonNumbers.lower_bound(std::max(minPlannedNumber, chapterStart));
        int plannedNumber = std::max(number - insertedCount, minPlannedNumber);
        if (lesson != displacedLessonNumbers.end() && !usedPlannedNumbers.contains(*lesson))
            plannedNumber = std::min(plannedNumber, *lesson);
        while (usedPlannedNumbers.contains(plannedNumber))
            ++plannedNumber;
        freeNumbers.push_back(number);
        plannedNumbers.push_back(plannedNumber);
    }

    Result<std::vector<ProjectLevel>> entries = generateEntries(project, plannedNumbers, work);
    if (!entries)
        return entries.error();
    std::vector<NumberedLevel> levels;
    levels.reserve(entries->size());
    for (ProjectLevel& entry : *entries)
        levels.push_back({freeNumbers[levels.size()], std::move(entry)});
    if (const Result<> inserted = putEntries(project, levels); !inserted)
        return inserted.error();
    return project;
}

Result<Project> insertLevelAfter(Project project, int number, const TaskContext& work)
{
    const NumberedLevel* neighbor = findLevel(project, number);
    if (neighbor == nullptr)
        return Error{translate("the project has no level %1", number)};
    if (findMissingLesson(project, *neighbor)) {
        // The lesson takes its slot back, and `neighbor` becomes an inserted level.
        const LevelSlot lessonSlot = resolveSlot(project.campaign, *neighbor);
        const LevelSlot variant = makeSlotVariant(project, *neighbor);
        editLevels(project, {neighbor->entry->id}, [&](ProjectLevel& entry) {
            entry.slot = variant;
            entry.placement.role = LevelRole::Normal;
        });
        return insertSlots(std::move(project), lessonSlot, 1, number + 1, work);
    }
    const Result<Planner> planner = Planner::create(project.campaign, project.library);
    if (!planner)
        return planner.error();
    ProjectLevel entry;
    entry.level = neighbor->entry->level;
    entry.placement.chapterId = neighbor->entry->placement.chapterId;
    entry.slot = makeSlotVariant(project, *neighbor);
    entry.overrides = neighbor->entry->overrides;
    if (std::exchange(entry.overrides.role, std::nullopt).value_or(neighbor->entry->placement.role) !=
        LevelRole::Normal)
        entry.overrides.targetEffort.reset();
    const bool isFitted =
        planSlot(project.campaign, entry.slot, entry.overrides).isFitted && neighbor->entry->slot.index > 0;
    entry.origin = isFitted ? Origin::Planned : Origin::Chosen;

    Result<Level> level = drawLevelBeside(entry, project, *planner, work.stop);
    if (!level)
        return work.stop.stop_requested() ? makeCancelledError() : level.error();
    entry.level = *std::move(level);
    NoveltyEnforcer(project, *planner).makeNovel(entry, work.stop);
    if (const Result<> inserted = insertEntries(project, number + 1, {std::move(entry)}); !inserted)
        return inserted.error();
    return project;
}

Result<Project> addChapter(Project project, int index, const Chapter& chapter, const TaskContext& work)
{
    std::vector<Chapter>& chapters = project.campaign.chapters;
    if (chapters.size() >= maxChapterCount)
        return Error{translate("a campaign holds at most %1 chapters", maxChapterCount)};
    const auto nextLevel = std::ranges::find_if(project.levels, [&](const NumberedLevel& level) {
        return findChapterIndex(project.campaign, level.entry->placement.chapterId) >= index;
    });
    const int number = nextLevel == project.levels.end() ? getNextLevelNumber(project) : nextLevel->number;
    chapters.insert(chapters.begin() + index, chapter);
    if (project.levels.empty())
        return project;
    return insertSlots(std::move(project), {chapter.id, 1}, chapter.levelCount, number, work);
}

Result<Project> resizeChapter(Project project, const std::string& chapterId, int levelCount,
                              const TaskContext& work)
{
    Chapter* chapter = findChapter(project.campaign, chapterId);
    if (chapter == nullptr)
        return Error{translate("the project has no chapter with the ID \"%1\"", chapterId)};
    const int oldCount = chapter->levelCount;
    setChapterLevelCount(*chapter, levelCount);
    levelCount = chapter->levelCount;
    const int finaleCount = chapter->hasFinale ? 1 : 0;

    LevelIds surplusIds;
    int lastOrdinarySlot = 0;
    std::optional<int> insertionNumber;
    bool hasFinaleLevel = false;
    for (NumberedLevel& level : project.levels) {
        const LevelSlot slot = level.entry->slot;
        if (slot.chapterId != chapterId)
            continue;
        const bool isInChapter = level.entry->placement.chapterId == chapterId;
        if (finaleCount > 0 && slot == LevelSlot{chapterId, oldCount}) {
            level.entry = level.entry.withEdit([&](ProjectLevel& entry) { entry.slot.index = levelCount; });
            hasFinaleLevel = true;
            insertionNumber = isInChapter ? level.number : insertionNumber;
            continue;
        }
        if (isInChapter && !hasFinaleLevel)
            insertionNumber = level.number + 1;
        lastOrdinarySlot = std::max(lastOrdinarySlot, slot.variant == 0 ? slot.index : 0);
        if (levelCount >= oldCount || slot.index <= levelCount - finaleCount)
            continue;
        if (level.entry->origin == Origin::Planned && !level.entry->locked && !level.entry->approved) {
            surplusIds.insert(level.entry->id);
        } else if (levelCount > finaleCount) {
            const LevelSlot variant =
                makeSlotVariant(project, {level.number, level.entry.withEdit([&](ProjectLevel& entry) {
                                              entry.slot.index = levelCount - finaleCount;
                                          })});
            level.entry = level.entry.withEdit([&](ProjectLevel& entry) { entry.slot = variant; });
        }
    }
    if (levelCount <= oldCount || !insertionNumber) {
        deleteLevels(project, surplusIds);
        return project;
    }
    const int movedCount = hasFinaleLevel ? 1 : 0;
    const int firstSlot = std::max(oldCount - movedCount, lastOrdinarySlot) + 1;
    return insertSlots(std::move(project), {chapterId, firstSlot}, levelCount - movedCount - firstSlot + 1,
                       *insertionNumber, work);
}

} // namespace runegrid::inline generator
