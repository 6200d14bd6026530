#include "model/formats/PlaytestLogFormat.h"
#include "tests/bench/Bench.h"
#include "tests/support/CampaignWorkspaceFixture.h"
#include "tests/support/SampleProjects.h"
#include "tests/support/SimulatedTesters.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/widgets/controls/Timeline.h"
#include "ui/workspaces/level/LevelWorkspace.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>
#include <QStatusBar>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <map>

namespace runegrid::bench {
namespace {

/// Returns `image` with at most 256 colors, which more than halves the size of its PNG file.
QImage quantizeColors(const QImage& image)
{
    std::map<QRgb, int> pixelCounts;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            ++pixelCounts[image.pixel(x, y)];
    }
    std::multimap<int, QRgb, std::greater<>> colorsByCount;
    for (const auto& [color, count] : pixelCounts)
        colorsByCount.emplace(count, color);
    // The most frequent colors stay exact. Each later one must differ from all those already chosen.
    constexpr int exactColorCount = 48;
    constexpr int minimumDistance = 24;
    QList<QRgb> colorTable;
    for (const auto& entry : colorsByCount) {
        const QRgb color = entry.second;
        const auto isSimilar = [color](QRgb other) {
            return qAbs(qRed(color) - qRed(other)) + qAbs(qGreen(color) - qGreen(other)) +
                       qAbs(qBlue(color) - qBlue(other)) <
                   minimumDistance;
        };
        if (colorTable.size() < exactColorCount ||
            (colorTable.size() < 256 && std::ranges::none_of(colorTable, isSimilar)))
            colorTable << color;
    }
    return image.convertToFormat(QImage::Format_Indexed8, colorTable);
}

/// Performs the steps of docs/tutorial.md in the real window and saves screenshots.
class ScreenshotGenerator {
public:
    explicit ScreenshotGenerator(const QString& directory) : m_outputDirectory(directory)
    {
        m_fixture.window.resize(1440, 860);
    }

    bool run()
    {
        captureAuthoringPages();
        captureCampaignWorkspace();
        captureLevelAndDesign();
        captureTemplatesAndExplore();
        capturePlaytestsWorkspace();
        captureShippingDialogs();
        captureMechanicsWorkspace();
        for (const QString& error : m_fixture.scriptedPrompts.errors)
            std::puts(qPrintable(error));
        return m_allSaved && m_fixture.scriptedPrompts.errors.isEmpty();
    }

private:
    void captureAuthoringPages()
    {
        m_fixture.showWorkspace(WorkspaceId::Level);
        test::MainWindowFixture::waitForJobs();
        m_fixture.saveAs(m_temporaryDirectory.filePath("spring.runegrid"));
        m_fixture.triggerAction("newBlankBoard");
        test::MainWindowFixture::waitForJobs();
        auto& board = m_fixture.findObject<BoardWidget>("composeBoard");
        for (const auto& [cell, key] : {std::pair(Cell{0, 0}, '1'),
                                        {{0, 1}, '2'},
                                        {{0, 2}, '3'},
                                        {{1, 0}, '2'},
                                        {{3, 0}, '4'},
                                        {{2, 2}, '1'}}) {
            clickCell(board, cell);
            QTest::keyClick(&board, key);
        }
        test::MainWindowFixture::waitForJobs();
        m_fixture.clickButton("completeBoard");
        saveScreenshot("compose");
        m_fixture.clickButton("leaveCompose");
        m_fixture.enterText(m_fixture.findObject<QLineEdit>("title"), "First steps");
        m_fixture.triggerAction("editTutorial");
        test::MainWindowFixture::waitForJobs();
        m_fixture.clickButton("draftTutorial");
        saveScreenshot("tutorial");
        m_fixture.clickButton("keepWithTutorial");
        test::MainWindowFixture::waitForJobs();
        m_fixture.clickButton("leaveTutorial");
    }

    void captureLevelAndDesign()
    {
        m_fixture.showWorkspace(WorkspaceId::Level);
        setNumber("levelNumber", 40);
        auto& board = m_fixture.findObject<BoardWidget>("board");
        m_fixture.triggerAction("pinTool");
        clickCell(board, {1, 1});
        m_fixture.triggerAction("banTool");
        clickCell(board, {2, 3});
        m_fixture.triggerAction("inspectTool");
        seekToLastPruningStep();
        saveScreenshot("level");

        m_fixture.triggerAction("playtest");
        test::MainWindowFixture::waitForJobs();
        m_fixture.clickButton("playHint");
        saveScreenshot("playtest");
        m_fixture.triggerAction("playtest");
        m_fixture.triggerAction("keepLevel");

        m_fixture.showWorkspace(WorkspaceId::Design);
        test::MainWindowFixture::waitForJobs();
        auto& symmetry = m_fixture.findObject<QComboBox>("requiredSymmetry");
        symmetry.setCurrentIndex(symmetry.findText("Half", Qt::MatchStartsWith));
        emit symmetry.activated(symmetry.currentIndex());
        m_fixture.triggerAction("designSearch");
        saveScreenshot("design");
        // Level 40 does not meet the requirement, which Campaign would list as a problem.
        m_fixture.triggerAction("undo");
    }

    void seekToLastPruningStep()
    {
        const auto& workspace = static_cast<LevelWorkspace&>(m_fixture.window.workspace(WorkspaceId::Level));
        const auto& events = workspace.evaluator().result()->trace.attempts.back().events;
        const auto pruned = std::find_if(events.rbegin(), events.rend(), [](const TraceEvent& event) {
            return event.kind == TraceEvent::Kind::Pruned && event.stage == Stage::Prune;
        });
        m_fixture.findObject<Timeline>("generationTimeline")
            .setPosition(static_cast<int>(events.rend() - pruned));
    }

