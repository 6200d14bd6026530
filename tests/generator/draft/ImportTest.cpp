#include "generator/draft/Import.h"

#include "generator/pipeline/LevelGenerator.h"
#include "model/formats/Defaults.h"
#include "model/groups/GroupCatalog.h"
#include "model/puzzle/Random.h"
#include "model/puzzle/RuneNames.h"
#include "tests/main/TestMain.h"

#include <QRegularExpression>
#include <QStringEncoder>

#include <numeric>

using namespace runegrid;

class ImportTest : public QObject {
    Q_OBJECT

    /// Imports `text` and returns the first board as "latin 0.../..2." with zero-based values, or the error
    /// message.
    static QString importAndFormat(const QByteArray& text, const ImportOptions& options = {})
    {
        const auto boards = importBoards(text.toStdString(), options);
        if (!boards)
            return QString::fromStdString(boards.error().message);
        const Grid& puzzle = boards->front().puzzle;
        QString cells = QString::fromUtf8(enumToString(boards->front().rules));
        for (const Cell cell : CellSet::makeFullBoard(puzzle.order())) {
            cells += cell.column > 0 ? "" : cell.row > 0 ? "/" : " ";
            cells += puzzle.at(cell) == Grid::blank ? "." : QString::number(puzzle.at(cell), maxOrder);
        }
        return cells;
    }

    static ImportedBoard importSingleBoard(const std::string& text) { return importBoards(text)->front(); }

    static void addImportRows(const char* expected,
                              const std::vector<std::pair<const char*, QByteArray>>& texts)
    {
        for (const auto& [name, text] : texts)
            QTest::newRow(name) << text << expected;
    }

private slots:
    void parsesCommonGridFormats_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        addImportRows(
            "latin 01../1.../..../...2",
            {{"spaces", "1 2 . .\n2 . . .\n. . . .\n. . . 3\n"},
             {"from zero", "0 1 _ _\n1 _ _ _\n_ _ _ _\n_ _ _ 2"},
             {"zeros for blanks", "1 2 0 0\n2 0 0 0\n0 0 0 0\n0 0 0 3\n"},
             {"zeros without separators", "1200\n2000\n0000\n0003\n"},
             {"commas", "1,2,,\n2,,,\n,,,\n,,,3\n"},
             {"comma and space", "1, 2, ., .\n2, ., ., .\n., ., ., .\n., ., ., 3\n"},
             {"semicolons, BOM and CRLF", "\xEF\xBB\xBF"
                                          "1;2;;\r\n2;;;\r\n;;;\r\n;;;3\r\n"},
             {"tabs and CR", "1\t2\t\t\r2\t\t\t\r\t\t\t\r\t\t\t3\r"},
             {"UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                            u"1\t2\t\t\n2\t\t\t\n\t\t\t\n\t\t\t3")},
             {"letters of either case", "A b . .\nB . . .\n. . . .\n. . . c\n"},
             {"quoted",
              "\"1\",\"2\",\"\",\"\"\n\"2\",\"\",\"\",\"\"\n\"\",\"\",\"\",\"\"\n\"\",\"\",\"\",\"3\"\n"},
             {"decimals", "1,0;2,0;;\n2,0;;;\n;;;\n;;;3,0\n"},
             {"exponents and wide digits", "1.00E+00,２,,\n2,,,\n,,,\n,,,03\n"},
             {"title of four words", "My puzzle number 5\n\n1 2 . .\n2 . . .\n\n. . . .\n. . . 3\n\n"},
             {"title with commas", "Level 5, easy, by me\n1 2 . .\n2 . . .\n. . . .\n. . . 3\n"},
             {"title with a time", "12:30 draft\n1 2 . .\n2 . . .\n. . . .\n. . . 3\n"},
             {"spreadsheet title and footer",
              "Level 5,,,\n,,,\n1,2,,\n2,,,\n,,,\n,,,3\n,,,\nExported today,,,\n"},
             {"sep line", "sep=;\n1;2;;\n2;;;\n;;;\n;;;3\n"},
             {"trailing separators", "1,2,,,\n2,,,,\n,,,,\n,,,3,\n"},
             {"trimmed line ends", "1,2\n2\n,\n,,,3\n"},
             {"margins", ",,,,\n,1,2,,\n,2,,,\n,,,,\n,,,,3\n"},
             {"no separators", "01..\n1...\n....\n...2\n"},
             {"bars", "| 1 | 2 | | |\n|---|---|---|---|\n| 2 | | | |\n| | | | |\n| | | | 3 |\n"}});
        addImportRows("latin 0123/1.../2.../3..2",
                      {{"a full first line is no header", "1 2 3 4\n2 . . .\n3 . . .\n4 . . 3\n"},
                       {"nor from zero", "0,1,2,3\n1,,,\n2,,,\n3,,,2\n"},
                       {"nor with e first", "e a b c\na . . .\nb . . .\nc . . b\n"}});
        addImportRows("latin .123/10../2.0./3...",
                      {{"a blank corner, and a symbol beyond the headers", ",2,3,4\n2,1,,\n3,,1,\n4,,,\n"}});
        addImportRows("latin ..../.01./.1../2...", {{"a blank first row", ",,,\n,1,2,\n,2,,\n3,,,\n"}});
        addImportRows("latin ..../..../..../....", {{"no clues", ",,,\n,,,\n,,,\n,,,\n"}});
        addImportRows("latin 0.../..../..../....", {{"one clue", "1,,,\n,,,\n,,,\n,,,\n"}});
        addImportRows(
            "group 0123/12../2.../3...",
            {{"operator", "* e a b c\ne e a b c\na a b . .\nb b . . .\nc c . . .\n"},
             {"x as operator", "x,1,2,3,4\n1,1,2,3,4\n2,2,3,,\n3,3,,,\n4,4,,,\n"},
             {"empty corner", ",0,1,2,3\n0,0,1,2,3\n1,1,2,,\n2,2,,,\n,,,,\n3,3,,,\n"},
             {"missing corner", "Cycles\n  a b c d\nA a b c d\nB b c . .\nC c . . .\nD d . . .\n"},
             {"ruled", "+ | 0 1 2 3\n--+--------\n0 | 0 1 2 3\n1 | 1 2 . .\n2 | 2 . . .\n3 | 3 . . .\n"},
             {"words", "op;1;i;-1;-i\n1;1;i;-1;-i\ni;i;-1;;\n-1;-1;;;\n-i;-i;;;\n"},
             {"zeros under headers", "* 1 2 3 4\n1 1 2 3 4\n2 2 3 0 0\n3 3 0 0 0\n4 4 0 0 0\n"},
             {"rows in another order", "* 1 2 3 4\n2 2 3 . .\n1 1 2 3 4\n4 4 . . .\n3 3 . . .\n"},
             {"game ID", "My IDs\r\n\r\n\"4dn:1_2_3_4_2_3b3c4c\",\r\n"}});
        addImportRows("group 5..1../3...../...0../.2..../....../......",
                      {{"headers, since only they give one solution",
                        ",1,2,3,4,5,6\n1,6,,,2,,\n2,4,,,,,\n3,,,,1,,\n4,,3,,,,\n5,,,,,,\n6,,,,,,\n"}});
    }

