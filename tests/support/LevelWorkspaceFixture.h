#pragma once

#include "model/groups/GroupCatalog.h"
#include "tests/support/FixtureError.h"
#include "tests/support/MainWindowFixture.h"
#include "ui/forms/RecipePanel.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/workspaces/level/LevelWorkspace.h"

#include <QAbstractButton>
#include <QLabel>
#include <QSpinBox>

namespace runegrid::test {

/// MainWindowFixture showing the Level workspace. Each input helper returns once the board is generated and
/// evaluated.
class LevelWorkspaceFixture : public MainWindowFixture {
public:
    explicit LevelWorkspaceFixture(QSize size = {1280, 720}) : MainWindowFixture(Appearance::Light, size)
    {
        waitForEvaluation();
    }

    const DraftEvaluator& evaluator()
    {
        return static_cast<LevelWorkspace&>(window.workspace(WorkspaceId::Level)).evaluator();
    }
    BoardWidget& board() { return findObject<BoardWidget>("board"); }
    Level level() { return evaluator().level().value(); }
    QString getLabelText(const QString& label) { return findObject<QLabel>(label).text(); }

    void waitForEvaluation()
    {
        waitUntil([this] { return evaluator().isIdle(); });
    }

    void triggerAndEvaluate(const QString& action)
    {
        findObject<QAction>(action).trigger();
        waitForEvaluation();
    }

    void clickButton(const QString& button)
    {
        QTest::mouseClick(&findObject<QAbstractButton>(button), Qt::LeftButton);
        waitForEvaluation();
    }

    /// Uses the arrow keys, so every intermediate item is selected too.
    void selectComboItem(const QString& combo, const QString& itemText)
    {
        auto& box = findObject<QComboBox>(combo);
        const int requestedIndex = box.findText(itemText);
        if (requestedIndex < 0)
            failFixture(QString("Combo box %1 has no item %2").arg(combo, itemText));
        const int distance = requestedIndex - box.currentIndex();
        for (int step = 0; step < std::abs(distance); ++step)
            QTest::keyClick(&box, distance > 0 ? Qt::Key_Down : Qt::Key_Up);
        waitForEvaluation();
    }

    void selectGroup(std::string_view name)
    {
        window.currentWorkspace().findChild<RecipePanel*>()->chooseGroup(**findGroup(name));
        waitForEvaluation();
    }

    void typeText(const QString& field, const QString& keys)
    {
        auto& widget = findObject<QWidget>(field);
        widget.setFocus();
        QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&widget, keys);
        QTest::keyClick(&widget, Qt::Key_Return);
        waitForEvaluation();
    }

    void dragCells(Cell from, Cell to)
    {
        QTest::mousePress(&board(), Qt::LeftButton, {}, board().cellRect(from).center());
        QTest::mouseMove(&board(), board().cellRect(to).center());
        QTest::mouseRelease(&board(), Qt::LeftButton, {}, board().cellRect(to).center());
        waitForEvaluation();
    }

    void clickCell(Cell cell) { dragCells(cell, cell); }

    /// Returns the cells whose appearance satisfies `predicate`.
    template <typename Predicate>
    CellSet findCells(Predicate predicate)
    {
        CellSet cells;
        for (const Cell cell : CellSet::makeFullBoard(board().scene().order()))
            cells.set(cell, predicate(board().scene().at(cell)));
        return cells;
    }

    CellSet shownClues()
    {
        return findCells([](const CellAppearance& appearance) { return isGiven(appearance.style); });
    }
};

} // namespace runegrid::test
