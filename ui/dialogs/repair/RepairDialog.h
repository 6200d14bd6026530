#pragma once

#include "generator/search/Repair.h"
#include "ui/document/Job.h"
#include "ui/widgets/controls/EnumCombo.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace runegrid::inline ui {

class Badge;
class Banner;
class BoardWidget;
class ProgressStrip;

/// Starts a search for the nearest fair level on construction and shows the difference for confirmation:
///
///     auto* dialog = new RepairDialog(level, getEffectiveRequirements(project, number), this);
///     connect(dialog, &RepairDialog::repaired, this, [this](const Level& fair) { ... });
///     dialog->open();
///
/// It deletes itself when it closes.
class RepairDialog : public QDialog {
    Q_OBJECT

public:
    /// The repair satisfies both `requirements` and the pins and bans in the recipe of `level`.
    explicit RepairDialog(Level level, Requirements requirements = {}, QWidget* parent = nullptr,
                          const PlayerProfile& profile = {});

    bool isSearching() const { return m_job.isRunning(); }
    void accept() override;

signals:
    /// Emitted on acceptance. `level` has the same table and recipe, different clues and a recomputed grade.
    void repaired(const runegrid::Level& level);

private:
    void startSearch(int budgetMultiplier);
    void showRepair(const Repair& repair);

    Level m_level;
    Requirements m_requirements;
    PlayerProfile m_profile;
    Repair m_repair;
    Job m_job;

    BoardWidget* m_repairedBoard;
    QLabel* m_statisticsLabel;
    Badge* m_proofBadge;
    Banner* m_outcome;
    EnumCombo<Tier>* m_maximumTier;
    ProgressStrip* m_progress;
    QPushButton* m_accept;
};

} // namespace runegrid::inline ui
