#include "ui/dialogs/impact/LevelFormatter.h"

#include "model/base/Duration.h"
#include "model/project/ChapterEdits.h"
#include "ui/document/EffortFormat.h"
#include "ui/document/SentenceFormat.h"

namespace runegrid::inline ui {

QString LevelFormatter::formatLevelCount(qsizetype count)
{
    return trPlural("%n level", "%n levels", count);
}

QString LevelFormatter::formatHeading(const NumberedLevel& level)
{
    return QString::number(level.number) + " · " + QString::fromStdString(level.entry->level.title);
}

QString LevelFormatter::formatStatistics(const Level& level)
{
    return tr("%1 · %2 · %3")
        .arg(QString::fromStdString(level.recipe.group), formatClueCount(level.board.clues.size()),
             formatEffort(level.effort));
}

QString LevelFormatter::formatChapterSummary(std::span<const NumberedLevel> levels)
{
    if (levels.empty())
        return tr("No levels yet");
    // From ten minutes on, seconds are noise.
    const std::int64_t seconds = computePlayingTime(levels);
    return formatLevelCount(std::ssize(levels)) + " · " +
           QString::fromStdString(formatDuration(seconds < 600 ? seconds : (seconds + 30) / 60 * 60));
}

QString LevelFormatter::formatStatus(const ProjectLevel& entry)
{
    if (entry.locked)
        return entry.approved ? tr("Approved, locked") : tr("Draft, locked");
    return entry.approved ? tr("Approved") : tr("Draft");
}

QString LevelFormatter::getProblemName(ProblemKind kind)
{
    const std::array names{tr("Broken"),
                           tr("Ambiguous"),
                           tr("Needs guessing"),
                           tr("Needs guessing by design"),
                           tr("Fallback"),
                           tr("Missed target"),
                           tr("Unmet requirement"),
                           tr("Short finale"),
                           tr("Untaught pattern"),
                           tr("Missing witness"),
                           tr("Repeated title"),
                           tr("False subtitle"),
                           tr("Duplicate"),
                           tr("Duplicate after relabelling"),
                           tr("New group as a challenge"),
                           tr("Spike"),
                           tr("Plateau"),
                           tr("Playtests")};
    static_assert(std::tuple_size_v<decltype(names)> == enumCount<ProblemKind>);
    return names[static_cast<std::size_t>(kind)];
}

} // namespace runegrid::inline ui
