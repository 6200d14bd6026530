#include "tests/support/SampleProjects.h"

#include "generator/campaign/ProjectGrowth.h"
#include "generator/pipeline/LevelGenerator.h"
#include "model/formats/Defaults.h"
#include "model/io/Files.h"
#include "model/project/ChapterEdits.h"
#include "tests/support/Paths.h"

#include <QDir>

namespace runegrid::test {
namespace {

NumberedLevel makeChosenLevel(int number, const Recipe& recipe)
{
    ProjectLevel entry;
    entry.id = "chosen" + std::to_string(number);
    entry.origin = Origin::Chosen;
    entry.level = generateLevel(recipe, getDefaultLibrary()).level.value();
    return {number, entry};
}

Requirements makeFullRequirements()
{
    Requirements requirements;
    requirements.quality = {{QualityCount::Clues, {4, 12}}, {QualityCount::Inverses, {std::nullopt, 0}}};
    requirements.tier = Tier::Singles;
    requirements.effort = {3, std::nullopt};
    requirements.symmetry = Symmetry::None;
    requirements.mustUse = {Technique::LastCell, Technique::OnlyRune};
    requirements.mustNotUse = {Technique::Chain};
    requirements.firstMove = Cell{1, 2};
    requirements.pins = {{0, 0}};
    requirements.bans = {{3, 3}, {2, 1}};
    requirements.preferences = {Preference::UnlikeNeighbors, Preference::FewestClues};
    return requirements;
}

Template makePaintedTemplate()
{
    Template painted;
    painted.name = "Fenêtre 窓";
    painted.description = "Two \"corners\"";
    painted.steps = {{StepCells::Painted, 400, 3, true, {2, {{0, 0}, {1, 1}}}},
                     {StepCells::Scatter, TemplateStep::unlimited, 0, false, {}}};
    painted.weights = {1, 2, 3, 4, -5, 6};
    painted.thresholds[2][QualityCount::RowsTouched] = 3;
    painted.symmetry = Symmetry::HalfTurn;
    painted.keepCorner = false;
    return painted;
}

} // namespace

Project makeCampaignProject(int levelCount)
{
    return *addCampaignLevels({getDefaultCampaign(), getDefaultLibrary(), {}, {}, {}},
                              makeLevelNumbers(1, levelCount));
}

Project makeFullFeaturedProject()
{
    Project project = makeCampaignProject(3);
    project.campaign.seed = 18446744073709551615U;
    project.campaign.useShapes = false;
    project.library = project.library.withEdit([](Library& library) {
        library.templates.push_back(makePaintedTemplate());
        library.shares["D4"] = {650, 500};
    });
    project.rangeRequirements = {{2, 9, makeFullRequirements()}};
    project.teachingOrder = {Technique::OnlyRune, Technique::LastCell};
    project.levels[0].entry = project.levels[0].entry.withEdit([](ProjectLevel& entry) {
        entry.locked = entry.approved = entry.customText = true;
        entry.level.title = "=Étoile, \"星\" <&>";
        entry.notes = "Private:\n\task about \\ and \x01";
        entry.requirements = makeFullRequirements();
    });
    project.levels[1].entry = project.levels[1].entry.withEdit([](ProjectLevel& entry) {
        entry.origin = Origin::Handmade;
        entry.level.fallbackReason = "no attempt met the target";
    });

    Recipe pinned;
    pinned.group = "S3";
    pinned.seed = 0;
    pinned.tableSeed = 9007199254740993U;
    pinned.clues = {ClueRequest::Kind::Exactly, 20};
    pinned.symmetry = Symmetry::None;
    pinned.pins = {{1, 2}, {4, 4}};
    pinned.bans = {{0, 5}};
    pinned.shape = "ring";
    project.levels.push_back(makeChosenLevel(10, pinned));

    Recipe hidden;
    hidden.group = "D6";
    hidden.templateName = "scatter";
    hidden.seed = 9007199254740993U;
    hidden.rules = Rules::Group;
    hidden.tier = Tier::Patterns;
    hidden.clues.kind = ClueRequest::Kind::Minimal;
    hidden.hideIdentity = true;
    project.levels.push_back(makeChosenLevel(11, hidden));

    Recipe assisted;
    assisted.group = "Q8";
    assisted.seed = 18446744073709551615U;
    assisted.rules = Rules::Assisted;
    project.levels.push_back(makeChosenLevel(150, assisted));
    assignChapters(project);
    return project;
}

void makeAmbiguous(NumberedLevel& level)
{
    level.entry = level.entry.withEdit([](ProjectLevel& entry) { entry.level.board.clues = {{0, 0}}; });
}

std::string readFixture(const QString& name)
{
    return *readFile(getSourcePath("tests/fixtures/" + name));
}

std::string replaceFirst(std::string text, std::string_view from, std::string_view to)
{
    return text.replace(text.find(from), from.size(), to);
}

QString TemporaryDirectory::writeEntry(const QString& name, std::string_view bytes) const
{
    return saveFile(filePath(name), bytes) ? filePath(name) : QString();
}

std::string TemporaryDirectory::readEntry(const QString& name) const
{
    const Result<std::string> bytes = readFile(filePath(name));
    return bytes ? *bytes : std::string();
}

QStringList TemporaryDirectory::listEntries() const
{
    return QDir(path()).entryList(QDir::AllEntries | QDir::System | QDir::Hidden | QDir::NoDotAndDotDot);
}

} // namespace runegrid::test