    void parsesCommonGridFormats()
    {
        QFETCH(QByteArray, text);
        QTEST(importAndFormat(text), "expected");
    }

    void errorsReportTheCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto addErrorRow = [](const char* cause, const QByteArray& text) {
            QTest::newRow(cause) << text << cause;
        };
        addErrorRow("no grid", "\n \nJust some words\n");
        addErrorRow("line 2 has 3 cells", "1 2 . .\n2 . .\n. . . .\n. . . 3\n");
        addErrorRow("line 3 has 3 cells", "1,2,3,4\n2,3,4,1\n3,4,1\n4,1,2,3\n");
        addErrorRow("3 rows and 4 columns", "1 2 . .\n2 . . .\n. . . 3\n");
        addErrorRow("put a dot in any row", "1,2,,\n2,,1,\n,,,3\n");
        addErrorRow("line 4, cell 4 holds \"7\"", "1 2 . .\n2 . . .\n. . . .\n. . . 7\n");
        addErrorRow("line 2, cell 1 holds \"x\"", "1 2 . .\nx . . .\n. . . .\n. . . 3\n");
        addErrorRow("if 0 stands for a blank", "1 2 3 4\n2 1 0 0\n3 4 1 2\n4 3 2 1\n");
        addErrorRow("5 different symbols", "a b c d\nb a d c\nc d a b\nd c b q\n");
        addErrorRow("none of the headers", "* a b c\na a b c\nb b q .\nc c . .\n");
        addErrorRow("line 4 must start with one of the column headers",
                    "* a b c\na a b c\nb b . .\nb c . .\n");
        addErrorRow("may be headers (order 4) or cells (order 5)", ",1,2,3,4\n1,,,,\n2,,,,\n3,,,,\n4,,,,\n");
        addErrorRow("empty ones on both sides", ",,,\n1,2,,\n2,,1,\n,,,3\n,,,\n");
        addErrorRow("order must be from 3", "1 2\n2 1\n");
        addErrorRow("largest order is 32", (QByteArray("1 ").repeated(40) + '\n').repeated(40));
        addErrorRow("at most 256 KiB", QByteArray("1 2 3\n").repeated(50'000));
        addErrorRow("line 3: the game ID has only", "4:p\n\n4:o\n");
        addErrorRow("line 2: a game ID starts", "4:p\nnonsense\n");
        addErrorRow("line 1: a game ID starts", "x4:p\n4:p\n");
        addErrorRow("line 4, cell 4 holds \"n/a\"", "1,2,,\n2,,,\n,,,\n,,,n/a\n");
        addErrorRow("line 2, cell 1 holds \"one\"", "Title\none,2,,\n2,,,\n,,,\n,,,3\n");
        addErrorRow("JSON", "{\"format\": \"runegrid-pack\"}");
    }

    void errorsReportTheCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        QVERIFY2(importAndFormat(text).contains(cause), qPrintable(importAndFormat(text)));
    }

