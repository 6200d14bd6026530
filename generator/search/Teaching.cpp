#include "generator/search/Teaching.h"

#include "generator/difficulty/ExplainedSolve.h"
#include "generator/solver/Deduce.h"
#include "generator/text/Narration.h"
#include "generator/validation/ClueConstraints.h"
#include "model/puzzle/LevelPatterns.h"
#include "model/puzzle/TechniqueList.h"

#include <algorithm>

namespace runegrid::inline generator {
namespace {

TeachingRow analyzeTechniqueUse(const NumberedLevel& numbered, const PlayerProfile& profile,
                                const std::stop_token& stop)
{
    const Board& board = numbered.entry->level.board;
    const Player player = makePlayer(numbered.entry->level.recipe, profile);
    const Solve solve = explainSolve(board, player, {.stop = stop});
    const Tier tier =
        findDeducibleTier(board.solution, board.clues, player.rules, stop).value_or(Tier::Search);
    TeachingRow row{numbered.number, numbered.entry->id, solve.techniques, {}, {}, {}};
    for (const Technique technique : listTechniques(row.used)) {
        if (!stop.stop_requested() && needsTechnique(board, player.rules, tier, technique))
            row.needed.insert(technique);
    }
    return row;
}

/// Tracks the taught techniques while the levels are processed in order.
class TeachingTracker {
public:
    explicit TeachingTracker(const std::vector<Technique>& order) : m_teachingOrder(order) {}

    void processLevel(const Level& level, TeachingRow& row)
    {
        if ((row.used - m_taughtTechniques).empty())
            return;
        row.taught = findTaughtTechnique(level, row.used);
        if (row.taught)
            m_taughtTechniques.insert(*row.taught);
        row.prematureTechniques = row.used - m_taughtTechniques;
        if (row.prematureTechniques.empty() || isSolvableWith(level, m_taughtTechniques)) {
            row.prematureTechniques = {};
            return;
        }
        std::vector<Technique> hardestFirst = listTechniques(row.prematureTechniques);
        std::ranges::reverse(hardestFirst);
        for (const Technique technique : hardestFirst) {
            if (isSolvableWith(level,
                               m_taughtTechniques | (row.prematureTechniques - TechniqueSet{technique})))
                row.prematureTechniques.erase(technique);
        }
    }

private:
    static bool isSolvableWith(const Level& level, TechniqueSet techniques)
    {
        const TechniqueSet usable = techniques & TechniqueSet::makeUpToTier(Tier::Search, level.recipe.rules);
        return usable.contains(Technique::Search) || deduceCells(level.board.puzzle(), usable).isSolved();
    }

    std::optional<Technique> findTaughtTechnique(const Level& level, TechniqueSet used) const
    {
        if (m_teachingOrder.empty()) {
            const std::vector<Technique> newTechniques = listTechniques(used - m_taughtTechniques);
            const auto sufficient = std::ranges::find_if(newTechniques, [&](Technique technique) {
                return isSolvableWith(level, m_taughtTechniques | TechniqueSet{technique});
            });
            return sufficient == newTechniques.end() ? newTechniques.front() : *sufficient;
        }
        const TechniqueSet patterns =
            getLevelPatterns(level.board, level.recipe.rules, level.recipe.patterns);
        const auto next = std::ranges::find_if(m_teachingOrder, [&](Technique technique) {
            return !m_taughtTechniques.contains(technique) &&
                   (isAvailable(technique, level.recipe.rules) || patterns.contains(technique));
        });
        return next != m_teachingOrder.end() && used.contains(*next) ? std::optional(*next) : std::nullopt;
    }

    const std::vector<Technique>& m_teachingOrder;
    TechniqueSet m_taughtTechniques;
};

} // namespace

TeachingMark TeachingRow::getMark(Technique technique) const
{
    if (prematureTechniques.contains(technique))
        return TeachingMark::Early;
    if (taught == technique)
        return TeachingMark::Teaches;
    if (needed.contains(technique))
        return TeachingMark::Needs;
    return used.contains(technique) ? TeachingMark::Uses : TeachingMark::None;
}

std::optional<std::vector<TeachingRow>> buildTeachingChart(const Project& project, const TaskContext& work)
{
    const auto solveChunk = [&](std::int64_t first, std::int64_t end) {
        std::vector<TeachingRow> chunk;
        for (std::int64_t index = first; index < end && !work.stop.stop_requested(); ++index)
            chunk.push_back(analyzeTechniqueUse(project.levels[index],
                                                project.library->players.selectedProfile(), work.stop));
        return chunk;
    };
    std::vector<TeachingRow> rows;
    TeachingTracker tracker(project.teachingOrder);
    const auto consumeChunk = [&](std::vector<TeachingRow> chunk) {
        for (TeachingRow& row : chunk) {
            tracker.processLevel(project.levels[rows.size()].entry->level, row);
            rows.push_back(std::move(row));
        }
        return true;
    };
    if (!parallelFor(std::ssize(project.levels), 64, work, solveChunk, consumeChunk))
        return {};
    return rows;
}

std::string formatPrematureTechniques(const TeachingRow& row)
{
    return translate("Level %1 demands what has not been taught yet: %2.", row.number,
                     formatTechniqueNames(row.prematureTechniques));
}

} // namespace runegrid::inline generator
