#include "generator/draft/authoring/SketchAnalysis.h"
#include "generator/draft/authoring/TutorialDraft.h"
#include "generator/search/Completion.h"
#include "generator/solver/tables/Orbits.h"
#include "generator/validation/LevelValidation.h"
#include "model/groups/GroupCatalog.h"
#include "model/puzzle/Random.h"
#include "tests/main/TestMain.h"
#include "tests/support/SampleProjects.h"

#include <algorithm>
#include <numeric>
#include <set>

using namespace runegrid;

class AuthoringTest : public QObject {
    Q_OBJECT

    /// Tries every order of the lines and, without headers, every labeling of the values.
    static std::set<Grid> findTablesByBruteForce(const Sketch& sketch, const Group& group)
    {
        const int order = sketch.order();
        const std::vector<Cell> clueCells = sketch.clues.filledCells().toVector();
        std::vector<std::vector<int>> permutations;
        std::vector<int> permutation(order);
        std::iota(permutation.begin(), permutation.end(), 0);
        do {
            permutations.push_back(permutation);
        } while (std::ranges::next_permutation(permutation).found);

        std::set<Grid> tables;
        for (const std::vector<int>& lines : permutations) {
            if (sketch.rules == Rules::Assisted && lines[0] != 0)
                continue;
            std::vector<int> headers(order);
            for (int line = 0; line < order; ++line)
                headers[lines[line]] = line;
            const auto getProduct = [&](Cell cell) {
                return group.table.at(lines[cell.row], lines[cell.column]);
            };
            // Each pass keeps the labelings that agree with one more clue.
            std::vector<const int*> labelings;
            labelings.reserve(permutations.size());
            if (sketch.rules == Rules::Group)
                labelings.push_back(headers.data());
            for (std::size_t index = 0; sketch.rules != Rules::Group && index < permutations.size(); ++index)
                labelings.push_back(permutations[index].data());
            for (const Cell cell : clueCells) {
                std::erase_if(labelings, [product = getProduct(cell), clue = sketch.clues.at(cell)](
                                             const int* values) { return values[product] != clue; });
            }
            for (const int* values : labelings) {
                Grid table(order);
                for (const Cell cell : CellSet::makeFullBoard(order))
                    table.set(cell, values[getProduct(cell)]);
                tables.insert(table);
            }
        }
        return tables;
    }

    /// Takes `clueCount` cells of a shuffled table. If `isCorrupt`, one of them gets another value.
    static Sketch makeRandomSketch(int order, Rules rules, int clueCount, bool isCorrupt, Random& random)
    {
        const std::vector<const Group*> groups = getGroupsOfOrder(order);
        std::array<std::uint8_t, maxOrder> labels{};
        std::iota(labels.begin(), labels.end(), std::uint8_t{0});
        random.shuffle(std::span(labels).first(order).subspan(rules == Rules::Assisted ? 1 : 0));
        const Grid table = groups[random.nextBelow(static_cast<int>(groups.size()))]->table.relabeled(labels);
        std::vector<Cell> cells = table.filledCells().toVector();
        random.shuffle(cells);
        Sketch sketch{Grid(order), {}, rules};
        for (const Cell cell : std::span(cells).first(clueCount))
            sketch.clues.set(cell, table.at(cell));
        if (isCorrupt)
            sketch.clues.set(cells[0], (table.at(cells[0]) + 1 + random.nextBelow(order - 1)) % order);
        return sketch;
    }

    static Draft makeSketchDraft(const Sketch& sketch)
    {
        Draft draft;
        draft.puzzle = sketch.clues;
        draft.recipe.rules = sketch.rules;
        return draft;
    }

    static bool hasAnyTable(const Sketch& sketch, const CellSet& cells)
    {
        return !analyzeSketch({sketch.clues.restrictedTo(cells), {}, sketch.rules}, false).groups.empty();
    }

private slots:
    void automorphismCountsAreTheKnownOnes()
    {
        for (const auto& [name, expected] :
             {std::pair("C5", 4), {"V4", 6}, {"D4", 8}, {"Q8", 24}, {"C4xC4", 96}, {"C2^5", 9'999'360}})
            QCOMPARE(countAutomorphisms(**findGroup(name)), expected);
    }

    void countsAndCandidatesAgreeWithBruteForce_data()
    {
        QTest::addColumn<int>("order");
        QTest::addColumn<int>("rulesIndex");
        for (const int order : {4, 5, 6}) {
            for (const Rules rules : enumValues<Rules>())
                QTest::addRow("%d %s", order, std::string(enumToString(rules)).c_str())
                    << order << static_cast<int>(rules);
        }
    }

