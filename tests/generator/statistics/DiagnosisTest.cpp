#include "generator/statistics/Diagnosis.h"
#include "generator/statistics/TemplateTrial.h"
#include "model/formats/Defaults.h"
#include "tests/main/TestMain.h"

using namespace runegrid;

class DiagnosisTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_library = getDefaultLibrary();
        m_library.templates = {Template()};
        m_recipe = {};
        m_recipe.templateName = trialTemplate().name = "trial";
        trialTemplate().steps = {{.cells = StepCells::IdentityLine, .protect = true, .mask = {}}, {}};
    }

    void identifiesTheThresholdAndSuggestsAReachableOne()
    {
        // A V4 board with six clues cannot contain a complete row.
        m_recipe.group = "V4";
        m_recipe.phase = Phase::Challenge;
        trialTemplate().thresholds[3][QualityCount::IdentityRow] = 4;
        trialTemplate().thresholds[3][QualityCount::RowsTouched] = 2;
        const Diagnosis diagnosis = runDiagnosis();
        QCOMPARE(diagnosis.part, Diagnosis::Part::Threshold);
        QCOMPARE(diagnosis.threshold, QualityCount::IdentityRow);
        QVERIFY2(QString::fromStdString(diagnosis.text).contains("4 clues in the identity row"),
                 diagnosis.text.c_str());
        QCOMPARE_GT(diagnosis.fixedLibrary->templates[0].thresholds[3][QualityCount::IdentityRow], 0);
        QVERIFY(!isUnreliable(runSweep(*diagnosis.fixedLibrary)));
    }

    void identifiesTheStep()
    {
        // The step moves a subgroup to the top-left block, whose two blank rows can then be swapped.
        m_recipe.group = "C25";
        m_recipe.phase = Phase::Introduce;
        m_recipe.bans.setRow(1, makeLowMask(5));
        m_recipe.bans.setRow(2, makeLowMask(5));
        trialTemplate().steps[1].cells = StepCells::SubgroupBlock;
        const Diagnosis diagnosis = runDiagnosis();
        QVERIFY2(diagnosis.part == Diagnosis::Part::Step, diagnosis.text.c_str());
        QCOMPARE(diagnosis.step, 1);
        QCOMPARE(diagnosis.fixedLibrary->templates[0].steps.size(), 1U);
    }

    void identifiesUnsatisfiableShares()
    {
        m_library.shares["C4"] = {100, 100};
        const Diagnosis diagnosis = runDiagnosis();
        QCOMPARE(diagnosis.part, Diagnosis::Part::Shares);
        QVERIFY(!isUnreliable(runSweep(*diagnosis.fixedLibrary)));
    }

    void identifiesTheSymmetry()
    {
        // A half turn pairs every cell of an even board, so no symmetric board has five clues.
        m_recipe.clues = {ClueRequest::Kind::Exactly, 5};
        trialTemplate().symmetry = Symmetry::HalfTurn;
        const Diagnosis diagnosis = runDiagnosis();
        QCOMPARE(diagnosis.part, Diagnosis::Part::Pruning);
        QCOMPARE(diagnosis.fixedLibrary->templates[0].symmetry, Symmetry::None);
    }

    void identifiesTheRecipeRatherThanTheTemplate()
    {
        m_recipe.clues = {ClueRequest::Kind::Exactly, 2};
        const Diagnosis diagnosis = runDiagnosis();
        QCOMPARE(diagnosis.part, Diagnosis::Part::Recipe);
        QVERIFY(!diagnosis.fixedLibrary);
        QVERIFY2(QString::fromStdString(diagnosis.text).contains("not at fault"), diagnosis.text.c_str());
    }

    void aTrialShowsWhichStepsDoNothing()
    {
        trialTemplate().steps = {
            {.cells = StepCells::NonCommutingPairs, .mask = {}},
            {.cells = StepCells::Diagonals, .limit = TemplateStep::unlimited, .mask = {}},
            {.cells = StepCells::Diagonals, .mask = {}}};
        trialTemplate().keepCorner = false;
        const TemplateTrial trial = *runTemplateTrial(m_recipe, m_library, 12);
        QCOMPARE(trial.levels.size(), 12U);
        QVERIFY(trial.stepStatistics[0].skipped);
        QCOMPARE(trial.stepStatistics[1].placed, 8.0);
        QCOMPARE_GT(trial.stepStatistics[1].kept, 0);
        QCOMPARE_LT(trial.stepStatistics[1].kept, 8);
        QVERIFY(!trial.stepStatistics[2].skipped);
        QCOMPARE(trial.stepStatistics[2].placed, 0.0);
    }

private:
    Template& trialTemplate() { return m_library.templates.front(); }
    SeedSweep runSweep(const Library& library) const
    {
        return *sweepRecipe(m_recipe, library, {.seedCount = 100, .failureLimit = 3});
    }

    Diagnosis runDiagnosis() const
    {
        const SeedSweep sweep = runSweep(m_library);
        return isUnreliable(sweep) ? diagnoseSweep(sweep, m_library)
                                   : Diagnosis{.text = "it does not struggle"};
    }

    Library m_library;
    Recipe m_recipe;
};

RUNEGRID_TEST(DiagnosisTest)
#include "DiagnosisTest.moc"
