#include "model/base/Text.h"

#include "model/base/SourceLanguageScope.h"

#include <algorithm>

namespace runegrid::inline model {
namespace {

Translator currentTranslator;
thread_local int sourceLanguageDepth = 0;

std::string lookUpTranslation(const char* pattern, int count, const char* fallback)
{
    std::string translation =
        currentTranslator && sourceLanguageDepth == 0 ? currentTranslator(pattern, count) : std::string();
    return translation.empty() ? fallback : translation;
}

char toAsciiLower(char character)
{
    return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
}

} // namespace

SourceLanguageScope::SourceLanguageScope()
{
    ++sourceLanguageDepth;
}

SourceLanguageScope::~SourceLanguageScope()
{
    --sourceLanguageDepth;
}

std::string lookUpPattern(const char* pattern)
{
    return lookUpTranslation(pattern, -1, pattern);
}

std::string lookUpPluralPattern(const char* singular, const char* plural, std::int64_t count)
{
    return lookUpTranslation(singular, static_cast<int>(count), count == 1 ? singular : plural);
}

std::string formatPattern(const std::string& pattern, std::initializer_list<TextArgument> arguments,
                          std::optional<std::int64_t> count)
{
    std::string text;
    // Substitute in a single pass, so that a %1 inside an argument is not expanded.
    for (std::size_t index = 0; index < pattern.size(); ++index) {
        const auto argumentIndex = static_cast<std::size_t>(pattern[index + 1] - '1');
        if (pattern[index] == '%' && argumentIndex < arguments.size()) {
            text += arguments.begin()[argumentIndex].text;
            ++index;
        } else if (count && pattern[index] == '%' && pattern[index + 1] == 'n') {
            text += std::to_string(*count);
            ++index;
        } else {
            text += pattern[index];
        }
    }
    return text;
}

void setTranslator(Translator translator)
{
    currentTranslator = std::move(translator);
}

std::string formatList(std::span<const std::string> items, std::size_t maxCount)
{
    if (items.size() <= 1)
        return items.empty() ? std::string() : items.front();
    const std::size_t leadingCount = std::min(items.size() - 1, maxCount);
    std::string text = items.front();
    for (std::size_t index = 1; index < leadingCount; ++index)
        text += ", " + items[index];
    const std::size_t remainingCount = items.size() - leadingCount;
    return remainingCount == 1 ? translate("%1 and %2", text, items.back())
                               : translate("%1 and %2 more", text, remainingCount);
}

bool equalsIgnoreCase(std::string_view a, std::string_view b)
{
    return std::ranges::equal(a, b, {}, toAsciiLower, toAsciiLower);
}

} // namespace runegrid::inline model
