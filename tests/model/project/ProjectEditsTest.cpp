#include "model/project/ProjectEdits.h"
#include "model/groups/Algebra.h"
#include "model/project/Curve.h"
#include "model/project/RequirementParts.h"
#include "tests/main/TestMain.h"

using namespace runegrid;

class ProjectEditsTest : public QObject {
    Q_OBJECT

    static Level makeLevel(const std::string& title)
    {
        Level level;
        level.title = title;
        level.board.solution = makeCyclicTable(4);
        return level;
    }

    /// A `layout` of "a1 b2" gives levels with the IDs and titles a and b, numbered 1 and 2.
    static Project makeProject(const QString& layout)
    {
        Project project;
        for (const QString& token : layout.split(' ')) {
            ProjectLevel entry;
            entry.id = token.left(1).toStdString();
            entry.level = makeLevel(entry.id);
            project.levels.push_back({token.mid(1).toInt(), entry});
        }
        return project;
    }

    static QString formatLayout(const Project& project)
    {
        QStringList tokens;
        for (const NumberedLevel& level : project.levels)
            tokens << QString::fromStdString(level.entry->level.title) + QString::number(level.number);
        return tokens.join(' ');
    }

private slots:
    void insertingRenumbersOnlyUpToTheNextGap()
    {
        Project project = makeProject("a1 b2 c3 d50");
        const ProjectLevel* untouched = &*project.levels[1].entry;
        QVERIFY(insertLevel(project, 2, makeLevel("x"), Origin::Chosen));
        QCOMPARE(formatLayout(project), "a1 x2 b3 c4 d50");
        QCOMPARE(&*findLevel(project, "b")->entry, untouched);
        QVERIFY(!insertLevel(project, 0, makeLevel("y"), Origin::Chosen));
    }

    void deletingRenumbersOnlyUpToTheNextGap()
    {
        Project project = makeProject("a1 b2 c3 d50 e51");
        deleteLevels(project, {"a", "b"});
        QCOMPARE(formatLayout(project), "c1 d50 e51");
    }

    void movingKeepsTheNumbersInUse()
    {
        Project project = makeProject("a1 b2 c3 d4 e9");
        moveLevels(project, {"a", "e"}, 4);
        QCOMPARE(formatLayout(project), "b1 c2 a3 e4 d9");
        moveLevels(project, {"b"}, 10);
        QCOMPARE(formatLayout(project), "c1 a2 e3 d4 b9");
    }

    void copiesAreDraftsWithIdsOfTheirOwn()
    {
        Project project = makeProject("a1 b2");
        lockLevels(project, {"a"}, true);
        approveLevels(project, {"a"}, true);
        const Result<LevelIds> copies = duplicateLevels(project, {"a", "b"});
        QCOMPARE(formatLayout(project), "a1 a2 b3 b4");
        QCOMPARE(copies->size(), 2U);
        QCOMPARE(getIdsInRange(project, 1, 4).size(), 4U);
        QVERIFY(!project.levels[1].entry->locked && !project.levels[1].entry->approved);
    }

    void aLockedLevelRefusesBoardsAndText()
    {
        Project project = makeProject("a1");
        lockLevels(project, {"a"}, true);
        const Project before = project;
        QCOMPARE_NE(putLevel(project, 1, makeLevel("x"), Origin::Chosen).error().message.find("locked"),
                    std::string::npos);
        QVERIFY(!retitleLevel(project, "a", "x", ""));
        QCOMPARE(project, before);
    }

    void onlyAChangedBoardLosesItsApproval()
    {
        Project project = makeProject("a1");
        approveLevels(project, {"a"}, true);
        QVERIFY(retitleLevel(project, "a", "Mine", "too"));
        QVERIFY(!retitleLevel(project, "a", "  ", ""));
        Level level = makeLevel("x");
        QCOMPARE(*putLevel(project, 1, level, Origin::Chosen), "a");
        QVERIFY(project.levels[0].entry->approved);
        level.board.clues.insert({0, 0});
        QVERIFY(putLevel(project, 1, level, Origin::Chosen));
        QVERIFY(!project.levels[0].entry->approved);
        QCOMPARE(formatLayout(project), "Mine1");
    }

    void insertedEntriesGetUniqueIds()
    {
        Project project = makeProject("a1 b2");
        QVERIFY(putEntries(project, makeProject("c2 a3 a7").levels));
        QCOMPARE(formatLayout(project), "a1 c2 a3 a7");
        QCOMPARE(getIdsInRange(project, 1, 7).size(), 4U);
        QCOMPARE(findLevel(project, "a")->number, 1);
    }

    void aFullProjectRefusesMore()
    {
        Project project = makeProject("a1");
        for (int number = 2; number <= maxProjectLevels; ++number)
            project.levels.push_back({number, project.levels.front().entry});
        QVERIFY(!insertLevel(project, 5, makeLevel("x"), Origin::Chosen));
        QVERIFY(!duplicateLevels(project, {"a"}));
        QCOMPARE(std::ssize(project.levels), maxProjectLevels);
    }

    void theCurveStaysInOrder()
    {
        Chapter chapter;
        chapter.levelCount = 50;
        chapter.curve = {{1, 100}, {50, 900}};
        addCurvePoint(chapter, {20, 2000});
        moveCurvePoint(chapter, 1, {70, 400});
        QCOMPARE(chapter.curve, (std::vector<TargetPoint>{{1, 100}, {49, 400}, {50, 900}}));
        for (int round = 0; round < 3; ++round)
            removeCurvePoint(chapter, 0);
        QCOMPARE(chapter.curve.size(), 1U);
    }

    void resizingAChapterScalesItsCurve()
    {
        Chapter chapter;
        chapter.levelCount = 11;
        chapter.curve = {{1, 100}, {6, 300}, {11, 200}};
        setChapterLevelCount(chapter, 21);
        QCOMPARE(chapter.curve, (std::vector<TargetPoint>{{1, 100}, {11, 300}, {21, 200}}));
        QCOMPARE(computeCurveSeconds(chapter, 6), 200);
        QCOMPARE(computeCurveSeconds(chapter, 500), 200);
        setChapterLevelCount(chapter, 1);
        QCOMPARE(chapter.curve.size(), 1U);
    }

    void amendingARangeDropsContradictedPatternBounds()
    {
        Project project;
        setRangeRequirements(project, {1, 5, {.patternShare = {50, {}}, .timeSaved = {{}, 10}}});
        const Requirements combined =
            amendRangeRequirements(project, {1, 5, {.patternShare = {{}, 20}, .timeSaved = {30, {}}}});
        QCOMPARE(toDisplayString(combined),
                 "at most 20% of the moves made by patterns and at least 30% of the time saved by patterns");
    }
};

RUNEGRID_TEST(ProjectEditsTest)
#include "ProjectEditsTest.moc"
