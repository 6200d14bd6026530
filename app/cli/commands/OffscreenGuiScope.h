#pragma once

#include <QGuiApplication>
#include <QLoggingCategory>

#include <optional>

namespace runegrid::cli {

/// Owns the QGuiApplication that painting text requires. Keep one alive while a command paints; it needs no
/// display.
class OffscreenGuiScope {
public:
    OffscreenGuiScope()
    {
#ifndef Q_OS_WIN
        // On Windows the offscreen platform finds no fonts, and the native one needs no display.
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
        // At startup, Qt warns about desktop facilities that a build machine lacks.
        QLoggingCategory::setFilterRules("default.warning=false");
        m_application.emplace(m_argc, &m_argv);
        QLoggingCategory::setFilterRules({});
    }

private:
    int m_argc = 1;
    QByteArray m_programName = "runegrid";
    char* m_argv = m_programName.data();
    std::optional<QGuiApplication> m_application;
};

} // namespace runegrid::cli
