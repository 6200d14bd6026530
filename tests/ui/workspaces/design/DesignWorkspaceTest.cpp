#include "ui/workspaces/design/DesignWorkspace.h"
#include "generator/campaign/ProjectGrowth.h"
#include "generator/solver/Verdict.h"
#include "model/project/ProjectEdits.h"
#include "model/project/RequirementParts.h"
#include "tests/main/TestMain.h"
#include "tests/support/FixtureError.h"
#include "tests/support/RecordingNavigator.h"
#include "ui/dialogs/repair/RepairDialog.h"
#include "ui/widgets/board/BoardGallery.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/widgets/controls/Badge.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/SegmentedControl.h"
#include "ui/widgets/groups/GroupPicker.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>
#include <QToolButton>

namespace runegrid::test {

class DesignWorkspaceTest : public QObject {
    Q_OBJECT

    struct Fixture {
        Document document;
        RecordingNavigator navigator;
        DesignWorkspace workspace{document, navigator};

        explicit Fixture(int levelCount, int tabIndex = 0)
        {
            document.reset({*addCampaignLevels(document.project(), makeLevelNumbers(1, levelCount)), {}});
            workspace.resize(1200, 640);
            workspace.show();
            findWidget<SegmentedControl>("designTabs").segment(tabIndex)->click();
        }

        template <typename T>
        T& findWidget(const QString& name)
        {
            T* found = workspace.findChild<T*>(name);
            if (found == nullptr)
                test::failFixture("The workspace has no child with objectName " + name);
            return *found;
        }

        void clickButton(const QString& name) { findWidget<QAbstractButton>(name).click(); }

        void selectComboItem(const QString& name, int index)
        {
            findWidget<QComboBox>(name).setCurrentIndex(index);
            emit findWidget<QComboBox>(name).activated(index);
        }

