#include "generator/campaign/Alternatives.h"
#include "generator/naming/LevelNaming.h"
#include "generator/pipeline/LevelGenerator.h"
#include "generator/validation/Problems.h"
#include "generator/validation/ProjectLoader.h"
#include "model/formats/PackChapters.h"
#include "model/formats/PackFormat.h"
#include "model/formats/ProjectFormat.h"
#include "model/io/Files.h"
#include "model/project/ArtworkEdits.h"
#include "model/project/ChapterEdits.h"
#include "model/puzzle/Symbols.h"
#include "tests/main/TestMain.h"
#include "tests/support/Paths.h"
#include "tests/support/PlannedProject.h"
#include "tests/support/SampleProjects.h"

using namespace runegrid;

class ChaptersTest : public QObject {
    Q_OBJECT

    /// The default chapters of 5, 12 and 13 levels.
    Project m_initialProject;
    Project m_project;

    const ProjectLevel& getEntry(int number) const { return *findLevel(m_project, number)->entry; }
    int countChapterLevels(std::string_view id) const
    {
        return static_cast<int>(getChapterLevels(m_project, id).size());
    }
    void regenerate() { applyChanges(m_project, computeRegenerationImpact(m_project)->changes); }

    int countVisibleChanges() const
    {
        return static_cast<int>(
            std::ranges::count_if(computeRegenerationImpact(m_project)->changes, &LevelChange::isVisible));
    }

    QString formatWarnings() const
    {
        QStringList descriptions;
        for (const Problem& problem : findWarnings(m_project))
            descriptions << QString::fromStdString(
                translate("%1 %2", problem.number, enumToString(problem.kind)));
        return descriptions.join(", ");
    }

private slots:
    void initTestCase() { m_initialProject = test::makeCampaignProject(30); }
    void init() { m_project = m_initialProject; }

    void anInsertedLevelJoinsItsChapterAndChangesNoOther()
    {
        for (const int number : {17, 8, 8, 1})
            m_project = *insertLevelAfter(m_project, number);
        QCOMPARE(countChapterLevels("first-light"), 6);
        QCOMPARE(countChapterLevels("echoes"), 15);
        QCOMPARE(getEntry(2).origin, Origin::Planned);
        QCOMPARE(getEntry(2).placement.role, LevelRole::Normal);
        QCOMPARE(countVisibleChanges(), 0);
        QCOMPARE(formatWarnings(), "");
        QCOMPARE(*readProject(writeProject(m_project)), m_project);

        m_project = *addCampaignLevels(m_project, makeLevelNumbers(35, 36));
        QCOMPARE(getEntry(35).slot, (LevelSlot{"long-walk", 1}));
        QCOMPARE(formatWarnings(), "");
    }

    void aMovedLevelJoinsTheChapterAroundIt()
    {
        moveLevels(m_project, getIdsInRange(m_project, 28, 28), 8);
        QCOMPARE(getEntry(8).placement.chapterId, "echoes");
        QCOMPARE(formatWarnings(), "18 short-finale");
        moveLevels(m_project, getIdsInRange(m_project, 8, 8), 29);
        QCOMPARE(m_project, m_initialProject);
    }

    void resizingKeepsTheFinaleLastAndTheOtherChaptersUpToDate()
    {
        const std::string finaleId = getEntry(17).id;
        for (const auto& [slotCount, levelCount] : {std::pair(15, 15), std::pair(10, 11)}) {
            approveLevels(m_project, getIdsInRange(m_project, 16, 16), true);
            m_project = *resizeChapter(m_project, "echoes", slotCount);
            QCOMPARE(countChapterLevels("echoes"), levelCount);
            QCOMPARE(getChapterLevels(m_project, "echoes").back().entry->id, finaleId);
            const Impact impact = *computeRegenerationImpact(m_project);
            for (const LevelChange& change : impact.changes)
                QVERIFY(change.before->placement.chapterId == "echoes" ||
                        change.before->level.board == change.after->level.board);
            regenerate();
            QCOMPARE(findLevel(m_project, finaleId)->entry->placement.role, LevelRole::Finale);
        }
    }

