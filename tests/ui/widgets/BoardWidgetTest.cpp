#include "ui/widgets/board/BoardWidget.h"

#include "tests/main/TestMain.h"
#include "ui/widgets/board/BoardGallery.h"
#include "ui/widgets/board/StencilEditor.h"

#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QSignalSpy>

#include <set>

using namespace runegrid;

class BoardWidgetTest : public QObject {
    Q_OBJECT

private slots:
    void aFastDragMissesNoCell()
    {
        StencilEditor editor;
        editor.setStencil({8, {}});
        editor.resize(300, 300);
        const QSignalSpy strokeSpy(&editor, &BoardWidget::strokeFinished);
        QTest::mousePress(&editor, Qt::LeftButton, {}, editor.cellRect({1, 1}).center());
        QTest::mouseMove(&editor, editor.cellRect({4, 4}).center());
        QTest::mouseRelease(&editor, Qt::LeftButton);
        QCOMPARE(editor.stencil().painted, (CellSet{{1, 1}, {2, 2}, {3, 3}, {4, 4}}));
        QCOMPARE(strokeSpy.size(), 1);

        QTest::keyClick(&editor, Qt::Key_Space);
        QVERIFY(!editor.stencil().painted.contains({4, 4}));
    }

    void theCurrentCellStaysOnTheBoard()
    {
        BoardWidget board;
        board.setScene(BoardScene(8));
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Up, Qt::Key_End, Qt::Key_Right})
            QTest::keyClick(&board, key);
        QCOMPARE(board.currentCell(), (Cell{0, 7}));
        board.setScene(BoardScene(4));
        QVERIFY(!board.currentCell());
    }

    void everyCellIsExposedToScreenReaders()
    {
        BoardScene scene(3);
        scene.at({0, 1}).style = CellStyle::Clue;
        scene.at({0, 1}).value = 2;
        scene.markCellConstraints({{0, 1}}, {{2, 2}});
        BoardWidget board;
        board.setScene(scene);
        const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(&board);
        QCOMPARE(accessible->childCount(), 9);
        QCOMPARE(accessible->child(1)->text(QAccessible::Name), "r1c2: Moon, clue, pinned");
        QCOMPARE(accessible->child(8)->text(QAccessible::Name), "r3c3: blank, banned");
        const QPoint center = accessible->child(5)->rect().center();
        QCOMPARE(accessible->indexOfChild(accessible->childAt(center.x(), center.y())), 5);
    }

    void aGalleryRequestsOnlyVisibleItems()
    {
        BoardGallery gallery;
        gallery.resize(400, 300);
        std::set<int> requestedIndexes;
        gallery.setItems(20'000, [&](int index) {
            requestedIndexes.insert(index);
            return GalleryItem();
        });
        gallery.grab();
        QVERIFY(requestedIndexes.contains(0));
        QCOMPARE_LT(requestedIndexes.size(), 20U);
    }

    void aGalleryKeepsItsSelectionAsItGrows()
    {
        BoardGallery gallery;
        const QAbstractItemModelTester tester(gallery.model());
        gallery.setItems(std::vector<GalleryItem>(5));
        gallery.setCurrentItem(3);
        gallery.setItems(std::vector<GalleryItem>(9));
        const QSignalSpy openedSpy(&gallery, &BoardGallery::itemOpened);
        QTest::keyClick(&gallery, Qt::Key_Return);
        QCOMPARE(openedSpy.value(0), QVariantList{3});
        gallery.setItems({});
        QCOMPARE(gallery.currentItem(), -1);
    }
};

RUNEGRID_TEST(BoardWidgetTest)
#include "BoardWidgetTest.moc"
