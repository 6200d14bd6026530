#include "model/formats/LevelFormat.h"

#include "model/base/Limits.h"
#include "model/formats/CustomKeysFormat.h"
#include "model/formats/PlayerFormat.h"
#include "model/formats/TutorialFormat.h"
#include "model/groups/Algebra.h"
#include "model/groups/GroupCatalog.h"
#include "model/project/Chapter.h"
#include "model/puzzle/RuneNames.h"
#include "model/puzzle/Symbols.h"
#include "model/puzzle/TechniqueList.h"

#include <algorithm>
#include <charconv>

namespace runegrid::inline model {
namespace {

/// Returns false unless `text` has exactly one value or "." per column.
bool parseTextRow(std::string_view text, Grid& grid, int row)
{
    int column = 0;
    for (const char *cursor = text.data(), *end = cursor + text.size(); cursor != end;) {
        if (*cursor == ' ') {
            ++cursor;
            continue;
        }
        int value = Grid::blank;
        const char* next = *cursor == '.' ? cursor + 1 : std::from_chars(cursor, end, value).ptr;
        const bool isValue = *cursor == '.' || (*cursor != '-' && value >= 0 && value < grid.order());
        if (!isValue || column == grid.order() || (next != end && *next != ' '))
            return false;
        grid.set({row, column++}, value);
        cursor = next;
    }
    return column == grid.order();
}

ClueRequest readClueRequest(const Json& json)
{
    if (!json)
        return {};
    if (json.isText() && equalsIgnoreCase(json.toText(), "min"))
        return {ClueRequest::Kind::Minimal};
    return {ClueRequest::Kind::Exactly, json.toInt(0, maxLevelNumber)};
}

std::string explainInvalidGroupTable(const Grid& table)
{
    if (!isLatinSquare(table))
        return translate("the solution does not hold each value once in every row and column");
    const FailingTriple triple = *findFailingTriple(table);
    return translate(
        "the solution is not a group's table: (ab)c differs from a(bc) for a = %1, b = %2, c = %3", triple.a,
        triple.b, triple.c);
}

} // namespace

Cell readCell(const Json& json, int order)
{
    const std::vector<Json> pair = json.getExactItems(2);
    return pair.empty() ? Cell() : Cell{pair[0].toInt(0, order - 1), pair[1].toInt(0, order - 1)};
}

void writeCell(JsonWriter& json, Cell cell)
{
    json.beginList(JsonWriter::Inline).value(cell.row).value(cell.column).end();
}

CellSet readCells(const Json& list, int order)
{
    CellSet cells;
    for (const Json& json : list.getOptionalItems())
        cells.insert(readCell(json, order));
    return cells;
}

void writeCells(JsonWriter& json, const CellSet& cells)
{
    json.beginList(JsonWriter::Inline);
    for (const Cell cell : cells)
        writeCell(json, cell);
    json.end();
}

void writeCellsIfNotEmpty(JsonWriter& json, std::string_view key, const CellSet& cells)
{
    if (!cells.empty())
        writeCells(json.key(key), cells);
}

std::vector<Json> readSquareRows(const Json& list, std::optional<int> order)
{
    std::vector<Json> rows = order ? list.getExactItems(*order) : list.items();
    if (rows.size() >= minOrder && rows.size() <= maxOrder)
        return rows;
    list.fail(translate("a board has %1 to %2 rows, not %3", minOrder, maxOrder, rows.size()));
    return {};
}

Grid readTextGrid(const Json& list, std::optional<int> order)
{
    const std::vector<Json> rows = readSquareRows(list, order);
    Grid grid(static_cast<int>(rows.size()));
    for (int row = 0; row < grid.order(); ++row) {
        if (!parseTextRow(rows[row].toText(), grid, row)) {
            rows[row].fail(
                translate("expected %1 cells with spaces between them, each a value from 0 to %2 or \".\"",
                          grid.order(), grid.order() - 1));
        }
    }
    return grid;
}

void writeTextGrid(JsonWriter& json, const Grid& grid)
{
    const bool isWide = grid.order() > 10;
    std::string text;
    json.beginList();
    for (int row = 0; row < grid.order(); ++row) {
        text = '"';
        for (int column = 0; column < grid.order(); ++column) {
            const int value = grid.at(row, column);
            if (isWide)
                text += value < 10 ? ' ' : static_cast<char>('0' + value / 10);
            text += value == Grid::blank ? '.' : static_cast<char>('0' + value % 10);
            text += ' ';
        }
        text.back() = '"';
        json.writeRaw(text);
    }
    json.end();
}

void writeNumberGrid(JsonWriter& json, const Grid& grid)
{
    std::array<char, std::size("null, ") * maxOrder> text{};
    json.beginList();
    for (int row = 0; row < grid.order(); ++row) {
        char* end = text.data();
        for (int column = 0; column < grid.order(); ++column) {
            end = column == 0 ? std::copy_n("[", 1, end) : std::copy_n(", ", 2, end);
            const int value = grid.at(row, column);
            if (value >= 10)
                *end++ = static_cast<char>('0' + value / 10);
            if (value == Grid::blank)
                end = std::copy_n("null", 4, end);
            else
                *end++ = static_cast<char>('0' + value % 10);
        }
        *end++ = ']';
        json.writeRaw({text.data(), end});
    }
    json.end();
}

std::uint8_t readRune(const Json& json)
{
    const std::optional<int> rune = findRune(json.toText());
    if (!rune)
        json.fail(translate("unknown rune \"%1\"", json.toText()));
    return static_cast<std::uint8_t>(rune.value_or(0));
}

void writeSymbols(JsonWriter& json, const Level& level)
{
    json.beginList(JsonWriter::Inline);
    for (int element = 0; element < level.board.order(); ++element)
        json.value(getSymbol(level, element));
    json.end();
}

std::string readGroupName(const Json& json)
{
    std::string name = json.toText();
    if (!json.hasError())
        json.unwrapResult(findGroup(name));
    return name;
}

Recipe readRecipe(const Json& json)
{
    Recipe recipe;
    recipe.group = readGroupName(json["group"]);
    recipe.templateName = json["template"].toText();
    recipe.phase = json["phase"].toEnum<Phase>();
    recipe.shape = json["shape"].toText();
    recipe.seed = json["seed"].toSeed();
    if (const Json tableSeed = json["tableSeed"])
        recipe.tableSeed = tableSeed.toSeed();
    recipe.rules = json["rules"].toEnum<Rules>();
    recipe.tier = json["tier"].toOptionalEnum<Tier>();
    recipe.clues = readClueRequest(json["clues"]);
    recipe.symmetry = json["symmetry"].toOptionalEnum<Symmetry>();
    recipe.hideIdentity = json["hideIdentity"].toBoolOr(false);
    recipe.patterns = readPatterns(json["patterns"]);
    recipe.pins = readCells(json["pins"]);
    recipe.bans = readCells(json["bans"]);
    if (const Json progress = json["progress"])
        recipe.progress = progress.toInt(0, 1000);
    if (const Json lesson = json["lesson"])
        recipe.lesson = readPattern(lesson);
    recipe.tierCap = json["tierCap"].toOptionalEnum<Tier>();
    recipe.targetEffort = json["targetEffort"].toIntOr(0, 1, maxTargetEffort);
    recipe.isTargetClamped = json["targetClamped"].toBoolOr(false);
    recipe.titleIndex = json["titleIndex"].toIntOr(0, 1, 2 * maxLevelNumber);
    recipe.ordinal = json["ordinal"].toIntOr(0, 0, maxLevelNumber);
    json.rejectUnknownKeys();
    return recipe;
}

void writeRecipe(JsonWriter& json, const Recipe& recipe)
{
    json.beginObject(JsonWriter::Inline).field("group", recipe.group).field("template", recipe.templateName);
    json.field("phase", recipe.phase).field("shape", recipe.shape).key("seed").writeSeed(recipe.seed);
    if (recipe.tableSeed)
        json.key("tableSeed").writeSeed(*recipe.tableSeed);
    json.field("rules", recipe.rules).fieldUnlessDefault("tier", recipe.tier);
    if (recipe.clues.kind == ClueRequest::Kind::Minimal)
        json.field("clues", "min");
    else if (recipe.clues.kind == ClueRequest::Kind::Exactly)
        json.field("clues", recipe.clues.count);
    json.fieldUnlessDefault("symmetry", recipe.symmetry)
        .fieldUnlessDefault("hideIdentity", recipe.hideIdentity);
    json.fieldUnlessDefault("patterns", listTechniques(recipe.patterns));
    writeCellsIfNotEmpty(json, "pins", recipe.pins);
    writeCellsIfNotEmpty(json, "bans", recipe.bans);
    json.fieldUnlessDefault("lesson", recipe.lesson).fieldUnlessDefault("tierCap", recipe.tierCap);
    json.fieldUnlessDefault("targetEffort", recipe.targetEffort)
        .fieldUnlessDefault("targetClamped", recipe.isTargetClamped);
    json.fieldUnlessDefault("titleIndex", recipe.titleIndex);
    json.fieldUnlessDefault("progress", recipe.progress).fieldUnlessDefault("ordinal", recipe.ordinal).end();
}

void completeBoard(const Json& json, Board& board, const Grid& puzzle)
{
    if (json.hasError())
        return;
    if (!isGroupTable(board.solution)) {
        json["solution"].fail(explainInvalidGroupTable(board.solution));
        return;
    }
    board.identity = findIdentity(board.solution);
    board.clues = puzzle.filledCells();
    const CellSet conflictingCells = puzzle.findDifferingCells(board.solution) & board.clues;
    if (!conflictingCells.empty()) {
        json["clues"].items()[(*conflictingCells.begin()).row].fail(
            translate("the clues contradict the solution at %1", formatCells(conflictingCells)));
    }
}

StoredLevel readLevelMembers(const Json& object)
{
    Level level;
    level.title = object["title"].toText();
    level.subtitle = object["subtitle"].toText();
    if (const Json textHash = object["textHash"])
        level.textHash = textHash.toSeed();
    level.recipe = readRecipe(object["recipe"]);
    level.tier = object["tier"].toEnum<Tier>();
    level.effort = object["effort"].toInt(0, maxStoredEffort);
    level.targetClues = object["targetClues"].toInt(0, maxOrder * maxOrder);
    level.fallbackReason = object["fallbackReason"].toTextOr();
    level.board.solution = readTextGrid(object["solution"]);
    const int order = level.board.order();
    int element = 0;
    for (const Json& name : object["runes"].getExactItems(order))
        level.board.runes[element++] = readRune(name);
    if (const Json symbols = object["symbols"]) {
        element = 0;
        for (const Json& symbol : symbols.getExactItems(order))
            setSymbol(level, element++, symbol.toText());
    }
    level.customKeys = readCustomKeysMember(object);
    level.tutorial = readTutorial(object["tutorial"]);
    return {std::move(level), readTextGrid(object["clues"], order)};
}

void writeLevelMembers(JsonWriter& json, const Level& level)
{
    json.field("title", level.title).field("subtitle", level.subtitle);
    if (level.textHash != 0)
        json.key("textHash").writeSeed(level.textHash);
    writeRecipe(json.key("recipe"), level.recipe);
    json.field("tier", level.tier).field("effort", level.effort).field("targetClues", level.targetClues);
    json.fieldUnlessDefault("fallbackReason", level.fallbackReason);
    writeCustomKeysMember(json, level.customKeys);
    json.key("runes").beginList(JsonWriter::Inline);
    for (int element = 0; element < level.board.order(); ++element)
        json.value(runeNames[level.board.runes[element]]);
    json.end();
    if (!level.customRuneNames.empty())
        writeSymbols(json.key("symbols"), level);
    writeTextGrid(json.key("solution"), level.board.solution);
    writeTextGrid(json.key("clues"), level.board.puzzle());
    if (!level.tutorial.empty())
        writeTutorial(json.key("tutorial"), level.tutorial);
}

} // namespace runegrid::inline model
