#include "generator/difficulty/DifficultyReport.h"
#include "generator/difficulty/ExplainedSolve.h"
#include "generator/pipeline/LevelGenerator.h"
#include "generator/search/Designer.h"
#include "generator/search/Progression.h"
#include "generator/solver/Verdict.h"
#include "generator/text/HintProvider.h"
#include "model/formats/Defaults.h"
#include "model/puzzle/LevelPatterns.h"
#include "model/puzzle/TechniqueList.h"
#include "tests/main/TestMain.h"

namespace runegrid::test {

class PatternLessonsTest : public QObject {
    Q_OBJECT

    static Level generateLesson(const char* group, const std::string& templateName, Phase phase,
                                std::uint64_t seed, TechniqueSet patterns = {})
    {
        const Recipe recipe{
            .group = group, .templateName = templateName, .phase = phase, .seed = seed, .patterns = patterns};
        return generateLevel(recipe, getDefaultLibrary()).level.value();
    }

    static Hint findFirstHint(const Level& level)
    {
        return findNextHint(level.board.puzzle(), level.board, makePlayer(level.recipe, {}),
                            makeNumberNames(level.board.order()));
    }

    static DesignResult designLesson(const char* group, const Requirements& requirements)
    {
        return designLevel(
            {generateLesson(group, "scatter", Phase::Introduce, 1), requirements, getDefaultLibrary()},
            {.maxAnswerCount = 1});
    }

private slots:
    void fiveLessonsOpenWithTheirOwnHints()
    {
        struct Lesson {
            const char* group;
            const char* templateName;
            TechniqueSet patterns;
            const char* hintStart;
        };
        TechniqueSet taught;
        for (const Lesson& lesson :
             {Lesson{"C4", "scatter", {}, "has one blank left"},
              Lesson{"C5",
                     "identityHeavy",
                     {Technique::FirstLineMirror},
                     "The first row and the first column match"},
              Lesson{"C5", "inversePairs", {Technique::IdentityMirror}, "is the identity, which mirrors"},
              Lesson{"C4", "diagonalEcho", {Technique::DiagonalSet}, "The diagonal holds only"},
              Lesson{"S3", "pairGuided", {Technique::FullMirror}, "Order matters here"}}) {
            taught = taught | lesson.patterns;
            std::optional<Level> found;
            for (std::uint64_t seed = 1; seed <= 200 && !found; ++seed) {
                const Level level = generateLesson(lesson.group, lesson.templateName,
                                                   enumValues<Phase>()[seed % 3], seed, taught);
                const std::string text = findFirstHint(level).text;
                if (text.find(lesson.hintStart) != std::string::npos &&
                    (!taught.empty() || text.starts_with("Row")))
                    found = level;
            }
            QVERIFY2(found, lesson.hintStart);
            QCOMPARE(checkUniqueness(found->board, Rules::Latin).tier, Tier::Singles);
            const Hint hint = findFirstHint(*found);
            QCOMPARE(hint.entry->value, found->board.solution.at(hint.entry->cell));
            if (taught.contains(Technique::FullMirror))
                QCOMPARE((hint.witness & found->board.clues & found->board.nonCommutingPairs()).size(), 2);
            else
                QCOMPARE(hint.technique,
                         taught.empty() ? Technique::LastCell : listTechniques(lesson.patterns).front());
        }
    }

    void everyPatternCanBeRequiredOnASmallBoard()
    {
        for (const Technique pattern : listTechniques(patternTechniques)) {
            const char* group = pattern == Technique::Rectangle    ? "C5"
                                : pattern == Technique::CosetBlock ? "V4"
                                                                   : "C4";
            const DesignResult result = designLesson(group, {.mustUse = {pattern}});
            QVERIFY2(!result.answers.empty(), enumToString(pattern).data());
            const Level& level = result.answers.front().level;
            QCOMPARE(level.tier, Tier::Singles);
            QVERIFY(explainSolve(level.board, makePlayer(level.recipe, {})).techniques.contains(pattern));
        }
        QCOMPARE(designLesson("S3", {.mustUse = {Technique::FullMirror}}).status, SearchStatus::Impossible);
    }

    void patternMeasuresCanBeRequired()
    {
        const DesignResult result = designLesson(
            "C6",
            {.patternShare = {36, {}}, .timeSaved = {30, {}}, .measuredPattern = Technique::FullMirror});
        QVERIFY(!result.answers.empty());
        const Level& level = result.answers.front().level;
        const PatternMeasures measures =
            makeDifficultyReport(level.board, level.recipe, {}).byPattern[Technique::FullMirror];
        QCOMPARE_GE(measures.sharePercent, 36);
        QCOMPARE_GE(measures.timeSavedPercent, 30);
        QCOMPARE(designLesson("C6", {.timeSaved = {1, {}}}).status, SearchStatus::Impossible);
    }

    void aProgressionTeachesPatternsUnderLatinRules()
    {
        ProgressionOptions options;
        options.teachingOrder = {Technique::LastCell, Technique::FullMirror};
        const Result<Progression> progression = buildProgression(options, getDefaultLibrary());
        QVERIFY(progression);
        QCOMPARE(progression->lessons.size(), 2U);
        for (const Lesson& lesson : progression->lessons)
            QVERIFY(explainSolve(lesson.level.board, makePlayer(lesson.level.recipe, {}))
                        .techniques.contains(lesson.technique));
    }

