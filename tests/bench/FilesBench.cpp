#include "model/formats/Defaults.h"
#include "model/formats/PackFormat.h"
#include "model/formats/ProjectFormat.h"
#include "model/io/Files.h"
#include "tests/bench/Bench.h"
#include "tests/bench/LargeProject.h"
#include "tests/support/SampleProjects.h"
#include "ui/graphics/export/Export.h"

#include <QFileInfo>

#include <algorithm>
#include <cstdio>

namespace runegrid::bench {
namespace {

struct FileTask {
    QString name;
    /// The file that it writes or reads.
    QString path;
    /// Returns false on failure.
    std::function<bool(const Project&, const QString& path)> run;
};

std::vector<FileTask> makeFileTasks(const test::TemporaryDirectory& directory)
{
    const QString project = directory.filePath("project");
    std::vector<FileTask> tasks{
        {"save", project,
         [](const Project& openProject, const QString& path) {
             return bool(saveFile(path, writeProject(openProject)));
         }},
        {"open", project,
         [](const Project&, const QString& path) { return bool(loadFile(path, readProject)); }},
        {"check", {}, [](const Project& openProject, const QString&) {
             return checkLevels(openProject.levels)->empty();
         }}};
    for (const ExportFormat format : enumValues<ExportFormat>()) {
        const QString name = QString::fromUtf8(enumToString(format));
        if (needsLevels(format)) {
            tasks.push_back(
                {"export " + name, directory.filePath(name),
                 [format](const Project& openProject, const QString& path) {
                     return exportLevels(openProject.levels, *openProject.library, {format}, path).status ==
                            ExportOutcome::Status::Written;
                 }});
        }
    }
    tasks.push_back({"import pack", directory.filePath("pack"),
                     [](const Project&, const QString& path) { return bool(loadFile(path, readPack)); }});
    return tasks;
}

int runFilesBenchmark(const QStringList& arguments)
{
    std::printf("Reading the default templates and shapes: %.2f ms\n\n",
                measureMilliseconds(getDefaultLibrary));
    const test::TemporaryDirectory directory;
    std::vector<Project> projects;
    std::string separatorRow = "|---|";
    std::printf("| Task |");
    for (const QString& count : arguments.isEmpty() ? QStringList{"200", "20000"} : arguments) {
        projects.push_back(makeLargeProject(std::clamp(count.toInt(), 1, maxProjectLevels)));
        std::printf(" %zu levels |", projects.back().levels.size());
        separatorRow += "---|";
    }
    std::printf(" Largest file | Peak memory so far |\n%s---|---|\n", separatorRow.c_str());

    for (const FileTask& task : makeFileTasks(directory)) {
        std::printf("| %s |", qPrintable(task.name));
        QString path;
        for (const Project& project : projects) {
            path = task.path + QString::number(project.levels.size());
            bool succeeded = false;
            std::printf(" %.1f ms |", measureMilliseconds([&] { succeeded = task.run(project, path); }));
            if (!succeeded)
                return 1;
        }
        std::printf(" %.1f MB | %.0f MB |\n", static_cast<double>(QFileInfo(path).size()) / 1e6,
                    getPeakMemoryMegabytes());
        std::fflush(stdout);
    }
    return 0;
}

} // namespace

RUNEGRID_BENCHMARK("files", "Saving, opening, checking and each export [LEVELS...]", runFilesBenchmark);

} // namespace runegrid::bench
