#include "app/cli/options/RecipeOptions.h"

#include "app/cli/options/PatternsOption.h"
#include "app/cli/options/ValueParsers.h"
#include "model/formats/Defaults.h"
#include "model/formats/TemplateFormat.h"
#include "model/groups/GroupCatalog.h"
#include "model/io/Files.h"
#include "model/project/Chapter.h"

#include <QFileInfo>

#include <algorithm>

namespace runegrid::cli {

Result<> resolveTemplate(RecipeSelection& selection)
{
    const Result<const Template*> libraryTemplate =
        selection.library.findTemplate(selection.recipe.templateName);
    if (libraryTemplate) {
        selection.recipe.templateName = (*libraryTemplate)->name;
        return {};
    }
    const QString path = QString::fromStdString(selection.recipe.templateName);
    if (path != "-" && !path.contains('.') && !QFileInfo::exists(path))
        return Error{translate("--template: %1", libraryTemplate.error().message)};
    Result<Template> loadedTemplate = loadFile(path, readTemplateFile);
    if (!loadedTemplate)
        return loadedTemplate.error();
    selection.recipe.templateName = loadedTemplate->name;
    std::erase_if(selection.library.templates, [&](const Template& existing) {
        return equalsIgnoreCase(existing.name, loadedTemplate->name);
    });
    selection.library.templates.push_back(*std::move(loadedTemplate));
    return {};
}

RecipeOptions::RecipeOptions(Options& options) : m_options(options)
{
    options.addValue("group", "G", translate("A group, such as D4; `runegrid groups` lists them"), m_group,
                     findGroup);
    options.addValue("order", "N", translate("Instead of --group: draw a group of this order for each level"),
                     m_order, makeIntegerParser(minOrder, maxOrder));
    addTemplateOption(options,
                      translate("A template's name, or a template file (default %1)", m_recipe.templateName),
                      m_recipe.templateName);
    options.addChoice<Phase>("phase", "P", translate("The phase (default %1)", enumToString(m_recipe.phase)),
                             m_recipe.phase);
    options.addValue("seed", "S", translate("From 0 to 2^64 - 1 (default %1)", m_recipe.seed), m_recipe.seed,
                     parseSeed);
    options.addValue("shape", "NAME",
                     translate("A shape that biases where clues go (default %1)", m_recipe.shape),
                     m_recipe.shape, parseText);
    options.addChoice<Rules>("rules", "R",
                             translate("What the player knows (default %1)", enumToString(m_recipe.rules)),
                             m_recipe.rules);
    addPatternsOption(options, m_recipe.patterns);
    options.addChoice<Tier>("tier", "T", translate("Exactly this tier"), m_recipe.tier);
    options.addValue("clues", "N", translate("Exactly N clues, or min to prune until no single clue can go"),
                     m_recipe.clues, parseClueRequest);
    options.addValue("target", "SECONDS", translate("Fit the clues to this predicted solving time"),
                     m_recipe.targetEffort, makeIntegerParser(1, maxTargetEffort));
    options.addChoice<Symmetry>("symmetry", "S", translate("Instead of the template's"), m_recipe.symmetry);
    m_pins.declareOption(
        options, "pin",
        translate("Cells that are always clues: r1c2,r3c3, a row (r2), a column (c3) or identity-line"));
    m_bans.declareOption(options, "ban", translate("Cells that are never clues"));
    options.addFlag("hide-identity",
                    translate("Let any element be the identity, and blank its lines; needs --rules group"),
                    m_recipe.hideIdentity);
}

Result<RecipeSelection> RecipeOptions::resolve() const
{
    if (!hasGroupOrOrder())
        return Error{translate("name a group with --group, or an order with --order")};
    if (m_group && m_order)
        return Error{translate("--group and --order cannot be given together")};
    return resolveSelection(
        {m_recipe, getDefaultLibrary(), m_group ? std::vector{m_group} : getGroupsOfOrder(*m_order)});
}

bool RecipeOptions::hasRecipeOverrides() const
{
    constexpr std::array names{"template", "phase", "shape",         "tier",     "clues", "symmetry",
                               "pin",      "ban",   "hide-identity", "patterns", "target"};
    return std::ranges::any_of(names, [&](const char* name) { return m_options.isGiven(name); });
}

Result<RecipeSelection> RecipeOptions::applyOverrides(Recipe recipe) const
{
    const auto applyOverride = [&](const char* name, auto member) {
        if (m_options.isGiven(name))
            recipe.*member = m_recipe.*member;
    };
    applyOverride("template", &Recipe::templateName);
    applyOverride("phase", &Recipe::phase);
    applyOverride("shape", &Recipe::shape);
    applyOverride("patterns", &Recipe::patterns);
    applyOverride("tier", &Recipe::tier);
    applyOverride("clues", &Recipe::clues);
    applyOverride("symmetry", &Recipe::symmetry);
    applyOverride("hide-identity", &Recipe::hideIdentity);
    // A phase or a clue count replaces the campaign's target, which would otherwise override it.
    if (m_options.isGiven("target") || m_options.isGiven("phase") || m_options.isGiven("clues")) {
        recipe.targetEffort = m_recipe.targetEffort;
        recipe.isTargetClamped = false;
    }
    if (m_options.isGiven("template") || m_options.isGiven("patterns"))
        recipe.lesson.reset();
    const Result<const Group*> group = findGroup(recipe.group);
    if (!group)
        return group.error();
    return resolveSelection({std::move(recipe), getDefaultLibrary(), {*group}});
}

Result<RecipeSelection> RecipeOptions::resolveSelection(RecipeSelection selection) const
{
    const Group& group = *selection.groups.front();
    selection.recipe.group = group.name;

    if (const Result<> resolved = resolveTemplate(selection); !resolved)
        return resolved.error();
    const Result<const Shape*> shape = selection.library.findShape(selection.recipe.shape);
    if (!shape)
        return Error{translate("--shape: %1", shape.error().message)};
    selection.recipe.shape = (*shape)->name;

    const Result<CellSet> pins = m_pins.resolveCells(group.order());
    const Result<CellSet> bans = m_bans.resolveCells(group.order());
    if (!pins || !bans)
        return pins ? bans.error() : pins.error();
    selection.recipe.pins = *pins;
    selection.recipe.bans = *bans;
    return selection;
}

void addTemplateOption(Options& options, std::string help, std::string& templateName)
{
    options.addValue("template", "T", std::move(help), templateName, parseText);
    options.addInput([&templateName] {
        return getDefaultLibrary().findTemplate(templateName) ? QString()
                                                              : QString::fromStdString(templateName);
    });
}

void addThreadsOption(Options& options, int& threadCount)
{
    options.addValue("threads", "N",
                     translate("How many threads to use (default: one per core); results never differ"),
                     threadCount, makeIntegerParser(1, 1024));
}

} // namespace runegrid::cli
