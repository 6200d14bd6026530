#include "ui/document/Document.h"

#include "ui/document/PlaytestStore.h"
#include "ui/document/ProjectDocumentFormat.h"

namespace runegrid::inline ui {

Document::Document(QObject* parent)
    : TypedDocument(getProjectDocumentFormat(), parent), m_playtests(new PlaytestStore(*this))
{
}

void Document::setProject(const QString& text, Project project, const QString& mergeKey)
{
    pushSnapshot(text, makeSnapshot({std::move(project), draft()}), mergeKey);
}

void Document::setDraft(const QString& text, Draft draft, const QString& mergeKey)
{
    pushSnapshot(text, makeSnapshot({state().project, std::move(draft)}), mergeKey);
}

void Document::emitChangeSignals(const Snapshot& before)
{
    // Compare before emitting, because a slot may edit the document again.
    const ProjectState& old = getSnapshotState(before);
    const bool projectDiffers = old.project != state().project;
    const bool libraryDiffers = old.project->library != project().library;
    const bool draftDiffers = old.draft != draft();
    if (projectDiffers)
        emit projectChanged();
    if (libraryDiffers)
        emit libraryChanged();
    if (draftDiffers)
        emit draftChanged();
}

} // namespace runegrid::inline ui
