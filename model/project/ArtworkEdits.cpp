#include "model/project/ArtworkEdits.h"

#include "model/groups/GroupCatalog.h"
#include "model/naming/TextRewrite.h"
#include "model/project/ProjectEdits.h"
#include "model/project/RuneImageValidation.h"
#include "model/puzzle/RuneNames.h"
#include "model/puzzle/Symbols.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace runegrid::inline model {
namespace {

/// Returns one symbol per element of the level, or none if no choice covers it.
std::vector<std::string_view> resolveSymbols(const Artwork& artwork, const ProjectLevel& entry)
{
    std::vector<std::string_view> symbols;
    const auto appendSymbols = [&](const auto& candidates) {
        for (const auto& symbol : candidates) {
            if (std::ssize(symbols) < entry.level.board.order() && std::ranges::count(symbols, symbol) == 0)
                symbols.emplace_back(symbol);
        }
    };
    for (const RuneChoice& choice : artwork.runeChoices) {
        if (isInRuneScope(entry, choice))
            appendSymbols(choice.symbols);
    }
    if (!symbols.empty())
        appendSymbols(runeNames);
    return symbols;
}

bool usesSymbol(const Level& level, std::string_view symbol)
{
    for (int element = 0; element < level.board.order(); ++element) {
        if (getSymbol(level, element) == symbol)
            return true;
    }
    return false;
}

/// Like setPalette(), and also replaces the old names in the tutorial.
void renameLevelRunes(Level& level, const std::vector<std::string_view>& symbols)
{
    TextSubstitutions substitutions;
    auto symbol = symbols.begin();
    for (const std::string_view oldSymbol : getPalette(level))
        substitutions.runeNames.emplace(oldSymbol, *symbol++);
    setPalette(level, symbols);
    for (TutorialStep& step : level.tutorial)
        step.text = rewriteReferences(step.text, substitutions);
}

/// An empty `symbols` changes nothing.
void assignPalette(Immutable<ProjectLevel>& entry, const std::vector<std::string_view>& symbols)
{
    // Reassigning the same symbols in another order would only invalidate saved progress.
    if (!symbols.empty() && !std::ranges::is_permutation(symbols, getPalette(entry->level)))
        entry = entry.withEdit([&](ProjectLevel& copy) { renameLevelRunes(copy.level, symbols); });
}

/// Stores `artwork`, and updates the symbols of the unlocked levels whose choices it changes.
void replaceArtwork(Project& project, Artwork artwork)
{
    std::erase_if(artwork.runeChoices, [](const RuneChoice& choice) { return choice.symbols.empty(); });
    for (NumberedLevel& level : project.levels) {
        const std::vector<std::string_view> symbols = resolveSymbols(artwork, *level.entry);
        if (level.entry->locked || symbols == resolveSymbols(*project.artwork, *level.entry))
            continue;
        if (symbols.empty()) {
            Level builtInLevel = level.entry->level;
            builtInLevel.customRuneNames.clear();
            level.entry = level.entry.withEdit(
                [&](ProjectLevel& entry) { renameLevelRunes(entry.level, getPalette(builtInLevel)); });
        }
        assignPalette(level.entry, symbols);
    }
    project.artwork = std::move(artwork);
}

} // namespace

Result<> validateArtwork(const Artwork& artwork)
{
    std::set<std::string_view> setNames;
    std::map<std::string_view, std::string_view> setNameBySymbol;
    std::int64_t byteCount = 0;
    for (const RuneSet& runeSet : artwork.runeSets) {
        if (runeSet.name.empty() || !setNames.insert(runeSet.name).second)
            return Error{translate("the rune set name \"%1\" is empty or in use", runeSet.name)};
        for (const RuneImage& rune : runeSet.runes) {
            byteCount += std::ssize(*rune.bytes);
            if (const auto [existing, isNew] = setNameBySymbol.emplace(rune.name, runeSet.name); !isNew)
                return Error{
                    translate("the set \"%1\" has a rune named \"%2\" already", existing->second, rune.name)};
            if (std::ssize(setNameBySymbol) > maxRuneImageCount || byteCount > maxArtworkBytes)
                return Error{translate("a project holds at most %1 rune images of %2 MiB in total",
                                       maxRuneImageCount, maxArtworkBytes >> 20)};
            if (const Result<> valid = validateRuneImage(rune); !valid)
                return Error{translate("rune \"%1\": %2", rune.name, valid.error().message)};
        }
    }
    return {};
}

const RuneImage* findRuneImage(const Artwork& artwork, std::string_view symbol)
{
    for (const RuneSet& runeSet : artwork.runeSets) {
        if (const auto rune = std::ranges::find(runeSet.runes, symbol, &RuneImage::name);
            rune != runeSet.runes.end())
            return &*rune;
    }
    return nullptr;
}

std::vector<std::string> getRuneSetSymbols(const RuneSet& runeSet)
{
    std::vector<std::string> symbols;
    symbols.reserve(runeSet.runes.size());
    for (const RuneImage& rune : runeSet.runes)
        symbols.push_back(rune.name);
    return symbols;
}

