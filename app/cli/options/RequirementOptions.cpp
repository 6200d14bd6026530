#include "app/cli/options/RequirementOptions.h"

#include "app/cli/options/ValueParsers.h"
#include "model/puzzle/TechniqueList.h"

#include <QRegularExpression>

namespace runegrid::cli {
namespace {

Result<Bounds> parseBounds(std::string_view text)
{
    static const QRegularExpression pattern(R"(^(?=.*\d)([0-9]{1,6})?(?:\s*(-|–|\.\.)\s*([0-9]{1,6})?)?$)");
    const QRegularExpressionMatch match = pattern.match(QString::fromUtf8(text).trimmed());
    if (!match.hasMatch())
        return Error{translate("\"%1\" is not a range; write 12, 10..14, 10.. or ..14", text)};
    const auto getBound = [&](int group) {
        return match.hasCaptured(group) ? std::optional(match.captured(group).toInt()) : std::nullopt;
    };
    const Bounds bounds{getBound(1), getBound(match.hasCaptured(2) ? 3 : 1)};
    if (bounds.minimum && !bounds.contains(*bounds.minimum))
        return Error{translate("the range %1 runs backwards", text)};
    return bounds;
}

Result<> addQualityBounds(std::string_view text, Requirements& requirements)
{
    const std::size_t equalsIndex = text.find('=');
    if (equalsIndex == std::string_view::npos)
        return Error{translate("\"%1\" is not a count with a range; write identity-row=2..3", text)};
    const Result<QualityCount> count = parseEnum<QualityCount>(text.substr(0, equalsIndex));
    const Result<Bounds> bounds = parseBounds(text.substr(equalsIndex + 1));
    if (!count || !bounds)
        return count ? bounds.error() : count.error();
    requirements.quality[*count] = *bounds;
    return {};
}

Options::Setter makeTechniqueSetter(TechniqueSet& techniques)
{
    return [&techniques](std::string_view text) -> Result<> {
        const auto parsedTechniques = parseEnumList<Technique>(text);
        if (!parsedTechniques)
            return parsedTechniques.error();
        for (const Technique technique : *parsedTechniques)
            techniques.insert(technique);
        return {};
    };
}

} // namespace

RequirementOptions::RequirementOptions(Options& options)
{
    options.addValue("clues", "RANGE", translate("The clue count: 12, 10..14, 10.. or ..14"), m_clues,
                     parseBounds);
    options.addChoice<Tier>("tier", "T", translate("Exactly this tier"), m_requirements.tier);
    options.addValue("effort", "RANGE", translate("The predicted solving time in seconds"),
                     m_requirements.effort, parseBounds);
    options.addValue("pattern-share", "RANGE",
                     translate("The percentage of the simulated moves that patterns make"),
                     m_requirements.patternShare, parseBounds);
    options.addValue("time-saved", "RANGE",
                     translate("The percentage of the predicted time that patterns save"),
                     m_requirements.timeSaved, parseBounds);
    options.addValue("measured-pattern", "PATTERN",
                     translate("Limit --pattern-share and --time-saved to this pattern"),
                     m_requirements.measuredPattern, parsePattern);
    options.addChoice<Symmetry>("symmetry", "S", translate("The symmetry of the clues"),
                                m_requirements.symmetry);
    options.addRepeated(
        "quality", "COUNT=RANGE",
        translate("Bounds on identity-row, identity-column, inverses, non-commuting, rows-touched or "
                  "columns-touched"),
        [this](std::string_view text) { return addQualityBounds(text, m_requirements); });
    options.addRepeated("use", "TECHNIQUES", translate("Techniques that the explained solve must use"),
                        makeTechniqueSetter(m_requirements.mustUse));
    options.addRepeated("avoid", "TECHNIQUES", translate("Techniques that it must not use"),
                        makeTechniqueSetter(m_requirements.mustNotUse));
    options.addValue("first-move", "CELL", translate("The cell that it must fill first"), m_firstMove,
                     parseText);
    m_pins.declareOption(options, "pin",
                         translate("Cells that must be clues: r1c2,r3c3, a row (r2) or a column (c3)"));
    m_bans.declareOption(options, "ban", translate("Cells that must not be clues"));
}

Result<Requirements> RequirementOptions::resolve(int order) const
{
    Requirements requirements = m_requirements;
    if (m_clues)
        requirements.quality[QualityCount::Clues] = *m_clues;
    const Result<CellSet> pins = m_pins.resolveCells(order);
    const Result<CellSet> bans = m_bans.resolveCells(order);
    if (!pins || !bans)
        return pins ? bans.error() : pins.error();
    requirements.pins = *pins;
    requirements.bans = *bans;
    if (m_firstMove.empty())
        return requirements;

    const Result<CellSet> firstMove = parseCells(m_firstMove, order);
    if (!firstMove)
        return Error{translate("--first-move: %1", firstMove.error().message)};
    if (firstMove->size() > 1)
        return Error{translate("--first-move takes one cell, such as r1c2")};
    requirements.firstMove = *firstMove->begin();
    return requirements;
}

} // namespace runegrid::cli
