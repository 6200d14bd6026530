#pragma once

#include "generator/mechanics/simulator/Session.h"

// Formats results and games as plain text. Each returned string ends in a newline.
namespace runegrid::mechanics::inline generator {

std::string formatReport(const Domain& domain, const SynthesisResult& findings);
/// Formats the result of checkPlayability().
std::string formatReport(const Domain& domain, const Answer& answer);

/// Formats the rules and the input instructions.
std::string formatIntroduction(const Session& session);
/// Formats the turn number, the map, the values and the goals.
std::string formatGameState(const Session& session);
/// Lists the legal actions, and the reason why each other action is illegal.
std::string formatActionMenu(const Session& session);

} // namespace runegrid::mechanics::inline generator
