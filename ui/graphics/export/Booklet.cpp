#include "ui/graphics/export/Booklet.h"

#include "ui/graphics/export/PdfCanvas.h"

#include <algorithm>

namespace runegrid::inline graphics {
namespace {

constexpr double pageMargin = 48;

QString toBookletString(const std::string& text)
{
    return QString::fromStdString(text);
}

std::string getPlayerFacingName(Rules rules)
{
    if (rules == Rules::Latin)
        return translate("Plain board");
    return rules == Rules::Assisted ? translate("Echo board") : translate("Headed board");
}

std::string getInstructions(Rules rules)
{
    if (rules == Rules::Latin)
        return translate("Rows and columns are all that you need.");
    if (rules == Rules::Assisted) {
        return translate(
            "The first column repeats the first row. The rune in the top left corner mirrors itself across "
            "the diagonal. Two rectangles that match in three corners match in the fourth.");
    }
    return translate(
        "A cell shows what its row's rune makes with its column's rune. One rune leaves every other as it "
        "is. Of any three runes in a line, it makes no difference which neighbours you join first.");
}

} // namespace

Booklet::Booklet(const ExportTask& task)
    : m_task(task), m_pageSize(task.options.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter)
{
    constexpr std::array<PageGrid, 4> puzzleGrids{{{2, 3, 8}, {2, 2, 12}, {1, 2, 16}, {1, 1, maxOrder}}};
    constexpr std::array<PageGrid, 3> solutionGrids{{{4, 5, 12}, {3, 4, 18}, {2, 2, maxOrder}}};
    addPages(puzzleGrids, false);
    m_firstSolutionsPage = pageCount();
    addPages(solutionGrids, true);
    for (const Rules rules : enumValues<Rules>()) {
        if (std::ranges::any_of(task.levels, [&](const NumberedLevel& level) {
                return level.entry->level.recipe.rules == rules;
            }))
            m_rules.push_back(rules);
    }
}

void Booklet::addPages(std::span<const PageGrid> candidateGrids, bool isSolutions)
{
    for (std::span<const NumberedLevel> remaining = m_task.levels; !remaining.empty();) {
        // Select the grid that fits the most levels; break ties in favor of the largest boards.
        Page best;
        for (const PageGrid& grid : candidateGrids) {
            const auto pageLevels =
                remaining.first(std::min<std::size_t>(remaining.size(), grid.columnCount * grid.rowCount));
            const auto tooLarge = std::ranges::find_if(pageLevels, [&](const NumberedLevel& level) {
                return level.entry->level.board.order() > grid.maxBoardOrder;
            });
            const auto count = static_cast<std::size_t>(tooLarge - pageLevels.begin());
            if (count > best.levels.size() || (count == best.levels.size() && count < remaining.size()))
                best = {remaining.first(count), grid, isSolutions};
        }
        m_pages.push_back(best);
        remaining = remaining.subspan(best.levels.size());
    }
}

QRectF Booklet::printArea() const
{
    return m_pageSize.rect(QPageSize::Point).adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin);
}

void Booklet::paintPage(Canvas& canvas, int index) const
{
    if (index == 0) {
        paintCover(canvas);
        return;
    }
    const Page& page = m_pages[index - 1];
    const Theme& colors = getLightTheme();
    QRectF area = printArea();
    const QPointF footerPosition = area.bottomLeft() + QPointF(0, 20);
    canvas.drawHorizontalRule(footerPosition - QPointF(0, 13), area.width());
    canvas.drawLabel(footerPosition, area.width() * 0.8, m_task.heading(),
                     {8, QFont::Normal, colors.mutedText});
    canvas.drawLabel(footerPosition, area.width(), QString::number(index + 1),
                     {8, QFont::Normal, colors.mutedText, Qt::AlignRight});
    if (page.isSolutions) {
        canvas.drawLabel(area.topLeft() + QPointF(0, 12), area.width(),
                         toBookletString(translate("Solutions")), {16, QFont::DemiBold, colors.text});
        area.setTop(area.top() + 28);
    }

    const double gap = page.isSolutions ? 14 : 22;
    const QSizeF pitch((area.width() + gap) / page.grid.columnCount, area.height() / page.grid.rowCount);
    int slotIndex = 0;
    for (const NumberedLevel& level : page.levels) {
        const auto [row, column] = std::div(slotIndex++, page.grid.columnCount);
        const QRectF bounds(area.topLeft() + QPointF(column * pitch.width(), row * pitch.height()),
                            pitch - QSizeF(gap, gap / 2));
        page.isSolutions ? paintSolution(canvas, bounds, level) : paintPuzzle(canvas, bounds, level);
    }
}

