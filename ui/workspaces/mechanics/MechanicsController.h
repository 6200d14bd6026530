#pragma once

#include "model/mechanics/Answer.h"
#include "model/mechanics/Validation.h"
#include "ui/document/Job.h"
#include "ui/workspaces/mechanics/DomainDocument.h"

namespace runegrid::mechanics::inline ui {

/// Owns the open domain and its analysis results. It rechecks playability after every edit, and runs the
/// generator, whose improving answers are written to the document as one undo step.
class MechanicsController : public QObject {
    Q_OBJECT

public:
    /// One generator run: its input domain and its results so far.
    struct Run {
        Domain request;
        SynthesisResult findings;
    };

    MechanicsController();

    DomainDocument& document() { return m_document; }
    const Domain& domain() const { return m_document.state(); }
    const std::optional<Problem>& problem() const { return m_problem; }
    /// The simulator's result; null while the check is running or the domain has a problem.
    const Answer* checkResult() const { return m_checkResult ? &*m_checkResult : nullptr; }

    /// The index of the selected level; -1 if there are no levels.
    int levelIndex() const;
    void selectLevel(int level);

    Job& generationJob() { return m_generationJob; }
    void generate(Task task, int answerCount);
    /// Cancels the generation and restores the mechanics that it started from.
    void cancelGeneration();

    /// The last run, if the domain equals its request or the request with one of its answers; otherwise null.
    const Run* run() const;
    /// The index of the run's answer that the domain holds.
    std::optional<int> answerIndex() const;
    void selectAnswer(int index);

signals:
    /// The domain or any other state of this object changed.
    void changed();
    /// A run has ended with an answer.
    void answered();
    void failed(const QString& reason);

private:
    void onDomainChanged();
    void applyMechanics(const Mechanics& mechanics, Task task, const QString& undoText);

    DomainDocument m_document;
    std::optional<Problem> m_problem;
    std::optional<Answer> m_checkResult;
    std::optional<Run> m_run;
    /// The state that cancelGeneration() restores.
    Snapshot m_snapshotBeforeRun;
    int m_levelIndex = 0;
    bool m_applying = false;
    Job m_checkJob;
    Job m_generationJob;
};

} // namespace runegrid::mechanics::inline ui
