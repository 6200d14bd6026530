#include "generator/validation/Problems.h"
#include "model/project/ProjectEdits.h"
#include "tests/main/TestMain.h"
#include "tests/support/PlannedProject.h"

using namespace runegrid;

class ProblemsTest : public QObject {
    Q_OBJECT

    Project m_project;

    void editLevelRange(int first, int last, const std::function<void(Level&)>& edit)
    {
        editLevels(m_project, getIdsInRange(m_project, first, last),
                   [&](ProjectLevel& entry) { edit(entry.level); });
    }

    QString formatAdvice() const
    {
        QStringList descriptions;
        for (const Problem& problem : findWarnings(m_project))
            descriptions << QString::number(problem.number) + ' ' +
                                QString::fromUtf8(enumToString(problem.kind));
        return descriptions.join(", ");
    }

private slots:
    /// Sets efforts that alternate around a constant target, so that no problem is reported.
    void init()
    {
        Campaign campaign = test::makeOneChapterCampaign({}, 100, false);
        campaign.chapters[0].schedule = {
            {1, {"C4", "C4", "V4", "C4", "S3"}}, {6, {"V4", "C4", "S3", "C4"}}, {10, {"C5", "S3"}}};
        m_project = test::makePlannedProject(30, campaign);
        for (int number = 1; number <= 30; ++number)
            editLevelRange(number, number, [&](Level& level) { level.effort = number % 2 == 0 ? 90 : 110; });
        QCOMPARE(formatAdvice(), "");
    }

    void spikesAndMissedEfforts()
    {
        editLevelRange(10, 10, [](Level& level) { level.effort = 180; });
        editLevelRange(20, 20, [](Level& level) { level.effort = 20; });
        editLevelRange(30, 30, [](Level& level) { level.effort = 250; });
        QCOMPARE(formatAdvice(), "10 spike, 20 missed-target, 30 missed-target, 30 spike");
    }

    void aPlateauIsReportedOnce()
    {
        editLevelRange(4, 26, [](Level& level) { level.effort = 99; });
        QCOMPARE(formatAdvice(), "4 plateau");
    }

    void fallbacksSearchAndMissedClueTargets()
    {
        editLevelRange(3, 3, [](Level& level) { level.fallbackReason = "no attempt held"; });
        editLevelRange(4, 4, [](Level& level) { --level.targetClues; });
        editLevelRange(6, 6, [](Level& level) { level.tier = Tier::Search; });
        QCOMPARE(formatAdvice(), "3 fallback, 4 missed-target, 6 search-level");
    }

    void aRangesRequirementsAreChecked()
    {
        RangeRequirements range{4, 5, {}};
        range.requirements.quality[QualityCount::Clues].maximum = 12;
        m_project.rangeRequirements = {range};
        QCOMPARE(formatAdvice(), "5 unmet-requirement");
    }

    void duplicatesAreDetectedAfterRelabeling()
    {
        const Level original = m_project.levels[4].entry->level;
        editLevelRange(8, 9, [&](Level& level) {
            level.board = original.board;
            level.targetClues = original.targetClues;
        });
        editLevelRange(9, 9, [&](Level& level) {
            const auto swapElement = [](int element) {
                return element == 1 || element == 2 ? 3 - element : element;
            };
            for (const Cell cell : CellSet::makeFullBoard(original.board.order())) {
                const Cell image{swapElement(cell.row), swapElement(cell.column)};
                level.board.solution.set(image, swapElement(original.board.solution.at(cell)));
                level.board.clues.set(image, original.board.clues.contains(cell));
            }
        });
        QCOMPARE(formatAdvice(), "8 duplicate, 9 relabelled-duplicate");
    }

    void onlyAGroupsFirstLevelMayNotBeAChallenge()
    {
        editLevelRange(2, 3, [](Level& level) { level.recipe.phase = Phase::Challenge; });
        QCOMPARE(formatAdvice(), "3 abrupt-group");
    }

    void anAmbiguousLevelIsUnfair()
    {
        Level level = m_project.levels[0].entry->level;
        level.board.clues = {{0, 0}};
        const Problem problem = makeProblem(1, findValidationError(level).value_or(ValidationError()));
        QCOMPARE(problem.kind, ProblemKind::Ambiguous);
        QVERIFY(problem.isUnfair());
    }
};

RUNEGRID_TEST(ProblemsTest)
#include "ProblemsTest.moc"
