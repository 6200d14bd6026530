#include "model/puzzle/Random.h"
#include "tests/bench/Bench.h"
#include "tests/support/LevelWorkspaceFixture.h"
#include "ui/widgets/controls/Timeline.h"

#include <QDeadlineTimer>
#include <QThread>

#include <cstdio>

namespace runegrid::bench {
namespace {

/// Times gestures in the Level workspace, up to the end of the paint that shows their result.
class GestureTimer : public QObject {
public:
    explicit GestureTimer(test::LevelWorkspaceFixture& fixture, BoardWidget* composeBoard = nullptr)
        : m_evaluator(fixture.evaluator()), m_isComposing(composeBoard != nullptr)
    {
        (composeBoard ? *composeBoard : fixture.board()).installEventFilter(this);
    }

    void setGestureInterval(int milliseconds) { m_gestureIntervalMs = milliseconds; }

    void measureGesture(const char* group, const char* name, int runCount,
                        const std::function<void(int run)>& gesture)
    {
        std::vector<double> paintTimes;
        std::vector<double> evaluationTimes;
        m_longestBlockMs = 0;
        for (int run = 0; run < runCount; ++run) {
            const QDeadlineTimer nextGesture(m_gestureIntervalMs);
            m_isPainted = false;
            const double paintMs = measureMilliseconds([&] {
                runAndRecordBlocking([&] { gesture(run); });
                processEventsUntil([this] { return m_isPainted; });
            });
            paintTimes.push_back(paintMs);
            evaluationTimes.push_back(paintMs + measureMilliseconds([&] {
                                          processEventsUntil([this] {
                                              return m_isComposing ? Job::runningCount() == 0
                                                                   : m_evaluator.isIdle();
                                          });
                                      }));
            runAndRecordBlocking([] { QCoreApplication::processEvents(); });
            processEventsUntil([&] { return nextGesture.hasExpired(); });
        }
        std::printf("| %s | %s | %d | %.1f | %.1f | %.1f | %.1f |\n", group, name, runCount,
                    computePercentile(paintTimes, 50), computePercentile(paintTimes, 99),
                    computePercentile(evaluationTimes, 99), m_longestBlockMs);
        std::fflush(stdout);
    }

private:
    bool eventFilter(QObject*, QEvent* event) override
    {
        m_isPainted =
            m_isPainted || (event->type() == QEvent::Paint && (m_isComposing || !m_evaluator.isGenerating()));
        return false;
    }

    void runAndRecordBlocking(const std::function<void()>& work)
    {
        m_longestBlockMs = std::max(m_longestBlockMs, measureMilliseconds(work));
    }

    void processEventsUntil(const std::function<bool()>& done)
    {
        while (!done()) {
            runAndRecordBlocking([] { QCoreApplication::processEvents(); });
            if (!done())
                QThread::usleep(50);
        }
    }

