#include "generator/naming/LevelNaming.h"

#include "generator/difficulty/ExplainedSolve.h"
#include "model/groups/GroupCatalog.h"
#include "model/naming/LevelName.h"
#include "model/puzzle/LevelPatterns.h"
#include "model/puzzle/Random.h"
#include "model/puzzle/TechniqueList.h"

#include <algorithm>
#include <bit>

namespace runegrid::inline generator {
namespace {

using Condition = SubtitleCondition;
using SubtitleList = std::vector<const Subtitle*>;

/// A conditional subtitle is offered to one level in this many, which bounds its share of a campaign.
constexpr std::size_t maxRotationLength = 20;
/// Coprime to every rotation length, so that adjacent levels are offered distant subtitles of the list.
constexpr std::size_t rotationStride = 29;
constexpr std::size_t minSubtitlesPerRotation = 3;

std::optional<Technique> getConditionPattern(Condition condition)
{
    constexpr std::array patterns{Technique::FirstLineMirror, Technique::IdentityMirror,
                                  Technique::FullMirror,      Technique::DiagonalSet,
                                  Technique::CosetBlock,      Technique::Rectangle};
    return condition <= Condition::Rectangle ? std::optional(patterns[static_cast<std::size_t>(condition)])
                                             : std::nullopt;
}

/// Returns whether some value of `getKey(cell)` is shared by exactly `blankCount` blank cells.
template <typename GetKey>
bool hasBlankCount(const Board& board, int blankCount, GetKey getKey)
{
    std::vector<int> counts(board.order());
    for (const Cell cell : CellSet::makeFullBoard(board.order()) - board.clues)
        ++counts[std::invoke(getKey, cell)];
    return std::ranges::count(counts, blankCount) > 0;
}

bool isConditionTrue(Condition condition, const Level& level)
{
    const Board& board = level.board;
    const Recipe& recipe = level.recipe;
    const auto getValue = [&](Cell cell) { return board.solution.at(cell); };
    const int cellCount = board.order() * board.order();
    switch (condition) {
    case Condition::Lesson:
        return recipe.lesson.has_value();
    case Condition::NewGroup:
        return recipe.ordinal == 1;
    case Condition::Abelian:
        return board.nonCommutingPairs().empty();
    case Condition::Witness:
        return findWitness(board).has_value();
    case Condition::OneRuneDiagonal:
    case Condition::TwoRuneDiagonal:
        return std::popcount(getDiagonalValues(board.solution)) ==
               (condition == Condition::OneRuneDiagonal ? 1 : 2);
    case Condition::CornerClue:
        return board.identity == 0 && board.clues.contains({0, 0});
    case Condition::FullRow:
    case Condition::RowWithOneBlank:
        return hasBlankCount(board, condition == Condition::FullRow ? 0 : 1, &Cell::row);
    case Condition::FullColumn:
    case Condition::ColumnWithOneBlank:
        return hasBlankCount(board, condition == Condition::FullColumn ? 0 : 1, &Cell::column);
    case Condition::CompleteRune:
    case Condition::RuneWithOneBlank:
        return hasBlankCount(board, condition == Condition::CompleteRune ? 0 : 1, getValue);
    case Condition::NoLastCell:
        return !hasBlankCount(board, 1, &Cell::row) && !hasBlankCount(board, 1, &Cell::column);
    case Condition::Sparse:
        return 100 * board.clues.size() <= 45 * cellCount;
    case Condition::Crowded:
        return 100 * board.clues.size() >= 55 * cellCount;
    case Condition::SinglesSuffice:
        return level.tier == Tier::Singles;
    case Condition::NeedsPattern:
        return level.tier == Tier::Patterns && recipe.rules == Rules::Assisted;
    case Condition::NeedsSet:
        return level.tier == Tier::Sets;
    default:
        break;
    }
    const Technique pattern = *getConditionPattern(condition);
    // Subtitles locate the identity at the top left corner.
    if (pattern == Technique::IdentityMirror && board.identity != 0)
        return false;
    return getLevelPatterns(board, recipe.rules, recipe.patterns).contains(pattern) &&
           isPatternOpen(board, pattern);
}

bool hasCondition(const Subtitle& subtitle, Condition condition)
{
    return std::ranges::count(subtitle.conditions, condition) > 0;
}

bool mentionsPattern(const Subtitle& subtitle, const std::vector<Technique>& patterns)
{
    return std::ranges::any_of(subtitle.conditions, [&](Condition condition) {
        return std::ranges::count(patterns, getConditionPattern(condition)) > 0;
    });
}

/// Returns the true subtitle of `candidates` at `index`, wrapping around; null if none is true.
const Subtitle* findTrueSubtitle(SubtitleList candidates, std::uint64_t index, const Level& level)
{
    std::erase_if(candidates, [&](const Subtitle* subtitle) {
        return subtitle->text.empty() || !isSubtitleTrue(*subtitle, level);
    });
    return candidates.empty() ? nullptr : candidates[index % candidates.size()];
}

std::string chooseSubtitle(const Level& level, const LevelTexts& texts, const Template& levelTemplate)
{
    const Recipe& recipe = level.recipe;
    const std::uint64_t index =
        recipe.titleIndex > 0 ? recipe.titleIndex : splitMix64(recipe.tableSeed.value_or(recipe.seed)) >> 32;
    const std::vector<Technique> allPatterns = listTechniques(patternTechniques);
    SubtitleList lessons;
    SubtitleList ownSubtitles;
    SubtitleList announcements;
    SubtitleList signatureHints;
    SubtitleList conditional;
    SubtitleList unconditional;
    for (const Subtitle& subtitle : levelTemplate.subtitles)
        (hasCondition(subtitle, Condition::Lesson) ? lessons : ownSubtitles).push_back(&subtitle);
    for (const Subtitle& subtitle : texts.subtitles) {
        if (hasCondition(subtitle, Condition::Lesson))
            lessons.push_back(&subtitle);
        else if (hasCondition(subtitle, Condition::NewGroup) ||
                 hasCondition(subtitle, Condition::NeedsPattern))
            announcements.push_back(&subtitle);
        else if (!recipe.lesson && mentionsPattern(subtitle, levelTemplate.signature))
            signatureHints.push_back(&subtitle);
        else if (recipe.lesson || levelTemplate.signature.empty() || !mentionsPattern(subtitle, allPatterns))
            (subtitle.conditions.empty() ? unconditional : conditional).push_back(&subtitle);
    }
    const std::size_t rotationLength =
        std::clamp<std::size_t>(conditional.size() / minSubtitlesPerRotation, 1, maxRotationLength);
    SubtitleList offered;
    for (std::size_t position = index * rotationStride % rotationLength; position < conditional.size();
         position += rotationLength)
        offered.push_back(conditional[position]);

    for (const SubtitleList* candidates :
         {&lessons, &ownSubtitles, &announcements, &signatureHints, &offered, &unconditional}) {
        if (const Subtitle* subtitle =
                findTrueSubtitle(*candidates, candidates == &offered ? index / rotationLength : index, level))
            return subtitle->text;
    }
    return {};
}

} // namespace

bool isSubtitleTrue(const Subtitle& subtitle, const Level& level)
{
    const bool isLesson = hasCondition(subtitle, Condition::Lesson);
    return std::ranges::all_of(subtitle.conditions, [&](Condition condition) {
        const std::optional<Technique> pattern = getConditionPattern(condition);
        return (!isLesson || !pattern || pattern == level.recipe.lesson) && isConditionTrue(condition, level);
    });
}

void nameLevel(Level& level, const LevelTexts& texts, const Template& levelTemplate)
{
    const Result<const Group*> group = findGroup(level.recipe.group);
    setGeneratedText(
        level, {makeLevelTitle(level.recipe, group ? **group : identifyGroup(level.board.solution), texts),
                chooseSubtitle(level, texts, levelTemplate)});
}

void nameLevel(Level& level, const Library& library)
{
    const Result<const Template*> levelTemplate = library.findTemplate(level.recipe.templateName);
    nameLevel(level, *library.texts, levelTemplate ? **levelTemplate : Template());
}

} // namespace runegrid::inline generator
