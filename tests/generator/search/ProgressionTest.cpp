#include "generator/search/Progression.h"
#include "generator/search/Teaching.h"
#include "generator/solver/Deduce.h"
#include "generator/validation/Fingerprint.h"
#include "generator/validation/LevelValidation.h"
#include "model/formats/Defaults.h"
#include "model/formats/ProjectFormat.h"
#include "model/io/Files.h"
#include "model/project/ProjectEdits.h"
#include "model/puzzle/TechniqueList.h"
#include "tests/generator/search/DesignOracle.h"
#include "tests/main/TestMain.h"

#include <set>

namespace runegrid::test {

class ProgressionTest : public QObject {
    Q_OBJECT

    using enum Technique;

    static bool isSolvableWith(const Level& level, TechniqueSet techniques)
    {
        return deduceCells(level.board.puzzle(), techniques).isSolved();
    }

    static bool isSolvableWithout(const Level& level, Technique technique)
    {
        return isSolvableWith(level, TechniqueSet::makeUpToTier(level.tier, level.recipe.rules) -
                                         TechniqueSet{technique});
    }

    static Project loadOnboardingExample()
    {
        return *loadFile(":/examples/onboarding.runegrid", readProject);
    }

private slots:
    void eachLevelIntroducesOneTechnique_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<std::vector<Technique>>("order");
        QTest::addColumn<bool>("strict");
        QTest::newRow("latin") << Rules::Latin
                               << std::vector{LastCell, OnlyCellInRow, OnlyCellInColumn, OnlyRune, RowSet}
                               << true;
        QTest::newRow("hard first") << Rules::Latin << std::vector{OnlyRune, OnlyCellInColumn, LastCell}
                                    << false;
        QTest::newRow("assisted") << Rules::Assisted << getDefaultTeachingOrder(Rules::Assisted) << false;
        QTest::newRow("group") << Rules::Group << std::vector{LastCell, IdentityLine, Inverse, Associativity}
                               << false;
    }

    void eachLevelIntroducesOneTechnique()
    {
        QFETCH(Rules, rules);
        QFETCH(std::vector<Technique>, order);
        QFETCH(bool, strict);
        const Progression progression = *buildProgression(
            {.rules = rules, .teachingOrder = order, .strict = strict}, getDefaultLibrary());
        QCOMPARE(progression.incompleteReason, "");
        QCOMPARE(progression.lessons.size(), order.size());
        TechniqueSet known;
        for (std::size_t index = 0; const Lesson& lesson : progression.lessons) {
            QCOMPARE(lesson.technique, order[index++]);
            QVERIFY(!findValidationError(lesson.level));
            QVERIFY(isSolvableWith(lesson.level, known | TechniqueSet{lesson.technique}));
            QCOMPARE(findViolatedRequirement(
                         lesson.level.board, rules,
                         {.mustUse = lesson.revisitedTechniques | TechniqueSet{lesson.technique}}),
                     "");
            QCOMPARE(lesson.revisitedTechniques.empty(), known.empty());
            QCOMPARE(lesson.isNeeded, !isSolvableWithout(lesson.level, lesson.technique));
            QVERIFY(lesson.isNeeded || !strict || lesson.technique == LastCell);
            known.insert(lesson.technique);
        }

        Project project;
        QVERIFY(applyProgression(project, progression));
        QCOMPARE(project.teachingOrder, order);
        const std::vector<TeachingRow> chart = *buildTeachingChart(project);
        for (const TeachingRow& row : chart) {
            QCOMPARE(row.taught, order[row.number - 1]);
            QVERIFY(row.prematureTechniques.empty());
        }
    }

