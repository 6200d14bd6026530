#pragma once

#include "model/base/EnumNames.h"
#include "ui/graphics/render/Theme.h"

#include <QIcon>

namespace runegrid::inline graphics {

enum class Icon : std::uint8_t {
    // Workspaces
    Level,
    Campaign,
    Templates,
    Explore,
    Design,
    Mechanics,
    Playtests,
    // Playback
    Play,
    Pause,
    Stop,
    StepBack,
    StepForward,
    ToStart,
    ToEnd,
    // Directions
    Left,
    Right,
    Up,
    Down,
    // Editing
    Add,
    Remove,
    Delete,
    Duplicate,
    Edit,
    Erase,
    Undo,
    Redo,
    Refresh,
    Dice,
    Lock,
    Unlock,
    Pin,
    Ban,
    Pointer,
    Wand,
    // Files
    New,
    Open,
    Save,
    Import,
    Export,
    // Views
    Search,
    Filter,
    Eye,
    Thumbnails,
    List,
    Chart,
    Layers,
    Sliders,
    More,
    Sun,
    Moon,
    // Status symbols
    Check,
    Close,
    Warning,
    Info,
    Help,
    Hint,
    Star,
    Flag,
    Target,
    Note,
};

/// Each name is the id of a <g> element in resources/icons/controls.svg.
constexpr auto getEnumNames(Icon)
{
    return makeEnumNames(
        "icon", "Level", "Campaign", "Templates", "Explore", "Design", "Mechanics", "Playtests", "Play",
        "Pause", "Stop", "StepBack", "StepForward", "ToStart", "ToEnd", "Left", "Right", "Up", "Down", "Add",
        "Remove", "Delete", "Duplicate", "Edit", "Erase", "Undo", "Redo", "Refresh", "Dice", "Lock", "Unlock",
        "Pin", "Ban", "Pointer", "Wand", "New", "Open", "Save", "Import", "Export", "Search", "Filter", "Eye",
        "Thumbnails", "List", "Chart", "Layers", "Sliders", "More", "Sun", "Moon", "Check", "Close",
        "Warning", "Info", "Help", "Hint", "Star", "Flag", "Target", "Note");
}

/// Returns a scalable line icon. Its color is read from getTheme() at paint time: the text color for
/// Tone::Neutral, and the accent while its button is checked.
QIcon makeIcon(Icon iconId, Tone tone = Tone::Neutral);

void paintIcon(QPainter& painter, Icon iconId, const QRectF& box, const QColor& color);

} // namespace runegrid::inline graphics