bool isInRuneScope(const ProjectLevel& entry, const RuneChoice& choice)
{
    if (choice.scope != RuneScope::Group)
        return choice.scope == RuneScope::Project || choice.target == entry.placement.chapterId;
    const Result<const Group*> group = findGroup(entry.level.recipe.group);
    return group && (*group)->name == choice.target;
}

std::vector<std::string> getChosenSymbols(const Artwork& artwork, RuneScope scope, std::string_view target)
{
    for (const RuneChoice& choice : artwork.runeChoices) {
        if (choice.scope == scope && choice.target == target)
            return choice.symbols;
    }
    return {};
}

Result<> addRuneSet(Project& project, const RuneSet& runeSet)
{
    Artwork artwork = *project.artwork;
    const auto existing = std::ranges::find(artwork.runeSets, runeSet.name, &RuneSet::name);
    if (existing == artwork.runeSets.end()) {
        artwork.runeSets.push_back(runeSet);
    } else {
        existing->isMonochrome = existing->isMonochrome && runeSet.isMonochrome;
        for (const RuneImage& rune : runeSet.runes) {
            if (const auto replaced = std::ranges::find(existing->runes, rune.name, &RuneImage::name);
                replaced != existing->runes.end())
                *replaced = rune;
            else
                existing->runes.push_back(rune);
        }
    }
    if (const Result<> valid = validateArtwork(artwork); !valid)
        return valid.error();
    project.artwork = std::move(artwork);
    return {};
}

void removeRunes(Project& project, const std::vector<std::string>& symbols)
{
    const auto isRemoved = [&](const std::string& symbol) { return std::ranges::count(symbols, symbol) > 0; };
    Artwork artwork = *project.artwork;
    for (RuneSet& runeSet : artwork.runeSets)
        std::erase_if(runeSet.runes, [&](const RuneImage& rune) { return isRemoved(rune.name); });
    std::erase_if(artwork.runeSets, [](const RuneSet& runeSet) { return runeSet.runes.empty(); });
    for (RuneChoice& choice : artwork.runeChoices)
        std::erase_if(choice.symbols, isRemoved);
    replaceArtwork(project, std::move(artwork));
}

Result<> renameRune(Project& project, const std::string& oldName, const std::string& newName)
{
    if (oldName == newName)
        return {};
    Artwork artwork = *project.artwork;
    for (RuneSet& runeSet : artwork.runeSets) {
        for (RuneImage& rune : runeSet.runes)
            rune.name = rune.name == oldName ? newName : rune.name;
    }
    if (const Result<> valid = validateArtwork(artwork); !valid)
        return valid.error();
    for (RuneChoice& choice : artwork.runeChoices) {
        if (std::ranges::count(choice.symbols, oldName) > 0)
            std::erase(choice.symbols, newName);
        std::ranges::replace(choice.symbols, oldName, newName);
    }
    std::vector<NumberedLevel> levels = project.levels;
    for (NumberedLevel& level : levels) {
        if (!usesSymbol(level.entry->level, oldName))
            continue;
        if (level.entry->locked)
            return Error{translate("level %1 uses the rune \"%2\" and is locked", level.number, oldName)};
        if (usesSymbol(level.entry->level, newName))
            return Error{translate("level %1 has a rune named \"%2\" already", level.number, newName)};
        level.entry = level.entry.withEdit([&](ProjectLevel& entry) {
            std::vector<std::string_view> palette = getPalette(level.entry->level);
            std::ranges::replace(palette, std::string_view(oldName), std::string_view(newName));
            renameLevelRunes(entry.level, palette);
        });
    }
    project.levels = std::move(levels);
    project.artwork = std::move(artwork);
    return {};
}

void setRuneChoice(Project& project, const RuneChoice& choice)
{
    const auto getKey = [](const RuneChoice& item) { return std::tie(item.scope, item.target); };
    Artwork artwork = *project.artwork;
    std::erase_if(artwork.runeChoices,
                  [&](const RuneChoice& other) { return getKey(other) == getKey(choice); });
    artwork.runeChoices.insert(std::ranges::lower_bound(artwork.runeChoices, getKey(choice), {}, getKey),
                               choice);
    replaceArtwork(project, std::move(artwork));
}

void applyRuneChoices(const Artwork& artwork, Immutable<ProjectLevel>& entry)
{
    assignPalette(entry, resolveSymbols(artwork, *entry));
}

Level previewRuneChoices(const Project& project, int number, Level level)
{
    ProjectLevel entry;
    entry.level = std::move(level);
    if (const NumberedLevel* existing = findLevel(project, number))
        entry.placement = existing->entry->placement;
    Immutable<ProjectLevel> result = std::move(entry);
    applyRuneChoices(*project.artwork, result);
    return result->level;
}

void applyRuneChoicesToNewBoard(const Artwork& artwork, const ProjectLevel* previous,
                                Immutable<ProjectLevel>& entry)
{
    const bool hasOwnSymbols = entry->origin == Origin::Handmade && !entry->level.customRuneNames.empty();
    if (!hasOwnSymbols && (previous == nullptr || previous->level.board != entry->level.board))
        applyRuneChoices(artwork, entry);
}

} // namespace runegrid::inline model
