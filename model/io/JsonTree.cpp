#include "model/io/JsonTree.h"

#include "model/base/Text.h"
#include "model/io/Files.h"

#include <QStringConverter>

#include <algorithm>

namespace runegrid::inline model {

JsonTree::JsonTree(std::string_view bytes) : source(bytes)
{
    if (QStringConverter::encodingForData(bytes)) {
        decoded = decodeText(bytes);
        source = decoded;
    }
}

JsonTree::Span JsonTree::storeString(std::string_view text)
{
    const Span span{static_cast<std::uint32_t>(strings.size()), static_cast<std::uint32_t>(text.size())};
    strings += text;
    return span;
}

int JsonTree::getLineNumber(std::size_t offset)
{
    offset = std::min(offset, source.size());
    const auto [first, last] = std::minmax(cachedOffset, offset);
    const auto newlineCount = static_cast<int>(std::ranges::count(source.substr(first, last - first), '\n'));
    cachedLine += offset > cachedOffset ? newlineCount : -newlineCount;
    cachedOffset = offset;
    return cachedLine;
}

void JsonTree::fail(std::uint32_t node, const std::string& cause)
{
    if (error)
        return;
    std::string path;
    for (std::uint32_t current = node; current != 0; current = nodes[current].parent) {
        if (nodes[nodes[current].parent].type == Type::List)
            path.insert(0, '[' + std::to_string(nodes[current].position) + ']');
        else
            path.insert(0,
                        (nodes[current].parent == 0 ? "" : ".") + std::string(getString(nodes[current].key)));
    }
    const int line = getLineNumber(nodes[node].offset);
    error = Error{path.empty() ? translate("line %1: %2", line, cause)
                               : translate("line %1, %2: %3", line, path, cause)};
}

} // namespace runegrid::inline model
