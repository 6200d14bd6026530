#include "model/formats/TemplateFormat.h"

#include "model/formats/PlayerFormat.h"

namespace runegrid::inline model {
namespace {

constexpr int templateFormatVersion = 1;
constexpr int maxCellCount = maxOrder * maxOrder;

constexpr std::array<std::pair<const char*, int PruneWeights::*>, 6> weightKeys{{
    {"protected", &PruneWeights::protectedStep},
    {"identityLine", &PruneWeights::identityLine},
    {"inverse", &PruneWeights::inverse},
    {"nonCommuting", &PruneWeights::nonCommuting},
    {"besideFirstStep", &PruneWeights::adjacentToFirstStep},
    {"inShape", &PruneWeights::inShape},
}};

Stencil readStencil(const Json& json)
{
    const std::vector<Json> rows = json.getOptionalItems(maxOrder);
    Stencil stencil;
    stencil.size = static_cast<int>(rows.size());
    for (int row = 0; row < stencil.size; ++row) {
        const std::string text = rows[row].toText();
        if (text.size() != rows.size() || text.find_first_not_of("#.") != std::string::npos) {
            rows[row].fail(translate("expected %1 characters, each \"#\" or \".\"", stencil.size));
            break;
        }
        for (int column = 0; column < stencil.size; ++column)
            stencil.painted.set({row, column}, text[column] == '#');
    }
    return stencil;
}

void writeStencil(JsonWriter& json, const Stencil& stencil)
{
    json.key("mask").beginList();
    for (int row = 0; row < stencil.size; ++row) {
        std::string text;
        for (int column = 0; column < stencil.size; ++column)
            text += stencil.painted.contains({row, column}) ? '#' : '.';
        json.value(text);
    }
    json.end();
}

std::string readItemName(const Json& json)
{
    std::string name = json.toText();
    if (name.empty())
        json.fail(translate("the name is empty"));
    return name;
}

TemplateStep readStep(const Json& json)
{
    TemplateStep step;
    step.cells = json["cells"].toEnum<StepCells>();
    const Json limit = json["limit"];
    const bool isUnlimited = limit.isText() && equalsIgnoreCase(limit.toText(), "all");
    step.limit = isUnlimited ? TemplateStep::unlimited : limit.toIntOr(step.limit, 0, 100'000);
    step.minimumCount = json["atLeast"].toIntOr(0, 0, maxCellCount);
    step.protect = json["protect"].toBoolOr(false);
    step.halfPairs = json["halfPairs"].toBoolOr(false);
    step.mask = readStencil(json["mask"]);
    json.rejectUnknownKeys();
    return step;
}

void writeStep(JsonWriter& json, const TemplateStep& step)
{
    json.beginObject(step.mask.size > 0 ? JsonWriter::Lines : JsonWriter::Inline).field("cells", step.cells);
    if (step.limit == TemplateStep::unlimited)
        json.field("limit", "all");
    else
        json.field("limit", step.limit);
    json.fieldUnlessDefault("atLeast", step.minimumCount).fieldUnlessDefault("protect", step.protect);
    json.fieldUnlessDefault("halfPairs", step.halfPairs);
    if (step.mask.size > 0)
        writeStencil(json, step.mask);
    json.end();
}

Template readTemplate(const Json& json)
{
    Template clueTemplate;
    clueTemplate.name = readItemName(json["name"]);
    clueTemplate.description = json["description"].toTextOr();
    for (const Json& step : json["steps"].items(maxTemplateSteps))
        clueTemplate.steps.push_back(readStep(step));
    if (const Json weights = json["weights"]) {
        for (const auto& [key, weight] : weightKeys)
            clueTemplate.weights.*weight =
                weights[key].toIntOr(clueTemplate.weights.*weight, -maxPruneWeight, maxPruneWeight);
        weights.rejectUnknownKeys();
    }
    if (const Json thresholds = json["thresholds"]) {
        for (const Json& phase : thresholds.members()) {
            const auto index = static_cast<std::size_t>(phase.unwrapResult(parseEnum<Phase>(phase.key())));
            for (const Json& count : phase.members()) {
                clueTemplate.thresholds[index][count.unwrapResult(parseEnum<QualityCount>(count.key()))] =
                    count.toInt(0, maxCellCount);
            }
        }
    }
    clueTemplate.symmetry = json["symmetry"].toEnumOr(Symmetry::None);
    clueTemplate.keepCorner = json["keepCorner"].toBoolOr(true);
    clueTemplate.signature = json["signature"].toList(readPattern, enumCount<Technique>);
    clueTemplate.subtitles = readSubtitles(json["subtitles"]);
    json.rejectUnknownKeys();
    return clueTemplate;
}

void writeTemplateMembers(JsonWriter& json, const Template& clueTemplate)
{
    json.field("name", clueTemplate.name).field("description", clueTemplate.description);
    json.key("steps").beginList();
    for (const TemplateStep& step : clueTemplate.steps)
        writeStep(json, step);
    json.end().key("weights").beginObject(JsonWriter::Inline);
    for (const auto& [key, weight] : weightKeys)
        json.field(key, clueTemplate.weights.*weight);
    json.end().key("thresholds").beginObject();
    for (const Phase phase : enumValues<Phase>()) {
        const Quality& minimums = clueTemplate.thresholds[static_cast<std::size_t>(phase)];
        if (minimums == Quality())
            continue;
        json.key(enumToString(phase)).beginObject(JsonWriter::Inline);
        for (const QualityCount count : enumValues<QualityCount>())
            json.fieldUnlessDefault(enumToString(count), minimums[count]);
        json.end();
    }
    json.end().field("symmetry", clueTemplate.symmetry).field("keepCorner", clueTemplate.keepCorner);
    json.fieldUnlessDefault("signature", clueTemplate.signature);
    if (!clueTemplate.subtitles.empty())
        writeSubtitles(json.key("subtitles"), clueTemplate.subtitles);
}

Shape readShape(const Json& json)
{
    Shape shape{readItemName(json["name"]), readStencil(json["mask"])};
    json.rejectUnknownKeys();
    return shape;
}

/// Rejects duplicate names: recipes refer to items by name, so a duplicate could never be selected.
template <typename Item>
std::vector<Item> readNamedItems(const Json& list, Item (*read)(const Json&))
{
    constexpr int maxItemCount = 2'000;
    std::vector<Item> items;
    for (const Json& json : list.items(maxItemCount)) {
        Item item = read(json);
        for (const Item& existing : items) {
            if (equalsIgnoreCase(existing.name, item.name))
                json["name"].fail(translate("the name \"%1\" is used twice", item.name));
        }
        items.push_back(std::move(item));
    }
    return items;
}

} // namespace

Result<Template> readTemplateFile(std::string_view bytes)
{
    return readJson(bytes, [](const Json& root) {
        root.expectFormat(templateFormatName, templateFormatVersion);
        return readTemplate(root);
    });
}

std::string writeTemplateFile(const Template& clueTemplate)
{
    JsonWriter json;
    json.beginObject().field("format", templateFormatName).field("version", templateFormatVersion);
    writeTemplateMembers(json, clueTemplate);
    return json.end().finish();
}

std::vector<Template> readTemplates(const Json& list)
{
    return readNamedItems(list, readTemplate);
}

std::vector<Shape> readShapes(const Json& list)
{
    return readNamedItems(list, readShape);
}

Library readLibraryMembers(const Json& object)
{
    Library library{readTemplates(object["templates"]),
                    readShapes(object["shapes"]),
                    {},
                    readPlayerProfiles(object["players"])};
    if (const Json shares = object["clueShares"]) {
        for (const Json& group : shares.members()) {
            library.shares[group.key()] = {group["baseline"].toInt(0, 1000), group["minimum"].toInt(0, 1000)};
            group.rejectUnknownKeys();
        }
    }
    library.texts = object["text"] ? readLevelTexts(object["text"]) : getDefaultLevelTexts();
    return library;
}

void writeLibraryMembers(JsonWriter& json, const Library& library)
{
    json.key("templates").beginList();
    for (const Template& clueTemplate : library.templates) {
        writeTemplateMembers(json.beginObject(), clueTemplate);
        json.end();
    }
    json.end().key("shapes").beginList();
    for (const Shape& shape : library.shapes) {
        writeStencil(json.beginObject().field("name", shape.name), shape.stencil);
        json.end();
    }
    json.end().key("clueShares").beginObject();
    for (const auto& [group, shares] : library.shares) {
        json.key(group).beginObject(JsonWriter::Inline);
        json.field("baseline", shares.baseline).field("minimum", shares.minimum).end();
    }
    writePlayerProfiles(json.end().key("players"), library.players);
    writeLevelTexts(json.key("text"), *library.texts);
}

} // namespace runegrid::inline model
