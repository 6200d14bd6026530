#pragma once

#include "app/cli/options/CellsOption.h"
#include "model/project/Library.h"
#include "model/puzzle/Recipe.h"

namespace runegrid::cli {

/// The recipe, library and groups selected by the recipe options.
struct RecipeSelection {
    /// Its group is the first of `groups`.
    Recipe recipe;
    /// The defaults, with the template of `--template FILE`.
    Library library;
    /// The group of `--group`, or every group of the order of `--order`.
    std::vector<const Group*> groups;
};

/// Finds the recipe's template by name, or else loads the file of that name into `selection.library`.
Result<> resolveTemplate(RecipeSelection& selection);

/// The options that specify a recipe, such as --group, --template, --phase and --seed.
class RecipeOptions {
public:
    explicit RecipeOptions(Options& options);

    bool hasGroupOrOrder() const { return m_group || m_order; }
    /// The options as parsed, without group, template, pins or bans: for the seed and rules of a campaign.
    const Recipe& unresolvedRecipe() const { return m_recipe; }

    /// Resolves names, loads any template file and parses pins and bans. Fails without --group or --order.
    Result<RecipeSelection> resolve() const;

    /// Whether any option is given that applyOverrides() would use.
    bool hasRecipeOverrides() const;
    /// Returns `recipe`, a campaign level's, overridden by the options that were given.
    Result<RecipeSelection> applyOverrides(Recipe recipe) const;

private:
    Result<RecipeSelection> resolveSelection(RecipeSelection selection) const;

    const Options& m_options;
    Recipe m_recipe;
    const Group* m_group = nullptr;
    std::optional<int> m_order;
    CellsOption m_pins;
    CellsOption m_bans;
};

/// Declares --threads. If it is not given, `threadCount` keeps its value; 0 means one thread per core.
void addThreadsOption(Options& options, int& threadCount);

/// Declares --template, whose value is a built-in name or an input file. See resolveTemplate().
void addTemplateOption(Options& options, std::string help, std::string& templateName);

} // namespace runegrid::cli
