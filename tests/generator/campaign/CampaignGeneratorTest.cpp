#include "generator/difficulty/Effort.h"
#include "generator/difficulty/ExplainedSolve.h"
#include "generator/naming/LevelNaming.h"
#include "generator/pipeline/LevelGenerator.h"
#include "generator/validation/Fingerprint.h"
#include "generator/validation/Problems.h"
#include "model/formats/ProjectFormat.h"
#include "model/groups/GroupCatalog.h"
#include "model/io/Resources.h"
#include "model/naming/LevelName.h"
#include "model/project/ChapterEdits.h"
#include "tests/main/TestMain.h"
#include "tests/support/PlannedProject.h"
#include "tests/support/SampleProjects.h"

#include <set>

using namespace runegrid;

class CampaignGeneratorTest : public QObject {
    Q_OBJECT

    Project m_defaultProject;

    /// A campaign in which nearly every level duplicates an earlier one and must be regenerated.
    static Campaign makeCollisionProneCampaign(bool fitsEffort = false)
    {
        Campaign campaign = test::makeOneChapterCampaign({"C4", "V4"}, 40, fitsEffort);
        campaign.progressCurve = {{1, 1000}};
        return campaign;
    }

    static std::vector<NumberedLevel> generateNumberedLevels(const Campaign& campaign,
                                                             const std::vector<int>& numbers, int threadCount,
                                                             const std::vector<NumberedLevel>& overrides = {})
    {
        std::vector<NumberedLevel> levels;
        const auto collectLevel = [&](NumberedLevel level) {
            levels.push_back(std::move(level));
            return true;
        };
        const Result<> result =
            CampaignGenerator::create(campaign, getDefaultLibrary())
                ->generate(numbers, {.threadCount = threadCount, .stop = {}}, collectLevel, overrides);
        return result ? levels : std::vector<NumberedLevel>();
    }

    static std::size_t countDistinctBoards(const Project& project)
    {
        std::set<Fingerprint> boards;
        for (const NumberedLevel& level : project.levels)
            boards.insert(computeExactFingerprint(level.entry->level.board));
        return boards.size();
    }

private slots:
    void initTestCase() { m_defaultProject = test::makeCampaignProject(200); }

    void theDefaultLevelsAreFairDistinctAndOnTarget()
    {
        QCOMPARE(countDistinctBoards(m_defaultProject), 200U);
        QVERIFY(checkLevels(m_defaultProject.levels)->empty());
        for (const NumberedLevel& level : m_defaultProject.levels) {
            QVERIFY(!level.entry->level.isFallback());
            QCOMPARE(level.entry->level.board.clues.size(), level.entry->level.targetClues);
        }
    }

    void theDefaultLevelsFollowTheCurve()
    {
        int fittedCount = 0;
        int clampedCount = 0;
        for (const NumberedLevel& numbered : m_defaultProject.levels) {
            const Level& level = numbered.entry->level;
            fittedCount += isWithinPercent(level.effort, level.recipe.targetEffort, 10) ? 1 : 0;
            clampedCount += level.recipe.isTargetClamped ? 1 : 0;
            QCOMPARE(level.recipe.isTargetClamped,
                     level.recipe.targetEffort != computeTargetEffort(m_defaultProject.campaign, numbered));
        }
        QCOMPARE_GE(fittedCount, 190);
        QCOMPARE_LE(clampedCount, 40);
        for (const Problem& problem : findWarnings(m_defaultProject))
            QFAIL(translate("level %1: %2", problem.number, problem.message).c_str());
    }

    void theDefaultChaptersLengthenWithoutSpikes()
    {
        std::int64_t previousMean = 0;
        for (const Chapter& chapter : std::span(m_defaultProject.campaign.chapters).first(9)) {
            const std::span<const NumberedLevel> levels = getChapterLevels(m_defaultProject, chapter.id);
            const std::int64_t mean = computePlayingTime(levels) / std::ssize(levels);
            QCOMPARE_GT(mean, previousMean);
            previousMean = mean;
            for (const NumberedLevel& level : levels)
                QCOMPARE_LT(level.entry->level.effort, mean * 7 / 4);
        }
    }

