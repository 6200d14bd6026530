#include "generator/statistics/TemplateTrial.h"

#include "generator/statistics/SeedSweep.h"

namespace runegrid::inline generator {

Result<TemplateTrial> runTemplateTrial(const Recipe& recipe, const Library& library, int seedCount,
                                       const TaskContext& work)
{
    const Result<LevelGenerator> generator = LevelGenerator::create(recipe, library);
    if (!generator)
        return generator.error();
    const std::size_t stepCount = (*library.findTemplate(recipe.templateName))->steps.size();

    struct TracedLevel {
        std::optional<Level> level;
        std::vector<TraceEvent> events;
    };
    const auto traceSeed = [&](std::int64_t index, std::int64_t) {
        Trace recorded;
        GenerationResult outcome =
            generator->generate(recipe.seed + index, {.trace = &recorded, .stop = work.stop});
        if (!outcome.level || outcome.level->isFallback())
            return TracedLevel{std::move(outcome.level), {}};
        return TracedLevel{std::move(outcome.level), std::move(recorded.attempts.back().events)};
    };

    TemplateTrial trial;
    std::vector<StepStatistics> totals(stepCount);
    int triedCount = 0;
    int templateLevelCount = 0;
    const auto shouldContinue = [&] { return templateLevelCount > 0 || triedCount < initialFailureLimit; };
    parallelFor(seedCount, 1, work, traceSeed, [&](TracedLevel traced) {
        ++triedCount;
        if (!traced.level)
            return shouldContinue();
        templateLevelCount += !traced.level->isFallback();
        TrialLevel& trialLevel =
            trial.levels.emplace_back(TrialLevel{*std::move(traced.level), std::vector<CellSet>(stepCount)});
        std::vector<bool> skipped(stepCount, false);
        for (const TraceEvent& event : traced.events) {
            if (event.kind == TraceEvent::Kind::Placed)
                trialLevel.cluesByStep[event.detail].insert(*event.cell);
            else if (event.kind == TraceEvent::Kind::StepSkipped)
                skipped[event.detail] = true;
        }
        for (std::size_t step = 0; step < stepCount && !trialLevel.level.isFallback(); ++step) {
            totals[step].placed += trialLevel.cluesByStep[step].size();
            totals[step].kept += (trialLevel.cluesByStep[step] & trialLevel.level.board.clues).size();
            totals[step].skipped = totals[step].skipped && skipped[step];
        }
        return shouldContinue();
    });
    if (templateLevelCount > 0) {
        for (const StepStatistics& total : totals)
            trial.stepStatistics.push_back(
                {total.placed / templateLevelCount, total.kept / templateLevelCount, total.skipped});
    }
    return trial;
}

} // namespace runegrid::inline generator
