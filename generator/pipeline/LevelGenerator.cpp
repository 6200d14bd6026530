#include "generator/pipeline/LevelGenerator.h"

#include "generator/difficulty/Effort.h"
#include "generator/naming/LevelNaming.h"
#include "generator/pipeline/Feasibility.h"
#include "generator/pipeline/FitProbe.h"
#include "generator/pipeline/Stages.h"
#include "model/base/Duration.h"
#include "model/base/SourceLanguageScope.h"
#include "model/project/SlotPlan.h"

namespace runegrid::inline generator {
namespace {

constexpr int maxAttempts = 120;
/// The attempt limit once a level that lacks only its template's signature has been found.
constexpr int maxSignatureAttempts = 60;
/// The number of attempts that may miss Recipe::targetEffort before the nearest is accepted.
constexpr int maxEffortMisses = 6;
/// A larger miss shows that the recipe cannot reach its target, so no further attempt is made.
constexpr int maxRetriedMissPercent = 25;
constexpr std::uint64_t relabelStride = 3571;
constexpr std::uint64_t placementStride = 8191;
/// Separates the placement random stream from the relabeling stream with the same seed.
constexpr std::uint64_t placementStream = 0x706C616365U << 20;

/// A requested tier or clue count can need too many attempts to run twice, so all attempts use the first
/// table.
bool keepsFirstTable(const Recipe& recipe)
{
    return recipe.tier || recipe.clues.kind != ClueRequest::Kind::FromPhase;
}

/// Runs the attempts for one level.
class GenerationRun {
public:
    /// If the table seed argument is set, every attempt uses it for relabeling.
    GenerationRun(const ResolvedRecipe& resolved, std::uint64_t seed,
                  std::optional<std::uint64_t> fixedTableSeed, const GenerateOptions& options)
        : m_resolved(resolved), m_seed(seed), m_fixedTableSeed(fixedTableSeed), m_options(options)
    {
    }

    FitProbe probeFit()
    {
        runStrictAttempts(1);
        FitProbe probe;
        if (m_nearestEffort)
            probe.missSeconds = m_nearestEffort->distance;
        if (!m_options.stop.stop_requested())
            probe.level = std::move(m_result.level);
        return probe;
    }

    GenerationResult runAttempts()
    {
        runStrictAttempts(maxEffortMisses);
        if (!isFinished() && m_nearestEffort) {
            runAttempt(m_nearestEffort->attemptIndex, m_nearestEffort->workLimit, Acceptance::Relaxed);
        } else if (!isFinished() && m_signatureClosed) {
            runAttempt(m_signatureClosed->attemptIndex, m_signatureClosed->workLimit, Acceptance::Relaxed);
        } else if (!isFinished() && m_closest) {
            // Files store Level::fallbackReason, so it must not depend on the interface language.
            const SourceLanguageScope sourceLanguage;
            runAttempt(m_closest->attemptIndex, m_closest->workLimit, Acceptance::Fallback);
        } else if (!isFinished()) {
            // A reduced budget asks only for what the attempts find quickly.
            if (m_firstFairAttemptIndex && m_options.workBudget >= GenerateOptions().workBudget)
                runAttempt(*m_firstFairAttemptIndex, m_options.workBudget, Acceptance::Searched);
            if (!m_result.level)
                m_result.failureReason = formatFailureReason();
        }
        m_result.budgetExhausted = m_result.work >= m_options.workBudget &&
                                   (!m_result.level || m_result.level->isFallback() || m_aboveTarget);
        if (m_options.stop.stop_requested())
            m_result.level.reset();
        return std::move(m_result);
    }

private:
    enum class Acceptance : std::uint8_t {
        Strict,
        /// Accepts a closed signature and a missed target effort.
        Relaxed,
        Fallback,
        /// Like Relaxed, with the search stage in place of the swap stage.
        Searched,
    };

    /// A rejected attempt that satisfies every explicit constraint.
    struct ClosestAttempt {
        int attemptIndex = 0;
        std::int64_t workLimit = 0;
        int distance = 0;
    };

