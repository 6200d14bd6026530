#include "ui/dialogs/export/PlayInBrowser.h"

#include "ui/document/Document.h"
#include "ui/document/Job.h"
#include "ui/document/Navigator.h"
#include "ui/document/SentenceFormat.h"
#include "ui/graphics/export/ProjectExport.h"

#include <QDesktopServices>
#include <QDir>
#include <QStandardPaths>
#include <QUrl>

namespace runegrid::inline ui {
namespace {

/// Limits the export time in a large project.
constexpr int browserLevelRadius = 100;

std::vector<NumberedLevel> selectBrowserLevels(const Project& project,
                                               const std::optional<NumberedLevel>& startLevel,
                                               const TaskContext& work)
{
    const auto center = std::ranges::lower_bound(project.levels, startLevel ? startLevel->number : 0, {},
                                                 &NumberedLevel::number);
    const auto first = center - std::min<std::ptrdiff_t>(center - project.levels.begin(), browserLevelRadius);
    std::vector<NumberedLevel> levels(
        first, first + std::min<std::ptrdiff_t>(project.levels.end() - first, 2 * browserLevelRadius));
    const auto errors = checkLevels(levels, work).value_or(std::vector<LevelValidationError>());
    std::erase_if(levels, [&](const NumberedLevel& level) {
        return std::ranges::binary_search(errors, level.number, {}, &LevelValidationError::number) ||
               (startLevel &&
                (level.number == startLevel->number || level.entry->id == startLevel->entry->id));
    });
    if (startLevel)
        levels.insert(std::ranges::lower_bound(levels, startLevel->number, {}, &NumberedLevel::number),
                      *startLevel);
    return levels;
}

} // namespace

void playInBrowser(const Document& document, Navigator& navigator,
                   const std::optional<NumberedLevel>& startLevel, QObject& owner)
{
    const QDir directory(QStandardPaths::writableLocation(QStandardPaths::CacheLocation));
    directory.mkpath(".");
    const QString path = directory.filePath(document.displayName() + ".html");
    ExportOptions options{.format = ExportFormat::Html, .heading = document.displayName().toStdString()};
    options.startLevelId = startLevel ? startLevel->entry->id : std::string();

    auto* job = new Job(&owner);
    job->start(
        [project = document.state().project, startLevel, options, path](const JobContext& context) {
            return exportProject(*project, selectBrowserLevels(*project, startLevel, context), options, path,
                                 context);
        },
        [job, path, &navigator](const ExportOutcome& outcome) {
            job->deleteLater();
            if (outcome.status != ExportOutcome::Status::Written)
                navigator.prompts().showError(Document::tr("Cannot play in the browser"),
                                              formatAsSentence(outcome.message));
            else if (QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
                navigator.showStatus(Document::tr("Opened in your browser."));
            else
                navigator.showStatus(Document::tr("No browser could be started. The page is %1")
                                         .arg(QDir::toNativeSeparators(path)));
        });
}

} // namespace runegrid::inline ui
