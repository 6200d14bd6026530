#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace runegrid::inline model {

struct TextSubstitutions {
    /// The new 0-based index of each row and column. Indices past its end are unchanged.
    std::vector<int> lines;
    /// The new name for each rune name. Only whole words in the same case match.
    std::map<std::string, std::string> runeNames;
};

/// Rewrites rune names and the references "r2c3", "row 2", "column 3" and "rows 1, 2 and 4" in `text`.
std::string rewriteReferences(std::string_view text, const TextSubstitutions& substitutions);

} // namespace runegrid::inline model
