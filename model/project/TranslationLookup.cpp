#include "model/project/TranslationLookup.h"

#include "model/naming/LevelName.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace runegrid::inline model {
namespace {

/// Returns the translation of `source` as one phrase or, for a title, composed from its parts. Empty if
/// missing.
std::string findPhraseTranslation(const Language& language, const std::string& source, TextField field)
{
    const auto findPhrase = [&](std::string_view phrase) {
        const auto found = language.phrases.find(phrase);
        return found == language.phrases.end() ? std::string() : found->second;
    };
    if (std::string whole = findPhrase(source); !whole.empty() || field != TextField::Title)
        return whole;
    const TitleParts parts = splitTitle(source);
    std::string title = findPhrase(parts.family);
    const std::string descriptor = findPhrase(parts.descriptor);
    if (title.empty() || descriptor.empty() != parts.descriptor.empty())
        return {};
    return title.append(descriptor.empty() ? "" : ": ").append(descriptor).append(parts.numeral);
}

} // namespace

Result<std::string> parseLanguageCode(std::string_view text)
{
    static const QRegularExpression pattern(
        QRegularExpression::anchoredPattern("[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}"));
    const QString code = QString::fromUtf8(text).trimmed().toLower().replace(u'_', u'-');
    if (!pattern.match(code).hasMatch())
        return Error{translate("\"%1\" is not a language code such as de, pt-BR or zh-Hans", text)};
    QStringList subtags = code.split(u'-');
    for (qsizetype index = 1; index < subtags.size(); ++index) {
        // A region is in upper case, and a script is capitalized.
        const qsizetype upperCaseCount = subtags[index].size() == 2 ? 2 : subtags[index].size() == 4 ? 1 : 0;
        subtags[index].replace(0, upperCaseCount, subtags[index].left(upperCaseCount).toUpper());
    }
    return subtags.join(u'-').toStdString();
}

Result<std::string> findLanguageCode(const Localization& localization, std::string_view text)
{
    Result<std::string> code = parseLanguageCode(text);
    if (!code || *code == localization.sourceLanguage || localization.languages.contains(*code))
        return code;
    std::vector<std::string> codes{localization.sourceLanguage};
    for (const auto& language : localization.languages)
        codes.push_back(language.first);
    return Error{translate("the project has no language \"%1\"; it has %2", *code, formatList(codes))};
}

std::vector<TextKey> getTextKeys(const Level& level)
{
    std::vector<TextKey> keys{{TextField::Title}, {TextField::Subtitle}};
    for (int stepIndex = 0; stepIndex < std::ssize(level.tutorial); ++stepIndex)
        keys.push_back({TextField::Tutorial, stepIndex});
    std::erase_if(keys, [&](TextKey key) { return getSourceText(level, key).empty(); });
    return keys;
}

const std::string& getSourceText(const Level& level, TextKey key)
{
    if (key.field == TextField::Tutorial)
        return level.tutorial[key.stepIndex].text;
    return key.field == TextField::Title ? level.title : level.subtitle;
}

bool isGeneratedText(const Level& level, TextKey key)
{
    if (key.field == TextField::Title)
        return hasGeneratedTitle(level);
    return key.field == TextField::Subtitle && hasGeneratedSubtitle(level);
}

TitleParts splitTitle(std::string_view title)
{
    TitleParts parts;
    const std::size_t lastSpace = title.rfind(' ');
    if (lastSpace != std::string_view::npos &&
        title.find_first_not_of("IVXLCDM0123456789", lastSpace + 1) == std::string_view::npos) {
        parts.numeral = title.substr(lastSpace);
        title.remove_suffix(parts.numeral.size());
    }
    const std::size_t colon = title.find(": ");
    parts.family = title.substr(0, colon);
    if (colon != std::string_view::npos)
        parts.descriptor = title.substr(colon + 2);
    return parts;
}

ResolvedText resolveTranslation(const Localization& localization, const std::string& language,
                                const ProjectLevel& entry, TextKey key)
{
    const std::string& source = getSourceText(entry.level, key);
    const auto shared = localization.languages.find(language);
    if (shared == localization.languages.end() || source.empty())
        return {};
    const Translation* atKey = nullptr;
    const Translation* ofMovedStep = nullptr;
    for (const LevelTranslation& own : entry.translations) {
        if (own.language == language && own.key == key)
            atKey = &own.translation;
        else if (own.language == language && own.key.field == key.field && own.translation.source == source)
            ofMovedStep = &own.translation;
    }
    if (atKey != nullptr && atKey->source == source)
        return {atKey->text, TranslationState::Current};
    if (ofMovedStep != nullptr)
        return {ofMovedStep->text, TranslationState::Current};
    if (std::string text = findPhraseTranslation(shared->second, source, key.field); !text.empty())
        return {std::move(text), TranslationState::Current};
    // A translation is not outdated but unrelated if its step has moved, or if the generator replaced the
    // text.
    if (atKey == nullptr || isGeneratedText(entry.level, key) ||
        (key.field == TextField::Tutorial &&
         std::ranges::count(entry.level.tutorial, atKey->source, &TutorialStep::text) > 0))
        return {};
    return {atKey->text, TranslationState::Outdated};
}

ResolvedText resolveChapterName(const Localization& localization, const std::string& language,
                                const Chapter& chapter)
{
    const auto shared = localization.languages.find(language);
    if (shared == localization.languages.end() || !shared->second.chapterNames.contains(chapter.id))
        return {};
    const Translation& name = shared->second.chapterNames.at(chapter.id);
    return {name.text, name.source == chapter.name ? TranslationState::Current : TranslationState::Outdated};
}

std::vector<LevelTranslation> resolveTranslations(const Localization& localization, const ProjectLevel& entry)
{
    std::vector<LevelTranslation> translations;
    for (const auto& language : localization.languages) {
        for (const TextKey key : getTextKeys(entry.level)) {
            ResolvedText resolved = resolveTranslation(localization, language.first, entry, key);
            if (resolved.state != TranslationState::Missing)
                translations.push_back(
                    {language.first,
                     key,
                     {resolved.state == TranslationState::Current ? getSourceText(entry.level, key)
                                                                  : std::string(),
                      std::move(resolved.text)}});
        }
    }
    return translations;
}

void TranslationGaps::addState(TranslationState state)
{
    missingCount += state == TranslationState::Missing ? 1 : 0;
    outdatedCount += state == TranslationState::Outdated ? 1 : 0;
}

TranslationGaps countTranslationGaps(const Localization& localization, const std::string& language,
                                     const ProjectLevel& entry)
{
    TranslationGaps gaps;
    for (const TextKey key : getTextKeys(entry.level))
        gaps.addState(resolveTranslation(localization, language, entry, key).state);
    return gaps;
}

} // namespace runegrid::inline model
