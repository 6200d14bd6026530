#include "ui/workspaces/level/LevelScene.h"

#include "ui/document/EffortFormat.h"

#include <QCoreApplication>

#include <algorithm>
#include <utility>

namespace runegrid::inline ui {
namespace {

/// The element that the legend's samples show.
constexpr int sampleValue = 2;

CellAppearance makeSampleCell(CellStyle style, Tint tint = {}, std::optional<Tone> outline = {})
{
    CellAppearance appearance;
    appearance.style = style;
    appearance.value = style == CellStyle::Blank ? Grid::blank : sampleValue;
    appearance.tint = tint;
    appearance.outline = outline;
    return appearance;
}

std::optional<CellStyle> getStyleAfterEvent(const TraceEvent& event)
{
    switch (event.kind) {
    case TraceEvent::Kind::Supported:
    case TraceEvent::Kind::SwappedIn:
    case TraceEvent::Kind::SearchAdded:
        return CellStyle::Supporting;
    case TraceEvent::Kind::Pruned:
        return CellStyle::Pruned;
    case TraceEvent::Kind::Kept:
        return CellStyle::Kept;
    default:
        return event.addsClue() ? std::optional(CellStyle::Placed) : std::nullopt;
    }
}

/// Builds the scene in layers: clues, overlays, the current step, and the verdict's evidence.
class SceneComposer {
    Q_DECLARE_TR_FUNCTIONS(runegrid::SceneComposer)

public:
    SceneComposer(const DraftResult& draftResult, const Analysis* analysis,
                  const TimelinePosition& timelinePosition, const Overlays& overlays)
        : m_draftResult(draftResult),
          m_analysis(analysis),
          m_timelinePosition(timelinePosition),
          m_overlays(overlays)
    {
        if (timelinePosition.kind == TimelineKind::Generation &&
            timelinePosition.attemptIndex < std::ssize(draftResult.trace.attempts))
            m_attempt = &draftResult.trace.attempts[timelinePosition.attemptIndex];
        if (analysis && analysis->solve)
            m_solve = &*analysis->solve;
        m_table = m_attempt ? &m_attempt->board : draftResult.level ? &draftResult.level->board : nullptr;
        m_showsResult = !m_attempt || (draftResult.level && m_attempt == &draftResult.trace.attempts.back() &&
                                       timelinePosition.stepCount == std::ssize(m_attempt->events));
    }

    LevelScene compose(const Recipe& recipe)
    {
        m_scene = BoardScene(m_draftResult.puzzle.order());
        m_scene.headers = m_draftResult.recipe.rules == Rules::Group;
        m_scene.runes = m_table ? m_table->runes : m_draftResult.getRunes();
        if (m_draftResult.level)
            m_scene.customRuneNames = m_draftResult.level->customRuneNames;
        addClues();
        addCellConstraints(recipe);
        if (m_timelinePosition.kind == TimelineKind::Solve)
            addSolvedCells();
        for (const Overlay overlay : m_overlays)
            addOverlay(overlay);
        if (m_attempt && m_timelinePosition.stepCount < std::ssize(m_attempt->events))
            highlightEvent();
        else if (!completedSteps().empty())
            highlightStep(completedSteps().back());
        if (m_analysis && m_showsResult &&
            (completedSteps().empty() || completedSteps().size() == m_solve->steps.size()))
            addVerdict(m_analysis->verdict);
        return {std::move(m_scene), std::move(m_legend)};
    }

private:
    void addLegendEntry(const CellAppearance& appearance, const QString& label)
    {
        m_legend.push_back({appearance, label});
    }

    void addTint(const CellSet& cells, Tint tint, const QString& label, CellStyle sample = CellStyle::Clue)
    {
        m_scene.tintCells(cells, tint);
        addLegendEntry(makeSampleCell(sample, tint), label);
    }

