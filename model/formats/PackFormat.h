#pragma once

#include "model/formats/LevelList.h"
#include "model/io/JsonWriter.h"
#include "model/puzzle/Trace.h"

#include <functional>
#include <span>

// Packs and overrides: complete boards for a game to load. See docs/formats.md.
namespace runegrid::inline model {

constexpr std::string_view packFormatName = "runegrid-pack";
constexpr int packFormatVersion = 1;
/// Higher than maxProjectLevels, because `generate` writes packs without a project.
constexpr int maxPackLevels = 100'000;

/// Per-level metadata in a pack.
struct PackLevelInfo {
    int number = 1;
    /// If empty, makeDefaultPackId() is used.
    std::string id = {};
    bool locked = false;
    /// If set, is written as the "trace" member.
    const Trace* trace = nullptr;
    /// Writes additional members: [](JsonWriter& json) { json.field("proven", true); }. Their names
    /// are listed in CustomKeysFormat.cpp. Skipped if the level has a custom key with such a name.
    std::function<void(JsonWriter&)> writeExtraMembers = {};
    /// If set, is written as "chapter", "role" and "date".
    const LevelPlacement* placement = nullptr;
    /// If set, is written as "translations".
    const std::vector<LevelTranslation>* translations = nullptr;
};

/// The result refers to the entry of `level`.
PackLevelInfo makePackLevelInfo(const NumberedLevel& level);

/// Returns the ID for a level that is not part of a project.
std::string makeDefaultPackId(int number, const Board& board);

/// Appends `level` to `chunk`, a possibly empty sequence of serialized levels. Thread-safe.
void appendPackLevel(std::string& chunk, const Level& level, const PackLevelInfo& info);

/// Serializes project levels as one chunk.
std::string formatPackChunk(std::span<const NumberedLevel> levels);

/// Concatenates chunks of levels into a pack without buffering them:
///
///     PackStream pack;
///     for (...)
///         file.write(pack.formatChunk(chunk));
///     file.write(pack.finish());
class PackStream {
public:
    /// `customKeys` are written as top-level members.
    explicit PackStream(CustomKeys customKeys = {}) : m_customKeys(std::move(customKeys)) {}

    /// Returns the bytes to write for the next chunk.
    std::string formatChunk(std::string_view chunk);
    std::string finish();

private:
    std::string formatHeader() const;

    CustomKeys m_customKeys;
    bool m_started = false;
};

/// Serializes a pack that contains only `level`.
std::string writePack(const Level& level, const PackLevelInfo& info = {});
/// Omits notes, approvals and requirements.
std::string writePack(std::span<const NumberedLevel> levels, const CustomKeys& customKeys = {});

/// Returns the locked levels, which are the content of an overrides file.
std::vector<NumberedLevel> getLockedLevels(std::span<const NumberedLevel> levels);

/// Reads a pack or overrides as Origin::Handmade levels in increasing number order. Writing them reproduces
/// the pack. See LevelList.h for what is verified, and for `corruptLevels`. `customKeys`, if not null,
/// receives the game's own top-level keys, and `effortUnit` the unit of the stored efforts.
Result<std::vector<NumberedLevel>> readPack(std::string_view bytes);
Result<std::vector<NumberedLevel>> inspectPack(std::string_view bytes,
                                               std::vector<CorruptLevel>* corruptLevels,
                                               CustomKeys* customKeys = nullptr,
                                               EffortUnit* effortUnit = nullptr);

} // namespace runegrid::inline model
