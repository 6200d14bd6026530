#include "tests/support/Paths.h"

#include <QCoreApplication>

namespace runegrid::test {

QString getSourcePath(const QString& relativePath)
{
    return QStringLiteral(RUNEGRID_SOURCE_DIR) + '/' + relativePath;
}

QString getCommandLinePath()
{
    return QCoreApplication::applicationDirPath() + "/runegrid";
}

QString getReferencePath(const QString& relativePath)
{
    const QString directory = qEnvironmentVariable("RUNEGRID_REFERENCE_DIR");
    return directory.isEmpty() ? QString() : directory + '/' + relativePath;
}

} // namespace runegrid::test
