#include "generator/pipeline/LevelGenerator.h"
#include "model/formats/Defaults.h"
#include "model/groups/GroupCatalog.h"
#include "tests/main/TestMain.h"

using namespace runegrid;

class MinimumClueShareTest : public QObject {
    Q_OBJECT

private slots:
    void everyGroupReachesItsMinimumShare()
    {
        const Library& library = getDefaultLibrary();
        Recipe recipe;
        recipe.phase = Phase::Challenge;
        for (const Group* group : getAllGroups()) {
            recipe.group = group->name;
            recipe.templateName = library.templates[++recipe.seed % library.templates.size()].name;
            const GenerationResult outcome = generateLevel(recipe, library, {nullptr, false, false, {}});
            QVERIFY2(outcome.level && !outcome.level->isFallback(), group->name.c_str());
            const int cellCount = group->order() * group->order();
            QCOMPARE(outcome.level->board.clues.size(), (group->shares.minimum * cellCount + 500) / 1000);
        }
    }
};

RUNEGRID_TEST(MinimumClueShareTest)
#include "MinimumClueShareTest.moc"