    bool isFinished() const
    {
        return m_result.level || m_result.provenImpossible || m_options.stop.stop_requested();
    }

    bool isTargetAbandoned(int maxMissCount) const
    {
        return m_nearestEffort &&
               (m_result.rejectionCounts[static_cast<std::size_t>(Rejection::EffortMissed)] == maxMissCount ||
                100 * std::int64_t{m_nearestEffort->distance} >
                    std::int64_t{maxRetriedMissPercent} * m_resolved.recipe.targetEffort);
    }

    void runStrictAttempts(int maxMissCount)
    {
        while (m_result.attemptCount < (m_signatureClosed ? maxSignatureAttempts : maxAttempts) &&
               m_result.work < m_options.workBudget && !isFinished() && !isTargetAbandoned(maxMissCount))
            runAttempt(m_result.attemptCount++, m_options.workBudget - m_result.work, Acceptance::Strict);
    }

    void runAttempt(int index, std::int64_t workLimit, Acceptance acceptance)
    {
        m_result.tableSeed = m_fixedTableSeed.value_or(m_seed + relabelStride * index);
        Relabeling fixedTableSeed = relabelTable(m_resolved, m_result.tableSeed);
        Attempt* record = m_options.trace ? &m_options.trace->attempts.emplace_back() : nullptr;
        AttemptState state(m_resolved, fixedTableSeed, (m_seed + placementStride * index) ^ placementStream,
                           record, m_options.stop);
        state.recordEvent(TraceEvent::Kind::Relabeled, Stage::Relabel);

        AttemptValidation validation = runStages(state, index == 0, workLimit, acceptance);
        if (acceptance == Acceptance::Strict && !validation.failure)
            validation.failure = checkSignature(state);
        m_fittedEffort.reset();
        if (m_resolved.recipe.targetEffort > 0)
            validation = runFitStage(state, std::move(validation), workLimit, acceptance);
        m_result.work += state.work();
        const bool isFallback = acceptance == Acceptance::Fallback && validation.failure;
        std::string fallbackReason;
        if (isFallback) {
            fallbackReason =
                "no attempt met the recipe, and this is the closest: " + validation.failure->reason;
            validation.failure.reset();
        }
        state.recordEvent(validation.failure ? TraceEvent::Kind::Rejected : TraceEvent::Kind::Accepted,
                          Stage::Validate);
        fixedTableSeed.board.clues = state.clues();
        if (record)
            completeRecord(state, validation, isFallback);
        if (validation.failure) {
            recordRejection(state, *validation.failure, index, workLimit);
            return;
        }
        state.recordEvent(TraceEvent::Kind::Named, Stage::Name);
        m_aboveTarget = !m_resolved.requiresMinimalClues() && state.clueCount() > state.targetClueCount;
        m_result.placedCells = state.placedCells;
        m_result.firstStepCells = state.firstStepCells;
        const int target = isFallback ? state.targetClueCount : state.clueCount();
        m_result.level = Level{
            m_resolved.recipe,        std::move(fixedTableSeed.board), {}, {}, validation.tier, 0, target,
            std::move(fallbackReason)};
        setLevelMetadata(*m_result.level);
    }

    AttemptValidation runStages(AttemptState& state, bool isFirstAttempt, std::int64_t workLimit,
                                Acceptance acceptance)
    {
        if (const auto reason = isFirstAttempt ? findInfeasibilityReason(state) : std::nullopt) {
            m_result.provenImpossible = true;
            m_result.failureReason = *reason;
            return {m_resolved.maxTier, AttemptFailure{Rejection::Unsolvable, *reason, std::nullopt}};
        }
        if (m_resolved.recipe.hideIdentity && !state.pruner.isFair(state.allowedCells))
            return {m_resolved.maxTier,
                    AttemptFailure{Rejection::Unsolvable,
                                   translate("the hidden lines cannot be deduced from the other cells"),
                                   std::nullopt}};
        placeClues(state);
        supportClues(state);
        scoreClues(state);
        pruneClues(state, Stage::Prune, m_resolved.requiresMinimalClues() ? 0 : state.targetClueCount);
        if (acceptance == Acceptance::Searched)
            m_result.provenImpossible = !searchClues(state);
        else
            swapClues(state, workLimit);
        return validateClues(state);
    }

