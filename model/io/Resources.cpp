#include "model/io/Resources.h"

#include <QResource>

namespace runegrid::inline model {

std::string readResource(const char* name)
{
    return QResource(QLatin1String(":/") + QLatin1String(name), QLocale::c())
        .uncompressedData()
        .toStdString();
}

void abortOnInvalidResource(const char* name, const Error& error)
{
    qFatal("resources/%s: %s", name, error.message.c_str());
}

} // namespace runegrid::inline model
