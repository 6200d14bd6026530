#include "generator/statistics/Sensitivity.h"

#include "model/groups/GroupCatalog.h"

#include <algorithm>

namespace runegrid::inline generator {
namespace {

/// The storage of a setting and the range to sweep. `field` holds the value multiplied by `scale`.
struct SettingRange {
    int& field;
    int scale;
    int minimum;
    int maximum;
};

SettingRange resolveSetting(const TemplateSetting& setting, Template& levelTemplate, ClueShares& shares,
                            Phase phase, const Group& group)
{
    using Kind = TemplateSetting::Kind;
    switch (setting.kind) {
    case Kind::StepLimit:
        return {levelTemplate.steps[setting.stepIndex].limit, 10, 0, 150};
    case Kind::PruneWeight:
        return {levelTemplate.weights.*setting.weight, 1, -500, 500};
    case Kind::Threshold: {
        const CellSet allCells = CellSet::makeFullBoard(group.order());
        const int available = measureQuality({group.table, 0, {}, allCells})[setting.count];
        return {levelTemplate.thresholds[static_cast<std::size_t>(phase)][setting.count], 1, 0,
                std::min(available, allCells.size() / 2)};
    }
    case Kind::BaselineShare:
    case Kind::MinimumShare:
        break;
    }
    return {setting.kind == Kind::BaselineShare ? shares.baseline : shares.minimum, 10, 0, 100};
}

} // namespace

Sensitivity measureSensitivity(const Recipe& recipe, Library library, const TemplateSetting& setting,
                               const TaskContext& work)
{
    constexpr int intervalCount = 10;
    const Result<const Group*> group = findGroup(recipe.group);
    const auto levelTemplate = std::ranges::find_if(library.templates, [&](const Template& candidate) {
        return equalsIgnoreCase(candidate.name, recipe.templateName);
    });
    if (!group || levelTemplate == library.templates.end() ||
        (setting.kind == TemplateSetting::Kind::StepLimit &&
         setting.stepIndex >= std::ssize(levelTemplate->steps)))
        return {};
    ClueShares& shares = library.shares.try_emplace((*group)->name, (*group)->shares).first->second;
    const ClueShares originalShares = shares;
    const SettingRange range = resolveSetting(setting, *levelTemplate, shares, recipe.phase, **group);

    Sensitivity sensitivity;
    if (setting.kind != TemplateSetting::Kind::StepLimit || range.field != TemplateStep::unlimited)
        sensitivity.currentValue = range.field / range.scale;
    // The ends of a range often fail, so each value gets a small work budget.
    const SweepOptions options{.seedCount = 60,
                               .countDistinct = false,
                               .detail = SampleDetail::Approximate,
                               .failureLimit = 4,
                               .workBudget = GenerateOptions().workBudget / 200,
                               .work = work};
    const int spacing = std::max(1, (range.maximum - range.minimum + intervalCount - 1) / intervalCount);
    for (int value = range.minimum; value <= range.maximum && !work.stop.stop_requested(); value += spacing) {
        shares = originalShares;
        range.field = value * range.scale;
        // As in the editor, the other share follows so that minimum <= baseline.
        if (setting.kind == TemplateSetting::Kind::BaselineShare ||
            setting.kind == TemplateSetting::Kind::MinimumShare)
            shares = {std::max(shares.baseline, range.field), std::min(shares.minimum, range.field)};
        const Result<SeedSweep> sweep = sweepRecipe(recipe, library, options);
        if (sweep && sweep->levelCount() > 0 && sweep->failureRate() < 0.5)
            sensitivity.points.push_back({value, sweep->measures[Measure::Effort].mean(),
                                          sweep->measures[Measure::Fidelity].mean(),
                                          sweep->measures[Measure::PatternShare].mean()});
    }
    return sensitivity;
}

} // namespace runegrid::inline generator
