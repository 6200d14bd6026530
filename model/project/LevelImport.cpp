#include "model/project/LevelImport.h"

#include "model/project/ProjectEdits.h"
#include "model/project/TranslationEdits.h"
#include "model/puzzle/BoardHash.h"

#include <algorithm>

namespace runegrid::inline model {
namespace {

bool hasSameVisibleContent(const Level& a, const Level& b)
{
    const auto isSameStep = [](const TutorialStep& first, const TutorialStep& second) {
        return first.text == second.text && first.cells == second.cells && first.move == second.move;
    };
    return haveSameBoard(a, b) && a.title == b.title && a.subtitle == b.subtitle &&
           (b.tutorial.empty() || std::ranges::equal(a.tutorial, b.tutorial, isSameStep));
}

/// Adds `imported` to `keys`, replacing the values of keys with the same names.
void mergeCustomKeys(CustomKeys& keys, const CustomKeys& imported)
{
    for (const CustomKey& key : imported) {
        if (const auto found = std::ranges::find(keys, key.name, &CustomKey::name); found != keys.end())
            *found = key;
        else
            keys.push_back(key);
    }
}

/// A level that another project planned must not be regenerated from this project's settings.
Origin getImportedOrigin(const ProjectLevel& imported)
{
    return imported.origin == Origin::Planned ? Origin::Chosen : imported.origin;
}

void mergeImportedEntry(ProjectLevel& entry, const ProjectLevel& imported)
{
    if (entry.locked)
        return;
    CustomKeys keys = entry.level.customKeys;
    mergeCustomKeys(keys, imported.level.customKeys);
    if (!hasSameVisibleContent(entry.level, imported.level)) {
        // The imported text and symbols replace the existing ones, so replaceEntryLevel() must not keep them.
        entry.level.title = imported.level.title;
        entry.level.subtitle = imported.level.subtitle;
        entry.level.customRuneNames.clear();
        entry.customText = imported.customText;
        entry = replaceEntryLevel(std::move(entry), imported.level, getImportedOrigin(imported));
    }
    entry.level.customKeys = std::move(keys);
    entry.locked = imported.locked;
}

} // namespace

ImportConflicts countImportConflicts(const Project& project, const Project& imported)
{
    ImportConflicts conflicts;
    if (isTranslationOf(imported, project))
        return conflicts;
    for (const NumberedLevel& level : imported.levels) {
        const NumberedLevel* existing = findLevel(project, level.number);
        if (existing != nullptr && !hasSameVisibleContent(existing->entry->level, level.entry->level))
            ++(existing->entry->locked ? conflicts.lockedCount : conflicts.unlockedCount);
    }
    return conflicts;
}

void renumberForAppending(const Project& project, Project& imported)
{
    int number = getNextLevelNumber(project);
    for (NumberedLevel& level : imported.levels)
        level.number = number++;
}

Result<> importLevels(Project& project, const Project& imported)
{
    if (isTranslationOf(imported, project))
        return importAsTranslation(project, imported);
    Project result = project;
    if (project.levels.empty() && *project.localization == Localization())
        result.localization = Localization{imported.localization->sourceLanguage, {}};
    std::vector<NumberedLevel> levels = imported.levels;
    for (NumberedLevel& level : levels) {
        if (const NumberedLevel* existing = findLevel(project, level.number)) {
            level.entry = existing->entry.withEdit(
                [&](ProjectLevel& entry) { mergeImportedEntry(entry, *level.entry); });
        } else {
            level.entry = level.entry.withEdit([](ProjectLevel& entry) {
                entry.conflictingId.clear();
                entry.translations.clear();
                entry.slot = {};
                entry.origin = getImportedOrigin(entry);
            });
        }
    }
    if (const Result<> stored = putEntries(result, levels); !stored)
        return stored.error();
    if (const Result<> translated = importTranslations(result, imported); !translated)
        return translated.error();
    mergeCustomKeys(result.customKeys, imported.customKeys);
    project = std::move(result);
    return {};
}

} // namespace runegrid::inline model
