#include "generator/campaign/Regenerate.h"
#include "generator/difficulty/Effort.h"
#include "generator/pipeline/LevelGenerator.h"
#include "generator/validation/ProjectLoader.h"
#include "model/formats/Defaults.h"
#include "model/formats/PackFormat.h"
#include "model/formats/ProjectFormat.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleProjects.h"

namespace runegrid::test {

class EffortMigrationTest : public QObject {
    Q_OBJECT

private slots:
    void onlyEffortsChange()
    {
        const std::string bytes = readFixture("format1.runegrid");
        const Project before = *readProject(bytes);
        Project after = *loadProject(bytes);
        QCOMPARE(before.effortUnit, EffortUnit::Score);
        QCOMPARE(after.effortUnit, EffortUnit::Seconds);
        QCOMPARE(*loadProject(writeProject(after)), after);
        QCOMPARE(*loadProject(writeProject(before)), after);
        QCOMPARE(after.library, before.library);
        QCOMPARE(after.campaign.progressCurve, before.campaign.progressCurve);
        QCOMPARE_GT(after.campaign.chapters[0].curve.back().seconds,
                    before.campaign.chapters[0].curve.back().seconds);
        for (std::size_t index = 0; index < before.levels.size(); ++index) {
            ProjectLevel migrated = *after.levels[index].entry;
            const ProjectLevel& original = *before.levels[index].entry;
            QCOMPARE(migrated.level.effort, computeEffort(original.level, {}));
            migrated.level.effort = original.level.effort;
            migrated.requirements.effort = original.requirements.effort;
            QCOMPARE(migrated, original);
        }
    }

    void boundsThatWereMetStayMet()
    {
        Project project = *readProject(readFixture("format1-campaign.runegrid"));
        project.rangeRequirements = {{1, 1000, {.effort = {1, 1000}}}};
        for (NumberedLevel& level : project.levels)
            level.entry = level.entry.withEdit([](ProjectLevel& entry) {
                entry.requirements.effort = {entry.level.effort, entry.level.effort + 1};
            });
        migrateEfforts(project);
        for (const auto& [number, entry] : project.levels) {
            QVERIFY(project.rangeRequirements.front().requirements.effort.contains(entry->level.effort));
            QCOMPARE(entry->requirements.effort.minimum.value_or(0), entry->level.effort);
            QCOMPARE_LT(entry->requirements.effort.maximum, 2 * entry->level.effort);
        }
    }

    void version1LevelsStayUpToDate()
    {
        const Project project = *loadProject(readFixture("format1-campaign.runegrid"));
        const Result<Impact> impact = computeRegenerationImpact(project);
        QVERIFY(impact);
        QCOMPARE_GT(project.levels.size(), 10U);
        QCOMPARE(impact->changes.size(), 0U);
    }

    void aVersion1PackIsMeasuredAgain()
    {
        const Project project = *loadProjectOrPack(readFixture("format1-pack.json"));
        QCOMPARE(project.campaign, getDefaultCampaign());
        QVERIFY(project.customKeys.empty());
        for (const NumberedLevel& level : project.levels)
            QCOMPARE(level.entry->level.effort, computeEffort(level.entry->level, {}));
    }

    void patternsAndProfilesSurviveFiles()
    {
        Project project = *loadProject(readFixture("format1-campaign.runegrid"));
        project.library = project.library.withEdit([](Library& library) {
            library.templates = getDefaultLibrary().templates;
            library.players.selected = Skill::Expert;
            library.players.bySkill[Skill::Expert].rateMultipliers[Technique::FullMirror] = 4321;
        });
        const Recipe recipe{.group = "Q8",
                            .templateName = "subgroupBlocks",
                            .patterns = {Technique::FullMirror, Technique::CosetBlock}};
        const Level level = generateLevel(recipe, *project.library).level.value();
        QCOMPARE(level.effort, computeEffort(level, project.library->players.bySkill[Skill::Expert]));
        project.levels.front().entry = project.levels.front().entry.withEdit([&](ProjectLevel& entry) {
            entry.level = level;
            entry.requirements = {
                .patternShare = {10, {}}, .timeSaved = {{}, 50}, .measuredPattern = Technique::CosetBlock};
        });
        QCOMPARE(*loadProject(writeProject(project)), project);

        const std::string pack = writePack(level);
        for (const char* member :
             {R"("effortUnit": "seconds")", R"("patterns": ["coset-block"])", R"("blockSize": 4)"})
            QVERIFY2(pack.find(member) != std::string::npos, member);
        const Level imported = loadProjectOrPack(pack)->levels.front().entry->level;
        QCOMPARE(imported.effort, level.effort);
        QVERIFY(imported.customKeys.empty());
    }

    void theFallbackReasonIsNeverTranslated()
    {
        Library library = getDefaultLibrary();
        library.shares["C6"] = {100, 100};
        setTranslator([](const char*, int) { return std::string("translated"); });
        const GenerationResult result =
            generateLevel({.group = "C6", .templateName = "scatter"}, library, {.workBudget = 100'000});
        setTranslator({});
        QVERIFY(result.level && result.level->isFallback());
        QVERIFY2(result.level->fallbackReason.find("translated") == std::string::npos,
                 result.level->fallbackReason.c_str());
    }
};

RUNEGRID_TEST(EffortMigrationTest)

} // namespace runegrid::test

#include "EffortMigrationTest.moc"
