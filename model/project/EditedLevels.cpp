#include "model/project/EditedLevels.h"

#include "model/base/Text.h"

#include <algorithm>
#include <iterator>

namespace runegrid::inline model {

std::vector<NumberedLevel> findUnlockedEdits(std::span<const NumberedLevel> levels)
{
    std::vector<NumberedLevel> edited;
    std::ranges::copy_if(levels, std::back_inserter(edited), [](const NumberedLevel& level) {
        const ProjectLevel& entry = *level.entry;
        return !entry.locked &&
               (entry.origin != Origin::Planned || entry.customText || !entry.level.tutorial.empty());
    });
    return edited;
}

std::string formatUnlockedEdits(std::span<const NumberedLevel> unlockedEdits)
{
    std::vector<std::string> numbers;
    numbers.reserve(unlockedEdits.size());
    for (const NumberedLevel& level : unlockedEdits)
        numbers.push_back(std::to_string(level.number));
    return translatePlural("level %1 is edited but not locked, so the overrides leave it out",
                           "levels %1 are edited but not locked, so the overrides leave them out",
                           std::ssize(numbers), formatList(numbers));
}

} // namespace runegrid::inline model
