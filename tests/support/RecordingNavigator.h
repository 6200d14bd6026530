#pragma once

#include "tests/support/ScriptedPrompts.h"
#include "ui/document/Navigator.h"

namespace runegrid::test {

/// Test double for the window that records calls, for testing one workspace in isolation.
class RecordingNavigator : public Navigator {
public:
    ScriptedPrompts scriptedPrompts;
    std::vector<WorkspaceId> workspaces;
    std::vector<std::string> openedIds;
    std::vector<Recipe> recipes;
    std::vector<Level> levels;
    std::vector<std::string> shownIds;
    std::vector<std::string> templates;
    QStringList statuses;
    int openExampleCount = 0;

    void showWorkspace(WorkspaceId id) override { workspaces.push_back(id); }
    void openProjectLevel(const std::string& id) override { openedIds.push_back(id); }
    void openRecipe(const Recipe& recipe) override { recipes.push_back(recipe); }
    void openLevel(const Level& level) override { levels.push_back(level); }
    void showInCampaign(const std::string& id) override { shownIds.push_back(id); }
    void showTemplate(const std::string& name) override { templates.push_back(name); }
    void openExample() override { ++openExampleCount; }
    void showStatus(const QString& message) override { statuses << message; }
    Prompts& prompts() override { return scriptedPrompts; }
};

} // namespace runegrid::test
