#include "model/formats/TutorialFormat.h"

#include "model/formats/LevelFormat.h"
#include "model/puzzle/RuneNames.h"

#include <algorithm>

namespace runegrid::inline model {
namespace {

TutorialStep readStepMembers(const Json& json, int order)
{
    TutorialStep step{json["text"].toText(), readCells(json["cells"], order)};
    if (const Json move = json["move"])
        step.move = readCell(move, order);
    return step;
}

void writeStepMembers(JsonWriter& json, const TutorialStep& step)
{
    writeCells(json.field("text", step.text).key("cells"), step.cells);
    if (step.move)
        writeCell(json.key("move"), *step.move);
}

/// [row, column, rune name or null]
ExpectedRune readExpectedRune(const Json& json)
{
    const std::vector<Json> items = json.getExactItems(3);
    if (items.empty())
        return {};
    const Cell cell{items[0].toInt(0, maxOrder - 1), items[1].toInt(0, maxOrder - 1)};
    return {cell, items[2] ? readRune(items[2]) : Grid::blank};
}

/// Whether `value` is a list of objects that have no keys other than those of a step.
bool isStepList(const Json& value)
{
    const auto isStepMember = [](const Json& member) {
        const std::string key = member.key();
        return key == "text" || key == "cells" || key == "move";
    };
    return value.isList() && std::ranges::all_of(value.items(), [&](const Json& item) {
               return item.isObject() && std::ranges::all_of(item.members(), isStepMember);
           });
}

} // namespace

Tutorial readTutorial(const Json& list)
{
    return list.toList(
        [](const Json& json) {
            // A level whose board has shrunk must still open, so cells may be off the board.
            TutorialStep step = readStepMembers(json, maxOrder);
            step.expectedRunes = json["expected"].toList(readExpectedRune, maxOrder * maxOrder);
            json.rejectUnknownKeys();
            return step;
        },
        maxTutorialSteps);
}

void writeTutorial(JsonWriter& json, const Tutorial& tutorial)
{
    json.beginList();
    for (const TutorialStep& step : tutorial) {
        writeStepMembers(json.beginObject(JsonWriter::Inline), step);
        if (!step.expectedRunes.empty()) {
            json.key("expected").beginList();
            for (const auto& [cell, rune] : step.expectedRunes) {
                json.beginList().value(cell.row).value(cell.column);
                json.value(rune == Grid::blank ? std::nullopt : std::optional(runeNames[rune])).end();
            }
            json.end();
        }
        json.end();
    }
    json.end();
}

void readPackTutorial(const Json& object, Level& level, const Grid& puzzle)
{
    const std::vector<Json> unread = object.getUnknownMembers();
    const auto member = std::ranges::find(unread, "tutorial", &Json::key);
    if (member == unread.end() || !isStepList(*member))
        return;
    level.tutorial = object["tutorial"].toList(
        [&](const Json& json) { return readStepMembers(json, puzzle.order()); }, maxTutorialSteps);
    if (object.hasError())
        return;
    Board board = level.board;
    board.clues = puzzle.filledCells();
    for (TutorialStep& step : level.tutorial)
        recordExpectedRunes(step, board);
}

void writePackTutorial(JsonWriter& json, const Tutorial& tutorial)
{
    json.key("tutorial").beginList();
    for (const TutorialStep& step : tutorial) {
        writeStepMembers(json.beginObject(JsonWriter::Inline), step);
        json.end();
    }
    json.end();
}

} // namespace runegrid::inline model
