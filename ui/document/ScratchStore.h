#pragma once

#include "ui/document/DocumentFormat.h"

namespace runegrid::inline ui {

/// Stores the scratch data of a document between sessions. It is kept per user, in the application's data
/// directory, so that it never enters version control with the document.
class ScratchStore {
public:
    explicit ScratchStore(const DocumentFormat& format) : m_format(format) {}

    /// Returns `state` with the scratch data that is stored for the document at `path`, if there is any.
    /// `digest` is that of the document's file, and identifies a document that was moved or renamed.
    Snapshot restore(const QString& path, const QByteArray& digest, const Snapshot& state);
    /// Stores the scratch data of `state` for the document at `path`, or removes the stored data if `state`
    /// has none. Returns false if there is data to store and `path` is empty, the write fails, or another
    /// window has stored its own data since restore().
    bool store(const QString& path, const QByteArray& digest, const Snapshot& state);
    /// Whether store() would have something to remove.
    bool hasStoredData(const QString& path) const { return path == m_path && !m_bytes.empty(); }

private:
    const DocumentFormat& m_format;
    QString m_path;
    /// The data that was last restored or stored for `m_path`.
    std::string m_bytes;
};

} // namespace runegrid::inline ui
