#pragma once

#include "model/mechanics/Answer.h"
#include "model/mechanics/Domain.h"

#include <QString>

// Domains and results of the mechanic generator, as JSON; see docs/mechanics.md.
namespace runegrid::mechanics::inline model {

inline constexpr std::string_view domainFormatName = "runegrid-mechanics";
constexpr int domainFormatVersion = 2;

/// Validates types and limits only, so that an incomplete domain can be saved and reopened.
Result<Domain> readDomain(std::string_view bytes);

/// Like readDomain(), but also fails if findFirstProblem() reports a problem.
Result<Domain> readValidDomain(std::string_view bytes);

std::string writeDomain(const Domain& domain);

std::string writeSynthesisResult(const Domain& domain, const SynthesisResult& result);
/// Serializes the result of checking hand-written mechanics.
std::string writeCheckResult(const Domain& domain, const Answer& answer);

/// Returns the names of the domains in resources/mechanics, simplest first.
const std::vector<std::string>& getExampleNames();
Domain loadExampleDomain(const std::string& name);
/// Returns the resource path of the example, for functions that take a file path.
QString getExamplePath(const std::string& name);

} // namespace runegrid::mechanics::inline model
