#include "generator/campaign/Regenerate.h"

#include "generator/campaign/FittedLevels.h"
#include "generator/naming/LevelNaming.h"
#include "model/project/ArtworkEdits.h"
#include "model/project/ChapterEdits.h"

namespace runegrid::inline generator {
namespace {

/// Collects the impact of generating levels of one project again.
class Regenerator {
public:
    Regenerator(const Project& project, const CampaignGenerator& generator, const TaskContext& work)
        : m_project(project), m_generator(generator), m_work(work)
    {
    }

    void addLevel(const NumberedLevel& level)
    {
        if (level.entry->locked)
            ++m_impact.lockedCount;
        else if (level.entry->origin == Origin::Handmade)
            ++m_impact.handmadeCount;
        else
            addTask({&level, resolveSlot(m_project.campaign, level), level.entry->origin, false});
    }

    void addReplannedLevel(const NumberedLevel& level)
    {
        if (level.entry->locked)
            ++m_impact.lockedCount;
        else
            addTask({&level, findSlotAtPosition(m_project, level), Origin::Planned, true});
    }

    Result<Impact> run()
    {
        const std::int64_t total = std::ssize(m_clueShareTasks) + std::ssize(m_tasks);
        const Result<> generated =
            runClueShareTasks(m_work.makeSubtask(0, std::ssize(m_clueShareTasks), total));
        if (!generated)
            return generated.error();
        runTasks(m_work.makeSubtask(std::ssize(m_clueShareTasks), std::ssize(m_tasks), total));
        if (m_work.stop.stop_requested())
            return makeCancelledError();
        std::ranges::sort(m_impact.changes, {}, &LevelChange::number);
        return std::move(m_impact);
    }

private:
    struct Task {
        const NumberedLevel* level = nullptr;
        LevelSlot slot;
        Origin origin = Origin::Planned;
        /// The level becomes the slot's own, even if another level of the project has its board or title.
        bool isReplanned = false;
    };

    SlotPlan planTaskSlot(const Task& task) const
    {
        return planSlot(m_project.campaign, task.slot, task.level->entry->overrides);
    }

    void addTask(Task task)
    {
        const SlotPlan plan = planTaskSlot(task);
        // Without a target, a slot outside the chapter's own has no level, so it keeps its recipe.
        const bool isOwnSlot =
            task.slot.variant == 0 && (task.slot.index <= plan.chapter->levelCount ||
                                       plan.chapter == &m_project.campaign.chapters.back());
        if (!plan.isFitted && !isOwnSlot)
            task.origin = Origin::Chosen;
        if (task.origin == Origin::Planned && !plan.isFitted)
            m_clueShareTasks[computePlannedNumber(m_project.campaign, task.slot)].push_back(task);
        else
            m_tasks.push_back(task);
    }

    Result<> runClueShareTasks(const TaskContext& work)
    {
        std::vector<int> numbers;
        numbers.reserve(m_clueShareTasks.size());
        for (const auto& [number, tasks] : m_clueShareTasks)
            numbers.push_back(number);
        return m_generator.generate(numbers, work, [&](const NumberedLevel& newLevel) {
            for (const Task& task : m_clueShareTasks.at(newLevel.number))
                recordChange(task, newLevel.entry->level);
            return true;
        });
    }

    std::pair<LevelPlan, GenerationResult> generateTask(const Task& task) const
    {
        const ProjectLevel& entry = *task.level->entry;
        const Planner& planner = m_generator.planner();
        if (task.origin == Origin::Planned) {
            LevelPlan plan = planner.planLevel(task.slot, entry.overrides, m_work.stop);
            GenerationResult result =
                drawFittedLevel(plan, *m_project.library, m_work.stop, &entry.level.recipe);
            return {std::move(plan), std::move(result)};
        }
        return {LevelPlan(), generateLevel(planner.planChosenRecipe(*task.level, m_work.stop),
                                           *m_project.library, {.stop = m_work.stop})};
    }

