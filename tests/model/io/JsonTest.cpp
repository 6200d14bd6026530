#include "model/io/Json.h"
#include "model/io/CsvWriter.h"
#include "model/io/JsonWriter.h"
#include "model/puzzle/Terms.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleProjects.h"

#include <QStringEncoder>

#include <cmath>

using namespace runegrid;
using namespace runegrid::test;

class JsonTest : public QObject {
    Q_OBJECT

    static Result<int> readSize(std::string_view bytes)
    {
        return readJson(bytes, [](const Json& root) {
            const int size =
                root["boards"].items().size() == 1 ? root["boards"].items()[0]["size"].toInt(1, 32) : 0;
            root.rejectUnknownKeys();
            return size;
        });
    }

    static Result<std::uint64_t> readSeed(std::string_view bytes)
    {
        return readJson(bytes, std::mem_fn(&Json::toSeed));
    }

private slots:
    void errorsIncludeTheirLocation_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto makeJsonWithSize = [](const char* size) {
            return QString("{\"boards\": [\n{\"size\": %1\n}]}").arg(size);
        };
        const QString expected = "line 2, boards[0].size: expected a whole number from 1 to 32, not ";
        for (const char* size :
             {"3.9", "-1", "33", "\"4\"", "true", "null", "18446744073709551615", "1e+300"})
            QTest::newRow(size) << makeJsonWithSize(size) << expected + size;
        QTest::newRow("missing") << "{\"boards\": [{}]}"
                                 << "line 1, boards[0].size: missing; expected a whole";
        QTest::newRow("not a list") << "{\"boards\": {}}"
                                    << "line 1, boards: expected a list, not an object";
        QTest::newRow("not an object") << "[]"
                                       << "line 1: expected an object, not a list";
        QTest::newRow("unknown key") << "{\"boards\": [],\n\"bords\": 1}"
                                     << "line 2, bords: unknown key";
        QTest::newRow("twice") << makeJsonWithSize("4,\n\"size\": 5")
                               << "line 3, boards[0].size: the key appears twice";
        QTest::newRow("comma") << makeJsonWithSize("4,") << "line 3: not valid JSON: unexpected '}'";
        QTest::newRow("comment") << makeJsonWithSize("4 // four")
                                 << "line 2: not valid JSON, which has no comments";
        QTest::newRow("cut short") << "{\n\"boards\": ["
                                   << "line 2: not valid JSON: unexpected end of input";
        QTest::newRow("trailing") << makeJsonWithSize("4") + "\n{}"
                                  << "line 4: not valid JSON";
        QTest::newRow("overflow") << makeJsonWithSize("1e999") << "line 2: not valid JSON: number overflow";
        QTest::newRow("empty") << " \r\n"
                               << "the file is empty";
        QTest::newRow("conflict") << "{\n<<<<<<< ours\n=======\n>>>>>>> theirs\n}"
                                  << "line 2: a merge conflict";
        QTest::newRow("conflicts") << "{\n<<<<<<< a\n>>>>>>> b\n<<<<<<< a\n}"
                                   << "lines 2 and 4: merge conflict";
        QTest::newRow("half resolved") << "{\n\n>>>>>>> b\n}"
                                       << "line 3: a merge conflict";
    }

    void errorsIncludeTheirLocation()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        QCOMPARE(getErrorText(readSize(text.toStdString())).left(message.size()), message);
    }

    void readsFilesAsEditorsSaveThem()
    {
        const QString text = "{\r\n\t\"boards\": [{\"size\": 4.0}]\r\n}\r\n\r\n";
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
            QCOMPARE(*readSize(bytes.toStdString()), 4);
        }
    }

    void nestingStopsAtItsLimit()
    {
        const auto parseNested = [](int depth) {
            return visitJson(std::string(depth, '[') + std::string(depth, ']'), [](const Json&) {});
        };
        QVERIFY(parseNested(maxJsonDepth));
        QCOMPARE(getErrorText(parseNested(maxJsonDepth + 1)),
                 "line 1: nested deeper than the limit of 64 levels");
        QVERIFY(!parseNested(5'000'000));
    }

    void seedsKeepEveryBit()
    {
        for (const std::uint64_t seed : {0ULL, 9007199254740993ULL, 18446744073709551615ULL}) {
            QCOMPARE(*readSeed(JsonWriter().writeSeed(seed).takeOutput()), seed);
            QCOMPARE(*readSeed(std::to_string(seed)), seed);
        }
        for (const char* bad :
             {"\"18446744073709551616\"", "18446744073709551616", "-1", "\"-1\"", "\"\"", "\"1x\"", "1e3"})
            RUNEGRID_VERIFY_CONTAINS(getErrorText(readSeed(bad)), "expected a seed");
    }

    void aStreamedListIsReadInOrderUpToItsLimit()
    {
        std::vector<std::string> names;
        const StreamedList list{"items", 2,
                                [&](const Json& item) { names.push_back(item["name"].toText()); }};
        const auto readAfterKey = [](const Json& root) { return root["after"].toText(); };
        QCOMPARE(*readJson(R"({"items": [{"name": "a"}, {"name": "b"}], "after": "c"})", readAfterKey, list),
                 "c");
        QCOMPARE(names, (std::vector<std::string>{"a", "b"}));
        QCOMPARE(getErrorText(
                     readJson(R"({"items": [{"name": "a"}, {"name": 1}], "after": 2})", readAfterKey, list)),
                 "line 1, items[1].name: expected text in quotes, not 1");
        QCOMPARE(getErrorText(readJson(R"({"items": [1, 2, 3, never parsed)", readAfterKey, list)),
                 "line 1: more items than the limit of 2");
    }

    void theWriterLaysOutLinesAndInlineParts()
    {
        JsonWriter json;
        json.beginObject()
            .field("tier", Tier::Sets)
            .field("none", std::optional<int>())
            .fieldUnlessDefault("usual", 0);
        json.key("inline")
            .beginObject(JsonWriter::Inline)
            .field("figures", std::vector{0.5, -0.0000001, 100.0});
        json.field("bad", std::nan("")).end().key("empty").beginList().end();
        QCOMPARE(QString::fromStdString(json.end().finish()),
                 "{\n  \"tier\": \"sets\",\n  \"none\": null,\n"
                 "  \"inline\": {\"figures\": [0.5, 0, 100], \"bad\": null},\n  \"empty\": []\n}\n");
    }

    void anyTextCanBeReadBack()
    {
        const auto roundTrip = [](const std::string& text) {
            return *readJson(JsonWriter().value(text).takeOutput(), std::mem_fn(&Json::toText));
        };
        std::string text = "\xEF\xBB\xBF é 星 \xF0\x9F\x8C\x99";
        for (int code = 0; code < 128; ++code)
            text += static_cast<char>(code);
        QCOMPARE(roundTrip(text), text);
        QCOMPARE(roundTrip("a\xFF-"), "a\xEF\xBF\xBD-");
    }

    void csvTextIsNeverAFormula()
    {
        QCOMPARE(CsvWriter().writeText("a").takeOutput(), "\uFEFFa");
        CsvWriter csv = CsvWriter::makeContinuation();
        csv.writeRow({"=1+1", " +a", "-b", "@c", "\td", "a=b", "", "x,\"y\"\nz", "p;q"})
            .writeNumber(-3)
            .writeNumber(0.25)
            .endRow();
        QCOMPARE(
            QString::fromStdString(csv.takeOutput()),
            "\"'=1+1\",\"' +a\",\"'-b\",\"'@c\",\"'\td\",a=b,,\"x,\"\"y\"\"\nz\",\"p;q\"\r\n-3,0.25\r\n");
    }
};

RUNEGRID_TEST(JsonTest)
#include "JsonTest.moc"
