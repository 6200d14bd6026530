#include "model/formats/ArtworkFormat.h"

#include "model/groups/GroupCatalog.h"
#include "model/project/ArtworkEdits.h"

#include <QByteArray>

#include <algorithm>
#include <charconv>
#include <set>
#include <tuple>

namespace runegrid::inline model {
namespace {

RuneImage readRuneImage(const Json& json)
{
    RuneImage rune{json["name"].toText(), json["type"].toEnum<ImageType>(), {}};
    const auto decoded = QByteArray::fromBase64Encoding(QByteArray::fromStdString(json["data"].toText()),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        json["data"].fail(translate("expected base64 text"));
    rune.bytes = decoded.decoded.toStdString();
    json.rejectUnknownKeys();
    return rune;
}

RuneSet readRuneSet(const Json& json)
{
    RuneSet runeSet{json["name"].toText(), json["monochrome"].toBoolOr(false),
                    json["runes"].toList(readRuneImage, maxRuneImageCount)};
    json.rejectUnknownKeys();
    return runeSet;
}

RuneChoice readRuneChoice(const Json& json)
{
    RuneChoice choice{json["scope"].toEnum<RuneScope>(), json["target"].toTextOr(),
                      json["symbols"].toList(&Json::toText, maxRuneImageCount)};
    if (choice.scope == RuneScope::Group) {
        if (const Group* group = json["target"].unwrapResult(findGroup(choice.target)))
            choice.target = group->name;
    }
    const std::set<std::string> distinctSymbols(choice.symbols.begin(), choice.symbols.end());
    if (distinctSymbols.empty() || distinctSymbols.size() != choice.symbols.size() ||
        distinctSymbols.contains({}))
        json["symbols"].fail(translate("expected one or more different rune names"));
    json.rejectUnknownKeys();
    return choice;
}

std::uint32_t readHexColor(const Json& json)
{
    const std::string text = json.toText();
    const char* end = text.data() + text.size();
    std::uint32_t color = 0;
    if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, color, 16).ptr != end)
        json.fail(translate("expected a colour such as \"#1a2b3c\", not \"%1\"", text));
    return color;
}

} // namespace

Artwork readArtwork(const Json& json)
{
    constexpr int maxChoiceCount = 2000;
    if (!json)
        return {};
    Artwork artwork{json["runeSets"].toList(readRuneSet, maxRuneImageCount),
                    json["runeChoices"].toList(readRuneChoice, maxChoiceCount),
                    {}};
    std::ranges::stable_sort(artwork.runeChoices, {},
                             [](const RuneChoice& choice) { return std::tie(choice.scope, choice.target); });
    if (const Json colors = json["boardColors"]) {
        artwork.boardColors = BoardColors();
        for (const BoardColorRole role : enumValues<BoardColorRole>())
            (*artwork.boardColors)[role] = readHexColor(colors[enumToString(role)]);
        colors.rejectUnknownKeys();
    }
    json["runeSets"].unwrapResult(validateArtwork(artwork));
    json.rejectUnknownKeys();
    return artwork;
}

void writeArtwork(JsonWriter& json, const Artwork& artwork)
{
    json.beginObject().key("runeSets").beginList();
    for (const RuneSet& runeSet : artwork.runeSets) {
        json.beginObject()
            .field("name", runeSet.name)
            .field("monochrome", runeSet.isMonochrome)
            .key("runes")
            .beginList();
        for (const RuneImage& rune : runeSet.runes) {
            json.beginObject(JsonWriter::Inline).field("name", rune.name).field("type", rune.type);
            json.field("data", QByteArray::fromStdString(*rune.bytes).toBase64().toStdString()).end();
        }
        json.end().end();
    }
    json.end().key("runeChoices").beginList();
    for (const RuneChoice& choice : artwork.runeChoices) {
        json.beginObject(JsonWriter::Inline)
            .field("scope", choice.scope)
            .fieldUnlessDefault("target", choice.target);
        json.field("symbols", choice.symbols).end();
    }
    json.end();
    if (artwork.boardColors) {
        json.key("boardColors").beginObject(JsonWriter::Inline);
        for (const BoardColorRole role : enumValues<BoardColorRole>())
            json.field(enumToString(role), formatHexColor((*artwork.boardColors)[role]));
        json.end();
    }
    json.end();
}

std::string formatHexColor(std::uint32_t color)
{
    return '#' + QByteArray::number(color, 16).rightJustified(6, '0').toStdString();
}

} // namespace runegrid::inline model
