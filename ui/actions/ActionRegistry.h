#pragma once

#include "ui/graphics/render/Icons.h"

#include <QAction>

#include <functional>
#include <optional>

class QMenu;

// Every command is registered once, under an ID that is unique in its window. The File menu, the shortcut
// sheet and buttons look it up in a scope: any ancestor of its owner, such as a workspace or the window.
//
//     registerAction(menu(), {"repair", tr("Repair…"), tr("Ctrl+Shift+R"), Icon::Wand}, [this] { repair();
//     }); makeToolButton(findAction(*this, "repair"));
namespace runegrid::inline ui {

struct ActionInfo {
    QString id;
    QString text;
    QKeySequence shortcut = {};
    std::optional<Icon> icon = {};
    QString toolTip = {};
    /// The text on a button, if it differs from `text`.
    QString iconText = {};
};

/// Creates an action that `owner` owns. If `owner` is a menu, the action is appended to it.
QAction* registerAction(QObject* owner, const ActionInfo& info, const std::function<void()>& handler = {});
/// Registers an action that Qt created, such as Undo. An empty `info.text` keeps its text.
QAction* registerExistingAction(QAction* action, const ActionInfo& info);
/// Also lists a workspace's `action` in the File menu, where it works from every workspace.
QAction* markAsFileAction(QAction* action);
bool isFileAction(const QAction* action);

/// Returns the registered actions in `scope`, in registration order.
QList<QAction*> getActions(const QObject& scope);
/// Returns null if `scope` has no action with `id`.
QAction* findAction(const QObject& scope, const QString& id);
/// Appends the actions of `scope` with `ids` to `menu`. An empty ID appends a separator.
void addActionsToMenu(QMenu& menu, const QObject& scope, const QStringList& ids);
/// Returns the commands in `actions` and their submenus, without duplicates.
QList<QAction*> collectCommands(const QList<QAction*>& actions);

/// Makes the Undo and Redo shortcuts of `window` work in an input field whose own undo history is empty,
/// and Ctrl+E in every input field.
void forwardUndoShortcuts(QWidget& window);

} // namespace runegrid::inline ui
