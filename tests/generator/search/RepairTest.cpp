#include "generator/search/Repair.h"
#include "model/project/RequirementParts.h"
#include "model/puzzle/Random.h"
#include "tests/generator/search/DesignOracle.h"
#include "tests/main/TestMain.h"

namespace runegrid::test {

class RepairTest : public QObject {
    Q_OBJECT

    static Cell pickRandomCell(Random& random, int order)
    {
        return {random.nextBelow(order), random.nextBelow(order)};
    }

    /// Removes one to three clues, and randomly adds a clue, a pin or bans.
    static Level applyRandomEdits(Level level, Random& random)
    {
        std::vector<Cell> clues = level.board.clues.toVector();
        random.shuffle(clues);
        for (int removalCount = 1 + random.nextBelow(3); removalCount > 0; --removalCount)
            level.board.clues.erase(clues[removalCount]);
        const int order = level.board.order();
        if (random.nextBelow(3) == 0)
            level.board.clues.insert(pickRandomCell(random, order));
        if (random.nextBelow(3) == 0)
            level.recipe.pins.insert(pickRandomCell(random, order));
        for (int banCount = random.nextBelow(3); banCount > 0; --banCount)
            level.recipe.bans.insert(pickRandomCell(random, order));
        level.recipe.bans = level.recipe.bans - level.recipe.pins;
        return level;
    }

    static Requirements makeRandomRequirements(const Level& level, Random& random)
    {
        Requirements requirements;
        const int clueCount = level.board.clues.size();
        for (int count = 0; count < 2; ++count) {
            switch (random.nextBelow(9)) {
            case 0:
                requirements.quality[QualityCount::Clues] = {{}, clueCount + random.nextBelow(3)};
                break;
            case 1:
                requirements.quality[QualityCount::Clues] = {clueCount + 2, clueCount + 3};
                break;
            case 2:
                requirements.quality[QualityCount::IdentityRow] = {{}, random.nextBelow(3)};
                break;
            case 3:
                requirements.quality[QualityCount::RowsTouched] = {level.board.order(), {}};
                break;
            case 4:
                requirements.symmetry = static_cast<Symmetry>(1 + random.nextBelow(3));
                break;
            case 5:
                requirements.firstMove = pickRandomCell(random, level.board.order());
                break;
            case 6:
                requirements.effort = {{}, level.effort - 1};
                break;
            case 7:
                requirements.mustUse.insert(static_cast<Technique>(1 + random.nextBelow(2)));
                break;
            default:
                requirements.mustNotUse.insert(static_cast<Technique>(1 + random.nextBelow(3)));
            }
        }
        return requirements;
    }

