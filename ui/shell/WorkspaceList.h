#pragma once

#include "ui/graphics/render/Icons.h"
#include "ui/workspaces/common/Workspace.h"

namespace runegrid::inline ui {

/// Metadata of a workspace, available before it is constructed.
struct WorkspaceEntry {
    WorkspaceId id;
    const char* objectName;
    QString name;
    QString description;
    Icon icon;
    /// The file name of its page in the manual.
    const char* helpPage;
    Workspace* (*create)(Document&, Navigator&);
    /// Whether it calls markAsFileAction(), so that the File menu must construct it.
    bool hasFileActions = false;
};

/// In the order of the navigation bar. The menus, shortcuts and help are derived from this list.
const std::vector<WorkspaceEntry>& getWorkspaceEntries();
const WorkspaceEntry& getWorkspaceEntry(WorkspaceId id);

} // namespace runegrid::inline ui
