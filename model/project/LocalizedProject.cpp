#include "model/project/LocalizedProject.h"

#include "model/project/TranslationUnits.h"

#include <set>

namespace runegrid::inline model {

Project makeExportedProject(const Project& project, std::span<const NumberedLevel> levels,
                            const std::string& language)
{
    Project exported = project;
    exported.levels.assign(levels.begin(), levels.end());
    if (!language.empty()) {
        exported.localization = project.localization.withEdit([&](Localization& localization) {
            std::erase_if(localization.languages, [&](const auto& item) { return item.first != language; });
        });
    }
    std::set<std::string> chapterIds;
    for (NumberedLevel& level : exported.levels) {
        chapterIds.insert(level.entry->placement.chapterId);
        std::vector<LevelTranslation> translations =
            resolveTranslations(*exported.localization, *level.entry);
        if (translations != level.entry->translations)
            level.entry = level.entry.withEdit(
                [&](ProjectLevel& entry) { entry.translations = std::move(translations); });
    }
    std::erase_if(exported.campaign.chapters,
                  [&](const Chapter& chapter) { return !chapterIds.contains(chapter.id); });
    return exported;
}

void substituteTranslations(Project& project, const std::string& language)
{
    for (Chapter& chapter : project.campaign.chapters) {
        if (ResolvedText name = resolveChapterName(*project.localization, language, chapter);
            !name.text.empty())
            chapter.name = std::move(name.text);
    }
    for (NumberedLevel& level : project.levels) {
        level.entry = level.entry.withEdit([](ProjectLevel& entry) {
            for (LevelTranslation& own : entry.translations) {
                std::string& text = own.key.field == TextField::Tutorial
                                        ? entry.level.tutorial[own.key.stepIndex].text
                                    : own.key.field == TextField::Title ? entry.level.title
                                                                        : entry.level.subtitle;
                text = std::move(own.translation.text);
            }
            entry.translations.clear();
        });
    }
    project.localization = Localization{language, {}};
}

std::string formatTranslationWarning(const Project& project)
{
    std::string warning;
    for (const auto& language : project.localization->languages) {
        TranslationGaps gaps;
        for (const TranslationUnit& unit : listTranslationUnits(project, language.first))
            gaps.addState(unit.translation.state);
        if (!gaps.empty())
            warning.append(warning.empty() ? "" : "\n")
                .append(translate("translations into %1: %2 missing, %3 outdated", language.first,
                                  gaps.missingCount, gaps.outdatedCount));
    }
    return warning;
}

} // namespace runegrid::inline model
