#include "generator/search/Designer.h"
#include "generator/campaign/ProjectGrowth.h"
#include "generator/search/RangeDesign.h"
#include "model/formats/Defaults.h"
#include "model/project/ProjectEdits.h"
#include "model/project/RequirementParts.h"
#include "tests/generator/search/DesignOracle.h"
#include "tests/main/TestMain.h"

namespace runegrid::test {

class DesignerTest : public QObject {
    Q_OBJECT

    static DesignRequest makeRequest(const char* group, const Requirements& requirements,
                                     Rules rules = Rules::Latin)
    {
        return {
            generateTestLevel(group, 3, rules, Phase::Expand), requirements, getDefaultLibrary(), {}, {}, {}};
    }

    static DesignResult designWithSmallBudget(const DesignRequest& request)
    {
        return designLevel(request, {.maxAnswerCount = 3, .workBudget = 150 * ticksPerMillisecond});
    }

    static Requirements requireClueCount(std::optional<int> minimum, std::optional<int> maximum)
    {
        return {.quality = {{QualityCount::Clues, {minimum, maximum}}}};
    }

    static Project makeProject(int levelCount)
    {
        return *addCampaignLevels({getDefaultCampaign(), getDefaultLibrary(), {}, {}, {}},
                                  makeLevelNumbers(1, levelCount));
    }

private slots:
    void everyAnswerMeetsItsRequirements_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<Requirements>("requirements");
        QTest::newRow("clues") << Rules::Latin << requireClueCount(27, 28);
        QTest::newRow("tier") << Rules::Latin << Requirements{.tier = Tier::Sets};
        QTest::newRow("effort") << Rules::Latin << Requirements{.effort = {200, 220}};
        QTest::newRow("quality") << Rules::Latin
                                 << Requirements{.quality = {{QualityCount::IdentityRow, {0, 0}},
                                                             {QualityCount::Inverses, {2, {}}}}};
        QTest::newRow("techniques") << Rules::Latin
                                    << Requirements{.mustUse = {Technique::OnlyCellInColumn},
                                                    .mustNotUse = {Technique::OnlyRune}};
        QTest::newRow("cells") << Rules::Latin
                               << Requirements{.symmetry = Symmetry::HalfTurn,
                                               .firstMove = Cell{3, 3},
                                               .pins = {{1, 2}},
                                               .bans = {{0, 0}}};
        QTest::newRow("assisted") << Rules::Assisted
                                  << Requirements{.tier = Tier::Patterns, .symmetry = Symmetry::Transpose};
        QTest::newRow("group") << Rules::Group << Requirements{.mustUse = {Technique::Associativity}};
    }

    void everyAnswerMeetsItsRequirements()
    {
        QFETCH(Rules, rules);
        QFETCH(Requirements, requirements);
        const DesignRequest request = makeRequest("D4", requirements, rules);
        const DesignResult design = designLevel(request, {.maxAnswerCount = 3});
        QCOMPARE(design.status, SearchStatus::Found);
        QCOMPARE(design.answers.size(), 3U);
        std::set<CellSet> distinctClueSets;
        for (const Proposal& answer : design.answers) {
            QVERIFY(isFairWithin(answer.level.board, rules, answer.level.tier));
            QCOMPARE(findViolatedRequirement(answer.level.board, rules, requirements), "");
            QCOMPARE(answer.level.board.solution, request.level.board.solution);
            QVERIFY(distinctClueSets.insert(answer.level.board.clues).second);
        }
    }

    void reportsOnlyConflictingRequirements_data()
    {
        QTest::addColumn<QString>("group");
        QTest::addColumn<Requirements>("conflict");
        QTest::newRow("too few clues") << "S3" << requireClueCount({}, 11);
        QTest::newRow("no such tier") << "C4" << Requirements{.tier = Tier::Sets};
        QTest::newRow("not under these rules") << "D4" << Requirements{.mustUse = {Technique::Inverse}};
        QTest::newRow("odd and paired")
            << "D4" << mergeRequirements(requireClueCount(31, 31), {.symmetry = Symmetry::Mirror});
        QTest::newRow("technique above tier")
            << "D4" << Requirements{.tier = Tier::Singles, .mustUse = {Technique::RowSet}};
        QTest::newRow("first move pinned") << "D4" << Requirements{.firstMove = Cell{1, 1}, .pins = {{1, 1}}};
        QTest::newRow("partner banned")
            << "D4" << Requirements{.symmetry = Symmetry::Transpose, .pins = {{1, 2}}, .bans = {{2, 1}}};
        QTest::newRow("pin off the board") << "C4" << Requirements{.pins = {{6, 6}}};
    }

    void reportsOnlyConflictingRequirements()
    {
        QFETCH(QString, group);
        QFETCH(Requirements, conflict);
        const Requirements satisfiable{
            .quality = {{QualityCount::RowsTouched, {2, {}}}}, .effort = {1, {}}, .pins = {{0, 0}}};
        const DesignResult design =
            designWithSmallBudget(makeRequest(qPrintable(group), mergeRequirements(satisfiable, conflict)));
        QCOMPARE(design.status, SearchStatus::Impossible);
        QVERIFY(design.answers.empty());
        QCOMPARE(toDisplayString(mergeRequirementParts(design.conflict)), toDisplayString(conflict));
    }

