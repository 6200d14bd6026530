#include "generator/text/Narration.h"

#include "generator/pipeline/LevelGenerator.h"
#include "generator/text/HintProvider.h"
#include "generator/text/PlayerNarration.h"
#include "model/formats/Defaults.h"
#include "model/formats/grids/GameId.h"
#include "tests/main/TestMain.h"

#include <QRegularExpression>

using namespace runegrid;

class NarrationTest : public QObject {
    Q_OBJECT

    static bool containsText(const std::string& text, const std::string& substring)
    {
        return text.find(substring) != std::string::npos;
    }

    static Recipe makeRecipe(const char* group, Rules rules, std::optional<Tier> tier, std::uint64_t seed)
    {
        Recipe recipe;
        recipe.group = group;
        recipe.templateName = tier ? "scatter" : "identityHeavy";
        recipe.phase = Phase::Challenge;
        recipe.rules = rules;
        recipe.tier = tier;
        recipe.seed = seed;
        recipe.clues.kind = tier ? ClueRequest::Kind::Minimal : ClueRequest::Kind::FromPhase;
        return recipe;
    }

    /// Returns whether `text` names no cell, and is the same whichever value `step` places.
    static bool isFitForPlayer(const std::string& text, SolveStep step, const ValueNames& names)
    {
        static const QRegularExpression cellNameOrPlaceholder(R"(r\dc\d|%)");
        if (step.placed)
            step.placed->value = (step.placed->value + 1) % static_cast<int>(names.size());
        return !QString::fromStdString(text).contains(cellNameOrPlaceholder) &&
               text.ends_with(step.placed ? "marked cell?" : ".") &&
               text == narrateStepForPlayer(step, names);
    }

    static std::string explainGameId(const char* id, Rules rules)
    {
        const Grid puzzle = *readGameId(id);
        return narrateVerdict(checkUniqueness(puzzle, rules), puzzle, rules, makeNumberNames(puzzle.order()));
    }

private slots:
    void everyStepEndsWithItsConclusion()
    {
        TechniqueSet narrated;
        for (const Rules rules : enumValues<Rules>()) {
            for (std::uint64_t seed = 1; seed <= 24; ++seed) {
                Recipe recipe = makeRecipe("D4", rules == Rules::Group ? rules : Rules::Latin,
                                           seed % 2 == 0 ? Tier::Sets : Tier::Chains, seed);
                recipe.hideIdentity = rules == Rules::Group;

                std::optional<Level> level = generateLevel(recipe, getDefaultLibrary()).level;
                if (!level)
                    continue;
                // A fair level has so many clues that it rarely needs the patterns of assisted rules, so
                // remove some.
                if (rules == Rules::Assisted)
                    level->board.clues = level->board.clues - CellSet::makeRowAndColumn(1, 8);
                const ValueNames names = makeNumberNames(level->board.order());
                const Solve solve = solveStepByStep(level->board.puzzle(), rules);
                const std::vector<std::string> sentences = narrateSolve(solve, level->board.puzzle(), names);
                for (std::size_t index = 0; index < sentences.size(); ++index) {
                    const SolveStep& step = solve.steps[index];
                    const std::string& text = sentences[index];
                    QVERIFY2(step.placed ? text.ends_with(formatCell(step.placed->cell) + " is " +
                                                          names[step.placed->value] + ".")
                                         : containsText(text, "cannot be"),
                             text.c_str());
                    QVERIFY2(!containsText(text, "%") && !containsText(text, "  ") &&
                                 !containsText(text, " ,"),
                             text.c_str());
                    const std::string playerText = narrateStepForPlayer(step, names);
                    QVERIFY2(isFitForPlayer(playerText, step, names), playerText.c_str());

                    narrated.insert(step.technique);
                }
            }
        }
        const TechniqueSet allTechniques = TechniqueSet::makeUpToTier(Tier::Chains, Rules::Group) |
                                           TechniqueSet::makeUpToTier(Tier::Chains, Rules::Assisted);
        QVERIFY2(narrated == allTechniques, formatTechniqueNames(allTechniques - narrated).c_str());
    }

