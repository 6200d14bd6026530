#pragma once

#include "model/project/TranslationLookup.h"

// The list that a translator works through, in which each shared phrase occurs once.
namespace runegrid::inline model {

struct TranslationUnit {
    enum class Kind : std::uint8_t { ChapterName, Phrase, LevelText };

    Kind kind = Kind::Phrase;
    /// The ID of the chapter, or of the first level that uses the text.
    std::string ownerId;
    TextKey key;
    int firstLevelNumber = 0;
    int levelCount = 0;
    std::string source;
    ResolvedText translation;
};

/// Lists the names of the chapters that have levels, then the texts of the levels in playing order. A
/// generated title that has no translation as a whole is listed as its parts.
std::vector<TranslationUnit> listTranslationUnits(const Project& project, const std::string& language);

/// Stores `text` as the current translation of `unit`. Does nothing if its language or owner no longer
/// exists.
void translateUnit(Project& project, const std::string& language, const TranslationUnit& unit,
                   const std::string& text);

} // namespace runegrid::inline model
