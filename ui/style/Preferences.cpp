#include "ui/style/Preferences.h"

#include <QSplitter>

#include <algorithm>

namespace runegrid::preferences {
namespace {

constexpr int maxRecentFiles = 10;

/// Clamps the value of `key` to 0..2, because the settings file may have been edited manually.
template <typename Enum>
Enum readThreeValuedEnum(const char* key)
{
    return static_cast<Enum>(std::clamp(openSettings().value(key).toInt(), 0, 2));
}

QString makeSplitterKey(const QWidget& page, const QSplitter& splitter)
{
    return "splitters/" + page.objectName() + '.' + splitter.objectName();
}

} // namespace

QSettings openSettings()
{
    return {QSettings::IniFormat, QSettings::UserScope, "runegrid", "studio"};
}

Appearance getAppearance()
{
    return readThreeValuedEnum<Appearance>("appearance");
}

void setAppearance(Appearance appearance)
{
    openSettings().setValue("appearance", static_cast<int>(appearance));
}

Lettering getLettering()
{
    return readThreeValuedEnum<Lettering>("lettering");
}

void setLettering(Lettering lettering)
{
    openSettings().setValue("lettering", static_cast<int>(lettering));
}

QStringList getRecentFiles()
{
    return openSettings().value("recentFiles").toStringList();
}

void addRecentFile(const QString& path)
{
    QStringList files = getRecentFiles();
    if (files.value(0) == path)
        return;
    files.removeAll(path);
    files.prepend(path);
    openSettings().setValue("recentFiles", files.mid(0, maxRecentFiles));
}

void clearRecentFiles()
{
    openSettings().remove("recentFiles");
}

QString getExportPath(const QString& defaultPath)
{
    return openSettings().value("exports").toMap().value(defaultPath, defaultPath).toString();
}

void setExportPath(const QString& defaultPath, const QString& chosenPath)
{
    QSettings settings = openSettings();
    QVariantMap paths = settings.value("exports").toMap();
    paths[defaultPath] = chosenPath;
    settings.setValue("exports", paths);
}

void saveSplitters(const QWidget& page)
{
    QSettings settings = openSettings();
    for (const QSplitter* splitter : page.findChildren<QSplitter*>()) {
        if (!splitter->objectName().isEmpty())
            settings.setValue(makeSplitterKey(page, *splitter), splitter->saveState());
    }
}

void restoreSplitters(QWidget& page)
{
    const QSettings settings = openSettings();
    for (QSplitter* splitter : page.findChildren<QSplitter*>())
        splitter->restoreState(settings.value(makeSplitterKey(page, *splitter)).toByteArray());
}

} // namespace runegrid::preferences
