#include "app/cli/options/PatternsOption.h"

#include "model/puzzle/TechniqueList.h"

#include <QStringList>

namespace runegrid::cli {
namespace {

Result<TechniqueSet> parsePatternList(std::string_view text)
{
    if (equalsIgnoreCase(text, "all"))
        return patternTechniques;
    TechniqueSet patterns;
    if (equalsIgnoreCase(text, "none"))
        return patterns;
    for (const QString& name : QString::fromUtf8(text).split(',')) {
        const Result<Technique> pattern = parsePattern(name.trimmed().toStdString());
        if (!pattern)
            return pattern.error();
        patterns.insert(*pattern);
    }
    return patterns;
}

} // namespace

void addPatternsOption(Options& options, TechniqueSet& patterns)
{
    options.addValue(
        "patterns", "LIST",
        translate("The patterns that the player has been taught: all, none (the default), or some of "
                  "first-line-mirror, identity-mirror, full-mirror, diagonal-set, coset-block and rectangle"),
        patterns, parsePatternList);
}

} // namespace runegrid::cli
