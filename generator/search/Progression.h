#pragma once

#include "model/project/Project.h"

#include <functional>
#include <stop_token>

namespace runegrid::inline generator {

constexpr int maxLessons = 100;

/// One level of an onboarding sequence. It is solvable with `technique` and the earlier techniques alone.
struct Lesson {
    Level level;
    Technique technique = Technique::LastCell;
    /// True if an earlier lesson introduced `technique`.
    bool isPractice = false;
    /// True if no other technique up to the level's tier can replace `technique`. Otherwise the easiest-first
    /// solve merely uses it.
    bool isNeeded = false;
    /// The earlier techniques that its easiest-first solve uses.
    TechniqueSet revisitedTechniques;
};

struct Progression {
    std::vector<Lesson> lessons;
    /// Why `lessons` is shorter than requested; empty if it is complete.
    std::string incompleteReason;
};

struct ProgressionOptions {
    Rules rules = Rules::Latin;
    std::vector<Technique> teachingOrder;
    /// Levels beyond the number of techniques are practice levels. 0 means one level per technique.
    int requestedLevelCount = 0;
    /// Prefer levels that need their technique, and fall back to one that merely uses it only if none is
    /// found.
    bool strict = false;
    std::uint64_t seed = 1;
    std::stop_token stop;
    /// Called on the calling thread after each new lesson. May be empty.
    std::function<void(const Progression&)> onPartialResult;

    int levelCount() const
    {
        return requestedLevelCount > 0 ? requestedLevelCount : static_cast<int>(teachingOrder.size());
    }
};

/// Returns the techniques that levels under `rules` can teach, easiest first.
std::vector<Technique> getDefaultTeachingOrder(Rules rules);

/// Fails if `options.teachingOrder` is empty, repeats a technique or contains one unavailable under
/// `options.rules`, or if `options.requestedLevelCount` is out of range for it. Boards start small and grow
/// only as the techniques require.
Result<Progression> buildProgression(const ProgressionOptions& options, const Library& library);

/// The ten levels that ship as resources/examples/onboarding.runegrid.
Progression loadExampleProgression();

/// Stores the lessons as the first levels of `project`, and their techniques as the levels' requirements and
/// the project's teaching order. Fails without changes if a level to be replaced is locked.
Result<> applyProgression(Project& project, const Progression& progression);

/// Lists the technique that `lesson` needs or uses, and those that it revisits.
std::string toDisplayString(const Lesson& lesson);

} // namespace runegrid::inline generator
