#include "generator/campaign/CampaignGenerator.h"

#include "generator/campaign/LevelSequence.h"
#include "model/base/Date.h"
#include "model/project/ProjectEdits.h"
#include "model/puzzle/Random.h"

#include <numeric>

namespace runegrid::inline generator {
namespace {

Result<> checkLibraryNames(const Campaign& campaign, const Library& library)
{
    std::vector<std::string> templates = campaign.onboarding;
    for (const auto& names : campaign.templates)
        templates.insert(templates.end(), names.begin(), names.end());
    for (const Chapter& chapter : campaign.chapters)
        templates.insert(templates.end(), chapter.templates.begin(), chapter.templates.end());
    for (const std::string& name : templates) {
        if (const auto found = library.findTemplate(name); !found)
            return Error{translate("the campaign's settings: %1", found.error().message)};
    }
    for (const auto& names : campaign.shapes) {
        for (const std::string& name : names) {
            if (const auto found = library.findShape(name); !found && campaign.useShapes)
                return Error{translate("the campaign's settings: %1", found.error().message)};
        }
    }
    return {};
}

ProjectLevel makePlannedEntry(const Campaign& campaign, int number, Level level)
{
    ProjectLevel entry;
    entry.id = makeLevelId(splitMix64(campaign.seed) - static_cast<std::uint64_t>(number));
    entry.level = std::move(level);
    entry.slot = findSlot(campaign, number);
    const SlotPlan plan = planSlot(campaign, entry.slot);
    const std::string& startDate = plan.chapter->startDate;
    entry.placement = {entry.slot.chapterId, plan.role,
                       startDate.empty() ? std::string() : addDays(startDate, entry.slot.index - 1)};
    return entry;
}

} // namespace

struct CampaignGenerator::State {
    explicit State(Planner campaignPlanner) : planner(std::move(campaignPlanner)) {}

    Planner planner;
    LevelSequence levels{planner};
};

CampaignGenerator::CampaignGenerator(std::shared_ptr<State> state) : m_state(std::move(state)) {}

Result<CampaignGenerator> CampaignGenerator::create(const Campaign& campaign,
                                                    const Immutable<Library>& library)
{
    Result<Planner> planner = Planner::create(campaign, library);
    if (!planner)
        return planner.error();
    if (const Result<> nameCheck = checkLibraryNames(campaign, *library); !nameCheck)
        return nameCheck.error();
    return CampaignGenerator(std::make_shared<State>(std::move(*planner)));
}

bool CampaignGenerator::matchesSettings(const Campaign& campaign, const Immutable<Library>& library) const
{
    return planner().campaign() == campaign && planner().library() == library;
}

const Planner& CampaignGenerator::planner() const
{
    return m_state->planner;
}

Result<> CampaignGenerator::generate(std::span<const int> numbers, const TaskContext& work,
                                     const LevelSink& sink, std::span<const NumberedLevel> overrides) const
{
    if (std::ranges::adjacent_find(numbers, std::greater_equal()) != numbers.end())
        return Error{translate("the level numbers must rise")};
    if (!numbers.empty() && (numbers.front() < 1 || numbers.back() > maxLevelNumber))
        return Error{translate("levels are numbered 1 to %1", maxLevelNumber)};

    const Campaign& campaign = planner().campaign();
    Result<> result;
    m_state->levels.generate(numbers, work, [&](int number, GenerationResult outcome) {
        const auto overrideLevel = std::ranges::lower_bound(overrides, number, {}, &NumberedLevel::number);
        if (overrideLevel != overrides.end() && overrideLevel->number == number)
            return sink(*overrideLevel);
        if (outcome.level)
            return sink({number, makePlannedEntry(campaign, number, *std::move(outcome.level))});
        result = Error{translate("level %1: %2", number, outcome.failureReason)};
        return false;
    });
    return result;
}

Result<Recipe> CampaignGenerator::resolveRecipe(int number, const std::stop_token& stop) const
{
    Result<Recipe> recipe = makeCancelledError();
    const Result<> generated =
        generate(std::array{number}, {.threadCount = 0, .stop = stop}, [&](const NumberedLevel& level) {
            recipe = level.entry->level.recipe;
            return true;
        });
    return generated ? recipe : generated.error();
}

std::vector<int> makeLevelNumbers(int first, int last)
{
    std::vector<int> numbers(std::max(0, last - first + 1));
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

} // namespace runegrid::inline generator
