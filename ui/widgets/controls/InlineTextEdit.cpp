#include "ui/widgets/controls/InlineTextEdit.h"

#include "ui/style/Surface.h"

#include <QKeyEvent>
#include <QPainter>

namespace runegrid::inline ui {

InlineTextEdit::InlineTextEdit(TextRole role, QWidget* parent) : QLineEdit(parent), m_role(role)
{
    setFont(getRoleFont(role));
    setFrame(false);
    setTextMargins(2, 0, 2, 0);
    setAttribute(Qt::WA_Hover);
    setFixedHeight(fontMetrics().height() + 4);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void InlineTextEdit::setValue(const QString& value)
{
    if (value == text())
        return;
    setText(value);
    setCursorPosition(0);
}

void InlineTextEdit::paintEvent(QPaintEvent* event)
{
    if (hasFocus())
        QLineEdit::paintEvent(event);
    QPainter painter(this);
    const Theme& colors = getTheme();
    if (!hasFocus()) {
        // QLineEdit insets its text by 2 more pixels, and cannot elide it.
        const QRect textRect = rect().marginsRemoved(textMargins() + QMargins(2, 0, 2, 0));
        const bool isPlaceholder = text().isEmpty();
        painter.setPen(isPlaceholder || m_role == TextRole::Muted ? colors.mutedText : colors.text);
        painter.drawText(textRect, Qt::AlignVCenter,
                         fontMetrics().elidedText(
                             isPlaceholder ? placeholderText() : text(),
                             m_role == TextRole::Title ? Qt::ElideMiddle : Qt::ElideRight, textRect.width()));
    }
    if (hasFocus() || (underMouse() && isEnabled()))
        paintSurface(painter, rect(), 4, Qt::transparent, hasFocus() ? colors.accent : colors.outline);
}

void InlineTextEdit::focusInEvent(QFocusEvent* event)
{
    m_textAtFocusIn = text();
    QLineEdit::focusInEvent(event);
}

void InlineTextEdit::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape) {
        QLineEdit::keyPressEvent(event);
        return;
    }
    if (text() != m_textAtFocusIn) {
        setValue(m_textAtFocusIn);
        emit textEdited(text());
    }
    emit returnPressed();
}

} // namespace runegrid::inline ui
