#include "model/io/Json.h"
#include "model/io/JsonTree.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <tuple>

namespace runegrid::inline model {
namespace {

/// Limits the memory used for a file within the size limit. A streamed list counts as one item.
constexpr std::size_t maxJsonValues = 4'000'000;

/// Iterates over the source through an external pointer, because nlohmann's SAX events carry no source
/// position.
struct SharedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char** position;
    const char* end = nullptr;

    reference operator*() const { return **position; }
    SharedCursor& operator++()
    {
        // Indentation is a quarter of a file. It can be skipped, because a line break never continues a
        // token.
        const char* next = *position;
        if (*next++ == '\n') {
            while (next != end && *next == ' ')
                ++next;
        }
        *position = next;
        return *this;
    }
    bool operator==(const SharedCursor& other) const { return *position == *other.position; }
};

/// Builds a JsonTree from nlohmann's SAX events. An event handler returns false to abort parsing.
class TreeBuilder {
public:
    TreeBuilder(JsonTree& tree, const StreamedList& streamed)
        : m_tree(tree), m_streamed(streamed), m_cursor(tree.source.data())
    {
    }

    bool parse()
    {
        const char* end = m_cursor + m_tree.source.size();
        return nlohmann::json::sax_parse(SharedCursor{&m_cursor, end}, SharedCursor{&end}, this);
    }

    /// Parses only up to the root object's "format".
    std::string parseFormat()
    {
        m_format.emplace();
        parse();
        return *m_format;
    }

    bool null() { return addNode(Type::Null); }
    bool boolean(bool value) { return addNode(Type::Bool, value ? 1 : 0); }
    bool number_unsigned(std::uint64_t value) { return addNode(Type::Natural, value); }
    bool number_integer(std::int64_t value) { return addNode(Type::Negative, value); }
    bool number_float(double value, const std::string& token)
    {
        return addNode(Type::Real, std::bit_cast<std::uint64_t>(value), m_tree.storeString(token));
    }
    bool string(const std::string& text)
    {
        if (m_format && m_openContainers.size() == 1 && m_tree.getString(m_key) == "format") {
            *m_format = text;
            return false;
        }
        return addNode(Type::Text, 0, m_tree.storeString(text));
    }
    static bool binary(const nlohmann::json::binary_t&) { return false; }
    bool start_object(std::size_t) { return openContainer(Type::Object); }
    bool start_array(std::size_t) { return openContainer(Type::List); }
    bool end_object() { return hasUniqueKeys(m_openContainers.back()) && closeContainer(); }
    bool end_array() { return closeContainer(); }

    bool key(const std::string& name)
    {
        m_key = m_tree.storeString(name);
        return true;
    }

    bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception& error)
    {
        // The message reads "[id] parse error at line 1, column 2: context - cause; last read: '...'".
        std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause = cause.substr(dash == std::string_view::npos ? cause.find("] ") + 2 : dash + 3, 200);
        cause = cause.substr(0, cause.find("; last read"));
        if (cause.starts_with("invalid literal"))
            return failAt(
                offset(),
                translate("not valid JSON, which has no comments and puts all text in double quotes"));
        return failAt(offset(), translate("not valid JSON: %1", cause));
    }

private:
    using Type = JsonTree::Type;

    /// The parser reads one character past a number, which may be the end of its line.
    std::uint32_t offset() const
    {
        const char* last = m_cursor - 1;
        while (*last == ' ' && last != m_tree.source.data())
            --last;
        return static_cast<std::uint32_t>(last - m_tree.source.data());
    }

    bool failAt(std::size_t errorOffset, const std::string& cause)
    {
        m_tree.error = Error{translate("line %1: %2", m_tree.getLineNumber(errorOffset), cause)};
        return false;
    }

    bool addNode(Type type, std::uint64_t bits = 0, JsonTree::Span content = {})
    {
        const auto index = static_cast<std::uint32_t>(m_tree.nodes.size());
        if (index == maxJsonValues)
            return failAt(offset(), translate("more values than the limit of %1", maxJsonValues));
        const std::uint32_t parent = m_openContainers.empty() ? 0 : m_openContainers.back();
        const std::uint32_t position = m_openContainers.empty() ? 0 : m_tree.nodes[parent].content.size++;
        m_tree.nodes.push_back({type, false, parent, position, index + 1, offset(), m_key, content, bits});
        m_key = {};
        return type == Type::List || type == Type::Object || finishNode(index);
    }

