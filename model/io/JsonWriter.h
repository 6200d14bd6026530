#pragma once

#include "model/base/EnumNames.h"

#include <cstdint>
#include <optional>

namespace runegrid::inline model {

/// Writes JSON in the order given, with the same bytes on every platform and in every locale.
///
///     JsonWriter json;
///     json.beginObject().field("name", name).field("tier", Tier::Sets).field("sizes", sizes);
///     json.key("clues").beginObject(JsonWriter::Inline).field("mean", 4.5).end();
///     return json.end().finish();
class JsonWriter {
public:
    enum Layout : std::uint8_t {
        /// One line per item.
        Lines,
        /// A single line, including all nested values.
        Inline,
    };

    /// `depth` is the initial indentation level, for a fragment that is embedded in another document.
    explicit JsonWriter(int depth = 0) : m_depth(depth) {}

    JsonWriter& beginObject(Layout layout = Lines) { return beginScope('{', '}', layout); }
    JsonWriter& beginList(Layout layout = Lines) { return beginScope('[', ']', layout); }
    JsonWriter& end();
    JsonWriter& key(std::string_view name);

    JsonWriter& null() { return writeRaw("null"); }
    JsonWriter& value(bool flag) { return writeRaw(flag ? "true" : "false"); }
    JsonWriter& value(std::integral auto number) { return writeInteger(static_cast<std::int64_t>(number)); }
    /// Rounded to six decimals, without trailing zeros; null when it is not finite.
    JsonWriter& value(double number);
    JsonWriter& value(std::string_view text);
    JsonWriter& value(const std::string& text) { return value(std::string_view(text)); }
    JsonWriter& value(const char* text) { return value(std::string_view(text)); }
    template <typename Enum>
        requires std::is_enum_v<Enum>
    JsonWriter& value(Enum enumValue)
    {
        return value(enumToString(enumValue));
    }
    template <typename T>
    JsonWriter& value(const std::optional<T>& optionalValue)
    {
        return optionalValue ? value(*optionalValue) : null();
    }
    /// Writes an inline list.
    template <typename T>
    JsonWriter& value(const std::vector<T>& items)
    {
        beginList(Inline);
        for (const T& item : items)
            value(item);
        return end();
    }
    /// Writes `number` as a string, because JSON readers round large numbers.
    JsonWriter& writeSeed(std::uint64_t number) { return value(std::to_string(number)); }
    /// Writes `json`, which is already serialized, unchanged.
    JsonWriter& writeRaw(std::string_view json);

    template <typename T>
    JsonWriter& field(std::string_view name, const T& content)
    {
        return key(name).value(content);
    }
    /// Omits the key if `content` equals `defaultValue`, the value that readers assume.
    template <typename T>
    JsonWriter& fieldUnlessDefault(std::string_view name, const T& content,
                                   const std::type_identity_t<T>& defaultValue = {})
    {
        return content == defaultValue ? *this : field(name, content);
    }

    /// Returns and clears the buffered output; writing can continue.
    std::string takeOutput();
    /// Like takeOutput(), but appends the final newline of the file.
    std::string finish();

private:
    struct Scope {
        char closingBracket;
        Layout layout;
        bool empty;
    };

    JsonWriter& beginScope(char openingBracket, char closingBracket, Layout layout);
    JsonWriter& writeInteger(std::int64_t number);
    void writeSeparator();
    void writeNewline();

    std::string m_text;
    std::vector<Scope> m_scopes;
    int m_depth;
    bool m_afterKey = false;
};

} // namespace runegrid::inline model