    void addOutline(const CellSet& cells, Tone tone, const QString& label)
    {
        m_scene.outlineCells(cells, tone);
        addLegendEntry(makeSampleCell(CellStyle::Blank, {}, tone), label);
    }

    std::span<const SolveStep> completedSteps() const
    {
        if (!m_solve || m_timelinePosition.kind != TimelineKind::Solve)
            return {};
        return std::span(m_solve->steps)
            .first(std::min<std::size_t>(m_timelinePosition.stepCount, m_solve->steps.size()));
    }

    void addClues()
    {
        if (!m_attempt || !m_overlays.contains(Overlay::CellStates)) {
            if (m_attempt)
                m_scene.fillCells(m_attempt->getCluesAfter(m_timelinePosition.stepCount), m_table->solution,
                                  CellStyle::Clue);
            else
                m_scene.fillCells(m_draftResult.puzzle.filledCells(), m_draftResult.puzzle, CellStyle::Clue);
            addLegendEntry(makeSampleCell(CellStyle::Clue), tr("Clue"));
            return;
        }
        for (const TraceEvent& event : std::span(m_attempt->events).first(m_timelinePosition.stepCount)) {
            const std::optional<CellStyle> style = event.cell ? getStyleAfterEvent(event) : std::nullopt;
            if (!style)
                continue;
            CellAppearance& appearance = m_scene.at(*event.cell);
            appearance.style = *style;
            // On the finished board, hide pruned values so that every visible rune is a clue.
            appearance.value = *style == CellStyle::Pruned && m_showsResult
                                   ? Grid::blank
                                   : m_table->solution.at(*event.cell);
        }
        addLegendEntry(makeSampleCell(CellStyle::Placed), tr("Placed"));
        addLegendEntry(makeSampleCell(CellStyle::Supporting), tr("Supporting"));
        addLegendEntry(makeSampleCell(CellStyle::Kept), tr("Kept"));
        addLegendEntry(makeSampleCell(CellStyle::Pruned), tr("Pruned"));
        m_legend.back().appearance.value = Grid::blank;
    }

    void addCellConstraints(const Recipe& recipe)
    {
        if (recipe.group == m_draftResult.recipe.group)
            m_scene.markCellConstraints(recipe.pins, recipe.bans);
        addLegendEntry(makeSampleCell(CellStyle::Clue), tr("Pinned"));
        m_legend.back().appearance.pinned = true;
        addLegendEntry(makeSampleCell(CellStyle::Blank), tr("Banned"));
        m_legend.back().appearance.banned = true;
    }

    void addSolvedCells()
    {
        for (const SolveStep& step : completedSteps()) {
            if (step.placed) {
                m_scene.at(step.placed->cell).style = CellStyle::Entered;
                m_scene.at(step.placed->cell).value = step.placed->value;
            }
        }
        addLegendEntry(makeSampleCell(CellStyle::Entered), tr("Worked out"));
    }

    void addOverlay(Overlay overlay)
    {
        if (overlay == Overlay::Solution)
            addSolution();
        else if (overlay == Overlay::Scores)
            addScores();
        else if (overlay == Overlay::SolveOrder && m_showsResult)
            addSolveOrder();
        else if (overlay == Overlay::Redundant && m_showsResult)
            addTint(m_analysis ? m_analysis->redundantClues.value_or(CellSet()) : CellSet(),
                    Tint::fromTone(Tone::Warn), tr("Redundant"));
        else if (overlay == Overlay::FirstStep && !m_draftResult.trace.attempts.empty())
            addTint(m_draftResult.firstStepCells, Tint::fromCategory(2), tr("First step"));
        else if (overlay == Overlay::IdentityLine && m_table)
            addTint(m_table->identityLine(), Tint::fromCategory(1), tr("Identity line"));
        else if (overlay == Overlay::Inverses && m_table)
            addTint(m_table->inverses(), Tint::fromCategory(3), tr("Inverses"));
        else if (overlay == Overlay::NonCommuting && m_table)
            addTint(m_table->nonCommutingPairs(), Tint::fromCategory(4), tr("Non-commuting"));
    }

