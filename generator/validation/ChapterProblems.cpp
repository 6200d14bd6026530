#include "generator/validation/ChapterProblems.h"

#include "generator/difficulty/ExplainedSolve.h"
#include "generator/naming/LevelNaming.h"
#include "generator/solver/Deduce.h"
#include "model/base/Duration.h"
#include "model/naming/LevelName.h"
#include "model/project/ChapterEdits.h"
#include "model/project/SlotPlan.h"
#include "model/puzzle/LevelPatterns.h"
#include "model/puzzle/TechniqueList.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace runegrid::inline generator {
namespace {

void findShortFinales(const Project& project, std::vector<Problem>& problems)
{
    const auto getLevelEffort = [](const NumberedLevel& level) { return level.entry->level.effort; };
    for (const NumberedLevel& finale : project.levels) {
        if (finale.entry->placement.role != LevelRole::Finale)
            continue;
        const NumberedLevel longest = std::ranges::max(
            getChapterLevels(project, finale.entry->placement.chapterId), {}, getLevelEffort);
        if (getLevelEffort(longest) > getLevelEffort(finale))
            problems.push_back({ProblemKind::ShortFinale, finale.number,
                                translate("this finale takes %1, and level %2 of its chapter takes %3",
                                          formatDuration(getLevelEffort(finale)), longest.number,
                                          formatDuration(getLevelEffort(longest)))});
    }
}

/// Returns the members of `untaught` that `level` needs within its tier: empty if it can be finished without
/// them.
TechniqueSet findNeededPatterns(const Level& level, TechniqueSet untaught)
{
    const TechniqueSet techniques = TechniqueSet::makeUpToTier(level.tier, level.recipe.rules);
    const auto isSolvableWithout = [&](TechniqueSet excluded) {
        return deduceCells(level.board.puzzle(), techniques - excluded, {}).grid == level.board.solution;
    };
    TechniqueSet needed = techniques & untaught;
    if (needed.empty() || level.tier == Tier::Search || isSolvableWithout(needed))
        return {};
    for (const Technique pattern : listTechniques(needed)) {
        if (isSolvableWithout((untaught - needed) | TechniqueSet{pattern}))
            needed.erase(pattern);
    }
    return needed;
}

/// Reports only the first level that needs each pattern. A gap in the numbers may hide any planned lesson.
void findUntaughtPatterns(const Project& project, std::vector<Problem>& problems)
{
    TechniqueSet untaught = patternTechniques;
    int previousNumber = 0;
    for (const NumberedLevel& numbered : project.levels) {
        const ProjectLevel& entry = *numbered.entry;
        const bool followsGap = std::exchange(previousNumber, numbered.number) + 1 != numbered.number;
        if (!project.campaign.chapters.empty() && (followsGap || entry.placement.role == LevelRole::Lesson)) {
            const SlotPlan plan =
                planSlot(project.campaign, resolveSlot(project.campaign, numbered), entry.overrides);
            untaught = untaught - (followsGap    ? plan.patterns
                                   : plan.lesson ? TechniqueSet{*plan.lesson}
                                                 : TechniqueSet());
        }
        if (entry.level.recipe.lesson)
            untaught.erase(*entry.level.recipe.lesson);
        // A level that is required to use a pattern is a lesson of a designed progression.
        untaught = untaught - entry.requirements.mustUse;
        const TechniqueSet needed = findNeededPatterns(entry.level, untaught);
        if (needed.empty())
            continue;
        untaught = untaught - needed;
        std::vector<std::string> names;
        for (const Technique pattern : listTechniques(needed))
            names.emplace_back(enumToString(pattern));
        problems.push_back({ProblemKind::UntaughtPattern, numbered.number,
                            translate("it needs %1, which no earlier level teaches", formatList(names))});
    }
}

void findMissingLessons(const Project& project, std::vector<Problem>& problems)
{
    for (const NumberedLevel& level : project.levels) {
        if (const std::optional<Technique> pattern = findMissingLesson(project, level))
            problems.push_back(
                {ProblemKind::UntaughtPattern, level.number,
                 translate("it replaces the lesson on %1; insert a level after it to restore that",
                           enumToString(*pattern))});
    }
}

void findRepeatedTitles(const Project& project, std::vector<Problem>& problems)
{
    std::unordered_map<std::string_view, int> numberByTitle;
    for (const NumberedLevel& level : project.levels) {
        if (const auto [first, isNew] = numberByTitle.try_emplace(level.entry->level.title, level.number);
            !isNew)
            problems.push_back({ProblemKind::RepeatedTitle, level.number,
                                translate("it has the same title as level %1", first->second)});
    }
}

/// Only an edit by hand can change a board without naming it again.
void findFalseSubtitles(const Project& project, std::vector<Problem>& problems)
{
    const std::vector<Subtitle>& subtitles = project.library->texts->subtitles;
    for (const auto& [number, entry] : project.levels) {
        const Level& level = entry->level;
        if (entry->origin != Origin::Handmade || level.textHash == 0 || !hasGeneratedSubtitle(level))
            continue;
        const auto subtitle = std::ranges::find(subtitles, level.subtitle, &Subtitle::text);
        if (subtitle != subtitles.end() && !isSubtitleTrue(*subtitle, level))
            problems.push_back({ProblemKind::FalseSubtitle, number,
                                translate("its clues were edited, and its subtitle is no longer true")});
    }
}

} // namespace

std::optional<Technique> findDisplacedLesson(const Campaign& campaign, const NumberedLevel& level)
{
    const ProjectLevel& entry = *level.entry;
    // A tutorial or an explicit role is the designer's own decision about the lesson.
    if (campaign.chapters.empty() || entry.origin == Origin::Planned || entry.overrides.role ||
        !entry.level.tutorial.empty())
        return std::nullopt;
    const std::optional<Technique> pattern = planSlot(campaign, resolveSlot(campaign, level)).lesson;
    const Board& board = entry.level.board;
    const bool isLesson = pattern && entry.level.recipe.lesson == pattern &&
                          !filterValidPatterns(board, {*pattern}).empty() && isPatternOpen(board, *pattern);
    return isLesson ? std::nullopt : pattern;
}

std::optional<Technique> findMissingLesson(const Project& project, const NumberedLevel& level)
{
    const std::optional<Technique> pattern = findDisplacedLesson(project.campaign, level);
    const auto teachesPattern = [&](const NumberedLevel& other) {
        return &other != &level && other.entry->level.recipe.lesson == pattern;
    };
    // A project of handmade levels alone does not depend on the campaign's lessons.
    const auto assumesPattern = [&](const NumberedLevel& other) {
        return other.entry->origin == Origin::Planned &&
               other.entry->level.recipe.patterns.contains(*pattern);
    };
    return pattern && std::ranges::none_of(project.levels, teachesPattern) &&
                   std::ranges::any_of(project.levels, assumesPattern)
               ? pattern
               : std::nullopt;
}

void findChapterProblems(const Project& project, std::vector<Problem>& problems)
{
    findShortFinales(project, problems);
    findUntaughtPatterns(project, problems);
    findMissingLessons(project, problems);
    findRepeatedTitles(project, problems);
    findFalseSubtitles(project, problems);
}

} // namespace runegrid::inline generator
