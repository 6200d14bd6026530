#include "generator/mechanics/search/MechanicsGenerator.h"

#include "generator/concurrency/Deadline.h"
#include "generator/mechanics/asp/Candidates.h"
#include "generator/mechanics/asp/Clingo.h"
#include "generator/mechanics/search/AnswerSearch.h"
#include "generator/mechanics/search/GoalAnalysis.h"
#include "generator/mechanics/search/Infeasibility.h"

namespace runegrid::mechanics::inline generator {

namespace {

std::string getSizeAdvice()
{
    return translate(
        "Shorten the horizon, narrow the ranges, allow fewer mechanics or earlier effects, or limit "
        "preconditions to those that the requirements mention");
}

std::string explainMissingProof(const AnswerSearchResult& result, const SearchOptions& options,
                                const std::stop_token& stop)
{
    using enum AnswerSearchResult::Limit;
    switch (stop.stop_requested() ? None : result.limit) {
    case SolverMemory:
        return translate("The solver reached its memory cap of %1 MB. %2", options.memoryLimitMb,
                         getSizeAdvice());
    case SimulatorMemory:
        return translate("A level has too many states to decide whether some mechanics win it as required. "
                         "Shorten its horizon");
    case Refutations:
        return translate("Too many candidates fail in play to test them all. %1", getSizeAdvice());
    case None:
        break;
    }
    return result.best
               ? translate("The search ended early, so there may be a better answer")
               : translate("The search ended before any answer, which does not mean that there is none");
}

/// Appends the next-best answers to the optimum in `findings`.
Result<> addAlternatives(SynthesisResult& findings, const Domain& domain, SearchOptions options,
                         const std::stop_token& stop)
{
    options.onPartialResult = {};
    AnswerSearchRequest request{domain, options, stop};
    while (std::ssize(findings.answers) < options.maxAnswerCount && findings.note.empty()) {
        request.excludedStructures.push_back(computeStructure(findings.answers.back().mechanics));
        const Result<AnswerSearchResult> next = searchBestAnswer(request);
        if (!next)
            return next.error();
        if (next->best)
            findings.answers.push_back(*next->best);
        if (!next->isProven)
            findings.note = translate("The search for more answers ended early");
        else if (!next->best)
            findings.note =
                translate("Every other answer only changes the numbers of these, or adds to them");
    }
    return {};
}

} // namespace

Result<SynthesisResult> generateMechanics(const Domain& domain, const SearchOptions& options,
                                          const std::stop_token& stop)
{
    // clingo uses about 200 bytes per ground rule.
    constexpr double rulesPerMegabyte = 5000;
    const double ruleCount = estimateRuleCount(domain, options.prune);
    if (ruleCount > 2 * rulesPerMegabyte * options.memoryLimitMb)
        return Error{translate(
            "the domain is too large: it would ground to about %1 million rules, which do not fit in "
            "%2 MB. %3",
            static_cast<std::int64_t>(ruleCount / 1e6) + 1, options.memoryLimitMb, getSizeAdvice())};
    if (const Result<> solver = findClingo(); !solver)
        return solver.error();
    if (std::optional<std::string> obstacle = findStaticObstacle(domain))
        return SynthesisResult{Status::Impossible, {}, *std::move(obstacle)};

    const Deadline deadline(options.timeoutSeconds, stop);
    const Result<AnswerSearchResult> result = searchBestAnswer({domain, options, deadline.token()});
    if (!result)
        return result.error();
    SynthesisResult findings;
    if (result->best)
        findings.answers.push_back(*result->best);
    if (!result->isProven) {
        findings.status = result->best ? Status::BestSoFar : Status::Unknown;
        findings.note = explainMissingProof(*result, options, deadline.token());
        if (!result->best && domain.requiresForcedWin())
            findings.note = translate(
                "%1. No win could be forced so far; a win with the opponents' help is easier to find",
                findings.note);
    } else if (!result->best) {
        findings.status = Status::Impossible;
        findings.note = options.explainsInfeasibility
                            ? explainInfeasibility(domain, options, deadline.token())
                            : std::string();
    } else {
        findings.status = Status::Optimal;
        if (const Result<> added = addAlternatives(findings, domain, options, deadline.token()); !added)
            return added.error();
    }
    return findings;
}

} // namespace runegrid::mechanics::inline generator
