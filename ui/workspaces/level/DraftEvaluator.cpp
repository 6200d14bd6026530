#include "ui/workspaces/level/DraftEvaluator.h"

#include "model/authoring/Sketch.h"
#include "model/project/ArtworkEdits.h"
#include "model/project/DraftEdits.h"
#include "model/project/DraftText.h"
#include "ui/document/Document.h"
#include "ui/graphics/render/BoardPainter.h"

#include <utility>

namespace runegrid::inline ui {
namespace {

bool differsOnlyInText(const Draft& before, Draft after)
{
    after.text = before.text;
    after.hasUncommittedChanges = before.hasUncommittedChanges;
    return after == before;
}

bool needsPlannedRecipe(const Draft& draft)
{
    return draft.origin == Origin::Planned && !draft.level;
}

} // namespace

DraftEvaluator::DraftEvaluator(Document& document, QObject* parent)
    : QObject(parent),
      m_document(document),
      m_draft(resolveDraft(document.draft(), document.project())),
      m_library(document.project().library),
      m_artwork(document.project().artwork),
      m_campaign(document.project().campaign),
      m_generator(CampaignGenerator::create(m_campaign, m_library))
{
    m_busyIndicatorTimer.setSingleShot(true);
    m_busyIndicatorTimer.setInterval(busyIndicatorDelayMs);
    connect(&m_busyIndicatorTimer, &QTimer::timeout, this, &DraftEvaluator::busyDelayElapsed);
    connect(&document, &Document::changed, this, &DraftEvaluator::onDocumentChanged);
    connect(&m_job, &Job::failed, this, [this](const QString& cause) {
        DraftResult failure = *m_result;
        if (m_isGenerating)
            failure.level.reset();
        failure.failureReason = cause.toStdString();
        m_pendingAction = {};
        setResult(std::make_shared<const DraftResult>(std::move(failure)), true);
    });
    startEvaluation();
}

const Recipe& DraftEvaluator::recipe() const
{
    return needsPlannedRecipe(m_draft) ? m_result->recipe : m_draft.recipe;
}

ValueNames DraftEvaluator::valueNames() const
{
    return getValueNames(m_result->getRunes(),
                         m_result->level ? m_result->level->customRuneNames : m_draft.puzzleRuneNames);
}

std::optional<Level> DraftEvaluator::level() const
{
    if (!m_result->level)
        return std::nullopt;
    Level displayed = applyDraftText(*m_result->level, m_draft.text);
    if (m_result->origin == Origin::Handmade && m_analysis)
        return applyAnalysis(std::move(displayed), *m_analysis);
    return displayed;
}

std::optional<Draft> DraftEvaluator::getDraftWithBoard() const
{
    if (m_draft.level || m_draft.puzzle)
        return m_draft;
    if (m_isGenerating)
        return std::nullopt;
    Draft generated = m_draft;
    generated.recipe = recipe();
    generated.level = m_result->level;
    if (!generated.level)
        return clearBoard(std::move(generated), std::max(m_result->puzzle.order(), minOrder));
    return generated;
}

void DraftEvaluator::runWhenGraded(std::function<void()> action)
{
    m_pendingAction = std::move(action);
    runPendingAction();
}

void DraftEvaluator::onDocumentChanged()
{
    const Project& project = m_document.project();
    Draft draft = resolveDraft(m_document.draft(), project);
    const bool settingsChanged =
        project.library != m_library || project.campaign != m_campaign || project.artwork != m_artwork;
    if (draft == m_draft && !settingsChanged)
        return;
    if (settingsChanged) {
        m_library = project.library;
        m_artwork = project.artwork;
        m_campaign = project.campaign;
        m_generator = CampaignGenerator::create(m_campaign, m_library);
        m_prefetcher.clear();
    }
    const bool needsEvaluation = settingsChanged || !differsOnlyInText(m_draft, draft);
    const Draft previous = std::exchange(m_draft, std::move(draft));
    if (needsEvaluation) {
        m_pendingAction = {};
        startEvaluation(DraftPrefetcher::predictDrafts(previous, m_draft, project));
    }
    emit draftChanged();
}

DraftPrefetcher::Evaluate DraftEvaluator::makeEvaluateFunction() const
{
    return [project = m_document.state().project, generator = m_generator](const Draft& draft,
                                                                           const std::stop_token& stop) {
        DraftResult evaluated = evaluateDraft(draft, *project->library, generator, stop);
        if (evaluated.level && !draft.level && !draft.puzzle)
            evaluated.level = previewRuneChoices(*project, draft.number, *std::move(evaluated.level));
        return std::make_shared<const DraftResult>(std::move(evaluated));
    };
}

void DraftEvaluator::startEvaluation(const std::vector<Draft>& upcomingDrafts)
{
    m_isGenerating = true;
    m_longSearchJob.cancel();
    m_busyIndicatorTimer.start();
    const DraftPrefetcher::ResultPointer prefetched = m_prefetcher.findResult(m_draft);
    // The prefetch job may be generating this draft, and would compete with m_job.
    if (!prefetched)
        m_prefetcher.clear();
    const bool hasFinalBoard = prefetched || (m_draft.origin == Origin::Handmade && m_draft.level);
    const DraftPrefetcher::Evaluate evaluate = makeEvaluateFunction();
    m_job.start(
        [this, hasFinalBoard, prefetched, evaluate, upcomingDrafts,
         draft = m_draft](const JobContext& context) {
            const DraftPrefetcher::ResultPointer draftResult =
                prefetched ? prefetched : evaluate(draft, context.stop);
            context.post([this, hasFinalBoard, evaluate, upcomingDrafts, draftResult] {
                m_prefetcher.prefetch(upcomingDrafts, evaluate);
                if (!hasFinalBoard)
                    setResult(draftResult, true);
            });
            if (!draftResult->failureReason.empty() || context.stop.stop_requested())
                return std::optional<Analysis>();
            return std::optional(
                analyzeDraft(*draftResult, context.stop, [&](const Analysis& partialAnalysis) {
                    context.post([this, copy = partialAnalysis]() mutable { setAnalysis(std::move(copy)); });
                }));
        },
        [this](std::optional<Analysis> analysis) {
            m_busyIndicatorTimer.stop();
            if (analysis) {
                setAnalysis(*std::move(analysis));
                startLongSearch();
            }
        });
    // Publish a prefetched or stored board immediately, without waiting for the worker.
    if (prefetched)
        setResult(prefetched, true);
    else if (m_draft.level || m_draft.puzzle)
        setResult(std::make_shared<const DraftResult>(loadStoredBoard(m_draft)), hasFinalBoard);
}

void DraftEvaluator::startLongSearch()
{
    if (m_isGenerating || !m_analysis || !canSearchLonger(m_analysis->verdict, m_result->recipe.rules))
        return;
    m_longSearchJob.start(
        [draftResult = *m_result, players = m_library->players](const JobContext& context) mutable {
            draftResult.players = players;
            const Grid* solution = draftResult.level ? &draftResult.level->board.solution : nullptr;
            return analyzeWithVerdict(
                draftResult,
                decideUniqueness(draftResult.puzzle, draftResult.recipe.rules, solution, context.stop),
                context.stop);
        },
        [this](Analysis analysis) { setAnalysis(std::move(analysis)); });
}

void DraftEvaluator::setResult(std::shared_ptr<const DraftResult> draftResult, bool isFinal)
{
    m_result = std::move(draftResult);
    m_analysis.reset();
    m_isGenerating = !isFinal;
    if (isFinal)
        m_busyIndicatorTimer.start();
    emit resultReady();
    if (needsPlannedRecipe(m_draft))
        emit draftChanged();
    runPendingAction();
}

void DraftEvaluator::setAnalysis(Analysis analysis)
{
    m_analysis = std::move(analysis);
    emit analysisUpdated();
    runPendingAction();
}

bool DraftEvaluator::isGraded() const
{
    return !m_isGenerating && (m_result->origin != Origin::Handmade || (m_analysis && m_analysis->solve));
}

void DraftEvaluator::runPendingAction()
{
    if (m_pendingAction && isGraded())
        std::exchange(m_pendingAction, {})();
}

} // namespace runegrid::inline ui