        bool waitForBannerText(const QString& bannerName, const QString& text)
        {
            return QTest::qWaitFor(
                [&] {
                    return findWidget<Banner>(bannerName).isVisible() &&
                           findWidget<Banner>(bannerName).text().contains(text);
                },
                60'000);
        }

        bool waitUntilEnabled(const QString& buttonName)
        {
            return QTest::qWaitFor([&] { return findWidget<QPushButton>(buttonName).isEnabled(); }, 60'000);
        }

        const ProjectLevel& getEntry(int number) const
        {
            return *findLevel(document.project(), number)->entry;
        }
    };

private slots:
    void fitsTheSmallestWindow()
    {
        const Fixture fixture(3);
        QCOMPARE_LE(fixture.workspace.minimumSizeHint().width(), 1200);
        QCOMPARE_LE(fixture.workspace.minimumSizeHint().height(), 640);
    }

    void selectsTheLevelThatIsOpenByNumber()
    {
        Fixture fixture(3);
        fixture.workspace.hide();
        fixture.document.editDraft("Change level", [](Draft& draft) { draft.number = 3; });
        fixture.workspace.show();
        QCOMPARE(fixture.findWidget<QSpinBox>("firstLevel").value(), 3);
    }

    void requirementsAreSavedAndAnAnswerIsOneUndoStep()
    {
        Fixture fixture(6);
        const Project before = fixture.document.project();
        fixture.findWidget<QSpinBox>("firstLevel").setValue(5);
        fixture.findWidget<QSpinBox>("cluesMost").setValue(15);
        fixture.selectComboItem("only-cell-in-row", 1);
        auto& board = fixture.findWidget<BoardWidget>("requirementBoard");
        QTest::mouseClick(&board, Qt::LeftButton, {}, board.cellRect({2, 3}).center());
        QCOMPARE(toDisplayString(fixture.getEntry(5).requirements),
                 "at most 15 clues, using only-cell-in-row and pinning r3c4");
        QVERIFY(fixture.waitForBannerText("requirementStatus", "at most 15 clues"));

        fixture.clickButton("findAnswers");
        QVERIFY(fixture.waitForBannerText("answersOutcome", "6 different answers"));
        fixture.findWidget<BoardGallery>("answers").setCurrentItem(2);
        fixture.clickButton("acceptAnswer");
        QVERIFY(fixture.waitForBannerText("requirementStatus", "meets its requirements"));
        QCOMPARE(fixture.getEntry(5).origin, Origin::Handmade);
        QCOMPARE(fixture.findWidget<BoardGallery>("answers").item(2).badge, "In use");

        for (int step = 0; step < 4; ++step)
            fixture.document.undoStack().undo();
        QCOMPARE(fixture.document.project(), before);
        QCOMPARE(fixture.findWidget<QSpinBox>("cluesMost").text(), "");
        QCOMPARE(fixture.findWidget<BoardGallery>("answers").count(), 0);
    }

    void aConflictIsReportedAndALockedLevelIsUnchanged()
    {
        Fixture fixture(1);
        fixture.document.editProject(
            "Lock", [](Project& project) { lockLevels(project, getIdsInRange(project, 1, 1), true); });
        fixture.findWidget<QSpinBox>("cluesMost").setValue(3);
        fixture.clickButton("findAnswers");
        QVERIFY(fixture.waitForBannerText("answersOutcome", "Proven impossible"));
        QCOMPARE(fixture.findWidget<BoardGallery>("answers").item(0).badge, "Nearest");
        const Level before = fixture.getEntry(1).level;
        fixture.clickButton("acceptAnswer");
        QCOMPARE(fixture.navigator.scriptedPrompts.errors.size(), 1);
        QCOMPARE(fixture.getEntry(1).level, before);
    }

    void preferencesKeepTheirOrder()
    {
        Fixture fixture(1);
        auto& list = fixture.findWidget<QListWidget>("preferences");
        QCOMPARE(list.count(), 3);
        list.item(2)->setCheckState(Qt::Checked);
        list.item(1)->setCheckState(Qt::Checked);
        QCOMPARE(fixture.getEntry(1).requirements.preferences,
                 (std::vector{Preference::UnlikeNeighbors, Preference::FewestClues}));
        fixture.clickButton("preferencesUp");
        QCOMPARE(fixture.getEntry(1).requirements.preferences,
                 (std::vector{Preference::FewestClues, Preference::UnlikeNeighbors}));
    }

    void aSavedEffortPreferenceCanBeCleared()
    {
        Fixture fixture(1);
        fixture.document.editProject("Prefer", [](Project& project) {
            editLevels(project, getIdsInRange(project, 1, 1), [](ProjectLevel& entry) {
                entry.requirements.preferences = {Preference::EffortNearTarget};
            });
        });
        auto& list = fixture.findWidget<QListWidget>("preferences");
        QTRY_COMPARE(list.item(0)->text(), "1. Effort near the target");
        list.item(0)->setCheckState(Qt::Unchecked);
        QCOMPARE(fixture.getEntry(1).requirements, Requirements());
    }

    void aRangeIsFittedAtOnce()
    {
        Fixture fixture(12);
        fixture.selectComboItem("scope", 1);
        fixture.selectComboItem("requiredSymmetry", 1 + static_cast<int>(Symmetry::HalfTurn));
        QVERIFY(fixture.waitForBannerText("requirementStatus", "unmet"));
        fixture.clickButton("findAnswers");
        QVERIFY(fixture.waitUntilEnabled("acceptAnswer"));
        fixture.clickButton("acceptAnswer");
        QVERIFY(fixture.waitForBannerText("requirementStatus", "Every level meets"));
        QCOMPARE(measureSymmetry(fixture.getEntry(10).level.board, Symmetry::HalfTurn), 1000);
        QCOMPARE(fixture.getEntry(11).origin, Origin::Planned);

        // The page must remain valid after the range is undone and after all levels are removed.
        fixture.document.undoStack().setIndex(0);
        QCOMPARE(fixture.findWidget<QComboBox>("scope").currentIndex(), 0);
        fixture.document.editProject("Empty", [](Project& project) { project.levels.clear(); });
        fixture.findWidget<QAction>("designSearch").trigger();
        QVERIFY(!fixture.findWidget<QComboBox>("scope").isVisible());
    }

    void repairOffersTheDifference_data()
    {
        QTest::addColumn<bool>("usesEnterKey");
        QTest::newRow("click") << false;
        QTest::newRow("enter") << true;
    }

    void repairOffersTheDifference()
    {
        QFETCH(bool, usesEnterKey);
        Fixture fixture(5);
        Level level = fixture.getEntry(5).level;
        level.board.clues =
            level.board.clues - CellSet::makeRowAndColumn(1, 6) - CellSet::makeRowAndColumn(2, 6);
        std::optional<Level> accepted;
        auto* dialog = new RepairDialog(level, {}, &fixture.workspace);
        connect(dialog, &RepairDialog::repaired, this,
                [&](const Level& repairedLevel) { accepted = repairedLevel; });
        dialog->open();
        QVERIFY(QTest::qWaitForWindowActive(dialog));
        QVERIFY(fixture.waitForBannerText("repairOutcome", "proven"));
        QVERIFY(fixture.findWidget<Badge>("repairProof").text().contains("proven fewest"));
        if (usesEnterKey)
            QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        else
            fixture.clickButton("acceptRepair");
        QVERIFY(accepted.has_value());
        QVERIFY(checkUniqueness(accepted->board, Rules::Latin).isDeducible());
    }

    void fewestCanBeStoppedWithTheBestSoFar()
    {
        Fixture fixture(0, 1);
        fixture.findWidget<GroupPicker>("fewestGroup").setGroup("D6");
        fixture.clickButton("findFewest");
        QTRY_COMPARE_WITH_TIMEOUT(fixture.findWidget<Badge>("fewestProof").text(), "Best so far", 60'000);
        fixture.findWidget<QAction>("designStop").trigger();
        QVERIFY(fixture.waitUntilEnabled("addFewest"));
        QCOMPARE(fixture.findWidget<Badge>("fewestProof").text(), "Best found, not proven");

        fixture.findWidget<GroupPicker>("fewestGroup").setGroup("C5");
        fixture.clickButton("findFewest");
        QVERIFY(fixture.waitUntilEnabled("addFewest"));
        QCOMPARE(fixture.findWidget<Badge>("fewestProof").text(), "Proven fewest");
        fixture.clickButton("addFewest");
        QCOMPARE(fixture.getEntry(1).level.board.clues.size(), 6);
    }

    void aSequenceIsAddedToTheCampaignAndItsChart()
    {
        Fixture fixture(0, 2);
        const QAbstractItemModelTester tester(fixture.findWidget<QTableView>("teachingChart").model());
        auto& order = fixture.findWidget<QListWidget>("teachingOrder");
        order.item(0)->setCheckState(Qt::Checked);
        order.item(1)->setCheckState(Qt::Checked);
        fixture.clickButton("generateSequence");
        QVERIFY(fixture.waitUntilEnabled("useSequence"));
        fixture.clickButton("useSequence");
        QCOMPARE(fixture.document.project().levels.size(), 4U);
        QVERIFY(fixture.waitForBannerText("teachingSummary", "No level demands"));

        fixture.clickButton("showExample");
        QTRY_COMPARE_WITH_TIMEOUT(fixture.findWidget<BoardGallery>("lessons").count(), 10, 60'000);
        fixture.clickButton("lockLessons");
        fixture.clickButton("useSequence");
        QCOMPARE(fixture.document.project().levels.size(), 4U);
        fixture.navigator.scriptedPrompts.answers << "Replace";
        fixture.clickButton("useSequence");
        QVERIFY(fixture.getEntry(10).locked);

        order.item(1)->setCheckState(Qt::Unchecked);
        QVERIFY(fixture.waitForBannerText("teachingSummary", "Level 2 demands"));
    }
};

RUNEGRID_TEST(DesignWorkspaceTest)

} // namespace runegrid::test

#include "DesignWorkspaceTest.moc"
