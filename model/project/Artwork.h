#pragma once

#include "model/base/EnumNames.h"
#include "model/project/Immutable.h"

#include <optional>

namespace runegrid::inline model {

enum class ImageType : std::uint8_t { Svg, Png };

constexpr auto getEnumNames(ImageType)
{
    return makeEnumNames("image type", "svg", "png");
}

struct RuneImage {
    /// The symbol that packs use for this rune. Unique in a project.
    std::string name;
    ImageType type = ImageType::Svg;
    /// The content of the image file. It has passed validateRuneImage().
    Immutable<std::string> bytes;

    bool operator==(const RuneImage&) const = default;
};

struct RuneSet {
    std::string name;
    /// If true, only the alpha channel of each image is used, filled with the cell's foreground color.
    bool isMonochrome = false;
    std::vector<RuneImage> runes;

    bool operator==(const RuneSet&) const = default;
};

/// In order of decreasing precedence.
enum class RuneScope : std::uint8_t { Chapter, Group, Project };

constexpr auto getEnumNames(RuneScope)
{
    return makeEnumNames("scope", "chapter", "group", "project");
}

/// The runes of the levels in one scope. A board of order n uses the first n.
struct RuneChoice {
    RuneScope scope = RuneScope::Project;
    /// A chapter ID or a catalog group name; empty for RuneScope::Project.
    std::string target;
    /// Names of imported or built-in runes, without duplicates.
    std::vector<std::string> symbols;

    bool operator==(const RuneChoice&) const = default;
};

enum class BoardColorRole : std::uint8_t { BlankCell, ClueCell, ClueRune, PlayerRune };

constexpr auto getEnumNames(BoardColorRole)
{
    return makeEnumNames("color", "blankCell", "clueCell", "clueRune", "playerRune");
}

/// Each color is 0xRRGGBB.
using BoardColors = EnumArray<BoardColorRole, std::uint32_t>;

/// The game's own runes and board colors.
struct Artwork {
    std::vector<RuneSet> runeSets;
    /// Sorted by scope and target.
    std::vector<RuneChoice> runeChoices;
    /// If unset, boards use the colors of the theme.
    std::optional<BoardColors> boardColors;

    bool operator==(const Artwork&) const = default;
};

} // namespace runegrid::inline model
