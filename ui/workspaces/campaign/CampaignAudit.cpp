#include "ui/workspaces/campaign/CampaignAudit.h"

#include "generator/campaign/PlanPreview.h"
#include "generator/campaign/Regenerate.h"
#include "generator/statistics/playtests/PlaytestReport.h"

#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <unordered_set>

namespace runegrid::inline ui {
namespace {

/// Returns the levels of `currentProject` that are not in `previousProject`. Entries are immutable, so they
/// are compared by address.
std::vector<NumberedLevel> findModifiedLevels(const Project& previousProject, const Project& currentProject)
{
    std::unordered_set<const ProjectLevel*> known(previousProject.levels.size());
    for (const NumberedLevel& level : previousProject.levels)
        known.insert(&*level.entry);
    std::vector<NumberedLevel> modified;
    std::ranges::copy_if(currentProject.levels, std::back_inserter(modified),
                         [&](const NumberedLevel& level) { return !known.contains(&*level.entry); });
    return modified;
}

/// Returns the entries of `previous` whose levels are still in `currentProject` and not in `modified`.
template <typename ById>
ById retainValidResults(const ById& previous, const Project& currentProject,
                        const std::vector<NumberedLevel>& modified)
{
    ById retained;
    for (const NumberedLevel& level : currentProject.levels) {
        if (const auto found = previous.find(level.entry->id); found != previous.end())
            retained.insert(*found);
    }
    for (const NumberedLevel& level : modified)
        retained.erase(level.entry->id);
    return retained;
}

/// Delays the analysis of a large project until edits pause, because it would compete with the UI thread for
/// the cores. Returns false if a newer edit cancelled the job.
bool debounceAnalysis(const Project& project, const JobContext& context)
{
    constexpr std::size_t minDebouncedLevelCount = 1000;
    constexpr std::chrono::milliseconds debounceDelay(150);
    if (project.levels.size() >= minDebouncedLevelCount) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, context.stop, debounceDelay, [] { return false; });
    }
    return !context.stop.stop_requested();
}

/// Uses one thread, leaving the other cores for the UI and for foreground jobs.
TaskContext makeAuditTaskContext(const JobContext& context)
{
    return {.threadCount = 1, .stop = context.stop};
}

} // namespace

struct CampaignAudit::ProblemResults {
    Immutable<Project> project;
    std::unordered_map<std::string, ValidationError> defects;
    std::vector<Problem> problems;
    std::unordered_map<std::string, std::vector<Problem>> byLevel;

    std::shared_ptr<const ProblemResults> computeUpdate(const Immutable<Project>& currentProject,
                                                        const AttemptSet& attempts,
                                                        const TaskContext& workOptions) const
    {
        const std::vector<NumberedLevel> modified = findModifiedLevels(*project, *currentProject);
        const auto found = checkLevels(modified, workOptions);
        if (!found)
            return nullptr;
        ProblemResults next{currentProject, retainValidResults(defects, *currentProject, modified), {}, {}};
        for (const LevelValidationError& defect : *found)
            next.defects[defect.id] = defect.error;
        for (const NumberedLevel& level : currentProject->levels) {
            if (const auto defect = next.defects.find(level.entry->id); defect != next.defects.end())
                next.problems.push_back(makeProblem(level.number, defect->second));
        }
        std::ranges::move(findWarnings(*currentProject), std::back_inserter(next.problems));
        for (const LevelPlaytests& playtests : analyzePlaytests(*currentProject, attempts).levels) {
            if (const std::optional<std::string> message = findPlaytestProblem(playtests))
                next.problems.push_back({ProblemKind::PlaytestOutlier, playtests.level.number, *message});
        }
        std::ranges::stable_sort(next.problems, {}, [](const Problem& problem) {
            return std::pair(!problem.isUnfair(), problem.number);
        });
        for (const Problem& problem : next.problems)
            next.byLevel[findLevel(*currentProject, problem.number)->entry->id].push_back(problem);
        return std::make_shared<const ProblemResults>(std::move(next));
    }
};

struct CampaignAudit::StalenessResults {
    Immutable<Project> project;
    std::optional<CampaignGenerator> generator;
    StaleLevels levels;
    std::string error;

