#include "app/cli/options/ProjectFile.h"

#include "generator/validation/ProjectLoader.h"
#include "model/formats/ProjectFormat.h"
#include "model/io/FileLock.h"
#include "model/io/Files.h"
#include "model/project/ProjectEdits.h"
#include "model/project/ProjectMerge.h"

namespace runegrid::cli {

Result<ProjectFile> ProjectFile::open(const QString& path)
{
    Result<std::string> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    Result<Project> project = loadProject(*bytes);
    if (!project)
        return prependFileName(path, project.error());
    ProjectFile file;
    file.project = *std::move(project);
    file.m_path = path;
    file.m_bytes = *std::move(bytes);
    file.m_original = file.project;
    return file;
}

Result<> ProjectFile::save() const
{
    if (m_path == "-")
        return saveFile(m_path, writeProject(project));
    if (project == m_original)
        return {};
    const Result<FileLock> lock = FileLock::acquire(m_path);
    if (!lock)
        return lock.error();
    const Result<std::string> currentBytes = readFile(m_path);
    if (currentBytes && *currentBytes == m_bytes)
        return saveFile(m_path, writeProject(project));
    const Result<Project> current = currentBytes ? loadProject(*currentBytes) : currentBytes.error();
    const Result<ProjectMerge> merge =
        current ? mergeProjects(m_original, project, *current) : current.error();
    if (!merge || !merge->conflicts.empty())
        return makeChangedOnDiskError(m_path);
    return saveFile(m_path, writeProject(merge->project));
}

Error makeChangedOnDiskError(const QString& path)
{
    return prependFileName(
        path, {translate("it changed on disk meanwhile, so it was left as it is; run the command again"),
               ErrorCode::Conflict});
}

Result<std::vector<NumberedLevel>> findLevelsByNumber(const Project& project, std::span<const int> numbers)
{
    if (numbers.empty())
        return project.levels;
    std::vector<NumberedLevel> levels;
    for (const int number : numbers) {
        const NumberedLevel* level = findLevel(project, number);
        if (!level)
            return Error{translate("--levels: the project has no level %1", number)};
        levels.push_back(*level);
    }
    return levels;
}

std::string formatLevelCount(std::size_t count)
{
    return translatePlural("%n level", "%n levels", static_cast<std::int64_t>(count));
}

} // namespace runegrid::cli