    /// Brute force tries up to `maxChanges` changes. If it finds no repair, any repair must have more changes
    /// than that.
    static void compareWithBruteForce(const Level& level, const Requirements& requirements, Tier tier,
                                      int maxChanges)
    {
        Requirements allRequirements = requirements;
        allRequirements.pins = level.recipe.pins;
        allRequirements.bans = level.recipe.bans;
        const Rules rules = level.recipe.rules;
        const auto isValidRepair = [&](const Board& board) {
            return (allRequirements.bans & board.clues).empty() && isFairWithin(board, rules, tier) &&
                   findViolatedRequirement(board, rules, allRequirements).isEmpty();
        };
        const Repair repair = repairLevel(level, requirements, {.maxTier = tier});
        const std::optional<int> minimumChanges =
            findMinimumChangesByBruteForce(level.board, maxChanges, isValidRepair);
        if (minimumChanges) {
            QCOMPARE(repair.status, SearchStatus::Proven);
            QCOMPARE(repair.changeCount(), *minimumChanges);
        } else if (maxChanges == level.board.order() * level.board.order()) {
            QCOMPARE(repair.status, SearchStatus::Impossible);
        } else if (repair.level) {
            QCOMPARE_GT(repair.changeCount(), maxChanges);
        }
        if (repair.level) {
            QVERIFY(isValidRepair(repair.level->board));
            QCOMPARE((level.board.clues | repair.added) - repair.removed, repair.level->board.clues);
            QCOMPARE(repair.level->board.solution, level.board.solution);
        }
    }

private slots:
    void matchesBruteForceOnRandomEdits()
    {
        Random random(1);
        for (int seed = 0; seed < 270; ++seed) {
            const Level level = generateTestLevel(std::array{"C4", "V4", "C5"}[seed % 3], seed,
                                                  enumValues<Rules>()[seed / 3 % 3]);
            const Tier tier = std::array{Tier::Singles, Tier::Sets, Tier::Search}[seed / 9 % 3];
            compareWithBruteForce(applyRandomEdits(level, random), {}, tier, 7);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void matchesBruteForceWithRequirements()
    {
        Random random(2);
        for (int seed = 0; seed < 72; ++seed) {
            const Level level = applyRandomEdits(
                generateTestLevel(std::array{"C4", "V4", "C5"}[seed % 3], seed, Rules::Latin, Phase::Expand),
                random);
            compareWithBruteForce(level, makeRandomRequirements(level, random), Tier::Singles,
                                  level.board.order() == 4 ? 16 : 4);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void aFairLevelNeedsNoRepair()
    {
        const Level level = generateTestLevel("D4", 1);
        const Repair repair = repairLevel(level);
        QCOMPARE(repair.status, SearchStatus::Proven);
        QCOMPARE(repair.level->board, level.board);
    }

    void reportsBansThatMakeRepairImpossible()
    {
        Level level = generateTestLevel("V4", 1);
        for (const int column : {0, 1, 2, 3})
            level.recipe.bans |= {{0, column}, {1, column}};
        const Repair repair = repairLevel(level);
        QCOMPARE(repair.status, SearchStatus::Impossible);
        QVERIFY(!repair.level);
        // The bans on one 2×2 subsquare are sufficient for the conflict.
        QCOMPARE(mergeRequirementParts(repair.conflict).bans.size(), 4);
        QVERIFY(toDisplayString(repair).starts_with("Proven impossible"));
    }

    void aLargeEditIsRepairedButNotReportedAsProven()
    {
        Level level = generateTestLevel("D6", 1);
        level.board.clues = {};
        std::vector<int> reportedChangeCounts;
        const Repair repair = repairLevel(level, {}, {.onPartialResult = [&](const Repair& best) {
                                              reportedChangeCounts.push_back(best.changeCount());
                                          }});
        QCOMPARE(repair.status, SearchStatus::Found);
        QCOMPARE_LT(repair.lowerBound, repair.changeCount());
        QVERIFY(isFairWithin(repair.level->board, Rules::Latin, level.tier));
        QVERIFY(std::ranges::is_sorted(reportedChangeCounts, std::greater()));
        QCOMPARE(reportedChangeCounts.back(), repair.changeCount());
    }

    void aNearlyBlankCyclicBoardGetsItsProvenMinimum()
    {
        Level level = generateTestLevel("C16", 1);
        level.board.clues = {{3, 5}};
        const Repair repair = repairLevel(level);
        QCOMPARE(repair.status, SearchStatus::Proven);
        QCOMPARE(repair.changeCount(), 16 * 16 / 4 - 1);
        QVERIFY(isFairWithin(repair.level->board, Rules::Latin, level.tier));
    }

    void cancellationNeverReportsImpossible()
    {
        std::stop_source stopSource;
        stopSource.request_stop();
        Level level = generateTestLevel("D4", 1);
        level.board.clues = {};
        const SearchStatus status = repairLevel(level, {}, {.stop = stopSource.get_token()}).status;
        QVERIFY(status == SearchStatus::NotFound || status == SearchStatus::Found);
    }
};

RUNEGRID_TEST(RepairTest)

} // namespace runegrid::test

#include "RepairTest.moc"
