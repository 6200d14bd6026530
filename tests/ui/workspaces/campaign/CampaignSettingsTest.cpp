#include "model/project/Curve.h"
#include "model/project/ReleaseDiff.h"
#include "tests/main/TestMain.h"
#include "tests/support/CampaignWorkspaceFixture.h"
#include "ui/widgets/controls/Banner.h"

#include <QAbstractItemModelTester>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>

using namespace runegrid;

class CampaignSettingsTest : public QObject {
    Q_OBJECT

private slots:
    void theCurveIsEditedWithTheMouse()
    {
        test::CampaignWorkspaceFixture fixture(40);
        auto& plot = fixture.findObject<PlotWidget>("effortPlot");
        const auto getChapter = [&] { return fixture.project().campaign.chapters[3]; };
        fixture.dragLastHandleTo(70);
        QCOMPARE(fixture.document().undoStack().count(), 1);
        QCOMPARE_LE(std::abs(getChapter().curve.back().seconds - 70), 1);

        QTest::mouseDClick(&plot, Qt::LeftButton, {}, plot.mapToWidget({50, 0.5}));
        QCOMPARE(getChapter().curve.size(), 3U);
        QCOMPARE_LE(std::abs(computeCurveSeconds(getChapter(), 20) - 30), 1);
        const auto getMiddleHandle = [&] {
            return plot.mapToWidget(*std::next(plot.plot().series.back().points.rbegin()));
        };
        QTest::mouseClick(&plot, Qt::LeftButton, {}, getMiddleHandle());
        fixture.enterText(fixture.findObject<QWidget>("handleLevel"), "45");
        for (const auto& [text, seconds] :
             {std::pair("1:15", 75), {"1.5", 90}, {"50 s", 50}, {"1 min 5 s", 65}}) {
            fixture.enterText(fixture.findObject<QWidget>("handleTime"), text);
            QVERIFY((getChapter().curve[1] == TargetPoint{15, seconds}));
        }
        QTest::mouseClick(&plot, Qt::RightButton, {}, getMiddleHandle());
        QCOMPARE(getChapter().curve.size(), 2U);
    }

    void clickingAPointOpensItsLevel()
    {
        test::CampaignWorkspaceFixture fixture(40);
        auto& plot = fixture.findObject<PlotWidget>("effortPlot");
        QTest::mouseClick(&plot, Qt::LeftButton, {},
                          plot.mapToWidget(QPointF(40, fixture.getEntry(40).level.effort / 60.0)));
        QCOMPARE(fixture.window.currentWorkspaceId(), WorkspaceId::Level);
        QCOMPARE(fixture.document().draft().sourceId, fixture.getEntry(40).id);
    }

    void settingsAcceptLenientInput()
    {
        test::CampaignWorkspaceFixture fixture(12);
        fixture.showPage("Chapters");
        fixture.findObject<QListWidget>("chapterList").setCurrentRow(1);
        const auto getCampaign = [&] { return fixture.project().campaign; };
        auto& groups = fixture.findObject<QLineEdit>("rangeGroups1");
        fixture.enterText(groups, "c5 q8; d3,");
        QVERIFY((getCampaign().chapters[1].schedule[1].groups == std::vector<std::string>{"C5", "Q8", "S3"}));
        fixture.enterText(groups, "C5, C99");
        fixture.enterText(groups, ",");
        QCOMPARE(fixture.document().undoStack().count(), 1);

        fixture.showPage("Settings");
        fixture.enterText(fixture.findObject<QLineEdit>("onboardingTemplates"), "SCATTER");
        QCOMPARE(getCampaign().onboarding, std::vector<std::string>{"scatter"});
        auto& threshold = fixture.findObject<QDoubleSpinBox>("threshold0");
        threshold.setLocale(QLocale::German);
        fixture.enterText(threshold, "0,5");
        QCOMPARE(getCampaign().phaseThresholds[0], 500);
        fixture.findObject<QAbstractButton>("useShapes").click();
        QVERIFY(!getCampaign().useShapes);

        fixture.showPage("Chapters");
        fixture.clickButton("splitRange0");
        QCOMPARE(getCampaign().chapters[1].schedule.size(),
                 getDefaultCampaign().chapters[1].schedule.size() + 1);
        fixture.clickButton("removeRange0");
        QCOMPARE(getCampaign().chapters[1].schedule.front().first, 1);
        fixture.findObject<QAbstractButton>("restoreSettings").click();
        QCOMPARE(getCampaign(), getDefaultCampaign());
        QCOMPARE(groups.text().section(',', 0, 0).toStdString(),
                 getDefaultCampaign().chapters[1].schedule[1].groups[0]);
    }