    void addSolution()
    {
        const Grid* solution = m_table ? &m_table->solution : nullptr;
        if (!solution && m_analysis && m_analysis->verdict.solution)
            solution = &*m_analysis->verdict.solution;
        if (!solution)
            return;
        for (const Cell cell : CellSet::makeFullBoard(m_scene.order())) {
            CellAppearance& appearance = m_scene.at(cell);
            if (appearance.style == CellStyle::Blank || appearance.style == CellStyle::Pruned) {
                appearance.style = CellStyle::Solution;
                appearance.value = solution->at(cell);
            }
        }
        addLegendEntry(makeSampleCell(CellStyle::Solution), tr("Solution"));
    }

    void addScores()
    {
        const std::vector<Attempt>& attempts = m_draftResult.trace.attempts;
        const Attempt* scoredAttempt = m_attempt ? m_attempt : attempts.empty() ? nullptr : &attempts.back();
        if (!scoredAttempt || scoredAttempt->scores.empty())
            return;
        const auto [minScore, maxScore] = std::ranges::minmax(scoredAttempt->scores);
        for (const Cell cell : CellSet::makeFullBoard(m_scene.order())) {
            CellAppearance& appearance = m_scene.at(cell);
            if (!isGiven(appearance.style) && appearance.style != CellStyle::Pruned)
                continue;
            const int score = scoredAttempt->scores[cell.row * m_scene.order() + cell.column];
            appearance.cornerNumber = score;
            if (isGiven(appearance.style))
                appearance.tint =
                    Tint::fromHeat((score - minScore) * 1000 / std::max(maxScore - minScore, 1));
        }
        addLegendEntry(makeSampleCell(CellStyle::Clue, Tint::fromHeat(0)), tr("Score %1").arg(minScore));
        addLegendEntry(makeSampleCell(CellStyle::Clue, Tint::fromHeat(1000)), tr("Score %1").arg(maxScore));
    }

    /// Shades each blank by the mean time that simulated players spend before they fill it.
    void addStallHeat()
    {
        const CellSet blanks = CellSet::makeFullBoard(m_scene.order()) - m_draftResult.puzzle.filledCells();
        if (!m_analysis || !m_analysis->difficulty || blanks.empty())
            return;
        const std::vector<int>& times = m_analysis->difficulty->simulation.cellMilliseconds;
        if (std::ssize(times) != std::int64_t{m_scene.order()} * m_scene.order())
            return;
        const auto getTime = [&](Cell cell) {
            return std::int64_t{times[cell.row * m_scene.order() + cell.column]};
        };
        const std::int64_t minTime = getTime(std::ranges::min(blanks.toVector(), {}, getTime));
        // Full heat takes at least twice the quickest time, so that an even solve shows no stall.
        const std::int64_t maxTime = std::max<std::int64_t>(std::ranges::max(times), 2 * minTime + 1);
        for (const Cell cell : blanks)
            m_scene.at(cell).tint =
                Tint::fromHeat(static_cast<int>((getTime(cell) - minTime) * 1000 / (maxTime - minTime)));
        addLegendEntry(makeSampleCell(CellStyle::Blank, Tint::fromHeat(0)),
                       tr("Quick, %1").arg(formatEffort(static_cast<double>(minTime) / 1000)));
        addLegendEntry(makeSampleCell(CellStyle::Blank, Tint::fromHeat(1000)),
                       tr("Stall, %1").arg(formatEffort(static_cast<double>(maxTime) / 1000)));
    }