    bool openContainer(Type type)
    {
        if (m_openContainers.size() == maxJsonDepth)
            return failAt(offset(), translate("nested deeper than the limit of %1 levels", maxJsonDepth));
        const auto index = static_cast<std::uint32_t>(m_tree.nodes.size());
        if (m_streamed.read && type == Type::List && m_openContainers.size() == 1 &&
            m_tree.getString(m_key) == m_streamed.key) {
            m_streamedNode = index;
            m_retainedStringsSize = m_tree.strings.size();
        }
        if (!addNode(type))
            return false;
        m_openContainers.push_back(index);
        return true;
    }

    bool closeContainer()
    {
        const std::uint32_t index = m_openContainers.back();
        m_openContainers.pop_back();
        m_tree.nodes[index].end = static_cast<std::uint32_t>(m_tree.nodes.size());
        return finishNode(index);
    }

    bool finishNode(std::uint32_t index)
    {
        if (m_streamedNode == 0 || m_tree.nodes[index].parent != m_streamedNode)
            return true;
        if (std::cmp_greater_equal(m_tree.nodes[index].position, m_streamed.maxCount)) {
            return failAt(m_tree.nodes[index].offset,
                          translate("more %1 than the limit of %2", m_streamed.key, m_streamed.maxCount));
        }
        // Parsing continues after an error, because a later "version" key may explain it.
        if (!m_tree.error)
            m_streamed.read(Json(m_tree, index));
        m_tree.nodes.resize(index);
        m_tree.strings.resize(m_retainedStringsSize);
        return true;
    }

    bool hasUniqueKeys(std::uint32_t object)
    {
        m_keys.clear();
        for (std::uint32_t child = object + 1; child < m_tree.nodes.size(); child = m_tree.nodes[child].end) {
            const std::string_view name = m_tree.getString(m_tree.nodes[child].key);
            m_keys.emplace_back(computeKeyDigest(name), name, child);
        }
        std::ranges::sort(m_keys);
        const auto duplicate = std::ranges::adjacent_find(
            m_keys, {}, [](const Key& key) { return std::tie(get<0>(key), get<1>(key)); });
        if (duplicate == m_keys.end())
            return true;
        m_tree.error.reset();
        m_tree.fail(get<2>(duplicate[1]), translate("the key appears twice"));
        return false;
    }

    /// Distinguishes most keys without comparing their text.
    static std::size_t computeKeyDigest(std::string_view name)
    {
        return name.empty() ? 0
                            : name.size() << 16 | static_cast<std::uint8_t>(name.front()) << 8 |
                                  static_cast<std::uint8_t>(name.back());
    }

    /// The digest, the text and the node of a key.
    using Key = std::tuple<std::size_t, std::string_view, std::uint32_t>;

    JsonTree& m_tree;
    const StreamedList& m_streamed;
    const char* m_cursor;
    std::vector<std::uint32_t> m_openContainers;
    JsonTree::Span m_key;
    std::uint32_t m_streamedNode = 0;
    std::size_t m_retainedStringsSize = 0;
    std::vector<Key> m_keys;
    std::optional<std::string> m_format;
};

/// No line of valid JSON starts with a conflict marker, so this is called only after a parse failure.
std::optional<Error> findMergeConflicts(std::string_view source)
{
    std::vector<std::string> lines;
    int line = 1;
    for (std::size_t start = 0; start < source.size(); ++line) {
        const std::string_view remaining = source.substr(start);
        const bool isOrphanMarker =
            lines.empty() && (remaining.starts_with("=======") || remaining.starts_with(">>>>>>>"));
        if (remaining.starts_with("<<<<<<<") || isOrphanMarker)
            lines.push_back(std::to_string(line));
        start = std::min(source.find('\n', start), source.size()) + 1;
    }
    if (lines.empty())
        return {};
    if (lines.size() == 1)
        return Error{
            translate("line %1: a merge conflict marker; resolve the conflict first", lines.front())};
    return Error{
        translate("lines %1: merge conflict markers; resolve the conflicts first", formatList(lines))};
}

} // namespace

std::string peekJsonFormat(std::string_view bytes, std::string_view listKey)
{
    JsonTree tree(bytes);
    const StreamedList skipped{listKey, std::numeric_limits<int>::max(), [](const Json&) {}};
    return TreeBuilder(tree, skipped).parseFormat();
}

Result<> visitJson(std::string_view bytes, const std::function<void(const Json& root)>& visit,
                   const StreamedList& streamed)
{
    JsonTree tree(bytes);
    if (tree.source.find_first_not_of(" \t\r\n") == std::string_view::npos)
        return Error{translate("the file is empty")};
    if (!TreeBuilder(tree, streamed).parse())
        return findMergeConflicts(tree.source).value_or(*tree.error);
    visit(Json(tree, 0));
    if (tree.error)
        return *tree.error;
    return {};
}

} // namespace runegrid::inline model
