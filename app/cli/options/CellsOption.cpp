#include "app/cli/options/CellsOption.h"

#include "app/cli/options/ValueParsers.h"

namespace runegrid::cli {

void CellsOption::declareOption(Options& options, const char* name, std::string help)
{
    m_name = name;
    options.addRepeated(name, "CELLS", std::move(help), [this](std::string_view text) {
        m_arguments.emplace_back(text);
        return Result<>();
    });
}

Result<CellSet> CellsOption::resolveCells(int order) const
{
    CellSet cells;
    for (const std::string& text : m_arguments) {
        const Result<CellSet> parsedCells = parseCells(text, order);
        if (!parsedCells)
            return Error{translate("--%1: %2", m_name, parsedCells.error().message)};
        cells |= *parsedCells;
    }
    return cells;
}

} // namespace runegrid::cli
