#include "generator/campaign/Planner.h"
#include "model/formats/Defaults.h"
#include "model/groups/GroupCatalog.h"
#include "model/naming/LevelName.h"
#include "model/project/Curve.h"
#include "tests/main/TestMain.h"

#include <cmath>
#include <map>

using namespace runegrid;

class PlanTest : public QObject {
    Q_OBJECT

    static QString formatGroupNames(int first, int last)
    {
        const Planner planner = *Planner::create(getDefaultCampaign(), getDefaultLibrary());
        QStringList names;
        for (int number = first; number <= last; ++number)
            names << QString::fromStdString(planner.makeRecipe(number).group);
        return names.join(' ');
    }

private slots:
    void theDefaultCurveIsTheGamesLogarithm()
    {
        for (int number = 1; number <= 300; ++number) {
            const double exact = std::min(1.0, std::log(number + 1) / std::log(140));
            QVERIFY2(std::abs(computeProgress(getDefaultCampaign(), number) - 1000 * exact) < 1,
                     qPrintable(QString::number(number)));
        }
    }

    void aCurveMayDecreaseAndIsClampedAtItsEnds()
    {
        Campaign campaign;
        campaign.progressCurve = {{9, 800}, {999, 200}};
        QCOMPARE(computeProgress(campaign, 1), 800);
        QCOMPARE(computeProgress(campaign, 99), 500);
        QCOMPARE(computeProgress(campaign, maxLevelNumber), 200);
    }

    void theDefaultScheduleMatchesTheGame()
    {
        const QString groupCycle = "C5 V4 S3 D4 C6 C4 D4 S3 C5 C8 C4xC2";
        QCOMPARE(formatGroupNames(1, 5), "C4 C4 V4 C4 S3");
        QCOMPARE(formatGroupNames(31, 60), groupCycle + ' ' + groupCycle + " C5 V4 S3 D4 C6 C4 D4 S3");
        QVERIFY(!formatGroupNames(1, 60).contains("Q8") && !formatGroupNames(1, 60).contains("D6"));
    }

    void groupsAreIntroducedSeparatelyInTheIntroducePhase()
    {
        const Planner planner = *Planner::create(getDefaultCampaign(), getDefaultLibrary());
        std::map<std::string, int> levelCountByGroup;
        int lastIntroduction = 0;
        for (int number = 1; number <= 400; ++number) {
            const Recipe recipe = planner.makeRecipe(number);
            QCOMPARE(computePlannedNumber(planner.campaign(), findSlot(planner.campaign(), number)), number);
            QCOMPARE(recipe.ordinal == 1, ++levelCountByGroup[recipe.group] == 1);
            if (recipe.ordinal != 1)
                continue;
            QCOMPARE(recipe.phase, Phase::Introduce);
            QVERIFY(number <= 5 || number - lastIntroduction >= 5);
            lastIntroduction = number;
        }
        QCOMPARE(levelCountByGroup.size(), 13U);
        QCOMPARE(planner.makeRecipe(199).phase, Phase::Challenge);
    }

    void aLowCycleEntryIsABreatherWithItsOwnTarget()
    {
        Campaign campaign;
        Chapter& chapter = campaign.chapters.emplace_back();
        chapter.curve = {{1, 100}};
        chapter.rhythm = {50, 80, 90, 100};
        chapter.breatherInterval = 4;
        const auto formatSlot = [&](int index) {
            const SlotPlan plan = planSlot(campaign, {{}, index});
            return translate("%1 %2", enumToString(plan.role), plan.targetEffort);
        };
        QCOMPARE(formatSlot(1), "breather 50");
        QCOMPARE(formatSlot(2), "normal 80");
        QCOMPARE(formatSlot(4), "breather 70");
        chapter.startDate = "2028-02-28";
        QCOMPARE(formatSlot(1), "normal 50");
    }

    void useShapesFalseDisablesShapes()
    {
        const auto countShapedLevels = [](bool useShapes) {
            Campaign campaign = getDefaultCampaign();
            campaign.useShapes = useShapes;
            const Planner planner = *Planner::create(campaign, getDefaultLibrary());
            int count = 0;
            for (int number = 1; number <= 100; ++number)
                count += planner.makeRecipe(number).shape == "none" ? 0 : 1;
            return count;
        };
        QCOMPARE_GT(countShapedLevels(true), 20);
        QCOMPARE(countShapedLevels(false), 0);
    }

    void invalidSettingsReportTheirCause()
    {
        Campaign campaign = getDefaultCampaign();
        campaign.chapters[1].schedule[1].groups = {"C99"};
        QCOMPARE_NE(Planner::create(campaign, getDefaultLibrary()).error().message.find("C99"),
                    std::string::npos);
        campaign = getDefaultCampaign();
        campaign.templates[2].clear();
        QCOMPARE_NE(Planner::create(campaign, getDefaultLibrary()).error().message.find("expand"),
                    std::string::npos);
    }

    void titlesAreNumberedOrDescribed()
    {
        const auto makeTitle = [](int ordinal) {
            Recipe recipe;
            recipe.ordinal = recipe.titleIndex = ordinal;
            return makeLevelTitle(recipe, **findGroup("C4"), getDefaultLevelTexts());
        };
        QCOMPARE(makeTitle(2), "Cycles II");
        QCOMPARE(makeTitle(25), "Cycles XXV");
        QCOMPARE(makeTitle(1975), "Cycles MCMLXXV");
        QVERIFY(makeTitle(3).starts_with("Cycles: "));
        QCOMPARE_NE(makeTitle(3), makeTitle(4));
    }
};

RUNEGRID_TEST(PlanTest)
#include "PlanTest.moc"
