#pragma once

#include "ui/graphics/render/Icons.h"

#include <QString>

#include <functional>
#include <string>

class QAction;
class QDialog;
class QDialogButtonBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QScrollArea;
class QSpinBox;
class QTableView;
class QToolButton;
class QWidget;

// Factory functions for standard Qt widgets. The application's style draws them, so do not set style sheets,
// palettes or fonts on them.
namespace runegrid::inline ui {

enum class TextRole : std::uint8_t {
    Body,
    Muted,
    /// Small and muted.
    Caption,
    /// Small, bold and muted: a section inside a card.
    Section,
    /// Bold: the name of a card.
    Heading,
    /// Large: the name of a level, or a summary statistic.
    Title,
};

/// The label uses Qt::PlainText, so it is safe for user-entered text.
QLabel* makeLabel(const QString& text = {}, TextRole role = TextRole::Body, QWidget* parent = nullptr);
/// A label that wraps.
QLabel* makeParagraph(const QString& text = {}, TextRole role = TextRole::Muted, QWidget* parent = nullptr);
/// Returns the font of `role`, for custom painting.
QFont getRoleFont(TextRole role);

/// A button filled with the accent color, for a card's main action.
QPushButton* makePrimaryButton(const QString& text, QWidget* parent = nullptr);
/// A flat icon button. `name` is its tooltip and its accessible name.
QToolButton* makeToolButton(Icon iconId, const QString& name, QWidget* parent = nullptr);
/// A flat icon button that calls `onClicked`.
QToolButton* makeToolButton(Icon iconId, const QString& objectName, const QString& name,
                            const std::function<void()>& onClicked);
/// A flat button for an action, with or without its text.
QToolButton* makeToolButton(QAction* action, bool withText = false, QWidget* parent = nullptr);

/// Gives `button` its object name, a tooltip that explains it and its handler, and returns it.
QPushButton* setUpButton(QPushButton* button, const QString& objectName, const QString& explanation,
                         const std::function<void()>& onClicked);
/// Returns Cancel and `acceptButton`, connected to reject() and accept() of `dialog`.
QDialogButtonBox* makeDialogButtons(QDialog& dialog, QPushButton* acceptButton);

/// Scrolls `content` vertically, with no frame and no background of its own.
QScrollArea* makeScrollArea(QWidget* content, QWidget* parent = nullptr);

/// Makes `table` select whole single-line rows, without a grid or row headers. Tab moves the focus out of it.
void setUpRowTable(QTableView& table);

// These emit no signal, and do nothing if the value is unchanged, so that typing is not interrupted.
void setSpinBoxValueSilently(QSpinBox& box, int value);
void setPlainTextSilently(QPlainTextEdit& editor, const std::string& text);

/// Returns the icon for `tone`, for users who cannot distinguish its color.
Icon getToneIcon(Tone tone);

/// Escapes text for a tooltip, which also makes it wrap.
QString makePlainToolTip(const QString& text);

/// Gives a control its object name, its accessible name and a tooltip that explains it.
void setAccessibleInfo(QWidget* control, const QString& objectName, const QString& name,
                       const QString& explanation = {});

} // namespace runegrid::inline ui
