#pragma once

#include <QColor>

namespace runegrid::inline graphics {

/// The semantic color class of a badge, banner or mark.
enum class Tone : std::uint8_t { Neutral, Accent, Good, Warn, Bad };

/// The application's colors. Every foreground color has a contrast of at least 4.5:1 on every surface and
/// tint.
struct Theme {
    bool dark = false;

    // Surfaces: the window, the cards on it, and recessed areas in cards (empty cells, tracks, table
    // headers).
    QColor window;
    QColor panel;
    QColor sunken;
    QColor hover;

    // Lines: hairlines around cards and in plots, and the outlines of controls.
    QColor border;
    QColor outline;

    // Foreground colors.
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor good;
    QColor warn;
    QColor bad;

    // Tints: backgrounds for the foreground color of the same name. `accentTint` is the selection background.
    QColor accentTint;
    QColor goodTint;
    QColor warnTint;
    QColor badTint;

    /// For text on a fill of any foreground or category color.
    QColor onAccent;
    /// The only color that is exempt from the contrast requirement.
    QColor disabledText;

    QColor foregroundColor(Tone tone) const;
    QColor backgroundColor(Tone tone) const;
    /// Ten distinct foreground colors for groups, stages and series; `index` wraps around.
    QColor categoryColor(int index) const;
    QColor categoryBackgroundColor(int index) const;
    /// 13 colors for dots, lines and swatches. They carry no text, so they differ in lightness as well as
    /// hue.
    QColor markColor(int index) const;
    /// Maps `fraction` from 0 (low) to 1 (high) to a color. Lightness is monotonic, so the scale also works
    /// in grayscale.
    QColor heatColor(double fraction) const;
};

const Theme& getLightTheme();
const Theme& getDarkTheme();

/// Returns the active theme. Read it at paint time and do not store its colors: on a theme change every
/// widget is repainted and receives QEvent::PaletteChange, where it should discard cached pixmaps. Exports
/// use getLightTheme().
const Theme& getTheme();
void setDarkTheme(bool dark);

/// Interpolates linearly from `from` (`fraction` 0) to `to` (`fraction` 1).
QColor mixColors(const QColor& from, const QColor& to, double fraction);
QColor withAlpha(QColor color, double alpha);
/// The WCAG ratio, from 1 to 21.
double computeContrastRatio(const QColor& a, const QColor& b);
/// Returns black or white, whichever has the higher contrast with `fill`.
QColor getContrastingColor(const QColor& fill);

/// Distances in device-independent pixels.
namespace spacing {
/// Between controls in a row or a form.
constexpr int gap = 8;
/// Around a workspace, between its cards, and inside a card.
constexpr int margin = 12;
constexpr int controlRadius = 6;
constexpr int cardRadius = 10;
} // namespace spacing

} // namespace runegrid::inline graphics
