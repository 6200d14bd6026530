#include "model/formats/LevelList.h"

#include "model/formats/LevelFormat.h"

#include <algorithm>

namespace runegrid::inline model {

void LevelList::addLevel(const Json& json, int number, ProjectLevel entry, const Grid& puzzle,
                         const std::function<void(const Level&)>& verify)
{
    if (json.hasError())
        return;
    m_lastNumber = number;
    completeBoard(json, entry.level.board, puzzle);
    if (verify && !json.hasError())
        verify(entry.level);
    if (!json.hasError())
        m_levels.push_back({number, std::move(entry)});
    else if (m_corruptLevels)
        m_corruptLevels->push_back({number, entry.level.title, json.takeError()->message});
}

std::vector<NumberedLevel> LevelList::takeLevels(const Json& list)
{
    // The items of `list` were streamed, so this only reports a missing key or a wrong type.
    list.items();
    std::ranges::stable_sort(m_levels, {}, &NumberedLevel::number);
    return std::move(m_levels);
}

} // namespace runegrid::inline model
