#include "ui/workspaces/mechanics/MechanicsController.h"

#include "generator/mechanics/search/MechanicsGenerator.h"
#include "generator/mechanics/simulator/PlayabilityCheck.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace runegrid::mechanics::inline ui {

namespace {

constexpr auto runMergeKey = "generation";

/// Returns `domain` with `mechanics`, without their names and kept flags, which do not affect an answer.
Domain normalizeForComparison(Domain domain, Mechanics mechanics)
{
    for (Mechanic& mechanic : mechanics)
        mechanic = {{}, mechanic.atoms, false, mechanic.buttons, mechanic.owner};
    domain.mechanics = std::move(mechanics);
    return domain;
}

} // namespace

MechanicsController::MechanicsController() : m_document(getDomainDocumentFormat())
{
    connect(&m_document, &DocumentBase::changed, this, &MechanicsController::onDomainChanged);
    connect(&m_document, &DocumentBase::replaced, this, [this] {
        m_generationJob.cancel();
        m_run.reset();
        m_levelIndex = 0;
        onDomainChanged();
    });
    onDomainChanged();
}

int MechanicsController::levelIndex() const
{
    return std::min(m_levelIndex, static_cast<int>(domain().levels.size()) - 1);
}

void MechanicsController::selectLevel(int level)
{
    m_levelIndex = level;
    emit changed();
}

void MechanicsController::onDomainChanged()
{
    // A user edit invalidates the running request.
    if (m_generationJob.isRunning() && !m_applying) {
        m_run.reset();
        m_generationJob.cancel();
    }
    m_problem = findFirstProblem(domain());
    m_checkResult.reset();
    m_checkJob.cancel();
    if (const std::optional<int> index = answerIndex()) {
        m_checkResult = m_run->findings.answers[*index];
    } else if (!m_problem) {
        m_checkJob.start(
            [domain = domain()](const JobContext& context) { return checkPlayability(domain, context.stop); },
            [this](Answer answer) {
                m_checkResult = std::move(answer);
                emit changed();
            });
    }
    emit changed();
}

void MechanicsController::applyMechanics(const Mechanics& mechanics, Task task, const QString& undoText)
{
    const QScopedValueRollback applying(m_applying, true);
    m_document.edit(
        undoText,
        [&](Domain& domain) {
            domain.mechanics = mechanics;
            domain.task = task;
        },
        runMergeKey);
    onDomainChanged();
}

void MechanicsController::generate(Task task, int answerCount)
{
    if (m_problem)
        return;
    m_document.endMerge();
    m_snapshotBeforeRun = m_document.snapshot();
    m_run = Run{domain(), {}};
    m_run->request.task = task;
    const auto applyFindings = [this, task](SynthesisResult findings) {
        m_run->findings = std::move(findings);
        if (m_run->findings.answers.empty())
            emit changed();
        else
            applyMechanics(m_run->findings.answers.front().mechanics, task,
                           task == Task::Adapt ? tr("Adapt mechanics") : tr("Generate mechanics"));
    };
    m_generationJob.start(
        [request = m_run->request, answerCount, applyFindings](const JobContext& context) {
            SearchOptions options;
            options.maxAnswerCount = answerCount;
            options.onPartialResult = [&](const Answer& best) {
                context.post([applyFindings, best] { applyFindings({Status::BestSoFar, {best}, {}}); });
            };
            return mechanics::generateMechanics(request, options, context.stop);
        },
        [this, applyFindings](Result<SynthesisResult> findings) {
            if (!findings) {
                m_run.reset();
                emit changed();
                emit failed(QString::fromStdString(findings.error().message));
                return;
            }
            applyFindings(*std::move(findings));
            m_document.endMerge();
            if (!m_run->findings.answers.empty())
                emit answered();
        });
    emit changed();
}

void MechanicsController::cancelGeneration()
{
    if (!m_generationJob.isRunning())
        return;
    m_generationJob.cancel();
    m_run.reset();
    m_document.pushSnapshot(tr("Cancel generation"), m_snapshotBeforeRun, runMergeKey);
    onDomainChanged();
}

const MechanicsController::Run* MechanicsController::run() const
{
    if (!m_run)
        return nullptr;
    Domain unanswered = m_run->request;
    unanswered.task = domain().task;
    return answerIndex() || (m_run->findings.answers.empty() && unanswered == domain()) ? &*m_run : nullptr;
}

std::optional<int> MechanicsController::answerIndex() const
{
    if (!m_run)
        return {};
    const Domain current = normalizeForComparison(domain(), domain().mechanics);
    for (int index = 0; index < std::ssize(m_run->findings.answers); ++index) {
        if (current == normalizeForComparison(m_run->request, m_run->findings.answers[index].mechanics))
            return index;
    }
    return {};
}

void MechanicsController::selectAnswer(int index)
{
    applyMechanics(m_run->findings.answers[index].mechanics, m_run->request.task,
                   tr("Choose another answer"));
}

} // namespace runegrid::mechanics::inline ui
