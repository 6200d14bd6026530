#include "generator/pipeline/MultiGroupGenerator.h"
#include "generator/solver/Verdict.h"
#include "model/formats/Defaults.h"
#include "model/groups/GroupCatalog.h"
#include "model/puzzle/Random.h"
#include "tests/main/TestMain.h"

namespace runegrid::test {

class PipelineTest : public QObject {
    Q_OBJECT

    static Recipe makeRecipe(const std::string& group, Phase phase = Phase::Reinforce,
                             Rules rules = Rules::Latin)
    {
        Recipe recipe;
        recipe.group = group;
        recipe.phase = phase;
        recipe.rules = rules;
        return recipe;
    }

    static Recipe makeRandomRecipe(Random& random)
    {
        const Library& library = getDefaultLibrary();
        Recipe recipe =
            makeRecipe(getAllGroups()[random.nextBelow(10)]->name, enumValues<Phase>()[random.nextBelow(4)],
                       enumValues<Rules>()[random.nextBelow(3)]);
        recipe.templateName = library.templates[random.nextBelow(7)].name;
        recipe.shape = library.shapes[random.nextBelow(5)].name;
        recipe.seed = random.next();
        return recipe;
    }

    static GenerationResult runPipeline(const Recipe& recipe, Trace* trace = nullptr)
    {
        return generateLevel(recipe, getDefaultLibrary(), {trace, true, true, {}, 40'000'000});
    }

    static bool isFair(const Level& level)
    {
        const Verdict verdict = checkUniqueness(level.board.puzzle(), level.recipe.rules);
        return isGroupTable(level.board.solution) && verdict.kind == Verdict::Kind::Unique &&
               verdict.tier == level.tier && verdict.solution == level.board.solution;
    }

    static bool isRejected(const Recipe& recipe, const char* cause)
    {
        const GenerationResult outcome = runPipeline(recipe);
        return !outcome.level && outcome.failureReason.find(cause) != std::string::npos;
    }

private slots:
    void everyCampaignRecipeMeetsItsTarget()
    {
        for (const Group* group : std::span(getAllGroups()).first(10)) {
            for (const Template& clueTemplate : getDefaultLibrary().templates) {
                for (const Phase phase : enumValues<Phase>()) {
                    Recipe recipe = makeRecipe(group->name, phase);
                    recipe.templateName = clueTemplate.name;
                    const auto generator = LevelGenerator::create(recipe, getDefaultLibrary());
                    for (std::uint64_t seed = 1; seed <= 50; ++seed) {
                        const std::optional<Level> level =
                            generator->generate(seed, {nullptr, false, false, {}}).level;
                        QVERIFY2(level && !level->isFallback() &&
                                     level->board.clues.size() == generator->clueTarget(),
                                 translate("%1 %2 %3 %4", group->name, clueTemplate.name, enumToString(phase),
                                           seed)
                                     .c_str());
                        QCOMPARE_LE(level->tier, (phase <= Phase::Reinforce ? Tier::Singles : Tier::Sets));
                    }
                }
            }
        }
    }

    void targetsDecreaseFromBaselineToMinimum()
    {
        const auto getClueTarget = [](const char* group, Phase phase) {
            return LevelGenerator::create(makeRecipe(group, phase), getDefaultLibrary())->clueTarget();
        };
        for (const auto& [group, maximum, minimum] :
             {std::tuple("C4", 8, 4), {"D4", 45, 29}, {"D6", 98, 63}}) {
            QCOMPARE(getClueTarget(group, Phase::Introduce), maximum);
            QCOMPARE(getClueTarget(group, Phase::Challenge), minimum);
        }
    }

    void tracingHasNoEffectAndReplaysToTheLevel()
    {
        Random random(31);
        for (int iteration = 0; iteration < 200; ++iteration) {
            Recipe recipe = makeRandomRecipe(random);
            recipe.symmetry = enumValues<Symmetry>()[iteration % 8 < 4 ? iteration % 4 : 0];
            recipe.tier = iteration % 10 == 0 ? std::optional(Tier::Sets) : std::nullopt;
            Trace trace;
            const std::optional<Level> level = runPipeline(recipe, &trace).level;
            QCOMPARE(level, runPipeline(recipe).level);
            for (const Attempt& attempt : trace.attempts)
                QCOMPARE(attempt.getCluesAfter(attempt.events.size()), attempt.board.clues);
            QVERIFY(level || recipe.tier);
            if (level) {
                QCOMPARE(trace.attempts.back().board, level->board);
                QVERIFY(isFair(*level));
                QCOMPARE(measureSymmetry(level->board, *recipe.symmetry), 1000);
            }
        }
    }

    void pinsAndBansHoldAndKeepTheTable()
    {
        Random random(32);
        int fallbackCount = 0;
        for (int iteration = 0; iteration < 200; ++iteration) {
            Recipe recipe = makeRandomRecipe(random);
            const Board unconstrained = runPipeline(recipe).level->board;
            const auto pickRandomCell = [&] {
                return Cell{random.nextBelow(unconstrained.order()), random.nextBelow(unconstrained.order())};
            };
            for (int pin = random.nextBelow(2 * unconstrained.order()); pin > 0; --pin)
                recipe.pins.insert(pickRandomCell());
            recipe.bans = CellSet{pickRandomCell(), pickRandomCell(), {0, 0}} - recipe.pins;
            const Level level = runPipeline(recipe).level.value();
            QVERIFY((recipe.pins - level.board.clues).empty() && (recipe.bans & level.board.clues).empty());
            QCOMPARE(level.board.solution, unconstrained.solution);
            QCOMPARE(level.board.runes, unconstrained.runes);
            QVERIFY(isFair(level));
            QCOMPARE(level.isFallback(), level.board.clues.size() != level.targetClues ||
                                             level.fallbackReason.find("needs") != std::string::npos);
            fallbackCount += level.isFallback();
        }
        QCOMPARE_GT(fallbackCount, 0);
    }

