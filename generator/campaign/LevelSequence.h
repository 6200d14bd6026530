#pragma once

#include "generator/campaign/FittedLevels.h"
#include "generator/campaign/GroupHistory.h"
#include "generator/concurrency/TaskContext.h"

#include <map>
#include <mutex>
#include <span>

namespace runegrid::inline generator {

/// Generates levels by planned number. A level of a small group must not repeat an earlier level of that
/// group, so those are generated first, requested or not, and their history is cached. Thread-safe.
class LevelSequence {
public:
    /// Receives a planned number and its result; returns false to stop.
    using Callback = std::function<bool(int number, GenerationResult)>;

    /// `planner` must outlive this object.
    explicit LevelSequence(const Planner& planner) : m_planner(planner) {}

    /// `numbers` are strictly increasing planned numbers.
    void generate(std::span<const int> numbers, const TaskContext& work, const Callback& onLevel);

private:
    /// The fitted levels of one group, or those that are not fitted.
    struct History {
        /// The number of the last committed level; 0 if none.
        int lastNumber = 0;
        /// The recipes of the committed levels whose first board was a repeat.
        std::map<int, Recipe> redrawnRecipes;
        BoardRegistry fittedBoards;
        GroupHistory clueShareLevels;
    };

    struct Task {
        int number = 1;
        /// If false, the level is generated only so that later levels do not repeat it.
        bool isRequested = true;
        /// Null for a large group, and for a level that an earlier call committed.
        History* history = nullptr;
        /// Null unless an earlier call redrew the level.
        const Recipe* redrawnRecipe = nullptr;
    };

    struct TaskResult {
        Task task;
        LevelPlan plan;
        GenerationResult outcome;
    };

    LevelPlan planLevel(int number, const std::stop_token& stop) const;
    Task makeTask(int number, bool isRequested, const std::stop_token& stop);
    std::vector<Task> makeTasks(std::span<const int> numbers, const std::stop_token& stop);
    TaskResult executeTask(const Task& task, const std::stop_token& stop) const;
    void commitResult(TaskResult& taskResult, const std::stop_token& stop) const;

    const Planner& m_planner;
    /// Serializes calls to generate().
    std::mutex m_mutex;
    /// Keyed by the group's name and whether the levels are fitted.
    std::map<std::pair<std::string, bool>, History> m_histories;
};

} // namespace runegrid::inline generator