    void practiceLevelsAreNewBoardsOfTheSameOrder()
    {
        const std::vector order{LastCell, OnlyCellInRow, OnlyCellInColumn, OnlyRune};
        const Progression progression = *buildProgression(
            {.rules = Rules::Group, .teachingOrder = order, .requestedLevelCount = 12}, getDefaultLibrary());
        QCOMPARE(progression.incompleteReason, "");
        std::set<Fingerprint> fingerprints;
        for (const Lesson& lesson : progression.lessons) {
            QCOMPARE(findViolatedRequirement(
                         lesson.level.board, Rules::Group,
                         {.mustUse = lesson.revisitedTechniques | TechniqueSet{lesson.technique}}),
                     "");
            QVERIFY(fingerprints.insert(computeExactFingerprint(lesson.level.board)).second);
        }
        QCOMPARE(progression.lessons[11].level.board.order(), progression.lessons[9].level.board.order());
    }

    void rejectsAnInvalidTeachingOrder()
    {
        const auto getErrorMessage = [](std::vector<Technique> order, int levelCount = 0) {
            return buildProgression({.teachingOrder = std::move(order), .requestedLevelCount = levelCount},
                                    getDefaultLibrary())
                .error()
                .message;
        };
        QCOMPARE(getErrorMessage({LastCell, LastCell}), "last-cell is in the order twice");
        QCOMPARE(getErrorMessage({Inverse}), "latin rules do not offer inverse");
        QCOMPARE(getErrorMessage({LastCell, OnlyRune}, 1), "2 techniques take 2 to 100 levels, not 1");
    }

    void aLockedLevelIsNeverReplaced()
    {
        Project project = loadOnboardingExample();
        lockLevels(project, getIdsInRange(project, 2, 2), true);
        const Project before = project;
        QVERIFY(!applyProgression(
            project,
            *buildProgression({.teachingOrder = {LastCell}, .requestedLevelCount = 2}, getDefaultLibrary())));
        QCOMPARE(project, before);
    }

    void theExampleTeachesInOrderAndMeetsItsRequirements()
    {
        const Project project = loadOnboardingExample();
        QCOMPARE(project.levels.size(), 10U);
        QVERIFY(checkLevels(project.levels)->empty());
        std::vector<Technique> taught;
        const std::vector<TeachingRow> chart = *buildTeachingChart(project);
        for (const TeachingRow& row : chart) {
            const ProjectLevel& entry = *findLevel(project, row.number)->entry;
            QCOMPARE(findViolatedRequirement(entry.level.board, Rules::Latin, entry.requirements), "");
            QVERIFY(row.prematureTechniques.empty());
            for (const Technique technique : listTechniques(row.used))
                QCOMPARE(row.needed.contains(technique), !isSolvableWithout(entry.level, technique));
            if (row.taught) {
                taught.push_back(*row.taught);
                QVERIFY(row.taught == LastCell || row.needed.contains(*row.taught));
            }
        }
        QCOMPARE(taught, getDefaultTeachingOrder(Rules::Latin));

        Project rebuilt{project.campaign, project.library, {}, {}, {}};
        QVERIFY(applyProgression(rebuilt, loadExampleProgression()));
        QCOMPARE(rebuilt, project);
    }

    void flagsALevelThatUsesAnUntaughtTechnique()
    {
        Project project = loadOnboardingExample();
        moveLevels(project, getIdsInRange(project, 6, 6), 3);
        const std::vector<TeachingRow> chart = *buildTeachingChart(project);
        QCOMPARE(chart[2].getMark(RowSet), TeachingMark::Early);
        QVERIFY(chart[1].prematureTechniques.empty());

        // Without a teaching order, a level is flagged only if it introduces several techniques at once.
        project = loadOnboardingExample();
        project.teachingOrder.clear();
        QVERIFY(std::ranges::all_of(*buildTeachingChart(project),
                                    [](const TeachingRow& row) { return row.prematureTechniques.empty(); }));
        moveLevels(project, getIdsInRange(project, 6, 6), 1);
        QVERIFY(buildTeachingChart(project)->at(0).prematureTechniques.contains(RowSet));
    }
};

RUNEGRID_TEST(ProgressionTest)

} // namespace runegrid::test

#include "ProgressionTest.moc"
