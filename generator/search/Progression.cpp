#include "generator/search/Progression.h"

#include "generator/pipeline/LevelGenerator.h"
#include "generator/search/LessonSearch.h"
#include "generator/search/Teaching.h"
#include "generator/text/Narration.h"
#include "generator/validation/ProjectLoader.h"
#include "model/groups/GroupCatalog.h"
#include "model/io/Resources.h"
#include "model/project/ProjectEdits.h"
#include "model/puzzle/LevelPatterns.h"
#include "model/puzzle/TechniqueList.h"

#include <algorithm>
#include <limits>
#include <map>
#include <span>

namespace runegrid::inline generator {
namespace {

/// The budgets of one search, per cell of the board. A practice level resumes earlier searches.
constexpr Ticks lessonCellBudget = ticksPerMillisecond;
constexpr Ticks practiceCellBudget = ticksPerMillisecond / 6;
/// Boards never shrink, so the groups of an order are searched this many times before the next order is.
constexpr int maxPassCount = 4;
/// A board grows up to this order only to revisit more techniques.
constexpr int maxRevisitOrder = 8;

/// The start level of the search whose board leaves the fewest of the known techniques unused.
struct BestLessonStart {
    std::optional<Level> level;
    int unusedCount = std::numeric_limits<int>::max();
};

Result<> checkProgressionOptions(const ProgressionOptions& options)
{
    if (options.teachingOrder.empty())
        return Error{translate("name at least one technique to teach")};
    TechniqueSet seen;
    for (const Technique technique : options.teachingOrder) {
        if (seen.contains(technique))
            return Error{translate("%1 is in the order twice", enumToString(technique))};
        if (technique == Technique::Search)
            return Error{translate("search is guessing, so no level can teach it")};
        if (!isAvailable(technique, options.rules) && !patternTechniques.contains(technique))
            return Error{
                translate("%1 rules do not offer %2", enumToString(options.rules), enumToString(technique))};
        seen.insert(technique);
    }
    if (options.requestedLevelCount != 0 &&
        (options.requestedLevelCount < std::ssize(options.teachingOrder) ||
         options.requestedLevelCount > maxLessons))
        return Error{translate("%1 techniques take %1 to %2 levels, not %3", options.teachingOrder.size(),
                               maxLessons, options.requestedLevelCount)};
    return {};
}

class LessonPlanner {
public:
    LessonPlanner(const ProgressionOptions& options, const Library& library)
        : m_options(options), m_library(library), m_clock(options.stop), m_random(options.seed)
    {
    }

    Progression run()
    {
        const int techniqueCount = static_cast<int>(m_options.teachingOrder.size());
        const int levelCount = m_options.levelCount();
        for (int index = 0; index < levelCount; ++index) {
            // Indexing from the end puts the practice levels late, when more techniques have been taught.
            const Technique technique =
                m_options.teachingOrder[techniqueCount - 1 -
                                        (levelCount - 1 - index) * techniqueCount / levelCount];
            const bool strict = prefersNeeded(technique);
            std::optional<Lesson> lesson = findLesson(technique, strict);
            if (!lesson && strict)
                lesson = findLesson(technique, false);
            if (m_clock.isStopped()) {
                m_progression.incompleteReason =
                    translate("Stopped after %1 of %2 levels.", index, levelCount);
                break;
            }
            if (!lesson) {
                m_progression.incompleteReason =
                    translate("Not found in the budget, though it may exist: a level that uses %1 "
                              "and takes nothing that comes later in the order.",
                              enumToString(technique));
                break;
            }
            appendLesson(*std::move(lesson));
        }
        return m_progression;
    }

private:
    /// Whether to look first for a level that needs `technique`.
    bool prefersNeeded(Technique technique) const
    {
        // Any of the other singles fills the last cell of a line, so no level needs that technique. Nor does
        // any need a pattern that the rules do not offer.
        if (technique == Technique::LastCell || !isAvailable(technique, m_options.rules))
            return false;
        if (m_taughtTechniques.contains(technique) && !m_progression.lessons.back().isNeeded)
            return false;
        // The explained solve takes Technique::OnlyRune last of the singles, so a level that uses it needs
        // it, which is much faster to test.
        return m_options.strict || technique == Technique::OnlyRune;
    }

