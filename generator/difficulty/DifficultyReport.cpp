#include "generator/difficulty/DifficultyReport.h"

#include "model/puzzle/LevelPatterns.h"
#include "model/puzzle/TechniqueList.h"

namespace runegrid::inline generator {

DifficultyReport makeDifficultyReport(const Board& board, const Recipe& recipe, const PlayerProfiles& players,
                                      const std::stop_token& stop)
{
    const Player player = makePlayer(recipe, players.selectedProfile());
    DifficultyReport report;
    report.simulation = simulatePlayer(board, player, {.recordCellTimes = true, .stop = stop});
    report.skill = players.selected;
    for (const Skill skill : enumValues<Skill>())
        report.efforts[skill] = skill == players.selected
                                    ? report.simulation.effort
                                    : computeEffort(board, makePlayer(recipe, players.bySkill[skill]), stop);
    const auto measurePatterns = [&](TechniqueSet patterns) {
        return PatternMeasures{
            report.simulation.computeSharePercent(patterns),
            computeTimeSavedPercent(board, player, report.simulation.effort, patterns, stop)};
    };
    report.patterns = getLevelPatterns(board, recipe.rules, recipe.patterns);
    for (const Technique pattern : listTechniques(report.patterns))
        report.byPattern[pattern] = measurePatterns({pattern});
    report.allPatterns = measurePatterns(report.patterns);
    return report;
}

} // namespace runegrid::inline generator
