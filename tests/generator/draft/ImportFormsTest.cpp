#include "generator/draft/Import.h"
#include "generator/pipeline/LevelGenerator.h"
#include "model/formats/Defaults.h"
#include "model/puzzle/Random.h"
#include "tests/main/TestMain.h"

#include <functional>

using namespace runegrid;

class ImportFormsTest : public QObject {
    Q_OBJECT

    using Cells = QList<QStringList>;

    static QString joinCells(const Cells& cells, const QString& delimiter, const QString& blank,
                             const QString& rowPattern = "%1\n")
    {
        QString text;
        for (QStringList row : cells) {
            std::ranges::replace(row, QString(), blank);
            text += rowPattern.arg(row.join(delimiter));
        }
        return text;
    }

    static Cells makeCells(const Grid& puzzle, const std::vector<std::string>& symbols)
    {
        Cells cells(puzzle.order(), QStringList(puzzle.order()));
        for (const Cell cell : puzzle.filledCells())
            cells[cell.row][cell.column] = QString::fromStdString(symbols[puzzle.at(cell)]);
        return cells;
    }

    /// Returns the imported symbols as "a b ./b . ./. . ./", or the error message.
    static QString importAndFormat(const QString& text)
    {
        const auto boards = importBoards(text.toStdString());
        return boards ? joinCells(makeCells(boards->front().puzzle, boards->front().symbols), " ", ".", "%1/")
                      : QString::fromStdString(boards.error().message);
    }