    void optionsResolveAnAmbiguousLayout()
    {
        const QByteArray text = ",1,2,3\n1,,,\n2,,,\n3,,,\n";
        QCOMPARE(importAndFormat(text, {{}, {true, {}}}), "group .../.../...");
        QCOMPARE(importAndFormat(text, {{}, {false, {}}}), "latin .012/0.../1.../2...");
        QCOMPARE(importAndFormat(text, {Rules::Assisted, {{}, 4}}), "assisted .012/0.../1.../2...");
        QVERIFY(!importSingleBoard(",,,,\n,1,2,,\n,2,,,\n,,,,\n,,,,3\n").warning.empty());
    }

    void aSquareThatIsNoGroupShowsTwoRectangles()
    {
        const ImportedBoard board =
            importSingleBoard("2 1 4 5 3\n1 2 3 4 5\n3 5 1 2 4\n4 3 5 1 2\n5 4 2 3 .\n");
        const ImportAnalysis analysis = analyzeImport(board);
        QCOMPARE(analysis.verdict.kind, Verdict::Kind::Unique);
        QVERIFY(!analysis.isLevel());
        QCOMPARE(makeImportedDraft(board, analysis).puzzle, board.puzzle);

        std::vector<int> corners;
        for (const auto& match : QRegularExpression("r(\\d)c(\\d)")
                                     .globalMatch(QString::fromStdString(analysis.violationMessage)))
            corners.push_back(
                analysis.verdict.solution->at(match.captured(1).toInt() - 1, match.captured(2).toInt() - 1));
        QCOMPARE(corners.size(), 8U);
        QVERIFY(std::equal(corners.begin(), corners.begin() + 3, corners.begin() + 3));
        QCOMPARE_NE(corners[6], corners[7]);
    }

    void aLevelWithShuffledRowsKeepsItsGroupAndTier()
    {
        Random random(11);
        for (const char* name : {"C4", "V4", "S3", "Q8", "D6", "C4:C4", "D4oQ8"}) {
            Recipe recipe;
            recipe.group = name;
            const Level level = *generateLevel(recipe, getDefaultLibrary()).level;
            const Grid puzzle = level.board.puzzle();
            std::vector<int> rows(puzzle.order());
            std::iota(rows.begin(), rows.end(), 0);
            random.shuffle(rows);
            std::string text;
            for (const Cell cell : CellSet::makeFullBoard(puzzle.order())) {
                const int value = puzzle.at(rows[cell.row], cell.column);
                text += value == Grid::blank ? "" : std::to_string(puzzle.order() - value);
                text += cell.column + 1 < puzzle.order() ? ',' : '\n';
            }
            const ImportedBoard board = importSingleBoard(text);
            const Level imported = *makeImportedDraft(board, analyzeImport(board)).level;
            QCOMPARE(imported.recipe.group, name);
            QVERIFY(isGroupTable(imported.board.solution));
            QCOMPARE(imported.board.identity, findIdentity(imported.board.solution));
            QCOMPARE(imported.board.clues.size(), level.board.clues.size());
            QCOMPARE(checkUniqueness(imported.board.puzzle(), Rules::Latin).solution,
                     imported.board.solution);
            QCOMPARE(imported.tier, level.tier);
        }
    }

    void runesAndCellsKeepTheirInputPositions()
    {
        const ImportedBoard board = importSingleBoard("wave Moon .\nmoon . .\n. . .\n");
        const Board imported = makeImportedDraft(board, analyzeImport(board)).level->board;
        QCOMPARE(imported.clues, board.puzzle.filledCells());
        QCOMPARE(imported.runes[imported.solution.at(0, 0)], *findRune("Wave"));
        QCOMPARE(imported.runes[imported.solution.at(1, 0)], *findRune("Moon"));
    }
};

RUNEGRID_TEST(ImportTest)
#include "ImportTest.moc"
