#pragma once

#include "model/puzzle/Recipe.h"

#include <functional>

// Parsers for Options::addValue(). Each error quotes `text` and states what was expected.
namespace runegrid::cli {

Result<std::string> parseText(std::string_view text);

/// Example: options.addValue("count", "K", help, m_count, makeIntegerParser(1, 1000))
std::function<Result<int>(std::string_view)> makeIntegerParser(int minimum, int maximum);

/// Parses a decimal seed from 0 to 2^64 - 1.
Result<std::uint64_t> parseSeed(std::string_view text);

/// Parses a duration greater than 0, which may be fractional.
Result<double> parseSeconds(std::string_view text);

/// Parses "1-200", "7" or "1-5,9,20-30". The result is sorted and has no duplicates.
Result<std::vector<int>> parseLevelNumbers(std::string_view text);

/// Parses a clue count, or "min".
Result<ClueRequest> parseClueRequest(std::string_view text);

/// Parses "r1c2,r3c3", where an item may also be "identity-line", a row ("r2") or a column ("c3").
Result<CellSet> parseCells(std::string_view text, int order);

} // namespace runegrid::cli
