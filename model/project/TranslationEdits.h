#pragma once

#include "model/project/Project.h"

// Pure edits on a project's translations. They also apply to locked levels, because they change no source
// text. An empty `text` removes the translation.
namespace runegrid::inline model {

constexpr int maxLanguageCount = 100;

/// Returns the normalized `code`. Does nothing if the language exists. Fails on the source language.
Result<std::string> addLanguage(Localization& localization, std::string_view code);
/// Removes the language with all its translations.
void removeLanguage(Project& project, const std::string& language);
/// Fails if `code` is a target language.
Result<> setSourceLanguage(Localization& localization, std::string_view code);

void setPhraseTranslation(Language& language, const std::string& source, const std::string& text);
void setChapterTranslation(Language& language, const Chapter& chapter, const std::string& text);
/// Translates the text at `key` for `entry` alone.
void setOwnTranslation(ProjectLevel& entry, const std::string& language, TextKey key,
                       const std::string& text);
/// Translates generated text for every level that uses it, and other text for `entry` alone. `language` must
/// exist in `localization`.
void setTranslation(Localization& localization, const std::string& language, ProjectLevel& entry, TextKey key,
                    const std::string& text);

/// Copies the shared translations of the text at `key` into `entry`. Call it before that text is edited, so
/// that they become outdated instead of missing.
void detachTranslations(const Localization& localization, ProjectLevel& entry, TextKey key);

/// Adds the languages of `imported` to `project`, and each translation whose source text `project` has too
/// and translates differently. Levels are matched by number.
Result<> importTranslations(Project& project, const Project& imported);
/// Whether `imported` has levels of `project` with their text in another language.
bool isTranslationOf(const Project& imported, const Project& project);
/// Stores the text of `imported` as translations of the levels of `project` with
/// the same IDs. Changes no board and no source text.
Result<> importAsTranslation(Project& project, const Project& imported);

} // namespace runegrid::inline model
