#pragma once

#include "model/formats/grids/TextGridParser.h"

// What Simon Tatham's Group produces besides a game ID: links, saved games and copied text.
namespace runegrid::inline model {

/// Returns the percent-decoded game ID after the "#" of a link, or `line` itself if it is not a link.
std::string extractLinkedGameId(std::string_view line);

struct SavedGame {
    std::string gameId;
    bool hasMoves = false;
};

bool isSavedGame(std::string_view text);
Result<SavedGame> readSavedGame(std::string_view text);

/// Returns the grid if `text` has exactly the layout of Group's Copy command. Row a and column a belong to
/// symbols[a], although there are no headers.
std::optional<ParsedGrid> readCopiedGrid(std::string_view text);

} // namespace runegrid::inline model
