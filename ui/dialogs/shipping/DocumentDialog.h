#pragma once

#include <QDialog>

class QBoxLayout;

namespace runegrid::inline ui {

class Document;
class Navigator;

/// A window-modal dialog whose edits go straight to the document, one undo step each. It is deleted on close.
class DocumentDialog : public QDialog {
    Q_OBJECT

protected:
    DocumentDialog(Document& document, Navigator& navigator, QWidget* parent);

    Document& document() const { return m_document; }
    Navigator& navigator() const { return m_navigator; }
    /// Lays out `body` above a row with Undo, Redo, `footer` and Close. Call it once, last in the
    /// constructor.
    void installBody(QLayout* body, QBoxLayout* footer);

private:
    Document& m_document;
    Navigator& m_navigator;
};

} // namespace runegrid::inline ui
