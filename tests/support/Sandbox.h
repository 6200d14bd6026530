#pragma once

#include <QTemporaryDir>

namespace runegrid::test {

/// Isolates a test or benchmark from the display and from the user's settings and recovery files.
/// Create it before the application object.
class Sandbox {
public:
    Sandbox()
    {
        qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("RUNEGRID_TEST_PLATFORM", "offscreen").toUtf8());
        for (const char* variable :
             {"HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
            qputenv(variable, m_home.path().toUtf8());
    }

private:
    QTemporaryDir m_home;
};

} // namespace runegrid::test
