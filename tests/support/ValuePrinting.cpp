#include "tests/support/ValuePrinting.h"

#include "model/formats/ProjectFormat.h"
#include "model/formats/TemplateFormat.h"

namespace runegrid::inline model {

QDebug operator<<(QDebug stream, const Board& board)
{
    return stream << "solution" << board.solution << "identity" << board.identity << "clues" << board.clues;
}

QDebug operator<<(QDebug stream, const Cell& cell)
{
    return stream << formatCell(cell).c_str();
}

QDebug operator<<(QDebug stream, const CellSet& cells)
{
    return stream << formatCells(cells, cells.size()).c_str();
}

QDebug operator<<(QDebug stream, const Grid& grid)
{
    for (int row = 0; row < grid.order(); ++row) {
        for (int column = 0; column < grid.order(); ++column)
            stream << grid.at(row, column);
        stream << '/';
    }
    return stream;
}

QDebug operator<<(QDebug stream, const Level& level)
{
    return stream << level.title.c_str() << level.recipe << "effort" << level.effort << level.board;
}

QDebug operator<<(QDebug stream, const Project& project)
{
    return stream << writeProject(project).c_str();
}

QDebug operator<<(QDebug stream, const Recipe& recipe)
{
    return stream << recipe.group.c_str() << recipe.templateName.c_str() << recipe.shape.c_str() << "seed"
                  << recipe.seed << "pins" << recipe.pins << "bans" << recipe.bans;
}

QDebug operator<<(QDebug stream, const Template& levelTemplate)
{
    return stream << writeTemplateFile(levelTemplate).c_str();
}

} // namespace runegrid::inline model
