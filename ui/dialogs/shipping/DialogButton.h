#pragma once

#include "ui/style/Controls.h"

#include <QPushButton>

namespace runegrid::inline ui {

/// Returns a button with an object name and a tooltip that calls `handler` when clicked.
inline QPushButton* makeDialogButton(const QString& objectName, const QString& text,
                                     const QString& explanation, const std::function<void()>& handler)
{
    QPushButton* button = setUpButton(new QPushButton(text), objectName, explanation, handler);
    button->setAutoDefault(false);
    return button;
}

} // namespace runegrid::inline ui