    static Cells addLabels(Cells cells, const QString& corner, const QStringList& labels)
    {
        for (qsizetype row = 0; row < cells.size(); ++row)
            cells[row].prepend(labels[row]);
        cells.prepend(QStringList{corner} + labels.first(cells.size()));
        return cells;
    }

private slots:
    void readsEachForm_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto addRows = [](const char* expected,
                                std::initializer_list<std::pair<const char*, const char*>> texts) {
            for (const auto& [name, text] : texts)
                QTest::newRow(name) << text << expected;
        };
        addRows(
            "1 2 . ./2 . . ./. . . ./. . . 3/",
            {{"GAP", "gap> t;\n[ [ 1, 2, 0, 0 ], [ 2, 0, 0, 0 ],\n  [ 0, 0, 0, 0 ], [ 0, 0, 0, 3 ] ]\n"},
             {"Python",
              "[[1, 2, None, None], [2, None, None, None], [None, None, None, None], [None, None, None, 3]]"},
             {"NumPy", "[[ 1.  2. nan nan]\n [ 2. nan nan nan]\n [nan nan nan nan]\n [nan nan nan  3.]]"},
             {"Sage", "[1 2 0 0]\n[2 0 0 0]\n[0 0 0 0]\n[0 0 0 3]"},
             {"one line", "12..2..........3"},
             {"compact dashes", "12--\n2---\n----\n---3"},
             {"boxes", "+--+--+\n|12|..|\n|2.|..|\n+--+--+\n|..|..|\n|..|.3|\n+--+--+"},
             {"comments", "# 1 2 3 4\n# 2 3 4 1\n4\n1 2 . .\n2 . . .\n. . . .\n. . . 3"},
             {"LaTeX matrix", "$\\begin{pmatrix}1&2&&\\\\2&&&\\\\&&&\\\\&&&3\\end{pmatrix}$"},
             {"link", "https://example.org/puzzles/js/group.html#4i%3A1_2b2j3"},
             {"saved game", "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    "
                            ":5:Group\nCPARAMS :4:4dni\nDESC    :7:1_2b2j3\n"}});
        addRows("e a ./a . ./. . a/",
                {{"LaTeX array", "\\begin{array}{c|ccc}\n\\cdot & e & a & b \\\\ \\hline\ne & e & a & "
                                 "\\\\\na & a & & \\\\\n\\mathbf{b} & & & a\n\\end{array}"},
                 {"Markdown", "| * | e | a | b |\n|:-:|---|---|---|\n| **e** | e | a | |\n| **a** | a | | "
                              "|\n| **b** | | | a |"},
                 {"box drawing", "× │ e a b\n──┼──────\ne │ e a .\na │ a . .\nb │ . . a"},
                 {"hash corner", "# e a b\ne e a .\na a . .\nb . . a"}});
        addRows("1 -1 . ./. . -i ./i . . ./. . . -1/", {{"complex units", "1,-1,,\n,,-i,\ni,,,\n,,,-1"}});
        addRows("001 010 ./. . ./. . 100/", {{"codes", "001,010,\n,,\n,,100"}});
        addRows("1 3 ./. . ./. . 2/", {{"pandas", ",0,1,2\n0,1.0,3.0,\n1,,,\n2,,,2.0"}});
        addRows("r R ./. . ./. . e/", {{"case-sensitive", "r,R,\n,,\n,,e"}});
        addRows("e (1 2 3) ./. . ./. . (1 3 2)/", {{"cycles", "e\t(1 2 3)\t\n\t\t\n\t\t(1 3 2)"}});
        addRows("Oak Elm ./. . ./. . Ash/", {{"unique words", "Oak,Elm,\n,,\n,,Ash"}});
    }

    void readsEachForm()
    {
        QFETCH(QString, text);
        QTEST(importAndFormat(text), "expected");
    }

    void refusalsNameTheForm()
    {
        for (const auto& [text, cause] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"PK\x03\x04", "save the sheet as CSV"},
                 {"<table><tr><td>1</td></tr></table>", "HTML"},
                 {"{| class=x\n|}", "MediaWiki"},
                 {"<group><multtable>", "Group Explorer"},
                 {"g = [| 1, 2 |];", "MiniZinc"},
                 {"Title,,,,\nElm,Ash,,,\nAsh,,Elm,,\n,Elm,,,\n,,,Elm,", "line 1 may be a title"},
                 {"interpretation( 3, [], [", "Mace4"},
                 {"order 3\n0 -1 2\n1 2 -1\n-1 0 1", "PLS"},
                 {"1 2 3\n2   1\n3 1 2", "aligned with spaces"},
                 {"SAVEFILE:1:x\nGAME    :4:Solo", "not of Group"},
                 {"Oak,,,\nElm,Ash,,\nAsh,Elm,,\n,,,Elm\n,,,", "line 1 may be a title or a row"}})
            QVERIFY2(importAndFormat(text).contains(cause), qPrintable(importAndFormat(text)));
    }

    void skippedTextIsReported()
    {
        const auto getWarning = [](const char* text) { return importBoards(text)->front().warning; };
        QCOMPARE(getWarning("1 2 .\n2 . .\n. . ."), "");
        QCOMPARE(getWarning("My grid\n% easy\n1 2 .\n2 . .\n. . .\nThe end"),
                 "skipped lines 1 (\"My grid\"), 2 (\"% easy\") and 6 (\"The end\")");
        QCOMPARE(getWarning("1,2,3\n,,\n2,,\n3,,"), "skipped the empty rows or columns inside the grid");
        QCOMPARE(getWarning("My IDs\n4:p"), "skipped line 1 (\"My IDs\")");
        QVERIFY(getWarning(",0,1,2\n0,1,3,\n1,,,\n2,,,2").starts_with("skipped line 1 and the first column"));
    }

    void textCopiedFromGroupUsesGroupRules()
    {
        const ImportedBoard board =
            importBoards("e a b c d\na b . . .\nb c . . .\nc . . . .\nd . . . .\n")->front();
        QCOMPARE(board.rules, Rules::Group);
        QCOMPARE(board.symbols.front(), "e");
        QVERIFY(analyzeImport(board).isLevel() && !board.warning.empty());
    }

    void everyLayoutGivesTheSameBoardOrAnAmbiguityError()
    {
        const QList<QStringList> alphabets{{"1", "2", "3", "4", "5", "6"},
                                           {"0", "1", "2", "3", "4", "5"},
                                           {"e", "a", "b", "c", "d", "f"},
                                           {"Red", "Green", "Blue", "Gold", "Pink", "Grey"},
                                           {"1", "-1", "i", "-i", "j", "-j"},
                                           {"000", "001", "010", "011", "100", "101"},
                                           {"e", "(1 2)", "(1 3)", "(2 3)", "(1 2 3)", "(1 3 2)"},
                                           {"(0,0)", "(0,1)", "(1,0)", "(1,1)", "(2,0)", "(2,1)"},
                                           {"♠", "♥", "♦", "♣", "★", "☾"}};
        Random random(12);
        int refusalCount = 0;
        int importCount = 0;
        for (int seed = 0; seed < 90; ++seed) {
            Recipe recipe;
            recipe.group = std::array{"C4", "V4", "C5", "S3", "C6"}[seed % 5];
            recipe.phase = enumValues<Phase>()[random.nextBelow(enumCount<Phase>)];
            recipe.seed = seed;
            const Grid puzzle = generateLevel(recipe, getDefaultLibrary()).level->board.puzzle();
            const QStringList labels = alphabets[seed % alphabets.size()].first(puzzle.order());
            std::vector<std::string> symbols;
            symbols.reserve(labels.size());
            for (const QString& label : labels)
                symbols.push_back(label.toStdString());
            const Cells cells = makeCells(puzzle, symbols);
            const Cells withHeaders = addLabels(cells, "*", labels);
            const QString csv = joinCells(cells, ",", "");
            const QString padding = QString(puzzle.order() - 1, u',') + u'\n';
            for (const QString& text : QStringList{
                     csv, joinCells(cells, ";", ""), joinCells(cells, "\t", ""), joinCells(cells, " ", "."),
                     joinCells(cells, ",", "", "%1,\r\n"), joinCells(cells, "\",\"", "", "\"%1\"\n"),
                     joinCells(cells, " | ", "", "| %1 |\n"), "Puzzle\n" + csv, "My puzzle" + padding + csv,
                     "My puzzle" + padding + padding + csv + "Exported today" + padding,
                     "Puzzle" + padding + csv, "[" + joinCells(cells, "', '", ".", "['%1'],\n") + "]",
                     "\\begin{matrix}" + joinCells(cells, " & ", "", "%1 \\\\\n") + "\\end{matrix}",
                     joinCells(withHeaders, ",", ""), joinCells(withHeaders, " ", "."),
                     joinCells(withHeaders, "|", "", "|%1|\n")}) {
                const QString actual = importAndFormat(text);
                const bool isRefused = actual.startsWith("the layout is ambiguous");
                QVERIFY2(isRefused || actual == joinCells(cells, " ", ".", "%1/"), qPrintable(text + actual));
                refusalCount += isRefused ? 1 : 0;
                ++importCount;
            }
        }
        QCOMPARE_LT(refusalCount * 50, importCount);
    }
};

RUNEGRID_TEST(ImportFormsTest)
#include "ImportFormsTest.moc"
