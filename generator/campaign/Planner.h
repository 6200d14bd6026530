#pragma once

#include "generator/campaign/EffortBand.h"
#include "model/base/Limits.h"
#include "model/project/SlotPlan.h"

// Maps slots to recipes with integer arithmetic only, so that results are platform-independent.
namespace runegrid::inline generator {

struct LevelPlan {
    /// The initial recipe. A redraw replaces it if its board is a duplicate or misses the target.
    Recipe recipe;
    /// The templates that redraws may take.
    std::vector<std::string> templates;
};

/// Plans any number of levels of one campaign. Thread-safe. Results are meaningless after a stop request.
class Planner {
public:
    /// Fails on a campaign without chapters, on a schedule that is empty, out of order or names an unknown
    /// group, and on a phase with no template.
    static Result<Planner> create(Campaign campaign, Immutable<Library> library);

    const Campaign& campaign() const { return m_campaign; }
    const Immutable<Library>& library() const { return m_library; }

    /// The chapter of `slot` must exist.
    LevelPlan planLevel(const LevelSlot& slot, const LevelOverrides& overrides = {},
                        const std::stop_token& stop = {}) const;
    /// Returns the initial recipe of the slot with the planned number `number`.
    Recipe makeRecipe(int number) const;
    /// Returns the groups that the schedule offers to `slot`, starting with the one whose turn it is.
    std::vector<const Group*> listGroups(const LevelSlot& slot) const;
    /// Returns the recipe of `level`, which has Origin::Chosen, with the target of its slot if it follows
    /// one.
    Recipe planChosenRecipe(const NumberedLevel& level, const std::stop_token& stop = {}) const;

private:
    /// A range of a chapter's schedule, by planned number.
    struct Range {
        int first = 1;
        std::vector<const Group*> groups;
        bool isPool = false;
    };

    Planner() = default;

    Result<> addRanges(const Chapter& chapter, int offset);
    /// Sets the target of `recipe` to the nearest to `seconds` that its group can reach, and its progress to
    /// match.
    void setTarget(Recipe& recipe, int seconds, const std::stop_token& stop) const;
    int computeOrdinal(int number, const Group* group) const;
    const Group* selectGroup(Recipe recipe, const SlotPlan& slotPlan, const std::vector<const Group*>& groups,
                             std::optional<int> poolIndex, const std::stop_token& stop) const;
    void selectTemplate(LevelPlan& plan, const SlotPlan& slotPlan, const Group& group,
                        std::size_t rotationIndex) const;

    Campaign m_campaign;
    Immutable<Library> m_library;
    std::vector<Range> m_ranges;
};

} // namespace runegrid::inline generator
