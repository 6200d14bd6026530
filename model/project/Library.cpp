#include "model/project/Library.h"

namespace runegrid::inline model {
namespace {

template <typename Item>
Result<const Item*> findItemByName(const std::vector<Item>& items, std::string_view name,
                                   const std::string& itemKind)
{
    for (const Item& item : items) {
        if (equalsIgnoreCase(item.name, name))
            return &item;
    }
    if (items.empty())
        return Error{translate("unknown %1 \"%2\"; the project has none", itemKind, name)};
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const Item& item : items)
        names.push_back(item.name);
    return Error{translate("unknown %1 \"%2\"; the choices are %3", itemKind, name, formatList(names))};
}

} // namespace

Result<const Template*> Library::findTemplate(std::string_view name) const
{
    return findItemByName(templates, name, translate("template"));
}

Result<const Shape*> Library::findShape(std::string_view name) const
{
    return findItemByName(shapes, name, translate("shape"));
}

ClueShares Library::getClueShares(const Group& group) const
{
    const auto customShares = shares.find(group.name);
    return customShares == shares.end() ? group.shares : customShares->second;
}

} // namespace runegrid::inline model
