#pragma once

#include "model/mechanics/Answer.h"
#include "model/mechanics/Domain.h"

// Small mechanics domains for tests. Their latest effect time is 1.
namespace runegrid::mechanics {

/// Returns a top-down domain in which "player" (P) must reach a goal cell by changes of -1 to 1. Every other
/// capital becomes an entity that cannot be moved, named "e1", "e2" and so on in reading order.
Domain makeMapDomain(const std::vector<std::string>& rows, int horizon);

/// Returns a domain without a map, whose agents have `health` and can take up to 2 of it from each other. The
/// first must defeat all the others, and each of them must defeat the first.
Domain makeFightDomain(const std::vector<std::pair<std::string, int>>& healthByAgent, int horizon);

Parameter& getParameter(Domain& domain, const std::string& entity, const std::string& parameter);
Condition makeValueCondition(const std::string& entity, const std::string& parameter, Comparison comparison,
                             int value);
Condition makeNotOnCondition(const std::string& entity, const std::string& location);
/// Returns a kept mechanic that moves the actor by `offset`.
Mechanic makeMove(const std::string& name, Position offset);
void addRequirement(Domain& domain, RequirementKind kind);

// Both fail the test if generation returns an error.
SynthesisResult runGeneration(const Domain& domain, int maxAnswerCount = 1);
/// Also fails the test unless the status is Optimal.
Answer findOptimalAnswer(const Domain& domain);

} // namespace runegrid::mechanics
