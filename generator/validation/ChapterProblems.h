#pragma once

#include "generator/validation/Problems.h"

namespace runegrid::inline generator {

/// Appends the problems of finales, teaching order, titles and subtitles.
void findChapterProblems(const Project& project, std::vector<Problem>& problems);

/// Returns the pattern whose lesson belongs in the slot of `level`, unless `level` teaches it.
std::optional<Technique> findDisplacedLesson(const Campaign& campaign, const NumberedLevel& level);
/// Like findDisplacedLesson(), if planned levels assume the pattern and no other level teaches it. `level`
/// must be an element of `project.levels`.
std::optional<Technique> findMissingLesson(const Project& project, const NumberedLevel& level);

} // namespace runegrid::inline generator
