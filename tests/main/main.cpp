#include "tests/main/TestMain.h"
#include "tests/support/Sandbox.h"

#include <QApplication>

#include <map>

namespace {

std::map<QString, runegrid::test::TestFactory>& getTestRegistry()
{
    static std::map<QString, runegrid::test::TestFactory> tests;
    return tests;
}

} // namespace

bool runegrid::test::registerTest(const char* name, TestFactory factory)
{
    return getTestRegistry().emplace(name, factory).second;
}

// Usage: PROGRAM [CLASS [Qt Test arguments]]. Without a class, every class runs.
int main(int argc, char** argv)
{
    const runegrid::test::Sandbox sandbox;
    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments();
    const QString requestedClass = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!requestedClass.isEmpty() && !getTestRegistry().contains(requestedClass)) {
        qCritical("No test class is called %s", qPrintable(requestedClass));
        return 2;
    }
    bool failed = false;
    for (const auto& [name, create] : getTestRegistry()) {
        if (!requestedClass.isEmpty() && name != requestedClass)
            continue;
        try {
            failed |= QTest::qExec(create().get(), arguments) != 0;
        } catch (const std::exception& exception) {
            qCritical("%s stopped: %s", qPrintable(name), exception.what());
            failed = true;
        }
    }
    return failed ? 1 : 0;
}
