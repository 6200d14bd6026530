#pragma once

#include "model/project/Project.h"

// Pure edits on a project's templates and shapes. After each edit, every name that the campaign or a level
// uses is still in the library, and no board has changed.
namespace runegrid::inline model {

enum class LibraryKind : std::uint8_t { Template, Shape };

/// A template or a shape.
struct LibraryItem {
    LibraryKind kind = LibraryKind::Template;
    std::string name;

    bool operator==(const LibraryItem&) const = default;
};

std::vector<std::string> getItemNames(const Library& library, LibraryKind kind);
std::optional<int> findItemIndex(const Library& library, const LibraryItem& item);
/// Returns the name of `requested` if it is unused; otherwise the name with the lowest unused numeric suffix.
std::string makeUniqueItemName(const Library& library, const LibraryItem& requested);

/// Returns the name to select in `currentLibrary` for `item` of `previousLibrary`: the same item, its new
/// name, or an adjacent item.
std::string findSuccessorName(const LibraryItem& item, const Library& previousLibrary,
                              const Library& currentLibrary);

/// Returns whether `item` is the shape that means "no shape". It cannot be renamed, painted or deleted.
bool isBlankShape(const LibraryItem& item);

bool usesItem(const Recipe& recipe, const LibraryItem& item);
/// Returns whether the campaign settings refer to `item`.
bool usesItem(const Campaign& campaign, const LibraryItem& item);
std::vector<NumberedLevel> findLevelsUsingItem(const Project& project, const LibraryItem& item);
/// If `recipe` refers to `item`, replaces that reference with `name`.
void replaceItemReference(Recipe& recipe, const LibraryItem& item, const std::string& name);

/// Fails if `name` is empty, too long or already used.
Result<> renameItem(Project& project, const LibraryItem& item, const std::string& name);
/// Returns the name of the item that replaces `item` when it is deleted. Fails for the last template and for
/// the blank shape.
Result<std::string> findReplacement(const Library& library, const LibraryItem& item);
/// Origin::Chosen levels that use `item` become Origin::Handmade, because no recipe reproduces their boards
/// any more.
void deleteItem(Project& project, const LibraryItem& item, const std::string& replacement);

/// Removes the entry if `shares` equals the group's default.
void setClueShares(Library& library, const Group& group, ClueShares shares);

} // namespace runegrid::inline model
