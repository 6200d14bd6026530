#include "model/naming/LevelName.h"

#include "model/base/Text.h"
#include "model/groups/GroupCatalog.h"
#include "model/io/Resources.h"
#include "model/puzzle/Random.h"

#include <algorithm>
#include <set>

namespace runegrid::inline model {
namespace {

bool isNumberedOrdinal(int ordinal)
{
    constexpr int numberedTitleInterval = 25;
    return ordinal > 0 && (ordinal <= 2 || ordinal % numberedTitleInterval == 0);
}

std::string formatRomanNumeral(int number)
{
    static constexpr std::array<std::pair<int, const char*>, 13> numerals{{{1000, "M"},
                                                                           {900, "CM"},
                                                                           {500, "D"},
                                                                           {400, "CD"},
                                                                           {100, "C"},
                                                                           {90, "XC"},
                                                                           {50, "L"},
                                                                           {40, "XL"},
                                                                           {10, "X"},
                                                                           {9, "IX"},
                                                                           {5, "V"},
                                                                           {4, "IV"},
                                                                           {1, "I"}}};
    // 3999 is the largest standard Roman numeral.
    if (number > 3999)
        return std::to_string(number);
    std::string text;
    for (const auto& [value, letters] : numerals) {
        for (; number >= value; number -= value)
            text += letters;
    }
    return text;
}

/// Distinct for each `index`: once every pair of words is used, a numeral is appended.
std::string makeDescriptor(std::uint64_t index, const LevelTexts& texts)
{
    const std::uint64_t adjectiveCount = std::max<std::size_t>(1, texts.adjectives.size());
    const std::uint64_t nounCount = std::max<std::size_t>(1, texts.nouns.size());
    std::string descriptor;
    const auto appendWord = [&](const std::string& word) {
        descriptor.append(descriptor.empty() ? "" : " ").append(word);
    };
    if (!texts.adjectives.empty())
        appendWord(texts.adjectives[index % adjectiveCount]);
    if (!texts.nouns.empty())
        appendWord(texts.nouns[(index / adjectiveCount + index % adjectiveCount) % nounCount]);
    if (const std::uint64_t cycle = index / (adjectiveCount * nounCount); cycle > 0 || descriptor.empty())
        appendWord(formatRomanNumeral(static_cast<int>(cycle) + 1));
    return descriptor;
}

/// Never 0.
std::uint64_t computeTextHash(const std::string& text)
{
    std::uint64_t hash = 0;
    for (const char character : text)
        hash = splitMix64(hash ^ static_cast<unsigned char>(character));
    return hash >> 32 | 1;
}

/// Whether `text` is a built-in descriptor or subtitle, of this release or of 0.1.0. Packs and version 1
/// projects have no Level::textHash, so this identifies their generated text.
bool isBuiltInText(const std::string& text)
{
    static const std::set<std::string> builtInTexts = [] {
        const auto oldTexts = readJsonResource("format1-text.json",
                                               [](const Json& list) { return list.toList(&Json::toText); });
        std::set<std::string> all(oldTexts.begin(), oldTexts.end());
        const LevelTexts& texts = getDefaultLevelTexts();
        for (std::size_t index = 0; index < texts.adjectives.size() * texts.nouns.size(); ++index)
            all.insert(makeDescriptor(index, texts));
        for (const Subtitle& subtitle : texts.subtitles)
            all.insert(subtitle.text);
        return all;
    }();
    return builtInTexts.contains(text);
}

} // namespace

std::string makeLevelTitle(const Recipe& recipe, const Group& group, const LevelTexts& texts)
{
    const std::string& family = texts.getFamilyName(group);
    if (isNumberedOrdinal(recipe.ordinal))
        return family + ' ' + formatRomanNumeral(recipe.ordinal);
    const std::uint64_t pairCount =
        std::max<std::size_t>(1, texts.adjectives.size()) * std::max<std::size_t>(1, texts.nouns.size());
    return family + ": " +
           makeDescriptor(recipe.titleIndex > 0 ? recipe.titleIndex - 1
                                                : recipe.tableSeed.value_or(recipe.seed) % pairCount,
                          texts);
}

std::string explainLevelTitle(const Recipe& recipe)
{
    if (isNumberedOrdinal(recipe.ordinal)) {
        return translate(
            "The title is the family name and a numeral, as this is the campaign's level %1 of %2.",
            recipe.ordinal, recipe.group);
    }
    return recipe.titleIndex > 0
               ? translate("The title is the family name of %1 and a pair of words that no other level has.",
                           recipe.group)
               : translate("The title is the family name of %1 and a pair of words that the seed picks.",
                           recipe.group);
}

void setGeneratedText(Level& level, LevelName name)
{
    level.textHash = computeTextHash(name.title) << 32 | computeTextHash(name.subtitle);
    level.title = std::move(name.title);
    level.subtitle = std::move(name.subtitle);
}

bool hasGeneratedTitle(const Level& level)
{
    if (level.title.empty())
        return true;
    if (level.textHash != 0)
        return level.textHash >> 32 == computeTextHash(level.title);
    const Result<const Group*> group = findGroup(level.recipe.group);
    if (!group || !level.title.starts_with((*group)->family))
        return false;
    const std::string suffix = level.title.substr((*group)->family.size());
    if (suffix.starts_with(": "))
        return isBuiltInText(suffix.substr(2));
    constexpr int maxOrdinal = 20'000;
    for (int ordinal = 1; ordinal <= maxOrdinal; ++ordinal) {
        if (isNumberedOrdinal(ordinal) && suffix == ' ' + formatRomanNumeral(ordinal))
            return true;
    }
    return false;
}

bool hasGeneratedSubtitle(const Level& level)
{
    if (level.textHash != 0)
        return (level.textHash & 0xFFFF'FFFF) == computeTextHash(level.subtitle);
    return level.subtitle.empty() ? hasGeneratedTitle(level) : isBuiltInText(level.subtitle);
}

LevelName mergeAuthoredText(const Level& level, LevelName replacement)
{
    if (!hasGeneratedTitle(level))
        replacement.title = level.title;
    if (!hasGeneratedSubtitle(level))
        replacement.subtitle = level.subtitle;
    return replacement;
}

} // namespace runegrid::inline model
