#include "generator/campaign/LevelSequence.h"

#include "generator/concurrency/Parallel.h"
#include "model/groups/GroupCatalog.h"

namespace runegrid::inline generator {

void LevelSequence::generate(std::span<const int> numbers, const TaskContext& work, const Callback& onLevel)
{
    const std::scoped_lock lock(m_mutex);
    const std::vector<Task> tasks = makeTasks(numbers, work.stop);
    parallelFor(
        std::ssize(tasks), std::clamp<std::int64_t>(std::ssize(tasks) / 64, 1, 16), work,
        [&](std::int64_t first, std::int64_t end) {
            std::vector<TaskResult> chunk;
            chunk.reserve(end - first);
            for (std::int64_t index = first; index < end; ++index)
                chunk.push_back(executeTask(tasks[index], work.stop));
            return chunk;
        },
        [&](std::vector<TaskResult> chunk) {
            for (TaskResult& taskResult : chunk) {
                commitResult(taskResult, work.stop);
                if (work.stop.stop_requested())
                    return false;
                if (taskResult.task.isRequested &&
                    !onLevel(taskResult.task.number, std::move(taskResult.outcome)))
                    return false;
            }
            return true;
        });
}

LevelPlan LevelSequence::planLevel(int number, const std::stop_token& stop) const
{
    return m_planner.planLevel(findSlot(m_planner.campaign(), number), {}, stop);
}

LevelSequence::Task LevelSequence::makeTask(int number, bool isRequested, const std::stop_token& stop)
{
    Task task{number, isRequested};
    // The bound on `number` keeps the cost of one late level independent of its number.
    if (number > maxProjectLevels || stop.stop_requested())
        return task;
    const Recipe recipe = planLevel(number, stop).recipe;
    const bool isFitted = recipe.targetEffort > 0;
    if ((*findGroup(recipe.group))->order() >
        (isFitted ? BoardRegistry::maxRepeatingOrder : GroupHistory::maxTrackedOrder))
        return task;
    History& history = m_histories[{recipe.group, isFitted}];
    if (number > history.lastNumber)
        task.history = &history;
    else if (const auto redrawn = history.redrawnRecipes.find(number);
             redrawn != history.redrawnRecipes.end())
        task.redrawnRecipe = &redrawn->second;
    return task;
}

std::vector<LevelSequence::Task> LevelSequence::makeTasks(std::span<const int> numbers,
                                                          const std::stop_token& stop)
{
    std::vector<Task> tasks;
    tasks.reserve(numbers.size());
    std::map<const History*, int> lastRequestedNumbers;
    int firstUncommitted = maxProjectLevels;
    int lastUncommitted = 0;
    for (const int number : numbers) {
        if (const History* history = tasks.emplace_back(makeTask(number, true, stop)).history) {
            lastRequestedNumbers[history] = lastUncommitted = number;
            firstUncommitted = std::min(firstUncommitted, history->lastNumber + 1);
        }
    }
    for (int number = firstUncommitted; number < lastUncommitted; ++number) {
        if (std::ranges::binary_search(numbers, number))
            continue;
        const Task task = makeTask(number, false, stop);
        if (const auto last = lastRequestedNumbers.find(task.history);
            last != lastRequestedNumbers.end() && number < last->second)
            tasks.push_back(task);
    }
    std::ranges::inplace_merge(tasks, tasks.begin() + std::ssize(numbers), {}, &Task::number);
    return tasks;
}

/// Runs on any worker thread.
LevelSequence::TaskResult LevelSequence::executeTask(const Task& task, const std::stop_token& stop) const
{
    const Library& library = *m_planner.library();
    TaskResult result{task, planLevel(task.number, stop), {}};
    result.outcome =
        result.plan.recipe.targetEffort > 0 && task.redrawnRecipe == nullptr
            ? drawFittedLevel(result.plan, library, stop)
            : generateLevel(
                  task.redrawnRecipe != nullptr ? *task.redrawnRecipe : result.plan.recipe, library,
                  {.measureEffort = task.isRequested, .generateName = task.isRequested, .stop = stop});
    return result;
}

/// Cancellation leaves the history unchanged.
void LevelSequence::commitResult(TaskResult& taskResult, const std::stop_token& stop) const
{
    auto& [task, plan, outcome] = taskResult;
    if (task.history == nullptr || stop.stop_requested())
        return;
    History& history = *task.history;
    if (outcome.level) {
        const bool isFitted = plan.recipe.targetEffort > 0;
        const Recipe firstRecipe = outcome.level->recipe;
        if (isFitted) {
            redrawIfRepeated(*outcome.level, plan, *m_planner.library(), history.fittedBoards, stop);
            if (stop.stop_requested())
                return;
            history.fittedBoards.addBoard(outcome.level->board);
        } else if (!history.clueShareLevels.commitLevel(*outcome.level, m_planner, stop)) {
            return;
        }
        if (outcome.level->recipe != firstRecipe)
            history.redrawnRecipes[task.number] = outcome.level->recipe;
    }
    history.lastNumber = task.number;
}

} // namespace runegrid::inline generator
