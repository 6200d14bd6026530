#include "model/project/RequirementParts.h"

#include "model/base/Duration.h"
#include "model/project/ProjectEdits.h"

#include <algorithm>

namespace runegrid::inline model {
namespace {

Bounds mergeBounds(const Bounds& base, const Bounds& overrides)
{
    return {overrides.minimum ? overrides.minimum : base.minimum,
            overrides.maximum ? overrides.maximum : base.maximum};
}

/// Removes each bound of `bounds` that would leave an empty range together with `overrides`.
void removeContradictedBounds(Bounds& bounds, const Bounds& overrides)
{
    if (bounds.minimum && overrides.maximum && *bounds.minimum > *overrides.maximum)
        bounds.minimum.reset();
    if (bounds.maximum && overrides.minimum && *bounds.maximum < *overrides.minimum)
        bounds.maximum.reset();
}

Requirements removeContradictedParts(Requirements base, const Requirements& overrides)
{
    for (const auto& [count, bounds] : overrides.quality)
        removeContradictedBounds(base.quality[count], bounds);
    for (const auto bounds : {&Requirements::effort, &Requirements::patternShare, &Requirements::timeSaved})
        removeContradictedBounds(base.*bounds, overrides.*bounds);
    base.mustUse = base.mustUse - overrides.mustNotUse;
    base.mustNotUse = base.mustNotUse - overrides.mustUse;
    base.pins = base.pins - overrides.bans;
    base.bans = base.bans - overrides.pins;
    return base;
}

auto findSameRange(std::vector<RangeRequirements>& ranges, const RangeRequirements& range)
{
    return std::ranges::find_if(ranges, [&](const RangeRequirements& other) {
        return other.first == range.first && other.last == range.last;
    });
}

template <typename Format>
std::string formatRequirementBounds(const Bounds& bounds, const Format& format)
{
    if (!bounds.minimum)
        return translate("at most %1", format(*bounds.maximum));
    if (!bounds.maximum)
        return translate("at least %1", format(*bounds.minimum));
    return bounds.minimum == bounds.maximum
               ? translate("exactly %1", format(*bounds.minimum))
               : translate("%1 to %2", format(*bounds.minimum), format(*bounds.maximum));
}

/// Calls `visit(part, description)` for each hard requirement.
template <typename Visit>
void forEachHardPart(const Requirements& combined, const Visit& visit)
{
    const auto visitField = [&](auto field, const auto& value, const std::string& description) {
        Requirements part;
        part.*field = value;
        visit(part, description);
    };
    for (const auto& [count, bounds] : combined.quality) {
        if (bounds != Bounds())
            visitField(
                &Requirements::quality, std::map<QualityCount, Bounds>{{count, bounds}},
                translate("%1 %2", formatRequirementBounds(bounds, std::identity()), toDisplayString(count)));
    }
    if (combined.tier)
        visitField(&Requirements::tier, combined.tier, translate("tier %1", enumToString(*combined.tier)));
    if (combined.effort != Bounds())
        visitField(&Requirements::effort, combined.effort,
                   translate("an effort of %1", formatRequirementBounds(combined.effort, formatDuration)));
    const auto visitPatternMeasure = [&](Bounds Requirements::*field, const char* description) {
        if (combined.*field == Bounds())
            return;
        Requirements part;
        part.*field = combined.*field;
        part.measuredPattern = combined.measuredPattern;
        const auto formatPercentage = [](int percent) { return translate("%1%", percent); };
        visit(part, translate(description, formatRequirementBounds(part.*field, formatPercentage),
                              part.measuredPattern ? std::string(enumToString(*part.measuredPattern))
                                                   : translate("patterns")));
    };
    visitPatternMeasure(&Requirements::patternShare, markForTranslation("%1 of the moves made by %2"));
    visitPatternMeasure(&Requirements::timeSaved, markForTranslation("%1 of the time saved by %2"));
    if (combined.symmetry.value_or(Symmetry::None) != Symmetry::None)
        visitField(&Requirements::symmetry, combined.symmetry,
                   translate("%1 symmetry", enumToString(*combined.symmetry)));
    for (const Technique technique : enumValues<Technique>()) {
        if (combined.mustUse.contains(technique))
            visitField(&Requirements::mustUse, TechniqueSet{technique},
                       translate("using %1", enumToString(technique)));
        if (combined.mustNotUse.contains(technique))
            visitField(&Requirements::mustNotUse, TechniqueSet{technique},
                       translate("not using %1", enumToString(technique)));
    }
    if (combined.firstMove)
        visitField(&Requirements::firstMove, combined.firstMove,
                   translate("a first move at %1", formatCell(*combined.firstMove)));
    if (!combined.pins.empty())
        visitField(&Requirements::pins, combined.pins, translate("pinning %1", formatCells(combined.pins)));
    if (!combined.bans.empty())
        visitField(&Requirements::bans, combined.bans, translate("banning %1", formatCells(combined.bans)));
}

} // namespace

Requirements mergeRequirements(Requirements base, const Requirements& overrides)
{
    for (const auto& [count, bounds] : overrides.quality)
        base.quality[count] = mergeBounds(base.quality[count], bounds);
    base.effort = mergeBounds(base.effort, overrides.effort);
    base.patternShare = mergeBounds(base.patternShare, overrides.patternShare);
    base.timeSaved = mergeBounds(base.timeSaved, overrides.timeSaved);
    if (overrides.measuredPattern)
        base.measuredPattern = overrides.measuredPattern;
    if (overrides.tier)
        base.tier = overrides.tier;
    if (overrides.symmetry)
        base.symmetry = overrides.symmetry;
    if (overrides.firstMove)
        base.firstMove = overrides.firstMove;
    if (!overrides.preferences.empty())
        base.preferences = overrides.preferences;
    base.mustUse = base.mustUse | overrides.mustUse;
    base.mustNotUse = base.mustNotUse | overrides.mustNotUse;
    base.pins |= overrides.pins;
    base.bans |= overrides.bans;
    return base;
}

Requirements getEffectiveRequirements(const Project& project, int number)
{
    Requirements combined;
    for (const RangeRequirements& range : project.rangeRequirements) {
        if (number >= range.first && number <= range.last)
            combined = mergeRequirements(std::move(combined), range.requirements);
    }
    const NumberedLevel* level = findLevel(project, number);
    return level ? mergeRequirements(std::move(combined), level->entry->requirements) : combined;
}

void setRangeRequirements(Project& project, const RangeRequirements& range)
{
    const auto existing = findSameRange(project.rangeRequirements, range);
    if (existing == project.rangeRequirements.end())
        project.rangeRequirements.push_back(range);
    else
        *existing = range;
}

Requirements amendRangeRequirements(Project& project, RangeRequirements range)
{
    if (const auto existing = findSameRange(project.rangeRequirements, range);
        existing != project.rangeRequirements.end()) {
        range.requirements = mergeRequirements(
            removeContradictedParts(existing->requirements, range.requirements), range.requirements);
    }
    setRangeRequirements(project, range);
    return range.requirements;
}

std::vector<Requirements> splitHardRequirements(const Requirements& requirements)
{
    std::vector<Requirements> parts;
    forEachHardPart(requirements,
                    [&](const Requirements& part, const std::string&) { parts.push_back(part); });
    return parts;
}

Requirements mergeRequirementParts(const std::vector<Requirements>& parts)
{
    Requirements combined;
    for (const Requirements& part : parts)
        combined = mergeRequirements(std::move(combined), part);
    return combined;
}

std::string toDisplayString(const Requirements& requirements)
{
    std::vector<std::string> phrases;
    forEachHardPart(requirements, [&](const Requirements&, const std::string& description) {
        phrases.push_back(description);
    });
    return formatList(phrases);
}

} // namespace runegrid::inline model
