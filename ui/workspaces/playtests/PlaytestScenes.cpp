#include "ui/workspaces/playtests/PlaytestScenes.h"

#include "model/playtest/PlayState.h"
#include "ui/document/EffortFormat.h"
#include "ui/graphics/render/BoardPainter.h"

#include <QCoreApplication>

namespace runegrid::inline ui {
namespace {

struct PlaytestSceneText {
    Q_DECLARE_TR_FUNCTIONS(PlaytestSceneText)
};

struct PlaytestHeatMap {
    BoardScene scene;
    /// Unset if no cell has a positive value.
    std::optional<Cell> maximumCell = {};
    double maximum = 0;
};

/// `getValue` returns nullopt for a cell that has no data.
template <typename GetValue>
PlaytestHeatMap makePlaytestHeatMap(const Level& level, const std::vector<CellPlaytests>& cells,
                                    GetValue getValue)
{
    const Board& board = level.board;
    const CellSet blanks = CellSet::makeFullBoard(board.order()) - board.clues;
    const auto getCellValue = [&](Cell cell) -> std::optional<double> {
        return getValue(cells[cell.row * board.order() + cell.column]);
    };
    PlaytestHeatMap map{BoardScene::fromLevel(level, true)};
    for (const Cell cell : blanks) {
        if (const double value = getCellValue(cell).value_or(0); value > map.maximum) {
            map.maximum = value;
            map.maximumCell = cell;
        }
    }
    // The clues are drawn faintly, so that only the measured cells have a color.
    map.scene.fillCells(board.clues, board.solution, CellStyle::Solution);
    for (const Cell cell : blanks) {
        CellAppearance& appearance = map.scene.at(cell);
        appearance.style = CellStyle::Entered;
        if (const std::optional<double> value = getCellValue(cell); value && map.maximum > 0) {
            appearance.tint = Tint::fromHeat(qRound(150 + 850 * *value / map.maximum));
            appearance.cornerNumber = qRound(*value);
        }
    }
    return map;
}

QString formatPlayEvent(const PlayEvent& event, const Level& level)
{
    const Board& board = level.board;
    const QString cell = event.cell ? QString::fromStdString(formatCell(*event.cell)) : QString();
    const QString rune =
        QString::fromStdString(getValueNames(board.runes, level.customRuneNames)[event.value]);
    switch (event.kind) {
    case PlayEventKind::Fill:
        return (isMistake(event, board) ? PlaytestSceneText::tr("%1 at %2, which is wrong")
                                        : PlaytestSceneText::tr("%1 at %2"))
            .arg(rune, cell);
    case PlayEventKind::Erase:
        return PlaytestSceneText::tr("Erased %1").arg(cell);
    case PlayEventKind::Mark:
        return PlaytestSceneText::tr("Pencil mark %1 at %2").arg(rune, cell);
    case PlayEventKind::Hint:
        return event.cell ? PlaytestSceneText::tr("A hint for %1").arg(cell)
                          : PlaytestSceneText::tr("A hint");
    case PlayEventKind::Undo:
        break;
    }
    return PlaytestSceneText::tr("Undo");
}

} // namespace

CaptionedScene makeWaitHeatMap(const Level& level, const std::vector<CellPlaytests>& cells)
{
    PlaytestHeatMap map =
        makePlaytestHeatMap(level, cells, [](const CellPlaytests& cell) { return cell.medianWaitSeconds; });
    return {std::move(map.scene),
            map.maximumCell
                ? PlaytestSceneText::tr("The median seconds that testers spent before filling each cell. "
                                        "They wait longest for %1: %2.")
                      .arg(QString::fromStdString(formatCell(*map.maximumCell)), formatEffort(map.maximum))
                : PlaytestSceneText::tr("Nobody has filled a cell correctly yet.")};
}

CaptionedScene makeMistakeHeatMap(const Level& level, const std::vector<CellPlaytests>& cells)
{
    PlaytestHeatMap map = makePlaytestHeatMap(level, cells, [](const CellPlaytests& cell) {
        return cell.mistakeCount > 0 ? std::optional<double>(cell.mistakeCount) : std::nullopt;
    });
    return {std::move(map.scene),
            map.maximumCell
                ? PlaytestSceneText::tr("The wrong runes that testers put in each cell. %1 has the most: %2.")
                      .arg(QString::fromStdString(formatCell(*map.maximumCell)))
                      .arg(map.maximum)
                : PlaytestSceneText::tr("Nobody has made a mistake.")};
}

CaptionedScene makeReplayScene(const Level& level, const PlaytestAttempt& attempt, int eventCount)
{
    const Board& board = level.board;
    PlayState state(board.puzzle());
    for (int index = 0; index < eventCount; ++index)
        state.applyEvent(attempt.events[index]);
    const CellSet entries = state.grid().filledCells() - board.clues;
    BoardScene scene = BoardScene::fromLevel(level);
    scene.fillCells(entries, state.grid(), CellStyle::Entered);
    scene.tintCells(entries & state.grid().findDifferingCells(board.solution), Tint::fromTone(Tone::Bad));
    for (const Cell cell : CellSet::makeFullBoard(board.order()) - state.grid().filledCells())
        scene.at(cell).pencilMarks = state.pencilMarks(cell);
    if (eventCount == 0)
        return {std::move(scene), PlaytestSceneText::tr("The clues, before the first move.")};

    const PlayEvent& event = attempt.events[eventCount - 1];
    if (event.cell)
        scene.outlineCells({*event.cell}, event.kind == PlayEventKind::Hint ? Tone::Warn : Tone::Accent);
    const int waitMilliseconds =
        event.milliseconds - (eventCount > 1 ? attempt.events[eventCount - 2].milliseconds : 0);
    return {std::move(scene), PlaytestSceneText::tr("%1, after a wait of %2. Time so far: %3.")
                                  .arg(formatPlayEvent(event, level), formatEffort(waitMilliseconds / 1000.0),
                                       formatEffort(event.milliseconds / 1000.0))};
}

} // namespace runegrid::inline ui
