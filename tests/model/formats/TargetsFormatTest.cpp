#include "model/formats/TargetsFormat.h"
#include "tests/main/TestMain.h"

using namespace runegrid;

class TargetsFormatTest : public QObject {
    Q_OBJECT

private slots:
    void spreadsheetExportsAreRead()
    {
        const std::map<int, int> expected{{1, 30}, {7, 96}};
        for (const char* text :
             {"number,seconds\n1,30\n7,96", "\xEF\xBB\xBFSeconds;Number\r\n30;1\r\n95,5;7\r\n;\r\n",
              "sep=;\nnumber;a,b;seconds\n7;;96\n1;;30\n", "number\tseconds\r1\t30.0\r2\t\r7\t 96 \r",
              "\"note\",\"number\",\"seconds\"\n\"a, \"\"b\"\"\nc\",\"1\",\"30\"\n\n,7,96,\n"}) {
            const Result<std::map<int, int>> targets = readTargets(text);
            QVERIFY2(targets && *targets == expected, text);
        }
    }

    void errorsNameTheLineAndTheCause()
    {
        for (const auto& [text, expected] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"", "the file has no targets"},
                 {"number,minutes\n1,2", "line 1: the header has no column \"seconds\""},
                 {"number,seconds,seconds\n1,2,3", "two columns named \"seconds\""},
                 {"number,seconds\n1,30\n1,40", "line 3: an earlier row has a target for level 1"},
                 {"number,seconds\n1.5,30", "line 2: number is \"1.5\""},
                 {"number,seconds\n1,-3", "seconds is \"-3\""},
                 {"number,seconds\n1,nan", "seconds is \"nan\""},
                 {"number,seconds\n1,1e999", "seconds is \"1e999\""},
                 {"number,seconds\n1,\"1,200\"", "seconds is \"1,200\""},
                 {"number,seconds\n1,\"30", "line 2: a quoted field has no closing"}}) {
            const Result<std::map<int, int>> targets = readTargets(text);
            QVERIFY2(!targets, text);
            QVERIFY2(targets.error().message.find(expected) != std::string::npos,
                     targets.error().message.c_str());
        }
    }
};

RUNEGRID_TEST(TargetsFormatTest)
#include "TargetsFormatTest.moc"
