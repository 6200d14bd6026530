#include "generator/statistics/SweepText.h"

#include "model/puzzle/TechniqueList.h"

#include <cmath>

namespace runegrid::inline generator {

std::string getMeasureName(Measure measure)
{
    switch (measure) {
    case Measure::Clues:
        return translate("Clues");
    case Measure::Effort:
        return translate("Effort");
    case Measure::Tier:
        return translate("Tier");
    case Measure::Fidelity:
        return translate("Fidelity");
    case Measure::Symmetry:
        return translate("Symmetry");
    case Measure::Attempts:
        return translate("Attempts");
    case Measure::IdentityRow:
        return translate("Identity row");
    case Measure::IdentityColumn:
        return translate("Identity column");
    case Measure::Inverses:
        return translate("Inverses");
    case Measure::NonCommuting:
        return translate("Non-commuting");
    case Measure::RowsTouched:
        return translate("Rows touched");
    case Measure::ColumnsTouched:
        return translate("Columns touched");
    case Measure::PatternShare:
        return translate("Pattern share");
    case Measure::TimeSaved:
        return translate("Time saved");
    }
    return {};
}

std::string getMeasureDescription(Measure measure)
{
    switch (measure) {
    case Measure::Clues:
        return translate("The cells that the player is given.");
    case Measure::Effort:
        return translate("The predicted solving time in seconds: the mean of several simulated players.");
    case Measure::Tier:
        return translate("The hardest kind of technique that the solve needs.");
    case Measure::Fidelity:
        return translate("The share of a level's clues that the template's steps placed.");
    case Measure::Symmetry:
        return translate(
            "The share of clues whose partner is a clue too, under whichever of transpose, half turn "
            "and mirror pairs the most.");
    case Measure::Attempts:
        return translate("How often the generator had to start before it kept a level. 1 is best.");
    case Measure::IdentityRow:
        return translate("The clues in the identity's row.");
    case Measure::IdentityColumn:
        return translate("The clues in the identity's column.");
    case Measure::Inverses:
        return translate("The clues off the diagonal that hold the identity.");
    case Measure::NonCommuting:
        return translate("The clues that differ from their mirror image across the diagonal.");
    case Measure::RowsTouched:
        return translate("The rows that hold a clue.");
    case Measure::ColumnsTouched:
        return translate("The columns that hold a clue.");
    case Measure::PatternShare:
        return translate("The share of a simulated player's moves that use one of the level's patterns.");
    case Measure::TimeSaved:
        return translate(
            "How much shorter the predicted time is than for a player who was taught no pattern.");
    }
    return {};
}

std::string getRejectionName(Rejection rejection)
{
    switch (rejection) {
    case Rejection::Unsolvable:
        return translate("Unsolvable");
    case Rejection::AboveTarget:
        return translate("Too many clues");
    case Rejection::BelowTarget:
        return translate("Too few clues");
    case Rejection::TierMissed:
        return translate("Tier missed");
    case Rejection::BelowQuality:
        return translate("Below a threshold");
    case Rejection::EffortMissed:
        return translate("Target time missed");
    case Rejection::SignatureClosed:
        return translate("Signature not open");
    }
    return {};
}

std::string formatRejections(const SeedSweep& sweep)
{
    auto reasons = enumValues<Rejection>();
    std::ranges::stable_sort(reasons, std::greater(),
                             [&](Rejection rejection) { return sweep.rejections[rejection]; });
    std::string text;
    for (const Rejection reason : reasons) {
        if (sweep.rejections[reason] > 0)
            text += (text.empty() ? "" : ", ") +
                    translate("%1: %2", getRejectionName(reason), sweep.rejections[reason]);
    }
    return text;
}

std::string formatRecipeLabel(const Recipe& recipe)
{
    std::string label = recipe.group;
    const auto addIf = [&](bool shown, std::string_view part) {
        if (shown)
            label.append(" · ").append(part);
    };
    addIf(true, recipe.templateName);
    addIf(true, enumToString(recipe.phase));
    addIf(!equalsIgnoreCase(recipe.shape, Recipe().shape), recipe.shape);
    addIf(recipe.rules != Rules::Latin, translate("%1 rules", enumToString(recipe.rules)));
    addIf(recipe.tier.has_value(), enumToString(recipe.tier.value_or(Tier::Singles)));
    addIf(recipe.clues.kind == ClueRequest::Kind::Exactly,
          translatePlural("%n clue", "%n clues", recipe.clues.count));
    addIf(recipe.clues.kind == ClueRequest::Kind::Minimal, translate("fewest clues"));
    addIf(recipe.symmetry.has_value(),
          translate("symmetry %1", enumToString(recipe.symmetry.value_or(Symmetry::None))));
    addIf(recipe.hideIdentity, translate("hidden identity"));
    const std::vector<Technique> patterns = listTechniques(recipe.patterns);
    addIf(!patterns.empty(), patterns.size() == 1
                                 ? std::string(enumToString(patterns.front()))
                                 : translatePlural("%n pattern", "%n patterns", std::ssize(patterns)));
    addIf(!recipe.pins.empty(), translate("%1 pinned", recipe.pins.size()));
    addIf(!recipe.bans.empty(), translate("%1 banned", recipe.bans.size()));
    return label;
}

std::string formatPercent(double fraction)
{
    const long thousandths = std::lround(fraction * 1000);
    if (thousandths == 0 && fraction > 0)
        return translate("<0.1%");
    if (thousandths == 1000 && fraction < 1)
        return translate(">99.9%");
    if (thousandths % 10 != 0 && (thousandths < 100 || thousandths > 990))
        return translate("%1.%2%", thousandths / 10, thousandths % 10);
    return translate("%1%", std::lround(fraction * 100));
}

bool isNearlyExhausted(const SeedSweep& sweep, const DistinctCounts& counts)
{
    return sweep.levelCount() > 0 && sweep.estimateNewBoardProbability(counts) < 0.1;
}

std::string formatVariety(const SeedSweep& sweep)
{
    if (sweep.levelCount() == 0)
        return translate("No seed gave a level.");
    const std::string probabilityText = formatPercent(sweep.estimateNewBoardProbability(sweep.exact));
    std::string exactSummary =
        sweep.exact.distinctCount == sweep.levelCount() ? translate("No board came up twice.")
        : sweep.exact.singletonCount == 0
            ? translatePlural("Used up: its %n board came up more than once.",
                              "Used up: each of its %n boards came up more than once.",
                              sweep.exact.distinctCount)
        : isNearlyExhausted(sweep, sweep.exact)
            ? translatePlural("Nearly used up at %n board: about %1 of further seeds give a new one.",
                              "Nearly used up at %n boards: about %1 of further seeds give a new one.",
                              sweep.exact.distinctCount, probabilityText)
            : translate("About %1 of further seeds give a new board.", probabilityText);
    if (sweep.upToRelabeling.distinctCount == sweep.exact.distinctCount)
        return exactSummary;
    return translatePlural("%1 With the elements renamed, they are %n puzzle.",
                           "%1 With the elements renamed, %n are different puzzles.",
                           sweep.upToRelabeling.distinctCount, exactSummary);
}

} // namespace runegrid::inline generator
