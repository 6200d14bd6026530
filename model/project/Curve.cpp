#include "model/project/Curve.h"

#include "model/base/Limits.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace runegrid::inline model {
namespace {

/// log2(value) with 24 fractional bits, each found by squaring. std::log differs between platforms.
std::int64_t computeFixedLog2(std::uint32_t value)
{
    const int integerPart = static_cast<int>(std::bit_width(value)) - 1;
    std::uint64_t mantissa = std::uint64_t{value} << (31 - integerPart);
    std::int64_t result = integerPart;
    for (int bitIndex = 0; bitIndex < 24; ++bitIndex) {
        mantissa = mantissa * mantissa >> 31;
        const auto carry = static_cast<int>(mantissa >> 32);
        result = 2 * result + carry;
        mantissa >>= carry;
    }
    return result;
}

std::int64_t computeCurvePosition(int number)
{
    return computeFixedLog2(static_cast<std::uint32_t>(std::max(number, 0)) + 1);
}

} // namespace

Permille computeProgress(const Campaign& campaign, int number)
{
    const std::vector<ProgressPoint>& curve = campaign.progressCurve;
    if (curve.empty())
        return 0;
    const auto after = std::ranges::upper_bound(curve, number, {}, &ProgressPoint::level);
    if (after == curve.begin())
        return after->progress;
    const ProgressPoint& before = *std::prev(after);
    if (after == curve.end())
        return before.progress;
    const std::int64_t span =
        std::max<std::int64_t>(1, computeCurvePosition(after->level) - computeCurvePosition(before.level));
    const std::int64_t offset = computeCurvePosition(number) - computeCurvePosition(before.level);
    return static_cast<Permille>((before.progress * (span - offset) + after->progress * offset + span / 2) /
                                 span);
}

int computeCurveSeconds(const Chapter& chapter, int slot)
{
    const auto after = std::ranges::upper_bound(chapter.curve, slot, {}, &TargetPoint::slot);
    if (after == chapter.curve.begin())
        return after->seconds;
    const TargetPoint& before = *std::prev(after);
    if (after == chapter.curve.end())
        return before.seconds;
    const std::int64_t span = after->slot - before.slot;
    const std::int64_t offset = slot - before.slot;
    return static_cast<int>((before.seconds * (span - offset) + after->seconds * offset + span / 2) / span);
}

void moveCurvePoint(Chapter& chapter, int index, TargetPoint destination)
{
    std::vector<TargetPoint>& curve = chapter.curve;
    const int minSlot = index > 0 ? curve[index - 1].slot + 1 : 1;
    const int maxSlot =
        index + 1 < std::ssize(curve) ? curve[index + 1].slot - 1 : std::max(chapter.levelCount, minSlot);
    curve[index] = {std::clamp(destination.slot, minSlot, maxSlot),
                    std::clamp(destination.seconds, 1, maxTargetEffort)};
}

void addCurvePoint(Chapter& chapter, TargetPoint point)
{
    point = {std::clamp(point.slot, 1, chapter.levelCount), std::clamp(point.seconds, 1, maxTargetEffort)};
    const auto position = std::ranges::lower_bound(chapter.curve, point.slot, {}, &TargetPoint::slot);
    if (position != chapter.curve.end() && position->slot == point.slot)
        *position = point;
    else
        chapter.curve.insert(position, point);
}

void removeCurvePoint(Chapter& chapter, int index)
{
    if (chapter.curve.size() > 1)
        chapter.curve.erase(chapter.curve.begin() + index);
}

void setChapterLevelCount(Chapter& chapter, int levelCount)
{
    const std::int64_t oldSpan = std::max(1, chapter.levelCount - 1);
    chapter.levelCount = std::clamp(levelCount, 1, maxLevelNumber);
    const std::int64_t newSpan = chapter.levelCount - 1;
    for (const TargetPoint& point : std::exchange(chapter.curve, {}))
        addCurvePoint(
            chapter,
            {static_cast<int>(1 + std::min(newSpan, ((point.slot - 1) * newSpan + oldSpan / 2) / oldSpan)),
             point.seconds});
}

} // namespace runegrid::inline model
