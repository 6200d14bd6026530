#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace runegrid::inline model {

/// One value for a %1 to %9 placeholder.
struct TextArgument {
    TextArgument(std::string value) : text(std::move(value)) {}
    TextArgument(std::string_view value) : text(value) {}
    TextArgument(const char* value) : text(value) {}
    TextArgument(std::integral auto value) : text(std::to_string(value)) {}

    std::string text;
};

/// Returns the translation of `pattern`, without formatting it.
std::string lookUpPattern(const char* pattern);
/// Returns the translated plural form for `count`, without formatting it.
std::string lookUpPluralPattern(const char* singular, const char* plural, std::int64_t count);

/// Replaces %1 to %9 with `arguments`, and %n with `count` if it is given.
std::string formatPattern(const std::string& pattern, std::initializer_list<TextArgument> arguments,
                          std::optional<std::int64_t> count = {});

/// Marks a string literal for extraction. Pass it to translate() where it is used.
constexpr const char* markForTranslation(const char* pattern)
{
    return pattern;
}

/// Translates and formats `pattern`, for layers without tr(): translate("%1 is pinned", formatCell(cell)).
template <typename... Arguments>
std::string translate(const char* pattern, const Arguments&... arguments)
{
    return formatPattern(lookUpPattern(pattern), {TextArgument(arguments)...});
}

/// Like translate(), with the plural form for `count`: translatePlural("%n level", "%n levels", count).
template <typename... Arguments>
std::string translatePlural(const char* singular, const char* plural, std::int64_t count,
                            const Arguments&... arguments)
{
    return formatPattern(lookUpPluralPattern(singular, plural, count), {TextArgument(arguments)...}, count);
}

/// Returns the translation of `pattern` for `count` (-1 if it has no plural forms), or an empty string.
using Translator = std::function<std::string(const char* pattern, int count)>;

/// Sets the function that looks up patterns. Call it before any worker thread starts.
void setTranslator(Translator translator);

/// Returns "a, b and c", or "a, b and 7 more" if the list is truncated after `maxCount` items.
std::string formatList(std::span<const std::string> items, std::size_t maxCount = 12);

/// Compares ignoring ASCII case. Used for the names of groups, templates, shapes and enumerators.
bool equalsIgnoreCase(std::string_view a, std::string_view b);

} // namespace runegrid::inline model
