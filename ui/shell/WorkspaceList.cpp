#include "ui/shell/WorkspaceList.h"

#include "ui/workspaces/campaign/CampaignWorkspace.h"
#include "ui/workspaces/design/DesignWorkspace.h"
#include "ui/workspaces/explore/ExploreWorkspace.h"
#include "ui/workspaces/level/LevelWorkspace.h"
#include "ui/workspaces/mechanics/MechanicsWorkspace.h"
#include "ui/workspaces/playtests/PlaytestsWorkspace.h"
#include "ui/workspaces/templates/TemplatesWorkspace.h"

namespace runegrid::inline ui {
namespace {

template <typename Page>
Workspace* createPage(Document& document, Navigator& navigator)
{
    return new Page(document, navigator);
}

} // namespace

const std::vector<WorkspaceEntry>& getWorkspaceEntries()
{
    static const std::vector<WorkspaceEntry> entries{
        {WorkspaceId::Level, "level", Workspace::tr("Level"),
         Workspace::tr("Make one level, and watch how it is made"), Icon::Level, "level.md",
         createPage<LevelWorkspace>, true},
        {WorkspaceId::Campaign, "campaign", Workspace::tr("Campaign"),
         Workspace::tr("Order, lock and export the levels, and shape their difficulty"), Icon::Campaign,
         "campaign.md", createPage<CampaignWorkspace>, true},
        {WorkspaceId::Templates, "templates", Workspace::tr("Templates"),
         Workspace::tr("Edit the patterns that place a level's first clues"), Icon::Templates, "templates.md",
         createPage<TemplatesWorkspace>, true},
        {WorkspaceId::Explore, "explore", Workspace::tr("Explore"),
         Workspace::tr("See what a recipe gives over thousands of seeds"), Icon::Explore, "explore.md",
         createPage<ExploreWorkspace>},
        {WorkspaceId::Design, "design", Workspace::tr("Design"),
         Workspace::tr("Say what a level must be, and search for it"), Icon::Design, "design.md",
         createPage<DesignWorkspace>},
        {WorkspaceId::Mechanics, "mechanics", Workspace::tr("Mechanics"),
         Workspace::tr("Generate the moves that make a game playable"), Icon::Mechanics, "mechanics.md",
         createPage<MechanicsWorkspace>},
        {WorkspaceId::Playtests, "playtests", Workspace::tr("Playtests"),
         Workspace::tr("See how testers played, and calibrate effort on them"), Icon::Playtests,
         "playtests.md", createPage<PlaytestsWorkspace>},
    };
    return entries;
}

const WorkspaceEntry& getWorkspaceEntry(WorkspaceId id)
{
    return *std::ranges::find(getWorkspaceEntries(), id, &WorkspaceEntry::id);
}

} // namespace runegrid::inline ui
