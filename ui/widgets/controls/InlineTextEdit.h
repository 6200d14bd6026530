#pragma once

#include "ui/style/Controls.h"

#include <QLineEdit>

namespace runegrid::inline ui {

/// A line of text that looks like a label until it is hovered or focused. Connect to textEdited().
class InlineTextEdit : public QLineEdit {
    Q_OBJECT

public:
    explicit InlineTextEdit(TextRole role, QWidget* parent = nullptr);

    /// Does nothing if the text is unchanged, so the cursor stays where the user is typing.
    void setValue(const QString& value);

protected:
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    TextRole m_role;
    /// The text that Escape restores.
    QString m_textAtFocusIn;
};

} // namespace runegrid::inline ui
