#include "model/mechanics/TargetRanges.h"

#include <algorithm>

namespace runegrid::mechanics::inline model {

namespace {

TargetRanges getEntityRanges(const Parameter& parameter, const std::string& target)
{
    const Range change = target == selfKeyword ? parameter.change : parameter.changeByOthers;
    // A value that may not change at all may not be set either.
    return {parameter.range, change, parameter.isSettable && change != Range()};
}

} // namespace

TargetRanges computeTargetRanges(const Domain& domain, const std::string& target,
                                 const std::string& parameter)
{
    std::optional<TargetRanges> hull;
    for (int agent = 0; agent < std::ssize(domain.agents); ++agent) {
        for (const std::string& entity : domain.resolveTarget(target, agent)) {
            const Parameter* definition = domain.find({entity, parameter});
            if (!definition)
                continue;
            const TargetRanges ranges = getEntityRanges(*definition, target);
            hull = hull ? TargetRanges{computeHull(hull->values, ranges.values),
                                       computeHull(hull->change, ranges.change),
                                       hull->isSettable || ranges.isSettable}
                        : ranges;
        }
    }
    return hull.value_or(TargetRanges());
}

bool isWithinEntityRanges(const Domain& domain, const Atom& effect, const std::string& entity)
{
    const Parameter* definition = domain.find({entity, effect.parameter});
    if (!definition)
        return false;
    const TargetRanges own = getEntityRanges(*definition, effect.entity);
    const TargetRanges hull = computeTargetRanges(domain, effect.entity, effect.parameter);
    if (effect.isSet())
        return own.isSettable || !hull.isSettable;
    return own.change.contains(std::clamp(effect.value, hull.change.low, hull.change.high));
}

} // namespace runegrid::mechanics::inline model
