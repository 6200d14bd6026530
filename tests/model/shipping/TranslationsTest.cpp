#include "model/formats/PackFormat.h"
#include "model/formats/ProjectFormat.h"
#include "model/formats/StringCatalog.h"
#include "model/project/LocalizedProject.h"
#include "model/project/ProjectMerge.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleProjects.h"
#include "tests/support/ShippingSamples.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace runegrid;
using namespace runegrid::test;

class TranslationsTest : public QObject {
    Q_OBJECT

    static constexpr TextKey title{TextField::Title};
    static constexpr TextKey subtitle{TextField::Subtitle};
    Project m_project;

    static void setSteps(Project& project, int number, const Tutorial& steps)
    {
        editLevels(project, {findLevel(project, number)->entry->id},
                   [&](ProjectLevel& entry) { entry.level.tutorial = steps; });
    }

    static std::string formatGaps(const Project& project)
    {
        return formatTranslationWarning(makeExportedProject(project, project.levels, {}));
    }

private slots:
    void init()
    {
        m_project = makeCampaignProject(6);
        addTestLanguage(m_project, "de");
    }

    void languageCodesAreNormalized()
    {
        QCOMPARE(*parseLanguageCode(" pt_br"), "pt-BR");
        QCOMPARE(*parseLanguageCode("ZH-hans"), "zh-Hans");
        QCOMPARE(*parseLanguageCode("es-419"), "es-419");
        for (const char* code : {"", "German", "d", "de-", "../de"})
            RUNEGRID_VERIFY_CONTAINS(getErrorText(parseLanguageCode(code)), "is not a language code");
        Localization localization;
        RUNEGRID_VERIFY_CONTAINS(getErrorText(addLanguage(localization, "EN")), "source language");
    }

    void aGeneratedPhraseIsTranslatedOnce()
    {
        shareFirstSubtitle(m_project, 4);
        translateLevelText(m_project, 1, subtitle, "Oben anfangen.");
        QCOMPARE(getTranslation(m_project, 4, subtitle).text, "Oben anfangen.");
        const std::vector<TranslationUnit> units = listTranslationUnits(m_project, "de");
        QCOMPARE(
            std::ranges::count(units, m_project.levels[0].entry->level.subtitle, &TranslationUnit::source),
            1);
    }

    void aGeneratedTitleIsComposedFromItsParts()
    {
        editLevels(m_project, {m_project.levels[0].entry->id}, [](ProjectLevel& entry) {
            setGeneratedText(entry.level, {"Cycles II", "a"});
        });
        editLevels(m_project, {m_project.levels[1].entry->id}, [](ProjectLevel& entry) {
            setGeneratedText(entry.level, {"Cycles: Quiet Lake IV", "a"});
        });
        translateAllUnits(m_project, "de");
        QCOMPARE(getTranslation(m_project, 1, title).text, "de[Cycles] II");
        QCOMPARE(getTranslation(m_project, 2, title).text, "de[Cycles]: de[Quiet Lake] IV");
        QCOMPARE(formatGaps(m_project), "");
    }

    void editingTheSourceOutdatesItsTranslation()
    {
        translateAllUnits(m_project, "de");
        const std::string german = getTranslation(m_project, 2, title).text;
        const ProjectLevel entry = *m_project.levels[1].entry;
        QVERIFY(retitleLevel(m_project, entry.id, "A new name", entry.level.subtitle));
        QCOMPARE(getTranslation(m_project, 2, title).state, TranslationState::Outdated);
        QCOMPARE(getTranslation(m_project, 2, title).text, german);
        QCOMPARE(getTranslation(m_project, 2, subtitle).state, TranslationState::Current);
        m_project.campaign.chapters[0].name = "Renamed";
        QCOMPARE(formatGaps(m_project), "translations into de: 0 missing, 2 outdated");

        translateLevelText(m_project, 2, title, german);
        QCOMPARE(getTranslation(m_project, 2, title).state, TranslationState::Current);
    }

