#pragma once

#include "app/cli/options/CellsOption.h"
#include "model/project/Requirements.h"

namespace runegrid::cli {

/// Parses a list such as "only-rune,row-set", preserving its order.
template <typename Enum>
Result<std::vector<Enum>> parseEnumList(std::string_view text)
{
    std::vector<Enum> values;
    for (const QString& name : QString::fromUtf8(text).replace(',', ' ').simplified().split(' ')) {
        const Result<Enum> value = parseEnum<Enum>(name.toStdString());
        if (!value)
            return value.error();
        values.push_back(*value);
    }
    return values;
}

/// The options that state hard requirements, such as --clues, --tier, --effort and --pin.
class RequirementOptions {
public:
    explicit RequirementOptions(Options& options);

    /// Returns the requirements, with cell arguments parsed for a board of `order`.
    Result<Requirements> resolve(int order) const;

private:
    Requirements m_requirements;
    std::optional<Bounds> m_clues;
    std::string m_firstMove;
    CellsOption m_pins;
    CellsOption m_bans;
};

} // namespace runegrid::cli