    void chaptersAreSplitSwappedAndRemovedWithTheirLevels()
    {
        QVERIFY(!splitChapter(m_project, getEntry(18).id));
        QVERIFY(splitChapter(m_project, getEntry(23).id));
        QCOMPARE(countChapterLevels("mirrors"), 5);
        QCOMPARE(m_project.campaign.chapters[3].schedule.front().groups.front(), "D4");
        swapChapters(m_project, 0);
        QCOMPARE(getEntry(13).id, m_initialProject.levels[0].entry->id);
        lockLevels(m_project, getIdsInRange(m_project, 14, 14), true);
        QVERIFY(removeChapter(m_project, "first-light"));
        QCOMPARE(m_project.levels.size(), 26U);
        QCOMPARE(getEntry(13).level, m_initialProject.levels[1].entry->level);
        QCOMPARE(*readProject(writeProject(m_project)), m_project);
    }

    void aRuneChoiceFollowsItsChapter()
    {
        const std::vector<std::string_view> palette = getPalette(getEntry(1).level);
        const std::vector<std::string> symbols(palette.begin(), palette.end());
        setRuneChoice(m_project, {RuneScope::Chapter, "mirrors", symbols});
        QVERIFY(splitChapter(m_project, getEntry(23).id));
        const std::string laterId = getEntry(23).placement.chapterId;
        QCOMPARE(m_project.artwork->runeChoices.size(), 2U);
        QVERIFY(removeChapter(m_project, "mirrors"));
        QCOMPARE(m_project.artwork->runeChoices.size(), 1U);
        QCOMPARE(m_project.artwork->runeChoices.front().target, laterId);
        QCOMPARE(m_project.artwork->runeChoices.front().symbols, symbols);
    }

    void aPoolFollowsAnArbitrarySawtooth()
    {
        std::map<int, int> targets;
        for (int number = 1; number <= 30; ++number)
            targets[number] = 22 + number % 7 * (10 + number);
        QVERIFY(setLevelTargets(m_project, targets));
        editLevelOverrides(m_project, getIdsInRange(m_project, 1, 30), [](LevelOverrides& overrides) {
            overrides.groups = {"C4", "V4", "C5", "C6", "S3", "D4", "C8", "Q8", "D6"};
            overrides.usesGroupPool = true;
        });
        regenerate();
        int missCount = 0;
        for (const auto& [number, entry] : m_project.levels) {
            missCount += isWithinPercent(entry->level.effort, targets[number], 10) ? 0 : 1;
            QCOMPARE(entry->origin, Origin::Planned);
        }
        QCOMPARE_LE(missCount, 1);
        QCOMPARE(countVisibleChanges(), 0);
        QVERIFY(!setLevelTargets(m_project, {{31, 60}}));
    }

    void aPoolAlternatesBetweenTheGroupsThatReachTheTarget()
    {
        Campaign campaign = test::makeOneChapterCampaign({"C4", "C6", "S3", "D6"}, 55);
        campaign.chapters[0].usesGroupPool = true;
        const Planner planner = *Planner::create(campaign, getDefaultLibrary());
        for (int number = 1; number <= 20; ++number)
            QCOMPARE(planner.makeRecipe(number).group, number % 2 == 0 ? "C6" : "S3");
    }

    void anUnreachableTargetIsClampedAndFlagged()
    {
        QVERIFY(setLevelTargets(m_project, {{7, 300}}));
        regenerate();
        QVERIFY(getEntry(7).level.recipe.isTargetClamped);
        QCOMPARE_LT(getEntry(7).level.recipe.targetEffort, 40);
        QCOMPARE(formatWarnings(), "7 missed-target");
    }

    void aRerolledLevelKeepsItsTargetAndFollowsTheCurve()
    {
        const int target = getEntry(27).level.recipe.targetEffort;
        applyChanges(m_project,
                     computeRerollImpact(m_project, {getEntry(27).id}, RerollMode::NewTable)->changes);
        QCOMPARE(getEntry(27).origin, Origin::Chosen);
        QVERIFY(isWithinPercent(getEntry(27).level.effort, target, 10));
        m_project.campaign.chapters[2].curve = {{1, 100}};
        regenerate();
        QVERIFY(isWithinPercent(getEntry(27).level.effort, 100, 10));
    }

