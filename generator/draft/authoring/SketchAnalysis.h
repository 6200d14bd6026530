#pragma once

#include "generator/solver/tables/TableSearch.h"
#include "model/authoring/Sketch.h"

#include <functional>

namespace runegrid::inline generator {

struct GroupFit {
    const Group* group = nullptr;
    /// A count of 0 that is not exact means that the search decided nothing.
    TableCount tables;
};

/// The values that some group table has in each blank cell.
struct TrueCandidates {
    /// In row-major order; 0 for a filled cell.
    std::vector<Mask> values;
    /// If false, `values` also includes some that the search could neither confirm nor exclude.
    bool isExact = true;
};

/// The group tables that contain a sketch. Fields are computed in declaration order.
struct SketchAnalysis {
    /// Every group of the sketch's order that is not ruled out.
    std::vector<GroupFit> groups;
    /// If `groups` is empty: clues that no table contains together, reduced as far as the search can prove.
    CellSet clash;
    std::optional<TrueCandidates> candidates;

    TableCount getTotal() const;
};

/// Returns the clues that repeat a value in their row or column. Takes microseconds.
CellSet findRepeatedClues(const Grid& clues);

/// Calls `onGroupsCounted`, which may be empty, on the calling thread before the slower fields are computed.
SketchAnalysis analyzeSketch(const Sketch& sketch, bool includeCandidates, const std::stop_token& stop = {},
                             const std::function<void(const SketchAnalysis&)>& onGroupsCounted = {});

/// Returns up to `maxCount` distinct completions of `sketch` that are tables of `groups`. They have the
/// identity on the first line, unless no such table is found.
std::vector<Grid> findSketchTables(const Sketch& sketch, const std::vector<const Group*>& groups,
                                   int maxCount, const std::stop_token& stop = {});

/// Returns the clues of Draft::puzzle on some table that contains them, of the recipe's group if possible.
std::optional<Level> findSketchLevel(const Draft& draft, const std::stop_token& stop = {});

} // namespace runegrid::inline generator
