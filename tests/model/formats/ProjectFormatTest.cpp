#include "model/formats/ProjectFormat.h"
#include "model/formats/DraftFormat.h"
#include "model/formats/TemplateFormat.h"
#include "model/project/ProjectEdits.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleProjects.h"

#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>

using namespace runegrid;
using namespace runegrid::test;

class ProjectFormatTest : public QObject {
    Q_OBJECT

    /// Returns the output of `git merge-file` for the three projects, including any conflict markers.
    static std::string mergeWithGit(const Project& base, const Project& ours, const Project& theirs)
    {
        const TemporaryDirectory directory;
        QProcess git;
        git.start("git", {"merge-file", "--stdout", directory.writeEntry("ours", writeProject(ours)),
                          directory.writeEntry("base", writeProject(base)),
                          directory.writeEntry("theirs", writeProject(theirs))});
        git.waitForFinished();
        return git.readAllStandardOutput().toStdString();
    }

private slots:
    void everyFieldRoundTrips()
    {
        const Project project = makeFullFeaturedProject();
        const std::string bytes = writeProject(project);
        const Result<Project> read = readProject(bytes);
        QCOMPARE(getErrorText(read), "");
        QCOMPARE(*read, project);
        QCOMPARE(writeProject(*read), bytes);
    }

    void theLocaleChangesNothing()
    {
        const Project project = makeFullFeaturedProject();
        const std::string bytes = writeProject(project);
        const QLocale originalLocale;
        QLocale::setDefault(QLocale(QLocale::German));
        const std::string german = writeProject(*readProject(bytes));
        const std::string numberText = JsonWriter().value(1234.5).takeOutput();
        QLocale::setDefault(originalLocale);
        QCOMPARE(german, bytes);
        QCOMPARE_EQ(numberText, "1234.5");
    }

    void readsSortedAndMinifiedJson()
    {
        const std::string bytes = readFixture("format1.runegrid");
        const QByteArray sorted =
            QJsonDocument::fromJson(QByteArray::fromStdString(bytes)).toJson(QJsonDocument::Compact);
        QCOMPARE(*readProjectOrPack(sorted.toStdString()), *readProject(bytes));
    }

    void theFormat1FixtureOpens()
    {
        const Result<Project> project = readProject(readFixture("format1.runegrid"));
        QCOMPARE(getErrorText(project), "");
        QCOMPARE(project->campaign.seed, 18446744073709551615U);
        QCOMPARE(project->levels.size(), 6U);
        const ProjectLevel& first = *project->levels[0].entry;
        QVERIFY(first.locked);
        QVERIFY(first.approved);
        QCOMPARE(first.level.title, "=Étoile, \"星\" <&>");
        QCOMPARE(first.requirements.firstMove, (Cell{1, 2}));
        QCOMPARE(project->levels[4].number, 11);
        const Level& hidden = project->levels[4].entry->level;
        QCOMPARE(hidden.recipe.seed, 9007199254740993U);
        QCOMPARE(hidden.board.order(), 12);
        QCOMPARE(project->library->templates.back().weights.adjacentToFirstStep, -5);
    }

