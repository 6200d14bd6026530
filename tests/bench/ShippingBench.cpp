#include "model/formats/ProjectFormat.h"
#include "model/project/ProjectEdits.h"
#include "tests/bench/Bench.h"
#include "tests/bench/LargeProject.h"
#include "tests/support/CommandLine.h"
#include "tests/support/SampleProjects.h"

#include <QFileInfo>

#include <algorithm>
#include <cstdio>

namespace runegrid::bench {
namespace {

/// Times whole runs of the command line, so reading and saving the files is included.
int runShippingBenchmark(const QStringList& arguments)
{
    const int levelCount = std::clamp(arguments.value(0, "20000").toInt(), 3, maxProjectLevels);
    const test::TemporaryDirectory directory;
    const auto runCommand = [&](const QString& line) {
        return test::runRunegrid(line.split(u' '), {}, directory.path()).exitCode;
    };
    const Project original = makeLargeProject(levelCount);
    Project edited = original;
    for (NumberedLevel& level : edited.levels)
        std::ignore = retitleLevel(*edited.localization, level, "Title " + std::to_string(level.number),
                                   level.entry->level.subtitle);
    directory.writeEntry("edited.runegrid", writeProject(edited));
    const std::string originalBytes = writeProject(original);
    directory.writeEntry("game.runegrid", originalBytes);
    for (const char* line :
         {"export game.runegrid -o pack.json", "export edited.runegrid -o edited.json",
          "export game.runegrid -o unedited.csv", "export edited.runegrid -o edited.csv"}) {
        if (runCommand(line) != 0)
            return 1;
    }

    std::printf("%d levels; the project has %.1f MB and the pack %.1f MB. Every title differs in the edited "
                "files.\n\n| Command | Time |\n|---|---|\n",
                levelCount, static_cast<double>(originalBytes.size()) / 1e6,
                static_cast<double>(QFileInfo(directory.filePath("pack.json")).size()) / 1e6);
    directory.writeEntry("empty.runegrid", writeProject(makeLargeProject(0)));
    for (const char* line :
         {"diff pack.json edited.json --json", "diff game.runegrid edited.runegrid --json",
          "import game.runegrid unedited.csv", "import game.runegrid edited.csv",
          "import game.runegrid pack.json", "import game.runegrid edited.json",
          "import game.runegrid edited.runegrid", "import empty.runegrid pack.json", "check pack.json"}) {
        directory.writeEntry("game.runegrid", originalBytes);
        int exitCode = 0;
        const double milliseconds = measureMilliseconds([&] { exitCode = runCommand(line); });
        if (exitCode != 0 && exitCode != 1)
            return 1;
        std::printf("| `%s` | %.0f ms |\n", line, milliseconds);
        std::fflush(stdout);
    }
    return 0;
}

} // namespace

RUNEGRID_BENCHMARK("shipping", "The diff, import and check commands [LEVELS]", runShippingBenchmark);

} // namespace runegrid::bench
