#include "ui/graphics/export/Sheets.h"

#include "generator/pipeline/LevelGenerator.h"
#include "model/project/ArtworkEdits.h"
#include "model/puzzle/RuneNames.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace runegrid::inline graphics {
namespace {

constexpr double sheetMargin = 48;

CellSet computeFirstStepClues(const Level& level, const Library& library)
{
    // Files do not store these clues, so rerun the recipe. If it generates a different table, return no
    // cells.
    GenerateOptions options;
    options.measureEffort = false;
    options.generateName = false;
    const GenerationResult outcome = generateLevel(level.recipe, library, options);
    const bool isSameTable = outcome.level && outcome.level->board.solution == level.board.solution;
    return isSameTable ? outcome.firstStepCells & level.board.clues : CellSet();
}

CellSet getTintedCells(const Level& level, const ExportTask& task)
{
    switch (task.options.tint) {
    case ExportTint::FirstStep:
        return computeFirstStepClues(level, task.library);
    case ExportTint::IdentityLine:
        return level.board.identityLine();
    case ExportTint::Inverses:
        return level.board.inverses();
    case ExportTint::NonCommuting:
        return level.board.nonCommutingPairs();
    case ExportTint::Pins:
        return level.recipe.pins;
    case ExportTint::None:
        break;
    }
    return {};
}

BoardScene makeSheetScene(const Level& level, const ExportTask& task)
{
    BoardScene scene = BoardScene::fromLevel(level, task.options.showSolutions);
    scene.tintCells(getTintedCells(level, task), Tint::fromTone(Tone::Warn));
    return scene;
}

Sheet makeSingleLevelSheet(const ExportTask& task)
{
    constexpr double boardTop = 140;
    const NumberedLevel& numberedLevel = task.levels.front();
    const Level& level = numberedLevel.entry->level;
    const double side = std::max(480, 32 * level.board.order());
    const QSizeF size(side + 2 * sheetMargin, boardTop + side + 100);
    const QString title = QString::fromStdString(level.title);
    return {title, size, [=, &task, &level](Canvas& canvas) {
                const Theme& colors = getLightTheme();
                canvas.painter().fillRect(QRectF(QPointF(), size), colors.panel);
                canvas.drawLabel({sheetMargin, 52}, side,
                                 QString::fromStdString(translate("Level %1", numberedLevel.number)),
                                 {13, QFont::DemiBold, colors.accent, Qt::AlignHCenter});
                canvas.drawLabel({sheetMargin, 86}, side, title,
                                 {28, QFont::DemiBold, colors.text, Qt::AlignHCenter});
                canvas.drawLabel({sheetMargin, 113}, side, QString::fromStdString(level.subtitle),
                                 {15, QFont::Normal, colors.mutedText, Qt::AlignHCenter});
                canvas.drawBoard({sheetMargin, boardTop, side, side}, makeSheetScene(level, task),
                                 task.options.lettering);
                canvas.drawRuneLegend({sheetMargin, boardTop + side + 32, side, 24}, level,
                                      task.options.lettering);
            }};
}

/// The positions of the boards on a contact sheet.
struct ContactSheetLayout {
    static constexpr double top = 116;
    static constexpr double fullSide = 192;
    static constexpr double minCaptionedSide = 120;

    int count = 1;
    int columnCount = 1;
    int rowCount = 1;
    double side = fullSide;

