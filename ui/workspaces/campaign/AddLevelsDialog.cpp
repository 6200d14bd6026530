#include "ui/workspaces/campaign/AddLevelsDialog.h"

#include "model/base/Limits.h"
#include "model/project/ProjectEdits.h"
#include "model/project/SlotPlan.h"
#include "ui/dialogs/impact/LevelFormatter.h"
#include "ui/style/Controls.h"
#include "ui/widgets/controls/SeedField.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace runegrid::inline ui {

AddLevelsDialog::AddLevelsDialog(const Immutable<Project>& project, QWidget* parent)
    : QDialog(parent),
      m_project(project),
      m_first(new QSpinBox),
      m_last(new QSpinBox),
      m_seed(new SeedField),
      m_summary(makeParagraph()),
      m_generate(makePrimaryButton(tr("Generate")))
{
    // A last chapter without a finale is open-ended, and is left for later unless it is the only one.
    const std::vector<Chapter>& chapters = project->campaign.chapters;
    const bool omitsLastChapter =
        chapters.size() > 1 && !chapters.back().hasFinale && chapters.back().startDate.empty();
    const int campaignLength = computePlannedNumber(
        project->campaign, {chapters.back().id, omitsLastChapter ? 0 : chapters.back().levelCount});
    constexpr int defaultAddedCount = 50;
    const bool isNew = project->levels.empty();
    setWindowTitle(isNew ? tr("New campaign") : tr("Add levels"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(380);
    setAccessibleInfo(m_first, "firstLevel", tr("First level"),
                      tr("The number of the first level to generate."));
    setAccessibleInfo(m_last, "lastLevel", tr("Last level"), tr("The number of the last level to generate."));
    setAccessibleInfo(m_seed, "newCampaignSeed", tr("Seed"),
                      tr("The same seed and settings always give the same campaign."));
    m_generate->setObjectName("generateLevels");
    m_first->setRange(1, maxLevelNumber);
    m_last->setRange(1, maxLevelNumber);
    int firstFreeNumber = 1;
    while (findLevel(*project, firstFreeNumber) != nullptr)
        ++firstFreeNumber;
    m_first->setValue(firstFreeNumber);
    m_last->setValue(firstFreeNumber <= campaignLength ? campaignLength
                                                       : firstFreeNumber + defaultAddedCount - 1);
    m_seed->setSeed(project->campaign.seed);

    QDialogButtonBox* buttons = makeDialogButtons(*this, m_generate);
    auto* form = new QFormLayout(this);
    form->addRow(tr("From level"), m_first);
    form->addRow(tr("To level"), m_last);
    form->addRow(tr("Seed"), m_seed);
    form->setRowVisible(m_seed, isNew);
    form->addRow(m_summary);
    form->addRow(buttons);
    m_generate->setDefault(true);
    m_last->setFocus();
    m_last->selectAll();

    for (QSpinBox* box : {m_first, m_last})
        connect(box, &QSpinBox::valueChanged, this, &AddLevelsDialog::refresh);
    refresh();
}

int AddLevelsDialog::firstNumber() const
{
    return m_first->value();
}

int AddLevelsDialog::lastNumber() const
{
    return m_last->value();
}

std::uint64_t AddLevelsDialog::seed() const
{
    return m_seed->seed();
}

void AddLevelsDialog::refresh()
{
    const auto existingCount = std::ranges::count_if(m_project->levels, [&](const NumberedLevel& level) {
        return level.number >= firstNumber() && level.number <= lastNumber();
    });
    const auto addedCount = lastNumber() - firstNumber() + 1 - existingCount;
    const bool isWithinLimit = addedCount + std::ssize(m_project->levels) <= maxProjectLevels;
    m_generate->setEnabled(addedCount > 0 && isWithinLimit);
    if (!isWithinLimit)
        m_summary->setText(
            tr("A project holds at most %1.").arg(LevelFormatter::formatLevelCount(maxProjectLevels)));
    else if (addedCount <= 0)
        m_summary->setText(tr("There is no free number in this range."));
    else if (existingCount > 0)
        m_summary->setText(tr("Adds %1, and leaves the others as they are.")
                               .arg(LevelFormatter::formatLevelCount(addedCount)));
    else
        m_summary->setText(tr("Adds %1.").arg(LevelFormatter::formatLevelCount(addedCount)));
}

} // namespace runegrid::inline ui
