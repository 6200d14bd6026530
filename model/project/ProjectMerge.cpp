#include "model/project/ProjectMerge.h"

#include "model/base/Text.h"
#include "model/project/ChapterEdits.h"

#include <algorithm>
#include <unordered_map>

namespace runegrid::inline model {
namespace {

/// One level in the three versions; null where a version lacks it.
struct LevelVersions {
    const NumberedLevel* base = nullptr;
    const NumberedLevel* preferred = nullptr;
    const NumberedLevel* other = nullptr;

    bool isRenumberedIn(const NumberedLevel* version) const
    {
        return base && version && version->number != base->number;
    }
    int number() const { return (!preferred || isRenumberedIn(other) ? other : preferred)->number; }
};

std::vector<LevelVersions> matchLevelsById(const Project& base, const Project& preferred,
                                           const Project& other)
{
    std::vector<LevelVersions> versions;
    std::unordered_map<std::string_view, std::size_t> indexById;
    const auto add = [&](const Project& project, const NumberedLevel* LevelVersions::*version) {
        for (const NumberedLevel& level : project.levels) {
            const auto [indexEntry, isNew] = indexById.try_emplace(level.entry->id, versions.size());
            if (isNew)
                versions.emplace_back();
            versions[indexEntry->second].*version = &level;
        }
    };
    add(base, &LevelVersions::base);
    add(preferred, &LevelVersions::preferred);
    add(other, &LevelVersions::other);
    return versions;
}

/// Two renumberings cannot be combined: deleting a level in each version would leave a gap.
bool areRenumberedDifferently(const std::vector<LevelVersions>& levels)
{
    bool inPreferred = false;
    bool inOther = false;
    bool differ = false;
    for (const LevelVersions& level : levels) {
        inPreferred |= level.isRenumberedIn(level.preferred);
        inOther |= level.isRenumberedIn(level.other);
        differ |= level.preferred && level.other && level.preferred->number != level.other->number;
    }
    return inPreferred && inOther && differ;
}

std::optional<Immutable<ProjectLevel>> getOptionalEntry(const NumberedLevel* level)
{
    return level ? std::optional(level->entry) : std::nullopt;
}

} // namespace

Result<ProjectMerge> mergeProjects(const Project& base, const Project& preferred, const Project& other)
{
    const std::vector<LevelVersions> versions = matchLevelsById(base, preferred, other);
    if (areRenumberedDifferently(versions))
        return Error{translate("both versions moved, inserted or deleted levels, so their orders disagree")};

    ProjectMerge merge;
    const auto choose = [&](const auto& baseValue, const auto& first, const auto& second,
                            const auto& getConflictName) {
        if (first == baseValue)
            return second;
        if (second != baseValue && second != first)
            merge.conflicts.push_back(getConflictName());
        return first;
    };
    const auto mergePart = [&](auto Project::*part, const std::string& name) {
        merge.project.*part = choose(base.*part, preferred.*part, other.*part, [&] { return name; });
    };
    mergePart(&Project::campaign, translate("the campaign's settings"));
    mergePart(&Project::library, translate("the templates and player profiles"));
    mergePart(&Project::rangeRequirements, translate("the requirements of ranges"));
    mergePart(&Project::teachingOrder, translate("the teaching order"));
    mergePart(&Project::artwork, translate("the runes and colours"));
    mergePart(&Project::localization, translate("the shared translations"));
    mergePart(&Project::exportPresets, translate("the export presets"));
    mergePart(&Project::shipped, translate("the shipped release"));
    mergePart(&Project::customKeys, translate("the game's own keys"));

    std::vector<NumberedLevel>& levels = merge.project.levels;
    for (const LevelVersions& level : versions) {
        const auto entry =
            choose(getOptionalEntry(level.base), getOptionalEntry(level.preferred),
                   getOptionalEntry(level.other), [&] { return translate("level %1", level.number()); });
        if (entry)
            levels.push_back({level.number(), *entry});
    }
    std::ranges::sort(levels, {}, &NumberedLevel::number);
    if (const auto duplicate = std::ranges::adjacent_find(levels, {}, &NumberedLevel::number);
        duplicate != levels.end())
        return Error{translate("the two versions have different levels under number %1", duplicate->number)};
    if (std::ssize(levels) > maxProjectLevels)
        return Error{translate("together they have more than %1 levels", maxProjectLevels)};
    assignChapters(merge.project);
    return merge;
}

} // namespace runegrid::inline model
