#pragma once

#include "model/base/EnumNames.h"

#include <map>

namespace runegrid::inline model {

enum class TextField : std::uint8_t { Title, Subtitle, Tutorial };

constexpr auto getEnumNames(TextField)
{
    return makeEnumNames("field", "title", "subtitle", "tutorial");
}

/// Identifies one text of a level.
struct TextKey {
    TextField field = TextField::Title;
    /// The index of the tutorial step; 0 for the other fields.
    int stepIndex = 0;

    auto operator<=>(const TextKey&) const = default;
};

struct Translation {
    /// The text that was translated. The translation is outdated once the actual text differs.
    std::string source;
    std::string text;

    bool operator==(const Translation&) const = default;
};

/// A translation that belongs to one level.
struct LevelTranslation {
    std::string language;
    TextKey key;
    Translation translation;

    bool operator==(const LevelTranslation&) const = default;
};

/// The translations into one language that do not belong to a single level.
struct Language {
    /// Translations of generated text, by source text.
    std::map<std::string, std::string, std::less<>> phrases;
    /// By chapter ID.
    std::map<std::string, Translation> chapterNames;

    bool operator==(const Language&) const = default;
};

struct Localization {
    /// The language code of the text that levels and chapters store.
    std::string sourceLanguage = "en";
    /// By language code. Never contains `sourceLanguage`.
    std::map<std::string, Language> languages;

    bool operator==(const Localization&) const = default;
};

} // namespace runegrid::inline model
