#pragma once

#include <map>
#include <string>
#include <string_view>

namespace runegrid::inline model {

/// Collects the text that an import does not use, so that it can be reported.
class SkippedLines {
public:
    /// `lineNumber` is 1-based.
    void addLine(int lineNumber, std::string_view text);
    /// Returns a message such as: skipped line 1 ("My puzzle"). It is empty if nothing was skipped.
    std::string formatMessage() const;

private:
    std::map<int, std::string> m_excerpts;
};

/// Joins two messages with a semicolon. Either may be empty.
std::string joinMessages(const std::string& first, const std::string& second);

} // namespace runegrid::inline model