    void errorsIncludeTheirLocation_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        const auto addRow = [](const char* from, const char* to, const char* message) {
            QTest::newRow(message) << from << to << message;
        };
        addRow("runegrid-project", "other", "format: expected \"runegrid-project\", not \"other\"");
        addRow("\"locked\": true", "\"locked\": 1", "levels[0].locked: expected true or false, not 1");
        addRow("\"locked\"", "\"lokced\"", "levels[0].lokced: unknown key");
        addRow("\"group\": \"S3\"", "\"group\": \"S9\"", "levels[3].recipe.group: ");
        addRow("\"origin\": \"handmade\"", "\"origin\": \"x\"", "levels[1].origin: unknown origin \"x\"");
        addRow("\"number\": 10", "\"number\": 3", "levels[3].number: level 3 comes after level 3");
        addRow("\"0 1 2 3\"", "\"0 1 2\"", "levels[0].solution[0]: expected 4 cells");
        addRow("\"0 1 2 3\"", "\"0 1 2 4\"",
               "solution[0]: expected 4 cells with spaces between them, each a value");
        addRow("\"0 1 2 3\"", "\"0 1 3 2\"",
               "levels[0].solution: the solution does not hold each value once");
        addRow("\"clues\": [\n        \"0", "\"clues\": [\n        \"1",
               "levels[0].clues[0]: the clues contradict the solution at r1c1");
        addRow("\"Sun\"", "\"Son\"", "unknown rune \"Son\"");
        addRow("\"name\": \"scatter\"", "\"name\": \"PAIRGUIDED\"",
               "templates[6].name: the name \"PAIRGUIDED\" is used twice");
        addRow("\"#.\"", "\"#x\"", "templates[7].steps[0].mask[0]: expected 2 characters");
        addRow("{\"first\": 1,", "{\"first\": 900,", "campaign.schedule[1].first: level ");
    }

    void errorsIncludeTheirLocation()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        const std::string bytes =
            replaceFirst(readFixture("format1.runegrid"), from.toStdString(), to.toStdString());
        const QString error = getErrorText(readProject(bytes));
        RUNEGRID_VERIFY_CONTAINS(error, message);
        QVERIFY(error.startsWith("line "));
    }

    void invalidChaptersAreRejected()
    {
        const std::string bytes = writeProject(makeCampaignProject(0));
        const auto readEdited = [&](const char* from, const char* to) {
            return getErrorText(readProject(replaceFirst(bytes, from, to)));
        };
        RUNEGRID_VERIFY_CONTAINS(readEdited(R"("id": "echoes")", R"("id": "first-light")"),
                                 "chapters[1].id: an earlier chapter has the ID");
        RUNEGRID_VERIFY_CONTAINS(readEdited(R"("finale": true)", R"("startDate": "2027-02-30")"),
                                 "chapters[0].startDate: expected a date");
        RUNEGRID_VERIFY_CONTAINS(readEdited(R"("seconds": 23)", R"("seconds": 0)"),
                                 "chapters[0].curve[0].seconds");
    }

    void aNewerVersionIsReportedBeforeOtherErrors()
    {
        QCOMPARE(getErrorText(readProject(
                     R"({"levels": [{"hexes": 7}], "format": "runegrid-project", "version": 3})")),
                 "line 1, version: format version 3 is from a newer RuneGrid Studio; this one reads up to "
                 "version 2");
    }

    void theLevelLimitIsEnforced()
    {
        Project project = makeCampaignProject(1);
        for (int number = 2; number <= maxProjectLevels + 1; ++number) {
            project.levels.push_back({number, project.levels.front().entry.withEdit([&](ProjectLevel& entry) {
                                          entry.id = std::to_string(number);
                                      })});
        }
        RUNEGRID_VERIFY_CONTAINS(getErrorText(readProject(writeProject(project))),
                                 "more levels than the limit of 20000");
        project.levels.pop_back();
        QCOMPARE(*readProject(writeProject(project)), project);
    }

    void branchesThatEditDifferentLevelsMerge()
    {
        if (QStandardPaths::findExecutable("git").isEmpty())
            QSKIP("git is not installed");
        const Project base = makeCampaignProject(12);
        const auto id = [&](int number) { return base.levels[number - 1].entry->id; };
        const auto replaceBoard = [&](Project& project, int number, int sourceNumber) {
            editLevels(project, {id(number)}, [&](ProjectLevel& entry) {
                entry.level = base.levels[sourceNumber - 1].entry->level;
            });
        };
        // The edits are in neighbouring levels, and one branch renumbers what the other edits.
        const auto ourEdits = [&](Project& project) {
            replaceBoard(project, 6, 11);
            lockLevels(project, {id(8)}, true);
            QVERIFY(insertLevel(project, 2, base.levels[11].entry->level, Origin::Chosen));
        };
        const auto theirEdits = [&](Project& project) {
            replaceBoard(project, 7, 5);
            setLevelNotes(project, id(9), "too hard?");
            deleteLevels(project, {id(4)});
        };
        Project ours = base;
        Project theirs = base;
        ourEdits(ours);
        theirEdits(theirs);
        Project both = ours;
        theirEdits(both);
        QCOMPARE(mergeWithGit(base, ours, theirs), writeProject(both));

        replaceBoard(theirs, 6, 1);
        RUNEGRID_VERIFY_CONTAINS(getErrorText(readProject(mergeWithGit(base, ours, theirs))),
                                 "merge conflict marker");
    }

    void aLockOrApprovalConflictsWithAnyEditOfTheBoard()
    {
        if (QStandardPaths::findExecutable("git").isEmpty())
            QSKIP("git is not installed");
        const Project base = makeCampaignProject(3);
        const LevelIds ids{base.levels[1].entry->id};
        const auto toggleClue = [&](Cell cell) {
            Project project = base;
            editLevels(project, ids, [&](ProjectLevel& entry) {
                entry.level.board.clues.set(cell, !entry.level.board.clues.contains(cell));
            });
            return project;
        };
        Project locked = base;
        lockLevels(locked, ids, true);
        Project approved = base;
        approveLevels(approved, ids, true);
        for (const Project& ours : {locked, approved, toggleClue({0, 0})}) {
            RUNEGRID_VERIFY_CONTAINS(getErrorText(readProject(mergeWithGit(base, ours, toggleClue({3, 3})))),
                                     "merge conflict marker");
        }
    }

    void aDuplicateIdOpensAndIsResolvedByDeletingEitherLevel()
    {
        const Project original = makeCampaignProject(3);
        const std::string id = original.levels[0].entry->id;
        const std::string bytes = replaceFirst(writeProject(original), original.levels[2].entry->id, id);
        const Result<Project> project = readProject(bytes);
        QCOMPARE(getErrorText(project), "");
        QCOMPARE(project->levels[2].entry->conflictingId, id);
        QCOMPARE(getIdsInRange(*project, 1, 3).size(), 3U);
        QCOMPARE(writeProject(*project), bytes);
        for (const int number : {1, 3}) {
            Project resolved = *project;
            deleteLevels(resolved, getIdsInRange(resolved, number, number));
            QCOMPARE(findLevel(resolved, id)->entry->conflictingId, "");
        }
    }

    void aTemplateFileRoundTrips()
    {
        const Project project = makeFullFeaturedProject();
        for (const Template& pattern : project.library->templates)
            QCOMPARE(*readTemplateFile(writeTemplateFile(pattern)), pattern);
        QCOMPARE(readTemplateFile(readFixture("format1-template.json"))->steps.at(0).mask.painted.size(), 2);
        RUNEGRID_VERIFY_CONTAINS(getErrorText(readTemplateFile(readFixture("format1-pack.json"))),
                                 "expected \"runegrid-template\", not \"runegrid-pack\"");
    }

    void aDraftRoundTrips()
    {
        QCOMPARE(*readDraft(writeDraft({})), Draft());
        const Level level = makeFullFeaturedProject().levels[4].entry->level;
        Draft draft;
        draft.number = 7;
        draft.origin = Origin::Handmade;
        draft.recipe = level.recipe;
        draft.level = level;
        draft.puzzle = level.board.puzzle();
        draft.sourceId = "source";
        draft.hasUncommittedChanges = true;
        QCOMPARE(*readDraft(writeDraft(draft)), draft);
    }
};

RUNEGRID_TEST(ProjectFormatTest)
#include "ProjectFormatTest.moc"
