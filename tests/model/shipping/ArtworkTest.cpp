#include "model/formats/PackFormat.h"
#include "model/formats/ProjectFormat.h"
#include "model/project/ArtworkEdits.h"
#include "model/project/LevelImport.h"
#include "model/project/RuneImageValidation.h"
#include "model/puzzle/BoardHash.h"
#include "model/puzzle/Symbols.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleProjects.h"
#include "tests/support/ShippingSamples.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace runegrid;
using namespace runegrid::test;

class ArtworkTest : public QObject {
    Q_OBJECT

    Project m_project;

    /// Returns the first four symbols of the palette of level `number`.
    QString formatPalette(int number) const
    {
        QStringList symbols;
        for (const std::string_view symbol : getPalette(findLevel(m_project, number)->entry->level))
            symbols << QString::fromUtf8(symbol);
        return symbols.mid(0, 4).join(u' ');
    }

private slots:
    void init()
    {
        m_project = makeCampaignProject(6);
        QVERIFY(addRuneSet(m_project, makeShapeRunes()));
    }

    void thePaletteSaysNothingAboutTheAnswer()
    {
        const QJsonArray levels =
            QJsonDocument::fromJson(QByteArray::fromStdString(writePack(m_project.levels)))["levels"]
                .toArray();
        int spoiledCount = 0;
        for (const QJsonValue level : levels) {
            QCOMPARE(level["palette"].toVariant().toStringList().mid(0, 3),
                     QStringList({"Sun", "Peak", "Moon"}));
            spoiledCount += level["palette"] == level["symbols"] ? 1 : 0;
        }
        QCOMPARE_LT(spoiledCount, 3);
        QCOMPARE(levels.at(0)["boardHash"].toString().toStdString(),
                 computeBoardHash(m_project.levels[0].entry->level));
        QVERIFY(m_project.levels[0].entry->level.title.starts_with(
            levels.at(0)["family"].toString("missing").toStdString()));
    }

    void aChapterComesBeforeAGroupAndTheProject()
    {
        const Project original = m_project;
        const ProjectLevel& first = *original.levels[0].entry;
        lockLevels(m_project, {m_project.levels[1].entry->id}, true);
        setRuneChoice(m_project, {RuneScope::Project, {}, {"Leaf"}});
        QCOMPARE(formatPalette(1), "Leaf Sun Peak Moon");
        setRuneChoice(m_project, {RuneScope::Chapter, first.placement.chapterId, {"Wedge"}});
        setRuneChoice(m_project, {RuneScope::Group, first.level.recipe.group, {"Bar", "Wedge"}});
        QCOMPARE(formatPalette(1), "Wedge Bar Leaf Sun");
        QCOMPARE(formatPalette(2), "Sun Peak Moon Spark");
        QCOMPARE(m_project.levels[0].entry->level.board, first.level.board);
        QCOMPARE_NE(computeBoardHash(m_project.levels[0].entry->level), computeBoardHash(first.level));

        for (const RuneChoice& choice : std::vector(m_project.artwork->runeChoices))
            setRuneChoice(m_project, {choice.scope, choice.target, {}});
        QCOMPARE(*m_project.levels[0].entry, first);
    }

    void newAndReplacedLevelsTakeTheChosenRunes()
    {
        const Level plainLevel = m_project.levels[2].entry->level;
        setRuneChoice(m_project, {RuneScope::Project, {}, {"Wedge", "Square", "Pillar", "Bar"}});
        QVERIFY(insertLevel(m_project, 2, plainLevel, Origin::Chosen));
        QVERIFY(putLevel(m_project, 5, plainLevel, Origin::Chosen));
        QCOMPARE(formatPalette(2), "Wedge Square Pillar Bar");
        QCOMPARE(formatPalette(5), "Wedge Square Pillar Bar");
    }

    void artworkSurvivesSavingAndAPackRoundTrip()
    {
        setRuneChoice(m_project, {RuneScope::Project, {}, {"Wedge", "Leaf", "Bar", "Sun"}});
        m_project.artwork = m_project.artwork.withEdit([](Artwork& artwork) {
            artwork.boardColors = {{0x000001, 0xFFFFFF, 0x123456, 0xABCDEF}};
        });
        const std::string bytes = writeProject(m_project);
        QCOMPARE(*readProject(bytes), m_project);

        const std::string pack = writePack(m_project.levels);
        QCOMPARE(writePack(*readPack(pack)), pack);
        QVERIFY(importLevels(m_project, *readProjectOrPack(pack)));
        QCOMPARE(writeProject(m_project), bytes);
    }

