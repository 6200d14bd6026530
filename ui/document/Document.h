#pragma once

#include "model/project/Draft.h"
#include "model/project/Project.h"
#include "ui/document/DocumentBase.h"

namespace runegrid::inline ui {

class PlaytestStore;

struct ProjectState {
    Immutable<Project> project;
    /// Included in undo history and recovery files, but not in the project file.
    Draft draft;

    bool operator==(const ProjectState&) const = default;
};

/// The open project and the draft level. Initially untitled, with the default campaign and library and no
/// levels. Widgets do not copy its state: they edit it and refresh on its signals.
class Document : public TypedDocument<ProjectState> {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    /// The reference is valid until the next edit. Workers copy state().project, which copies one pointer.
    const Project& project() const { return *state().project; }
    const Draft& draft() const { return state().draft; }
    PlaytestStore& playtests() const { return *m_playtests; }

    // Each is one undo step. Use TypedDocument::edit() to change the project and the draft together.
    void setProject(const QString& text, Project project, const QString& mergeKey = {});
    void setDraft(const QString& text, Draft draft, const QString& mergeKey = {});

    /// document.editProject(tr("Lock level"), [&](Project& project) { ... });
    template <typename Change>
    void editProject(const QString& text, Change&& change, const QString& mergeKey = {})
    {
        Project next = project();
        change(next);
        setProject(text, std::move(next), mergeKey);
    }

    /// Like editProject() for a `change` that returns a Result, which is passed on. An error commits nothing.
    template <typename Change>
    auto tryEditProject(const QString& text, Change&& change, const QString& mergeKey = {})
    {
        Project next = project();
        auto result = change(next);
        if (result)
            setProject(text, std::move(next), mergeKey);
        return result;
    }

    template <typename Change>
    void editDraft(const QString& text, Change&& change, const QString& mergeKey = {})
    {
        Draft next = draft();
        change(next);
        setDraft(text, std::move(next), mergeKey);
    }

signals:
    void projectChanged();
    /// Emitted after projectChanged() if the library (templates, shapes or clue shares) changed.
    void libraryChanged();
    void draftChanged();

protected:
    void emitChangeSignals(const Snapshot& before) override;

private:
    PlaytestStore* m_playtests;
};

} // namespace runegrid::inline ui
