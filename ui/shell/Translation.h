#pragma once

#include <QLocale>

namespace runegrid::inline ui {

/// Loads runegrid_LANGUAGE.qm from `directory` for both tr() and translate(), and Qt's translation for its
/// standard dialogs. If there is no such file, the text stays English. Call it before creating any widget.
void installTranslations(const QLocale& locale, const QString& directory = ":/translations");

} // namespace runegrid::inline ui
