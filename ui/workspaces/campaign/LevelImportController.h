#pragma once

#include "ui/document/Document.h"
#include "ui/document/Job.h"
#include <deque>

namespace runegrid::inline ui {

class Navigator;

/// Generates or imports levels in the background and adds them to the project. Each batch is one undo step.
class LevelImportController : public QObject {
    Q_OBJECT

public:
    LevelImportController(Document& document, Navigator& navigator, QWidget& window);

    Job& job() { return m_job; }

    void promptForLevelRange();
    void generateLevels(int firstNumber, int lastNumber, std::uint64_t seed);
    void promptForImportFile();
    /// `path` is a pack, an overrides file or another project.
    void importFile(const QString& path);

    using GeneratingEdit = std::function<Result<Project>(Project, const TaskContext&)>;
    /// Runs `edit` on a worker after the edits queued before it, commits its result as one undo step named
    /// `text`, and calls `onCommitted`. If the project changes meanwhile, `edit` runs again on the new state.
    void queueEdit(const QString& text, GeneratingEdit edit, std::function<void()> onCommitted = {});

signals:
    /// `activity` is the progress text for the job.
    void started(const QString& activity);
    void levelsAdded(int firstNumber);

private:
    /// `task` starts m_job, whose completion handler removes it from the queue and calls startFirstTask().
    void queueTask(std::function<void()> task);
    void startFirstTask();
    void startImport(const QString& path);
    void addImportedLevels(Project imported);

    Document& m_document;
    Navigator& m_navigator;
    QWidget& m_window;
    std::deque<std::function<void()>> m_queue;
    Job m_job;
};

} // namespace runegrid::inline ui
