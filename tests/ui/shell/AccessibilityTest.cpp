#include "tests/main/TestMain.h"
#include "tests/support/MainWindowFixture.h"
#include "ui/actions/PlatformShortcuts.h"
#include "ui/shell/ShortcutsDialog.h"
#include "ui/shell/WorkspaceList.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QScrollArea>
#include <QTabBar>

using namespace runegrid;

/// Every workspace can be used with a screen reader and without a mouse.
class AccessibilityTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::MainWindowFixture> m_fixture;
    QStringList m_unexpectedWindows;

    /// True for an internal child of a field or a view, whose parent provides the accessible name.
    static bool isInternalWidget(const QWidget& widget)
    {
        for (const QWidget* ancestor = widget.parentWidget(); ancestor; ancestor = ancestor->parentWidget()) {
            if (qobject_cast<const QComboBox*>(ancestor) || qobject_cast<const QAbstractSpinBox*>(ancestor) ||
                qobject_cast<const QLineEdit*>(ancestor) ||
                qobject_cast<const QAbstractItemView*>(ancestor) || qobject_cast<const QTabBar*>(ancestor))
                return true;
        }
        return false;
    }

    static QString formatWidgetPath(const QWidget& widget)
    {
        QString path;
        for (const QWidget* current = &widget; current && !current->isWindow();
             current = current->parentWidget()) {
            if (current == &widget || !current->objectName().isEmpty() ||
                !current->accessibleName().isEmpty())
                path.prepend(QString("/%1(%2%3)")
                                 .arg(current->metaObject()->className(), current->objectName(),
                                      current->accessibleName()));
        }
        return path;
    }

    static QString getAccessibleName(QWidget& control)
    {
        const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(&control);
        // Some platforms report a combo box's value as its name if it has no label.
        if (qobject_cast<QComboBox*>(&control) && accessible->relations(QAccessible::Label).isEmpty())
            return control.accessibleName();
        return control.accessibleName() + accessible->text(QAccessible::Name);
    }

    bool eventFilter(QObject* object, QEvent* event) override
    {
        const auto* widget = qobject_cast<QWidget*>(object);
        if (event->type() == QEvent::Show && widget && widget->isWindow() && !widget->inherits("QMainWindow"))
            m_unexpectedWindows << widget->metaObject()->className() +
                                       (' ' + widget->objectName() + widget->accessibleName());
        return false;
    }