    void appendLesson(Lesson lesson)
    {
        m_taughtTechniques.insert(lesson.technique);
        m_minimumOrder = lesson.level.board.order();
        ++m_lessonCountByGroup[lesson.level.recipe.group];
        m_progression.lessons.push_back(std::move(lesson));
        if (m_options.onPartialResult)
            m_options.onPartialResult(m_progression);
    }

    /// Returns the lesson that revisits the most techniques on the smallest board not below m_minimumOrder.
    std::optional<Lesson> findLesson(Technique technique, bool strict)
    {
        BestLessonStart best;
        if (m_taughtTechniques.contains(technique)) {
            // A random group competes with that of the previous lesson.
            const std::vector<const Group*> groups = listGroups(m_minimumOrder);
            const Group* previousGroup = *findGroup(m_progression.lessons.back().level.recipe.group);
            std::vector<const Group*> rivals{groups[m_random.nextBelow(static_cast<int>(groups.size()))]};
            if (rivals.front() != previousGroup)
                rivals.push_back(previousGroup);
            searchGroups(rivals, technique, strict, practiceCellBudget, best);
        }
        const bool isPracticeFound = best.level.has_value();
        for (int order = m_minimumOrder;
             !isPracticeFound && order <= (best.level ? maxRevisitOrder : maxOrder); ++order) {
            for (int pass = 0; pass < (best.level && order >= maxRevisitOrder ? 1 : maxPassCount); ++pass)
                searchGroups(listGroups(order), technique, strict, lessonCellBudget, best);
        }
        return best.level ? std::optional(makeLesson(*best.level, technique)) : std::nullopt;
    }

    /// Returns the campaign's groups of `order`, the least used first.
    std::vector<const Group*> listGroups(int order)
    {
        std::vector<const Group*> groups;
        std::ranges::copy_if(getAllGroups(), std::back_inserter(groups), [&](const Group* group) {
            return group->inCampaign && group->order() == order;
        });
        std::ranges::stable_sort(groups, {},
                                 [&](const Group* group) { return m_lessonCountByGroup[group->name]; });
        return groups;
    }

    void searchGroups(std::span<const Group* const> groups, Technique technique, bool strict,
                      Ticks cellBudget, BestLessonStart& best)
    {
        for (const Group* group : groups) {
            if (best.unusedCount == 0 || m_clock.isStopped())
                return;
            std::optional<Level> start = generateStartLevel(*group, technique);
            if (!start || (patternTechniques.contains(technique) &&
                           filterValidPatterns(start->board, {technique}).empty()))
                continue;
            const std::optional<int> unusedCount = m_searchByGroup[group->name].search(
                makeConstraints(*start, technique, strict), start->board.clues,
                std::min(group->order() * group->order(), 64) * cellBudget, m_clock, m_random);
            if (unusedCount && *unusedCount < best.unusedCount)
                best = {std::move(start), *unusedCount};
        }
    }

    std::optional<Level> generateStartLevel(const Group& group, Technique technique)
    {
        Recipe recipe;
        recipe.group = group.name;
        recipe.templateName =
            m_library.templates[m_progression.lessons.size() % m_library.templates.size()].name;
        recipe.patterns =
            ((m_taughtTechniques | TechniqueSet{technique}) & patternTechniques) - getRuleTechniques();
        for (const Template& candidate : m_library.templates) {
            if (recipe.patterns.contains(technique) && std::ranges::count(candidate.signature, technique) > 0)
                recipe.templateName = candidate.name;
        }
        recipe.phase = getHardestTierWith(technique) == Tier::Singles ? Phase::Introduce : Phase::Expand;
        recipe.rules = m_options.rules;
        recipe.seed = m_random.next();
        recipe.ordinal = m_lessonCountByGroup[group.name] + 1;
        return generateLevel(recipe, m_library, {.measureEffort = false, .stop = m_clock.stopToken()}).level;
    }

    Tier getHardestTierWith(Technique technique) const
    {
        const TechniqueSet fair = (m_taughtTechniques | TechniqueSet{technique}) & getRuleTechniques();
        return fair.empty() ? Tier::Singles : getTechniqueTier(listTechniques(fair).back());
    }

