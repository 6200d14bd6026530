#include "model/authoring/Sketch.h"

#include "model/authoring/Relabel.h"
#include "model/groups/Algebra.h"
#include "model/naming/TextRewrite.h"
#include "model/project/DraftEdits.h"
#include "model/project/DraftText.h"
#include "model/puzzle/Symbols.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleProjects.h"

using namespace runegrid;

class SketchTest : public QObject {
    Q_OBJECT

    /// Returns the rune of each clue.
    static Grid getShownRunes(const Draft& draft)
    {
        const Sketch sketch = getSketch(draft);
        Grid runes(sketch.order());
        for (const Cell cell : sketch.clues.filledCells())
            runes.set(cell, sketch.runes[sketch.clues.at(cell)]);
        return runes;
    }

    static Draft makeLevelDraft() { return makeDraftFromLevel(test::makeCampaignProject(1).levels[0]); }

    static Cell getFirstBlank(const Draft& draft)
    {
        return *(CellSet::makeFullBoard(4) - draft.level->board.clues).begin();
    }

private slots:
    void aLevelKeepsItsTableWhileTheRunesAgree()
    {
        const Draft original = makeLevelDraft();
        const Cell cell = getFirstBlank(original);
        const int answer = original.level->board.solution.at(cell);
        const Draft agreeing = placeRune(original, cell, answer);
        QCOMPARE(agreeing.level->board.solution, original.level->board.solution);
        QCOMPARE(placeRune(agreeing, cell, Grid::blank).level->board, original.level->board);

        const Draft differing = placeRune(original, cell, (answer + 1) % 4);
        QVERIFY(!differing.level);
        QCOMPARE(differing.recipe.templateName, "");
        QCOMPARE(getShownRunes(placeRune(differing, cell, Grid::blank)), getShownRunes(original));
    }

    void theLastRuneOfATableMakesALevel()
    {
        Draft draft = clearBoard({}, 4);
        Grid expected(4);
        for (const Cell cell : CellSet::makeFullBoard(4)) {
            QVERIFY(!draft.level);
            expected.set(cell, (cell.row + cell.column + 2) % 4);
            draft = placeRune(draft, cell, expected.at(cell));
        }
        QVERIFY(isGroupTable(draft.level->board.solution));
        QCOMPARE(draft.level->board.identity, 0);
        QCOMPARE(getShownRunes(draft), expected);
    }

    void clearingKeepsTheRunesAndTheText()
    {
        Draft draft = exchangeRunes(makeLevelDraft(), 0, 20);
        draft.level->title = "Mine";
        draft = clearBoard(draft, 5);
        QCOMPARE(draft.puzzleRunes, (std::vector<std::uint8_t>{0, 1, 2, 3, 20}));
        QCOMPARE(draft.puzzle, Grid(5));
        QCOMPARE(draft.text.title.value_or(""), "Mine");
    }

    void pinsBansAndTheTutorialFollowARelabeling()
    {
        Draft draft = makeLevelDraft();
        const Board board = draft.level->board;
        const Cell clue = *board.clues.begin();
        const Cell blank = getFirstBlank(draft);
        draft.recipe.pins = {clue};
        draft.recipe.bans = {blank};
        TutorialStep step{
            translate("%1 is %2.", formatCell(blank), getSymbol(*draft.level, board.solution.at(blank))),
            {clue},
            blank};
        recordExpectedRunes(step, board);
        draft.level->tutorial = {step};

        draft = *moveElement(exchangeRunes(draft, board.runes[board.solution.at(blank)], 31), 0, 3);
        const auto getMovedCell = [](Cell cell) { return Cell{(cell.row + 3) % 4, (cell.column + 3) % 4}; };
        const Level level = applyDraftText(*draft.level, draft.text);
        QVERIFY(isGroupTable(level.board.solution));
        QCOMPARE(level.board.identity, 3);
        QCOMPARE(level.recipe.pins, CellSet{getMovedCell(clue)});
        QCOMPARE(level.recipe.bans, CellSet{getMovedCell(blank)});
        QCOMPARE(level.tutorial[0].cells, CellSet{getMovedCell(clue)});
        QCOMPARE(level.tutorial[0].text, formatCell(getMovedCell(blank)) + " is Dawn.");
        QVERIFY(!findStepError(level.tutorial, 0, level.board));
    }

    void aSketchIsRelabeledLikeALevel()
    {
        const Draft levelDraft = makeLevelDraft();
        Draft sketchDraft = levelDraft;
        const Cell cell = getFirstBlank(levelDraft);
        sketchDraft = placeRune(sketchDraft, cell, (levelDraft.level->board.solution.at(cell) + 1) % 4);
        sketchDraft = placeRune(sketchDraft, cell, Grid::blank);
        const auto relabel = [](const Draft& draft) {
            return getSketch(*moveElement(exchangeRunes(draft, 1, 2), 3, 1));
        };
        QCOMPARE(relabel(sketchDraft), relabel(levelDraft));
    }

    void assistedRulesKeepTheIdentityFirst()
    {
        const Draft assisted = setSketchRules(makeLevelDraft(), Rules::Assisted);
        RUNEGRID_VERIFY_CONTAINS(test::getErrorText(moveElement(assisted, 2, 0)), "identity");
        QVERIFY(moveElement(assisted, 2, 1));
        QVERIFY(!setSketchRules(*moveElement(makeLevelDraft(), 2, 0), Rules::Assisted).level);
    }

    void onlyWholeReferencesAreRewritten()
    {
        const TextSubstitutions substitutions{{1, 2, 0}, {{"Sun", "Moon"}, {"Moon", "Sun"}, {"2", "a.b"}}};
        QCOMPARE(rewriteReferences("Row 1, column 2: Sun·Moon at r3c1; rows 1, 2 and 3. 2", substitutions),
                 "Row 2, column 3: Moon·Sun at r1c2; rows 2, 3 and 1. a.b");
        const std::string unchanged = "Sunday, a sun, arrow 1, row 99999999999, r0c9, 22 Moonü";
        QCOMPARE(rewriteReferences(unchanged, substitutions), unchanged);
    }
};

RUNEGRID_TEST(SketchTest)
#include "SketchTest.moc"
