#pragma once

#include "generator/concurrency/Parallel.h"
#include "model/project/Project.h"

namespace runegrid::inline generator {

/// How a level relates to a technique. Each mark after None implies Uses, and the last that applies is shown.
enum class TeachingMark : std::uint8_t { None, Uses, Needs, Teaches, Early };

constexpr auto getEnumNames(TeachingMark)
{
    return makeEnumNames("mark", ".", "uses", "needs", "teaches", "EARLY");
}

/// One level's row in the chart of levels against techniques.
struct TeachingRow {
    int number = 1;
    std::string id;
    /// The techniques in the level's explained solve.
    TechniqueSet used;
    /// The techniques that the other techniques up to the level's tier cannot replace.
    TechniqueSet needed;
    /// The one new technique that the level introduces, following the teaching order.
    std::optional<Technique> taught;
    /// Untaught techniques that make the level solvable, if the taught ones do not.
    TechniqueSet prematureTechniques;

    TeachingMark getMark(Technique technique) const;
};

/// A level teaches at most one technique, by using it: the next in the project's teaching order or, without
/// an order, any new one. Returns nullopt after a stop request.
std::optional<std::vector<TeachingRow>> buildTeachingChart(const Project& project,
                                                           const TaskContext& work = {});

/// Returns one sentence. `row.prematureTechniques` must not be empty.
std::string formatPrematureTechniques(const TeachingRow& row);

} // namespace runegrid::inline generator
