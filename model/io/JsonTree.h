#pragma once

#include "model/base/Result.h"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace runegrid::inline model {

/// A parsed document, shared by the parser and Json. Nodes are stored in one array in preorder. Unlike
/// nlohmann's tree, it records the source offset of each node.
struct JsonTree {
    enum class Type : std::uint8_t { Missing, Null, Bool, Natural, Negative, Real, Text, List, Object };

    /// A substring of `strings`.
    struct Span {
        std::uint32_t start = 0;
        std::uint32_t size = 0;
    };

    struct Node {
        Type type = Type::Null;
        bool accessed = false;
        std::uint32_t parent = 0;
        /// The index among the children of `parent`.
        std::uint32_t position = 0;
        /// The index of the node after the last descendant.
        std::uint32_t end = 0;
        /// The offset of a source byte on the node's first line.
        std::uint32_t offset = 0;
        Span key;
        /// Text and Real: the characters. List and Object: `size` counts the children.
        Span content;
        /// Bool and Natural: the value. Negative and Real: the bits of an int64_t or a double.
        std::uint64_t bits = 0;
    };

    explicit JsonTree(std::string_view bytes);
    JsonTree(const JsonTree&) = delete;

    /// The decoded text of a file with a byte-order mark. Other files are parsed in place.
    std::string decoded;
    std::string_view source;
    std::vector<Node> nodes;
    std::string strings;
    std::optional<Error> error;
    /// The last result of getLineNumber(), so that an error in every level does not rescan the source from
    /// the start.
    std::size_t cachedOffset = 0;
    int cachedLine = 1;

    std::string_view getString(Span span) const { return {strings.data() + span.start, span.size}; }
    Span storeString(std::string_view text);
    /// Returns the 1-based line number of `offset`.
    int getLineNumber(std::size_t offset);
    /// Records only the first error.
    void fail(std::uint32_t node, const std::string& cause);
};

} // namespace runegrid::inline model
