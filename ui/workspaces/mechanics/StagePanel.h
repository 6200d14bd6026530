#pragma once

#include "generator/mechanics/simulator/Session.h"
#include "ui/widgets/controls/Card.h"
#include "ui/workspaces/mechanics/MechanicsController.h"

class QComboBox;

namespace runegrid::inline ui {
class Badge;
class Banner;
class SegmentedControl;
class Timeline;
} // namespace runegrid::inline ui

namespace runegrid::mechanics::inline ui {

class MapEditor;
class PlayControls;
class StageView;

/// Shows the selected level in one of three modes: map editing, proof playback or interactive play.
class StagePanel : public Card {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Paint, Proof, Play };

    explicit StagePanel(MechanicsController& controller);

    Mode mode() const;
    void setMode(Mode mode);
    /// Shows `message` above the level until the next edit; does nothing if it is empty.
    void showNotice(const std::string& message);

private:
    void refresh();
    void refreshChoices();
    void refreshProof();
    void refreshGame();
    void showProofStep();
    void showScene(bool animate);
    /// Returns the plan for the selected level and winner, or null while it is unknown.
    const Plan* findSelectedPlan() const;

    MechanicsController& m_controller;
    QComboBox* m_levels;
    QComboBox* m_winners;
    Badge* m_verdict;
    SegmentedControl* m_modes;
    Banner* m_problem;
    Banner* m_notice;
    StageView* m_view;
    QLabel* m_status;
    MapEditor* m_mapEditor;
    QLabel* m_hint;
    Timeline* m_timeline;
    PlayControls* m_playControls;
    std::optional<Session> m_proof;
};

} // namespace runegrid::mechanics::inline ui