    void aSelectionTakesItsOwnSettingsAndRhythm()
    {
        const LevelIds ids = getIdsInRange(m_project, 21, 26);
        editLevelOverrides(m_project, ids, [](LevelOverrides& overrides) {
            overrides = {.groups = {"Q8", "D4"},
                         .usesGroupPool = true,
                         .templates = {"scatter"},
                         .rules = Rules::Group,
                         .tierCap = Tier::Singles};
        });
        applyRhythm(m_project, ids, 80, 100, 4, true);
        regenerate();
        for (int number = 21; number <= 26; ++number) {
            const Level& level = getEntry(number).level;
            QCOMPARE(level.board.order(), 8);
            QCOMPARE(level.recipe.templateName, "scatter");
            QCOMPARE(level.recipe.rules, Rules::Group);
            QCOMPARE(level.tier, Tier::Singles);
        }
        QCOMPARE(getEntry(24).placement.role, LevelRole::Breather);
        QCOMPARE(getEntry(26).placement.role, LevelRole::Finale);
        QCOMPARE(getEntry(26).overrides.targetEffort.value_or(0), 125);
        QCOMPARE(*readProject(writeProject(m_project)), m_project);
    }

    void dailyPuzzlesFollowTheWeekAndRepeatNothing()
    {
        // 2028-02-26 is a Saturday.
        Chapter daily = makeDailyChapter(m_project.campaign, m_project.campaign.chapters[2], "2028-02-26");
        daily.schedule = {{1, {"C4"}}};
        daily.curve = {{1, 25}};
        daily.rhythm = {90, 90, 90, 90, 90, 100, 120};
        m_project = *addChapter(m_project, 3, daily);
        QCOMPARE(formatWarnings(), "");
        deleteLevels(m_project, getIdsInRange(m_project, 31, 31));
        regenerate();
        QCOMPARE(getEntry(31).placement.date, "2028-02-26");
        QCOMPARE(getEntry(35).placement.date, "2028-03-01");
        QCOMPARE(getEntry(32).level.recipe.targetEffort, 30);
        QCOMPARE(getEntry(39).level.recipe.targetEffort, 30);
        QCOMPARE(formatWarnings(), "");

        const std::string pack = writePack(m_project.levels, makePackKeys(m_project, m_project.levels));
        const Project reopened = *loadProjectOrPack(pack);
        QVERIFY(reopened.customKeys.empty() && reopened.levels.back().entry->level.customKeys.empty());
        QCOMPARE(reopened.campaign.chapters.back().name, "Daily puzzles");
        QCOMPARE(writePack(reopened.levels, makePackKeys(reopened, reopened.levels)), pack);
    }

    void aGamesOwnChapterKeyIsPreserved()
    {
        editLevels(m_project, {getEntry(1).id}, [](ProjectLevel& entry) {
            entry.level.customKeys = {{"chapter", "3"}, {"role", "\"boss\""}};
        });
        const Result<std::vector<NumberedLevel>> levels = readPack(writePack(m_project.levels));
        QVERIFY(levels);
        QCOMPARE(levels->front().entry->level.customKeys, getEntry(1).level.customKeys);
    }

    void problemsFlagTeachingOrderWitnessesAndText()
    {
        Recipe recipe{
            .group = "S3", .templateName = "scatter", .rules = Rules::Assisted, .tier = Tier::Patterns};
        const Level patternLevel = *generateLevel(recipe, getDefaultLibrary()).level;
        m_project.levels.resize(23);
        QVERIFY(retitleLevel(m_project, getEntry(4).id, getEntry(2).level.title, "Mine"));
        editLevels(m_project, {getEntry(23).id}, [](ProjectLevel& entry) {
            entry.origin = Origin::Handmade;
            nameLevel(entry.level, {.subtitles = {{"Order matters here, and two clues prove it.",
                                                   {SubtitleCondition::Witness}}}});
            entry.level.board.clues = entry.level.board.clues - entry.level.board.nonCommutingPairs();
        });
        QCOMPARE(formatWarnings(), "4 repeated-title, 23 missing-witness, 23 false-subtitle");

        m_project.levels.resize(1);
        m_project.levels[0].entry = ProjectLevel{.id = "first", .level = patternLevel};
        QVERIFY(formatWarnings().contains("1 untaught-pattern"));
    }

