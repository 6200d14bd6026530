#pragma once

#include "model/project/Project.h"

#include <span>

// Queries on a project's translations.
namespace runegrid::inline model {

enum class TranslationState : std::uint8_t {
    Current,
    /// The source text changed after it was translated.
    Outdated,
    Missing,
};

struct ResolvedText {
    /// Empty if the state is Missing.
    std::string text;
    TranslationState state = TranslationState::Missing;
};

/// The parts of a generated title, "Family II" or "Family: Descriptor II".
struct TitleParts {
    std::string_view family;
    /// May be empty.
    std::string_view descriptor;
    /// Empty, or a space followed by a numeral.
    std::string_view numeral;
};

/// Returns `text` as a BCP 47 tag with conventional letter case: "pt_br" gives "pt-BR".
Result<std::string> parseLanguageCode(std::string_view text);
/// Like parseLanguageCode(), but fails unless the code is the source language or a language of
/// `localization`.
Result<std::string> findLanguageCode(const Localization& localization, std::string_view text);

/// Returns the keys of the non-empty texts of `level`.
std::vector<TextKey> getTextKeys(const Level& level);
const std::string& getSourceText(const Level& level, TextKey key);
/// Returns whether the generator wrote the title or subtitle, so that its translation is a shared phrase.
bool isGeneratedText(const Level& level, TextKey key);
TitleParts splitTitle(std::string_view title);

/// Prefers the level's own current translation, then a shared phrase, then its own outdated translation.
ResolvedText resolveTranslation(const Localization& localization, const std::string& language,
                                const ProjectLevel& entry, TextKey key);
ResolvedText resolveChapterName(const Localization& localization, const std::string& language,
                                const Chapter& chapter);
/// Returns every translation that applies to `entry`, sorted by language and key, with shared phrases
/// included. An outdated translation has an empty source.
std::vector<LevelTranslation> resolveTranslations(const Localization& localization,
                                                  const ProjectLevel& entry);

struct TranslationGaps {
    int missingCount = 0;
    int outdatedCount = 0;

    void addState(TranslationState state);
    bool empty() const { return missingCount + outdatedCount == 0; }
};

TranslationGaps countTranslationGaps(const Localization& localization, const std::string& language,
                                     const ProjectLevel& entry);

} // namespace runegrid::inline model
