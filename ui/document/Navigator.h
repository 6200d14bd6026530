#pragma once

#include "model/puzzle/Level.h"
#include "ui/document/Prompts.h"

namespace runegrid::inline ui {

enum class WorkspaceId : std::uint8_t { Level, Campaign, Templates, Explore, Design, Mechanics, Playtests };

/// The main window's interface for workspaces. Each open... and show... call also switches workspace.
class Navigator {
public:
    virtual ~Navigator() = default;

    virtual void showWorkspace(WorkspaceId id) = 0;

    // In the Level workspace: a level of the project, a recipe to run, or a board that is in no project.
    virtual void openProjectLevel(const std::string& id) = 0;
    virtual void openRecipe(const Recipe& recipe) = 0;
    virtual void openLevel(const Level& level) = 0;

    virtual void showInCampaign(const std::string& id) = 0;
    virtual void showTemplate(const std::string& name) = 0;

    /// Replaces the project with the example campaign, untitled, after asking about unsaved work.
    virtual void openExample() = 0;

    /// Shows a temporary message in the status bar.
    virtual void showStatus(const QString& message) = 0;
    virtual Prompts& prompts() = 0;
};

} // namespace runegrid::inline ui
