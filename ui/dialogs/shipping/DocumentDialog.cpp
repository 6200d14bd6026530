#include "ui/dialogs/shipping/DocumentDialog.h"

#include "ui/document/Document.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"

#include <QAction>
#include <QPushButton>
#include <QToolButton>

namespace runegrid::inline ui {

DocumentDialog::DocumentDialog(Document& document, Navigator& navigator, QWidget* parent)
    : QDialog(parent), m_document(document), m_navigator(navigator)
{
    setAttribute(Qt::WA_DeleteOnClose);
    connect(&document, &Document::replaced, this, &QDialog::reject);
}

void DocumentDialog::installBody(QLayout* body, QBoxLayout* footer)
{
    // The window's own shortcuts are blocked while a modal dialog is open.
    QAction* undo = m_document.undoStack().createUndoAction(this, tr("Undo"));
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    undo->setIcon(makeIcon(Icon::Undo));
    QAction* redo = m_document.undoStack().createRedoAction(this, tr("Redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    redo->setIcon(makeIcon(Icon::Redo));
    addActions({undo, redo});

    auto* closeButton = new QPushButton(tr("Close"));
    connect(closeButton, &QPushButton::clicked, this, &QDialog::accept);
    installColumn(
        this, {{body, 1}, makeRow({makeToolButton(undo), makeToolButton(redo), {footer, 1}, closeButton})},
        spacing::margin, spacing::margin);
    // Enter commits a field; it must not also press a button.
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
}

} // namespace runegrid::inline ui
