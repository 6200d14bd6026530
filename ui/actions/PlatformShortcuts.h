#pragma once

#include <QKeySequence>
#include <QOperatingSystemVersion>

namespace runegrid::inline ui {

/// Returns the key sequences that stand for `shortcut` on `system`, the primary one first. Backspace is an
/// alternative to Delete, which Mac keyboards lack, and the keys that macOS reserves are replaced there.
QList<QKeySequence>
getPlatformShortcuts(const QKeySequence& shortcut,
                     QOperatingSystemVersion::OSType system = QOperatingSystemVersion::currentType());

} // namespace runegrid::inline ui