    /// Skips an attempt whose failure fitting cannot repair; it can repair only the clue count.
    AttemptValidation runFitStage(AttemptState& state, AttemptValidation validation, std::int64_t workLimit,
                                  Acceptance acceptance)
    {
        if (validation.failure && validation.failure->rejection != Rejection::AboveTarget &&
            validation.failure->rejection != Rejection::BelowTarget)
            return validation;
        m_fittedEffort = fitClues(state, workLimit);
        validation = validateClues(state);
        if (validation.failure || acceptance != Acceptance::Strict)
            return validation;
        validation.failure = checkSignature(state);
        const int target = m_resolved.recipe.targetEffort;
        if (!validation.failure && !isWithinPercent(*m_fittedEffort, target, fitTolerancePercent))
            validation.failure = {Rejection::EffortMissed,
                                  translate("it takes %1, and the target is %2",
                                            formatDuration(*m_fittedEffort), formatDuration(target)),
                                  std::nullopt};
        return validation;
    }

    void completeRecord(const AttemptState& state, const AttemptValidation& validation, bool isFallback) const
    {
        Attempt& record = *state.record;
        record.board = state.board;
        record.tier = m_resolved.maxTier;
        record.scores = state.scores;
        record.scores.resize(m_resolved.order() * m_resolved.order());
        record.isFallback = isFallback;
        if (validation.failure) {
            record.rejection = validation.failure->rejection;
            record.reason = validation.failure->reason;
        }
    }

    void recordRejection(const AttemptState& state, const AttemptFailure& failure, int index,
                         std::int64_t workLimit)
    {
        ++m_result.rejectionCounts[static_cast<std::size_t>(failure.rejection)];
        if (failure.missedThreshold)
            m_result.missedThreshold = failure.missedThreshold;
        m_lastReason = failure.reason;
        if (failure.rejection != Rejection::Unsolvable && !m_firstFairAttemptIndex)
            m_firstFairAttemptIndex = index;
        if (failure.rejection == Rejection::Unsolvable || failure.rejection == Rejection::TierMissed)
            return;
        const int distance = std::abs(state.clueCount() - state.targetClueCount);
        if (failure.rejection == Rejection::EffortMissed) {
            const int miss = std::abs(*m_fittedEffort - m_resolved.recipe.targetEffort);
            if (!m_nearestEffort || miss < m_nearestEffort->distance)
                m_nearestEffort = {index, workLimit, miss};
        } else if (failure.rejection == Rejection::SignatureClosed) {
            m_signatureClosed = m_signatureClosed.value_or(ClosestAttempt{index, workLimit, distance});
        } else if (distance > 0 && m_resolved.requiresExactCount()) {
            if (!m_nearestCount || distance < std::abs(*m_nearestCount - state.targetClueCount))
                m_nearestCount = state.clueCount();
        } else if (!m_closest || distance < m_closest->distance) {
            m_closest = {index, workLimit, distance};
        }
    }

    std::string formatFailureReason() const
    {
        const std::string& group = m_resolved.group->name;
        const std::string_view tier = enumToString(m_resolved.maxTier);
        std::string reason =
            m_nearestCount
                ? translate(
                      "found no level of %1 with exactly %2 clues within the %3 tier; the nearest had %4",
                      group, m_resolved.targetClueCount, tier, *m_nearestCount)
                : translate("found no level of %1 at the %2 tier under %3 rules; in the last attempt, %4",
                            group, tier, enumToString(m_resolved.recipe.rules), m_lastReason);
        return m_result.provenImpossible ? translate("%1; it is proven that this table has none", reason)
                                         : reason;
    }

