#include "model/formats/LevelCsv.h"

#include "model/formats/LevelCsvImport.h"
#include "model/formats/ProjectFormat.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleProjects.h"
#include "tests/support/ShippingSamples.h"

using namespace runegrid;
using namespace runegrid::test;

class LevelCsvTest : public QObject {
    Q_OBJECT

    Project m_project;

    /// Replaces %1 to %4 in `text` with the IDs of levels 1 to 4.
    std::string insertIds(const std::string& text) const
    {
        const auto getId = [&](int index) { return m_project.levels[index].entry->id; };
        return formatPattern(text, {getId(0), getId(1), getId(2), getId(3)});
    }

    CsvImport importCsv(const std::string& text) const
    {
        Result<CsvImport> imported = importLevelCsv(m_project, insertIds(text));
        return imported ? *std::move(imported) : CsvImport{m_project, {}, {imported.error().message}};
    }

    static QString joinWarnings(const CsvImport& imported)
    {
        return QString::fromStdString(formatList(imported.warnings));
    }

private slots:
    void init() { m_project = makeCampaignProject(4); }

    void anUneditedExportChangesNothing_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* text : {"Plain", "=1+1", "'=1+1", " -x", "\t@a", "a,b;c", "\"quoted\"",
                                 "two\r\nlines\n", " padded ", "007", "Grüße 庭"})
            QTest::newRow(QByteArray(text).toPercentEncoding()) << text;
    }

    void anUneditedExportChangesNothing()
    {
        QFETCH(QString, text);
        QVERIFY(
            retitleLevel(m_project, m_project.levels[1].entry->id, text.toStdString(), text.toStdString()));
        editLevels(m_project, {m_project.levels[2].entry->id}, [&](ProjectLevel& entry) {
            entry.level.tutorial = {{"Untranslated"}, {text.toStdString()}};
        });
        translateAllUnits(m_project, "fr");
        addTestLanguage(m_project, "de");
        translateLevelText(m_project, 2, {TextField::Title}, text.toStdString());
        translateLevelText(m_project, 3, {TextField::Tutorial, 1}, text.toStdString());
        QVERIFY(retitleLevel(m_project, m_project.levels[0].entry->id, "Outdates the French", ""));
        lockLevels(m_project, {m_project.levels[1].entry->id}, true);

        const Result<CsvImport> imported = importLevelCsv(
            m_project, writeLevelCsv(m_project.levels, m_project.campaign.chapters, *m_project.localization));
        QCOMPARE(getErrorText(imported), "");
        QCOMPARE(joinWarnings(*imported), "");
        QCOMPARE(imported->edits.size(), 0);
        QCOMPARE(writeProject(imported->project), writeProject(m_project));
    }

    void readsWhatSpreadsheetsSave_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("comma") << "id,title,status\n%3,\"=Tide, 2\",approved\n";
        QTest::newRow("formula guard") << "\uFEFFid,title,status\r\n%3,\"'=Tide, 2\",approved\r\n";
        QTest::newRow("semicolon and rounded seed")
            << "seed;ID;Status;Title\r\n1,04512E+19;%3;Approved;'=Tide, 2\r\n;;;\r\n";
        QTest::newRow("tab and CR") << "id\ttitle\tstatus\r%3\t=Tide, 2\tAPPROVED";
        QTest::newRow("table name") << "Table 1\nid;title;status;\n %3 ; =Tide, 2 ;approved;\n";
    }

    void readsWhatSpreadsheetsSave()
    {
        QFETCH(QString, text);
        Project expected = m_project;
        const ProjectLevel& entry = *m_project.levels[2].entry;
        QVERIFY(retitleLevel(expected, entry.id, "=Tide, 2", entry.level.subtitle));
        approveLevels(expected, {entry.id}, true);
        const CsvImport imported = importCsv(text.toStdString());
        QCOMPARE(joinWarnings(imported), "");
        QCOMPARE(writeProject(imported.project), writeProject(expected));
    }

    void convertedNumbersAreNotEdits()
    {
        QVERIFY(retitleLevel(m_project, m_project.levels[0].entry->id, "007", "True"));
        QCOMPARE(importCsv("id,title,subtitle\n%1,7,TRUE\n").edits.size(), 0);
    }

    void decomposedAccentsAreNotEdits()
    {
        QVERIFY(retitleLevel(m_project, m_project.levels[0].entry->id, "Gr\u00FCn", "Gru\u0308n"));
        QCOMPARE(importCsv("id,title,subtitle\n%1,Gru\u0308n,Gr\u00FCn\n").edits.size(), 0);
    }

    void noBreakSpacesAloneAreNotEdits()
    {
        QVERIFY(retitleLevel(m_project, m_project.levels[0].entry->id, "Two words", "Old"));
        const CsvImport imported = importCsv("id,title,subtitle\n%1,Two\u00A0words,Voilà\u00A0!\n");
        QCOMPARE(imported.project.levels[0].entry->level.title, "Two words");
        QCOMPARE(imported.project.levels[0].entry->level.subtitle, "Voilà\u00A0!");
    }

    void reportsWhatItSkips()
    {
        lockLevels(m_project, {m_project.levels[0].entry->id}, true);
        const CsvImport imported = importCsv(
            "id,title,status,clues\n%4,Kept,,1\nnope,A,,1\n%1,B,,1\n%2,,done,1\n%3,C,,1\n%3,D,,1\n,E,,1\n");
        QCOMPARE(imported.edits.size(), 1);
        QCOMPARE(imported.project.levels[3].entry->level.title, "Kept");
        QCOMPARE(imported.project.levels[3].entry->level.board, m_project.levels[3].entry->level.board);
        for (const char* part : {"no level has the ID \"nope\"", "level 1 is locked", "level 2 needs a title",
                                 "not \"done\"", "level 3 has several rows", "\"E\" has no ID"})
            RUNEGRID_VERIFY_CONTAINS(joinWarnings(imported), part);
    }

    void refusesWhatItCouldMisread_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("no header") << QByteArray("%1,A\n") << "no row has the heading \"id\"";
        QTest::newRow("no column") << QByteArray("id,seed\n%1,2\n") << "no column to import";
        QTest::newRow("repeated column") << QByteArray("id,title,Title\n") << "\"title\" occurs twice";
        QTest::newRow("shifted") << QByteArray("id,title\n%1,A, b\n") << "line 2: the row has 3 cells";
        QTest::newRow("truncated") << QByteArray("id,title,status\n%1,Ha") << "line 2: the row has 2 cells";
        QTest::newRow("Windows-1252")
            << QByteArray("id,title\n%1,Gr\xFC\xDF\n") << "line 2: the text is not UTF-8";
        QTest::newRow("language") << QByteArray("id,title:German\n") << "not a language code";
        QTest::newRow("source language") << QByteArray("id,title:en\n%1,A\n") << "source language";
    }

    void refusesWhatItCouldMisread()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        RUNEGRID_VERIFY_CONTAINS(getErrorText(importLevelCsv(m_project, insertIds(text.toStdString()))),
                                 message);
    }

    void translationsNeverReplaceTheSource()
    {
        shareFirstSubtitle(m_project, 3);
        editLevels(m_project, {m_project.levels[0].entry->id}, [](ProjectLevel& entry) {
            entry.level.tutorial = {{"First"}, {"Second"}};
            entry.locked = true;
        });
        const Project imported = importCsv("id,title:de,subtitle:DE,tutorial:de,chapterName:de\n%1,Eins,Oben,"
                                           "\"\nZweitens\",Anfang\n%3,,,,\n")
                                     .project;
        QCOMPARE(imported.levels[0].entry->level, m_project.levels[0].entry->level);
        QCOMPARE(getTranslation(imported, 1, {TextField::Title}).text, "Eins");
        QCOMPARE(getTranslation(imported, 3, {TextField::Subtitle}).text, "Oben");
        QCOMPARE(getTranslation(imported, 1, {TextField::Tutorial, 0}).text, "");
        QCOMPARE(getTranslation(imported, 1, {TextField::Tutorial, 1}).text, "Zweitens");
        QCOMPARE(resolveChapterName(*imported.localization, "de", imported.campaign.chapters[0]).text,
                 "Anfang");
    }

    void everyFilledCellHoldsAfterTheImport()
    {
        shareFirstSubtitle(m_project, 2);
        shareFirstSubtitle(m_project, 3);
        addTestLanguage(m_project, "de");
        translateLevelText(m_project, 1, {TextField::Subtitle}, "Alt");
        const std::string text = "id,subtitle:de\n%1,Neu\n%2,Alt\n";
        m_project = importCsv(text).project;
        QCOMPARE(getTranslation(m_project, 1, {TextField::Subtitle}).text, "Neu");
        QCOMPARE(getTranslation(m_project, 2, {TextField::Subtitle}).text, "Alt");
        QCOMPARE(getTranslation(m_project, 3, {TextField::Subtitle}).text, "Alt");
        QCOMPARE(importCsv(text).edits.size(), 0);
    }
};

RUNEGRID_TEST(LevelCsvTest)
#include "LevelCsvTest.moc"
