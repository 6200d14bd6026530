#include "model/formats/CustomKeysFormat.h"
#include "model/formats/LevelFormat.h"
#include "model/formats/PackChapters.h"
#include "model/formats/PackFormat.h"
#include "model/formats/PackPresentation.h"
#include "model/formats/TutorialFormat.h"
#include "model/groups/GroupCatalog.h"
#include "model/puzzle/LevelPatterns.h"
#include "model/puzzle/TechniqueList.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace runegrid::inline model {

constexpr auto getEnumNames(TraceEvent::Kind)
{
    return makeEnumNames("event", "relabelled", "pinned", "anchored", "placed", "step-skipped", "topped-up",
                         "supported", "swapped-in", "pruned", "kept", "swaps-undone", "searched",
                         "search-added", "fit-added", "measured", "rejected", "accepted", "named");
}
static_assert(enumCount<TraceEvent::Kind> == static_cast<std::size_t>(TraceEvent::Kind::Named) + 1);

constexpr auto getEnumNames(KeepReason)
{
    return makeEnumNames("keep reason", "needed", "latin-uniqueness", "quality", "partner");
}

namespace {

constexpr int packLevelDepth = 2;
constexpr std::string_view packLevelSeparator = ",\n    ";

void writeTraceEvent(JsonWriter& json, const TraceEvent& event)
{
    using Kind = TraceEvent::Kind;
    json.beginObject(JsonWriter::Inline).field("stage", event.stage).field("event", event.kind);
    if (event.cell)
        writeCell(json.key("cell"), *event.cell);
    if (event.kind == Kind::Placed || event.kind == Kind::StepSkipped)
        json.field("step", event.detail);
    else if (event.kind == Kind::SwappedIn)
        json.field("round", event.detail);
    else if (event.kind == Kind::SwapsUndone)
        json.field("rounds", event.detail);
    else if (event.kind == Kind::Measured)
        json.field("effort", event.detail);
    else if (event.kind == Kind::FitAdded)
        json.field("reason", static_cast<FitReason>(event.detail) == FitReason::Swap ? "swap" : "shorten");
    else if (event.kind == Kind::Kept)
        json.field("reason", static_cast<KeepReason>(event.detail));
    json.end();
}

void writeTrace(JsonWriter& json, const Trace& trace)
{
    json.beginList();
    for (const Attempt& attempt : trace.attempts) {
        json.beginObject().field("tier", attempt.tier).field("fallback", attempt.isFallback);
        if (attempt.rejection) {
            json.field("rejection", attempt.rejection).field("reason", attempt.reason);
            writeNumberGrid(json.key("solution"), attempt.board.solution);
        }
        json.key("events").beginList();
        for (const TraceEvent& event : attempt.events)
            writeTraceEvent(json, event);
        json.end().end();
    }
    json.end();
}

} // namespace

std::string makeDefaultPackId(int number, const Board& board)
{
    // FNV-1a.
    std::uint64_t hash = 0xCBF29CE484222325;
    const auto hashValue = [&](std::uint64_t value) { hash = (hash ^ value) * 0x100000001B3; };
    for (int row = 0; row < board.order(); ++row) {
        hashValue(board.clues.row(row));
        for (int column = 0; column < board.order(); ++column)
            hashValue(board.solution.at(row, column));
    }
    std::string id = std::to_string(number) + '-';
    for (int shift = 60; shift >= 32; shift -= 4)
        id += "0123456789abcdef"[hash >> shift & 15];
    return id;
}

PackLevelInfo makePackLevelInfo(const NumberedLevel& level)
{
    const ProjectLevel& entry = *level.entry;
    return {level.number, entry.id, entry.locked, nullptr, {}, &entry.placement, &entry.translations};
}

