#include "model/groups/GroupCatalog.h"
#include "tests/main/TestMain.h"
#include "ui/dialogs/groups/GroupDialog.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/widgets/groups/GroupList.h"
#include "ui/widgets/groups/GroupPicker.h"
#include "ui/widgets/groups/RuneStrip.h"

#include <QApplication>
#include <QLineEdit>
#include <QTreeWidget>

using namespace runegrid;

class GroupsTest : public QObject {
    Q_OBJECT

    static QStringList getVisibleNames(const QTreeWidget& list)
    {
        QStringList names;
        for (int row = 0; row < list.topLevelItemCount(); ++row) {
            if (!list.isRowHidden(row, {}))
                names << list.topLevelItem(row)->text(0);
        }
        return names;
    }

private slots:
    void searchesByNameFamilyAndOrder()
    {
        GroupList list;
        const auto& tree = *list.findChild<QTreeWidget*>();
        QCOMPARE(getVisibleNames(tree).size(), 142);
        QCOMPARE(getVisibleNames(tree).first(3), (QStringList{"C4", "V4", "C5"}));
        list.startSearch("8");
        QCOMPARE(getVisibleNames(tree), (QStringList{"C8", "C4xC2", "D4", "Q8", "C2xC2xC2"}));
        list.startSearch("twin refl");
        QCOMPARE(getVisibleNames(tree), QStringList{"V4"});
        list.startSearch("c3");
        QCOMPARE(list.currentGroup()->name, "C3");
        list.startSearch("Z2 x Z3");
        QCOMPARE(list.currentGroup()->name, "C6");
        list.startSearch("monster");
        QVERIFY(getVisibleNames(tree).isEmpty() && !list.currentGroup());
    }

    void typingOnThePickerSearchesAndEnterChooses()
    {
        GroupPicker picker;
        std::vector<std::string> chosen;
        connect(&picker, &GroupPicker::groupChosen, this,
                [&](const std::string& name) { chosen.push_back(name); });
        picker.show();
        picker.setGroup("s3");
        QCOMPARE(picker.group().name, "S3");

        QTest::keyClick(&picker, '8');
        QWidget* search = QApplication::activePopupWidget()->focusWidget();
        QVERIFY(qobject_cast<QLineEdit*>(search));
        QTest::keyClick(search, Qt::Key_Down);
        QTest::keyClick(search, Qt::Key_Return);
        QVERIFY(!QApplication::activePopupWidget());
        QTest::keyClick(&picker, Qt::Key_Down);
        QCOMPARE(chosen, (std::vector<std::string>{"C4xC2", "D4"}));

        picker.showPopup();
        QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget());
        QCOMPARE(chosen.size(), 2U);
    }

    void showsTheTableOrdersAndSubgroups()
    {
        GroupDialog dialog(**findGroup("C4"));
        dialog.show();
        dialog.findChild<GroupList*>()->startSearch("Q8");
        QCOMPARE(dialog.group().name, "Q8");
        auto& subgroups = *dialog.findChild<QTreeWidget*>("subgroups");
        QTRY_COMPARE(getVisibleNames(subgroups), (QStringList{"C1", "C2", "C4", "C4", "C4", "Q8"}));
        const auto& orders = *dialog.findChild<RuneStrip*>();
        QCOMPARE(orders.findItems("4", Qt::MatchExactly).size(), 6);

        subgroups.setCurrentItem(subgroups.topLevelItem(3));
        const BoardScene& scene = dialog.findChild<BoardWidget*>()->scene();
        int highlightedCount = 0;
        for (const Cell cell : CellSet::makeFullBoard(8)) {
            QCOMPARE(scene.at(cell).value, dialog.group().table.at(cell));
            highlightedCount += scene.at(cell).style == CellStyle::Clue ? 1 : 0;
        }
        QCOMPARE(highlightedCount, 16);
    }
};

RUNEGRID_TEST(GroupsTest)
#include "GroupsTest.moc"
