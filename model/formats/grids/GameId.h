#pragma once

#include "model/base/Result.h"
#include "model/puzzle/Board.h"

// The text form of Simon Tatham's Group puzzle, such as "4i:1_2b2j3". It is read under group rules.
namespace runegrid::inline model {

/// Returns whether `text` starts like a game ID, even if the rest is malformed.
bool looksLikeGameId(std::string_view text);

/// Returns the clues. The tier in `id` is only the requested tier, so it is ignored.
Result<Grid> readGameId(std::string_view id);

/// Appends the game ID to `text`, without a line break. Like Group's own IDs, it has no tier.
void appendGameId(std::string& text, const Board& board);
std::string formatGameId(const Board& board);

/// Returns why Group rejects the game ID of `board`, or an empty string if it accepts it.
std::string explainGameIdRejection(const Board& board);

/// Counts the levels whose game IDs Group rejects.
class GameIdRejections {
public:
    void addLevel(int number, const Board& board);
    /// Adds the levels of `other`, which follow those already added.
    void merge(const GameIdRejections& other);
    /// Returns an empty string if Group accepts every level.
    std::string formatWarning() const;

private:
    std::int64_t m_count = 0;
    int m_firstNumber = 0;
    std::string m_firstReason;
};

} // namespace runegrid::inline model
