#include "model/formats/grids/GameId.h"

#include "model/groups/GroupCatalog.h"
#include "model/puzzle/Random.h"
#include "tests/main/TestMain.h"
#include "tests/support/ReferenceData.h"
#include "tests/support/SampleProjects.h"

using namespace runegrid;

class GameIdTest : public QObject {
    Q_OBJECT

private slots:
    void writesAnIUnlessTheWholeIdentityLineIsGiven()
    {
        Board board{getC4Table(), 0, {}, CellSet::makeRowAndColumn(0, 4)};
        QCOMPARE(formatGameId(board), "4:1_2_3_4_2c3c4c");
        board.clues.erase({3, 0});
        QCOMPARE(formatGameId(board), "4i:1_2_3_4_2c3g");
    }

    void reportsTheLevelsThatGroupRejects()
    {
        const auto makeBoard = [](const char* name, const CellSet& clues) {
            return Board{(*findGroup(name))->table, 0, {}, clues};
        };
        GameIdRejections rejections;
        rejections.addLevel(1, makeBoard("C3", CellSet::makeRowAndColumn(0, 3)));
        rejections.addLevel(2, makeBoard("C4", {}));
        rejections.addLevel(3, makeBoard("C26", {}));
        QCOMPARE(rejections.formatWarning(), "");
        rejections.addLevel(4, makeBoard("C27", {}));
        RUNEGRID_VERIFY_CONTAINS(QString::fromStdString(rejections.formatWarning()),
                                 "1 game ID, that of level 4: its order is 27");
        GameIdRejections laterRejections;
        laterRejections.addLevel(5, makeBoard("C3", {}));
        RUNEGRID_VERIFY_CONTAINS(QString::fromStdString(laterRejections.formatWarning()), "at order 3");
        rejections.merge(laterRejections);
        RUNEGRID_VERIFY_CONTAINS(QString::fromStdString(rejections.formatWarning()),
                                 "2 game IDs, starting with level 4");
    }

    void readsBackWhatItWrites()
    {
        Random random(5);
        for (const Group* group : getAllGroups()) {
            for (const int percent : {0, 2, 50, 100}) {
                Board board{group->table, 0, {}, {}};
                for (const Cell cell : group->table.filledCells())
                    board.clues.set(cell, random.nextBelow(100) < percent);
                const std::string id = formatGameId(board);
                QVERIFY2(looksLikeGameId(id) && *readGameId(id) == board.puzzle(), id.c_str());
            }
        }
    }

    void withoutAnITheIdentityLineIsImplied()
    {
        QCOMPARE(*readGameId("4:p"), getC4Table().restrictedTo(CellSet::makeRowAndColumn(0, 4)));
    }

    void agreesWithTheGroupPuzzle()
    {
        const QList<QJsonObject> puzzles = test::loadReferenceLines("data/group-puzzles.jsonl");
        if (puzzles.isEmpty())
            QSKIP("no reference data");
        for (const QJsonObject& puzzle : puzzles) {
            const std::string id = puzzle["id"].toString().toStdString();
            const Grid clues = test::parseJsonGrid(puzzle["clues"]);
            QVERIFY2(*readGameId(id) == clues, id.c_str());
            const std::string actualId = formatGameId({clues, 0, {}, clues.filledCells()});
            QCOMPARE(actualId.substr(actualId.find(':')), id.substr(id.find(':')));
        }
    }

    void errorsNameTheCause()
    {
        const std::vector<std::pair<const char*, const char*>> invalidIds{
            {"4i:o", "only 15 of the 16"},  {"4i:p1", "more than the 16"},
            {"4i:zzz", "more than the 16"}, {"4i:a5n", "5 at r1c2"},
            {"4i:0o", "0 at r1c1"},         {"4i:99999999999999999999o", "at r1c1"},
            {"33i:a", "from 3 to 32"},      {"99999999999:a", "from 3 to 32"},
            {"4dq:p", "t, n, h, x or u"},   {"4d", "t, n, h, x or u"},
            {"4i:a!", "character 2"},       {"6dn#12345", "random seed"},
            {"4:2o", "r1c1 must hold 1"},   {"", "starts with its order"}};
        for (const auto& [id, cause] : invalidIds) {
            const Result<Grid> read = readGameId(id);
            QVERIFY2(!read, id);
            QVERIFY2(read.error().message.find(cause) != std::string::npos, read.error().message.c_str());
        }
    }

private:
    static Grid getC4Table() { return (*findGroup("C4"))->table; }
};

RUNEGRID_TEST(GameIdTest)
#include "GameIdTest.moc"
