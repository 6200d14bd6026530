#pragma once

#include "model/puzzle/Lettering.h"
#include "ui/graphics/render/BoardScene.h"
#include "ui/graphics/render/RuneArt.h"

#include <QRectF>

class QPainter;

namespace runegrid::inline graphics {

/// The geometry of a board's cells when the board is centered in an area at the largest size that fits.
class BoardLayout {
public:
    /// If `pixelRatio` is positive, cells are aligned to device pixels; pass 0 for vector output.
    BoardLayout(int order, bool headers, const QRectF& area, double pixelRatio = 0);

    /// The board with its headers.
    QRectF bounds() const { return m_bounds; }
    /// Row or column -1 is the header.
    QRectF cellRect(Cell cell) const;
    double cellSide() const { return m_pitch - m_gap; }
    /// The gap between two cells belongs to the nearer one.
    std::optional<Cell> cellAt(const QPointF& point) const;

private:
    int m_order;
    double m_pitch = 0;
    double m_gap = 0;
    double m_headerSize = 0;
    QRectF m_bounds;
};

/// The lettering that the window uses for elements.
Lettering getWindowLettering();
void setWindowLettering(Lettering lettering);

/// Returns each element's display name in the window's lettering; `runes` maps elements to runes.
std::vector<std::string> getValueNames(const std::array<std::uint8_t, maxOrder>& runes,
                                       const std::vector<std::string>& customRuneNames = {});

class CellLayerSink;

/// The defaults are the window's. An export passes {&getLightTheme(), lettering, true} and may run on any
/// thread.
struct BoardStyle {
    const Theme* colors = &getTheme();
    Lettering lettering = getWindowLettering();
    /// Draws paths only, for PDF and SVG. Otherwise cells are copied from cached images, which is much
    /// faster.
    bool vector = false;
    /// If set, receives the layers of each cell instead of the painter.
    CellLayerSink* layerSink = nullptr;
    Immutable<BoardSkin> skin = getWindowSkin();
};

/// Paints the scene, centred in `area`, at any size from a thumbnail up. It paints no background.
void paintBoard(QPainter& painter, const QRectF& area, const BoardScene& scene, const BoardStyle& style = {});

/// One cell alone, for legends and keypads, with element v drawn as rune v.
void paintCell(QPainter& painter, const QRectF& box, const CellAppearance& appearance,
               const BoardStyle& style = {}, const std::vector<std::string>& customRuneNames = {});

} // namespace runegrid::inline graphics
