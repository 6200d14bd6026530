#include "model/base/Limits.h"
#include "model/formats/CustomKeysFormat.h"
#include "model/formats/LevelFormat.h"
#include "model/formats/PackChapters.h"
#include "model/formats/PackFormat.h"
#include "model/formats/PackPresentation.h"
#include "model/formats/PlayerFormat.h"
#include "model/formats/TutorialFormat.h"
#include "model/groups/GroupCatalog.h"
#include "model/puzzle/Symbols.h"

#include <algorithm>
#include <unordered_set>

namespace runegrid::inline model {
namespace {

enum class BlankPolicy : std::uint8_t { Rejected, Allowed };

Grid readNumberGrid(const Json& list, std::optional<int> order, BlankPolicy blankPolicy)
{
    const std::vector<Json> rows = readSquareRows(list, order);
    Grid grid(static_cast<int>(rows.size()));
    for (int row = 0; row < grid.order(); ++row) {
        int column = 0;
        for (const Json& cell : rows[row].getExactItems(grid.order())) {
            if (cell || blankPolicy == BlankPolicy::Rejected)
                grid.set({row, column}, cell.toInt(0, grid.order() - 1));
            ++column;
        }
    }
    return grid;
}

void readSymbols(const Json& list, Level& level)
{
    std::vector<std::string> symbols;
    symbols.reserve(level.board.order());
    for (const Json& json : list.getExactItems(level.board.order()))
        symbols.push_back(json.toText());
    assignSymbols(level, symbols);
}

Level readPackLevel(const Json& json)
{
    Level level;
    level.title = json["title"].toText();
    level.subtitle = json["subtitle"].toTextOr();
    level.board.solution = readNumberGrid(json["solution"], {}, BlankPolicy::Rejected);
    readSymbols(json["symbols"], level);

    Recipe& recipe = level.recipe;
    recipe.group = readGroupName(json["group"]);
    readPackPresentation(json, level);
    recipe.templateName = json["template"].toTextOr();
    recipe.phase = json["phase"].toEnumOr(recipe.phase);
    recipe.shape = json["shape"].toTextOr(recipe.shape);
    const Json seed = json["seed"];
    recipe.seed = seed ? seed.toSeed() : 0;
    recipe.rules = json["rules"].toEnum<Rules>();
    recipe.hideIdentity = json["hideIdentity"].toBoolOr(false);
    recipe.patterns =
        readPatterns(json["patterns"]) - TechniqueSet::makeUpToTier(Tier::Patterns, recipe.rules);
    // Derived from the table, so it is only validated.
    json["blockSize"].toIntOr(0, 2, maxOrder);
    recipe.pins = readCells(json["pins"], level.board.order());
    recipe.bans = readCells(json["bans"], level.board.order());

    level.tier = json["tier"].toEnum<Tier>();
    level.effort = json["effort"].toIntOr(0, 0, maxStoredEffort);
    level.targetClues = json["targetClues"].toIntOr(0, 0, maxOrder * maxOrder);
    const Json reasonMember = json["fallbackReason"];
    if (json["fallback"].toBoolOr(false)) {
        const std::string reason = reasonMember.toTextOr();
        level.fallbackReason = reason.empty() ? "the pack gives no reason" : reason;
    }
    return level;
}

/// Reads the levels of a pack one at a time. Unknown keys are preserved, because games add their own.
class PackLevelReader {
public:
    PackLevelReader(LevelList& levels, bool inspecting) : m_levels(levels), m_inspecting(inspecting) {}

    void operator()(const Json& json)
    {
        const int number = json["number"].toInt(1, maxLevelNumber);
        if (!m_numbers.insert(number).second)
            json["number"].fail(translate("an earlier level is number %1 too", number));
        ProjectLevel entry;
        entry.level = readPackLevel(json);
        entry.origin = Origin::Handmade;
        entry.locked = json["locked"].toBoolOr(false);
        const int order = entry.level.board.order();
        const Grid puzzle = readNumberGrid(json["clues"], order, BlankPolicy::Allowed);
        const int identity = json["identity"].toInt(0, order - 1);
        const std::vector<int> smallGroup =
            json["smallGroup"].toList([](const Json& part) { return part.toInt(1, maxLevelNumber); });

        // A duplicated level keeps its board but needs a new ID: a game that loads the pack unchanged would
        // save the progress of both levels under the same ID.
        entry.id = json["id"].toTextOr();
        const bool hasDuplicateId = m_ids.contains(entry.id);
        while (entry.id.empty() || !m_ids.insert(entry.id).second)
            entry.id = entry.id.empty() ? makeDefaultPackId(number, entry.level.board)
                                        : entry.id + '-' + std::to_string(number);

        readPackTutorial(json, entry.level, puzzle);
        entry.translations = readPackTranslations(json, entry.level);
        readPackPlacement(json, entry);
        entry.level.customKeys = readPackCustomKeys(json);
        m_levels.addLevel(json, number, std::move(entry), puzzle, [&](const Level& level) {
            if (hasDuplicateId && m_inspecting)
                json["id"].fail(translate("an earlier level has this ID too"));
            if (identity != level.board.identity)
                json["identity"].fail(translate("the solution's identity is %1", level.board.identity));
            const Group& group = **findGroup(level.recipe.group);
            if (!smallGroup.empty() && smallGroup != std::vector{group.order(), group.smallGroupIndex})
                json["smallGroup"].fail(
                    translate("%1 is [%2, %3]", group.name, group.order(), group.smallGroupIndex));
        });
    }

private:
    LevelList& m_levels;
    bool m_inspecting;
    std::unordered_set<int> m_numbers;
    std::unordered_set<std::string> m_ids;
};

} // namespace

Result<std::vector<NumberedLevel>> readPack(std::string_view bytes)
{
    return inspectPack(bytes, nullptr);
}

Result<std::vector<NumberedLevel>> inspectPack(std::string_view bytes,
                                               std::vector<CorruptLevel>* corruptLevels,
                                               CustomKeys* customKeys, EffortUnit* effortUnit)
{
    LevelList levels(corruptLevels);
    const auto readRoot = [&](const Json& root) {
        root.expectFormat(packFormatName, packFormatVersion);
        const Json list = root["levels"];
        const EffortUnit unit = root["effortUnit"].toEnumOr(EffortUnit::Score);
        if (effortUnit != nullptr)
            *effortUnit = unit;
        if (customKeys != nullptr)
            *customKeys = readPackCustomKeys(root);
        return levels.takeLevels(list);
    };
    return readJson(bytes, readRoot,
                    {"levels", maxPackLevels, PackLevelReader(levels, corruptLevels != nullptr)});
}

} // namespace runegrid::inline model
