#include "ui/actions/ActionRegistry.h"

#include "ui/actions/PlatformShortcuts.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>

namespace runegrid::inline ui {
namespace {

/// The dynamic properties of a registered action. The object tree stores the registry, so an entry has the
/// lifetime of its owner.
constexpr const char* sequenceNumberProperty = "registrySequenceNumber";
constexpr const char* fileActionProperty = "isFileAction";

bool shouldForwardShortcut(const QObject* field, const QKeyEvent& keyEvent)
{
    // On X11 a text field claims Ctrl+E to move to the end of the line.
    if (keyEvent.keyCombination() == (Qt::CTRL | Qt::Key_E))
        return true;
    const bool isUndo = keyEvent.matches(QKeySequence::Undo);
    if (!isUndo && !keyEvent.matches(QKeySequence::Redo))
        return false;
    if (const auto* lineEdit = qobject_cast<const QLineEdit*>(field))
        return !(isUndo ? lineEdit->isUndoAvailable() : lineEdit->isRedoAvailable());
    if (const auto* textEdit = qobject_cast<const QPlainTextEdit*>(field))
        return !(isUndo ? textEdit->document()->isUndoAvailable() : textEdit->document()->isRedoAvailable());
    return qobject_cast<const QAbstractSpinBox*>(field) != nullptr;
}

class UndoShortcutFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* target, QEvent* event) override
    {
        return event->type() == QEvent::ShortcutOverride &&
               shouldForwardShortcut(target, *static_cast<QKeyEvent*>(event));
    }
};

} // namespace

QAction* registerAction(QObject* owner, const ActionInfo& info, const std::function<void()>& handler)
{
    QAction* action = registerExistingAction(new QAction(owner), info);
    if (handler)
        QObject::connect(action, &QAction::triggered, owner, handler);
    if (auto* menu = qobject_cast<QMenu*>(owner))
        menu->addAction(action);
    return action;
}

QAction* registerExistingAction(QAction* action, const ActionInfo& info)
{
    static int registeredCount = 0;
    action->setProperty(sequenceNumberProperty, ++registeredCount);
    action->setObjectName(info.id);
    if (!info.text.isEmpty())
        action->setText(info.text);
    action->setShortcuts(getPlatformShortcuts(info.shortcut));
    // By default, macOS moves a command whose text starts with "About" or "Settings" to the application menu.
    action->setMenuRole(QAction::NoRole);
    if (info.icon)
        action->setIcon(makeIcon(*info.icon));
    action->setToolTip(info.toolTip);
    action->setIconText(info.iconText);
    return action;
}

QAction* markAsFileAction(QAction* action)
{
    action->setProperty(fileActionProperty, true);
    return action;
}

bool isFileAction(const QAction* action)
{
    return action->property(fileActionProperty).toBool();
}

QList<QAction*> getActions(const QObject& scope)
{
    QMap<int, QAction*> actions;
    for (QAction* action : scope.findChildren<QAction*>()) {
        if (const int sequenceNumber = action->property(sequenceNumberProperty).toInt(); sequenceNumber > 0)
            actions.insert(sequenceNumber, action);
    }
    return actions.values();
}

QAction* findAction(const QObject& scope, const QString& id)
{
    return scope.findChild<QAction*>(id);
}

void addActionsToMenu(QMenu& menu, const QObject& scope, const QStringList& ids)
{
    for (const QString& id : ids) {
        if (id.isEmpty())
            menu.addSeparator();
        else
            menu.addAction(findAction(scope, id));
    }
}

QList<QAction*> collectCommands(const QList<QAction*>& actions)
{
    QList<QAction*> commands;
    for (QAction* action : actions) {
        for (QAction* command : action->menu() ? collectCommands(action->menu()->actions()) : QList{action}) {
            if (!command->isSeparator() && !commands.contains(command))
                commands << command;
        }
    }
    return commands;
}

void forwardUndoShortcuts(QWidget& window)
{
    auto* filter = new UndoShortcutFilter(&window);
    QObject::connect(qApp, &QApplication::focusChanged, filter, [filter](QWidget*, QWidget* focused) {
        if (focused && focused->window() == filter->parent())
            focused->installEventFilter(filter);
    });
}

} // namespace runegrid::inline ui
