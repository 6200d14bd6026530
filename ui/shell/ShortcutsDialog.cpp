#include "ui/shell/ShortcutsDialog.h"

#include "ui/shell/MainWindow.h"
#include "ui/shell/WorkspaceList.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace runegrid::inline ui {

namespace {

/// The text of Undo and Redo includes the current step's name, so their iconText() is used instead.
QString getStableCommandName(const QAction& command)
{
    const bool isUndoOrRedo = command.objectName() == "undo" || command.objectName() == "redo";
    return isUndoOrRedo ? command.iconText() : command.text().remove('&').remove(u'…');
}

} // namespace

ShortcutsDialog::ShortcutsDialog(MainWindow& window) : QDialog(&window), m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Keyboard shortcuts"));
    resize(560, 620);
    auto* searchField = new QLineEdit;
    setAccessibleInfo(searchField, "shortcutSearch", tr("Search"),
                      tr("Show only the commands or keys that contain this"));
    searchField->setPlaceholderText(tr("Search"));
    connect(searchField, &QLineEdit::textChanged, this, &ShortcutsDialog::applyFilter);
    m_list->setObjectName("shortcutList");
    m_list->setAccessibleName(windowTitle());
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    installColumn(
        this,
        {searchField, m_list,
         makeParagraph(tr("Tab moves between controls, and the arrow keys move on a board, a plot or a "
                          "timeline. A workspace's shortcuts work while it shows."),
                       TextRole::Caption)},
        styleDefault, styleDefault);

    for (const WorkspaceEntry& entry : getWorkspaceEntries())
        window.workspace(entry.id);
    QList<QAction*> globalActions = getActions(window);
    for (const WorkspaceEntry& entry : getWorkspaceEntries()) {
        QList<QAction*> actions = getActions(window.workspace(entry.id));
        actions.removeIf(isFileAction);
        globalActions.removeIf([&](QAction* action) { return actions.contains(action); });
        addSection(m_list->topLevelItemCount(), entry.name, actions);
    }
    addSection(0, tr("Everywhere"), globalActions);
    m_list->expandAll();
}

void ShortcutsDialog::addSection(int index, const QString& title, const QList<QAction*>& actions)
{
    auto* section = new QTreeWidgetItem(QStringList{title});
    m_list->insertTopLevelItem(index, section);
    section->setFont(0, getRoleFont(TextRole::Heading));
    for (const QAction* command : actions) {
        QStringList keys;
        for (const QKeySequence& shortcut : command->shortcuts())
            keys << shortcut.toString(QKeySequence::NativeText);
        if (!keys.isEmpty())
            new QTreeWidgetItem(section, {getStableCommandName(*command), keys.join(tr(" or "))});
    }
    section->setHidden(section->childCount() == 0);
}

void ShortcutsDialog::applyFilter(const QString& text)
{
    for (int index = 0; index < m_list->topLevelItemCount(); ++index) {
        QTreeWidgetItem* section = m_list->topLevelItem(index);
        bool hasVisibleItem = false;
        for (int row = 0; row < section->childCount(); ++row) {
            QTreeWidgetItem* item = section->child(row);
            item->setHidden(!(item->text(0) + '\n' + item->text(1)).contains(text, Qt::CaseInsensitive));
            hasVisibleItem |= !item->isHidden();
        }
        section->setHidden(!hasVisibleItem);
    }
}

} // namespace runegrid::inline ui
