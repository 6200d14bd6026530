#include "app/cli/options/Output.h"
#include "app/cli/options/ProgressIndicator.h"
#include "app/cli/options/RecipeOptions.h"
#include "app/cli/options/ValueParsers.h"
#include "generator/campaign/CampaignGenerator.h"
#include "generator/pipeline/MultiGroupGenerator.h"
#include "generator/statistics/RepeatFilter.h"
#include "generator/validation/LevelValidation.h"
#include "model/formats/Defaults.h"
#include "model/formats/PackChapters.h"
#include "model/formats/PackFormat.h"
#include "model/formats/grids/GameId.h"
#include "model/project/ChapterEdits.h"

#include <limits>

namespace runegrid::cli {

enum class LevelFormat : std::uint8_t { Pack, Ids };

constexpr auto getEnumNames(LevelFormat)
{
    return makeEnumNames("format", "pack", "ids");
}

namespace {

class GenerateCommand : public Command {
public:
    GenerateCommand()
    {
        options.addValue("levels", "RANGE",
                         translate("Levels of the default campaign, such as 1-200 or 1-5,9"), m_levelNumbers,
                         parseLevelNumbers);
        options.addPath("overrides",
                        translate("With --levels: a pack whose levels replace the generated ones"),
                        m_overridesPath);
        options.addValue("count", "K",
                         translate("How many levels of the recipe, from seeds S, S+1 and on (default 1)"),
                         m_levelCount, makeIntegerParser(1, std::numeric_limits<int>::max()));
        options.addFlag("distinct", translate("With --count: skip each seed that repeats an earlier board"),
                        m_distinct);
        options.addFlag("trace", translate("Add to each level how it was made, step by step"),
                        m_includeTrace);
        options.addChoice<LevelFormat>("format", "F", translate("What to write (default pack)"), m_format);
        addThreadsOption(options, m_task.threadCount);
    }

    Result<CommandStatus> run() override
    {
        if (m_includeTrace && m_format == LevelFormat::Ids)
            return Error{translate("--trace needs --format pack: a game ID has no room for it")};
        if (m_format == LevelFormat::Pack &&
            std::max<std::int64_t>(m_levelCount, std::ssize(m_levelNumbers)) > maxPackLevels)
            return Error{translate("a pack holds at most %1 levels; ask for fewer, or use --format ids",
                                   maxPackLevels)};
        if (m_distinct && m_levelCount > RepeatFilter::maxStoredCount)
            return Error{translate("--distinct takes a --count of at most %1", RepeatFilter::maxStoredCount)};
        m_task.onProgress = m_progress.makeCallback();
        if (const Result<> generated = m_levelNumbers.empty() ? generateRecipe() : generateCampaign();
            !generated)
            return generated.error();
        if (isPackTooLarge())
            return Error{translate(
                "the pack would be larger than the %1 MiB that can be read back; ask for fewer levels",
                maxFileBytes >> 20)};
        if (!m_failureReason.empty())
            return reportNegativeResult(m_failureReason);
        if (const std::string warning = m_idRejections.formatWarning(); !warning.empty())
            printMessage(warning);
        return m_output.finish(m_format == LevelFormat::Pack ? m_pack.finish() : std::string(),
                               CommandStatus::Success);
    }

private:
    struct Chunk {
        std::string text;
        std::string failureReason;
        GameIdRejections idRejections;
        std::vector<Fingerprint> fingerprints;
    };

    GenerateOptions makeGenerateOptions(Trace& trace) const
    {
        const bool isPackFormat = m_format == LevelFormat::Pack;
        return {m_includeTrace ? &trace : nullptr, isPackFormat, isPackFormat, {}};
    }

    void appendLevel(Chunk& chunk, const Level& level, const PackLevelInfo& info) const
    {
        if (m_format == LevelFormat::Pack)
            return appendPackLevel(chunk.text, level, info);
        appendGameId(chunk.text, level.board);
        chunk.text += '\n';
        chunk.idRejections.addLevel(info.number, level.board);
    }

    bool isPackTooLarge() const { return m_packByteCount + std::ssize(PackStream().finish()) > maxFileBytes; }

    bool writeChunk(const Chunk& chunk)
    {
        m_failureReason = chunk.failureReason;
        m_idRejections.merge(chunk.idRejections);
        if (!m_failureReason.empty())
            return false;
        if (m_format != LevelFormat::Pack)
            return m_output.write(chunk.text);
        const std::string bytes = m_pack.formatChunk(chunk.text);
        m_packByteCount += std::ssize(bytes);
        return !isPackTooLarge() && m_output.write(bytes);
    }

