#include "model/project/ReleaseDiff.h"

#include "model/project/TranslationLookup.h"
#include "model/puzzle/BoardHash.h"
#include "model/puzzle/Random.h"
#include "model/puzzle/Symbols.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace runegrid::inline model {
namespace {

std::uint64_t computeExtraTextHash(const Localization& localization, const ProjectLevel& entry)
{
    std::uint64_t hash = 0;
    const auto hashNumber = [&](std::uint64_t number) { hash = splitMix64(hash ^ number); };
    const auto hashText = [&](const std::string& text) {
        hashNumber(text.size());
        for (const char character : text)
            hashNumber(static_cast<unsigned char>(character));
    };
    for (const TutorialStep& step : entry.level.tutorial) {
        hashText(step.text);
        for (const Cell cell : step.cells)
            hashNumber(cell.row * maxOrder + cell.column);
        hashNumber(step.move ? step.move->row * maxOrder + step.move->column + 1 : 0);
    }
    for (const auto& [language, key, translation] : resolveTranslations(localization, entry)) {
        // A pack cannot distinguish such a step from an untranslated one.
        if (key.field == TextField::Tutorial && translation.text == getSourceText(entry.level, key))
            continue;
        hashText(language);
        hashNumber(static_cast<std::uint64_t>(key.field) + key.stepIndex);
        hashText(translation.text);
    }
    return hash;
}

LevelSnapshot makeLevelSnapshot(const Localization& localization, const NumberedLevel& numbered)
{
    const Level& level = numbered.entry->level;
    const Board& board = level.board;
    LevelSnapshot snapshot{numbered.entry->id,
                           numbered.number,
                           level.title,
                           level.subtitle,
                           computeBoardHash(level),
                           computeExtraTextHash(localization, *numbered.entry),
                           level.recipe.rules,
                           {},
                           {}};
    snapshot.symbols.reserve(board.order());
    for (int element = 0; element < board.order(); ++element)
        snapshot.symbols.emplace_back(getSymbol(level, element));
    snapshot.clues.assign(snapshot.symbols.size() * snapshot.symbols.size(), '.');
    for (const Cell cell : board.clues)
        snapshot.clues[cell.row * board.order() + cell.column] = snapshotDigits[board.solution.at(cell)];
    return snapshot;
}

/// Marks the elements of one longest increasing subsequence of `values`, in O(n log n).
std::vector<bool> findLongestIncreasingSubsequence(const std::vector<int>& values)
{
    // tails[k] is the index of the smallest value that ends a subsequence of length k + 1.
    std::vector<int> tails;
    std::vector<int> predecessors(values.size());
    for (int index = 0; index < std::ssize(values); ++index) {
        const auto tail =
            std::ranges::lower_bound(tails, values[index], {}, [&](int other) { return values[other]; });
        predecessors[index] = tail == tails.begin() ? -1 : *(tail - 1);
        if (tail == tails.end())
            tails.push_back(index);
        else
            *tail = index;
    }
    std::vector<bool> isMember(values.size());
    for (int index = tails.empty() ? -1 : tails.back(); index >= 0; index = predecessors[index])
        isMember[index] = true;
    return isMember;
}

std::unordered_set<std::string_view> collectLevelIds(std::span<const NumberedLevel> levels)
{
    std::unordered_set<std::string_view> ids;
    for (const NumberedLevel& level : levels)
        ids.insert(level.entry->id);
    return ids;
}

} // namespace

bool ReleaseDiff::empty() const
{
    return std::ranges::all_of(changes.values, [](const auto& list) { return list.empty(); });
}

std::vector<LevelSnapshot> makeSnapshots(const Localization& localization,
                                         std::span<const NumberedLevel> levels)
{
    std::vector<LevelSnapshot> snapshots;
    snapshots.reserve(levels.size());
    for (const NumberedLevel& level : levels)
        snapshots.push_back(makeLevelSnapshot(localization, level));
    return snapshots;
}

Grid getSnapshotClues(const LevelSnapshot& snapshot)
{
    Grid grid(static_cast<int>(snapshot.symbols.size()));
    for (int index = 0; index < std::ssize(snapshot.clues); ++index) {
        if (snapshot.clues[index] != '.')
            grid.set({index / grid.order(), index % grid.order()},
                     static_cast<int>(snapshotDigits.find(snapshot.clues[index])));
    }
    return grid;
}

ReleaseDiff compareSnapshots(std::span<const LevelSnapshot> before, std::span<const LevelSnapshot> after)
{
    std::unordered_map<std::string_view, int> unmatchedIndices;
    for (int index = 0; index < std::ssize(before); ++index)
        unmatchedIndices.emplace(before[index].id, index);

    ReleaseDiff diff;
    std::vector<int> oldIndices;
    std::vector<const LevelSnapshot*> retainedLevels;
    for (const LevelSnapshot& level : after) {
        const auto match = unmatchedIndices.extract(level.id);
        if (match.empty()) {
            diff.changes[ChangeKind::Added].push_back({{}, level});
            continue;
        }
        const LevelSnapshot& old = before[match.mapped()];
        oldIndices.push_back(match.mapped());
        retainedLevels.push_back(&level);
        if (old.boardHash != level.boardHash)
            diff.changes[ChangeKind::BoardChanged].push_back({old, level});
        if (old.title != level.title || old.subtitle != level.subtitle ||
            old.extraTextHash != level.extraTextHash)
            diff.changes[ChangeKind::TextChanged].push_back({old, level});
    }
    for (const LevelSnapshot& level : before) {
        if (unmatchedIndices.contains(level.id))
            diff.changes[ChangeKind::Removed].push_back({level, {}});
    }

    // If the lists have the same levels in the same order, no other change explains a different number.
    const bool hasSameSequence =
        before.size() == after.size() && unmatchedIndices.empty() && std::ranges::is_sorted(oldIndices);
    const std::vector<bool> isInOrder = findLongestIncreasingSubsequence(oldIndices);
    for (std::size_t index = 0; index < oldIndices.size(); ++index) {
        const LevelSnapshot& old = before[oldIndices[index]];
        if (!isInOrder[index] || (hasSameSequence && old.number != retainedLevels[index]->number))
            diff.changes[ChangeKind::Moved].push_back({old, *retainedLevels[index]});
    }
    return diff;
}

ReleaseDiff compareWithShipped(const Project& project, std::span<const NumberedLevel> levels)
{
    ReleaseDiff diff =
        compareSnapshots(project.shipped->levels, makeSnapshots(*project.localization, levels));
    if (levels.size() != project.levels.size())
        diff.changes[ChangeKind::Removed].clear();
    return diff;
}

void markShipped(Project& project, std::span<const NumberedLevel> levels, const std::string& name)
{
    Release release{name, makeSnapshots(*project.localization, levels)};
    if (levels.size() != project.levels.size()) {
        const std::unordered_set<std::string_view> ids = collectLevelIds(levels);
        for (const LevelSnapshot& old : project.shipped->levels) {
            if (!ids.contains(old.id))
                release.levels.push_back(old);
        }
        std::ranges::stable_sort(release.levels, {}, &LevelSnapshot::number);
    }
    project.shipped = std::move(release);
}

} // namespace runegrid::inline model
