#include "app/cli/options/Output.h"
#include "app/cli/options/ValueParsers.h"
#include "model/formats/LevelFormat.h"
#include "model/groups/Algebra.h"
#include "model/groups/GroupCatalog.h"

namespace runegrid::cli {
namespace {

std::string formatGroupsJson(const std::vector<const Group*>& groups)
{
    JsonWriter json;
    json.beginList();
    for (const Group* group : groups) {
        std::vector<int> elementOrders(group->order());
        for (int element = 0; element < group->order(); ++element)
            elementOrders[element] = computeElementOrder(group->table, element);
        json.beginObject().field("name", group->name);
        json.field("smallGroup", std::vector{group->order(), group->smallGroupIndex});
        json.field("order", group->order())
            .field("family", group->family)
            .field("aliases", getGroupAliases(*group));
        json.field("campaign", group->inCampaign).field("abelian", isAbelian(group->table));
        json.field("baselineShare", group->shares.baseline / 1000.0);
        json.field("minimumShare", group->shares.minimum / 1000.0).field("elementOrders", elementOrders);
        writeNumberGrid(json.key("table"), group->table);
        json.end();
    }
    return json.end().finish();
}

std::string formatGroupsText(const std::vector<const Group*>& groups)
{
    const auto formatRow = [](const std::string& name, const std::string& number, const std::string& family,
                              const std::string& notes) {
        const auto padColumn = [](const std::string& text, int width) {
            return QString::fromStdString(text).leftJustified(width);
        };
        return (padColumn(name, 16) + padColumn(number, 12) + padColumn(family, 24) + padColumn(notes, 0))
                   .trimmed()
                   .toStdString() +
               '\n';
    };
    std::string text =
        formatRow(translate("Name"), translate("SmallGroup"), translate("Family"), translate("Notes"));
    for (const Group* group : groups) {
        std::string notes = isAbelian(group->table) ? translate("abelian") : translate("non-abelian");
        if (group->inCampaign)
            notes = translate("%1, campaign", notes);
        if (!getGroupAliases(*group).empty())
            notes = translate("%1, also %2", notes, formatList(getGroupAliases(*group)));
        text += formatRow(group->name, translate("%1,%2", group->order(), group->smallGroupIndex),
                          group->family, notes);
    }
    return text;
}

class GroupsCommand : public Command {
public:
    GroupsCommand()
    {
        options.addFlag("json", translate("Print JSON, with each group's table"), m_json);
        options.addValue("group", "G", translate("Only this group, by any of its names"), m_group, findGroup);
        options.addValue("order", "N", translate("Only the groups of this order"), m_order,
                         makeIntegerParser(minOrder, maxOrder));
    }

    Result<CommandStatus> run() override
    {
        std::vector<const Group*> groups = m_order ? getGroupsOfOrder(*m_order) : getAllGroups();
        std::erase_if(groups, [this](const Group* group) { return m_group && group != m_group; });
        return m_output.finish(m_json ? formatGroupsJson(groups) : formatGroupsText(groups),
                               CommandStatus::Success);
    }

private:
    bool m_json = false;
    const Group* m_group = nullptr;
    std::optional<int> m_order;
    Output m_output{options};
};

} // namespace

RUNEGRID_COMMAND(GroupsCommand, "groups", "List every group of order 3 to 32, the campaign groups first");

} // namespace runegrid::cli
