#include "ui/graphics/export/PageData.h"

#include "generator/concurrency/Parallel.h"
#include "generator/text/HintProvider.h"
#include "model/base/SourceLanguageScope.h"
#include "model/formats/ArtworkFormat.h"
#include "model/formats/LevelFormat.h"
#include "model/formats/PackChapters.h"
#include "model/io/Resources.h"
#include "model/puzzle/BoardHash.h"
#include "model/puzzle/RuneNames.h"
#include "model/puzzle/Symbols.h"
#include "ui/graphics/render/RuneArt.h"
#include "ui/graphics/render/Theme.h"

#include <QRegularExpression>

#include <map>
#include <numeric>

namespace runegrid::inline graphics {
namespace {

constexpr std::string_view hintLanguage = "en";
/// In pixels: enough for the cells of a 4 × 4 board on a phone.
constexpr int pageRuneSide = 256;

int getPageCellIndex(Cell cell, int order)
{
    return cell.row * order + cell.column;
}

std::vector<int> listPageCellIndices(const CellSet& cells, int order)
{
    std::vector<int> indices;
    indices.reserve(cells.size());
    for (const Cell cell : cells)
        indices.push_back(getPageCellIndex(cell, order));
    return indices;
}

std::string formatPageGrid(const Grid& grid)
{
    std::string digits;
    for (const Cell cell : CellSet::makeFullBoard(grid.order()))
        digits += ".0123456789abcdefghijklmnopqrstuv"[grid.at(cell) + 1];
    return digits;
}

/// Returns a hint for each blank, in solving order. Each is derived from the filled cells alone, so it
/// includes the eliminations that it needs.
std::string formatPageHints(const Level& level, const ExportTask& task, bool includesText)
{
    const SourceLanguageScope sourceLanguage;
    const Board& board = level.board;
    const int order = board.order();
    const Player player = makePlayer(level.recipe, task.library.players.selectedProfile());
    ValueNames placeholders(order);
    for (int value = 0; value < order; ++value)
        placeholders[value] = formatPattern("{%1}", {value});

    JsonWriter json;
    json.beginList(JsonWriter::Inline);
    for (Grid grid = board.puzzle(); !grid.isFull() && !task.work.stop.stop_requested();) {
        const Hint hint = findNextHint(grid, board, player, placeholders, task.work.stop);
        // If the solver's budget is exhausted, the hint only reveals a cell.
        const Cell cell =
            hint.entry ? hint.entry->cell : *(CellSet::makeFullBoard(order) - grid.filledCells()).begin();
        json.beginObject().field("cell", getPageCellIndex(cell, order));
        if (hint.entry && includesText)
            json.field("text", hint.text);
        std::vector<int> ruledOut;
        ruledOut.reserve(hint.ruledOut.size());
        for (const Entry& entry : hint.ruledOut)
            ruledOut.push_back(getPageCellIndex(entry.cell, order) * order + entry.value);
        json.field("evidence", listPageCellIndices(hint.evidence, order));
        json.fieldUnlessDefault("ruledOut", ruledOut).end();
        grid.set(cell, board.solution.at(cell));
    }
    // qCompress() puts the uncompressed size in four bytes before the zlib stream.
    return qCompress(QByteArray::fromStdString(json.end().takeOutput())).mid(4).toBase64().toStdString();
}

void writePageTutorial(JsonWriter& json, const Tutorial& tutorial, int order)
{
    json.beginList();
    for (const TutorialStep& step : tutorial) {
        json.beginObject().field("text", step.text).field("cells", listPageCellIndices(step.cells, order));
        if (step.move)
            json.field("move", getPageCellIndex(*step.move, order));
        json.end();
    }
    json.end();
}

std::string formatPageLevel(const NumberedLevel& numbered, const ExportTask& task, bool includesHintText)
{
    const Level& level = numbered.entry->level;
    const Board& board = level.board;
    std::vector<int> palette(board.order());
    std::iota(palette.begin(), palette.end(), 0);
    std::ranges::sort(palette, {}, [&](int value) { return board.runes[value]; });

    JsonWriter json;
    json.beginObject(JsonWriter::Inline).field("id", numbered.entry->id).field("number", numbered.number);
    json.field("boardHash", computeBoardHash(level)).field("title", level.title);
    json.field("subtitle", level.subtitle).field("rules", level.recipe.rules);
    json.field("chapter", numbered.entry->placement.chapterId);
    writeSymbols(json.key("symbols"), level);
    json.field("palette", palette).field("solution", formatPageGrid(board.solution));
    json.field("clues", formatPageGrid(board.puzzle()));
    if (!level.tutorial.empty())
        writePageTutorial(json.key("tutorial"), level.tutorial, board.order());
    return json.field("hints", formatPageHints(level, task, includesHintText)).end().takeOutput();
}

/// Converts the circles ("O x y radius") of resources/runes.json, which is otherwise SVG path data.
std::string toSvgPathData(const std::string& path)
{
    return QString::fromStdString(path)
        .replace(QRegularExpression(R"(O (\S+) (\S+) (\S+))"),
                 R"(M \1 \2 m \3 0 a \3 \3 0 0 1 -\3 \3 a \3 \3 0 1 1 \3 -\3 Z)")
        .toStdString();
}

void writePageRunes(JsonWriter& json, const ExportTask& task)
{
    std::map<std::string_view, int> runesBySymbol;
    for (const NumberedLevel& numbered : task.levels) {
        const Level& level = numbered.entry->level;
        for (int value = 0; value < level.board.order(); ++value)
            runesBySymbol.try_emplace(getSymbol(level, value), level.board.runes[value]);
    }
    const BoardSkin skin(*task.options.artwork);
    readJsonResource("runes.json", [&](const Json& root) {
        json.beginObject();
        for (const auto& [symbol, rune] : runesBySymbol) {
            json.key(symbol).beginObject(JsonWriter::Inline);
            if (const int glyph = skin.findGlyph(symbol, rune); glyph >= firstImageGlyph) {
                json.field(isColorGlyph(glyph) ? "image" : "mask",
                           formatPngDataUrl(renderImageGlyph(glyph, pageRuneSide, Qt::white)));
            } else {
                for (const Json& layer : root["runes"][runeNames[glyph]].members())
                    json.field(layer.key(), toSvgPathData(layer.toText()));
            }
            json.end();
        }
        json.end();
        return true;
    });
}

void writePageColors(JsonWriter& json, const BoardColors& colors)
{
    constexpr EnumArray<BoardColorRole, const char*> cssVariables{
        {"blank", "clue", "clue-rune", "entry-rune"}};
    json.beginObject(JsonWriter::Inline);
    for (const char* theme : {"light", "dark"}) {
        json.key(theme).beginObject();
        for (const BoardColorRole role : enumValues<BoardColorRole>())
            json.field(cssVariables[role], formatHexColor(colors[role]));
        // The page's own surfaces may lack contrast with these rune colors.
        const QColor evidence = mixColors(QColor(colors[BoardColorRole::ClueCell]), QColor(0xFFB020), 0.5);
        json.field("key", formatHexColor(colors[BoardColorRole::ClueCell]))
            .field("evidence", evidence.name().toStdString());
        json.field("key-mark", formatHexColor(colors[BoardColorRole::ClueRune]));
        json.end();
    }
    json.end();
}

/// Writes the interface text in `language`, or in English if there is none. Returns the language written.
std::string writePageText(JsonWriter& json, const std::string& language)
{
    return readJsonResource("player/text.json", [&](const Json& root) {
        const std::string primaryTag = language.substr(0, language.find_first_of("-_"));
        std::string textLanguage(root[primaryTag] ? primaryTag : hintLanguage);
        json.field("textLanguage", textLanguage).key("text").writeRaw(root[textLanguage].serialize(1));
        return textLanguage;
    });
}

} // namespace

std::string formatPageData(const ExportTask& task)
{
    constexpr std::int64_t levelsPerChunk = 1;
    const std::string& language = task.options.localization->sourceLanguage;
    JsonWriter json;
    json.beginObject().field("heading", task.heading().toStdString()).field("language", language);
    json.fieldUnlessDefault("startLevel", task.options.startLevelId);
    for (const CustomKey& key : task.options.customKeys) {
        if (isChaptersKey(key))
            json.key("chapters").writeRaw(key.json);
    }
    const bool includesHintText = writePageText(json, language) == hintLanguage;
    writePageRunes(json.key("runes"), task);
    if (const std::optional<BoardColors>& colors = task.options.artwork->boardColors)
        writePageColors(json.key("colors"), *colors);
    json.key("levels").beginList();
    parallelFor(
        std::ssize(task.levels), levelsPerChunk, task.work,
        [&](std::int64_t index, std::int64_t) {
            return formatPageLevel(task.levels[index], task, includesHintText);
        },
        [&](const std::string& level) {
            json.writeRaw(level);
            return true;
        });
    return json.end().end().takeOutput();
}

} // namespace runegrid::inline graphics