void appendPackLevel(std::string& chunk, const Level& level, const PackLevelInfo& info)
{
    const Recipe& recipe = level.recipe;
    const Board& board = level.board;
    const Result<const Group*> foundGroup = findGroup(recipe.group);
    const Group& group = foundGroup ? **foundGroup : identifyGroup(board.solution);

    JsonWriter json(packLevelDepth);
    json.beginObject().field("number", info.number);
    json.field("id", info.id.empty() ? makeDefaultPackId(info.number, board) : info.id);
    json.field("title", level.title).field("subtitle", level.subtitle).field("group", group.name);
    json.key("smallGroup")
        .beginList(JsonWriter::Inline)
        .value(group.order())
        .value(group.smallGroupIndex)
        .end();
    json.field("template", recipe.templateName).field("phase", recipe.phase).field("shape", recipe.shape);
    json.key("seed").writeSeed(recipe.seed).field("rules", recipe.rules);
    json.fieldUnlessDefault("hideIdentity", recipe.hideIdentity);
    const TechniqueSet patterns = getLevelPatterns(board, recipe.rules, recipe.patterns);
    json.field("patterns", listTechniques(patterns));
    if (patterns.contains(Technique::CosetBlock))
        json.field("blockSize", findBlockSize(board.solution));
    json.field("tier", level.tier).field("effort", level.effort).field("targetClues", level.targetClues);
    writePackPlacement(json, level, info.placement);
    json.field("fallback", level.isFallback()).fieldUnlessDefault("fallbackReason", level.fallbackReason);
    json.field("locked", info.locked).field("identity", board.identity);
    writePackPresentation(json, level, group);
    writeSymbols(json.key("symbols"), level);
    writeNumberGrid(json.key("solution"), board.solution);
    writeNumberGrid(json.key("clues"), board.puzzle());
    writeCells(json.key("pins"), recipe.pins);
    writeCells(json.key("bans"), recipe.bans);
    CustomKeys customKeys = level.customKeys;
    if (!level.tutorial.empty()) {
        writePackTutorial(json, level.tutorial);
        std::erase_if(customKeys, [](const CustomKey& key) { return key.name == "tutorial"; });
    }
    writePackCustomKeys(json, customKeys);
    if (info.translations)
        writePackTranslations(json, level, *info.translations);
    const bool canWriteReport = !containsReportKey(level.customKeys);
    if (info.writeExtraMembers && canWriteReport)
        info.writeExtraMembers(json);
    if (info.trace && canWriteReport)
        writeTrace(json.key("trace"), *info.trace);
    chunk += packLevelSeparator;
    chunk += json.end().takeOutput();
}

std::string PackStream::formatChunk(std::string_view chunk)
{
    if (chunk.empty() || std::exchange(m_started, true))
        return std::string(chunk);
    // Every level in a chunk starts with a comma, which must be removed from the first level of the pack.
    return formatHeader().append(chunk.substr(1));
}

std::string PackStream::finish()
{
    return m_started ? "\n  ]\n}\n" : formatHeader() + "]\n}\n";
}

std::string PackStream::formatHeader() const
{
    JsonWriter json;
    json.beginObject().field("format", packFormatName).field("version", packFormatVersion);
    json.field("effortUnit", EffortUnit::Seconds);
    writePackCustomKeys(json, m_customKeys);
    return json.key("levels").beginList().takeOutput();
}

std::string writePack(const Level& level, const PackLevelInfo& info)
{
    std::string chunk;
    appendPackLevel(chunk, level, info);
    PackStream pack;
    const std::string start = pack.formatChunk(chunk);
    return start + pack.finish();
}

std::string formatPackChunk(std::span<const NumberedLevel> levels)
{
    std::string chunk;
    for (const NumberedLevel& level : levels)
        appendPackLevel(chunk, level.entry->level, makePackLevelInfo(level));
    return chunk;
}

std::string writePack(std::span<const NumberedLevel> levels, const CustomKeys& customKeys)
{
    PackStream pack(customKeys);
    std::string bytes = pack.formatChunk(formatPackChunk(levels));
    bytes += pack.finish();
    return bytes;
}

std::vector<NumberedLevel> getLockedLevels(std::span<const NumberedLevel> levels)
{
    std::vector<NumberedLevel> locked;
    std::ranges::copy_if(levels, std::back_inserter(locked),
                         [](const NumberedLevel& level) { return level.entry->locked; });
    return locked;
}

} // namespace runegrid::inline model
