#include "model/groups/GroupCatalog.h"

#include "model/groups/Algebra.h"
#include "model/groups/Isomorphism.h"
#include "model/groups/Permutations.h"
#include "model/io/Resources.h"

#include <QRegularExpression>

#include <algorithm>
#include <deque>
#include <mutex>
#include <unordered_map>

namespace runegrid::inline model {
namespace {

/// A group whose table is built lazily, because most command-line runs need only one of the 142 groups.
class CatalogEntry {
public:
    explicit CatalogEntry(const Json& json)
        : m_aliases(json["aliases"].toList(&Json::toText)),
          m_generators(json["generators"].toList(&Json::toText))
    {
        const std::vector<Json> number = json["smallGroup"].getExactItems(2);
        m_order = number.at(0).toInt(minOrder, maxOrder);
        m_group.smallGroupIndex = number.at(1).toInt(1, 51);
        m_group.name = json["name"].toText();
        m_group.family = json["family"].toText();
        m_group.inCampaign = json["campaign"].toBoolOr(false);
        m_group.shares = {json["baseline"].toInt(0, 1000), json["minimum"].toInt(0, 1000)};
    }

    const std::string& name() const { return m_group.name; }
    int order() const { return m_order; }
    const std::vector<std::string>& aliases() const { return m_aliases; }

    bool hasName(std::string_view name) const
    {
        return equalsIgnoreCase(m_group.name, name) ||
               std::ranges::any_of(m_aliases,
                                   [&](const std::string& alias) { return equalsIgnoreCase(alias, name); });
    }

    const Group& group() const
    {
        std::call_once(m_tableOnceFlag, [this] {
            std::vector<Permutation> generators(m_generators.size());
            std::ranges::transform(m_generators, generators.begin(), parseCycleNotation);
            m_group.table = generateGroupTable(generators);
        });
        return m_group;
    }

private:
    std::vector<std::string> m_aliases;
    std::vector<std::string> m_generators;
    int m_order = 0;
    mutable Group m_group;
    mutable std::once_flag m_tableOnceFlag;
};

const std::deque<CatalogEntry>& getCatalogEntries()
{
    static const std::deque<CatalogEntry> entries = readJsonResource("groups.json", [](const Json& root) {
        const std::vector<Json> groups = root["groups"].items();
        return std::deque<CatalogEntry>(groups.begin(), groups.end());
    });
    return entries;
}

const CatalogEntry* findCatalogEntry(std::string_view name)
{
    // Readers look up every level's group, nearly always by its catalog name.
    static const std::unordered_map<std::string_view, const CatalogEntry*> entryByName = [] {
        std::unordered_map<std::string_view, const CatalogEntry*> entries;
        for (const CatalogEntry& entry : getCatalogEntries())
            entries.emplace(entry.name(), &entry);
        return entries;
    }();
    if (const auto exact = entryByName.find(name); exact != entryByName.end())
        return exact->second;
    const auto found =
        std::ranges::find_if(getCatalogEntries(), [&](const auto& entry) { return entry.hasName(name); });
    return found == getCatalogEntries().end() ? nullptr : &*found;
}

const Group* findGroupBySmallGroupId(const QString& name)
{
    static const QRegularExpression pattern(R"(^(?:smallgroup)?[(\[]?(\d+),(\d+)[)\]]?$)");
    const QRegularExpressionMatch match = pattern.match(name);
    const std::vector<const Group*> groups = getGroupsOfOrder(match.captured(1).toInt());
    const int index = match.captured(2).toInt();
    return index >= 1 && index <= std::ssize(groups) ? groups[index - 1] : nullptr;
}

const Group* findGroupByFactors(const QString& name)
{
    static const QRegularExpression power(R"(^(.+)\^([1-5])$)");
    Grid table = makeCyclicTable(1);
    for (const QString& part : name.split('x')) {
        const QRegularExpressionMatch match = power.match(part);
        const std::string factorName = (match.hasMatch() ? match.captured(1) : part).toStdString();
        const CatalogEntry* entry = findCatalogEntry(factorName);
        if (!entry && factorName != "c2")
            return nullptr;
        const Grid factor = entry ? entry->group().table : makeCyclicTable(2);
        for (int copies = std::max(1, match.captured(2).toInt()); copies > 0; --copies) {
            if (table.order() * factor.order() > maxOrder)
                return nullptr;
            table = makeDirectProduct(table, factor);
        }
    }
    return table.order() < minOrder ? nullptr : &identifyGroup(table);
}

Error makeUnknownGroupError(std::string_view name)
{
    std::vector<std::string> campaignNames;
    for (const Group* group : getAllGroups()) {
        if (group->inCampaign)
            campaignNames.push_back(group->name);
    }
    return {translate(
        "unknown group \"%1\"; the campaign groups are %2, and `runegrid groups` lists every group of "
        "order %3 to %4 (Dn has order 2n)",
        name, formatList(campaignNames), minOrder, maxOrder)};
}

} // namespace

const std::vector<const Group*>& getAllGroups()
{
    static const std::vector<const Group*> groups = [] {
        std::vector<const Group*> built;
        for (const CatalogEntry& entry : getCatalogEntries())
            built.push_back(&entry.group());
        return built;
    }();
    return groups;
}

std::vector<const Group*> getGroupsOfOrder(int order)
{
    std::vector<const Group*> groups;
    for (const CatalogEntry& entry : getCatalogEntries()) {
        if (entry.order() == order)
            groups.push_back(&entry.group());
    }
    std::ranges::sort(groups, {}, &Group::smallGroupIndex);
    return groups;
}

Result<const Group*> findGroup(std::string_view name)
{
    if (const CatalogEntry* entry = findCatalogEntry(name))
        return &entry->group();

    QString normalizedName = QString::fromUtf8(name).toLower().remove(' ').remove('_');
    normalizedName.replace(u'×', 'x').replace('*', 'x').replace('z', 'c');
    if (const CatalogEntry* entry = findCatalogEntry(normalizedName.toStdString()))
        return &entry->group();
    if (const Group* group = findGroupBySmallGroupId(normalizedName))
        return group;
    if (const Group* group = findGroupByFactors(normalizedName))
        return group;
    return makeUnknownGroupError(name);
}

const std::vector<std::string>& getGroupAliases(const Group& group)
{
    return findCatalogEntry(group.name)->aliases();
}

const Group& identifyGroup(const Grid& table)
{
    const std::vector<const Group*> groups = getGroupsOfOrder(table.order());
    // The catalog is complete, so the last candidate needs no isomorphism test.
    return **std::find_if(groups.begin(), groups.end() - 1, [&](const Group* group) {
        return findIsomorphism(group->table, table).has_value();
    });
}

} // namespace runegrid::inline model
