#pragma once

#include "ui/graphics/render/Icons.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace runegrid::inline ui {

/// The placeholder for an empty view: an explanation, and buttons that create content.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    EmptyState(Icon iconId, const QString& title, const QString& text, QWidget* parent = nullptr);

    void setMessage(const QString& title, const QString& text);
    /// The first button is the primary one.
    QPushButton* addButton(const QString& text);

private:
    QLabel* m_title;
    QLabel* m_text;
    QBoxLayout* m_buttons;
};

} // namespace runegrid::inline ui
