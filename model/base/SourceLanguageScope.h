#pragma once

namespace runegrid::inline model {

/// While it exists, translate() on the calling thread returns the source text. For text that a file stores.
class SourceLanguageScope {
public:
    SourceLanguageScope();
    ~SourceLanguageScope();
    SourceLanguageScope(const SourceLanguageScope&) = delete;
    SourceLanguageScope& operator=(const SourceLanguageScope&) = delete;
};

} // namespace runegrid::inline model
