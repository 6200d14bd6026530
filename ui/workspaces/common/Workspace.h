#pragma once

#include "ui/actions/ActionRegistry.h"
#include "ui/document/Document.h"
#include "ui/document/Navigator.h"

#include <QWidget>

#include <functional>

class QMenu;

namespace runegrid::inline ui {

/// One page of the window, built when it is first needed. It lays out cards (Card.h) on the window's
/// background, spacing::margin apart, and must fit in 1200 x 640. The window remembers the sizes of every
/// QSplitter that has an object name.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(Document& document, Navigator& navigator, QWidget* parent = nullptr);

    /// Populate it with registerAction() in the constructor. While this workspace is active, the menu is in
    /// the menu bar and its shortcuts work; the shortcut sheet lists them. The window reserves F1 and Ctrl
    /// with N, O, S, Q, Z, Y, / and the digits.
    QMenu* menu() const { return m_menu; }

    /// The document that the File menu and the title bar refer to.
    virtual DocumentBase& activeDocument() { return m_document; }
    /// The stack that Undo and Redo act on. Emit undoStackChanged() when it is replaced, as during a
    /// playtest.
    virtual QUndoStack* undoStack() { return &activeDocument().undoStack(); }
    /// Called before saving or closing, to commit text that is being typed to the document.
    virtual void commitEdits() {}
    /// Commits work that would otherwise not be saved to the document. `then` is called only on success.
    virtual void commitScratchWork(const std::function<void()>& /*then*/) {}

    /// The template that this workspace is editing, if any. The window offers it to Explore.
    virtual std::string getEditedTemplateName() const { return {}; }

    // The window forwards each Navigator request to these methods of the target workspace.
    virtual void revealLevel(const std::string& /*id*/) {}
    virtual void revealTemplate(const std::string& /*name*/) {}
    virtual void openRecipe(const Recipe&) {}
    virtual void openLevel(const Level&) {}
    /// Handles a dropped file that is neither a project nor a domain. Returns whether the file was accepted.
    virtual bool importFile(const QString& /*path*/) { return false; }

signals:
    void undoStackChanged();
    /// Asks the window to replace activeDocument() with an untitled copy of `path`, such as an example, as
    /// for New.
    void untitledDocumentRequested(const QString& path);

protected:
    Document& document() const { return m_document; }
    Navigator& navigator() const { return m_navigator; }

private:
    Document& m_document;
    Navigator& m_navigator;
    QMenu* m_menu;
};

} // namespace runegrid::inline ui
