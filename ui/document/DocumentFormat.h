#pragma once

#include "model/base/Result.h"
#include "ui/document/History.h"

#include <QStringList>

#include <string_view>

namespace runegrid::inline ui {

/// Interface for saving, opening and recovering one document type. Implementations are stateless, and their
/// functions are also called on worker threads.
class DocumentFormat {
public:
    virtual ~DocumentFormat() = default;

    /// Identifier of the document type in recovery file names, such as "project".
    virtual QString kind() const = 0;
    /// File name suffix, including the dot.
    virtual QString suffix() const = 0;
    /// Name filter for file dialogs.
    virtual QString fileFilter() const = 0;

    /// True if a file that starts with `header` has this format, regardless of its name.
    virtual bool matchesHeader(std::string_view header) const = 0;

    virtual Snapshot makeEmptyState() const = 0;
    virtual Result<Snapshot> read(std::string_view bytes) const = 0;
    virtual std::string write(const Snapshot& state) const = 0;
    /// True if `a` and `b` serialize to the same file contents.
    virtual bool hasSameFileContent(const Snapshot& a, const Snapshot& b) const = 0;

    // A state may contain scratch data that is stored in recovery files but not in the document file.
    virtual bool hasScratchData(const Snapshot&) const { return false; }
    virtual std::string writeScratch(const Snapshot&) const { return {}; }
    virtual Result<Snapshot> restoreScratch(const Snapshot& state, std::string_view) const { return state; }

    struct MergeResult {
        Snapshot state;
        /// Descriptions of the conflicting changes.
        QStringList conflicts;
    };
    virtual bool canMerge() const { return false; }
    /// Three-way merge of `preferred` and `other` against `base`. Conflicts are resolved in favor of
    /// `preferred`.
    virtual Result<MergeResult> merge(const Snapshot& /*base*/, const Snapshot& /*preferred*/,
                                      const Snapshot& /*other*/) const
    {
        return Error{};
    }
};

} // namespace runegrid::inline ui
