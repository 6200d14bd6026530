#pragma once

#include "model/project/Chapter.h"

namespace runegrid::inline model {

struct ProgressPoint {
    int level = 1;
    Permille progress = 0;

    bool operator==(const ProgressPoint&) const = default;
};

/// The settings that map a level number to a recipe.
struct Campaign {
    std::uint64_t seed = 1;
    Rules rules = Rules::Latin;
    /// In playing order. Never empty in a file.
    std::vector<Chapter> chapters;
    /// The progress of the levels that are not fitted. Interpolated linearly in ln(level + 1), and constant
    /// beyond the first and last points.
    std::vector<ProgressPoint> progressCurve;
    /// The templates of the first levels, one each.
    std::vector<std::string> onboarding;
    /// The progress at which reinforce, expand and challenge begin.
    std::array<Permille, 3> phaseThresholds{};
    /// Per phase, the templates and the shapes that later levels cycle through.
    std::array<std::vector<std::string>, 4> templates;
    std::array<std::vector<std::string>, 4> shapes;
    bool useShapes = true;

    bool operator==(const Campaign&) const = default;
};

} // namespace runegrid::inline model
