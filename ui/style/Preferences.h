#pragma once

#include "model/puzzle/Lettering.h"
#include "ui/style/Appearance.h"

#include <QSettings>

class QWidget;

// User preferences that persist between runs.
namespace runegrid::preferences {

QSettings openSettings();

Appearance getAppearance();
void setAppearance(Appearance appearance);
Lettering getLettering();
void setLettering(Lettering lettering);

/// Newest first.
QStringList getRecentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

/// Returns the path last chosen for the export whose default is `defaultPath`, or `defaultPath` if there is
/// none.
QString getExportPath(const QString& defaultPath);
void setExportPath(const QString& defaultPath, const QString& chosenPath);

// These apply to every QSplitter inside `page` that has an object name.
void saveSplitters(const QWidget& page);
void restoreSplitters(QWidget& page);

} // namespace runegrid::preferences