    void aHandmadeFirstLevelDoesNotDisplaceTheLesson()
    {
        const Level handmade = *generateLevel({.group = "C4", .seed = 7}, getDefaultLibrary()).level;
        m_project.levels.clear();
        QVERIFY(putLevel(m_project, 1, handmade, Origin::Handmade));
        QCOMPARE(formatWarnings(), "");
        for (const int lastNumber : {4, 9})
            m_project = *addCampaignLevels(m_project, makeLevelNumbers(1, lastNumber));
        for (int number = 2; number <= 9; ++number)
            QVERIFY(getEntry(number).slot == m_initialProject.levels[number - 2].entry->slot);
        QCOMPARE(getEntry(2).placement.role, LevelRole::Lesson);
        QCOMPARE(formatWarnings(), "");
    }

    void aReplacedLessonIsFlaggedAndRestoredByInserting()
    {
        const Level handmade = *generateLevel({.group = "C4", .seed = 7}, getDefaultLibrary()).level;
        QVERIFY(putLevel(m_project, 1, handmade, Origin::Handmade));
        QCOMPARE(formatWarnings(), "1 untaught-pattern");
        m_project = *insertLevelAfter(m_project, 1);
        QVERIFY(getEntry(1).level.board == handmade.board);
        QCOMPARE(getEntry(1).placement.role, LevelRole::Normal);
        QVERIFY(getEntry(2).level.board == m_initialProject.levels[0].entry->level.board);
        QCOMPARE(getEntry(2).placement.role, LevelRole::Lesson);
        QCOMPARE(formatWarnings(), "");
        QCOMPARE(countVisibleChanges(), 0);
    }

    void editedTextListsRenameLevelsButNotAuthoredText()
    {
        editLevels(m_project, {getEntry(7).id},
                   [](ProjectLevel& entry) { entry.level.subtitle = "Typed into the file"; });
        m_project.library = m_project.library.withEdit([](Library& library) {
            library.texts = LevelTexts{{{"C4", "Wheels"}},
                                       {"Red"},
                                       {"Fox", "Hen"},
                                       {{"Never", {SubtitleCondition::NeedsSet}}, {"Always", {}}}};
            library.templates[0].subtitles = {{"Of this template", {SubtitleCondition::Abelian}}};
        });
        regenerate();
        QCOMPARE(getEntry(1).level.title, "Wheels I");
        QCOMPARE(getEntry(1).level.subtitle, "Of this template");
        QCOMPARE(getEntry(2).level.subtitle, "Always");
        QCOMPARE(getEntry(7).level.title, "Wheels: Red Fox IV");
        QCOMPARE(getEntry(7).level.subtitle, "Typed into the file");
        QCOMPARE(getEntry(7).level.board, m_initialProject.levels[6].entry->level.board);
        QCOMPARE(*readProject(writeProject(m_project)), m_project);
    }

    void aVersion1ProjectIsOneChapterThatCanBeFitted()
    {
        m_project = *loadFile(test::getSourcePath("tests/fixtures/format1-campaign.runegrid"), loadProject);
        QCOMPARE(m_project.campaign.chapters.size(), 1U);
        QCOMPARE(countChapterLevels(mainChapterId), std::ssize(m_project.levels));
        QCOMPARE(countVisibleChanges(), 0);
        m_project.campaign.chapters[0].fitsEffort = true;
        regenerate();
        for (const auto& [number, entry] : m_project.levels) {
            if (entry->origin == Origin::Planned && !entry->locked)
                QVERIFY(isWithinPercent(entry->level.effort, entry->level.recipe.targetEffort, 10));
        }
    }
};

RUNEGRID_TEST(ChaptersTest)
#include "ChaptersTest.moc"
