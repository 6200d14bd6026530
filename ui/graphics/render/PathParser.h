#pragma once

#include <QPainterPath>

#include <string>

namespace runegrid::inline graphics {

/// Parses the path data of built-in drawings: SVG's absolute M, L, Q, C and Z commands, and "O x y radius"
/// for a circle. All tokens are separated by spaces.
QPainterPath parsePainterPath(const std::string& text);

} // namespace runegrid::inline graphics
