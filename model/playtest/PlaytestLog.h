#pragma once

#include "model/base/EnumNames.h"
#include "model/puzzle/CellSet.h"

#include <optional>

namespace runegrid::inline model {

constexpr int maxAttemptEvents = 10'000;
constexpr int maxAttemptSeconds = 2'000'000;

enum class PlayEventKind : std::uint8_t {
    Fill,
    /// Clears the entry, or else the pencil marks.
    Erase,
    /// Toggles a pencil mark.
    Mark,
    Hint,
    /// Reverts the latest change to the board that is not reverted yet.
    Undo,
};

constexpr auto getEnumNames(PlayEventKind)
{
    return makeEnumNames("event kind", "fill", "erase", "mark", "hint", "undo");
}

struct PlayEvent {
    /// From the start of the attempt, without the time that the board was hidden. Never decreases.
    int milliseconds = 0;
    PlayEventKind kind = PlayEventKind::Fill;
    /// Always set for Fill, Erase and Mark.
    std::optional<Cell> cell = {};
    int value = 0;

    bool hasValue() const { return kind == PlayEventKind::Fill || kind == PlayEventKind::Mark; }
    bool isEdit() const { return hasValue() || kind == PlayEventKind::Erase; }
    bool operator==(const PlayEvent&) const = default;
};

/// One tester's play of one board, from its clues.
struct PlaytestAttempt {
    /// Unique for the tester.
    std::string id;
    /// Empty for a board that was in no project.
    std::string levelId;
    std::string boardHash;
    bool isCompleted = false;
    /// A tutorial guided the moves, so their times do not measure the board.
    bool hasTutorial = false;
    double seconds = 0;
    std::vector<PlayEvent> events = {};

    bool operator==(const PlaytestAttempt&) const = default;
};

struct PlaytestLog {
    std::string tester;
    /// Oldest first.
    std::vector<PlaytestAttempt> attempts;

    bool operator==(const PlaytestLog&) const = default;
};

} // namespace runegrid::inline model
