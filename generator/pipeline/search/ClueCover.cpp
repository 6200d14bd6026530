#include "generator/pipeline/search/ClueCover.h"

#include <algorithm>

namespace runegrid::inline generator {

ClueCover::ClueCover(SolvabilityChecker& checker, const CellSet& given, std::vector<CellSet> choices,
                     std::uint64_t seed)
    : m_checker(checker), m_given(given), m_choices(std::move(choices)), m_random(seed)
{
    for (const CellSet& choice : m_choices) {
        for (const Cell cell : choice)
            m_itemByCell[cell.row][cell.column] = static_cast<Item>(m_problem.costs.size());
        m_problem.costs.push_back(choice.size());
        m_choosable |= choice;
    }
    m_problem.findMissedSets = [this](const Items& chosen) { return findMissedSets(chosen); };
}

std::vector<CellSet> ClueCover::makeSingletonChoices(const CellSet& cells)
{
    std::vector<CellSet> choices;
    for (const Cell cell : cells)
        choices.push_back({cell});
    return choices;
}

void ClueCover::addUnavoidableSets(const std::vector<CellSet>& unavoidableSets)
{
    m_checker.clock().advance(40 * std::ssize(unavoidableSets));
    for (const CellSet& unavoidableSet : unavoidableSets) {
        if (!(unavoidableSet & m_given).empty())
            continue;
        Items items = findIntersectingItems(unavoidableSet);
        if (!items.empty() && m_knownSets.insert(items).second)
            m_problem.sets.push_back(std::move(items));
    }
}

CellSet ClueCover::getClues(const Items& chosen) const
{
    CellSet clues = m_given;
    for (const Item item : chosen)
        clues |= m_choices[item];
    return clues;
}

Items ClueCover::findIntersectingItems(const CellSet& cells) const
{
    Items items;
    for (const Cell cell : cells& m_choosable)
        items.push_back(m_itemByCell[cell.row][cell.column]);
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
}

std::vector<Items> ClueCover::findMissedSets(const Items& chosen)
{
    const std::optional<CellSet> unminimizedSet = m_checker.findUnavoidableSet(getClues(chosen));
    if (!unminimizedSet)
        return {};
    const CellSet unavoidableSet = m_checker.minimizeUnavoidableSet(*unminimizedSet, m_random);
    const auto previousSetCount = std::ssize(m_problem.sets);
    addUnavoidableSets({unavoidableSet});
    if (m_findRelatedSets)
        addUnavoidableSets(m_findRelatedSets(unavoidableSet));
    // A known set recurs only if the solver was interrupted. Return a set so that `chosen` is not accepted as
    // a solution.
    if (std::ssize(m_problem.sets) == previousSetCount)
        return {findIntersectingItems(m_choosable)};
    return {m_problem.sets.begin() + previousSetCount, m_problem.sets.end()};
}

} // namespace runegrid::inline generator