    Result<> generateRecipe()
    {
        if (!m_recipe.hasGroupOrOrder())
            return Error{
                translate("name levels with --levels, a group with --group, or an order with --order")};
        if (!m_overridesPath.isEmpty())
            return Error{translate("--overrides needs --levels")};
        Result<RecipeSelection> selection = m_recipe.resolve();
        if (!selection)
            return selection.error();
        const Result<MultiGroupGenerator> generator =
            MultiGroupGenerator::create(selection->recipe, selection->groups, selection->library);
        if (!generator)
            return generator.error();

        if (m_distinct)
            generateDistinctSeeds(*generator, selection->recipe.seed);
        else
            generateConsecutiveSeeds(*generator, selection->recipe.seed);
        return {};
    }

    std::string formatSeedFailure(std::uint64_t seed, const GenerationResult& outcome) const
    {
        return m_levelCount > 1 ? translate("seed %1: %2", seed, outcome.failureReason)
                                : outcome.failureReason;
    }

    void generateConsecutiveSeeds(const MultiGroupGenerator& generator, std::uint64_t firstSeed)
    {
        const auto produceChunk = [&](std::int64_t first, std::int64_t end) {
            Chunk chunk;
            for (std::int64_t index = first; index < end && chunk.failureReason.empty(); ++index) {
                Trace trace;
                const GenerationResult outcome =
                    generator.generate(firstSeed + index, makeGenerateOptions(trace));
                if (outcome.level) {
                    appendLevel(chunk, *outcome.level,
                                {static_cast<int>(index + 1), {}, false, m_includeTrace ? &trace : nullptr});
                    chunk.fingerprints.push_back(computeExactFingerprint(outcome.level->board));
                } else {
                    chunk.failureReason = formatSeedFailure(firstSeed + index, outcome);
                }
            }
            return chunk;
        };
        RepeatFilter filter(m_levelCount);
        // chunkSize is large enough to amortize synchronization and small enough to balance the load across
        // threads.
        const std::int64_t chunkSize = std::clamp(m_levelCount / 256, 1, m_includeTrace ? 1 : 128);
        const bool isComplete =
            parallelFor(m_levelCount, chunkSize, m_task, produceChunk, [&](const Chunk& chunk) {
                for (const Fingerprint fingerprint : chunk.fingerprints)
                    filter.insert(fingerprint);
                return writeChunk(chunk);
            });
        if (!isComplete || filter.repeatCount() == 0)
            return;
        const std::string message =
            translatePlural("%n of the %1 levels repeats an earlier board; --distinct skips repeats",
                            "%n of the %1 levels repeat an earlier board; --distinct skips repeats",
                            filter.repeatCount(), m_levelCount);
        printMessage(filter.isFull() ? translate("at least %1", message) : message);
    }

    /// A level's number depends on all earlier seeds, so levels are serialized in order, not by the workers.
    void generateDistinctSeeds(const MultiGroupGenerator& generator, std::uint64_t firstSeed)
    {
        struct SeedOutcome {
            std::uint64_t seed;
            Trace trace;
            GenerationResult outcome;
        };
        const auto produceSeed = [&](std::int64_t index, std::int64_t) {
            SeedOutcome result{firstSeed + index, {}, {}};
            result.outcome = generator.generate(result.seed, makeGenerateOptions(result.trace));
            return result;
        };
        RepeatFilter filter(m_levelCount);
        const auto consumeSeed = [&](const SeedOutcome& result) {
            const std::optional<Level>& level = result.outcome.level;
            Chunk chunk;
            if (!level) {
                chunk.failureReason = formatSeedFailure(result.seed, result.outcome);
            } else if (filter.insert(computeExactFingerprint(level->board))) {
                appendLevel(chunk, *level,
                            {filter.distinctCount(), {}, false, m_includeTrace ? &result.trace : nullptr});
                m_task.reportProgress(filter.distinctCount(), m_levelCount);
            } else if (filter.isExhausted()) {
                chunk.failureReason =
                    translatePlural("the recipe gave only %n different board, and then %1 repeats in a row; "
                                    "lower --count, or "
                                    "try another template, phase or group",
                                    "the recipe gave only %n different boards, and then %1 repeats in a row; "
                                    "lower --count, or "
                                    "try another template, phase or group",
                                    filter.distinctCount(), RepeatFilter::maxConsecutiveRepeats);
            }
            return writeChunk(chunk) && filter.distinctCount() < m_levelCount;
        };
        parallelFor(std::int64_t{m_levelCount} * RepeatFilter::maxConsecutiveRepeats, 1,
                    {m_task.threadCount, m_task.stop, {}}, produceSeed, consumeSeed);
    }

