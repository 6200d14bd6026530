#include "ui/document/History.h"

#include <utility>

namespace runegrid::inline ui {

class History::SnapshotCommand : public QUndoCommand {
public:
    SnapshotCommand(History& history, const QString& text, Snapshot after, QString mergeKey)
        : QUndoCommand(text),
          m_history(history),
          m_before(history.m_current),
          m_after(std::move(after)),
          m_mergeKey(std::move(mergeKey)),
          m_mergeGeneration(history.m_mergeGeneration)
    {
    }

    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }
    void redo() override { m_history.m_current = m_after; }

    void undo() override
    {
        m_history.m_current = m_before;
        m_history.endMerge();
    }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& next = *static_cast<const SnapshotCommand*>(other);
        if (next.m_mergeKey != m_mergeKey || next.m_mergeGeneration != m_mergeGeneration)
            return false;
        m_after = next.m_after;
        setObsolete(m_history.m_equal(m_before, m_after));
        return true;
    }

private:
    History& m_history;
    Snapshot m_before;
    Snapshot m_after;
    QString m_mergeKey;
    int m_mergeGeneration;
};

History::History(Snapshot initial, EqualityFunction equal)
    : m_current(std::move(initial)), m_lastNotified(m_current), m_equal(equal)
{
    // Do not notify from undo() or redo(): a slot may edit, which QUndoStack allows only after the command
    // returns.
    connect(&m_stack, &QUndoStack::indexChanged, this, &History::notifyIfChanged);
}

void History::push(const QString& text, Snapshot next, const QString& mergeKey)
{
    if (m_equal(m_current, next))
        return;
    m_stack.push(new SnapshotCommand(*this, text, std::move(next), mergeKey));
    notifyIfChanged();
}

void History::reset(Snapshot state)
{
    m_current = std::move(state);
    m_stack.clear();
    notifyIfChanged();
}

void History::notifyIfChanged()
{
    if (m_lastNotified != m_current)
        emit stateChanged(std::exchange(m_lastNotified, m_current));
}

} // namespace runegrid::inline ui