    void aTableSeedKeepsTheTable()
    {
        Recipe recipe = makeRecipe("D4", Phase::Challenge);
        const Board first = runPipeline(recipe).level->board;
        recipe.tableSeed = recipe.seed++;
        const Board second = runPipeline(recipe).level->board;
        QCOMPARE(second.solution, first.solution);
        QCOMPARE(second.runes, first.runes);
        QCOMPARE_NE(second.clues, first.clues);
    }

    void aTierIsExact()
    {
        for (const Rules rules : enumValues<Rules>()) {
            for (const Tier tier : enumValues<Tier>()) {
                // The rectangle technique solves every board that has a unique Latin square and is not
                // solvable by singles.
                if ((rules == Rules::Latin && tier == Tier::Patterns) ||
                    (rules == Rules::Assisted && tier > Tier::Patterns))
                    continue;
                Recipe recipe = makeRecipe("D4", Phase::Challenge, rules);
                recipe.tier = tier;
                recipe.hideIdentity = rules == Rules::Group && tier == Tier::Chains;
                const GenerationResult outcome = generateLevel(recipe, getDefaultLibrary());
                QVERIFY2(outcome.level, outcome.failureReason.c_str());
                QCOMPARE(outcome.level->tier, tier);
                QVERIFY(isFair(*outcome.level));
            }
        }
    }

    void aCountIsExactAndMinimalLeavesNothingRedundant()
    {
        Recipe recipe = makeRecipe("Q8");
        for (const int count : {27, 40, 63}) {
            recipe.clues = {ClueRequest::Kind::Exactly, count};
            QCOMPARE(runPipeline(recipe).level->board.clues.size(), count);
        }
        recipe.templateName = "scatter";
        recipe.clues = {ClueRequest::Kind::Minimal, 0};
        QVERIFY(findRedundantClues(runPipeline(recipe).level->board, Rules::Latin, Tier::Singles).empty());
    }

    void aHiddenIdentityBlanksTwoLines()
    {
        Mask identities = 0;
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            Recipe recipe = makeRecipe(seed % 2 == 0 ? "S3" : "C4", Phase::Reinforce, Rules::Group);
            recipe.hideIdentity = true;
            recipe.seed = seed;
            const Level level = runPipeline(recipe).level.value();
            int blankLineCount = 0;
            for (int element = 0; element < level.board.order(); ++element)
                blankLineCount +=
                    (level.board.clues & CellSet::makeRowAndColumn(element, level.board.order())).empty();
            QVERIFY((level.board.clues & level.board.identityLine()).empty());
            QCOMPARE_GE(blankLineCount, 2);
            QVERIFY(isFair(level));
            identities |= bit(level.board.identity);
        }
        QCOMPARE(identities, makeLowMask(6));
    }

    void generatingByOrderCoversEveryGroup()
    {
        const auto groupGenerator = MultiGroupGenerator::create({}, getGroupsOfOrder(8), getDefaultLibrary());
        QSet<QString> groups;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const Level level = groupGenerator->generate(seed).level.value();
            QCOMPARE(runPipeline(level.recipe).level, level);
            groups.insert(QString::fromStdString(level.recipe.group));
        }
        QCOMPARE(groups.size(), 5);
    }

    void rejectionsReportTheirCause()
    {
        QVERIFY(isRejected(makeRecipe("C99"), "C99"));
        const auto makeEditedRecipe = [](const char* group, auto edit) {
            Recipe recipe = makeRecipe(group);
            edit(recipe);
            return recipe;
        };
        QVERIFY(isRejected(makeEditedRecipe("C4",
                                            [](Recipe& target) {
                                                target.pins = {{4, 0}};
                                            }),
                           "r5c1 is off the board"));
        QVERIFY(isRejected(makeEditedRecipe("C4",
                                            [](Recipe& target) {
                                                target.pins = target.bans = {{1, 2}};
                                            }),
                           "r2c3 is both"));
        QVERIFY(isRejected(makeEditedRecipe("C4",
                                            [](Recipe& target) {
                                                target.bans = CellSet::makeRowAndColumn(1, 4) |
                                                              CellSet::makeRowAndColumn(2, 4);
                                            }),
                           "two solutions"));
        QVERIFY(
            isRejected(makeEditedRecipe("C4", [](Recipe& target) { target.tier = Tier::Chains; }), "chains"));
        QVERIFY(isRejected(makeEditedRecipe("C4", [](Recipe& target) { target.tier = Tier::Patterns; }),
                           "no techniques"));
        QVERIFY(isRejected(makeEditedRecipe("C4", [](Recipe& target) { target.hideIdentity = true; }),
                           "group rules"));
        QVERIFY(isRejected(
            makeEditedRecipe("C4", [](Recipe& target) { target.pins = CellSet::makeFullBoard(4); }),
            "no cell to fill"));
        QVERIFY(isRejected(makeEditedRecipe("V4",
                                            [](Recipe& target) {
                                                target.clues = {ClueRequest::Kind::Exactly, 4};
                                            }),
                           "the nearest had"));
    }

    void cancellationReturnsNoLevel()
    {
        std::stop_source stopSource;
        stopSource.request_stop();
        QVERIFY(!generateLevel(makeRecipe("D6"), getDefaultLibrary(),
                               {nullptr, true, true, stopSource.get_token()})
                     .level);
    }
};

RUNEGRID_TEST(PipelineTest)

} // namespace runegrid::test

#include "PipelineTest.moc"
