#include "model/project/ShippingStatus.h"

#include "model/project/TranslationLookup.h"

namespace runegrid::inline model {

ShippingStatuses computeShippingStatuses(const Project& project)
{
    ShippingStatuses statuses;
    const ReleaseDiff diff =
        project.shipped->name.empty() ? ReleaseDiff() : compareWithShipped(project, project.levels);
    for (const ChangeKind kind : enumValues<ChangeKind>()) {
        for (const SnapshotChange& change : diff.changes[kind]) {
            if (change.after)
                statuses[change.after->id].changes.push_back(kind);
        }
    }
    for (const auto& language : project.localization->languages) {
        for (const NumberedLevel& level : project.levels) {
            if (!countTranslationGaps(*project.localization, language.first, *level.entry).empty())
                statuses[level.entry->id].incompleteLanguages.push_back(language.first);
        }
    }
    return statuses;
}

std::string getChangeLabel(ChangeKind kind)
{
    constexpr EnumArray<ChangeKind, const char*> labels{
        {markForTranslation("New board"), markForTranslation("Removed"), markForTranslation("New level"),
         markForTranslation("Moved"), markForTranslation("New text")}};
    return translate(labels[kind]);
}

std::vector<std::string> formatShippingStatus(const ShippingStatus& status)
{
    std::string labels;
    for (const ChangeKind kind : status.changes)
        labels.append(labels.empty() ? "" : " · ").append(getChangeLabel(kind));
    std::vector<std::string> sentences;
    if (!labels.empty())
        sentences.push_back(translate("Since shipping: %1.", labels));
    if (!status.incompleteLanguages.empty())
        sentences.push_back(
            translate("Missing or outdated translations: %1.", formatList(status.incompleteLanguages)));
    return sentences;
}

} // namespace runegrid::inline model