    void notFoundIsNotReportedAsImpossible()
    {
        const Requirements unreachable{.effort = {50000, {}}};
        const DesignResult design = designWithSmallBudget(
            makeRequest("D4", mergeRequirements(unreachable, {.symmetry = Symmetry::Mirror})));
        QCOMPARE(design.status, SearchStatus::NotFound);
        QCOMPARE(mergeRequirementParts(design.conflict), unreachable);
        QCOMPARE(mergeRequirementParts(design.nearest->unmetRequirements), unreachable);
        QVERIFY(isFairWithin(design.nearest->level.board, Rules::Latin, Tier::Sets));
    }

    void preferencesRankInTheirOrder()
    {
        DesignRequest request = makeRequest("S3", {});
        request.targetEffort = 30;
        request.neighbors = {request.level.board};
        const auto findBestBy = [&](std::vector<Preference> preferences) {
            request.requirements.preferences = std::move(preferences);
            return designWithSmallBudget(request).answers.at(0);
        };
        const Proposal sparse = findBestBy({Preference::FewestClues, Preference::EffortNearTarget});
        QCOMPARE(sparse.level.board.clues.size(), 12);
        QCOMPARE_GT(sparse.level.effort, 30);
        QCOMPARE(findBestBy({Preference::EffortNearTarget, Preference::FewestClues}).level.effort, 30);
        QCOMPARE_GT(findBestBy({Preference::HighestFidelity}).fidelity, sparse.fidelity);
        QCOMPARE_LT(findBestBy({Preference::UnlikeNeighbors}).similarity, 150);
    }

    void reachesTheCountsOfTheFewestCluesSearch()
    {
        for (const auto& [group, clueCount] : {std::pair("C8", 16), {"C12", 36}}) {
            const DesignResult design =
                designWithSmallBudget(makeRequest(group, requireClueCount({}, clueCount)));
            QCOMPARE(design.answers.size(), 3U);
            for (const Proposal& answer : design.answers) {
                QCOMPARE(answer.level.board.clues.size(), clueCount);
                QVERIFY(isFairWithin(answer.level.board, Rules::Latin, Tier::Sets));
            }
        }
    }

    void anEffortPreferenceAloneRegeneratesAndKeepsLevelsPlanned()
    {
        Project project = makeProject(3);
        const Level fitted = findLevel(project, 2)->entry->level;
        editLevels(project, getIdsInRange(project, 2, 2), [](ProjectLevel& entry) {
            entry.level.board.clues = CellSet::makeFullBoard(entry.level.board.order()) - CellSet{{1, 1}};
        });
        setRangeRequirements(project, {1, 3, {.preferences = {Preference::EffortNearTarget}}});
        QCOMPARE(applyRedesigns(project, redesignLevels(project, makeLevelNumbers(1, 3))), 1);
        QCOMPARE(findLevel(project, 2)->entry->origin, Origin::Planned);
        QCOMPARE(findLevel(project, 2)->entry->level.board, fitted.board);
    }

    void theSameSeedGivesTheSameAnswers()
    {
        const DesignRequest request = makeRequest("Q8", {.preferences = {Preference::FewestClues}});
        QCOMPARE(designWithSmallBudget(request).answers.at(0).level,
                 designWithSmallBudget(request).answers.at(0).level);
    }

    void levelRequirementsOverrideRangeRequirements()
    {
        Project project = makeProject(3);
        setRangeRequirements(project, {1, 2, {.tier = Tier::Chains}});
        setRangeRequirements(project, {1, 2, mergeRequirements(requireClueCount(5, 9), {.pins = {{0, 1}}})});
        editLevels(project, getIdsInRange(project, 2, 2),
                   [](ProjectLevel& entry) { entry.requirements = requireClueCount({}, 7); });
        QCOMPARE(toDisplayString(getEffectiveRequirements(project, 1)), "5 to 9 clues and pinning r1c2");
        QCOMPARE(toDisplayString(getEffectiveRequirements(project, 2)), "5 to 7 clues and pinning r1c2");
        QCOMPARE(getEffectiveRequirements(project, 3), Requirements());
    }

    void refitsARangeAndSkipsLockedLevels()
    {
        Project project = makeProject(40);
        const Requirements required{.symmetry = Symmetry::HalfTurn, .bans = {{0, 0}}};
        setRangeRequirements(project, {20, 35, required});
        lockLevels(project, getIdsInRange(project, 25, 25), true);
        const Project before = project;
        const std::vector<LevelRedesign> refits = redesignLevels(project, makeLevelNumbers(1, 40));
        QCOMPARE(applyRedesigns(project, refits), 15);
        for (const auto& [number, entry] : project.levels) {
            if (number < 20 || number > 35 || number == 25)
                QCOMPARE(entry, findLevel(before, number)->entry);
            else
                QCOMPARE(findViolatedRequirement(entry->level.board, Rules::Latin, required), "");
        }
        QCOMPARE(applyRedesigns(project, refits), 0);
        const std::vector<LevelRedesign> secondRefits = redesignLevels(project, makeLevelNumbers(1, 40));
        QCOMPARE(secondRefits.size(), 1U);
        QVERIFY(secondRefits[0].note.starts_with("It is locked"));
    }
};

RUNEGRID_TEST(DesignerTest)

} // namespace runegrid::test

#include "DesignerTest.moc"
