#include "ui/workspaces/campaign/LevelImportController.h"

#include "generator/campaign/ProjectGrowth.h"
#include "generator/validation/ProjectLoader.h"
#include "generator/validation/StaleEffort.h"
#include "model/io/Files.h"
#include "model/project/LevelImport.h"
#include "ui/dialogs/impact/LevelFormatter.h"
#include "ui/dialogs/shipping/CsvImportDialog.h"
#include "ui/document/Navigator.h"
#include "ui/document/SentenceFormat.h"
#include "ui/workspaces/campaign/AddLevelsDialog.h"

namespace runegrid::inline ui {

LevelImportController::LevelImportController(Document& document, Navigator& navigator, QWidget& window)
    : QObject(&window), m_document(document), m_navigator(navigator), m_window(window)
{
    connect(&document, &Document::replaced, &m_job, &Job::cancel);
}

void LevelImportController::promptForLevelRange()
{
    auto* dialog = new AddLevelsDialog(m_document.state().project, &m_window);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { generateLevels(dialog->firstNumber(), dialog->lastNumber(), dialog->seed()); });
    dialog->open();
}

void LevelImportController::generateLevels(int firstNumber, int lastNumber, std::uint64_t seed)
{
    const bool isNew = m_document.project().levels.empty();
    queueEdit(
        isNew ? tr("New campaign") : tr("Add levels"),
        [=](Project project, const TaskContext& work) {
            project.campaign.seed = isNew ? seed : project.campaign.seed;
            return addCampaignLevels(std::move(project), makeLevelNumbers(firstNumber, lastNumber), work);
        },
        [this, firstNumber] { emit levelsAdded(firstNumber); });
}

void LevelImportController::queueEdit(const QString& text, GeneratingEdit edit,
                                      std::function<void()> onCommitted)
{
    queueTask([this, text, edit = std::move(edit), onCommitted = std::move(onCommitted)] {
        const Immutable<Project> before = m_document.state().project;
        emit started(tr("Generating levels"));
        m_job.start([before, edit](const JobContext& context) { return edit(*before, context); },
                    [this, before, text, onCommitted](Result<Project> project) {
                        if (m_document.state().project != before)
                            return startFirstTask();
                        if (!project)
                            return m_navigator.prompts().showError(text,
                                                                   formatAsSentence(project.error().message));
                        m_queue.pop_front();
                        m_document.setProject(text, *std::move(project));
                        if (onCommitted)
                            onCommitted();
                        startFirstTask();
                    });
    });
}

void LevelImportController::queueTask(std::function<void()> task)
{
    // Entries remain in an idle queue only if their job failed or was cancelled.
    if (!m_job.isRunning())
        m_queue.clear();
    m_queue.push_back(std::move(task));
    if (m_queue.size() == 1)
        startFirstTask();
}

void LevelImportController::startFirstTask()
{
    if (!m_queue.empty())
        m_queue.front()();
}

void LevelImportController::promptForImportFile()
{
    const QString path = m_navigator.prompts().getOpenFilePath(
        tr("Import levels"), tr("Packs, projects and spreadsheets (*.json *.runegrid *.csv *.tsv)"));
    if (!path.isEmpty())
        importFile(path);
}

void LevelImportController::importFile(const QString& path)
{
    m_navigator.showWorkspace(WorkspaceId::Campaign);
    if (hasSpreadsheetSuffix(path))
        return (new CsvImportDialog(m_document, path, &m_window))->open();
    queueTask([this, path] { startImport(path); });
}

void LevelImportController::startImport(const QString& path)
{
    emit started(tr("Reading levels"));
    m_job.start(
        [path, project = m_document.state().project](const JobContext& context) {
            Result<Project> imported = loadFile(path, loadProjectOrPack);
            if (imported)
                measureImportedEfforts(*project, *imported, {.stop = context.stop});
            return imported;
        },
        [this](Result<Project> loaded) {
            m_queue.pop_front();
            startFirstTask();
            if (!loaded)
                m_navigator.prompts().showError(tr("Import levels"), loaded.error());
            else if (loaded->levels.empty())
                m_navigator.showStatus(tr("The file holds no levels."));
            else
                addImportedLevels(*std::move(loaded));
        });
}

void LevelImportController::addImportedLevels(Project imported)
{
    const QString text = tr("Import %1").arg(LevelFormatter::formatLevelCount(std::ssize(imported.levels)));
    const auto [differingCount, lockedCount] = countImportConflicts(m_document.project(), imported);
    if (differingCount + lockedCount > 0) {
        QString question =
            tr("Under the same numbers the project has other levels. Replacing would change %1.")
                .arg(LevelFormatter::formatLevelCount(differingCount));
        if (lockedCount > 0)
            question += ' ' + tr("It would leave the locked ones alone (%L1).").arg(lockedCount);
        const std::optional<int> answer =
            m_navigator.prompts().askQuestion({text, question, {tr("&Replace"), tr("&Append at the end")}});
        if (!answer)
            return;
        if (*answer == 1)
            renumberForAppending(m_document.project(), imported);
    }

    const Immutable<Project> before = m_document.state().project;
    const Result<> stored =
        m_document.tryEditProject(text, [&](Project& project) { return importLevels(project, imported); });
    if (!stored)
        m_navigator.prompts().showError(text, formatAsSentence(stored.error().message));
    else if (m_document.state().project == before)
        m_navigator.showStatus(tr("The import changed nothing."));
    else
        emit levelsAdded(imported.levels.front().number);
}

} // namespace runegrid::inline ui