    void theDefaultLevelsTeachPatternsAndThenNeedThem()
    {
        TechniqueSet taught;
        int neededCount = 0;
        double patternMoveCount = 0;
        double moveCount = 0;
        for (const NumberedLevel& numbered : m_defaultProject.levels) {
            const Level& level = numbered.entry->level;
            QCOMPARE(level.recipe.lesson.has_value(), numbered.entry->placement.role == LevelRole::Lesson);
            const Simulation simulation = simulatePlayer(level.board, makePlayer(level.recipe, {}),
                                                         {.runCount = level.recipe.lesson ? 16 : 1});
            if (level.recipe.lesson) {
                taught.insert(*level.recipe.lesson);
                QCOMPARE_GT(simulation.moveCounts[*level.recipe.lesson], 0);
                QVERIFY2(explainSolve(level.board, makePlayer(level.recipe, {}))
                             .techniques.contains(*level.recipe.lesson),
                         level.title.c_str());
            }
            QVERIFY(level.recipe.patterns == taught);
            QVERIFY(level.recipe.rules == Rules::Latin || taught == patternTechniques);
            neededCount += level.tier == Tier::Patterns ? 1 : 0;
            const int blankCount = level.board.order() * level.board.order() - level.board.clues.size();
            moveCount += blankCount;
            patternMoveCount += blankCount * simulation.computeSharePercent(patternTechniques) / 100.0;
        }
        QCOMPARE_GE(neededCount, 10);
        QCOMPARE_GE(patternMoveCount / moveCount, 0.2);
    }

    void theDefaultTextIsTrueAndVaried()
    {
        const LevelTexts& texts = getDefaultLevelTexts();
        std::map<std::string, int> levelCounts;
        for (const NumberedLevel& numbered : m_defaultProject.levels) {
            const Level& level = numbered.entry->level;
            const auto subtitle = std::ranges::find(texts.subtitles, level.subtitle, &Subtitle::text);
            QVERIFY(subtitle != texts.subtitles.end() && isSubtitleTrue(*subtitle, level));
            QCOMPARE_LE(++levelCounts[level.subtitle], 10);
            if (level.tier == Tier::Patterns && !level.recipe.lesson && level.recipe.ordinal != 1)
                QVERIFY2(subtitle->conditions == std::vector{SubtitleCondition::NeedsPattern},
                         level.subtitle.c_str());
        }
        const Planner planner = *Planner::create(getDefaultCampaign(), getDefaultLibrary());
        std::set<std::string> titles;
        for (int number = 1; number <= 3000; ++number) {
            const Recipe recipe = planner.makeRecipe(number);
            QVERIFY(titles.insert(makeLevelTitle(recipe, **findGroup(recipe.group), texts)).second);
        }
    }

    void onboardingShowsEachLesson()
    {
        for (int index = 0; index < 5; ++index) {
            const Level& level = m_defaultProject.levels[index].entry->level;
            QCOMPARE(level.recipe.templateName, getDefaultCampaign().onboarding[index]);
            const CellSet lesson = generateLevel(level.recipe, getDefaultLibrary()).firstStepCells;
            QCOMPARE_GE(lesson.size(), 4);
            QCOMPARE_LE((lesson - level.board.clues).size() * 4, lesson.size());
        }
        const Board& fifthBoard = m_defaultProject.levels[4].entry->level.board;
        QVERIFY(std::ranges::any_of((fifthBoard.clues & fifthBoard.nonCommutingPairs()).toVector(),
                                    [&](Cell cell) { return fifthBoard.clues.contains(cell.transposed()); }));
    }

    void smallGroupsDoNotRepeat()
    {
        const Project project = test::makePlannedProject(160, makeCollisionProneCampaign());
        QCOMPARE(countDistinctBoards(project), 160U);
        const auto fourClueCount = std::ranges::count_if(project.levels, [](const NumberedLevel& level) {
            return level.entry->level.board.clues.size() == 4;
        });
        QCOMPARE_GT(fourClueCount, 0);
        QCOMPARE_LE(fourClueCount, 20);
    }

    void anExhaustedGroupRepeatsAndIsFlagged()
    {
        Campaign campaign = makeCollisionProneCampaign();
        campaign.chapters[0].schedule = {{1, {"C3"}}};
        const Project project = test::makePlannedProject(600, campaign);
        QCOMPARE(std::ranges::count(findWarnings(project), ProblemKind::Duplicate, &Problem::kind),
                 600 - static_cast<int>(countDistinctBoards(project)));
        QCOMPARE_LT(countDistinctBoards(project), 600U);
    }

