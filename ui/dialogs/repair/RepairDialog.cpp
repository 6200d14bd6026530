#include "ui/dialogs/repair/RepairDialog.h"

#include "generator/text/Narration.h"
#include "generator/validation/ClueConstraints.h"
#include "ui/dialogs/repair/ChangeScene.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/widgets/controls/Badge.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/Card.h"
#include "ui/widgets/controls/ProgressStrip.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace runegrid::inline ui {

RepairDialog::RepairDialog(Level level, Requirements requirements, QWidget* parent,
                           const PlayerProfile& profile)
    : QDialog(parent),
      m_level(std::move(level)),
      m_requirements(std::move(requirements)),
      m_profile(profile),
      m_repairedBoard(new BoardWidget),
      m_statisticsLabel(makeLabel({}, TextRole::Muted)),
      m_proofBadge(new Badge),
      m_outcome(new Banner),
      m_maximumTier(makeExplainedCombo<Tier>(explainTier)),
      m_progress(new ProgressStrip(m_job, ProgressStrip::StopMode::KeepBest)),
      m_accept(makePrimaryButton(tr("&Accept")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Repair"));
    resize(780, 580);

    auto* originalBoard = new BoardWidget;
    BoardScene scene = BoardScene::fromLevel(m_level);
    scene.markCellConstraints(m_level.recipe.pins | m_requirements.pins,
                              m_level.recipe.bans | m_requirements.bans);
    originalBoard->setScene(scene);
    originalBoard->setInteractive(false);
    originalBoard->setAccessibleName(tr("The level now"));
    auto* originalCard = new Card(tr("Now"));
    originalCard->body()->addWidget(originalBoard, 1);
    originalCard->body()->addWidget(makeLabel(formatClueCount(m_level.board.clues.size()), TextRole::Muted),
                                    0, Qt::AlignHCenter);

    m_repairedBoard->setInteractive(false);
    m_repairedBoard->setAccessibleName(tr("The repaired level"));
    m_proofBadge->setObjectName("repairProof");
    auto* repaired = new Card(tr("Repaired"));
    repaired->addHeaderWidget(m_proofBadge);
    repaired->body()->addWidget(m_repairedBoard, 1);
    repaired->body()->addWidget(m_statisticsLabel, 0, Qt::AlignHCenter);

    setAccessibleInfo(m_maximumTier, "repairWithin", tr("Solvable within"),
                      tr("The hardest tier that the player may need. A harder one often takes fewer clues."));
    m_maximumTier->setValue(m_requirements.tier.value_or(getFairTier(m_level)));
    m_maximumTier->setEnabled(!m_requirements.tier);
    QLabel* maximumTierLabel = makeLabel(tr("Solvable &within"));
    maximumTierLabel->setBuddy(m_maximumTier);
    setAccessibleInfo(m_accept, "acceptRepair", tr("Accept"),
                      tr("Take the repaired level. It can be undone."));
    QDialogButtonBox* buttons = makeDialogButtons(*this, m_accept);
    m_outcome->setObjectName("repairOutcome");

    auto* boards = makeRow({{originalCard, 1}, {repaired, 1}}, spacing::margin);
    auto* footer = makeRow({maximumTierLabel, m_maximumTier, {buttons, 1}});
    installColumn(this, {{boards, 1}, m_outcome, m_progress, footer}, spacing::margin, styleDefault);
    // Cancel receives the focus while Accept is disabled, and must not become the default button.
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    m_accept->setDefault(true);

    connect(m_maximumTier, &QComboBox::activated, this, [this] { startSearch(1); });
    connect(this, &QDialog::finished, &m_job, &Job::cancel);
    startSearch(1);
}

void RepairDialog::accept()
{
    if (m_repair.level)
        emit repaired(*m_repair.level);
    QDialog::accept();
}

void RepairDialog::startSearch(int budgetMultiplier)
{
    m_progress->setText(tr("Looking for the smallest change"));
    m_job.start(
        [this, level = m_level, requirements = m_requirements, profile = m_profile,
         maximumTier = m_maximumTier->value(), budgetMultiplier](const JobContext& context) {
            const auto onImproved = [&](const Repair& best) {
                context.post([this, best] { showRepair(best); });
            };
            return repairLevel(level, requirements,
                               {maximumTier, budgetMultiplier, context.stop, onImproved, profile});
        },
        [this, budgetMultiplier](const Repair& repair) {
            showRepair(repair);
            if (repair.status == SearchStatus::Found || repair.status == SearchStatus::NotFound)
                m_outcome->addButton(tr("Search longer"), [this, budgetMultiplier] {
                    startSearch(std::min(budgetMultiplier * 8, 512));
                });
        });
    showRepair({});
}

void RepairDialog::showRepair(const Repair& repair)
{
    m_repair = repair;
    m_accept->setEnabled(repair.changeCount() > 0);
    m_repairedBoard->setScene(repair.level ? makeChangeScene(m_level.board.clues, *repair.level)
                                           : BoardScene(m_level.board.order()));
    m_statisticsLabel->setText(repair.level ? formatLevelStatistics(*repair.level) : QString());

    const bool isProven = repair.status == SearchStatus::Proven;
    const QString changes = trPlural("%n change", "%n changes", repair.changeCount());
    const QString proof = isProven ? tr("%1, proven fewest") : tr("%1, best so far");
    m_proofBadge->setStatus(repair.changeCount() > 0 ? proof.arg(changes) : QString(),
                            isProven ? Tone::Good : Tone::Accent);
    if (isSearching()) {
        m_outcome->hide();
        return;
    }
    const Tone failureTone = repair.status == SearchStatus::Impossible ? Tone::Bad : Tone::Warn;
    m_outcome->showMessage(QString::fromStdString(toDisplayString(repair)), isProven       ? Tone::Good
                                                                            : repair.level ? Tone::Accent
                                                                                           : failureTone);
}

} // namespace runegrid::inline ui
