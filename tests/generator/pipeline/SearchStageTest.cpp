#include "generator/pipeline/LevelGenerator.h"
#include "generator/text/Narration.h"
#include "generator/validation/LevelValidation.h"
#include "model/formats/Defaults.h"
#include "model/puzzle/Quality.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleProjects.h"

#include <algorithm>

namespace runegrid::test {

class SearchStageTest : public QObject {
    Q_OBJECT

    static ClueRequest requestClues(int count) { return {ClueRequest::Kind::Exactly, count}; }

    static bool usesSearchStage(const Attempt& attempt)
    {
        return std::ranges::count(attempt.events, TraceEvent::Kind::Searched, &TraceEvent::kind) == 1;
    }

private slots:
    void reachesATierThatTheTemplateRulesOut()
    {
        for (const char* group : {"C4", "V4", "S3"}) {
            const Recipe recipe{.group = group, .rules = Rules::Group, .tier = Tier::Sets, .bans = {{1, 2}}};
            Trace trace;
            const GenerationResult result = generateLevel(recipe, getDefaultLibrary(), {.trace = &trace});
            QVERIFY2(result.level, result.failureReason.c_str());
            QCOMPARE(result.level->tier, Tier::Sets);
            QVERIFY(!findValidationError(*result.level) && !result.level->isFallback());

            const Attempt& attempt = trace.attempts.back();
            QVERIFY(usesSearchStage(attempt));
            QCOMPARE(attempt.getCluesAfter(attempt.events.size()), result.level->board.clues);
            QCOMPARE(attempt.board.solution, trace.attempts.front().board.solution);
            const auto searched =
                std::ranges::find(attempt.events, TraceEvent::Kind::Searched, &TraceEvent::kind);
            const Template& levelTemplate = **getDefaultLibrary().findTemplate(recipe.templateName);
            const ValueNames names = makeNumberNames(attempt.board.order());
            RUNEGRID_VERIFY_CONTAINS(
                QString::fromStdString(
                    narrateEvent(attempt, searched - attempt.events.begin(), {recipe, levelTemplate, names})
                        .text),
                "corner clue");
        }
    }

    void reachesTheSmallestCriticalSetWithOrWithoutATrace()
    {
        const Recipe recipe{.group = "C7", .clues = requestClues(12), .pins = {{2, 3}}};
        Trace trace;
        const GenerationResult result = generateLevel(recipe, getDefaultLibrary(), {.trace = &trace});
        QVERIFY2(result.level, result.failureReason.c_str());
        QCOMPARE(result.level->board.clues.size(), 12);
        QVERIFY(!findValidationError(*result.level));
        QVERIFY(usesSearchStage(trace.attempts.back()));
        QCOMPARE(generateLevel(recipe, getDefaultLibrary()).level, result.level);
    }

    void keepsTheSymmetry()
    {
        const Recipe recipe{
            .group = "C4", .rules = Rules::Group, .tier = Tier::Sets, .symmetry = Symmetry::Transpose};
        const GenerationResult result = generateLevel(recipe, getDefaultLibrary());
        QVERIFY2(result.level, result.failureReason.c_str());
        QCOMPARE(measureSymmetry(result.level->board, Symmetry::Transpose), 1000);
    }

    void provesARequestImpossible()
    {
        for (const Recipe& recipe :
             {Recipe{.group = "S3", .clues = requestClues(11)}, Recipe{.group = "C4", .tier = Tier::Sets}}) {
            const GenerationResult result = generateLevel(recipe, getDefaultLibrary());
            QVERIFY(!result.level && result.provenImpossible);
            RUNEGRID_VERIFY_CONTAINS(QString::fromStdString(result.failureReason), "proven");
        }
    }

    void aReducedBudgetSkipsTheSearch()
    {
        const Recipe recipe{.group = "C4", .rules = Rules::Group, .tier = Tier::Sets};
        const GenerationResult result = generateLevel(recipe, getDefaultLibrary(), {.workBudget = 100'000});
        QVERIFY(!result.level && !result.provenImpossible);
    }
};

RUNEGRID_TEST(SearchStageTest)

} // namespace runegrid::test

#include "SearchStageTest.moc"