    void aLevelIsIndependentOfRequestedRangeAndThreadCount()
    {
        const std::vector<NumberedLevel> allLevels =
            generateNumberedLevels(makeCollisionProneCampaign(), makeLevelNumbers(1, 120), 1);
        QCOMPARE(allLevels.size(), 120U);
        QCOMPARE(generateNumberedLevels(makeCollisionProneCampaign(), makeLevelNumbers(1, 120), 3),
                 allLevels);
        QVERIFY((generateNumberedLevels(makeCollisionProneCampaign(), {57, 118}, 2) ==
                 std::vector{allLevels[56], allLevels[117]}));

        const CampaignGenerator generator =
            *CampaignGenerator::create(makeCollisionProneCampaign(), getDefaultLibrary());
        for (const int number : {90, 31, 120, 90})
            QCOMPARE(generateLevel(*generator.resolveRecipe(number), getDefaultLibrary()).level,
                     allLevels[number - 1].entry->level);
    }

    void aFittedLevelIsIndependentOfRequestedRangeAndThreadCount()
    {
        const Campaign campaign = makeCollisionProneCampaign(true);
        const std::vector<NumberedLevel> allLevels =
            generateNumberedLevels(campaign, makeLevelNumbers(1, 50), 1);
        QCOMPARE(countDistinctBoards({.levels = allLevels}), 50U);
        QVERIFY(generateNumberedLevels(campaign, makeLevelNumbers(1, 50), 3) == allLevels);
        QVERIFY((generateNumberedLevels(campaign, {27, 48}, 2) == std::vector{allLevels[26], allLevels[47]}));
        QVERIFY(generateLevel(allLevels[47].entry->level.recipe, getDefaultLibrary()).level ==
                allLevels[47].entry->level);
        const CampaignGenerator generator = *CampaignGenerator::create(campaign, getDefaultLibrary());
        for (const int number : {40, 13, 50, 49, 40})
            QVERIFY(*generator.resolveRecipe(number) == allLevels[number - 1].entry->level.recipe);
        QCOMPARE(generateNumberedLevels(getDefaultCampaign(), {maxLevelNumber}, 1).size(), 1U);
    }

    void anOverrideChangesNoOtherLevel()
    {
        std::vector<NumberedLevel> expected =
            generateNumberedLevels(makeCollisionProneCampaign(), makeLevelNumbers(1, 40), 1);
        expected[2].entry = m_defaultProject.levels[99].entry;
        QCOMPARE(
            generateNumberedLevels(makeCollisionProneCampaign(), makeLevelNumbers(1, 40), 1, {expected[2]}),
            expected);
    }

    void cancellationDoesNotAffectTheNextRequest()
    {
        const CampaignGenerator generator =
            *CampaignGenerator::create(makeCollisionProneCampaign(), getDefaultLibrary());
        std::stop_source stopSource;
        int receivedCount = 0;
        QVERIFY(generator.generate(
            makeLevelNumbers(1, 120), {.threadCount = 2, .stop = stopSource.get_token()},
            [&](const NumberedLevel&) { return ++receivedCount < 20 || stopSource.request_stop(); }));
        QCOMPARE(receivedCount, 20);
        QCOMPARE(*generator.resolveRecipe(119),
                 generateNumberedLevels(makeCollisionProneCampaign(), {119}, 1).front().entry->level.recipe);
    }

    void invalidRequestsAreRejected()
    {
        const CampaignGenerator generator =
            *CampaignGenerator::create(getDefaultCampaign(), getDefaultLibrary());
        QVERIFY(!generator.resolveRecipe(0));
        QVERIFY(!generator.resolveRecipe(maxLevelNumber + 1));
        Campaign campaign = getDefaultCampaign();
        campaign.onboarding[0] = "spiral";
        QCOMPARE_NE(CampaignGenerator::create(campaign, getDefaultLibrary()).error().message.find("spiral"),
                    std::string::npos);
    }

    void theExampleIsFairAndStartsWithFiveLockedLevels()
    {
        const std::string bytes = readResource("examples/example.runegrid");
        const Project example = *readProject(bytes);
        QCOMPARE(writeProject(example), bytes);
        QVERIFY(checkLevels(example.levels)->empty());
        QVERIFY(example.campaign == getDefaultCampaign());
        for (const NumberedLevel& level : example.levels) {
            QCOMPARE(level.entry->locked, level.number <= 5);
            QCOMPARE(level.entry->level.tutorial.empty(), level.number > 5);
            QCOMPARE(level.entry->origin == Origin::Handmade, level.number <= 5);
        }
    }
};

RUNEGRID_TEST(CampaignGeneratorTest)
#include "CampaignGeneratorTest.moc"
