#include "ui/workspaces/campaign/NameSources.h"

#include "generator/text/Narration.h"
#include "model/base/Text.h"
#include "model/groups/GroupCatalog.h"
#include "model/project/LibraryEdits.h"
#include "model/puzzle/TechniqueList.h"

namespace runegrid::inline ui {
namespace {

template <typename Item>
Result<std::string> getItemName(const Result<const Item*>& item)
{
    return item ? Result<std::string>((*item)->name) : item.error();
}

template <typename Enum>
Result<std::string> getEnumName(const Result<Enum>& value)
{
    return value ? Result<std::string>(std::string(enumToString(*value))) : value.error();
}

} // namespace

NameListField::NameSource makeGroupNameSource(bool allowsEmpty)
{
    const auto getCampaignGroupNames = [] {
        NameListField::Names names;
        for (const Group* group : getAllGroups()) {
            if (group->inCampaign)
                names.push_back(group->name);
        }
        return names;
    };
    return {getCampaignGroupNames, [](std::string_view name) { return getItemName(findGroup(name)); },
            allowsEmpty};
}

NameListField::NameSource makeTemplateNameSource(const Document& document, bool allowsEmpty)
{
    return {[&document] { return getItemNames(*document.project().library, LibraryKind::Template); },
            [&document](std::string_view name) {
                return getItemName(document.project().library->findTemplate(name));
            },
            allowsEmpty};
}

NameListField::NameSource makeShapeNameSource(const Document& document)
{
    return {[&document] { return getItemNames(*document.project().library, LibraryKind::Shape); },
            [&document](std::string_view name) {
                return getItemName(document.project().library->findShape(name));
            }};
}

NameListField::NameSource makePatternNameSource()
{
    const auto resolvePattern = [](std::string_view name) -> Result<std::string> {
        for (const Technique pattern : listTechniques(patternTechniques)) {
            if (equalsIgnoreCase(getTechniqueName(pattern), name) ||
                equalsIgnoreCase(enumToString(pattern), name))
                return std::string(enumToString(pattern));
        }
        return Error{translate("unknown pattern \"%1\"; the choices are %2", name,
                               formatTechniqueNames(patternTechniques))};
    };
    return {[] { return formatEnumNames(listTechniques(patternTechniques)); }, resolvePattern, true,
            [](const std::string& name) { return getTechniqueName(*parsePattern(name)); }};
}

NameListField::NameSource makeConditionNameSource()
{
    const auto getConditionNames = [] {
        const auto& names = enumNames<SubtitleCondition>.names;
        return NameListField::Names(names.begin(), names.end());
    };
    return {getConditionNames,
            [](std::string_view name) { return getEnumName(parseEnum<SubtitleCondition>(name)); }, true};
}

NameListField::NameSource makePercentSource()
{
    const auto parsePercent = [](std::string_view text) -> Result<std::string> {
        const int percent =
            QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())).remove('%').toInt();
        if (percent < 1 || percent > maxRhythmPercent)
            return Error{translate("\"%1\" is not a percentage from 1 to %2", text, maxRhythmPercent)};
        return std::to_string(percent);
    };
    return {[] { return NameListField::Names{"50", "75", "100", "125", "150", "200"}; }, parsePercent, true};
}

} // namespace runegrid::inline ui