    void eventExplanationsMatchTheTrace()
    {
        std::array<int, 2> prunedAndKeptCounts{};
        for (const Rules rules : enumValues<Rules>()) {
            for (const char* group : {"C4", "S3", "Q8"}) {
                const Recipe recipe = makeRecipe(group, rules, {}, 7);
                Trace trace;
                QVERIFY(generateLevel(recipe, getDefaultLibrary(), {&trace, true, true, {}}).level);
                const Attempt& attempt = trace.attempts.back();
                const Template& clueTemplate = **getDefaultLibrary().findTemplate(recipe.templateName);
                const ValueNames names = makeNumberNames(attempt.board.order());
                for (std::size_t index = 0; index < attempt.events.size(); ++index) {
                    const TraceEvent& event = attempt.events[index];
                    const EventExplanation explanation =
                        narrateEvent(attempt, index, {recipe, clueTemplate, names});

                    QVERIFY2(!event.cell || containsText(explanation.text, formatCell(*event.cell)),
                             explanation.text.c_str());
                    QVERIFY(!summarizeEvent(event, clueTemplate).empty());
                    if (event.kind == TraceEvent::Kind::Placed)
                        QVERIFY(containsText(explanation.text,
                                             toDisplayString(clueTemplate.steps[event.detail].cells)));
                    if (event.kind == TraceEvent::Kind::Pruned) {
                        QVERIFY(containsText(explanation.text,
                                             "is " + names[attempt.board.solution.at(*event.cell)]));
                        QVERIFY(!explanation.evidence.empty() && !explanation.evidence.contains(*event.cell));
                        ++prunedAndKeptCounts[0];
                    }
                    if (event.kind == TraceEvent::Kind::Kept &&
                        static_cast<KeepReason>(event.detail) == KeepReason::Needed) {
                        QVERIFY2(explanation.unsolvedCells.contains(*event.cell), explanation.text.c_str());
                        QCOMPARE((explanation.unsolvedCells & attempt.getCluesAfter(index)).size(), 1);
                        ++prunedAndKeptCounts[1];
                    }
                }
            }
        }
        QCOMPARE_GT(prunedAndKeptCounts[0], 20);
        QCOMPARE_GT(prunedAndKeptCounts[1], 5);
    }

    void verdictsNameTheirEvidence()
    {
        QVERIFY(containsText(explainGameId("4i:1_2b2j3", Rules::Latin), "the tier is singles"));
        QCOMPARE(explainGameId("4i:1b1l", Rules::Latin), "Row 1 has 1 twice, at r1c1 and r1c4.");
        QVERIFY(containsText(explainGameId("4i:1_2_3_4_2_1_4_3_3_4b4_3b", Rules::Latin),
                             "4 cells: r3c3, r3c4, r4c3 and r4c4. A clue that r"));
        QVERIFY(
            containsText(explainGameId("3i:1_3_2_2_1_3_3_2_1", Rules::Group), "No group has this table: ("));
    }

    void hintsDistinguishAMistakeFromASecondSolution()
    {
        const Grid solution = *readGameId("4i:1_2_3_4_2_3_4_1_3_4_1_2_4_1_2_3");
        const ValueNames names = makeNumberNames(4);
        Grid uniqueGrid = *readGameId("4i:1_2b2j3");
        uniqueGrid.set({1, 1}, 0);
        QVERIFY(findRuleViolations(uniqueGrid, Rules::Latin, names).empty());
        QCOMPARE(findMistake(uniqueGrid, solution, Rules::Latin, names)->cells, (CellSet{{1, 1}}));

        Grid ambiguousGrid = *readGameId("4i:1_2b2k");
        ambiguousGrid.set({1, 1}, 0);
        QVERIFY(!findMistake(ambiguousGrid, solution, Rules::Latin, names));
        const Hint hint = findNextHint(ambiguousGrid, Rules::Latin, names);
        QVERIFY(!hint.entry && containsText(hint.text, "more than one way"));
    }

    void eachRuleSetHasItsOwnMistakes()
    {
        const Grid grid = *readGameId("3i:1_3_2_2_1_3_3_2_1");
        QVERIFY(findRuleViolations(grid, Rules::Latin, makeNumberNames(3)).empty());
        QCOMPARE(findRuleViolations(grid, Rules::Assisted, makeNumberNames(3)).front().cells,
                 (CellSet{{0, 1}, {1, 0}}));
        QVERIFY(containsText(findRuleViolations(grid, Rules::Group, makeNumberNames(3)).front().text,
                             "must be equal"));
    }
};

RUNEGRID_TEST(NarrationTest)
#include "NarrationTest.moc"
