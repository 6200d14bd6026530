#include "generator/difficulty/ExplainedSolve.h"
#include "generator/pipeline/Stages.h"
#include "generator/solver/Verdict.h"
#include "model/puzzle/LevelPatterns.h"

namespace runegrid::inline generator {
namespace {

/// Returns false if `pattern` has no cells on `board`, needs more clues or needs clues that the recipe
/// forbids, so that further attempts are futile.
bool canPatternOpen(const AttemptState& state, const Board& board, Technique pattern)
{
    constexpr int rectangleEvidenceCount = 7;
    const CellSet possibleClues = state.allowedCells | state.reservedCells;
    const bool hasHalfPairs = state.resolved.symmetry != Symmetry::Transpose;
    switch (pattern) {
    case Technique::Rectangle:
        // On V4, whose diagonal has one value, the evidence alone is never a fair board.
        return board.clues.size() >=
               rectangleEvidenceCount + (std::has_single_bit(getDiagonalValues(board.solution)) ? 1 : 0);
    case Technique::DiagonalSet:
        return board.clues.size() > board.order();
    case Technique::IdentityMirror:
        return hasHalfPairs && possibleClues.contains({board.identity, board.identity}) &&
               !(board.inverses() & possibleClues).empty();
    case Technique::FirstLineMirror:
        return hasHalfPairs && !(board.identityLine() & possibleClues).empty();
    case Technique::FullMirror:
        return hasHalfPairs;
    default:
        return true;
    }
}

} // namespace

std::optional<AttemptFailure> checkSignature(const AttemptState& state)
{
    const ResolvedRecipe& resolved = state.resolved;
    if (resolved.levelTemplate.signature.empty())
        return std::nullopt;
    Board board = state.board;
    board.clues = state.clues();
    for (const Technique pattern : resolved.levelTemplate.signature) {
        if (filterValidPatterns(board, {pattern}).empty() || !canPatternOpen(state, board, pattern))
            continue;
        if (isPatternOpen(board, pattern))
            break;
        return AttemptFailure{Rejection::SignatureClosed,
                              translate("the starting board has no %1 move", enumToString(pattern)),
                              std::nullopt};
    }
    return std::nullopt;
}

AttemptValidation validateClues(AttemptState& state)
{
    const ResolvedRecipe& resolved = state.resolved;
    const auto makeFailure = [](Tier tier, Rejection rejection, std::string reason) {
        return AttemptValidation{tier, AttemptFailure{rejection, std::move(reason), std::nullopt}};
    };
    const std::optional<Tier> tier =
        findProvenTier(state.board.solution, state.clues(), resolved.recipe.rules, state.stop);
    if (!tier || *tier > resolved.maxTier)
        return makeFailure(
            resolved.maxTier, Rejection::Unsolvable,
            translate("the clues are not fair within the %1 tier", enumToString(resolved.maxTier)));
    if (resolved.recipe.tier && tier != resolved.recipe.tier)
        return makeFailure(*tier, Rejection::TierMissed,
                           translate("the %1 tier solves it, and %2 was asked for", enumToString(*tier),
                                     enumToString(resolved.maxTier)));

    // A requested tier takes precedence over a default clue count.
    const bool enforceClueCount = resolved.requiresExactCount() ||
                                  (!resolved.requiresMinimalClues() && resolved.easierTechniques.empty());
    if (enforceClueCount && state.clueCount() != state.targetClueCount) {
        return makeFailure(*tier,
                           state.clueCount() > state.targetClueCount ? Rejection::AboveTarget
                                                                     : Rejection::BelowTarget,
                           translate("it ended with %1 clues, and the target is %2", state.clueCount(),
                                     state.targetClueCount));
    }
    if (const auto missed = state.findMissedThreshold(state.clues())) {
        const int count = state.meter->measure(state.clues())[*missed];
        return {*tier, AttemptFailure{Rejection::BelowQuality,
                                      translate("it has %1 %2, and needs %3", count, toDisplayString(*missed),
                                                state.thresholds[*missed]),
                                      missed}};
    }
    return {*tier, std::nullopt};
}

} // namespace runegrid::inline generator