    void templatesLeavePairsHalfGiven()
    {
        for (const char* group : {"C4", "C5", "S3", "C6", "C8", "Q8", "D4", "C4xC2", "D6"}) {
            for (const bool isFirstLine : {true, false}) {
                for (const Phase phase : {Phase::Introduce, Phase::Reinforce}) {
                    int cellCount = 0;
                    int halfGivenCount = 0;
                    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
                        const Board board =
                            generateLesson(group, isFirstLine ? "identityHeavy" : "inversePairs", phase, seed)
                                .board;
                        for (const Cell cell :
                             isFirstLine ? board.identityLine() - CellSet{{0, 0}} : board.inverses()) {
                            ++cellCount;
                            halfGivenCount +=
                                board.clues.contains(cell) != board.clues.contains(cell.transposed()) ? 1 : 0;
                        }
                    }
                    QVERIFY2(cellCount > 0 && 10 * halfGivenCount >= 7 * cellCount, group);
                }
            }
        }
    }

    void eachSignatureIsOpenAtTheStart()
    {
        for (const Template& levelTemplate : getDefaultLibrary().templates) {
            for (const char* group : {"C4", "V4", "C5", "S3", "C6", "C8", "Q8", "D4", "D6"}) {
                for (std::uint64_t seed = 0; seed < 16; ++seed) {
                    const Board board =
                        generateLesson(group, levelTemplate.name, enumValues<Phase>()[seed % 4], seed).board;
                    const auto pattern =
                        std::ranges::find_if(levelTemplate.signature, [&](Technique candidate) {
                            return !filterValidPatterns(board, {candidate}).empty();
                        });
                    const std::string context =
                        translate("%1 on %2, seed %3", levelTemplate.name, group, seed);
                    if (levelTemplate.name == "pairGuided" && pattern == levelTemplate.signature.end())
                        QVERIFY2(findWitness(board), context.c_str());
                    // V4 has no inverse pair, and a sparse order-4 board has too few clues for some patterns.
                    if (pattern == levelTemplate.signature.end() ||
                        (*pattern == Technique::IdentityMirror && board.inverses().empty()) ||
                        (*pattern == Technique::Rectangle &&
                         board.clues.size() < (std::string_view(group) == "V4" ? 8 : 7)) ||
                        (*pattern == Technique::DiagonalSet && board.clues.size() <= 4))
                        continue;
                    QVERIFY2(isPatternOpen(board, *pattern), context.c_str());
                }
            }
        }
    }

    void explicitDemandsKeepTheSignatureOpen_data()
    {
        QTest::addColumn<Recipe>("recipe");
        const auto addRecipe = [](const char* name, Recipe recipe, const auto& setDemand) {
            setDemand(recipe);
            QTest::newRow(name) << recipe;
        };
        const auto hideIdentity = [](Recipe& recipe) {
            recipe.rules = Rules::Group;
            recipe.hideIdentity = true;
        };
        addRecipe("tier", {.group = "C4", .templateName = "diagonalEcho", .phase = Phase::Expand},
                  [](Recipe& recipe) { recipe.tier = Tier::Singles; });
        addRecipe("fewest clues", {.group = "S3", .templateName = "generatorTrail"}, [](Recipe& recipe) {
            recipe.clues = {ClueRequest::Kind::Minimal, 0};
        });
        addRecipe("clue count", {.group = "C4", .templateName = "diagonalEcho"}, [](Recipe& recipe) {
            recipe.clues = {ClueRequest::Kind::Exactly, 7};
        });
        addRecipe("hidden diagonal", {.group = "Q8", .templateName = "diagonalEcho", .phase = Phase::Expand},
                  hideIdentity);
        addRecipe("hidden rectangle",
                  {.group = "C8", .templateName = "generatorTrail", .phase = Phase::Expand}, hideIdentity);
    }

    void explicitDemandsKeepTheSignatureOpen()
    {
        QFETCH(Recipe, recipe);
        const Technique signature =
            (*getDefaultLibrary().findTemplate(recipe.templateName))->signature.front();
        for (recipe.seed = 0; recipe.seed < 20; ++recipe.seed)
            QVERIFY2(isPatternOpen(generateLevel(recipe, getDefaultLibrary()).level.value().board, signature),
                     qPrintable(QString::number(recipe.seed)));
    }

    void anImpossibleSignatureIsNotRetried()
    {
        Recipe recipe{.group = "C8", .templateName = "identityHeavy"};
        recipe.symmetry = Symmetry::Transpose;
        QCOMPARE(generateLevel(recipe, getDefaultLibrary()).attemptCount, 1);
    }

    void aTaughtFullMirrorBringsAWitness()
    {
        for (const Template& levelTemplate : getDefaultLibrary().templates) {
            for (std::uint64_t seed = 1; seed <= 12; ++seed)
                QVERIFY(findWitness(generateLesson(seed % 2 == 0 ? "S3" : "Q8", levelTemplate.name,
                                                   Phase::Challenge, seed, {Technique::FullMirror})
                                        .board));
        }
    }
};

RUNEGRID_TEST(PatternLessonsTest)

} // namespace runegrid::test

#include "PatternLessonsTest.moc"
