#pragma once

#include <cstdint>

namespace runegrid::inline ui {

enum class Appearance : std::uint8_t { System, Light, Dark };

/// Sets the application's style, font and palette, and the theme that getTheme() returns. Call it before the
/// first widget is created, and again to change the appearance.
void applyAppearance(Appearance appearance);

} // namespace runegrid::inline ui
