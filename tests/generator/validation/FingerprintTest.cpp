#include "generator/statistics/DistinctCounter.h"
#include "model/groups/GroupCatalog.h"
#include "model/puzzle/Random.h"
#include "tests/main/TestMain.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

using namespace runegrid;

namespace {

Board relabelBoard(const Board& board, const std::vector<int>& permutation)
{
    Board relabeled{Grid(board.order()), permutation[board.identity], {}, {}};
    for (const Cell cell : CellSet::makeFullBoard(board.order())) {
        const Cell moved{permutation[cell.row], permutation[cell.column]};
        relabeled.solution.set(moved, permutation[board.solution.at(cell)]);
        relabeled.clues.set(moved, board.clues.contains(cell));
    }
    return relabeled;
}

std::vector<int> makeIdentityPermutation(int order)
{
    std::vector<int> permutation(order);
    std::iota(permutation.begin(), permutation.end(), 0);
    return permutation;
}

Board makeRelabeledRandomBoard(const Group& group, int clueCount, Random& random)
{
    Board board{group.table, 0, {}, {}};
    while (board.clues.size() < clueCount)
        board.clues.insert({random.nextBelow(group.order()), random.nextBelow(group.order())});
    std::vector<int> permutation = makeIdentityPermutation(group.order());
    random.shuffle(permutation);
    return relabelBoard(board, permutation);
}

/// The lexicographic minimum over all relabelings of `board`: a slow brute-force reference.
std::pair<Grid, CellSet> findMinimumRelabeling(const Board& board)
{
    std::pair minimum(board.solution, board.clues);
    std::vector<int> permutation = makeIdentityPermutation(board.order());
    while (std::next_permutation(permutation.begin(), permutation.end())) {
        const Board relabeled = relabelBoard(board, permutation);
        minimum = std::min(minimum, std::pair(relabeled.solution, relabeled.clues));
    }
    return minimum;
}

} // namespace

class FingerprintTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithBruteForceRelabeling()
    {
        Random random(1);
        for (const char* name : {"C4", "V4", "C5", "S3"}) {
            std::map<std::pair<Grid, CellSet>, Fingerprint> classes;
            std::set<Fingerprint> fingerprints;
            for (int iteration = 0; iteration < 150; ++iteration) {
                const Board board = makeRelabeledRandomBoard(**findGroup(name), iteration % 4, random);
                const Fingerprint fingerprint = computeCanonicalFingerprint(board);
                QCOMPARE(classes.try_emplace(findMinimumRelabeling(board), fingerprint).first->second,
                         fingerprint);
                fingerprints.insert(fingerprint);
            }
            QCOMPARE(fingerprints.size(), classes.size());
            QCOMPARE_GT(classes.size(), 20U);
        }
    }

    void isInvariantUnderRelabelingInEveryGroup()
    {
        Random random(2);
        for (const Group* group : getAllGroups()) {
            for (const int clueCount : {0, 2, group->order() * group->order() / 2}) {
                const Board board = makeRelabeledRandomBoard(*group, clueCount, random);
                std::vector<int> permutation = makeIdentityPermutation(group->order());
                random.shuffle(permutation);
                QVERIFY2(computeCanonicalFingerprint(board) ==
                             computeCanonicalFingerprint(relabelBoard(board, permutation)),
                         group->name.c_str());
            }
        }
    }

    void exactFingerprintDependsOnCluesAndTableButNotRunes()
    {
        Random random(3);
        const Board board = makeRelabeledRandomBoard(**findGroup("D6"), 70, random);
        Board other = board;
        other.runes[3] = 9;
        QCOMPARE(computeExactFingerprint(other), computeExactFingerprint(board));
        other.clues.erase(*other.clues.begin());
        QCOMPARE_NE(computeExactFingerprint(other), computeExactFingerprint(board));
        other = makeRelabeledRandomBoard(**findGroup("D6"), 0, random);
        other.clues = board.clues;
        QCOMPARE_NE(computeExactFingerprint(other), computeExactFingerprint(board));
    }

    void distinctCounterMatchesAMap()
    {
        Random random(4);
        DistinctCounter counter(3000);
        std::map<Fingerprint, int> occurrenceCounts;
        for (int iteration = 0; iteration < 3000; ++iteration) {
            const Fingerprint fingerprint = iteration % 100 == 0 ? 0 : splitMix64(random.nextBelow(2500));
            counter.add(fingerprint);
            ++occurrenceCounts[fingerprint];
        }
        QCOMPARE(counter.counts().distinctCount, std::ssize(occurrenceCounts));
        QCOMPARE(
            counter.counts().singletonCount,
            std::ranges::count_if(occurrenceCounts, [](const auto& entry) { return entry.second == 1; }));
    }
};

RUNEGRID_TEST(FingerprintTest)
#include "FingerprintTest.moc"
