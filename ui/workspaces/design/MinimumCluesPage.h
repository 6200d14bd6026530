#pragma once

#include "generator/concurrency/Deadline.h"
#include "generator/pipeline/search/FewestClues.h"
#include "model/groups/Group.h"
#include "model/puzzle/Level.h"
#include "ui/document/Job.h"
#include "ui/widgets/controls/EnumCombo.h"
#include "ui/workspaces/design/DesignPage.h"

#include <QTimer>

class QLabel;
class QPushButton;
class QSpinBox;
class QStackedLayout;

namespace runegrid::inline ui {

class Badge;
class BoardWidget;
class Card;
class GroupPicker;
class ProgressStrip;
class SeedField;

/// Searches one group's table for the minimum clue count and shows the best board found so far.
class MinimumCluesPage : public DesignPage {
    Q_OBJECT

public:
    MinimumCluesPage(Document& document, Navigator& navigator, QWidget* parent = nullptr);

    void startSearch() override;
    void stopSearch() override { m_job.requestStop(); }

protected:
    void refresh() override {}

private:
    Card* createSettingsCard();
    Card* createResultCard();
    void updateCountdown();
    void showBestResult(const Level& level, const FewestClues& searchResult);
    void addToCampaign();

    Job m_job;
    QTimer m_countdownTimer;
    std::optional<Deadline> m_deadline;
    /// Set once a search has ended.
    std::optional<Level> m_level;

    GroupPicker* m_group;
    EnumCombo<Rules>* m_rules;
    EnumCombo<Tier>* m_maximumTier;
    SeedField* m_seed;
    QSpinBox* m_timeLimitSeconds;
    ProgressStrip* m_progress;
    QStackedLayout* m_result;
    QLabel* m_headline;
    Badge* m_proofBadge;
    BoardWidget* m_board;
    QLabel* m_detail;
    QPushButton* m_open;
    QPushButton* m_add;
};

} // namespace runegrid::inline ui
