#include "model/project/LibraryEdits.h"

#include <algorithm>

namespace runegrid::inline model {
namespace {

/// Calls `visit` for each name of `kind` in `campaign`, which may be const.
template <typename Settings, typename Visit>
void forEachCampaignName(Settings& campaign, LibraryKind kind, const Visit& visit)
{
    if (kind == LibraryKind::Template) {
        std::ranges::for_each(campaign.onboarding, visit);
        for (auto& chapter : campaign.chapters)
            std::ranges::for_each(chapter.templates, visit);
    }
    for (auto& names : kind == LibraryKind::Template ? campaign.templates : campaign.shapes)
        std::ranges::for_each(names, visit);
}

void replaceItemReferences(Project& project, const LibraryItem& item, const std::string& name,
                           bool preservesBoards)
{
    const auto replaceName = [&](std::string& used) {
        if (equalsIgnoreCase(used, item.name))
            used = name;
    };
    forEachCampaignName(project.campaign, item.kind, replaceName);
    for (NumberedLevel& level : project.levels) {
        if (item.kind == LibraryKind::Template && !level.entry->overrides.templates.empty())
            level.entry = level.entry.withEdit(
                [&](ProjectLevel& entry) { std::ranges::for_each(entry.overrides.templates, replaceName); });
        if (!usesItem(level.entry->level.recipe, item))
            continue;
        level.entry = level.entry.withEdit([&](ProjectLevel& entry) {
            replaceItemReference(entry.level.recipe, item, name);
            if (!preservesBoards && entry.origin == Origin::Chosen)
                entry.origin = Origin::Handmade;
        });
    }
}

Error makeItemNotFoundError(const LibraryItem& item)
{
    return {translate("\"%1\" is not in the project", item.name)};
}

} // namespace

std::vector<std::string> getItemNames(const Library& library, LibraryKind kind)
{
    std::vector<std::string> names;
    if (kind == LibraryKind::Template)
        std::ranges::transform(library.templates, std::back_inserter(names), &Template::name);
    else
        std::ranges::transform(library.shapes, std::back_inserter(names), &Shape::name);
    return names;
}

std::optional<int> findItemIndex(const Library& library, const LibraryItem& item)
{
    const std::vector<std::string> names = getItemNames(library, item.kind);
    const auto found =
        std::ranges::find_if(names, [&](const auto& name) { return equalsIgnoreCase(name, item.name); });
    return found == names.end() ? std::nullopt : std::optional(static_cast<int>(found - names.begin()));
}

std::string makeUniqueItemName(const Library& library, const LibraryItem& requested)
{
    const std::string stem = requested.name.substr(0, requested.name.find_last_not_of("0123456789") + 1);
    LibraryItem item = requested;
    for (int number = 2; findItemIndex(library, item); ++number)
        item.name = stem + std::to_string(number);
    return item.name;
}

std::string findSuccessorName(const LibraryItem& item, const Library& previousLibrary,
                              const Library& currentLibrary)
{
    const std::vector<std::string> names = getItemNames(currentLibrary, item.kind);
    const int index =
        findItemIndex(currentLibrary, item).value_or(findItemIndex(previousLibrary, item).value_or(0));
    return names.empty() ? item.name : names[std::min<std::size_t>(index, names.size() - 1)];
}

bool isBlankShape(const LibraryItem& item)
{
    return item.kind == LibraryKind::Shape && usesItem(Recipe(), item);
}

bool usesItem(const Recipe& recipe, const LibraryItem& item)
{
    return equalsIgnoreCase(item.kind == LibraryKind::Template ? recipe.templateName : recipe.shape,
                            item.name);
}

bool usesItem(const Campaign& campaign, const LibraryItem& item)
{
    bool used = false;
    forEachCampaignName(campaign, item.kind,
                        [&](const std::string& name) { used |= equalsIgnoreCase(name, item.name); });
    return used;
}

std::vector<NumberedLevel> findLevelsUsingItem(const Project& project, const LibraryItem& item)
{
    std::vector<NumberedLevel> levels;
    std::ranges::copy_if(project.levels, std::back_inserter(levels), [&](const NumberedLevel& level) {
        return usesItem(level.entry->level.recipe, item);
    });
    return levels;
}

void replaceItemReference(Recipe& recipe, const LibraryItem& item, const std::string& name)
{
    if (usesItem(recipe, item))
        (item.kind == LibraryKind::Template ? recipe.templateName : recipe.shape) = name;
}

Result<> renameItem(Project& project, const LibraryItem& item, const std::string& name)
{
    constexpr std::size_t maxNameLength = 120;
    const std::optional<int> index = findItemIndex(*project.library, item);
    if (!index)
        return makeItemNotFoundError(item);
    if (isBlankShape(item))
        return Error{translate("\"%1\" stands for no shape, and keeps its name", item.name)};
    if (name.empty())
        return Error{translate("the name is empty")};
    if (name.size() > maxNameLength)
        return Error{translate("the name is too long")};
    if (findItemIndex(*project.library, {item.kind, name}).value_or(*index) != *index)
        return Error{translate("the name \"%1\" is taken", name)};

    project.library = project.library.withEdit([&](Library& library) {
        (item.kind == LibraryKind::Template ? library.templates[*index].name : library.shapes[*index].name) =
            name;
    });
    replaceItemReferences(project, item, name, true);
    return {};
}

Result<std::string> findReplacement(const Library& library, const LibraryItem& item)
{
    if (!findItemIndex(library, item))
        return makeItemNotFoundError(item);
    if (isBlankShape(item))
        return Error{translate("\"%1\" stands for no shape, and cannot be deleted", item.name)};
    // The simplest item of each kind is valid for every group and phase.
    const std::string defaultName = item.kind == LibraryKind::Template ? "scatter" : Recipe().shape;
    std::vector<std::string> others = getItemNames(library, item.kind);
    std::erase_if(others, [&](const std::string& name) { return equalsIgnoreCase(name, item.name); });
    if (others.empty())
        return Error{translate("\"%1\" is the only one left, and levels need one", item.name)};
    const auto replacement =
        std::ranges::find_if(others, [&](const auto& name) { return equalsIgnoreCase(name, defaultName); });
    return replacement == others.end() ? others.front() : *replacement;
}

void deleteItem(Project& project, const LibraryItem& item, const std::string& replacement)
{
    project.library = project.library.withEdit([&](Library& library) {
        const auto isItem = [&](const auto& entry) { return equalsIgnoreCase(entry.name, item.name); };
        if (item.kind == LibraryKind::Template)
            std::erase_if(library.templates, isItem);
        else
            std::erase_if(library.shapes, isItem);
    });
    replaceItemReferences(project, item, replacement, false);
}

void setClueShares(Library& library, const Group& group, ClueShares shares)
{
    if (shares == group.shares)
        library.shares.erase(group.name);
    else
        library.shares[group.name] = shares;
}

} // namespace runegrid::inline model
