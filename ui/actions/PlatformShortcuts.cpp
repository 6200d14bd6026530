#include "ui/actions/PlatformShortcuts.h"

namespace runegrid::inline ui {

QList<QKeySequence> getPlatformShortcuts(const QKeySequence& shortcut, QOperatingSystemVersion::OSType system)
{
    if (shortcut.isEmpty())
        return {};
    const Qt::Key key = shortcut[0].key();
    const Qt::KeyboardModifiers modifiers = shortcut[0].keyboardModifiers();
    const bool isMacOs = system == QOperatingSystemVersion::MacOS;
    if (key == Qt::Key_Delete) {
        const QKeySequence backspace(modifiers | Qt::Key_Backspace);
        return isMacOs ? QList{backspace, shortcut} : QList{shortcut, backspace};
    }
    // On macOS, Qt::CTRL is Command, Qt::META is Control and Qt::ALT is Option. F11 shows the desktop,
    // Command+M minimizes the window, and Option with a digit types a character.
    if (isMacOs && shortcut[0] == QKeyCombination(Qt::Key_F11))
        return {QKeySequence(Qt::META | Qt::CTRL | Qt::Key_F)};
    if (isMacOs && shortcut[0] == (Qt::CTRL | Qt::Key_M))
        return {QKeySequence(Qt::CTRL | Qt::SHIFT | key)};
    if (isMacOs && modifiers == Qt::AltModifier && key >= Qt::Key_0 && key <= Qt::Key_9)
        return {QKeySequence(Qt::CTRL | Qt::ALT | key)};
    return {shortcut};
}

} // namespace runegrid::inline ui