    void renamingAndRemovingUpdateTheLevels()
    {
        setRuneChoice(m_project, {RuneScope::Project, {}, {"Wedge", "Bar"}});
        QVERIFY(renameRune(m_project, "Bar", "Beam"));
        QCOMPARE(formatPalette(1), "Wedge Beam Sun Peak");
        RUNEGRID_VERIFY_CONTAINS(getErrorText(renameRune(m_project, "Beam", "Square")), "already");
        RUNEGRID_VERIFY_CONTAINS(getErrorText(renameRune(m_project, "Beam", " ")), "rune name");
        removeRunes(m_project, {"Wedge"});
        QCOMPARE(formatPalette(1), "Beam Sun Peak Moon");
        lockLevels(m_project, {m_project.levels[2].entry->id}, true);
        RUNEGRID_VERIFY_CONTAINS(getErrorText(renameRune(m_project, "Beam", "Bar")), "level 3");
    }

    void tutorialsFollowTheRuneNames()
    {
        const auto getStepText = [&] { return m_project.levels[0].entry->level.tutorial[0].text; };
        editLevels(m_project, {m_project.levels[0].entry->id}, [](ProjectLevel& entry) {
            entry.level.tutorial = {{"Sun and Peak in row 2, on Sunday."}};
        });
        setRuneChoice(m_project, {RuneScope::Project, {}, {"Wedge"}});
        QCOMPARE(getStepText(), "Wedge and Sun in row 2, on Sunday.");
        QVERIFY(renameRune(m_project, "Wedge", "Ramp"));
        QCOMPARE(getStepText(), "Ramp and Sun in row 2, on Sunday.");
        setRuneChoice(m_project, {RuneScope::Project, {}, {}});
        QCOMPARE(getStepText(), "Sun and Peak in row 2, on Sunday.");
    }

    void unsafeImagesAreRefused_data()
    {
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<QString>("message");
        QTest::newRow("script") << makeSvg("<script>1</script>") << "script";
        QTest::newRow("handler") << makeSvg("<rect onload='1'/>") << "script";
        QTest::newRow("image") << makeSvg("<image xlink:href='other.png'/>") << "<image>";
        QTest::newRow("use") << makeSvg("<use href='other.svg#a'/>") << "other.svg";
        QTest::newRow("paint") << makeSvg("<rect fill='URL( other.svg#a)'/>") << "another file";
        QTest::newRow("import") << makeSvg("<style>@import 'other.css';</style>") << "another file";
        QTest::newRow("style sheet") << "<?xml-stylesheet type='text/css' href='other.css'?>" + makeSvg("")
                                     << "another file";
        QTest::newRow("entity") << "<!DOCTYPE svg [<!ENTITY a SYSTEM 'other.txt'>]>" + makeSvg("&a;")
                                << "another file";
        QTest::newRow("not SVG") << std::string("<html/>") << "<svg>";
        QTest::newRow("compressed") << std::string("\x1F\x8B\x08") << "not valid SVG";
        QTest::newRow("size") << makeSvg(std::string(maxRuneImageBytes, ' ')) << "256 KiB";
        QTest::newRow("element count")
            << makeSvg(QByteArray("<g/>").repeated(2000).toStdString()) << "2000 elements";
    }

    void unsafeImagesAreRefused()
    {
        QFETCH(std::string, bytes);
        QFETCH(QString, message);
        const RuneSet runeSet{"Unsafe", false, {{"Rune", ImageType::Svg, bytes}}};
        RUNEGRID_VERIFY_CONTAINS(getErrorText(addRuneSet(m_project, runeSet)), message);
        m_project.artwork = Artwork{{runeSet}, {}, {}};
        RUNEGRID_VERIFY_CONTAINS(getErrorText(readProject(writeProject(m_project))), message);
    }

    void referencesWithinAnImageAreAllowed()
    {
        const std::string content =
            "<linearGradient id='a'/><path id='b' d='M0 0H9V9Z' style='fill:url(#a)'/><use xlink:href='#b'/>";
        QCOMPARE(getErrorText(validateRuneImage(
                     {"Rune", ImageType::Svg,
                      "<?xml version='1.0'?><!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd'>" +
                          makeSvg(content)})),
                 "");
    }
};

RUNEGRID_TEST(ArtworkTest)
#include "ArtworkTest.moc"
