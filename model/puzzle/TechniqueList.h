#pragma once

#include "model/puzzle/Technique.h"

namespace runegrid::inline model {

/// Returns the members of `techniques`, easiest first.
inline std::vector<Technique> listTechniques(TechniqueSet techniques)
{
    std::vector<Technique> members;
    for (const Technique technique : enumValues<Technique>()) {
        if (techniques.contains(technique))
            members.push_back(technique);
    }
    return members;
}

inline TechniqueSet makeTechniqueSet(const std::vector<Technique>& techniques)
{
    TechniqueSet set;
    for (const Technique technique : techniques)
        set.insert(technique);
    return set;
}

/// Accepts only the names of patternTechniques.
inline Result<Technique> parsePattern(std::string_view text)
{
    std::vector<std::string> choices;
    for (const Technique pattern : listTechniques(patternTechniques)) {
        if (equalsIgnoreCase(enumToString(pattern), text))
            return pattern;
        choices.emplace_back(enumToString(pattern));
    }
    return Error{translate("unknown pattern \"%1\"; the choices are %2", text, formatList(choices))};
}

} // namespace runegrid::inline model