    Result<> generateCampaign()
    {
        for (const char* name : {"group", "order", "count", "distinct"}) {
            if (options.isGiven(name))
                return Error{translate("--levels and --%1 cannot be given together", name)};
        }
        Result<std::vector<NumberedLevel>> overrides;
        CustomKeys customKeys;
        if (!m_overridesPath.isEmpty()) {
            overrides = loadFile(m_overridesPath, [&](std::string_view bytes) {
                return inspectPack(bytes, nullptr, &customKeys);
            });
            std::erase_if(customKeys, isChaptersKey);
        }
        if (!overrides)
            return overrides.error();
        if (const auto problems = checkLevels(*overrides); !problems->empty()) {
            m_failureReason = prependFileName(m_overridesPath, {toDisplayString(problems->front())}).message;
            return {};
        }
        Campaign campaign = getDefaultCampaign();
        campaign.seed = options.isGiven("seed") ? m_recipe.unresolvedRecipe().seed : campaign.seed;
        if (options.isGiven("rules"))
            setCampaignRules(campaign, m_recipe.unresolvedRecipe().rules);
        std::set<std::string> chapterIds;
        for (const int number : m_levelNumbers)
            chapterIds.insert(findSlot(campaign, number).chapterId);
        m_pack = PackStream(addChaptersKey(std::move(customKeys), campaign, [&](const Chapter& chapter) {
            return chapterIds.contains(chapter.id);
        }));
        for (NumberedLevel& level : *overrides) {
            level.entry = level.entry.withEdit([&](ProjectLevel& entry) {
                const LevelSlot slot = findSlot(campaign, level.number);
                entry.placement = {slot.chapterId, planSlot(campaign, slot).role, {}};
            });
        }
        const auto generator = CampaignGenerator::create(campaign, getDefaultLibrary());
        if (!generator)
            return generator.error();

        Result<> written;
        const Result<> generated = generator->generate(
            m_levelNumbers, m_task,
            [&](const NumberedLevel& level) {
                const Result<Chunk> chunk = makeCampaignChunk(level);
                if (!chunk)
                    written = Error{translate("level %1: %2", level.number, chunk.error().message)};
                return chunk && writeChunk(*chunk);
            },
            *overrides);
        return generated ? written : generated;
    }

    /// Regenerates the level if the options change its recipe or request its trace.
    Result<Chunk> makeCampaignChunk(const NumberedLevel& numbered) const
    {
        const ProjectLevel& entry = *numbered.entry;
        Chunk chunk;
        if (entry.origin != Origin::Planned || (!m_includeTrace && !m_recipe.hasRecipeOverrides())) {
            appendLevel(chunk, entry.level, makePackLevelInfo(numbered));
            return chunk;
        }
        const Result<RecipeSelection> selection = m_recipe.applyOverrides(entry.level.recipe);
        if (!selection)
            return selection.error();
        const Result<LevelGenerator> generator =
            LevelGenerator::create(selection->recipe, selection->library);
        if (!generator)
            return generator.error();
        Trace trace;
        const GenerationResult outcome =
            generator->generate(selection->recipe.seed, makeGenerateOptions(trace));
        if (outcome.level)
            appendLevel(
                chunk, *outcome.level,
                {numbered.number, entry.id, false, m_includeTrace ? &trace : nullptr, {}, &entry.placement});
        else
            chunk.failureReason = translate("level %1: %2", numbered.number, outcome.failureReason);
        return chunk;
    }

    RecipeOptions m_recipe{options};
    Output m_output{options};
    std::vector<int> m_levelNumbers;
    QString m_overridesPath;
    int m_levelCount = 1;
    bool m_distinct = false;
    bool m_includeTrace = false;
    LevelFormat m_format = LevelFormat::Pack;
    TaskContext m_task;
    ProgressIndicator m_progress{translate("Generating")};
    PackStream m_pack;
    GameIdRejections m_idRejections;
    std::int64_t m_packByteCount = 0;
    std::string m_failureReason;
};

} // namespace

RUNEGRID_COMMAND(GenerateCommand, "generate", "Generate campaign levels, or levels of one recipe");

} // namespace runegrid::cli
