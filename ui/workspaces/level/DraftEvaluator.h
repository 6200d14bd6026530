#pragma once

#include "generator/draft/Analysis.h"
#include "generator/text/Narration.h"
#include "ui/document/Job.h"
#include "ui/workspaces/level/DraftPrefetcher.h"

#include <QTimer>

namespace runegrid::inline ui {

class Document;

/// Generates and analyzes the document's draft on a worker thread whenever it changes, and holds the latest
/// results.
class DraftEvaluator : public QObject {
    Q_OBJECT

public:
    explicit DraftEvaluator(Document& document, QObject* parent = nullptr);

    /// Resolved against the project.
    const Draft& draft() const { return m_draft; }
    /// The draft's recipe. For a planned draft, the one most recently generated from the campaign.
    const Recipe& recipe() const;
    /// Never null. Belongs to an earlier draft while isGenerating().
    const std::shared_ptr<const DraftResult>& result() const { return m_result; }
    /// The analysis of result(); null until its verdict is available.
    const Analysis* analysis() const { return m_analysis ? &*m_analysis : nullptr; }
    /// The display names of the board's elements, in the window's lettering.
    ValueNames valueNames() const;

    bool isGenerating() const { return m_isGenerating; }
    bool isIdle() const { return !m_job.isRunning(); }
    /// Whether the current job is still running after the busy indicator delay.
    bool isBusyDelayElapsed() const { return !isIdle() && !m_busyIndicatorTimer.isActive(); }
    /// The displayed level. For a handmade board, the tier and effort come from its analysis. It has the
    /// draft's text.
    std::optional<Level> level() const;
    /// Returns the draft with the displayed board as its level or puzzle, or with a blank one if generation
    /// failed. Returns nullopt while its board is being generated.
    std::optional<Draft> getDraftWithBoard() const;
    /// Runs `action` once the draft is generated and graded, possibly immediately. A change to the draft
    /// cancels it.
    void runWhenGraded(std::function<void()> action);

    /// Searches without a limit after an unknown verdict. It starts automatically, and isIdle() ignores it.
    Job& longSearchJob() { return m_longSearchJob; }
    void startLongSearch();

signals:
    /// The draft or its recipe changed.
    void draftChanged();
    void resultReady();
    /// Another part of the analysis is available.
    void analysisUpdated();
    /// The job has run long enough to show a busy indicator.
    void busyDelayElapsed();

private:
    void onDocumentChanged();
    DraftPrefetcher::Evaluate makeEvaluateFunction() const;
    /// `upcomingDrafts` are prefetched.
    void startEvaluation(const std::vector<Draft>& upcomingDrafts = {});
    void setResult(std::shared_ptr<const DraftResult> draftResult, bool isFinal);
    void setAnalysis(Analysis analysis);
    bool isGraded() const;
    void runPendingAction();

    Document& m_document;
    Draft m_draft;
    Immutable<Library> m_library;
    Immutable<Artwork> m_artwork;
    Campaign m_campaign;
    Result<CampaignGenerator> m_generator = Error();
    std::shared_ptr<const DraftResult> m_result = std::make_shared<const DraftResult>();
    std::optional<Analysis> m_analysis;
    bool m_isGenerating = false;
    std::function<void()> m_pendingAction;
    QTimer m_busyIndicatorTimer;
    DraftPrefetcher m_prefetcher;
    Job m_job;
    Job m_longSearchJob;
};

} // namespace runegrid::inline ui
