#include "generator/draft/Import.h"
#include "generator/pipeline/LevelGenerator.h"
#include "model/formats/Defaults.h"
#include "model/formats/grids/GameId.h"
#include "tests/bench/Bench.h"
#include "ui/style/Appearance.h"
#include "ui/widgets/groups/GroupList.h"
#include "ui/widgets/groups/GroupView.h"
#include "ui/widgets/play/PlaytestView.h"

#include <QTest>

#include <cstdio>

namespace runegrid::bench {
namespace {

Level makePlaytestLevel(const char* group)
{
    Recipe recipe;
    recipe.group = group;
    recipe.rules = Rules::Group;
    return *generateLevel(recipe, getDefaultLibrary()).level;
}

/// Returns the 99th percentile, in milliseconds, of `action` plus the repaint that follows it.
double measureActionToPaint(QWidget& widget, const std::function<void(int)>& action)
{
    widget.resize(1180, 620);
    widget.show();
    QCoreApplication::processEvents();
    std::vector<double> times(200);
    for (int round = 0; round < std::ssize(times); ++round) {
        times[round] = measureMilliseconds([&] {
            action(round);
            QCoreApplication::processEvents();
        });
    }
    return computePercentile(times, 99);
}

double measureMicrosecondsPerGameId(const Level& level)
{
    constexpr int copyCount = 2000;
    std::string text;
    for (int copy = 0; copy < copyCount; ++copy)
        text += formatGameId(level.board) + '\n';
    const double total = measureMilliseconds([&] {
        const Result<std::vector<ImportedBoard>> boards = importBoards(text);
        for (const ImportedBoard& board : *boards) {
            if (!analyzeImport(board).isLevel())
                throw std::runtime_error("analyzeImport did not accept the game ID of a generated level");
        }
    });
    return 1000 * total / copyCount;
}

int runPlayBenchmark(const QStringList&)
{
    applyAppearance(Appearance::Light);
    std::puts("| Group | Playtest move, p99 ms | Group view, p99 ms | Read, solve and identify an ID, µs "
              "|\n|---|---|---|---|");
    for (const char* group : {"C4", "D6", "D4oQ8"}) {
        const Level level = makePlaytestLevel(group);
        PlaytestView playtest;
        playtest.setBoard(level.board, level.recipe.rules);
        const double moveMs = measureActionToPaint(playtest, [&](int round) {
            QTest::keyClick(&playtest, round % 2 == 0 ? Qt::Key_3 : Qt::Key_Delete);
        });
        GroupView view;
        const double groupViewMs = measureActionToPaint(view, [&](int) { view.setBoard(level.board); });
        std::printf("| %s | %.1f | %.1f | %.1f |\n", group, moveMs, groupViewMs,
                    measureMicrosecondsPerGameId(level));
    }
    GroupList list;
    std::printf("\nSearching the groups, p99: %.1f ms\n", measureActionToPaint(list, [&](int round) {
                    list.startSearch(QStringLiteral("c4xc2").left(round % 6));
                }));
    return 0;
}

} // namespace

RUNEGRID_BENCHMARK("play", "Playtest moves, the group view and search, and solving game IDs",
                   runPlayBenchmark);

} // namespace runegrid::bench