    void runTasks(const TaskContext& work)
    {
        // Built on demand, because most regenerations change no board.
        std::optional<BoardRegistry> boards;
        auto nextTask = m_tasks.begin();
        parallelFor(
            std::ssize(m_tasks), 1, work,
            [&](std::int64_t index, std::int64_t) { return generateTask(m_tasks[index]); },
            [&](std::pair<LevelPlan, GenerationResult> generated) {
                const Task& task = *nextTask++;
                std::optional<Level>& level = generated.second.level;
                if (!level) {
                    m_impact.failedLevels.push_back({task.level->number, generated.second.failureReason});
                    return true;
                }
                if (task.origin == Origin::Planned && !task.isReplanned &&
                    level->board != task.level->entry->level.board) {
                    if (!boards)
                        boards.emplace(m_project.levels);
                    redrawIfRepeated(*level, generated.first, *m_project.library, *boards, work.stop);
                    boards->addBoard(level->board);
                }
                recordChange(task, *std::move(level));
                return true;
            });
    }

    /// A level keeps its title index, so that edits elsewhere in the campaign do not rename it. An unchanged
    /// board from a version 1 project keeps its text.
    void preserveText(Level& level, const Level& oldLevel) const
    {
        if (oldLevel.textHash == 0 && level.board == oldLevel.board) {
            level.recipe.titleIndex = oldLevel.recipe.titleIndex;
            level.title = oldLevel.title;
            level.subtitle = oldLevel.subtitle;
            level.textHash = 0;
        } else if (oldLevel.recipe.titleIndex > 0 && level.recipe.titleIndex != oldLevel.recipe.titleIndex) {
            level.recipe.titleIndex = oldLevel.recipe.titleIndex;
            nameLevel(level, *m_project.library);
        }
    }

    void recordChange(const Task& task, Level level)
    {
        const ProjectLevel& before = *task.level->entry;
        if (!task.isReplanned)
            preserveText(level, before.level);
        ProjectLevel after = replaceEntryLevel(before, std::move(level), task.origin);
        if (task.origin == Origin::Planned)
            after.slot = task.slot;
        if (after.slot.chapterId == after.placement.chapterId)
            after.placement.role = planTaskSlot(task).role;
        if (after != before)
            m_impact.changes.push_back({task.level->number, task.level->entry, std::move(after)});
    }

    const Project& m_project;
    const CampaignGenerator& m_generator;
    const TaskContext& m_work;
    /// Keyed by planned number.
    std::map<int, std::vector<Task>> m_clueShareTasks;
    std::vector<Task> m_tasks;
    Impact m_impact;
};

} // namespace

bool LevelChange::isVisible() const
{
    const Level& a = before->level;
    const Level& b = after->level;
    return a.board != b.board || a.title != b.title || a.subtitle != b.subtitle ||
           a.recipe.rules != b.recipe.rules;
}

Result<Impact> computeRegenerationImpact(const Project& project, const TaskContext& work)
{
    const Result<CampaignGenerator> generator = CampaignGenerator::create(project.campaign, project.library);
    if (!generator)
        return generator.error();
    return computeRegenerationImpact(project, project.levels, *generator, work);
}

Result<Impact> computeRegenerationImpact(const Project& project, std::span<const NumberedLevel> levels,
                                         const CampaignGenerator& generator, const TaskContext& work)
{
    Regenerator regenerator(project, generator, work);
    for (const NumberedLevel& level : levels)
        regenerator.addLevel(level);
    return regenerator.run();
}

Result<Impact> computeReplanImpact(const Project& project, const LevelIds& ids, const TaskContext& work)
{
    const Result<CampaignGenerator> generator = CampaignGenerator::create(project.campaign, project.library);
    if (!generator)
        return generator.error();
    Regenerator regenerator(project, *generator, work);
    for (const NumberedLevel& level : project.levels) {
        if (ids.contains(level.entry->id))
            regenerator.addReplannedLevel(level);
    }
    return regenerator.run();
}

void applyChanges(Project& project, std::span<const LevelChange> changes)
{
    for (const LevelChange& change : changes) {
        const auto level =
            std::ranges::lower_bound(project.levels, change.number, {}, &NumberedLevel::number);
        if (level != project.levels.end() && level->entry == change.before) {
            level->entry = change.after;
            applyRuneChoicesToNewBoard(*project.artwork, &*change.before, level->entry);
        }
    }
}

} // namespace runegrid::inline generator
