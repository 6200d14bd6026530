#include "generator/campaign/Alternatives.h"
#include "generator/campaign/ProjectGrowth.h"
#include "generator/validation/Fingerprint.h"
#include "tests/main/TestMain.h"
#include "tests/support/PlannedProject.h"
#include "tests/support/SampleProjects.h"

using namespace runegrid;

class RegenerateTest : public QObject {
    Q_OBJECT

    Project m_project;

    static Project regenerateProject(Project project)
    {
        applyChanges(project, computeRegenerationImpact(project)->changes);
        return project;
    }

    const Level& getLevel(int number) const { return findLevel(m_project, number)->entry->level; }

private slots:
    void init() { m_project = test::makeCampaignProject(40); }

    void aFreshProjectIsUpToDate()
    {
        QVERIFY(computeRegenerationImpact(m_project)->changes.empty());
        m_project.levels.clear();
        QVERIFY(computeRegenerationImpact(m_project)->changes.empty());
    }

    void lockedAndHandmadeLevelsAreUnchangedAndOthersKeepMetadata()
    {
        lockLevels(m_project, getIdsInRange(m_project, 1, 5), true);
        editLevels(m_project, getIdsInRange(m_project, 6, 6),
                   [](ProjectLevel& entry) { entry.origin = Origin::Handmade; });
        const std::string id = m_project.levels[29].entry->id;
        approveLevels(m_project, {id}, true);
        setLevelNotes(m_project, id, "boss");
        QVERIFY(retitleLevel(m_project, id, "Mine", "too"));
        m_project.campaign.seed = 2;

        const Project after = regenerateProject(m_project);
        QVERIFY(std::equal(after.levels.begin(), after.levels.begin() + 6, m_project.levels.begin()));
        const ProjectLevel& entry = *after.levels[29].entry;
        QCOMPARE(entry.level.board,
                 test::makePlannedProject(30, m_project.campaign).levels[29].entry->level.board);
        QCOMPARE(entry.id, id);
        QCOMPARE(entry.notes, "boss");
        QCOMPARE(entry.level.title, "Mine");
        QVERIFY(!entry.approved);
    }

    void manualOrderIsPreservedWhenTheCurveChanges()
    {
        const auto rearrange = [](Project& project) {
            moveLevels(project, getIdsInRange(project, 30, 31), 3);
            deleteLevels(project, getIdsInRange(project, 10, 12));
        };
        rearrange(m_project);
        QVERIFY(computeRegenerationImpact(m_project)->changes.empty());

        m_project.campaign.chapters[3].curve.back().seconds = 120;
        Project expected = test::makePlannedProject(40, m_project.campaign);
        rearrange(expected);
        QCOMPARE_NE(m_project, expected);
        QCOMPARE(regenerateProject(m_project), expected);
    }

    void levelsAddedAfterADeletionAreDistinct()
    {
        deleteLevels(m_project, getIdsInRange(m_project, 1, 3));
        const Project extended = *addCampaignLevels(m_project, makeLevelNumbers(38, 45));
        std::set<Fingerprint> boards;
        for (const NumberedLevel& level : extended.levels)
            boards.insert(computeExactFingerprint(level.entry->level.board));
        QCOMPARE(boards.size(), 45U);
        QVERIFY(computeRegenerationImpact(extended)->changes.empty());
    }

    void replanningUsesTheLevelNumber()
    {
        const Level third = getLevel(3);
        moveLevels(m_project, getIdsInRange(m_project, 30, 30), 3);
        applyChanges(m_project, computeReplanImpact(m_project, getIdsInRange(m_project, 3, 3))->changes);
        QCOMPARE(getLevel(3), third);
    }

    void anInvalidRecipeKeepsItsBoard()
    {
        editLevels(m_project, getIdsInRange(m_project, 7, 7), [](ProjectLevel& entry) {
            entry.origin = Origin::Chosen;
            entry.level.recipe.templateName = "gone";
        });
        const Impact impact = *computeRegenerationImpact(m_project);
        QVERIFY(impact.changes.empty());
        QCOMPARE(impact.failedLevels.size(), 1U);
        QCOMPARE(impact.failedLevels[0].number, 7);
        QCOMPARE_NE(impact.failedLevels[0].reason.find("gone"), std::string::npos);
    }

    void aChangeIsSkippedIfItsLevelWasLockedSince()
    {
        m_project.campaign.seed = 2;
        const Impact impact = *computeRegenerationImpact(m_project);
        lockLevels(m_project, getIdsInRange(m_project, 1, 40), true);
        const Project before = m_project;
        applyChanges(m_project, impact.changes);
        QCOMPARE(m_project, before);
    }

    void alternativesKeepTheTableOnlyWhenRequested()
    {
        for (const NumberedLevel& numbered : m_project.levels) {
            const Board& board = numbered.entry->level.board;
            const auto sameTableLevels =
                generateAlternatives(numbered.entry->level, m_project, RerollMode::KeepTable, 3);
            QVERIFY(sameTableLevels);
            for (const Level& other : *sameTableLevels) {
                QCOMPARE(other.board.solution, board.solution);
                QCOMPARE(other.board.runes, board.runes);
                QCOMPARE_NE(other.board.clues, board.clues);
            }
        }
        const std::vector<Level> newTableLevels =
            *generateAlternatives(getLevel(40), m_project, RerollMode::NewTable, 8);
        QCOMPARE(newTableLevels.size(), 8U);
        QCOMPARE_NE(newTableLevels[0].board.solution, getLevel(40).board.solution);
        QCOMPARE_NE(generateAlternatives(getLevel(40), m_project, RerollMode::NewTable, 8, 1)->front(),
                    newTableLevels.front());
    }

    void rerolledLevelsAreUpToDate()
    {
        lockLevels(m_project, getIdsInRange(m_project, 1, 5), true);
        for (const RerollMode reroll : {RerollMode::KeepTable, RerollMode::NewTable}) {
            const Impact impact = *computeRerollImpact(m_project, getIdsInRange(m_project, 1, 40), reroll);
            QCOMPARE(impact.changes.size(), 35U);
            applyChanges(m_project, impact.changes);
            QVERIFY(computeRegenerationImpact(m_project)->changes.empty());
        }
    }
};

RUNEGRID_TEST(RegenerateTest)
#include "RegenerateTest.moc"
