#pragma once

#include "ui/graphics/render/Theme.h"

#include <QWidget>

#include <functional>

class QBoxLayout;
class QLabel;
class QPushButton;
class QToolButton;

namespace runegrid::inline ui {

/// A message in a tinted strip, with optional action buttons. Hidden until showMessage() is called.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    /// Shows plain text, and removes the buttons of the last message. An empty `text` hides the banner.
    void showMessage(const QString& text, Tone tone);
    QPushButton* addButton(const QString& text, const std::function<void()>& action);
    /// Shows or hides the close button.
    void setClosable(bool closable);
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_text;
    QBoxLayout* m_buttons;
    QToolButton* m_close;
    Tone m_tone = Tone::Neutral;
};

} // namespace runegrid::inline ui