    void countsAndCandidatesAgreeWithBruteForce()
    {
        QFETCH(int, order);
        QFETCH(int, rulesIndex);
        const auto rules = static_cast<Rules>(rulesIndex);
        Random random(order * 3 + rulesIndex);
        const int sampleCount = order == 6 && rules == Rules::Latin ? 6 : 18;
        for (int sample = 0; sample < sampleCount; ++sample) {
            const int clueCount = (rules == Rules::Group ? 1 : 2 * order - 7) + sample % 6;
            const Sketch sketch = makeRandomSketch(order, rules, clueCount, sample % 3 == 1, random);
            const SketchAnalysis analysis = analyzeSketch(sketch, true);
            const CellSet blanks = CellSet::makeFullBoard(order) - sketch.clues.filledCells();
            std::vector<Mask> expectedCandidates(static_cast<std::size_t>(order) * order);
            for (const Group* group : getGroupsOfOrder(order)) {
                const std::set<Grid> tables = findTablesByBruteForce(sketch, *group);
                const auto fit = std::ranges::find(analysis.groups, group, &GroupFit::group);
                QCOMPARE(fit == analysis.groups.end() ? 0.0 : fit->tables.count,
                         static_cast<double>(tables.size()));
                for (const Grid& table : tables) {
                    for (const Cell cell : blanks)
                        expectedCandidates[cell.row * order + cell.column] |= bit(table.at(cell));
                }
            }
            QVERIFY(analysis.getTotal().isExact);
            if (!analysis.groups.empty())
                QCOMPARE(analysis.candidates->values, expectedCandidates);
        }
    }

    void aClashIsMinimal()
    {
        Random random(3);
        int clashCount = 0;
        for (int sample = 0; sample < 60; ++sample) {
            const Sketch sketch = makeRandomSketch(6, static_cast<Rules>(sample % 3), 14, true, random);
            const CellSet clash = analyzeSketch(sketch, false).clash;
            if (clash.empty() || !findRepeatedClues(sketch.clues).empty())
                continue;
            ++clashCount;
            QVERIFY(!hasAnyTable(sketch, clash));
            for (const Cell cell : clash)
                QVERIFY(hasAnyTable(sketch, clash - CellSet{cell}));
        }
        QCOMPARE_GE(clashCount, 10);
    }

    void aLargeLevelHasOneTable()
    {
        Random random(4);
        const SketchAnalysis analysis =
            analyzeSketch(makeRandomSketch(32, Rules::Latin, 600, false, random), true);
        QCOMPARE(analysis.getTotal().count, 1.0);
        QVERIFY(analysis.getTotal().isExact && analysis.candidates->isExact);
    }

    void completionKeepsEveryRuneAndIsFair()
    {
        Random random(5);
        for (int sample = 0; sample < 9; ++sample) {
            const Sketch sketch = makeRandomSketch(4 + sample / 6, static_cast<Rules>(sample % 3),
                                                   2 + sample / 2, false, random);
            const Result<Completion> completion = completeDraft(makeSketchDraft(sketch));
            QCOMPARE(test::getErrorText(completion), "");
            const Board& board = completion->level.board;
            QCOMPARE(board.clues - completion->addedCells, sketch.clues.filledCells());
            for (const Cell cell : sketch.clues.filledCells())
                QCOMPARE(board.runes[board.solution.at(cell)], sketch.clues.at(cell));
            QCOMPARE(completion->level.tier, Tier::Singles);
            QVERIFY(!findValidationError(completion->level));
        }
    }

    void completionAddsTheFewestClues()
    {
        // The smallest critical set has 4 cells in the table of C4, and 5 in that of V4.
        const Draft blank = clearBoard({}, 4);
        for (const auto& [name, expected] : {std::pair("C4", 4), {"V4", 5}}) {
            const Completion completion = *completeDraft(blank, {.group = *findGroup(name)});
            QCOMPARE(completion.level.recipe.group, name);
            QCOMPARE(completion.addedCells.size(), expected);
            QVERIFY(completion.isProvenMinimal);
        }
        QCOMPARE(completeDraft(blank)->addedCells.size(), 4);
    }

    void completionRespectsBans()
    {
        Draft draft = clearBoard({}, 4);
        draft.recipe.bans = CellSet::makeRowAndColumn(0, 4);
        QCOMPARE(completeDraft(draft)->addedCells & draft.recipe.bans, CellSet());
        draft.recipe.bans |= CellSet::makeRowAndColumn(1, 4);
        RUNEGRID_VERIFY_CONTAINS(test::getErrorText(completeDraft(draft)), "banned cells");
    }

    void aDraftedTutorialIsValidUntilTheBoardChanges()
    {
        const Project project = test::makeCampaignProject(5);
        for (const NumberedLevel& numbered : project.levels) {
            Level level = numbered.entry->level;
            level.tutorial = draftTutorial(level, {});
            QCOMPARE_GE(std::ssize(level.tutorial), 4);
            QVERIFY(!findValidationError(level));
            QCOMPARE(draftNextStep(level, 1, {}), level.tutorial[1]);

            level.board.clues.insert(*level.tutorial[1].move);
            const std::optional<ValidationError> error = findValidationError(level);
            QCOMPARE(error->kind, ValidationErrorKind::BrokenTutorial);
            RUNEGRID_VERIFY_CONTAINS(QString::fromStdString(error->reason), "of its tutorial");
        }
    }
};

RUNEGRID_TEST(AuthoringTest)
#include "AuthoringTest.moc"
