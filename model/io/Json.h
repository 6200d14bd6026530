#pragma once

#include "model/base/EnumNames.h"

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>

namespace runegrid::inline model {

constexpr int maxJsonDepth = 64;

struct JsonTree;

/// One value of the document being read. Valid only during readJson().
///
/// There are no implicit conversions. A wrong type, an out-of-range value or a missing key is recorded as an
/// error with its line and path, and a safe default (the minimum, an empty list) is returned, so readers need
/// no error branches. readJson() returns the first recorded error.
class Json {
public:
    /// False if the key is missing or its value is null.
    explicit operator bool() const;
    bool isBool() const;
    bool isNumber() const;
    bool isText() const;
    bool isList() const;
    bool isObject() const;

    Json operator[](std::string_view key) const;
    /// Like operator[], but the member still counts as never accessed.
    Json peekMember(std::string_view key) const;
    /// The members of an object, in file order.
    std::vector<Json> members() const;
    /// The key of this member in its parent object.
    std::string key() const;
    /// Records an error for any member that was never accessed, so that a misspelled key is not silently
    /// ignored.
    void rejectUnknownKeys() const;
    /// The members that were never accessed, in file order.
    std::vector<Json> getUnknownMembers() const;
    /// Returns this value as one line of JSON; numbers keep their digits. Records an error if it contains
    /// more than `maxDepth` levels of lists and objects.
    std::string serialize(int maxDepth) const;

    std::vector<Json> items(int maxCount = std::numeric_limits<int>::max()) const;
    /// Returns an empty list if the key is missing.
    std::vector<Json> getOptionalItems(int maxCount = std::numeric_limits<int>::max()) const;
    /// Records an error and returns an empty list unless the list has exactly `count` items.
    std::vector<Json> getExactItems(int count) const;

    bool toBool() const;
    int toInt(int minimum, int maximum) const;
    double toNumber() const;
    std::string toText() const;
    /// Accepts 0 to 2^64-1, as a string or as an integer.
    std::uint64_t toSeed() const;
    template <typename Enum>
    Enum toEnum() const
    {
        return unwrapResult(parseEnum<Enum>(toText()));
    }

    // Accessors for optional keys.
    bool toBoolOr(bool fallback) const { return *this ? toBool() : fallback; }
    int toIntOr(int fallback, int minimum, int maximum) const
    {
        return *this ? toInt(minimum, maximum) : fallback;
    }
    std::string toTextOr(const std::string& fallback = {}) const { return *this ? toText() : fallback; }
    template <typename Enum>
    Enum toEnumOr(Enum fallback) const
    {
        return *this ? toEnum<Enum>() : fallback;
    }
    template <typename Enum>
    std::optional<Enum> toOptionalEnum() const
    {
        return *this ? std::optional(toEnum<Enum>()) : std::nullopt;
    }

    /// Returns the results of `read` for each item; empty if the key is missing.
    template <typename Read>
    auto toList(Read&& read, int maxCount = std::numeric_limits<int>::max()) const
    {
        std::vector<std::invoke_result_t<Read&, const Json&>> values;
        for (const Json& item : getOptionalItems(maxCount)) {
            if (!hasError())
                values.push_back(std::invoke(read, item));
        }
        return values;
    }

    /// Records an error at this value, unless the document already has one.
    void fail(const std::string& cause) const;
    /// Returns whether an error has been recorded anywhere in the document.
    bool hasError() const;
    /// Returns and clears the document's error, for readers that report it and continue.
    std::optional<Error> takeError() const;
    /// Returns the value of `result`. On failure, records the error at this value and returns T().
    template <typename T>
    T unwrapResult(Result<T> result) const
    {
        if (result)
            return *std::move(result);
        fail(result.error().message);
        return T();
    }

    /// For the root value: records an error unless "format" equals `format` and "version" is at most
    /// `maxVersion`. This error replaces any earlier one, which would be misleading for a file of another
    /// format.
    void expectFormat(std::string_view format, int maxVersion) const;

    /// Used by the parser.
    Json(JsonTree& tree, std::uint32_t node) : m_tree(&tree), m_node(node) {}

private:
    bool expect(bool condition, const char* expected) const;

    JsonTree* m_tree;
    std::uint32_t m_node;
};

/// A long list under `key` in the root object. Each item is passed to `read` as soon as it is parsed and then
/// discarded, so memory use is independent of the list length. The list is empty in the parsed root object.
struct StreamedList {
    std::string_view key;
    int maxCount = 0;
    std::function<void(const Json& item)> read;
};

/// Rejects syntax errors, duplicate keys, nesting deeper than maxJsonDepth and merge conflict markers,
/// reporting the line number. Supports byte-order marks.
Result<> visitJson(std::string_view bytes, const std::function<void(const Json& root)>& visit,
                   const StreamedList& streamed = {});

/// Returns the root object's "format" without parsing further; empty if it is missing. `listKey` is the key
/// of a StreamedList.
std::string peekJsonFormat(std::string_view bytes, std::string_view listKey);

/// readJson(bytes, [](const Json& root) { return root["size"].toInt(1, 32); }) returns a Result<int>.
template <typename Read, typename T = std::invoke_result_t<Read&, const Json&>>
Result<T> readJson(std::string_view bytes, Read&& read, const StreamedList& streamed = {})
{
    std::optional<T> value;
    const Result<> visited = visitJson(
        bytes, [&](const Json& root) { value = read(root); }, streamed);
    if (!visited)
        return visited.error();
    return *std::move(value);
}

} // namespace runegrid::inline model
