#pragma once

#include "generator/draft/Import.h"
#include "model/puzzle/Technique.h"

// What `runegrid solve` prints for one board.
namespace runegrid::cli {

std::string formatSolveReportText(const ImportedBoard& board, const ImportAnalysis& analysis, bool explain,
                                  TechniqueSet patterns = {});
/// Returns a single line of JSON.
std::string formatSolveReportJson(const ImportedBoard& board, const ImportAnalysis& analysis, bool explain,
                                  TechniqueSet patterns = {});

} // namespace runegrid::cli
