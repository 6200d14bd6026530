#include "model/formats/ReleaseLoader.h"

#include "model/formats/ProjectFormat.h"
#include "model/io/Files.h"
#include "model/project/ReleaseDiff.h"

#include <QFileInfo>

namespace runegrid::inline model {

Result<Release> loadRelease(const QString& path)
{
    const Result<Project> project = loadFile(path, readProjectOrPack);
    if (!project)
        return project.error();
    return Release{QFileInfo(path).fileName().toStdString(),
                   makeSnapshots(*project->localization, project->levels)};
}

} // namespace runegrid::inline model