void Booklet::paintCover(Canvas& canvas) const
{
    const Theme& colors = getLightTheme();
    const QRectF area = printArea();
    const double centerX = area.center().x();
    canvas.drawLabel(area.topLeft() + QPointF(0, 72), area.width(), m_task.heading(),
                     {36, QFont::DemiBold, colors.text, Qt::AlignHCenter});
    canvas.drawLabel(
        area.topLeft() + QPointF(0, 100), area.width(),
        toBookletString(translatePlural("A rune puzzle", "%n rune puzzles", std::ssize(m_task.levels))),
        {14, QFont::Normal, colors.accent, Qt::AlignHCenter});

    // Use the largest board that is uncluttered at this size, or else the first board.
    constexpr int maxCoverOrder = 6;
    const auto cover = std::ranges::max_element(m_task.levels, {}, [](const NumberedLevel& level) {
        const int order = level.entry->level.board.order();
        return order <= maxCoverOrder ? order : 0;
    });
    const double side = m_rules.size() == 1 ? 340 : 240;
    BoardScene scene = BoardScene::fromLevel(cover->entry->level);
    scene.headers = false;
    canvas.drawBoard({centerX - side / 2, area.top() + 140, side, side}, scene, m_task.options.lettering);

    const double width = m_rules.size() == 1 ? side : 400;
    const LabelStyle bodyStyle{10.5, QFont::Normal, colors.mutedText};
    QPointF baseline(centerX - width / 2, area.top() + 140 + side + 56);
    canvas.drawLabel(baseline, width, toBookletString(translate("How to play")),
                     {14, QFont::DemiBold, colors.text});
    canvas.drawHorizontalRule(baseline + QPointF(0, 9), width);
    const auto drawInstructions = [&](const std::string& text) {
        constexpr int maxLineCount = 6;
        baseline.ry() = canvas.drawParagraph(
            baseline, width, canvas.wrapText(width, toBookletString(text), bodyStyle, maxLineCount),
            bodyStyle);
    };
    baseline.ry() += 28;
    drawInstructions(
        translate("Fill every empty cell so that each rune appears once in every row and once in every "
                  "column. The runes to use are shown under each board. Every puzzle has exactly one "
                  "solution, and the solutions start on page %1.",
                  m_firstSolutionsPage + 1));
    for (const Rules rules : m_rules) {
        baseline.ry() += 8;
        if (m_rules.size() > 1) {
            canvas.drawLabel(baseline, width, toBookletString(getPlayerFacingName(rules)),
                             {10.5, QFont::DemiBold, colors.text});
            baseline.ry() += 15;
        }
        drawInstructions(getInstructions(rules));
    }
}

void Booklet::paintPuzzle(Canvas& canvas, const QRectF& bounds, const NumberedLevel& numberedLevel) const
{
    constexpr double headerHeight = 44;
    constexpr double footerHeight = 24;
    const Theme& colors = getLightTheme();
    const Level& level = numberedLevel.entry->level;
    const double side = std::min(bounds.width(), bounds.height() - headerHeight - footerHeight);
    const QRectF board(bounds.center().x() - side / 2,
                       bounds.center().y() + (headerHeight - footerHeight - side) / 2, side, side);
    const LabelStyle subtitleStyle{8, QFont::Normal, colors.mutedText, Qt::AlignHCenter};
    const QStringList subtitle =
        canvas.wrapText(bounds.width(), toBookletString(level.subtitle), subtitleStyle, 2);
    const QPointF baseline(bounds.left(), board.top() - 32);

    QString title =
        QString::number(numberedLevel.number) + QStringLiteral(" · ") + toBookletString(level.title);
    if (m_rules.size() > 1)
        title += QStringLiteral(" · ") + toBookletString(getPlayerFacingName(level.recipe.rules));
    canvas.drawLabel(baseline, bounds.width(), title, {11.5, QFont::DemiBold, colors.text, Qt::AlignHCenter});
    canvas.drawParagraph(baseline + QPointF(0, 13), bounds.width(), subtitle, subtitleStyle);
    canvas.drawBoard(board, BoardScene::fromLevel(level), m_task.options.lettering);
    canvas.drawRuneLegend({board.left(), board.bottom() + 7, side, 11}, level, m_task.options.lettering);
}

void Booklet::paintSolution(Canvas& canvas, const QRectF& bounds, const NumberedLevel& numberedLevel) const
{
    constexpr double headerHeight = 13;
    const Level& level = numberedLevel.entry->level;
    const double side = std::min(bounds.width(), bounds.height() - headerHeight);
    canvas.drawLabel(bounds.topLeft() + QPointF(0, 8), side,
                     QString::number(numberedLevel.number) + QStringLiteral(" · ") +
                         toBookletString(level.title),
                     {7.5, QFont::DemiBold, getLightTheme().text});
    canvas.drawBoard({bounds.left(), bounds.top() + headerHeight, side, side},
                     BoardScene::fromLevel(level, true), m_task.options.lettering);
}

void writeBooklet(const ExportTask& task, QIODevice& output)
{
    const Booklet booklet(task);
    PdfCanvas canvas(output, booklet.pageSize().size(QPageSize::Point).toSize());
    canvas.setArtwork(*task.options.artwork);
    for (int page = 0; page < booklet.pageCount() && task.reportProgress(page, booklet.pageCount()); ++page) {
        booklet.paintPage(canvas, page);
        canvas.endPage();
    }
    canvas.endDocument(task.heading());
    task.reportWarning(canvas.formatMissingCharacterWarning());
}

} // namespace runegrid::inline graphics
