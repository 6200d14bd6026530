#include "model/project/ReleaseDiff.h"

#include "model/formats/ChangeReport.h"
#include "model/formats/ProjectFormat.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleProjects.h"
#include "tests/support/ShippingSamples.h"

using namespace runegrid;
using namespace runegrid::test;

class ReleaseDiffTest : public QObject {
    Q_OBJECT

    Project m_shipped;

    std::string getId(int number) const { return findLevel(m_shipped, number)->entry->id; }

    /// Lists each change with the number that its level was shipped under, such as "moved 3".
    static QStringList listChanges(const Project& project)
    {
        const ReleaseDiff diff = compareWithShipped(project, project.levels);
        QStringList changes;
        for (const ChangeKind kind : enumValues<ChangeKind>()) {
            for (const SnapshotChange& change : diff.changes[kind])
                changes << QString::fromStdString(formatPattern(
                    "%1 %2", {enumToString(kind), (change.before ? change.before : change.after)->number}));
        }
        return changes;
    }

    void addClue(Project& project, int number) const
    {
        editLevels(project, {getId(number)}, [](ProjectLevel& entry) {
            Board& board = entry.level.board;
            board.clues.insert(*(CellSet::makeFullBoard(board.order()) - board.clues).begin());
        });
    }

private slots:
    void initTestCase()
    {
        m_shipped = makeCampaignProject(12);
        markShipped(m_shipped, m_shipped.levels, "pack.json");
    }

    void shippedReleaseSurvivesSaving()
    {
        QCOMPARE(listChanges(m_shipped), QStringList());
        const Result<Project> reopened = readProject(writeProject(m_shipped));
        QCOMPARE(getErrorText(reopened), "");
        QCOMPARE(reopened->shipped, m_shipped.shipped);
        QCOMPARE(getSnapshotClues(reopened->shipped->levels[3]),
                 m_shipped.levels[3].entry->level.board.puzzle());
    }

    void renumberedLevelsAreNotMoved()
    {
        Project project = m_shipped;
        deleteLevels(project, {getId(2)});
        QVERIFY(duplicateLevels(project, {getId(9)}));
        QCOMPARE(listChanges(project), QStringList({"removed 2", "added 9"}));
    }

    void anyMovePastTwoLevelsIsOneChange()
    {
        for (int number = 1; number <= 12; ++number) {
            for (int before = 1; before <= 13; ++before) {
                Project project = m_shipped;
                moveLevels(project, {getId(number)}, before);
                const int distance = std::abs(findLevel(project, getId(number))->number - number);
                if (distance < 2)
                    QCOMPARE(listChanges(project).size(), distance);
                else
                    QCOMPARE(listChanges(project), QStringList{QString("moved %1").arg(number)});
            }
        }
    }

    void aNewNumberInAGapIsAMove()
    {
        Project project = m_shipped;
        project.levels.back().number = 40;
        QCOMPARE(listChanges(project), QStringList{"moved 12"});
    }

    void privateEditsAreNotChanges()
    {
        Project project = m_shipped;
        setLevelNotes(project, getId(1), "too easy");
        approveLevels(project, {getId(2)}, true);
        lockLevels(project, {getId(3)}, true);
        QCOMPARE(listChanges(project), QStringList());
    }

    void tutorialsAndTranslationsAreText()
    {
        Project project = m_shipped;
        addTestLanguage(project, "de");
        translateLevelText(project, 4, {TextField::Title}, "Vier");
        editLevels(project, {getId(7)},
                   [](ProjectLevel& entry) { entry.level.tutorial.push_back({"Look here."}); });
        QCOMPARE(listChanges(project), QStringList({"textChanged 4", "textChanged 7"}));
    }

    void aPartialExportShipsOnlyItsLevels()
    {
        Project project = m_shipped;
        addClue(project, 2);
        addClue(project, 8);
        const std::vector<NumberedLevel> selection(project.levels.begin(), project.levels.begin() + 3);
        QCOMPARE(formatDiffSummary(compareWithShipped(project, selection)), "1 changed board");
        markShipped(project, selection, "update.json");
        QCOMPARE(listChanges(project), QStringList{"boardChanged 8"});
    }

    void markdownPutsBoardsFirstAndEscapesText()
    {
        Project project = m_shipped;
        QVERIFY(retitleLevel(project, getId(1), "<b>*Bold*</b>\n# [x](y)",
                             project.levels[0].entry->level.subtitle));
        addClue(project, 5);
        const QString report =
            QString::fromStdString(formatDiffAsMarkdown(compareWithShipped(project, project.levels), "1.0"));
        QCOMPARE_LT(report.indexOf("## Changed boards"), report.indexOf("## Changed text"));
        RUNEGRID_VERIFY_CONTAINS(report, R"(- Level 1, \<b\>\*Bold\*\</b\> \# \[x\](y): the title was)");
        const Board& board = findLevel(m_shipped, 5)->entry->level.board;
        const QStringList rows = report.mid(report.indexOf("    Before")).split(u'\n').mid(1, board.order());
        QCOMPARE(rows.join(u' ').count(u'.'), 2 * (board.order() * board.order() - board.clues.size()) - 1);
    }

    void aDamagedSnapshotIsRefused()
    {
        const std::string bytes = replaceFirst(writeProject(m_shipped), "\"clues\": \"", "\"clues\": \"z");
        RUNEGRID_VERIFY_CONTAINS(getErrorText(readProject(bytes)), "shipped.levels[0].clues");
    }
};

RUNEGRID_TEST(ReleaseDiffTest)
#include "ReleaseDiffTest.moc"