    void aHalfTypedListIsCommittedBeforeSaving()
    {
        test::CampaignWorkspaceFixture fixture(3);
        fixture.showPage("Settings");
        auto& onboarding = fixture.findObject<QLineEdit>("onboardingTemplates");
        onboarding.end(false);
        QTest::keyClicks(&onboarding, ", scatter");
        fixture.window.currentWorkspace().commitEdits();
        QCOMPARE(fixture.project().campaign.onboarding.size(), 6U);
    }

    void theImpactIsAcceptedPerLevelAsOneStep()
    {
        test::CampaignWorkspaceFixture fixture(30);
        const Project before = fixture.project();
        Project proposed = before;
        proposed.campaign.seed = 5;
        ImpactDialog::reviewRegeneration(fixture.document(), proposed, "Reseed", &fixture.window);
        QListView& changes = fixture.waitForImpactView();
        const QAbstractItemModelTester tester(changes.model());
        QCOMPARE(changes.model()->rowCount(), 30);
        QCOMPARE(fixture.project(), before);
        fixture.clickRow(changes, 1);
        QTest::keyClick(&changes, Qt::Key_Right);
        QTest::keyClick(&changes, Qt::Key_Space);
        fixture.acceptImpact();

        for (int index = 0; index < 30; ++index)
            QCOMPARE(fixture.project().levels[index] == before.levels[index], index == 1 || index == 2);
        QVERIFY(fixture.findObject<Banner>("staleBanner").text().contains("2 levels"));
        fixture.triggerAction("undo");
        QCOMPARE(fixture.project(), before);
        fixture.waitForJobs();
        QVERIFY(fixture.findObject<Banner>("staleBanner").isHidden());
    }

    void approvedLevelsCanBeExcludedAndCancelingChangesNothing()
    {
        test::CampaignWorkspaceFixture fixture(30);
        fixture.selectLevels(10, 12);
        fixture.triggerAction("approveLevels");
        const Project before = fixture.project();
        fixture.selectLevels(9, 13);
        fixture.triggerAction("rerollLevels");
        fixture.waitForImpactView();
        fixture.clickButton("tickDrafts");
        fixture.acceptImpact();
        for (int number = 1; number <= 30; ++number)
            QCOMPARE(fixture.getEntry(number) != *before.levels[number - 1].entry,
                     number == 9 || number == 13);

        const Project rerolled = fixture.project();
        fixture.triggerAction("replanLevels");
        QCOMPARE(fixture.waitForImpactView().model()->rowCount(), 2);
        fixture.window.findChild<ImpactDialog*>()->reject();
        QCOMPARE(fixture.project(), rerolled);
    }

    void shippedBoardsCanBeExcluded()
    {
        test::CampaignWorkspaceFixture fixture(8);
        fixture.document().editProject("Ship", [](Project& project) {
            const std::vector<NumberedLevel> levels(project.levels.begin(), project.levels.begin() + 6);
            markShipped(project, levels, "first.json");
        });
        const Project before = fixture.project();
        fixture.selectLevels(5, 8);
        fixture.triggerAction("rerollLevels");
        fixture.waitForImpactView();
        QCOMPARE(fixture.findObject<Banner>("impactShipped").text().left(16), "2 shipped levels");
        fixture.clickButton("tickUnshipped");
        fixture.acceptImpact();
        for (int number = 1; number <= 8; ++number)
            QCOMPARE(fixture.getEntry(number) != *before.levels[number - 1].entry, number > 6);
    }

    void levelCommandsAreDisabledWhileTheSelectionIsHidden()
    {
        test::CampaignWorkspaceFixture fixture(3);
        fixture.selectLevels(2, 2);
        fixture.showPage("Chapters");
        QVERIFY(!fixture.findObject<QAction>("rerollLevels").isEnabled());
        fixture.showPage("Settings");
        QVERIFY(fixture.findObject<QAction>("rerollLevels").isEnabled());
    }

    void settingsThatGiveNoLevelsAreExplained()
    {
        test::CampaignWorkspaceFixture fixture(3);
        fixture.document().editProject("Spoil",
                                       [](Project& project) { project.campaign.onboarding[0] = "spiral"; });
        fixture.waitForJobs();
        QVERIFY(fixture.findObject<Banner>("staleBanner").text().contains("spiral"));
    }
};

RUNEGRID_TEST(CampaignSettingsTest)
#include "CampaignSettingsTest.moc"