    TechniqueSet getRuleTechniques() const
    {
        return TechniqueSet::makeUpToTier(Tier::Search, m_options.rules);
    }

    ClueConstraints makeConstraints(const Level& start, Technique technique, bool strict) const
    {
        ClueConstraints constraints = ClueConstraints::fromLevel(start, {}, getHardestTierWith(technique),
                                                                 m_library.players.selectedProfile());
        constraints.requirements.mustUse = {technique};
        constraints.solvableWith = m_taughtTechniques | TechniqueSet{technique};
        if (strict)
            constraints.requiredTechnique = technique;
        return constraints;
    }

    Lesson makeLesson(const Level& start, Technique technique)
    {
        const ClueSetMetrics metrics = m_searchByGroup[start.recipe.group].acceptResult(m_clock, m_random);
        Lesson lesson{withClues(start, metrics.clues, m_library.players.selectedProfile()), technique,
                      m_taughtTechniques.contains(technique), false,
                      (metrics.usedTechniques & m_taughtTechniques) - TechniqueSet{technique}};
        lesson.isNeeded = needsTechnique(lesson.level.board, m_options.rules, lesson.level.tier, technique);
        lesson.level.subtitle = explainTechnique(technique);
        return lesson;
    }

    const ProgressionOptions& m_options;
    const Library& m_library;
    WorkClock m_clock;
    Random m_random;
    std::map<std::string, int> m_lessonCountByGroup;
    std::map<std::string, LessonSearch> m_searchByGroup;
    int m_minimumOrder = 0;
    TechniqueSet m_taughtTechniques;
    Progression m_progression;
};

} // namespace

std::vector<Technique> getDefaultTeachingOrder(Rules rules)
{
    // Rectangles solve nearly every board with a unique Latin square, so set techniques would never be
    // needed.
    return listTechniques(
        TechniqueSet::makeUpToTier(rules == Rules::Assisted ? Tier::Patterns : Tier::Chains, rules));
}

Result<Progression> buildProgression(const ProgressionOptions& options, const Library& library)
{
    if (const Result<> valid = checkProgressionOptions(options); !valid)
        return valid.error();
    if (library.templates.empty())
        return Error{translate("the project has no template to start a level from")};
    return LessonPlanner(options, library).run();
}

Progression loadExampleProgression()
{
    const Project project = *loadProject(readResource("examples/onboarding.runegrid"));
    const std::vector<TeachingRow> chart = *buildTeachingChart(project, {.threadCount = 1, .stop = {}});
    Progression progression;
    TechniqueSet known;
    for (std::size_t index = 0; index < chart.size(); ++index) {
        const TeachingRow& row = chart[index];
        const Technique technique = row.taught ? *row.taught : progression.lessons.back().technique;
        progression.lessons.push_back({project.levels[index].entry->level, technique, !row.taught,
                                       row.needed.contains(technique),
                                       (row.used & known) - TechniqueSet{technique}});
        known.insert(technique);
    }
    return progression;
}

Result<> applyProgression(Project& project, const Progression& progression)
{
    Project next = project;
    next.teachingOrder.clear();
    int number = 0;
    for (const Lesson& lesson : progression.lessons) {
        const Result<std::string> id = putLevel(next, ++number, lesson.level, Origin::Handmade);
        if (!id)
            return id.error();
        editLevels(next, {*id}, [&](ProjectLevel& entry) {
            entry.customText = true;
            entry.requirements = {};
            entry.requirements.tier = lesson.level.tier;
            entry.requirements.mustUse = lesson.revisitedTechniques | TechniqueSet{lesson.technique};
        });
        if (!lesson.isPractice)
            next.teachingOrder.push_back(lesson.technique);
    }
    project = std::move(next);
    return {};
}

std::string toDisplayString(const Lesson& lesson)
{
    const std::string name = getTechniqueName(lesson.technique);
    const std::string summary =
        lesson.isNeeded ? translate("Needs: %1.", name) : translate("Uses: %1.", name);
    return lesson.revisitedTechniques.empty()
               ? summary
               : translate("%1 Revisits: %2.", summary, formatTechniqueNames(lesson.revisitedTechniques));
}

} // namespace runegrid::inline generator
