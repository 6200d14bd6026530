#include "ui/workspaces/campaign/ChapterAxis.h"

#include "model/project/ChapterEdits.h"
#include "model/project/SlotPlan.h"

#include <algorithm>

namespace runegrid::inline ui {

std::vector<ChapterAxis> ChapterAxis::makeAxes(const Project& project)
{
    std::vector<ChapterAxis> axes;
    for (int index = 0; index < std::ssize(project.campaign.chapters); ++index) {
        const Chapter& chapter = project.campaign.chapters[index];
        const std::span<const NumberedLevel> levels = getChapterLevels(project, chapter.id);
        if (levels.empty() && !project.levels.empty())
            continue;
        ChapterAxis& axis = axes.emplace_back();
        axis.chapterIndex = index;
        axis.firstNumber =
            levels.empty() ? computePlannedNumber(project.campaign, {chapter.id, 1}) : levels.front().number;
        for (const NumberedLevel& level : levels) {
            const LevelSlot& slot = level.entry->slot;
            if (slot.chapterId == chapter.id && slot.variant == 0 &&
                (axis.m_anchors.empty() || slot.index > axis.m_anchors.back().slot))
                axis.m_anchors.push_back({slot.index, level.number});
        }
        if (axis.m_anchors.empty())
            axis.m_anchors.push_back({1, axis.firstNumber});
        axis.lastNumber = levels.empty()
                              ? axis.toNumber(chapter.levelCount)
                              : std::max(levels.back().number, axis.toNumber(chapter.curve.back().slot));
    }
    return axes;
}

int ChapterAxis::toNumber(int slot) const
{
    const auto next = std::ranges::upper_bound(m_anchors, slot, {}, &Anchor::slot);
    const Anchor& anchor = next == m_anchors.begin() ? *next : *std::prev(next);
    const int number = std::max(1, anchor.number + slot - anchor.slot);
    return next == m_anchors.end() ? number : std::min(number, next->number);
}

int ChapterAxis::toSlot(int number) const
{
    const auto next = std::ranges::upper_bound(m_anchors, number, {}, &Anchor::number);
    const Anchor& anchor = next == m_anchors.begin() ? *next : *std::prev(next);
    const int slot = std::max(1, anchor.slot + number - anchor.number);
    return next == m_anchors.end() ? slot : std::min(slot, next->slot);
}

} // namespace runegrid::inline ui
