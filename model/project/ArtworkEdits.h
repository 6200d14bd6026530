#pragma once

#include "model/project/Project.h"

// Pure edits on a project's artwork. A failed edit changes nothing. Locked levels keep their symbols.
namespace runegrid::inline model {

constexpr int maxRuneImageCount = 512;
constexpr int maxArtworkBytes = 16 << 20;

/// Checks every image, the limits on their count and total size, and that set and rune names are unique.
Result<> validateArtwork(const Artwork& artwork);
/// Returns null if no set has a rune named `symbol`.
const RuneImage* findRuneImage(const Artwork& artwork, std::string_view symbol);
std::vector<std::string> getRuneSetSymbols(const RuneSet& runeSet);
bool isInRuneScope(const ProjectLevel& entry, const RuneChoice& choice);
/// Returns an empty list if the scope has no choice.
std::vector<std::string> getChosenSymbols(const Artwork& artwork, RuneScope scope, std::string_view target);

/// Adds `runeSet`. If a set has its name, its runes are added to that set, replacing those with equal names.
Result<> addRuneSet(Project& project, const RuneSet& runeSet);
/// Removes the images named `symbols` from their sets and from every choice, and removes emptied sets.
void removeRunes(Project& project, const std::vector<std::string>& symbols);
/// Renames an imported rune in its set, in every choice and in every unlocked level. Fails if a locked level
/// uses it.
Result<> renameRune(Project& project, const std::string& oldName, const std::string& newName);

/// Replaces the choice with the scope and target of `choice`. Empty `choice.symbols` removes it, and the
/// levels that no other choice covers get built-in runes.
void setRuneChoice(Project& project, const RuneChoice& choice);
/// Gives the level the symbols of its chapter, then its group, then the project, then built-in ones, until it
/// has enough. Does nothing if no choice covers it.
void applyRuneChoices(const Artwork& artwork, Immutable<ProjectLevel>& entry);
/// Returns `level` with the symbols that it would get if it were stored under `number`.
Level previewRuneChoices(const Project& project, int number, Level level);
/// Calls applyRuneChoices() if `entry` is new (`previous` is null) or has another board than `previous`,
/// unless it is handmade and has its own symbols. The level edits call it themselves.
void applyRuneChoicesToNewBoard(const Artwork& artwork, const ProjectLevel* previous,
                                Immutable<ProjectLevel>& entry);

} // namespace runegrid::inline model
