#pragma once

#include "model/base/Text.h"

#include <QLocale>
#include <QString>

namespace runegrid::inline ui {

/// Like tr(), with the plural form for `count`, which replaces %n: trPlural("%n level", "%n levels", count).
inline QString trPlural(const char* singular, const char* plural, std::int64_t count)
{
    return QString::fromStdString(lookUpPluralPattern(singular, plural, count))
        .replace("%n", QLocale().toString(static_cast<qlonglong>(count)));
}

inline QString formatClueCount(std::int64_t count)
{
    return trPlural("%n clue", "%n clues", count);
}

inline QString capitalizeFirst(const std::string& utf8Text)
{
    const QString text = QString::fromStdString(utf8Text);
    return text.left(1).toUpper() + text.mid(1);
}

/// Capitalizes `message` and ends it with a period. Error messages are written to follow a file name, so they
/// need this to be displayed alone.
inline QString formatAsSentence(const std::string& message)
{
    return capitalizeFirst(message) + (message.ends_with('.') ? "" : ".");
}

} // namespace runegrid::inline ui
