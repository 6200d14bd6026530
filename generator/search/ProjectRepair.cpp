#include "generator/search/ProjectRepair.h"

#include "generator/validation/LevelValidation.h"
#include "model/project/ProjectEdits.h"
#include "model/project/RequirementParts.h"

namespace runegrid::inline generator {

Result<Project> makeProjectForRepair(std::span<const ImportedBoard> boards)
{
    std::vector<NumberedLevel> entries;
    entries.reserve(boards.size());
    for (const ImportedBoard& board : boards) {
        const ImportAnalysis analysis = analyzeImport(board);
        std::optional<Level> level = makeImportedDraft(board, analysis).level;
        if (!level)
            return Error{translate("no group's table was found that completes the clues. %1",
                                   narrateImportAnalysis(board, analysis))};
        // An imported board has no stored tier, and is assumed not to be intended to require guessing.
        level->recipe.tier.reset();
        if (analysis.verdict.kind != Verdict::Kind::Unique || level->tier == Tier::Search)
            level->tier = Tier::Sets;
        ProjectLevel entry;
        entry.level = *std::move(level);
        entries.push_back({static_cast<int>(entries.size()) + 1, std::move(entry)});
    }
    Project project;
    if (const Result<> inserted = putEntries(project, entries); !inserted)
        return inserted.error();
    return project;
}

LevelRepairOutcome repairProjectLevel(Project& project, const NumberedLevel& level, RepairSource source,
                                      const Requirements& requirements, RepairOptions options)
{
    const Tier statedTier = level.entry->level.tier;
    options.maxTier = options.maxTier.value_or(statedTier);
    options.profile = project.library->players.selectedProfile();
    LevelRepairOutcome outcome{
        LevelRepairOutcome::Status::Failed,
        repairLevel(level.entry->level,
                    mergeRequirements(getEffectiveRequirements(project, level.number), requirements),
                    options),
        {}};
    const Repair& repair = outcome.repair;
    if (!repair.level || repair.changeCount() > 0)
        outcome.messages.push_back(translate("level %1: %2", level.number, toDisplayString(repair)));
    if (!repair.level)
        return outcome;
    if (const std::optional<ValidationError> error = findValidationError(*repair.level);
        error && error->kind == ValidationErrorKind::Malformed) {
        outcome.messages.push_back(
            translate("level %1: %2, which no change of clues mends", level.number, error->reason));
        return outcome;
    }

    const bool hasTierChanged = repair.level->tier != statedTier;
    const bool hasWrongTier = source != RepairSource::Boards && repair.changeCount() == 0 && hasTierChanged;
    if (hasWrongTier) {
        outcome.messages.push_back(translate("level %1: its tier is %2, though it stated %3", level.number,
                                             enumToString(repair.level->tier), enumToString(statedTier)));
    }
    const bool isRepaired = repair.changeCount() > 0 || hasWrongTier;
    if (isRepaired && source == RepairSource::Project && level.entry->locked) {
        outcome.messages.push_back(translate("level %1 is locked; unlock it to repair it", level.number));
        return outcome;
    }
    if (isRepaired || hasTierChanged) {
        editLevels(project, {level.entry->id}, [&](ProjectLevel& entry) {
            entry = replaceEntryLevel(entry, *repair.level, Origin::Handmade);
        });
    }
    outcome.status =
        isRepaired ? LevelRepairOutcome::Status::Repaired : LevelRepairOutcome::Status::Unchanged;
    return outcome;
}

} // namespace runegrid::inline generator
