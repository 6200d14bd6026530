#pragma once

#include "model/puzzle/Lettering.h"

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace runegrid::inline graphics {

/// Returns a font that is independent of the application font, so that the GUI and the command line export
/// identical bytes.
QFont getPortableFont();

/// Returns the name of `rune` in `lettering`: "moon", "B" or "2".
std::string getRuneLabel(int rune, Lettering lettering, const std::vector<std::string>& customRuneNames = {});

/// Draws `rune`, or its letter or number, to fill the square `box`. With Lettering::Runes, it may be any
/// glyph of a BoardSkin. Thread-safe.
void paintRune(QPainter& painter, int rune, const QRectF& box, const QColor& foreground,
               Lettering lettering = Lettering::Runes);

} // namespace runegrid::inline graphics
