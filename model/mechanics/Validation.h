#pragma once

#include "model/mechanics/Domain.h"

namespace runegrid::mechanics::inline model {

/// A validation error that prevents a domain from being played or solved.
struct Problem {
    /// The JSON path in the domain file, such as "levels[1].start".
    std::string path;
    /// A complete sentence that names the invalid item.
    std::string message;
};

/// Returns the first problem in file order. The simulator and the generator require a domain without
/// problems.
std::optional<Problem> findFirstProblem(const Domain& domain);

/// Returns "path: message".
std::string formatProblem(const Problem& problem);

/// Returns an error message if `name` is not a valid entity name. Does not check for duplicates.
std::optional<std::string> validateEntityName(const std::string& name);

} // namespace runegrid::mechanics::inline model