    std::shared_ptr<const StalenessResults> computeUpdate(const Immutable<Project>& currentProject,
                                                          const TaskContext& workOptions) const
    {
        const auto makeFailure = [&](const Error& reason) {
            return std::make_shared<const StalenessResults>(
                StalenessResults{currentProject, {}, {}, reason.message});
        };
        const bool sameSettings =
            generator && generator->matchesSettings(currentProject->campaign, currentProject->library);
        const Result<CampaignGenerator> currentGenerator =
            sameSettings ? *generator
                         : CampaignGenerator::create(currentProject->campaign, currentProject->library);
        if (!currentGenerator)
            return makeFailure(currentGenerator.error());
        std::vector<NumberedLevel> modified = currentProject->levels;
        if (generator && generator->planner().library() == currentProject->library) {
            const std::vector<NumberedLevel> edited = findModifiedLevels(*project, *currentProject);
            std::erase_if(modified, [&](const NumberedLevel& level) {
                return !std::ranges::binary_search(edited, level.number, {}, &NumberedLevel::number) &&
                       (sameSettings || !mayPlanDifferently(level, generator->planner(),
                                                            currentGenerator->planner(), workOptions.stop));
            });
        }
        const Result<Impact> impact =
            computeRegenerationImpact(*currentProject, modified, *currentGenerator, workOptions);
        if (!impact)
            return makeFailure(impact.error());

        StalenessResults next{
            currentProject, *currentGenerator, retainValidResults(levels, *currentProject, modified), {}};
        for (const LevelChange& change : impact->changes) {
            if (change.isVisible())
                next.levels[change.before->id] = {change.after->level.effort,
                                                  change.after->level.recipe.targetEffort};
        }
        return std::make_shared<const StalenessResults>(std::move(next));
    }
};

CampaignAudit::CampaignAudit(QObject* parent)
    : QObject(parent),
      m_problemResults(std::make_shared<ProblemResults>()),
      m_stalenessResults(std::make_shared<StalenessResults>())
{
}

void CampaignAudit::analyzeProject(const Immutable<Project>& project,
                                   const std::shared_ptr<const AttemptSet>& attempts)
{
    m_problemJob.start(
        [previous = m_problemResults, project, attempts](const JobContext& context) {
            return debounceAnalysis(*project, context)
                       ? previous->computeUpdate(project, *attempts, makeAuditTaskContext(context))
                       : nullptr;
        },
        [this](std::shared_ptr<const ProblemResults> problemResults) {
            const auto previous = std::exchange(m_problemResults, std::move(problemResults));
            if (previous->problems != m_problemResults->problems ||
                previous->byLevel != m_problemResults->byLevel)
                emit problemsChanged();
        });
    m_shippingJob.start(
        [project](const JobContext& context) {
            return debounceAnalysis(*project, context) ? computeShippingStatuses(*project)
                                                       : ShippingStatuses();
        },
        [this](ShippingStatuses statuses) {
            if (std::exchange(m_shippingStatuses, std::move(statuses)) != m_shippingStatuses)
                emit shippingStatusChanged();
        });
    m_staleJob.start(
        [previous = m_stalenessResults, project](const JobContext& context) {
            return debounceAnalysis(*project, context)
                       ? previous->computeUpdate(project, makeAuditTaskContext(context))
                       : nullptr;
        },
        [this](std::shared_ptr<const StalenessResults> stalenessResults) {
            const auto previous = std::exchange(m_stalenessResults, std::move(stalenessResults));
            if (previous->levels != m_stalenessResults->levels ||
                previous->error != m_stalenessResults->error)
                emit stalenessChanged();
        });
}

void CampaignAudit::clearResults()
{
    m_problemJob.cancel();
    m_staleJob.cancel();
    m_shippingJob.cancel();
    m_shippingStatuses.clear();
    m_problemResults = std::make_shared<ProblemResults>();
    m_stalenessResults = std::make_shared<StalenessResults>();
    emit problemsChanged();
    emit stalenessChanged();
}

const std::vector<Problem>& CampaignAudit::problems() const
{
    return m_problemResults->problems;
}

const std::string& CampaignAudit::getLevelId(const Problem& problem) const
{
    return findLevel(*m_problemResults->project, problem.number)->entry->id;
}

std::vector<Problem> CampaignAudit::getLevelProblems(const std::string& id) const
{
    const auto found = m_problemResults->byLevel.find(id);
    return found == m_problemResults->byLevel.end() ? std::vector<Problem>() : found->second;
}

const CampaignAudit::StaleLevels& CampaignAudit::staleLevels() const
{
    return m_stalenessResults->levels;
}

const ShippingStatus& CampaignAudit::getShippingStatus(const std::string& id) const
{
    static const ShippingStatus emptyStatus;
    const auto found = m_shippingStatuses.find(id);
    return found == m_shippingStatuses.end() ? emptyStatus : found->second;
}

const std::string& CampaignAudit::settingsError() const
{
    return m_stalenessResults->error;
}

} // namespace runegrid::inline ui