    const DraftEvaluator& m_evaluator;
    bool m_isComposing;
    int m_gestureIntervalMs = 0;
    bool m_isPainted = false;
    double m_longestBlockMs = 0;
};

void timeEditing(test::LevelWorkspaceFixture& fixture, GestureTimer& timer, const char* group, int runCount)
{
    fixture.selectGroup(group);
    auto& timeline = fixture.findObject<Timeline>("generationTimeline");
    timer.measureGesture(group, "scrub", 2 * runCount,
                         [&](int run) { timeline.setPosition(1 + run * 37 % (timeline.stepCount() - 1)); });

    BoardWidget& board = fixture.board();
    const std::vector<Cell> clues = fixture.level().board.clues.toVector();
    // Each cell receives the key twice, which restores the board.
    const auto makeClueKeyGesture = [&](Qt::Key key) {
        return [&, key](int run) {
            board.setCurrentCell(clues[static_cast<std::size_t>(run / 2 * 7) % clues.size()]);
            QTest::keyClick(&board, key);
        };
    };
    timer.measureGesture(group, "ban", runCount, makeClueKeyGesture(Qt::Key_B));
    timer.measureGesture(group, "hand edit", runCount, makeClueKeyGesture(Qt::Key_C));
    timer.measureGesture(group, "undo", runCount, [&](int) { fixture.document().undoStack().undo(); });
}

void printGestureHeader()
{
    std::puts("| Group | Gesture | Runs | Painted, median ms | Painted, p99 ms | Judged, p99 ms "
              "| Longest hold of the UI thread, ms |\n|---|---|--:|--:|--:|--:|--:|");
}

/// Types clues of a cyclic table into a blank board, with true candidates shown.
int runComposeBenchmark(const QStringList&)
{
    test::LevelWorkspaceFixture fixture({1440, 900});
    fixture.triggerAndEvaluate("newBlankBoard");
    fixture.clickButton("showCandidates");
    auto& board = fixture.findObject<BoardWidget>("composeBoard");
    GestureTimer timer(fixture, &board);
    printGestureHeader();
    for (const int order : {4, 6, 8, 12, 32}) {
        fixture.typeText("boardOrder", QString::number(order));
        std::vector<Cell> cells = CellSet::makeFullBoard(order).toVector();
        std::erase_if(cells, [order](Cell cell) { return (cell.row + cell.column) % order >= 9; });
        Random(1).shuffle(cells);
        const std::string name = 'C' + std::to_string(order);
        timer.measureGesture(name.c_str(), "place a rune", order == 32 ? 6 : 2 * order, [&](int run) {
            board.setCurrentCell(cells[run]);
            QTest::keyClick(&board, static_cast<char>('1' + (cells[run].row + cells[run].column) % order));
        });
    }
    return 0;
}

int runLevelWindowBenchmark(const QStringList& arguments)
{
    constexpr int keyRepeatIntervalMs = 33;
    QStringList names = arguments;
    const bool repeatsKey = names.removeAll("--key-repeat") > 0;
    const auto isSelected = [&](std::string_view name) {
        return names.isEmpty() || names.contains(QString::fromStdString(std::string(name)));
    };
    test::LevelWorkspaceFixture fixture({1440, 900});
    GestureTimer timer(fixture);
    timer.setGestureInterval(repeatsKey ? keyRepeatIntervalMs : 0);
    auto& nextSeed = fixture.findObject<QAbstractButton>("nextSeed");
    const auto stepSeed = [&](int) { nextSeed.click(); };
    printGestureHeader();

    auto& number = fixture.findObject<QSpinBox>("levelNumber");
    if (isSelected("campaign"))
        timer.measureGesture("campaign", "next level", 200, [&](int) { number.stepUp(); });
    else
        fixture.typeText("levelNumber", "201");
    fixture.selectComboItem("phase", "Challenge");
    for (const Group* group : getAllGroups()) {
        if (group->inCampaign && isSelected(group->name)) {
            fixture.selectGroup(group->name);
            timer.measureGesture(group->name.c_str(), "next seed", 200, stepSeed);
            // Unlike the next seed, a distant one is never prefetched.
            timer.measureGesture(group->name.c_str(), "another seed", 100, [&](int run) {
                Recipe recipe = fixture.evaluator().recipe();
                recipe.seed = splitMix64(run);
                emit fixture.window.currentWorkspace().findChild<RecipePanel*>()->recipeEdited(recipe,
                                                                                               "Seed");
            });
        }
    }
    if (isSelected("D6"))
        timeEditing(fixture, timer, "D6", 100);

    if (isSelected("D16")) {
        fixture.selectComboItem("phase", "Reinforce");
        fixture.selectGroup("D16");
        timer.measureGesture("D16", "next seed", 40, stepSeed);
        timeEditing(fixture, timer, "D16", 40);
    }
    return fixture.scriptedPrompts.askedQuestions.isEmpty() ? 0 : 1;
}

} // namespace

RUNEGRID_BENCHMARK("compose", "From placing a rune to the painted board and the finished analysis",
                   runComposeBenchmark);
RUNEGRID_BENCHMARK(
    "window",
    "[--key-repeat] [campaign] [GROUP...] From a gesture in the Level workspace to the painted board",
    runLevelWindowBenchmark);

} // namespace runegrid::bench
