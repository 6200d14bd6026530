#pragma once

#include "ui/document/DocumentFormat.h"

namespace runegrid::inline ui {

/// Type-independent interface of an open document: undo history, path and modification state.
class DocumentBase : public QObject {
    Q_OBJECT

public:
    QUndoStack& undoStack() { return m_history.undoStack(); }
    /// Ends the current merge sequence (a drag or typing), so that the next edit is a separate undo step.
    void endMerge() { m_history.endMerge(); }

    const DocumentFormat& format() const { return m_format; }
    const Snapshot& snapshot() const { return m_history.current(); }
    /// The state last read from or written to the file, even if the file has since changed or disappeared.
    /// Null if unknown.
    const Snapshot& baseSnapshot() const { return m_base; }
    /// Empty while untitled.
    const QString& path() const { return m_path; }
    /// The file's name without its suffix, or "Untitled".
    QString displayName() const;
    /// True if saving would change the contents of the file.
    bool isModified() const;
    bool hasScratchData() const { return m_format.hasScratchData(snapshot()); }

    /// Replaces the state and clears the history. `saved` is the state in the file at `path`, or null if
    /// unknown.
    void replaceState(Snapshot state, const QString& path, Snapshot saved);
    /// Commits `state` as one undo step named `text`.
    void pushSnapshot(const QString& text, Snapshot state, const QString& mergeKey = {});
    /// A null `saved` marks the document as modified and keeps baseSnapshot().
    void markSaved(const QString& path, Snapshot saved);

signals:
    /// Emitted after every edit, undo, redo and replacement that changes the state.
    void changed();
    /// Emitted after changed() when the document is replaced (new, open or recover).
    void replaced();
    /// The path or isModified() may have changed.
    void statusChanged();
    /// Emitted when the same document gets another path, as by Save As. A replacement emits only replaced().
    void pathChanged();

protected:
    DocumentBase(const DocumentFormat& format, History::EqualityFunction equal, QObject* parent);

    /// Called immediately before changed(), so that a subclass can emit more specific signals.
    virtual void emitChangeSignals(const Snapshot& /*before*/) {}

private:
    const DocumentFormat& m_format;
    History m_history;
    QString m_path;
    Snapshot m_saved;
    Snapshot m_base;
};

/// A document whose state is a value of type State.
template <typename State>
class TypedDocument : public DocumentBase {
public:
    explicit TypedDocument(const DocumentFormat& format, QObject* parent = nullptr)
        : DocumentBase(
              format,
              [](const Snapshot& a, const Snapshot& b) { return getSnapshotState(a) == getSnapshotState(b); },
              parent)
    {
    }

    /// The reference is valid until the next edit.
    const State& state() const { return getSnapshotState(snapshot()); }

    /// Applies `change` to a copy of the state and commits it as one undo step named `text`. Does nothing if
    /// the state is unchanged. Consecutive edits with the same `mergeKey` merge into one step until
    /// endMerge().
    template <typename Change>
    void edit(const QString& text, Change&& change, const QString& mergeKey = {})
    {
        State next = state();
        change(next);
        pushSnapshot(text, makeSnapshot(std::move(next)), mergeKey);
    }

    /// Resets to an untitled, unmodified document with `state` and an empty history.
    void reset(State state)
    {
        const Snapshot initialSnapshot = makeSnapshot(std::move(state));
        replaceState(initialSnapshot, {}, initialSnapshot);
    }

    static const State& getSnapshotState(const Snapshot& snapshot)
    {
        return *static_cast<const State*>(snapshot.get());
    }
    static Snapshot makeSnapshot(State state) { return std::make_shared<const State>(std::move(state)); }
};

} // namespace runegrid::inline ui
