#pragma once

#include <QObject>
#include <QUndoStack>

#include <memory>

namespace runegrid::inline ui {

/// Type-erased immutable document state. Only the owning TypedDocument<State> knows its type.
using Snapshot = std::shared_ptr<const void>;

/// The current state of a document and an undo stack of complete snapshots.
class History : public QObject {
    Q_OBJECT

public:
    using EqualityFunction = bool (*)(const Snapshot&, const Snapshot&);

    History(Snapshot initial, EqualityFunction equal);

    const Snapshot& current() const { return m_current; }
    QUndoStack& undoStack() { return m_stack; }

    /// Does nothing if `next` equals the current state. Consecutive steps with the same non-empty `mergeKey`
    /// are merged, and the merged step is removed if it has no net effect.
    void push(const QString& text, Snapshot next, const QString& mergeKey);
    void endMerge() { ++m_mergeGeneration; }
    /// Sets the current state to `state` and clears the undo stack.
    void reset(Snapshot state);

signals:
    void stateChanged(const runegrid::Snapshot& before);

private:
    class SnapshotCommand;

    void notifyIfChanged();

    Snapshot m_current;
    /// The state at the last emission of stateChanged().
    Snapshot m_lastNotified;
    EqualityFunction m_equal;
    int m_mergeGeneration = 0;
    QUndoStack m_stack;
};

} // namespace runegrid::inline ui
