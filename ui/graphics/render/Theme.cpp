#include "ui/graphics/render/Theme.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>

namespace runegrid::inline graphics {
namespace {

std::atomic<bool> isDarkThemeActive = false;

constexpr std::array<QRgb, 10> lightCategories{0x2361AE, 0x0B6B6B, 0x9A4A0C, 0x7347B5, 0x3D6B1C,
                                               0xA8336F, 0x75600A, 0x4A50C0, 0xAD352F, 0x506075};
constexpr std::array<QRgb, 10> darkCategories{0x8BBCF7, 0x66D0C8, 0xF3AE72, 0xC7A9F7, 0xA3D37C,
                                              0xF4A0CA, 0xDCC765, 0xAAB0FB, 0xF9A098, 0xAEBBCC};

double computeLuminance(const QColor& color)
{
    const auto linearize = [](double channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linearize(color.redF()) + 0.7152 * linearize(color.greenF()) +
           0.0722 * linearize(color.blueF());
}

} // namespace

QColor Theme::foregroundColor(Tone tone) const
{
    return std::array{text, accent, good, warn, bad}[static_cast<std::size_t>(tone)];
}

QColor Theme::backgroundColor(Tone tone) const
{
    return std::array{hover, accentTint, goodTint, warnTint, badTint}[static_cast<std::size_t>(tone)];
}

QColor Theme::categoryColor(int index) const
{
    const auto& colors = dark ? darkCategories : lightCategories;
    return colors[static_cast<std::size_t>(index) % colors.size()];
}

QColor Theme::categoryBackgroundColor(int index) const
{
    // The dark theme's category colors have purer hues, so both themes derive their tints from them.
    return mixColors(panel, getDarkTheme().categoryColor(index), dark ? 0.17 : 0.3);
}

QColor Theme::markColor(int index) const
{
    constexpr std::array<QRgb, 13> onLight{0x2468C8, 0x00AEC0, 0xEE8000, 0x6A1FB5, 0x2A9230,
                                           0xF06CC4, 0xB8B000, 0x1C2238, 0xCC1C30, 0x969088,
                                           0x784818, 0x0C6060, 0x9C90F0};
    constexpr std::array<QRgb, 13> onDark{0x5A9CFF, 0x2EE0DC, 0xFF9A2E, 0xA252F0, 0x48C048,
                                          0xFF9AD5, 0xF2EC48, 0xF5F7FA, 0xF0404C, 0x8A847A,
                                          0xD89C84, 0x189084, 0xC0C0FC};
    const auto& colors = dark ? onDark : onLight;
    return colors[static_cast<std::size_t>(index) % colors.size()];
}

QColor Theme::heatColor(double fraction) const
{
    constexpr std::array<QRgb, 4> onLight{0xF0F5FC, 0xA9CBF0, 0x4C88D0, 0x1B3A78};
    constexpr std::array<QRgb, 4> onDark{0x202A38, 0x2C5284, 0x5A98DC, 0xD2E8FF};
    const auto& stops = dark ? onDark : onLight;
    const double stopPosition = fraction > 0 ? std::min(fraction, 1.0) * 3 : 0;
    const int first = std::min(static_cast<int>(stopPosition), 2);
    return mixColors(stops[first], stops[first + 1], stopPosition - first);
}

const Theme& getLightTheme()
{
    static const Theme light{.dark = false,
                             .window = 0xEDF1F7,
                             .panel = 0xFFFFFF,
                             .sunken = 0xF2F5FA,
                             .hover = 0xE5EBF4,
                             .border = 0xDDE4EE,
                             .outline = 0xBFCAD9,
                             .text = 0x1F2A3A,
                             .mutedText = 0x546176,
                             .accent = 0x2361AE,
                             .good = 0x196B46,
                             .warn = 0x855100,
                             .bad = 0xAE2E36,
                             .accentTint = 0xDBEAFC,
                             .goodTint = 0xDDF3E7,
                             .warnTint = 0xFDF0D5,
                             .badTint = 0xFCE4E4,
                             .onAccent = 0xFFFFFF,
                             .disabledText = 0x9AA5B5};
    return light;
}

const Theme& getDarkTheme()
{
    static const Theme dark{.dark = true,
                            .window = 0x141921,
                            .panel = 0x1E2530,
                            .sunken = 0x181E27,
                            .hover = 0x2A3342,
                            .border = 0x2D3745,
                            .outline = 0x465366,
                            .text = 0xE4EAF2,
                            .mutedText = 0xA8B4C5,
                            .accent = 0x8BBCF7,
                            .good = 0x7FD4A6,
                            .warn = 0xEFC070,
                            .bad = 0xF9A098,
                            .accentTint = 0x253C5A,
                            .goodTint = 0x1D3B30,
                            .warnTint = 0x40341B,
                            .badTint = 0x47262B,
                            .onAccent = 0x101722,
                            .disabledText = 0x657185};
    return dark;
}

const Theme& getTheme()
{
    return isDarkThemeActive ? getDarkTheme() : getLightTheme();
}

void setDarkTheme(bool dark)
{
    isDarkThemeActive = dark;
}

QColor mixColors(const QColor& from, const QColor& to, double fraction)
{
    const auto interpolate = [fraction = std::clamp(fraction, 0.0, 1.0)](int a, int b) {
        return qRound(a + (b - a) * fraction);
    };
    return {interpolate(from.red(), to.red()), interpolate(from.green(), to.green()),
            interpolate(from.blue(), to.blue()), interpolate(from.alpha(), to.alpha())};
}

QColor withAlpha(QColor color, double alpha)
{
    color.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return color;
}

double computeContrastRatio(const QColor& a, const QColor& b)
{
    const double ratio = (computeLuminance(a) + 0.05) / (computeLuminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor getContrastingColor(const QColor& fill)
{
    return computeContrastRatio(fill, Qt::black) > computeContrastRatio(fill, Qt::white) ? Qt::black
                                                                                         : Qt::white;
}

} // namespace runegrid::inline graphics
