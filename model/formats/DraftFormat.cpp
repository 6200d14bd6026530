#include "model/formats/DraftFormat.h"

#include "model/base/Limits.h"
#include "model/formats/LevelFormat.h"
#include "model/formats/TutorialFormat.h"
#include "model/puzzle/RuneNames.h"

namespace runegrid::inline model {
namespace {

constexpr std::string_view draftFormatName = "runegrid-draft";
constexpr int draftFormatVersion = 1;

} // namespace

Result<Draft> readDraft(std::string_view bytes)
{
    return readJson(bytes, [](const Json& root) {
        root.expectFormat(draftFormatName, draftFormatVersion);
        Draft draft;
        draft.number = root["number"].toInt(1, maxLevelNumber);
        draft.origin = root["origin"].toEnum<Origin>();
        draft.recipe = readRecipe(root["recipe"]);
        if (const Json level = root["level"]) {
            StoredLevel stored = readLevelMembers(level);
            completeBoard(level, stored.level.board, stored.puzzle);
            draft.level = std::move(stored.level);
        }
        if (const Json puzzle = root["puzzle"]) {
            draft.puzzle = readTextGrid(puzzle);
            if (const Json runes = root["puzzleRunes"]) {
                for (const Json& name : runes.getExactItems(draft.puzzle->order()))
                    draft.puzzleRunes.push_back(readRune(name));
            }
            draft.puzzleRuneNames = root["puzzleRuneNames"].toList(&Json::toText, maxOrder);
        }
        if (const Json title = root["title"])
            draft.text.title = title.toText();
        if (const Json subtitle = root["subtitle"])
            draft.text.subtitle = subtitle.toText();
        if (const Json tutorial = root["tutorial"])
            draft.text.tutorial = readTutorial(tutorial);
        draft.sourceId = root["sourceId"].toText();
        draft.hasUncommittedChanges = root["hasUnkeptWork"].toBool();
        return draft;
    });
}

std::string writeDraft(const Draft& draft)
{
    JsonWriter json;
    json.beginObject().field("format", draftFormatName).field("version", draftFormatVersion);
    json.field("number", draft.number).field("origin", draft.origin);
    writeRecipe(json.key("recipe"), draft.recipe);
    if (draft.level) {
        writeLevelMembers(json.key("level").beginObject(), *draft.level);
        json.end();
    }
    if (draft.puzzle)
        writeTextGrid(json.key("puzzle"), *draft.puzzle);
    if (!draft.puzzleRunes.empty()) {
        json.key("puzzleRunes").beginList(JsonWriter::Inline);
        for (const std::uint8_t rune : draft.puzzleRunes)
            json.value(runeNames[rune]);
        json.end();
    }
    json.fieldUnlessDefault("puzzleRuneNames", draft.puzzleRuneNames);
    json.fieldUnlessDefault("title", draft.text.title).fieldUnlessDefault("subtitle", draft.text.subtitle);
    if (draft.text.tutorial)
        writeTutorial(json.key("tutorial"), *draft.text.tutorial);
    json.field("sourceId", draft.sourceId).field("hasUnkeptWork", draft.hasUncommittedChanges);
    return json.end().finish();
}

} // namespace runegrid::inline model
