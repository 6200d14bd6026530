#pragma once

#include "model/project/ProjectEdits.h"
#include "tests/support/MainWindowFixture.h"
#include "tests/support/PlannedProject.h"
#include "tests/support/SampleProjects.h"
#include "ui/dialogs/impact/ImpactDialog.h"
#include "ui/widgets/plot/PlotWidget.h"
#include "ui/workspaces/campaign/CampaignAudit.h"

#include <QListView>
#include <QPushButton>

namespace runegrid::test {

/// MainWindowFixture showing the Campaign workspace, with helpers that simulate user input.
class CampaignWorkspaceFixture : public MainWindowFixture {
public:
    explicit CampaignWorkspaceFixture(int levelCount = 0)
    {
        if (levelCount > 0)
            document().reset({makeCampaignProject(levelCount), {}});
        showWorkspace(WorkspaceId::Campaign);
        waitForJobs();
    }

    const Project& project() { return document().project(); }
    const ProjectLevel& getEntry(int number) { return *findLevel(project(), number)->entry; }
    QAbstractItemView& thumbnailView() { return findObject<QAbstractItemView>("levelThumbnails"); }
    CampaignAudit& audit() { return *window.findChild<CampaignAudit*>(); }

    void clickButton(const QString& button) { findObject<QAbstractButton>(button).click(); }

    static QPoint scrollToRowCenter(QAbstractItemView& view, int row)
    {
        view.scrollTo(view.model()->index(row, 0));
        return view.visualRect(view.model()->index(row, 0)).center();
    }

    static void clickRow(QAbstractItemView& view, int row, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, scrollToRowCenter(view, row));
    }

    void selectLevels(int first, int last)
    {
        clickRow(thumbnailView(), first - 1);
        clickRow(thumbnailView(), last - 1, Qt::ShiftModifier);
    }

    static void dragMouse(QWidget& widget, QPoint from, QPoint to)
    {
        QTest::mousePress(&widget, Qt::LeftButton, {}, from);
        QTest::mouseMove(&widget, (from + to) / 2);
        QTest::mouseMove(&widget, to);
        QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
    }

    /// Drags the last handle of the last plotted chapter vertically, to `seconds`.
    void dragLastHandleTo(int seconds)
    {
        auto& plot = findObject<PlotWidget>("effortPlot");
        const QPointF handle = plot.plot().series.back().points.back();
        dragMouse(plot, plot.mapToWidget(handle), plot.mapToWidget({handle.x(), seconds / 60.0}));
        waitForJobs();
    }

    /// Replaces the text of `field` and presses Enter.
    static void enterText(QWidget& field, const QString& text)
    {
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
    }

    /// Shows the page of the Campaign workspace whose button has the text `name`.
    void showPage(const QString& name)
    {
        for (QAbstractButton* button :
             findObject<QWidget>("campaignPages").findChildren<QAbstractButton*>()) {
            if (button->text() == name)
                button->click();
        }
    }

    /// Waits until the open ImpactDialog has computed its result, then returns its list view.
    QListView& waitForImpactView()
    {
        waitUntil([this] { return findObject<QPushButton>("acceptImpact").isEnabled(); });
        return findObject<QListView>("impactView");
    }

    void acceptImpact()
    {
        waitForImpactView();
        clickButton("acceptImpact");
        waitUntil([this] { return window.findChild<ImpactDialog*>() == nullptr; });
        waitForJobs();
    }
};

} // namespace runegrid::test
