#pragma once

#include "model/groups/Group.h"
#include "model/puzzle/Subtitle.h"

#include <map>

namespace runegrid::inline model {

class Json;
class JsonWriter;

/// The maximum length of each list.
constexpr int maxTextListSize = 10'000;

/// The lists from which titles and subtitles are generated.
struct LevelTexts {
    /// Overrides of the catalog's family names, by group name.
    std::map<std::string, std::string> families;
    /// A title joins one adjective and one noun.
    std::vector<std::string> adjectives;
    std::vector<std::string> nouns;
    std::vector<Subtitle> subtitles;

    const std::string& getFamilyName(const Group& group) const;
    bool operator==(const LevelTexts&) const = default;
};

/// Returns the content of resources/names.json, loaded once. Thread-safe.
const LevelTexts& getDefaultLevelTexts();

LevelTexts readLevelTexts(const Json& json);
void writeLevelTexts(JsonWriter& json, const LevelTexts& texts);
/// Returns an empty list if the key is missing.
std::vector<Subtitle> readSubtitles(const Json& list);
void writeSubtitles(JsonWriter& json, const std::vector<Subtitle>& subtitles);

} // namespace runegrid::inline model