    void addSolveOrder()
    {
        addStallHeat();
        CellSet bottlenecks;
        int filledCount = 0;
        bool hasPendingBottleneck = false;
        for (std::size_t index = 0; m_solve && index < m_solve->steps.size(); ++index) {
            // An elimination-only step has no cell, so its bottleneck is attributed to the next step that
            // fills one.
            hasPendingBottleneck = hasPendingBottleneck || isBottleneck(*m_solve, index);
            if (const std::optional<Entry>& placed = m_solve->steps[index].placed) {
                m_scene.at(placed->cell).cornerNumber = ++filledCount;
                bottlenecks.set(placed->cell, std::exchange(hasPendingBottleneck, false));
            }
        }
        addOutline(bottlenecks, Tone::Neutral, tr("Bottleneck"));
    }

    void highlightEvent()
    {
        const std::optional<Cell> cell = m_timelinePosition.stepCount > 0
                                             ? m_attempt->events[m_timelinePosition.stepCount - 1].cell
                                             : std::nullopt;
        const CellSet highlighted = cell ? CellSet{*cell} : CellSet();
        addOutline(highlighted, Tone::Accent, tr("This step"));
        addTint(m_timelinePosition.evidence - highlighted, Tint::fromTone(Tone::Good), tr("Evidence"));
        addTint(m_timelinePosition.undeterminedCells - highlighted, Tint::fromTone(Tone::Warn),
                tr("Left open"), CellStyle::Blank);
    }

    void highlightStep(const SolveStep& step)
    {
        CellSet highlighted;
        if (step.placed)
            highlighted.insert(step.placed->cell);
        for (const Entry& entry : step.ruledOut) {
            m_scene.at(entry.cell).ruledOut |= bit(entry.value);
            highlighted.insert(entry.cell);
        }
        const bool isLockedSet =
            step.technique == Technique::RowSet || step.technique == Technique::ColumnSet;
        for (const Cell cell : isLockedSet ? step.evidence : CellSet())
            m_scene.at(cell).pencilMarks = step.values;
        addOutline(highlighted, Tone::Accent, tr("This step"));
        addTint(step.evidence - highlighted, Tint::fromTone(Tone::Good), tr("Evidence"));
    }

    void addVerdict(const Verdict& verdict)
    {
        if (verdict.kind == Verdict::Kind::Contradictory) {
            m_scene.outlineCells(verdict.conflictCells, Tone::Bad);
            addTint(verdict.conflictCells, Tint::fromTone(Tone::Bad), tr("Clash"));
            m_legend.back().appearance.outline = Tone::Bad;
        } else if (verdict.solution && verdict.secondSolution) {
            const CellSet differing = verdict.solution->findDifferingCells(*verdict.secondSolution);
            m_scene.fillCells(differing, *verdict.solution, CellStyle::Blank);
            for (const Cell cell : differing)
                m_scene.at(cell).alternativeValue = verdict.secondSolution->at(cell);
            addTint(differing, Tint::fromTone(Tone::Warn), tr("Two answers"), CellStyle::Blank);
            m_legend.back().appearance.value = sampleValue;
            m_legend.back().appearance.alternativeValue = sampleValue + 1;
            addOutline(verdict.disambiguatingClues, Tone::Good,
                       verdict.isDisambiguationProven ? tr("Settles it") : tr("Would help"));
        }
    }

    const DraftResult& m_draftResult;
    const Analysis* m_analysis;
    const TimelinePosition& m_timelinePosition;
    const Overlays& m_overlays;
    const Attempt* m_attempt = nullptr;
    const Solve* m_solve = nullptr;
    /// The displayed table, or null.
    const Board* m_table = nullptr;
    /// Whether the displayed clues are those of the finished board.
    bool m_showsResult = false;
    BoardScene m_scene;
    std::vector<LevelLegendEntry> m_legend;
};

} // namespace

LevelScene composeScene(const DraftResult& draftResult, const Analysis* analysis, const Recipe& recipe,
                        const TimelinePosition& timelinePosition, const Overlays& overlays)
{
    return SceneComposer(draftResult, analysis, timelinePosition, overlays).compose(recipe);
}

} // namespace runegrid::inline ui
