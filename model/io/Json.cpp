#include "model/io/Json.h"

#include "model/io/JsonTree.h"
#include "model/io/JsonWriter.h"

#include <QString>

#include <bit>
#include <charconv>
#include <utility>

namespace runegrid::inline model {
namespace {

using JsonType = JsonTree::Type;

std::string quoteExcerpt(std::string_view text)
{
    constexpr qsizetype maxLength = 40;
    const QString start = QString::fromUtf8(text.substr(0, 8 * maxLength));
    return '"' + start.left(maxLength).toStdString() + (start.size() > maxLength ? "...\"" : "\"");
}

std::string formatValue(const JsonTree& tree, const JsonTree::Node& node)
{
    switch (node.type) {
    case JsonType::Missing:
    case JsonType::Null:
        return "null";
    case JsonType::Bool:
        return node.bits != 0 ? "true" : "false";
    case JsonType::Natural:
        return std::to_string(node.bits);
    case JsonType::Negative:
        return std::to_string(static_cast<std::int64_t>(node.bits));
    case JsonType::Real:
        return QString::number(std::bit_cast<double>(node.bits), 'g', 15).toStdString();
    case JsonType::Text:
        return quoteExcerpt(tree.getString(node.content));
    case JsonType::List:
        return translate("a list");
    case JsonType::Object:
        break;
    }
    return translate("an object");
}

std::vector<Json> getChildren(JsonTree& tree, std::uint32_t parent)
{
    std::vector<Json> children;
    children.reserve(tree.nodes[parent].content.size);
    for (std::uint32_t child = parent + 1; child < tree.nodes[parent].end; child = tree.nodes[child].end) {
        tree.nodes[child].accessed = true;
        children.emplace_back(tree, child);
    }
    return children;
}

void writeNode(JsonWriter& json, JsonTree& tree, std::uint32_t index, int maxDepth)
{
    const JsonTree::Node& node = tree.nodes[index];
    if (node.type == JsonType::Text) {
        json.value(tree.getString(node.content));
    } else if (node.type == JsonType::Real) {
        // The parser's token has the decimal separator of the C locale.
        std::string token(tree.getString(node.content));
        if (const std::size_t point = token.find_first_not_of("0123456789eE+-"); point != std::string::npos)
            token[point] = '.';
        json.writeRaw(token);
    } else if (node.type != JsonType::List && node.type != JsonType::Object) {
        json.writeRaw(formatValue(tree, node));
    } else {
        if (maxDepth == 0)
            tree.fail(index, translate("nested too deeply to be stored in a project"));
        const bool isObject = node.type == JsonType::Object;
        isObject ? json.beginObject(JsonWriter::Inline) : json.beginList(JsonWriter::Inline);
        for (std::uint32_t child = index + 1; child < node.end; child = tree.nodes[child].end)
            writeNode(isObject ? json.key(tree.getString(tree.nodes[child].key)) : json, tree, child,
                      maxDepth - 1);
        json.end();
    }
}

} // namespace

Json::operator bool() const
{
    return m_tree->nodes[m_node].type > JsonType::Null;
}

bool Json::isBool() const
{
    return m_tree->nodes[m_node].type == JsonType::Bool;
}

bool Json::isNumber() const
{
    const JsonType type = m_tree->nodes[m_node].type;
    return type >= JsonType::Natural && type <= JsonType::Real;
}

bool Json::isText() const
{
    return m_tree->nodes[m_node].type == JsonType::Text;
}

bool Json::isList() const
{
    return m_tree->nodes[m_node].type == JsonType::List;
}

bool Json::isObject() const
{
    return m_tree->nodes[m_node].type == JsonType::Object;
}

bool Json::expect(bool condition, const char* expected) const
{
    if (condition || hasError())
        return condition;
    const JsonTree::Node& node = m_tree->nodes[m_node];
    if (node.type == JsonType::Missing)
        fail(translate("missing; expected %1", translate(expected)));
    else
        fail(translate("expected %1, not %2", translate(expected), formatValue(*m_tree, node)));
    return false;
}

Json Json::operator[](std::string_view key) const
{
    std::vector<JsonTree::Node>& nodes = m_tree->nodes;
    if (expect(isObject(), "an object")) {
        for (std::uint32_t child = m_node + 1; child < nodes[m_node].end; child = nodes[child].end) {
            // Most keys differ in their length or first character, which is cheaper to test than operator==.
            const std::string_view name = m_tree->getString(nodes[child].key);
            if (name.size() == key.size() && (key.empty() || name.front() == key.front()) && name == key) {
                nodes[child].accessed = true;
                return {*m_tree, child};
            }
        }
    }
    // Append a placeholder node after the document, so that an error message can include the key.
    JsonTree::Node missing;
    missing.type = JsonType::Missing;
    missing.parent = m_node;
    missing.offset = nodes[m_node].offset;
    missing.key = m_tree->storeString(key);
    nodes.push_back(missing);
    return {*m_tree, static_cast<std::uint32_t>(nodes.size() - 1)};
}

Json Json::peekMember(std::string_view key) const
{
    const Json member = (*this)[key];
    m_tree->nodes[member.m_node].accessed = false;
    return member;
}

std::vector<Json> Json::members() const
{
    return expect(isObject(), "an object") ? getChildren(*m_tree, m_node) : std::vector<Json>();
}

std::string Json::key() const
{
    return std::string(m_tree->getString(m_tree->nodes[m_node].key));
}

void Json::rejectUnknownKeys() const
{
    for (const Json& member : getUnknownMembers())
        member.fail(translate("unknown key"));
}

std::vector<Json> Json::getUnknownMembers() const
{
    const std::vector<JsonTree::Node>& nodes = m_tree->nodes;
    std::vector<Json> unknownMembers;
    for (std::uint32_t child = m_node + 1; isObject() && child < nodes[m_node].end;
         child = nodes[child].end) {
        if (!nodes[child].accessed)
            unknownMembers.emplace_back(*m_tree, child);
    }
    return unknownMembers;
}

std::string Json::serialize(int maxDepth) const
{
    JsonWriter json;
    writeNode(json, *m_tree, m_node, maxDepth);
    return json.takeOutput();
}

std::vector<Json> Json::items(int maxCount) const
{
    if (!expect(isList(), "a list"))
        return {};
    const std::int64_t count = m_tree->nodes[m_node].content.size;
    if (count <= maxCount)
        return getChildren(*m_tree, m_node);
    fail(translate("%1 items are more than the limit of %2", count, maxCount));
    return {};
}

std::vector<Json> Json::getOptionalItems(int maxCount) const
{
    return *this ? items(maxCount) : std::vector<Json>();
}

std::vector<Json> Json::getExactItems(int count) const
{
    const std::int64_t found = m_tree->nodes[m_node].content.size;
    if (!isList() || found == count)
        return items();
    fail(translate("expected %1 items, not %2", count, found));
    return {};
}

bool Json::toBool() const
{
    return expect(isBool(), "true or false") && m_tree->nodes[m_node].bits != 0;
}

double Json::toNumber() const
{
    if (!expect(isNumber(), "a number"))
        return 0;
    const JsonTree::Node& node = m_tree->nodes[m_node];
    if (node.type == JsonType::Real)
        return std::bit_cast<double>(node.bits);
    return node.type == JsonType::Natural ? static_cast<double>(node.bits)
                                          : static_cast<double>(static_cast<std::int64_t>(node.bits));
}

int Json::toInt(int minimum, int maximum) const
{
    // Some tools write 3 as 3.0; that conversion is lossless.
    const JsonTree::Node& node = m_tree->nodes[m_node];
    if (node.type == JsonType::Natural || isNumber()) {
        const double number = node.type == JsonType::Natural ? static_cast<double>(node.bits) : toNumber();
        if (number >= minimum && number <= maximum && number == static_cast<int>(number))
            return static_cast<int>(number);
    }
    if (!hasError())
        expect(false, translate("a whole number from %1 to %2", minimum, maximum).c_str());
    return minimum;
}

std::string Json::toText() const
{
    if (!expect(isText(), "text in quotes"))
        return {};
    return std::string(m_tree->getString(m_tree->nodes[m_node].content));
}

std::uint64_t Json::toSeed() const
{
    const JsonTree::Node& node = m_tree->nodes[m_node];
    if (node.type == JsonType::Natural)
        return node.bits;
    const std::string_view digits = isText() ? m_tree->getString(node.content) : "";
    std::uint64_t seed = 0;
    const auto [end, errorCode] = std::from_chars(digits.data(), digits.data() + digits.size(), seed);
    expect(errorCode == std::errc() && end == digits.data() + digits.size(),
           "a seed from \"0\" to \"18446744073709551615\"");
    return seed;
}

void Json::fail(const std::string& cause) const
{
    m_tree->fail(m_node, cause);
}

bool Json::hasError() const
{
    return m_tree->error.has_value();
}

std::optional<Error> Json::takeError() const
{
    return std::exchange(m_tree->error, std::nullopt);
}

void Json::expectFormat(std::string_view format, int maxVersion) const
{
    std::optional<Error> previousError = takeError();
    const Json name = (*this)["format"];
    if (!name.isText() || name.toText() != format)
        name.expect(false, quoteExcerpt(format).c_str());
    const Json version = (*this)["version"];
    if (const int found = version.toInt(1, std::numeric_limits<int>::max()); found > maxVersion) {
        version.fail(
            translate("format version %1 is from a newer RuneGrid Studio; this one reads up to version %2",
                      found, maxVersion));
    }
    if (!hasError())
        m_tree->error = std::move(previousError);
}

} // namespace runegrid::inline model
