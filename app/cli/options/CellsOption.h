#pragma once

#include "app/cli/options/Options.h"
#include "model/puzzle/CellSet.h"

namespace runegrid::cli {

/// A repeatable option that names cells, such as --pin. Its arguments are parsed by resolveCells(), once the
/// board's order is known.
class CellsOption {
public:
    void declareOption(Options& options, const char* name, std::string help);
    Result<CellSet> resolveCells(int order) const;

private:
    std::string m_name;
    std::vector<std::string> m_arguments;
};

} // namespace runegrid::cli