    void setLevelMetadata(Level& level) const
    {
        level.recipe.seed = m_seed;
        if (m_options.measureEffort)
            level.effort =
                m_fittedEffort ? *m_fittedEffort : computeEffort(level, m_resolved.profile, m_options.stop);
        if (m_options.generateName)
            nameLevel(level, *m_resolved.texts, m_resolved.levelTemplate);
    }

    const ResolvedRecipe& m_resolved;
    std::uint64_t m_seed;
    std::optional<std::uint64_t> m_fixedTableSeed;
    const GenerateOptions& m_options;
    GenerationResult m_result;
    bool m_aboveTarget = false;
    std::optional<ClosestAttempt> m_closest;
    /// The first attempt that was rejected only for Rejection::SignatureClosed.
    std::optional<ClosestAttempt> m_signatureClosed;
    /// The nearest attempt that was rejected only for Rejection::EffortMissed.
    std::optional<ClosestAttempt> m_nearestEffort;
    /// The effort of the latest attempt, if it was fitted.
    std::optional<int> m_fittedEffort;
    std::optional<int> m_nearestCount;
    std::optional<int> m_firstFairAttemptIndex;
    std::string m_lastReason;
};

} // namespace

Permille GenerationResult::fidelity() const
{
    const int clues = level ? level->board.clues.size() : 0;
    return clues == 0 ? 0 : (level->board.clues & placedCells).size() * 1000 / clues;
}

Result<LevelGenerator> LevelGenerator::create(const Recipe& recipe, const Library& library)
{
    Result<ResolvedRecipe> resolved = ResolvedRecipe::resolve(recipe, library);
    if (!resolved)
        return resolved.error();
    LevelGenerator generator;
    generator.m_resolved = std::make_shared<const ResolvedRecipe>(*resolved);
    if (recipe.tableSeed || !recipe.pins.empty() || !recipe.bans.empty()) {
        resolved->pins = resolved->bans = resolved->recipe.pins = resolved->recipe.bans = {};
        generator.m_unconstrained = std::make_shared<const ResolvedRecipe>(*std::move(resolved));
    }
    return generator;
}

GenerationResult LevelGenerator::generate(std::uint64_t seed, const GenerateOptions& options) const
{
    const Recipe& recipe = m_resolved->recipe;
    const std::uint64_t tableSeed = recipe.tableSeed.value_or(seed);
    if (keepsFirstTable(recipe))
        return GenerationRun(*m_resolved, seed, tableSeed, options).runAttempts();
    if (!m_unconstrained)
        return GenerationRun(*m_resolved, seed, std::nullopt, options).runAttempts();

    // Editing pins and bans must not change the table, so use the final table of the unconstrained recipe.
    const GenerateOptions untracedOptions{nullptr, false, false, options.stop, options.workBudget};
    const GenerationResult unconstrained =
        GenerationRun(*m_unconstrained, tableSeed, std::nullopt, untracedOptions).runAttempts();
    return GenerationRun(*m_resolved, seed, unconstrained.tableSeed, options).runAttempts();
}

const PlayerProfile& LevelGenerator::profile() const
{
    return m_resolved->profile;
}

int LevelGenerator::clueTarget() const
{
    return m_resolved->requiresMinimalClues() ? 0 : m_resolved->targetClueCount;
}

FitProbe probeFit(const Recipe& recipe, const Library& library, const std::stop_token& stop)
{
    const Result<ResolvedRecipe> resolved = ResolvedRecipe::resolve(recipe, library);
    if (!resolved)
        return {};
    const auto tableSeed = keepsFirstTable(recipe) ? std::optional(recipe.seed) : std::nullopt;
    return GenerationRun(*resolved, recipe.seed, tableSeed, {.stop = stop}).probeFit();
}

GenerationResult generateLevel(const Recipe& recipe, const Library& library, const GenerateOptions& options)
{
    const Result<LevelGenerator> generator = LevelGenerator::create(recipe, library);
    if (generator)
        return generator->generate(recipe.seed, options);
    GenerationResult failedResult;
    failedResult.failureReason = generator.error().message;
    failedResult.provenImpossible = true;
    return failedResult;
}

} // namespace runegrid::inline generator
