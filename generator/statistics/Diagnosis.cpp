#include "generator/statistics/Diagnosis.h"

#include "generator/statistics/SweepText.h"
#include "generator/text/Narration.h"
#include "model/groups/GroupCatalog.h"
#include "model/project/LibraryEdits.h"

#include <cmath>

namespace runegrid::inline generator {
namespace {

/// Tries changes to the template and the clue shares of one recipe.
class TemplateDiagnoser {
public:
    TemplateDiagnoser(const SeedSweep& sweep, const Library& library, const TaskContext& work)
        : m_sweep(sweep),
          m_library(library),
          m_template(**library.findTemplate(sweep.recipe.templateName)),
          m_phase(static_cast<std::size_t>(sweep.recipe.phase)),
          m_work{work.threadCount, work.stop, {}}
    {
    }

    std::optional<Diagnosis> checkSingleThresholds() const
    {
        for (const QualityCount count : enumValues<QualityCount>()) {
            const int requested = m_template.thresholds[m_phase][count];
            const auto withThreshold = [&](int minimum) {
                return withTemplateChange(
                    [&](Template& editedTemplate) { editedTemplate.thresholds[m_phase][count] = minimum; });
            };
            if (requested == 0 || !isReliableWith(withThreshold(0)))
                continue;
            const int highestPassing = findHighestPassingValue(0, requested, withThreshold);
            return Diagnosis{.part = Diagnosis::Part::Threshold,
                             .threshold = count,
                             .text = translate("The threshold of %1 %2 is at fault: %3 is within reach.",
                                               requested, toDisplayString(count), highestPassing),
                             .fixedLibrary = withThreshold(highestPassing),
                             .fixDescription = translate("Lower it to %1", highestPassing)};
        }
        return {};
    }

    std::optional<Diagnosis> checkAllThresholds() const
    {
        return tryFix(
            Diagnosis::Part::Threshold, translate("The thresholds of this phase cannot all be met at once."),
            translate("Clear them"),
            withTemplateChange([&](Template& editedTemplate) { editedTemplate.thresholds[m_phase] = {}; }));
    }

    std::optional<Diagnosis> checkSteps() const
    {
        // Disabling a step's protection is less invasive than removing the step.
        for (const bool remove : {false, true}) {
            for (int index = 0; index < std::ssize(m_template.steps); ++index) {
                const std::string step =
                    translate("Step %1 (%2)", index + 1, toDisplayString(m_template.steps[index].cells));
                std::optional<Diagnosis> found = tryFix(
                    Diagnosis::Part::Step,
                    remove ? translate("%1 is at fault: the recipe works without it.", step)
                           : translate("%1 is at fault: the recipe works once its clues are not protected.",
                                       step),
                    remove ? translate("Remove the step") : translate("Stop protecting it"),
                    withTemplateChange([&](Template& editedTemplate) {
                        if (remove)
                            editedTemplate.steps.erase(editedTemplate.steps.begin() + index);
                        else
                            editedTemplate.steps[index].protect = false;
                    }));
                if (found) {
                    found->step = index;
                    return found;
                }
            }
        }
        return {};
    }

    std::optional<Diagnosis> checkSymmetry() const
    {
        return tryFix(Diagnosis::Part::Pruning,
                      translate("The %1 symmetry is at fault: the recipe works without it.",
                                enumToString(m_template.symmetry)),
                      translate("Drop the symmetry"), withTemplateChange([](Template& editedTemplate) {
                          editedTemplate.symmetry = Symmetry::None;
                      }));
    }

    std::optional<Diagnosis> checkWeights() const
    {
        return tryFix(Diagnosis::Part::Pruning,
                      translate("The prune weights are at fault: the recipe works with the usual ones."),
                      translate("Reset the weights"),
                      withTemplateChange([](Template& editedTemplate) { editedTemplate.weights = {}; }));
    }

    std::optional<Diagnosis> checkShares() const
    {
        const Group& group = **findGroup(m_sweep.recipe.group);
        const ClueShares edited = m_library.getClueShares(group);
        Library restored = m_library;
        setClueShares(restored, group, group.shares);
        return tryFix(
            Diagnosis::Part::Shares,
            translate("The clue shares of %1 (%2 to %3) are at fault: the recipe works with the usual ones.",
                      group.name, formatPercent(edited.baseline / 1000.0),
                      formatPercent(edited.minimum / 1000.0)),
            translate("Reset the shares"), restored);
    }