    void captureCampaignWorkspace()
    {
        m_fixture.showWorkspace(WorkspaceId::Campaign);
        m_fixture.triggerAction("addLevels");
        setNumber("lastLevel", 200);
        m_fixture.clickButton("generateLevels");
        test::MainWindowFixture::waitForJobs();
        m_fixture.selectLevels(12, 12);
        saveScreenshot("campaign");
        m_fixture.triggerAction("darkTheme");
        saveScreenshot("dark");
        m_fixture.triggerAction("lightTheme");

        m_fixture.showPage("Chapters");
        m_fixture.findObject<QListWidget>("chapterList").setCurrentRow(4);
        m_fixture.clickButton("zoomToChapter");
        test::MainWindowFixture::waitForJobs();
        m_fixture.dragLastHandleTo(120);
        saveScreenshot("chapters");
        m_fixture.clickButton("reviewStale");
        saveScreenshot("impact", m_fixture.waitForImpactView().window());
        m_fixture.acceptImpact();
    }

    void captureTemplatesAndExplore()
    {
        m_fixture.window.showTemplate("diagonalEcho");
        test::MainWindowFixture::waitForJobs();
        setNumber("stepLimit", 10);
        saveScreenshot("templates");
        m_fixture.clickButton("applyToLevels");
        m_fixture.acceptImpact();
        m_fixture.showWorkspace(WorkspaceId::Explore);
        saveScreenshot("explore");
    }

    void capturePlaytestsWorkspace()
    {
        Random random(1);
        const PlayerProfile profile = test::makeRandomProfile(random);
        for (const PlaytestLog& log :
             test::simulateLogs(std::span(m_fixture.project().levels).first(30), profile, 6, random))
            m_fixture.openFile(m_temporaryDirectory.writeEntry("log.json", writePlaytestLog(log)));
        test::MainWindowFixture::waitForJobs();
        m_fixture.window.currentWorkspace().revealLevel(m_fixture.getEntry(20).id);
        m_fixture.triggerAction("calibrate");
        saveScreenshot("playtests");
        m_fixture.clickButton("regenerateCalibrated");
        m_fixture.acceptImpact();
    }

    void captureShippingDialogs()
    {
        m_fixture.showWorkspace(WorkspaceId::Campaign);
        m_fixture.triggerAction("exportLevels");
        m_fixture.clickButton("markShipped");
        m_fixture.scriptedPrompts.paths << m_temporaryDirectory.filePath("spring.json");
        m_fixture.clickButton("exportButton");
        test::MainWindowFixture::waitUntil(
            [this] { return m_fixture.window.findChild<QWidget*>("exportDialog") == nullptr; });

        m_fixture.window.showInCampaign(m_fixture.getEntry(12).id);
        m_fixture.triggerAction("rerollLevels");
        test::MainWindowFixture::waitForJobs();
        m_fixture.window.showInCampaign(m_fixture.getEntry(20).id);
        m_fixture.triggerAction("rerollClues");
        test::MainWindowFixture::waitForJobs();
        m_fixture.window.showInCampaign(m_fixture.getEntry(8).id);
        m_fixture.enterText(m_fixture.findObject<QLineEdit>("levelTitle"), "Spring Tower");
        m_fixture.triggerAction("exportLevels");
        auto& dialog = m_fixture.findObject<QWidget>("exportDialog");
        saveScreenshot("export", &dialog);
        dialog.close();
    }

    void captureMechanicsWorkspace()
    {
        m_fixture.showWorkspace(WorkspaceId::Mechanics);
        m_fixture.clickButton("example.platformer");
        test::MainWindowFixture::waitForJobs();
        m_fixture.triggerAction("generateMechanics");
        test::MainWindowFixture::waitForJobs();
        for (Timeline* proof : m_fixture.window.currentWorkspace().findChildren<Timeline*>())
            proof->stepBy(proof->stepCount() - proof->position());
        saveScreenshot("mechanics");
    }

    static void clickCell(BoardWidget& board, Cell cell)
    {
        QTest::mouseClick(&board, Qt::LeftButton, {}, board.cellRect(cell).center());
        test::MainWindowFixture::waitForJobs();
    }

    void setNumber(const QString& field, int value)
    {
        m_fixture.findObject<QSpinBox>(field).setValue(value);
        test::MainWindowFixture::waitForJobs();
    }

    void saveScreenshot(const QString& name, QWidget* dialog = nullptr)
    {
        // Some views debounce edits before they start their jobs.
        QTest::qWait(400);
        test::MainWindowFixture::waitForJobs();
        m_fixture.window.statusBar()->clearMessage();
        const QString path = m_outputDirectory.filePath(name + ".png");
        const QImage image = (dialog ? dialog : &m_fixture.window)->grab().toImage();
        const bool saved = quantizeColors(image).save(path, nullptr, 0);
        std::printf("%s %s\n", saved ? "Took" : "Could not write", qPrintable(path));
        m_allSaved &= saved;
    }

    test::TemporaryDirectory m_temporaryDirectory;
    test::CampaignWorkspaceFixture m_fixture;
    QDir m_outputDirectory;
    bool m_allSaved = true;
};

int takeScreenshots(const QStringList& arguments)
{
    if (arguments.size() != 1) {
        std::puts("Usage: runegrid-bench screenshots DIRECTORY");
        return 2;
    }
    return ScreenshotGenerator(arguments.front()).run() ? 0 : 1;
}

} // namespace

RUNEGRID_BENCHMARK("screenshots", "Retakes the manual's pictures into DIRECTORY", takeScreenshots);

} // namespace runegrid::bench
