#include "generator/pipeline/LevelGenerator.h"
#include "model/formats/Defaults.h"
#include "model/formats/grids/GameId.h"
#include "model/groups/GroupCatalog.h"
#include "model/io/Files.h"
#include "tests/main/TestMain.h"
#include "tests/support/Paths.h"

#include <limits>

namespace runegrid::test {

/// A recipe generates the same level on every platform. After a change that intentionally alters generated
/// levels, run this test with RUNEGRID_UPDATE_GOLDEN=1 and record the change in the changelog.
class GoldenTest : public QObject {
    Q_OBJECT

    static std::vector<Recipe> makeRecipes()
    {
        const Library& library = getDefaultLibrary();
        std::vector<Recipe> recipes(40);
        for (std::size_t index = 0; index < recipes.size(); ++index) {
            Recipe& recipe = recipes[index];
            recipe.group = getAllGroups()[index % 10]->name;
            recipe.templateName = library.templates[index % 7].name;
            recipe.phase = enumValues<Phase>()[index / 10];
            recipe.rules = enumValues<Rules>()[index % 3];
            recipe.shape = library.shapes[index / 3 % 5].name;
            recipe.seed = index % 2 == 0 ? index : std::numeric_limits<std::uint64_t>::max() - index;
        }
        recipes[15].symmetry = Symmetry::HalfTurn;
        recipes[16].pins = {{1, 2}, {3, 3}};
        recipes[16].bans = {{0, 0}};
        recipes[26].hideIdentity = true;
        recipes[36].tier = Tier::Chains;
        recipes[38].tier = Tier::Sets;
        recipes[10].group = "S4";
        recipes[11].group = "C32";
        recipes[12].clues = {ClueRequest::Kind::Minimal, 0};
        recipes.push_back({.group = "C8",
                           .templateName = "pairGuided",
                           .patterns = patternTechniques,
                           .targetEffort = 110});
        return recipes;
    }

private slots:
    void levelsMatchTheGoldenFile()
    {
        std::string text;
        for (const Recipe& recipe : makeRecipes()) {
            const GenerationResult outcome = generateLevel(recipe, getDefaultLibrary());
            QVERIFY2(outcome.level, outcome.failureReason.c_str());
            const Level& level = *outcome.level;
            text += translate("%1 %2 | %3 | effort %4 | runes %5 %6 | %7 | %8\n", recipe.group,
                              recipe.templateName, level.title, level.effort, level.board.runes[0],
                              level.board.runes[1], enumToString(level.tier), formatGameId(level.board));
        }
        const QString path = getSourcePath("tests/generator/pipeline/golden.txt");
        if (qEnvironmentVariableIsSet("RUNEGRID_UPDATE_GOLDEN"))
            QVERIFY(saveFile(path, text));
        const Result<std::string> golden = readFile(path);
        QVERIFY(golden);
        QCOMPARE(QString::fromStdString(text).split('\n'), QString::fromStdString(*golden).split('\n'));
    }
};

RUNEGRID_TEST(GoldenTest)

} // namespace runegrid::test

#include "GoldenTest.moc"
