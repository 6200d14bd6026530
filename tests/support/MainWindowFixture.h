#pragma once

#include "tests/support/FixtureError.h"
#include "tests/support/ScriptedPrompts.h"
#include "ui/document/Job.h"
#include "ui/shell/MainWindow.h"
#include "ui/style/Preferences.h"

#include <QAction>
#include <QTest>

namespace runegrid::test {

/// The real MainWindow, shown and active, with scripted dialog responses. Destroying the fixture simulates a
/// crash for the documents; call window.close() for a clean shutdown.
class MainWindowFixture {
public:
    ScriptedPrompts scriptedPrompts;
    MainWindow window;

    explicit MainWindowFixture(Appearance appearance = Appearance::Light, QSize size = {1280, 720})
        : window(applyAppearanceAndGetPrompts(appearance))
    {
        window.setWindowState(Qt::WindowNoState);
        window.resize(size);
        window.show();
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            failFixture("qWaitForWindowActive timed out for the main window");
    }

    Document& document() { return window.document(); }

    Workspace& showWorkspace(WorkspaceId id)
    {
        window.showWorkspace(id);
        return window.currentWorkspace();
    }

    /// Finds the object called `name` in the current workspace, or else anywhere in the window.
    template <typename T>
    T& findObject(const QString& name)
    {
        T* found = window.currentWorkspace().findChild<T*>(name);
        found = found ? found : window.findChild<T*>(name);
        if (!found)
            failFixture("findObject: no object of the requested type has the name " + name);
        return *found;
    }

    /// Triggers `action` and waits for any file I/O that it starts. The window's own actions are new, open,
    /// save, saveAs, reload, undo, redo and quit.
    void triggerAction(const QString& action)
    {
        findObject<QAction>(action).trigger();
        waitForFiles();
    }

    void openFile(const QString& path)
    {
        window.openFile(path);
        waitForFiles();
    }

    void saveAs(const QString& path)
    {
        scriptedPrompts.paths << path;
        triggerAction("saveAs");
    }

    void waitForFiles()
    {
        waitUntil([this] { return !window.isBusy(); });
    }

    /// Waits until no background Job is running.
    static void waitForJobs()
    {
        waitUntil([] { return Job::runningCount() == 0; });
    }

    /// Waits until `isDone` is true for three consecutive event loop iterations, since one job often starts
    /// another.
    template <typename Predicate>
    static void waitUntil(Predicate isDone)
    {
        int consecutiveCount = 0;
        if (!QTest::qWaitFor([&] { return (consecutiveCount = isDone() ? consecutiveCount + 1 : 0) > 2; },
                             120'000))
            failFixture("waitUntil timed out after 120000 ms");
    }

private:
    Prompts* applyAppearanceAndGetPrompts(Appearance appearance)
    {
        applyAppearance(appearance);
        return &scriptedPrompts;
    }
};

} // namespace runegrid::test
