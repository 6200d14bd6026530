#include "model/formats/ProjectSuffix.h"

#include "model/io/Files.h"
#include "model/io/Json.h"

#include <QFileInfo>

namespace runegrid::inline model {

bool isProjectPath(const QString& path)
{
    const QFileInfo file(path);
    if (hasProjectSuffix(path) || hasProjectSuffix(file.canonicalFilePath()))
        return true;
    if (path == QLatin1String("-") || !file.isFile())
        return false;
    const Result<std::string> bytes = readFile(path);
    return bytes && peekJsonFormat(*bytes, "levels") == "runegrid-project";
}

} // namespace runegrid::inline model