    bool hasCaptions() const { return side >= minCaptionedSide; }
    double gap() const { return std::round(side / 7); }
    QSizeF pitch() const { return {side + gap(), side + gap() + (hasCaptions() ? 40 : 9)}; }
    QSizeF size() const
    {
        return {2 * sheetMargin + columnCount * pitch().width() - gap(),
                top + rowCount * pitch().height() - gap() + sheetMargin};
    }
    QRectF getBoardRect(int index) const
    {
        const auto [row, column] = std::div(index, columnCount);
        return {sheetMargin + column * pitch().width(), top + row * pitch().height(), side, side};
    }
};

ContactSheetLayout computeContactSheetLayout(const ExportTask& task, double maxArea)
{
    constexpr double minSide = 16;
    constexpr int cellSide = 16;
    const int count = std::min(static_cast<int>(task.levels.size()), task.maxBoardCount);
    const int squareColumnCount = static_cast<int>(std::ceil(std::sqrt(count)));
    ContactSheetLayout grid{count};
    // Rows of five or ten make a level easy to find by its number.
    const int defaultColumnCount = count <= 30 ? 5 : std::max(squareColumnCount / 10 * 10, 10);
    grid.columnCount =
        std::min(task.options.columnCount > 0 ? task.options.columnCount : defaultColumnCount, count);
    grid.rowCount = (count + grid.columnCount - 1) / grid.columnCount;
    for (const NumberedLevel& level : task.levels.first(count))
        grid.side = std::max<double>(grid.side, cellSide * level.entry->level.board.order());
    while (grid.side > minSide && grid.size().width() * grid.size().height() > maxArea)
        grid.side -= 2;
    return grid;
}

void paintThumbnail(Canvas& canvas, const ContactSheetLayout& grid, int index, const ExportTask& task)
{
    const Theme& colors = getLightTheme();
    const NumberedLevel& numberedLevel = task.levels[index];
    const Level& level = numberedLevel.entry->level;
    const QRectF box = grid.getBoardRect(index);
    const QString number = QString::number(numberedLevel.number);
    canvas.beginGroup("level-" + number);
    canvas.drawBoard(box, makeSheetScene(level, task), task.options.lettering);
    if (grid.hasCaptions()) {
        const QPointF baseline = box.bottomLeft() + QPointF(0, 19);
        const double indent =
            canvas.drawLabel(baseline, grid.side, number, {13, QFont::DemiBold, colors.accent}) + 7;
        canvas.drawLabel(baseline + QPointF(indent, 0), grid.side - indent,
                         QString::fromStdString(level.title), {13, QFont::DemiBold, colors.text});
        const std::string details =
            level.recipe.templateName.empty()
                ? translatePlural("%1 · %n clue", "%1 · %n clues", level.board.clues.size(),
                                  level.recipe.group)
                : translatePlural("%1 · %2 · %n clue", "%1 · %2 · %n clues", level.board.clues.size(),
                                  level.recipe.group, level.recipe.templateName);
        canvas.drawLabel(baseline + QPointF(0, 17), grid.side, QString::fromStdString(details),
                         {11, QFont::Normal, colors.mutedText});
    } else {
        canvas.drawLabel(box.bottomLeft() + QPointF(0, 9), grid.side, number,
                         {8, QFont::Normal, colors.mutedText});
    }
    canvas.endGroup();
}

std::string getTintLegend(ExportTint tint)
{
    switch (tint) {
    case ExportTint::FirstStep:
        return translate(" · tinted: the clues of the template's first step");
    case ExportTint::IdentityLine:
        return translate(" · tinted: the identity line");
    case ExportTint::Inverses:
        return translate(" · tinted: inverses");
    case ExportTint::NonCommuting:
        return translate(" · tinted: non-commuting pairs");
    case ExportTint::Pins:
        return translate(" · tinted: pins");
    case ExportTint::None:
        break;
    }
    return {};
}

Sheet makeContactSheet(const ExportTask& task, double maxArea)
{
    const ContactSheetLayout grid = computeContactSheetLayout(task, maxArea);
    return {
        task.heading(), grid.size(),
        [grid, &task](Canvas& canvas) {
            const Theme& colors = getLightTheme();
            const double width = grid.size().width() - 2 * sheetMargin;
            canvas.painter().fillRect(QRectF(QPointF(), grid.size()), colors.panel);
            canvas.drawLabel({sheetMargin, 64}, width, task.heading(), {26, QFont::DemiBold, colors.text});
            canvas.drawLabel(
                {sheetMargin, 88}, width,
                QString::fromStdString(translatePlural("%n level", "%n levels", std::ssize(task.levels)) +
                                       getTintLegend(task.options.tint)),
                {13, QFont::Normal, colors.mutedText});
            const QRectF exposed = canvas.painter().hasClipping() ? canvas.painter().clipBoundingRect()
                                                                  : QRectF(QPointF(), grid.size());
            for (int index = 0; index < grid.count; ++index) {
                if (exposed.intersects(grid.getBoardRect(index)) && task.reportProgress(index, grid.count))
                    paintThumbnail(canvas, grid, index, task);
            }
        },
        static_cast<int>(ContactSheetLayout::top), static_cast<int>(grid.pitch().height())};
}

} // namespace

Sheet makeLevelsSheet(const ExportTask& task, double maxArea)
{
    return task.levels.size() == 1 ? makeSingleLevelSheet(task) : makeContactSheet(task, maxArea);
}

Sheet makeRunesSheet(const Artwork& artwork)
{
    constexpr int columnCount = 8;
    constexpr double pitch = 96;
    constexpr double side = 48;
    std::vector<std::string> symbols;
    for (const RuneSet& runeSet : artwork.runeSets)
        std::ranges::move(getRuneSetSymbols(runeSet), std::back_inserter(symbols));
    for (const std::string_view name : runeNames) {
        if (findRuneImage(artwork, name) == nullptr)
            symbols.emplace_back(name);
    }
    const int rowCount = (static_cast<int>(symbols.size()) + columnCount - 1) / columnCount;
    return {QString::fromStdString(translate("Runes")),
            {columnCount * pitch, rowCount * pitch},
            [=, skin = BoardSkin(artwork)](Canvas& canvas) {
                const Theme& colors = getLightTheme();
                for (int rune = 0; rune < std::ssize(symbols); ++rune) {
                    const auto [row, column] = std::div(rune, columnCount);
                    const QPointF corner(column * pitch, row * pitch);
                    const QString name = QString::fromStdString(symbols[rune]);
                    canvas.beginGroup(name);
                    canvas.drawGlyph({corner + QPointF(24, 12), QSizeF(side, side)},
                                     skin.findGlyph(symbols[rune], 0), colors.text, Lettering::Runes);
                    canvas.endGroup();
                    canvas.drawLabel(corner + QPointF(0, 80), pitch, name,
                                     {12, QFont::Normal, colors.mutedText, Qt::AlignHCenter});
                }
            }};
}

} // namespace runegrid::inline graphics
