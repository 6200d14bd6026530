#include "ui/document/ProjectDocumentFormat.h"

#include "generator/validation/ProjectLoader.h"
#include "model/formats/Defaults.h"
#include "model/formats/DraftFormat.h"
#include "model/formats/ProjectFormat.h"
#include "model/project/ProjectMerge.h"
#include "ui/document/Document.h"

namespace runegrid::inline ui {
namespace {

class ProjectDocumentFormat : public DocumentFormat {
public:
    QString kind() const override { return "project"; }
    QString suffix() const override { return ".runegrid"; }
    QString fileFilter() const override { return Document::tr("RuneGrid projects (*.runegrid)"); }

    bool matchesHeader(std::string_view header) const override
    {
        return header.find("\"runegrid-project\"") != std::string_view::npos;
    }

    Snapshot makeEmptyState() const override
    {
        Project project;
        project.campaign = getDefaultCampaign();
        project.library = getDefaultLibrary();
        return Document::makeSnapshot({std::move(project), {}});
    }

    Result<Snapshot> read(std::string_view bytes) const override
    {
        Result<Project> project = loadProject(bytes);
        if (!project)
            return project.error();
        return Document::makeSnapshot({*std::move(project), {}});
    }

    std::string write(const Snapshot& state) const override
    {
        return writeProject(*Document::getSnapshotState(state).project);
    }

    bool hasSameFileContent(const Snapshot& a, const Snapshot& b) const override
    {
        return Document::getSnapshotState(a).project == Document::getSnapshotState(b).project;
    }

    bool hasScratchData(const Snapshot& state) const override
    {
        return Document::getSnapshotState(state).draft.hasUncommittedChanges;
    }

    std::string writeScratch(const Snapshot& state) const override
    {
        return writeDraft(Document::getSnapshotState(state).draft);
    }

    Result<Snapshot> restoreScratch(const Snapshot& state, std::string_view bytes) const override
    {
        Result<Draft> draft = readDraft(bytes);
        if (!draft)
            return draft.error();
        return Document::makeSnapshot({Document::getSnapshotState(state).project, *std::move(draft)});
    }

    bool canMerge() const override { return true; }

    Result<MergeResult> merge(const Snapshot& base, const Snapshot& preferred,
                              const Snapshot& other) const override
    {
        Result<ProjectMerge> projectMerge = mergeProjects(*Document::getSnapshotState(base).project,
                                                          *Document::getSnapshotState(preferred).project,
                                                          *Document::getSnapshotState(other).project);
        if (!projectMerge)
            return projectMerge.error();
        MergeResult merged{Document::makeSnapshot({std::move(projectMerge->project), {}}), {}};
        for (const std::string& conflict : projectMerge->conflicts)
            merged.conflicts << QString::fromStdString(conflict);
        return merged;
    }
};

} // namespace

const DocumentFormat& getProjectDocumentFormat()
{
    static const ProjectDocumentFormat format;
    return format;
}

} // namespace runegrid::inline ui
