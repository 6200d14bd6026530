#include "ui/document/DocumentBase.h"

#include "generator/concurrency/ThreadPool.h"

#include <QFileInfo>

#include <utility>

namespace runegrid::inline ui {

DocumentBase::DocumentBase(const DocumentFormat& format, History::EqualityFunction equal, QObject* parent)
    : QObject(parent),
      m_format(format),
      m_history(format.makeEmptyState(), equal),
      m_saved(m_history.current()),
      m_base(m_saved)
{
    connect(&m_history, &History::stateChanged, this, [this](const Snapshot& before) {
        emitChangeSignals(before);
        emit changed();
        emit statusChanged();
    });
}

QString DocumentBase::displayName() const
{
    if (m_path.isEmpty())
        return tr("Untitled");
    const QString name = QFileInfo(m_path).fileName();
    return name.endsWith(m_format.suffix()) ? name.chopped(m_format.suffix().size()) : name;
}

bool DocumentBase::isModified() const
{
    return !m_saved || !m_format.hasSameFileContent(m_saved, snapshot());
}

void DocumentBase::replaceState(Snapshot state, const QString& path, Snapshot saved)
{
    auto old = std::pair(snapshot(), std::exchange(m_base, saved));
    m_saved = std::move(saved);
    m_path = path;
    m_history.reset(std::move(state));
    emit replaced();
    emit statusChanged();
    // Destroy the old state on a worker thread: freeing thousands of levels takes longer than one frame.
    runInBackground([old = std::move(old)] {});
}

void DocumentBase::pushSnapshot(const QString& text, Snapshot state, const QString& mergeKey)
{
    m_history.push(text, std::move(state), mergeKey);
}

void DocumentBase::markSaved(const QString& path, Snapshot saved)
{
    const bool isNewPath = path != m_path;
    m_path = path;
    if (saved)
        m_base = saved;
    m_saved = std::move(saved);
    endMerge();
    if (isNewPath)
        emit pathChanged();
    emit statusChanged();
}

} // namespace runegrid::inline ui
