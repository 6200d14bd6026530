#include "ui/workspaces/level/LevelStatisticsPanel.h"

#include "generator/draft/Analysis.h"
#include "generator/text/Narration.h"
#include "model/puzzle/TechniqueList.h"
#include "ui/document/EffortFormat.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/EnumCombo.h"
#include "ui/workspaces/level/MeterList.h"

#include <QGridLayout>
#include <QLabel>

#include <map>

namespace runegrid::inline ui {
namespace {

constexpr const char* missingValueText = "–";

std::vector<Meter> makeQualityMeters(const Board& board)
{
    const QualityMeter meter(board);
    const Quality quality = meter.measure(board.clues);
    const Quality maximum = meter.measure(CellSet::makeFullBoard(board.order()));
    const auto makeMeter = [&](QualityCount count, const QString& name) {
        return Meter{name, quality[count], maximum[count],
                     LevelStatisticsPanel::tr("%1 %2, out of a possible %3")
                         .arg(quality[count])
                         .arg(QString::fromStdString(toDisplayString(count)))
                         .arg(maximum[count])};
    };
    return {makeMeter(QualityCount::IdentityRow, LevelStatisticsPanel::tr("Identity row")),
            makeMeter(QualityCount::IdentityColumn, LevelStatisticsPanel::tr("Identity column")),
            makeMeter(QualityCount::Inverses, LevelStatisticsPanel::tr("Inverses")),
            makeMeter(QualityCount::NonCommuting, LevelStatisticsPanel::tr("Non-commuting")),
            makeMeter(QualityCount::RowsTouched, LevelStatisticsPanel::tr("Rows touched")),
            makeMeter(QualityCount::ColumnsTouched, LevelStatisticsPanel::tr("Columns touched"))};
}

std::vector<Meter> makeTechniqueMeters(const Solve& solve)
{
    std::map<Technique, int> useCounts;
    for (const SolveStep& step : solve.steps)
        ++useCounts[step.technique];
    std::vector<Meter> meters;
    meters.reserve(useCounts.size());
    for (const auto& [technique, count] : useCounts) {
        meters.push_back({QString::fromStdString(getTechniqueName(technique)), count,
                          static_cast<int>(solve.steps.size()),
                          QString::fromStdString(explainTechnique(technique))});
    }
    return meters;
}

/// Returns one meter per element of `patterns`, and one for their total if there are several.
std::vector<Meter> makePatternMeters(const DifficultyReport& report, const std::vector<Technique>& patterns,
                                     int PatternMeasures::*measure, const QString& explanation)
{
    std::vector<Meter> meters;
    const auto addMeter = [&](const QString& name, const PatternMeasures& measures) {
        meters.push_back({name, measures.*measure, 100, explanation,
                          LevelStatisticsPanel::tr("%1%").arg(measures.*measure)});
    };
    for (const Technique pattern : patterns)
        addMeter(QString::fromStdString(getTechniqueName(pattern)), report.byPattern[pattern]);
    if (meters.size() > 1)
        addMeter(LevelStatisticsPanel::tr("All patterns"), report.allPatterns);
    return meters;
}

} // namespace

LevelStatisticsPanel::LevelStatisticsPanel(QWidget* parent)
    : QWidget(parent),
      m_clues(makeLabel({}, TextRole::Title)),
      m_target(makeLabel({}, TextRole::Caption)),
      m_tier(makeLabel({}, TextRole::Title)),
      m_effort(makeLabel({}, TextRole::Title)),
      m_spread(makeLabel({}, TextRole::Caption)),
      m_effortRange(makeParagraph({}, TextRole::Caption)),
      m_patternHeading(makeLabel(tr("Pattern share"), TextRole::Section)),
      m_patternShares(new MeterList),
      m_timeSavedHeading(makeLabel(tr("Time saved"), TextRole::Section)),
      m_timeSaved(new MeterList),
      m_qualityHeading(makeLabel(tr("Where the clues lie"), TextRole::Section)),
      m_quality(new MeterList),
      m_techniqueHeading(makeLabel(tr("Techniques used"), TextRole::Section)),
      m_techniques(new MeterList)
{
    m_target->setObjectName("target");
    setAccessibleInfo(m_quality, "quality", m_qualityHeading->text(), {});
    setAccessibleInfo(m_techniques, "techniques", m_techniqueHeading->text(), {});
    setAccessibleInfo(m_patternShares, "patternShares", m_patternHeading->text(), {});
    setAccessibleInfo(m_timeSaved, "timeSaved", m_timeSavedHeading->text(), {});
    setAccessibleInfo(m_effortRange, "effortRange", {},
                      tr("The times of the project's other player profiles"));
    showDifficulty(nullptr);
    installColumn(this,
                  {buildSummary(), m_effortRange, m_patternHeading, m_patternShares, m_timeSavedHeading,
                   m_timeSaved, m_qualityHeading, m_quality, m_techniqueHeading, m_techniques},
                  2);
    for (QLabel* heading : {m_patternHeading, m_timeSavedHeading, m_qualityHeading, m_techniqueHeading})
        heading->setContentsMargins(0, spacing::margin, 0, 0);
}

QLayout* LevelStatisticsPanel::buildSummary()
{
    setAccessibleInfo(m_clues, "clues", {}, tr("The cells that the player is given"));
    setAccessibleInfo(m_tier, "gradedTier", {},
                      tr("The hardest kind of technique that the level cannot be finished without"));
    setAccessibleInfo(m_effort, "effort", {},
                      tr("The mean solving time of simulated players. Its scale comes from Sudoku players; "
                         "the rates of patterns are estimates until playtests calibrate them."));
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    grid->setHorizontalSpacing(2 * spacing::gap);
    grid->addWidget(m_clues, 0, 0);
    grid->addWidget(m_target, 1, 0);
    grid->addWidget(m_tier, 0, 1);
    grid->addWidget(makeLabel(tr("tier"), TextRole::Caption), 1, 1);
    setAccessibleInfo(m_spread, "spread", {}, tr("The standard deviation of one simulated player's time"));
    grid->setRowMinimumHeight(2, spacing::gap);
    grid->addWidget(m_effort, 3, 0, 1, 2);
    grid->addWidget(m_spread, 4, 0, 1, 2);
    // Each column fits its text, but must not increase the card's minimum width.
    for (QLabel* label : {m_clues, m_target, m_tier, m_effort})
        label->setMinimumWidth(1);
    return grid;
}

void LevelStatisticsPanel::showBoardStatistics(const DraftResult& draftResult)
{
    m_rules = draftResult.recipe.rules;
    const int target =
        draftResult.level && draftResult.origin != Origin::Handmade ? draftResult.level->targetClues : 0;
    m_clues->setNum(draftResult.puzzle.filledCells().size());
    m_target->setText(target > 0 ? tr("clues, target %1").arg(target) : tr("clues"));
    m_quality->setMeters(draftResult.level ? makeQualityMeters(draftResult.level->board)
                                           : std::vector<Meter>());
    m_qualityHeading->setHidden(!draftResult.level);
}

void LevelStatisticsPanel::showDifficulty(const DifficultyReport* report)
{
    m_effort->setText(report ? formatEffort(report->simulation.effort) : missingValueText);
    m_spread->setText(report ? tr("effort, ± %1").arg(formatEffort(report->simulation.spreadSeconds))
                             : tr("effort"));
    QStringList parts;
    if (report) {
        for (const Skill skill : enumValues<Skill>()) {
            // No-break spaces keep each profile on one line.
            if (skill != report->skill)
                parts << tr("%1 %2")
                             .arg(formatEnumLabel(enumToString(skill)), formatEffort(report->efforts[skill]))
                             .replace(' ', QChar::Nbsp);
        }
    }
    m_effortRange->setText(parts.join(" · "));
    std::vector<Technique> patterns = listTechniques(report ? report->patterns : TechniqueSet());
    m_patternShares->setMeters(report ? makePatternMeters(*report, patterns, &PatternMeasures::sharePercent,
                                                          tr("The share of the simulated moves that use it"))
                                      : std::vector<Meter>());
    // Time saved is not measured for a pattern that the rules include.
    std::erase_if(patterns, [this](Technique pattern) { return isAvailable(pattern, m_rules); });
    m_timeSaved->setMeters(
        report
            ? makePatternMeters(*report, patterns, &PatternMeasures::timeSavedPercent,
                                tr("How much shorter the effort is than for a player who was not taught it"))
            : std::vector<Meter>());
    m_patternHeading->setHidden(m_patternShares->meters().empty());
    m_timeSavedHeading->setHidden(patterns.empty());
}

void LevelStatisticsPanel::showGrade(const Analysis* analysis)
{
    const std::optional<Tier> tier = analysis ? analysis->verdict.tier : std::nullopt;
    const Solve* solve = analysis && analysis->solve ? &*analysis->solve : nullptr;
    m_tier->setText(tier ? formatEnumLabel(enumToString(*tier)) : missingValueText);
    showDifficulty(tier && analysis->difficulty ? &*analysis->difficulty : nullptr);
    m_techniques->setMeters(solve ? makeTechniqueMeters(*solve) : std::vector<Meter>());
    m_techniqueHeading->setHidden(m_techniques->meters().empty());
}

} // namespace runegrid::inline ui
