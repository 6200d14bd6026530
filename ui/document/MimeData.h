#pragma once

#include <QMimeData>
#include <QUrl>

namespace runegrid::inline ui {

/// Returns the files of a drop or of the clipboard.
inline QStringList getLocalFilePaths(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace runegrid::inline ui