    std::optional<Diagnosis> checkPlainTemplate() const
    {
        Library plain = withTemplateChange([](Template& editedTemplate) {
            editedTemplate.steps = {{.cells = StepCells::Scatter, .mask = {}}};
            editedTemplate.weights = {};
            editedTemplate.thresholds = {};
            editedTemplate.symmetry = Symmetry::None;
        });
        plain.shares.clear();
        if (!isReliableWith(plain))
            return {};
        return Diagnosis{
            .text = translate("Several of the steps, thresholds and shares are at fault together: no single "
                              "change cures it, but a plain template works.")};
    }

private:
    template <typename Change>
    Library withTemplateChange(const Change& change) const
    {
        Library library = m_library;
        change(library.templates[&m_template - m_library.templates.data()]);
        return library;
    }

    /// Stricter than isUnreliable(), so that a fix also holds for seeds that are not tried here. The trial
    /// starts at the first failing seed, so that a rare failure is retested.
    bool isReliableWith(const Library& library) const
    {
        Recipe recipe = m_sweep.recipe;
        recipe.seed = m_sweep.firstFailure ? m_sweep.firstFailure->seed : recipe.seed;
        const Result<SeedSweep> trial = sweepRecipe(recipe, library,
                                                    {.seedCount = 32,
                                                     .countDistinct = false,
                                                     .detail = SampleDetail::WithoutEffort,
                                                     .failureLimit = 1,
                                                     .workBudget = computeTrialBudget(),
                                                     .work = m_work});
        return trial && trial->seedCount > 0 && trial->failureCount() == 0 &&
               trial->measures[Measure::Attempts].mean() <= 6;
    }

    /// Returns the cost of 12 attempts in the sweep. A recipe that needs more is not fixed, so a trial need
    /// not run up to the attempt limit.
    std::int64_t computeTrialBudget() const
    {
        const std::int64_t defaultBudget = GenerateOptions().workBudget;
        const double meanAttempts = m_sweep.measures[Measure::Attempts].mean();
        const auto twelveAttemptCost =
            static_cast<std::int64_t>(12 * m_sweep.workPerSeed() / std::max(1.0, meanAttempts));
        return m_sweep.levelCount() == 0 ? defaultBudget
                                         : std::clamp(twelveAttemptCost, defaultBudget / 100, defaultBudget);
    }

    template <typename MakeLibrary>
    int findHighestPassingValue(int passing, int failing, const MakeLibrary& makeLibrary) const
    {
        while (failing - passing > 1) {
            const int middle = (passing + failing) / 2;
            (isReliableWith(makeLibrary(middle)) ? passing : failing) = middle;
        }
        return passing;
    }

    std::optional<Diagnosis> tryFix(Diagnosis::Part part, std::string text, std::string fixDescription,
                                    Library fixedLibrary) const
    {
        if (fixedLibrary == m_library || !isReliableWith(fixedLibrary))
            return {};
        return Diagnosis{.part = part,
                         .text = std::move(text),
                         .fixedLibrary = std::move(fixedLibrary),
                         .fixDescription = std::move(fixDescription)};
    }

    const SeedSweep& m_sweep;
    const Library& m_library;
    const Template& m_template;
    std::size_t m_phase;
    TaskContext m_work;
};

std::string formatSymptom(const SeedSweep& sweep)
{
    if (sweep.refusalCount > 0)
        return translatePlural("%n of %1 seeds gives no level.", "%n of %1 seeds give no level.",
                               sweep.refusalCount, sweep.seedCount);
    if (sweep.fallbackCount > 0)
        return translatePlural("%n of %1 seeds falls back.", "%n of %1 seeds fall back.", sweep.fallbackCount,
                               sweep.seedCount);
    return translatePlural("A level takes %n attempt.", "A level takes %n attempts.",
                           std::lround(sweep.measures[Measure::Attempts].mean()));
}

} // namespace

bool isUnreliable(const SeedSweep& sweep)
{
    return sweep.failureRate() > 0.01 || sweep.measures[Measure::Attempts].mean() > 10;
}

Diagnosis diagnoseSweep(const SeedSweep& sweep, const Library& library, const TaskContext& work)
{
    const TemplateDiagnoser diagnoser(sweep, library, work);
    for (const auto check : {&TemplateDiagnoser::checkSingleThresholds, &TemplateDiagnoser::checkShares,
                             &TemplateDiagnoser::checkSymmetry, &TemplateDiagnoser::checkAllThresholds,
                             &TemplateDiagnoser::checkWeights, &TemplateDiagnoser::checkSteps,
                             &TemplateDiagnoser::checkPlainTemplate}) {
        if (std::optional<Diagnosis> found = (diagnoser.*check)()) {
            found->text = formatSymptom(sweep) + " " + found->text;
            return *std::move(found);
        }
    }
    return {.text =
                translate("%1 The template is not at fault, since a plain one struggles too. Seen here: %2",
                          formatSymptom(sweep),
                          sweep.firstFailure ? sweep.firstFailure->reason : formatRejections(sweep))};
}

} // namespace runegrid::inline generator
