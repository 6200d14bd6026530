#include "model/formats/DraftFormat.h"
#include "model/formats/PackFormat.h"
#include "model/formats/ProjectFormat.h"
#include "model/project/DraftEdits.h"
#include "model/project/DraftText.h"
#include "model/project/LevelImport.h"
#include "model/project/ProjectEdits.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleProjects.h"

using namespace runegrid;

class TutorialFormatTest : public QObject {
    Q_OBJECT

    static Cell getFirstBlank(const Board& board)
    {
        return *(CellSet::makeFullBoard(board.order()) - board.clues).begin();
    }

    static Project makeScriptedProject()
    {
        Project project = test::makeCampaignProject(2);
        editLevels(project, {project.levels[0].entry->id}, [](ProjectLevel& entry) {
            const Board& board = entry.level.board;
            entry.level.tutorial = {{"Look at \"this\" clue,\n星 <b>", {*board.clues.begin()}},
                                    {"Fill it in.", board.identityLine(), getFirstBlank(board)}};
            for (TutorialStep& step : entry.level.tutorial)
                recordExpectedRunes(step, board);
        });
        return project;
    }

    static QString getStepErrorText(const Level& level, int stepIndex)
    {
        const std::optional<TutorialStepError> error = findStepError(level.tutorial, stepIndex, level.board);
        return error ? QString::fromStdString(error->reason) : QString();
    }

private slots:
    void aProjectRoundTrips()
    {
        const Project project = makeScriptedProject();
        QCOMPARE(*readProject(writeProject(project)), project);
    }

    void aPackRoundTripsWithoutTheExpectedRunes()
    {
        const Project project = makeScriptedProject();
        const std::string pack = writePack(project.levels);
        QCOMPARE(QString::fromStdString(pack).count("\"tutorial\""), 1);
        QVERIFY(!QString::fromStdString(pack).contains("expected"));
        const std::vector<NumberedLevel> levels = *readPack(pack);
        QCOMPARE(levels[0].entry->level.tutorial, project.levels[0].entry->level.tutorial);
        QCOMPARE(levels[0].entry->level.customKeys.size(), 0);
    }

    void aGamesOwnTutorialKeyIsPreserved()
    {
        for (const std::string value : {"true", R"([{"video": "intro.mp4"}])"}) {
            const std::string member = "\"tutorial\": " + value;
            const std::string pack = test::replaceFirst(writePack(test::makeCampaignProject(1).levels),
                                                        "\"pins\"", member + ", \"pins\"");
            RUNEGRID_VERIFY_CONTAINS(QString::fromStdString(writePack(*readPack(pack))), member.c_str());
        }
    }

    void aMalformedStepIsRefusedWithItsPath()
    {
        const std::string pack = writePack(makeScriptedProject().levels);
        RUNEGRID_VERIFY_CONTAINS(
            test::getErrorText(readPack(test::replaceFirst(pack, "\"move\": [", "\"move\": [9"))),
            "levels[0].tutorial[1].move[0]");
    }

    void aDraftRoundTrips()
    {
        Draft draft;
        draft.puzzle = Grid(3);
        draft.puzzleRunes = {7, 0, 31};
        draft.puzzleRuneNames = {"ember"};
        draft.text = {"Title", "", makeScriptedProject().levels[0].entry->level.tutorial};
        QCOMPARE(*readDraft(writeDraft(draft)), draft);
    }

    void boardChangesBreakTheStepsThatTheyTouch()
    {
        const Level original = makeScriptedProject().levels[0].entry->level;
        QCOMPARE(getStepErrorText(original, 0) + getStepErrorText(original, 1), "");

        Level level = original;
        level.board.clues.insert(*level.tutorial[1].move);
        QCOMPARE(getStepErrorText(level, 0), "");
        RUNEGRID_VERIFY_CONTAINS(getStepErrorText(level, 1), "which is a clue");

        level = original;
        level.board.clues.erase(*level.board.clues.begin());
        RUNEGRID_VERIFY_CONTAINS(getStepErrorText(level, 0), "now has a blank");
        recordExpectedRunes(level.tutorial[0], level.board);
        QCOMPARE(getStepErrorText(level, 0), "");

        level = original;
        level.board.runes[level.board.solution.at(*level.tutorial[1].move)] = 31;
        RUNEGRID_VERIFY_CONTAINS(getStepErrorText(level, 1), "now has Dawn");

        level = original;
        level.tutorial.push_back(level.tutorial[1]);
        level.tutorial[0].cells.insert({20, 0});
        level.tutorial[1].text = " ";
        RUNEGRID_VERIFY_CONTAINS(getStepErrorText(level, 0), "off the board: r21c1");
        QCOMPARE(getStepErrorText(level, 1), "has no text");
        RUNEGRID_VERIFY_CONTAINS(getStepErrorText(level, 2), "step 2 has already filled");
    }

    void aNewBoardKeepsTheTutorial()
    {
        Project project = makeScriptedProject();
        const Tutorial expected = project.levels[0].entry->level.tutorial;
        QVERIFY(putLevel(project, 1, project.levels[1].entry->level, Origin::Chosen));
        QCOMPARE(project.levels[0].entry->level.tutorial, expected);

        Draft draft = makeDraftFromLevel(project.levels[0]);
        Recipe recipe = draft.recipe;
        ++recipe.seed;
        QCOMPARE(getDraftTutorial(applyRecipe(draft, draft.recipe, recipe)), expected);
    }

    void committingADraftAppliesItsText()
    {
        Project project = makeScriptedProject();
        QVERIFY(retitleLevel(project, project.levels[0].entry->id, "Old", "Text"));
        Draft draft = makeDraftFromLevel(project.levels[0]);
        draft.text = {"New", std::nullopt, Tutorial()};
        QVERIFY(commitDraftToProject(project, draft, *draft.level, 1));
        const Level& level = project.levels[0].entry->level;
        QCOMPARE(level.title + level.subtitle, "NewText");
        QCOMPARE(level.tutorial.size(), 0);
    }

    void anImportedTutorialReplacesTheStoredOne()
    {
        Project project = test::makeCampaignProject(2);
        const Project imported = makeScriptedProject();
        QVERIFY(importLevels(project, imported));
        QCOMPARE(project.levels[0].entry->level.tutorial, imported.levels[0].entry->level.tutorial);
    }
};

RUNEGRID_TEST(TutorialFormatTest)
#include "TutorialFormatTest.moc"
