#include "model/project/SlotPlan.h"

#include "model/base/Date.h"
#include "model/project/Curve.h"
#include "model/puzzle/Random.h"
#include "model/puzzle/TechniqueList.h"

#include <algorithm>
#include <utility>

namespace runegrid::inline model {
namespace {

constexpr int breatherPercent = 70;
/// Exceeds 110 / 90, so that a finale stays the longest level when every level is within 10% of its target.
constexpr int finalePercent = 125;
constexpr int maxLessonInterval = 3;
constexpr std::uint64_t seedsPerVariant = 100;

int scaleSeconds(std::int64_t seconds, int percent)
{
    return static_cast<int>(std::clamp<std::int64_t>((seconds * percent + 50) / 100, 1, maxTargetEffort));
}

int getRhythmPercent(const Chapter& chapter, int slot)
{
    if (chapter.rhythm.empty())
        return 100;
    const bool isWeekly = chapter.rhythm.size() == 7 && !chapter.startDate.empty();
    return chapter
        .rhythm[(slot - 1 + (isWeekly ? getWeekdayIndex(chapter.startDate) : 0)) % chapter.rhythm.size()];
}

/// The easy days of a dated chapter are not breathers.
bool isRhythmBreather(const Chapter& chapter, int slot)
{
    return chapter.startDate.empty() && getRhythmPercent(chapter, slot) <= breatherPercent;
}

int computeRoleTarget(const Chapter& chapter, int slot, LevelRole role)
{
    if (role == LevelRole::Finale) {
        const int peak = std::ranges::max(chapter.curve, {}, &TargetPoint::seconds).seconds;
        return scaleSeconds(
            scaleSeconds(peak, chapter.rhythm.empty() ? 100 : std::ranges::max(chapter.rhythm)),
            finalePercent);
    }
    const int seconds = scaleSeconds(computeCurveSeconds(chapter, slot), getRhythmPercent(chapter, slot));
    return role == LevelRole::Breather && !isRhythmBreather(chapter, slot)
               ? scaleSeconds(seconds, breatherPercent)
               : seconds;
}

/// Lessons are at slots 1, 4, 7 and so on, or closer in a short chapter. The slot before the next one
/// revisits.
void planLessons(SlotPlan& plan, const LevelSlot& slot)
{
    const std::vector<Technique>& lessons = plan.chapter->lessons;
    const auto lessonCount = static_cast<int>(lessons.size());
    const int interval =
        std::clamp((plan.chapter->levelCount - 1) / std::max(1, lessonCount), 1, maxLessonInterval);
    for (int index = 0; index < lessonCount && 1 + index * interval <= slot.index; ++index) {
        const int offset = slot.index - 1 - index * interval;
        plan.patterns.insert(lessons[index]);
        if (offset == 0 && slot.variant == 0)
            plan.lesson = lessons[index];
        else if (offset == interval - 1)
            plan.revisitedPattern = lessons[index];
    }
}

LevelRole getDefaultRole(const SlotPlan& plan, const LevelSlot& slot)
{
    const Chapter& chapter = *plan.chapter;
    if (slot.variant > 0)
        return LevelRole::Normal;
    if (plan.lesson)
        return LevelRole::Lesson;
    if (chapter.hasFinale && slot.index == chapter.levelCount)
        return LevelRole::Finale;
    const bool isIntervalBreather =
        chapter.breatherInterval > 0 && slot.index % chapter.breatherInterval == 0;
    return isIntervalBreather || isRhythmBreather(chapter, slot.index) ? LevelRole::Breather
                                                                       : LevelRole::Normal;
}

} // namespace

const Chapter* findChapter(const Campaign& campaign, std::string_view id)
{
    const std::optional<int> index = findChapterIndex(campaign, id);
    return index ? &campaign.chapters[*index] : nullptr;
}

Chapter* findChapter(Campaign& campaign, std::string_view id)
{
    return const_cast<Chapter*>(findChapter(std::as_const(campaign), id));
}

std::optional<int> findChapterIndex(const Campaign& campaign, std::string_view id)
{
    const auto found = std::ranges::find(campaign.chapters, id, &Chapter::id);
    return found == campaign.chapters.end()
               ? std::nullopt
               : std::optional(static_cast<int>(found - campaign.chapters.begin()));
}

LevelSlot findSlot(const Campaign& campaign, int plannedNumber)
{
    auto chapter = campaign.chapters.begin();
    for (; plannedNumber > chapter->levelCount && std::next(chapter) != campaign.chapters.end(); ++chapter)
        plannedNumber -= chapter->levelCount;
    return {chapter->id, plannedNumber};
}

int computePlannedNumber(const Campaign& campaign, const LevelSlot& slot)
{
    int number = slot.index;
    for (auto chapter = campaign.chapters.begin(); chapter->id != slot.chapterId; ++chapter)
        number += chapter->levelCount;
    return number;
}

LevelSlot resolveSlot(const Campaign& campaign, const NumberedLevel& level)
{
    const LevelSlot& slot = level.entry->slot;
    return slot.index > 0 && findChapter(campaign, slot.chapterId) != nullptr
               ? slot
               : findSlot(campaign, level.number);
}

std::uint64_t computeSlotSeed(const Campaign& campaign, const LevelSlot& slot)
{
    std::uint64_t seed = splitMix64(campaign.seed);
    // The main chapter keeps the seeds of version 1 projects.
    if (slot.chapterId != mainChapterId) {
        for (const char character : slot.chapterId)
            seed = splitMix64(seed ^ static_cast<unsigned char>(character));
    }
    return seed + slot.index * seedsPerSlot + slot.variant * seedsPerVariant;
}

SlotPlan planSlot(const Campaign& campaign, const LevelSlot& slot, const LevelOverrides& overrides)
{
    SlotPlan plan;
    for (plan.chapter = campaign.chapters.data(); plan.chapter->id != slot.chapterId; ++plan.chapter) {
        for (const Technique pattern : plan.chapter->lessons)
            plan.patterns.insert(pattern);
    }
    planLessons(plan, slot);
    plan.patterns = plan.patterns | overrides.patterns;
    plan.role = overrides.role.value_or(getDefaultRole(plan, slot));
    if (plan.role != LevelRole::Lesson)
        plan.lesson.reset();
    else if (!overrides.patterns.empty())
        plan.lesson = listTechniques(overrides.patterns).front();
    plan.targetEffort =
        overrides.targetEffort.value_or(computeRoleTarget(*plan.chapter, slot.index, plan.role));

    // In a chapter that is not fitted, a role is only a label.
    LevelOverrides roleOnly;
    roleOnly.role = overrides.role;
    plan.isFitted = plan.chapter->fitsEffort || overrides != roleOnly;
    return plan;
}

int computeTargetEffort(const Campaign& campaign, const NumberedLevel& level)
{
    return planSlot(campaign, resolveSlot(campaign, level), level.entry->overrides).targetEffort;
}

} // namespace runegrid::inline model