    void translationsFollowReorderedSteps()
    {
        setSteps(m_project, 1, {{"First"}, {"Second"}});
        translateLevelText(m_project, 1, {TextField::Tutorial, 0}, "Erstens");
        translateLevelText(m_project, 1, {TextField::Tutorial, 1}, "Zweitens");
        setSteps(m_project, 1, {{"Inserted"}, {"First"}, {"Second"}});
        QCOMPARE(getTranslation(m_project, 1, {TextField::Tutorial, 0}).state, TranslationState::Missing);
        translateLevelText(m_project, 1, {TextField::Tutorial, 0}, "Neu");
        QCOMPARE(getTranslation(m_project, 1, {TextField::Tutorial, 1}).text, "Erstens");
        QCOMPARE(getTranslation(m_project, 1, {TextField::Tutorial, 2}).text, "Zweitens");
        setSteps(m_project, 1, {{"Inserted"}, {"First"}, {"Second!"}});
        QCOMPARE(getTranslation(m_project, 1, {TextField::Tutorial, 2}).state, TranslationState::Outdated);
        setSteps(m_project, 2, {{"First"}});
        QCOMPARE(getTranslation(m_project, 2, {TextField::Tutorial, 0}).text, "Erstens");
    }

    void translationsSurviveSavingAndMerging()
    {
        const Project base = m_project;
        setSteps(m_project, 1, {{"First"}});
        translateAllUnits(m_project, "de");
        const Result<Project> reopened = readProject(writeProject(m_project));
        QCOMPARE(getErrorText(reopened), "");
        QCOMPARE(*reopened, m_project);

        Project other = base;
        lockLevels(other, {other.levels[3].entry->id}, true);
        const Result<ProjectMerge> merge = mergeProjects(base, other, m_project);
        QVERIFY(merge && merge->conflicts.empty());
        QCOMPARE(formatGaps(merge->project), "");
    }

    void removingALanguageRemovesItsTranslations()
    {
        setSteps(m_project, 1, {{"First"}});
        Project expected = m_project;
        expected.localization = Localization();
        translateAllUnits(m_project, "de");
        removeLanguage(m_project, "de");
        QCOMPARE(writeProject(m_project), writeProject(expected));
    }

    void aGameKeepsItsOwnKeysWithTheseNames()
    {
        editLevels(m_project, {m_project.levels[0].entry->id}, [](ProjectLevel& entry) {
            entry.level.customKeys = {{"palette", "[\"#fff\", \"#000\"]"},
                                      {"family", "\"forest\""},
                                      {"boardHash", "7"},
                                      {"translations", "{\"de\": \"Titel\"}"}};
        });
        const std::string pack = writePack(m_project.levels, {{"language", "\"swift\""}});
        const Result<Project> imported = readProjectOrPack(pack);
        QCOMPARE(getErrorText(imported), "");
        QCOMPARE(imported->levels[0].entry->level.customKeys, m_project.levels[0].entry->level.customKeys);
        QCOMPARE(imported->levels[1].entry->level.customKeys.size(), 0);
        QCOMPARE(imported->customKeys.size(), 1);
    }

    void theStringCatalogFlagsOutdatedText()
    {
        const std::string id = m_project.levels[0].entry->id;
        translateLevelText(m_project, 1, title, "Eins");
        QVERIFY(retitleLevel(m_project, id, "One", "Sub"));
        const QJsonDocument catalog = QJsonDocument::fromJson(QByteArray::fromStdString(
            writeStringCatalog(m_project.levels, m_project.campaign.chapters, *m_project.localization)));
        QCOMPARE(catalog["sourceLanguage"].toString(), "en");
        const QJsonValue titles =
            catalog["strings"][QString::fromStdString("level." + id + ".title")]["localizations"];
        QCOMPARE(titles["en"]["stringUnit"].toObject(),
                 QJsonObject({{"state", "translated"}, {"value", "One"}}));
        QCOMPARE(titles["de"]["stringUnit"].toObject(),
                 QJsonObject({{"state", "needs_review"}, {"value", "Eins"}}));
        QCOMPARE(catalog["strings"][QString::fromStdString("level." + id + ".subtitle")]["localizations"]
                     .toObject()
                     .keys(),
                 QStringList{"en"});
    }
};

RUNEGRID_TEST(TranslationsTest)
#include "TranslationsTest.moc"
