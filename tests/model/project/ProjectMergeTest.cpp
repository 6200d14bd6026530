#include "model/project/ProjectMerge.h"
#include "tests/main/TestMain.h"

using namespace runegrid;

class ProjectMergeTest : public QObject {
    Q_OBJECT

    /// A `layout` of "a1 b2x" gives the levels a and b, numbered 1 and 2, where b has the note "x".
    static Project makeProject(const QString& layout)
    {
        Project project;
        for (const QString& token : layout.split(' ')) {
            ProjectLevel entry;
            entry.id = token.left(1).toStdString();
            entry.notes = token.mid(2).toStdString();
            project.levels.push_back({token.mid(1, 1).toInt(), entry});
        }
        return project;
    }

private slots:
    void mergesLevels_data()
    {
        QTest::addColumn<QString>("preferred");
        QTest::addColumn<QString>("other");
        QTest::addColumn<QString>("merged");
        QTest::addColumn<QString>("clash");
        QTest::newRow("other levels") << "a1x b2 c3"
                                      << "a1 b2 c3y"
                                      << "a1x b2 c3y"
                                      << "";
        QTest::newRow("the same edit") << "a1x b2 c3"
                                       << "a1x b2 c3"
                                       << "a1x b2 c3"
                                       << "";
        QTest::newRow("edit and move") << "a1x b2 c3"
                                       << "c1 a2 b3"
                                       << "c1 a2x b3"
                                       << "";
        QTest::newRow("insert and edit") << "a1 d2 b3 c4"
                                         << "a1 b2y c3"
                                         << "a1 d2 b3y c4"
                                         << "";
        QTest::newRow("edit and delete") << "a1 b2 c3x"
                                         << "b1 c2"
                                         << "b1 c2x"
                                         << "";
        QTest::newRow("the same deletion") << "b1x c2"
                                           << "b1 c2y"
                                           << "b1x c2y"
                                           << "";
        QTest::newRow("one level") << "a1 b2x c3"
                                   << "a1 b2y c3y"
                                   << "a1 b2x c3y"
                                   << "level 2";
        QTest::newRow("edited wins") << "a1 b2 c3x"
                                     << "a1 b2"
                                     << "a1 b2 c3x"
                                     << "level 3";
        QTest::newRow("deleted wins") << "a1 b2"
                                      << "a1 b2 c3y"
                                      << "a1 b2"
                                      << "level 3";
    }

    void mergesLevels()
    {
        QFETCH(QString, preferred);
        QFETCH(QString, other);
        QFETCH(QString, merged);
        QFETCH(QString, clash);
        const auto merge = mergeProjects(makeProject("a1 b2 c3"), makeProject(preferred), makeProject(other));
        QVERIFY(merge);
        QCOMPARE(merge->project, makeProject(merged));
        QCOMPARE(merge->conflicts,
                 clash.isEmpty() ? std::vector<std::string>() : std::vector{clash.toStdString()});
    }

    void rejectsConflictingLevelNumbers()
    {
        const Project base = makeProject("a1 b2 c3 d4");
        QVERIFY(!mergeProjects(base, makeProject("b1 c2 d3"), makeProject("a1 b2 d3")));
        const auto appended =
            mergeProjects(base, makeProject("a1 b2 c3 d4 e5"), makeProject("a1 b2 c3 d4 f5"));
        QVERIFY(!appended);
        QVERIFY(appended.error().message.ends_with("number 5"));
    }

    void takesEachPartFromTheVersionThatChangedIt()
    {
        const Project base = makeProject("a1");
        Project preferred = base;
        preferred.campaign.seed = 7;
        Project other = base;
        other.library = base.library.withEdit([](Library& library) { library.templates.emplace_back(); });
        other.rangeRequirements.emplace_back();
        other.teachingOrder.emplace_back();
        Project expected = other;
        expected.campaign.seed = 7;
        QCOMPARE(mergeProjects(base, preferred, other)->project, expected);
        QVERIFY(mergeProjects(base, preferred, other)->conflicts.empty());
        other.campaign.seed = 8;
        QCOMPARE(mergeProjects(base, preferred, other)->conflicts.size(), 1U);
    }
};

RUNEGRID_TEST(ProjectMergeTest)
#include "ProjectMergeTest.moc"
