#include "ui/dialogs/export/ShippedChangesPanel.h"

#include "model/formats/ChangeReport.h"
#include "ui/dialogs/shipping/ChangeListView.h"
#include "ui/style/Controls.h"

#include <QBoxLayout>
#include <QLabel>

namespace runegrid::inline ui {

ShippedChangesPanel::ShippedChangesPanel(QWidget* parent)
    : Card(tr("Changes"), parent),
      m_summary(makeParagraph({}, TextRole::Caption)),
      m_list(new ChangeListView(72))
{
    setObjectName("shippedChanges");
    m_summary->setObjectName("shippedSummary");
    body()->addWidget(m_summary);
    body()->addWidget(m_list, 1);
    setFixedWidth(410);
}

void ShippedChangesPanel::showChanges(const Immutable<Project>& project, std::vector<NumberedLevel> levels)
{
    const bool isHidden = project->shipped->name.empty() || levels.empty();
    setHidden(isHidden);
    if (isHidden)
        return m_job.cancel();
    m_job.start(
        [project, levels = std::move(levels)](const JobContext&) {
            return compareWithShipped(*project, levels);
        },
        [this, name = QString::fromStdString(project->shipped->name)](ReleaseDiff diff) {
            m_summary->setText(
                tr("Since %1 was shipped: %2.").arg(name, QString::fromStdString(formatDiffSummary(diff))));
            m_list->setDiff(std::move(diff));
        });
}

} // namespace runegrid::inline ui
