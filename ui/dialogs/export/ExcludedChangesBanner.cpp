#include "ui/dialogs/export/ExcludedChangesBanner.h"

#include "generator/campaign/Regenerate.h"
#include "ui/document/SentenceFormat.h"

#include <algorithm>

namespace runegrid::inline ui {

ExcludedChangesBanner::ExcludedChangesBanner(const Immutable<Project>& project, QWidget* parent)
    : Banner(parent)
{
    setObjectName("exportOmissions");
    m_job.start(
        [project](const JobContext& context) {
            EntrySet outdated;
            const TaskContext work{.threadCount = 1, .stop = context.stop};
            if (const Result<Impact> impact = computeRegenerationImpact(*project, work)) {
                for (const LevelChange& change : impact->changes) {
                    if (change.isVisible())
                        outdated.insert(&*change.before);
                }
            }
            return outdated;
        },
        [this](EntrySet outdated) {
            m_outdatedEntries = std::move(outdated);
            refresh();
        });
}

void ExcludedChangesBanner::setExportedLevels(std::vector<NumberedLevel> levels, bool excludesDraftChanges)
{
    m_exportedLevels = std::move(levels);
    m_excludesDraftChanges = excludesDraftChanges;
    refresh();
}

void ExcludedChangesBanner::refresh()
{
    const auto outdatedCount = std::ranges::count_if(m_exportedLevels, [this](const NumberedLevel& level) {
        return m_outdatedEntries.contains(&*level.entry);
    });
    QStringList lines;
    if (outdatedCount > 0) {
        lines << trPlural("One level does not follow the current templates and settings yet. To update it, "
                          "use Regenerate in Campaign first.",
                          "%n levels do not follow the current templates and settings yet. To update them, "
                          "use Regenerate in Campaign first.",
                          outdatedCount);
    }
    if (m_excludesDraftChanges)
        lines << tr("Your changes on the workbench are not in the project, so this export leaves them out.");
    showMessage(lines.join(u'\n'), Tone::Warn);
}

} // namespace runegrid::inline ui
