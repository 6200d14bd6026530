#pragma once

#include "model/puzzle/Board.h"
#include "model/puzzle/Terms.h"
#include "ui/graphics/render/Theme.h"

#include <optional>

namespace runegrid::inline model {
struct Level;
}

namespace runegrid::inline graphics {

/// The role of a cell. The styles are also distinguishable in grayscale.
enum class CellStyle : std::uint8_t {
    Blank,
    /// Given to the player.
    Clue,
    /// A faint rune in a blank cell: the answer.
    Solution,
    /// Filled in by a player or by a step of a solve.
    Entered,
    // The states of a clue while a level is generated.
    Placed,
    Supporting,
    Pruned,
    Kept,
};

/// Whether the style is one of a clue.
constexpr bool isGiven(CellStyle style)
{
    return style == CellStyle::Clue || style == CellStyle::Placed || style == CellStyle::Supporting ||
           style == CellStyle::Kept;
}

/// A cell's background color. It refers to a theme color, so a scene stays valid when the theme changes.
struct Tint {
    enum class Kind : std::uint8_t { None, Tone, Category, Heat };

    Kind kind = Kind::None;
    /// A Tone, an index for Theme::categoryColor(), or a heat in thousandths.
    int value = 0;

    static Tint fromTone(Tone tone) { return {Kind::Tone, static_cast<int>(tone)}; }
    static Tint fromCategory(int index) { return {Kind::Category, index}; }
    static Tint fromHeat(Permille permille) { return {Kind::Heat, permille}; }
    bool operator==(const Tint&) const = default;
};

/// How one cell is drawn.
struct CellAppearance {
    CellStyle style = CellStyle::Blank;
    /// The element, or Grid::blank.
    int value = Grid::blank;
    /// The element of the second solution, drawn in the same cell as `value`.
    int alternativeValue = Grid::blank;
    Tint tint;
    /// Small runes in a cell that has no value.
    Mask pencilMarks = 0;
    /// Small runes that are struck out.
    Mask ruledOut = 0;
    /// A small number in the corner, such as a score.
    std::optional<int> cornerNumber;
    /// The tone of a highlight outline.
    std::optional<Tone> outline;
    bool pinned = false;
    bool banned = false;

    bool operator==(const CellAppearance&) const = default;
};

/// The drawable state of one board. It is a value type and may be built on any thread.
class BoardScene {
public:
    BoardScene() = default;
    /// Blank cells, with element v drawn as rune v.
    explicit BoardScene(int order);
    /// What the player sees: the clues, and headers under group rules.
    static BoardScene fromPuzzle(const Board& board, Rules rules);
    /// Like fromPuzzle(), with the solution in the blank cells.
    static BoardScene fromSolution(const Board& board, Rules rules);
    /// Like fromPuzzle() or fromSolution(), with the level's own symbols.
    static BoardScene fromLevel(const Level& level, bool showsSolution = false);
    /// Every filled cell as a clue.
    static BoardScene fromGrid(const Grid& grid, Rules rules);

    int order() const { return m_order; }
    CellAppearance& at(Cell cell) { return m_cells[cell.row * m_order + cell.column]; }
    const CellAppearance& at(Cell cell) const { return m_cells[cell.row * m_order + cell.column]; }

    /// Copies `runes` and `customRuneNames`.
    void copyRunes(const Level& level);
    /// Sets `style` on `cells` and copies their values from `values`.
    void fillCells(const CellSet& cells, const Grid& values, CellStyle style);
    void tintCells(const CellSet& cells, Tint tintCells);
    void outlineCells(const CellSet& cells, Tone tone);
    void markCellConstraints(const CellSet& pins, const CellSet& bans);

    bool operator==(const BoardScene&) const = default;

    /// runes[v] draws element v.
    std::array<std::uint8_t, maxOrder> runes{};
    /// See Level::customRuneNames. A BoardSkin maps them to glyphs.
    std::vector<std::string> customRuneNames;
    /// Row a and column a are headed by element a.
    bool headers = false;

private:
    CellSet clipToBoard(const CellSet& cells) const { return cells & CellSet::makeFullBoard(m_order); }

    int m_order = 0;
    std::vector<CellAppearance> m_cells;
};

} // namespace runegrid::inline graphics
