#pragma once

#include <QString>

namespace runegrid::inline model {

constexpr QLatin1String projectSuffix(".runegrid");

inline bool hasProjectSuffix(const QString& path)
{
    return path.endsWith(projectSuffix, Qt::CaseInsensitive);
}

/// Returns whether `path` has the project suffix, links to a file that has it, or contains a project.
bool isProjectPath(const QString& path);

} // namespace runegrid::inline model
