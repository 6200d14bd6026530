#pragma once

#include "ui/graphics/export/Canvas.h"
#include "ui/graphics/export/ExportTask.h"

#include <QPageSize>

namespace runegrid::inline graphics {

/// A puzzle booklet for players: a cover with the rules, the puzzles, then their solutions. Like the game, it
/// uses no algebraic terms. Lengths are in points.
class Booklet {
public:
    explicit Booklet(const ExportTask& task);

    const QPageSize& pageSize() const { return m_pageSize; }
    /// The cover is page 0.
    int pageCount() const { return 1 + static_cast<int>(m_pages.size()); }
    int firstSolutionsPage() const { return m_firstSolutionsPage; }
    void paintPage(Canvas& canvas, int index) const;

private:
    /// The grid of boards on a page, and the maximum board order that is legible in one grid cell.
    struct PageGrid {
        int columnCount = 1;
        int rowCount = 1;
        int maxBoardOrder = maxOrder;
    };
    struct Page {
        std::span<const NumberedLevel> levels;
        PageGrid grid;
        bool isSolutions = false;
    };

    void addPages(std::span<const PageGrid> candidateGrids, bool isSolutions);
    QRectF printArea() const;
    void paintCover(Canvas& canvas) const;
    void paintPuzzle(Canvas& canvas, const QRectF& bounds, const NumberedLevel& numberedLevel) const;
    void paintSolution(Canvas& canvas, const QRectF& bounds, const NumberedLevel& numberedLevel) const;

    const ExportTask& m_task;
    QPageSize m_pageSize;
    std::vector<Page> m_pages;
    int m_firstSolutionsPage = 0;
    /// The rule sets used by the levels. If there are several, each puzzle is labeled with its own.
    std::vector<Rules> m_rules;
};

void writeBooklet(const ExportTask& task, QIODevice& output);

} // namespace runegrid::inline graphics