private slots:
    void initTestCase()
    {
        qApp->installEventFilter(this);
        m_fixture = std::make_unique<test::MainWindowFixture>();
        m_fixture->triggerAction("openExample");
        for (const WorkspaceEntry& entry : getWorkspaceEntries())
            m_fixture->showWorkspace(entry.id);
    }

    void cleanupTestCase() { m_fixture.reset(); }

    // A widget shown before it has a parent briefly appears as a top-level window and takes the keyboard
    // focus.
    void noUnexpectedWindowTakesTheFocus()
    {
        QVERIFY2(m_unexpectedWindows.isEmpty(), qPrintable(m_unexpectedWindows.join(", ")));
    }

    void everyControlHasANameAndTakesTheFocus()
    {
        QStringList problems;
        int controlCount = 0;
        for (QWidget* widget : m_fixture->window.findChildren<QWidget*>()) {
            if (isInternalWidget(*widget) || widget->objectName().startsWith("qt_") || widget->focusProxy() ||
                qobject_cast<QScrollArea*>(widget))
                continue;
            const bool takesFocus = (widget->focusPolicy() & Qt::TabFocus) != 0;
            if (takesFocus && getAccessibleName(*widget).isEmpty())
                problems << "no name: " + formatWidgetPath(*widget);
            // In an exclusive button group, Tab focuses only the checked button; the arrow keys reach the
            // others.
            const auto* button = qobject_cast<QAbstractButton*>(widget);
            if (!takesFocus && button && !button->group() && !button->autoExclusive() &&
                button->actions().isEmpty())
                problems << "mouse only: " + formatWidgetPath(*widget);
            controlCount += takesFocus ? 1 : 0;
        }
        QVERIFY2(problems.isEmpty(), qPrintable(problems.join('\n')));
        QCOMPARE_GT(controlCount, 100);
    }

    void macOsKeepsItsOwnShortcuts_data()
    {
        QTest::addColumn<QString>("shortcut");
        QTest::addColumn<QString>("expectedOnMacOs");
        QTest::addColumn<QString>("expectedElsewhere");
        QTest::newRow("minimize") << "Ctrl+M"
                                  << "Ctrl+Shift+M"
                                  << "Ctrl+M";
        QTest::newRow("character") << "Alt+3"
                                   << "Ctrl+Alt+3"
                                   << "Alt+3";
        QTest::newRow("full screen") << "F11"
                                     << "Meta+Ctrl+F"
                                     << "F11";
        QTest::newRow("delete") << "Del"
                                << "Backspace; Del"
                                << "Del; Backspace";
        QTest::newRow("unreserved") << "Ctrl+3"
                                    << "Ctrl+3"
                                    << "Ctrl+3";
    }

    void macOsKeepsItsOwnShortcuts()
    {
        QFETCH(const QString, shortcut);
        QTEST(QKeySequence::listToString(getPlatformShortcuts(shortcut, QOperatingSystemVersion::MacOS)),
              "expectedOnMacOs");
        QTEST(QKeySequence::listToString(getPlatformShortcuts(shortcut, QOperatingSystemVersion::Windows)),
              "expectedElsewhere");
    }

    void onlyAboutAndQuitMoveToTheApplicationMenu()
    {
        QStringList movedIds;
        for (const WorkspaceEntry& entry : getWorkspaceEntries())
            m_fixture->showWorkspace(entry.id);
        for (const QAction* action : getActions(m_fixture->window)) {
            if (action->menuRole() != QAction::NoRole)
                movedIds << action->objectName();
        }
        QCOMPARE(movedIds, QStringList({"quit", "about"}));
    }

    void noTwoCommandsShareAShortcut_data()
    {
        QTest::addColumn<int>("system");
        QTest::newRow("this system") << static_cast<int>(QOperatingSystemVersion::currentType());
        QTest::newRow("macOS") << static_cast<int>(QOperatingSystemVersion::MacOS);
    }

    void noTwoCommandsShareAShortcut()
    {
        QFETCH(const int, system);
        QStringList conflicts;
        for (const WorkspaceEntry& entry : getWorkspaceEntries()) {
            const Workspace& page = m_fixture->showWorkspace(entry.id);
            QList<QAction*> actions = m_fixture->window.menuBar()->actions();
            for (const QWidget* widget : page.findChildren<QWidget*>()) {
                for (QAction* action : widget->actions()) {
                    if (widget->isVisible() && action->shortcutContext() == Qt::WindowShortcut)
                        actions << action;
                }
            }
            QMap<QKeySequence, QString> owners;
            const auto registerShortcut = [&](const QKeySequence& keys, const QString& owner) {
                if (!keys.isEmpty() && owners.contains(keys))
                    conflicts
                        << QString("%1, %2: %3 and %4").arg(entry.name, keys.toString(), owners[keys], owner);
                owners[keys] = owner;
            };
            for (const QAction* menu : m_fixture->window.menuBar()->actions())
                registerShortcut(QKeySequence::mnemonic(menu->text()), menu->text());
            for (const QAction* command : collectCommands(actions + page.actions())) {
                QSet<QKeySequence> shortcuts;
                for (const QKeySequence& keys : command->shortcuts()) {
                    const auto type = static_cast<QOperatingSystemVersion::OSType>(system);
                    for (const QKeySequence& platformKeys : getPlatformShortcuts(keys, type))
                        shortcuts << platformKeys;
                }
                for (const QKeySequence& keys : shortcuts)
                    registerShortcut(keys, command->text());
            }
            for (const QAbstractButton* button : page.findChildren<QAbstractButton*>()) {
                if (button->isVisible())
                    registerShortcut(button->shortcut(), button->text());
            }
            QCOMPARE_GT(owners.size(), 15);
        }
        QVERIFY2(conflicts.isEmpty(), qPrintable(conflicts.join('\n')));
    }

    void theKeyboardReachesEveryWorkspace()
    {
        for (const WorkspaceEntry& entry : getWorkspaceEntries()) {
            QTest::keyClick(&m_fixture->window, static_cast<char>('1' + static_cast<int>(entry.id)),
                            Qt::ControlModifier);
            QCOMPARE(m_fixture->window.currentWorkspaceId(), entry.id);
        }
    }
};

RUNEGRID_TEST(AccessibilityTest)
#include "AccessibilityTest.moc"
