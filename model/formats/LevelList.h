#pragma once

#include "model/io/Json.h"
#include "model/project/Project.h"

// Code shared by the project and pack readers. They verify that each solution is a group table and that the
// clues match it; fairness is checked in generator/check.
namespace runegrid::inline model {

/// A level that is well formed but inconsistent, so it cannot be represented as a Board. A reader that is
/// passed a list of these appends such levels to it; without a list, it rejects the file.
struct CorruptLevel {
    int number = 1;
    std::string title;
    /// Includes the line number.
    std::string reason;
};

/// Collects the "levels" of a file as they are parsed.
class LevelList {
public:
    explicit LevelList(std::vector<CorruptLevel>* corruptLevels) : m_corruptLevels(corruptLevels) {}

    /// The number of the last level that was added or recorded as corrupt; initially 0.
    int lastNumber() const { return m_lastNumber; }

    /// Completes the board of `entry` from `puzzle`. `verify` can record further inconsistencies.
    void addLevel(const Json& json, int number, ProjectLevel entry, const Grid& puzzle,
                  const std::function<void(const Level&)>& verify = {});

    /// Returns the levels in increasing number order. `list` is the root object's "levels" after streaming.
    std::vector<NumberedLevel> takeLevels(const Json& list);

private:
    std::vector<CorruptLevel>* m_corruptLevels;
    std::vector<NumberedLevel> m_levels;
    int m_lastNumber = 0;
};

} // namespace runegrid::inline model
