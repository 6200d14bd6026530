#include "ui/workspaces/mechanics/StagePanel.h"

#include "generator/mechanics/simulator/PlayabilityCheck.h"
#include "model/mechanics/DisplayText.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/Badge.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/SegmentedControl.h"
#include "ui/widgets/controls/Timeline.h"
#include "ui/workspaces/mechanics/Form.h"
#include "ui/workspaces/mechanics/MapEditor.h"
#include "ui/workspaces/mechanics/PlayControls.h"

#include <QComboBox>

#include <algorithm>

namespace runegrid::mechanics::inline ui {

namespace {

std::vector<TimelineBand> makeTimelineBands(const Plan& plan, const Mechanics& mechanics)
{
    std::vector<TimelineBand> bands;
    for (std::size_t turn = 0; turn < plan.actions.size(); ++turn) {
        const Action action = plan.actions[turn];
        if (turn == 0 || action != plan.actions[turn - 1])
            bands.push_back(
                {toQString(getActionName(action, mechanics)), 0,
                 action == waitAction ? static_cast<int>(mechanics.size()) : getMechanicIndex(action)});
        ++bands.back().stepCount;
    }
    return bands;
}

void setItems(QComboBox& box, const QStringList& items)
{
    while (box.count() > items.size())
        box.removeItem(box.count() - 1);
    for (int index = 0; index < items.size(); ++index)
        index < box.count() ? box.setItemText(index, items[index]) : box.addItem(items[index]);
}

} // namespace

StagePanel::StagePanel(MechanicsController& controller)
    : m_controller(controller),
      m_levels(new QComboBox),
      m_winners(new QComboBox),
      m_verdict(new Badge),
      m_modes(new SegmentedControl),
      m_problem(new Banner),
      m_notice(new Banner),
      m_view(new StageView),
      m_status(makeParagraph({}, TextRole::Caption)),
      m_mapEditor(new MapEditor(controller, *m_view)),
      m_hint(makeParagraph({}, TextRole::Muted)),
      m_timeline(new Timeline),
      m_playControls(new PlayControls(*m_view))
{
    setAccessibleInfo(m_levels, "stageLevel", tr("Level"),
                      tr("The level on show. One set of mechanics serves them all."));
    setAccessibleInfo(m_winners, "stageWinner", tr("Winner"),
                      tr("Each agent with goals has a way to win. An opponent's needs the player's help."));
    m_view->setObjectName("stage");
    m_view->setAccessibleName(tr("Map"));
    m_verdict->setObjectName("stageVerdict");
    m_problem->setObjectName("domainProblem");
    m_notice->setObjectName("domainNotice");
    m_notice->hide();
    m_status->setObjectName("stageStatus");
    m_status->setAlignment(Qt::AlignCenter);
    m_status->setMinimumHeight(2 * m_status->fontMetrics().lineSpacing());
    m_modes->setObjectName("stageMode");
    m_modes->addSegment(tr("Paint"), tr("Edit the level's map"));
    m_modes->addSegment(tr("Proof"), tr("Watch the shortest way to win"));
    m_modes->addSegment(tr("Play"), tr("Play the level yourself"));
    m_timeline->setStepsPerSecond(2);
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setMinimumHeight(m_timeline->sizeHint().height());
    for (QComboBox* box : {m_levels, m_winners}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(7);
    }

    body()->addLayout(makeRow({m_levels, m_winners, m_verdict, stretchItem, m_modes}));
    body()->addWidget(m_problem);
    body()->addWidget(m_notice);
    body()->addWidget(m_view, 1);
    body()->addWidget(m_status);
    body()->addWidget(m_hint);
    body()->addWidget(m_timeline);
    body()->addWidget(m_playControls);

    connect(m_levels, &QComboBox::activated, &controller, &MechanicsController::selectLevel);
    connect(m_winners, &QComboBox::activated, this, &StagePanel::refresh);
    connect(m_modes, &SegmentedControl::activated, this, [this] { setMode(mode()); });
    connect(m_timeline, &Timeline::positionChanged, this, &StagePanel::showProofStep);
    connect(m_playControls, &PlayControls::stateChanged, this, [this] { showScene(true); });
    connect(m_playControls, &PlayControls::nextLevelRequested, this, [this] {
        m_view->setFocus();
        m_controller.selectLevel(m_controller.levelIndex() + 1);
    });
    connect(&controller, &MechanicsController::changed, this, &StagePanel::refresh);
    connect(&controller.document(), &DocumentBase::replaced, this, [this] { setMode(Mode::Paint); });
    for (const auto signal : {&DocumentBase::changed, &DocumentBase::replaced})
        connect(&controller.document(), signal, m_notice, &QWidget::hide);
    connect(&controller, &MechanicsController::answered, this, [this] {
        if (mode() == Mode::Play)
            return;
        setMode(Mode::Proof);
        m_timeline->play();
    });
    refresh();
}

StagePanel::Mode StagePanel::mode() const
{
    return static_cast<Mode>(m_modes->currentIndex());
}

void StagePanel::setMode(Mode mode)
{
    m_modes->setCurrentIndex(static_cast<int>(mode));
    m_timeline->pause();
    m_timeline->setPosition(m_timeline->stepCount());
    refresh();
    if (mode == Mode::Play)
        m_view->setFocus();
}

void StagePanel::showNotice(const std::string& message)
{
    if (!message.empty())
        m_notice->showMessage(formatAsSentence(message), Tone::Neutral);
}

const Plan* StagePanel::findSelectedPlan() const
{
    const Answer* checkResult = m_controller.checkResult();
    int skipped = 0;
    for (std::size_t index = 0; checkResult && index < checkResult->plans.size(); ++index) {
        if (checkResult->plans[index].level == m_controller.levelIndex() &&
            skipped++ == m_winners->currentIndex())
            return &checkResult->plans[index];
    }
    return nullptr;
}

void StagePanel::refreshChoices()
{
    const Domain& domain = m_controller.domain();
    QStringList levels;
    for (const Level& level : domain.levels)
        levels << toQString(level.name);
    setItems(*m_levels, levels);
    m_levels->setCurrentIndex(m_controller.levelIndex());
    QStringList winners;
    for (const Plan& plan : m_controller.problem() ? std::vector<Plan>() : listRequiredPlans(domain)) {
        if (plan.level == m_controller.levelIndex())
            winners << tr("%1 wins").arg(toQString(domain.agents[plan.agent].entity));
    }
    setItems(*m_winners, winners);
    m_winners->setVisible(winners.size() > 1 && mode() == Mode::Proof);
}

void StagePanel::refreshProof()
{
    const Domain& domain = m_controller.domain();
    const Plan* selectedPlan = findSelectedPlan();
    const bool playable = selectedPlan && selectedPlan->playability == Playability::Playable;
    if (!selectedPlan || (!playable && domain.mechanics.empty()))
        m_verdict->setStatus({}, Tone::Neutral);
    else if (playable && selectedPlan->needsHelp)
        m_verdict->setStatus(tr("With help in %1").arg(selectedPlan->actions.size()), Tone::Accent);
    else if (selectedPlan->playability == Playability::Unplayable && selectedPlan->needsHelp)
        m_verdict->setStatus(tr("Cannot be forced"), Tone::Bad);
    else if (playable)
        m_verdict->setStatus(tr("Won in %1").arg(selectedPlan->actions.size()), Tone::Good);
    else
        m_verdict->setStatus(toQString(toDisplayString(selectedPlan->playability)),
                             selectedPlan->playability == Playability::Unknown ? Tone::Warn : Tone::Bad);

    if (!playable) {
        m_proof.reset();
        m_timeline->setBands({});
        return;
    }
    if (m_proof && m_proof->game().domain() == domain &&
        m_proof->game().level() == domain.levels[selectedPlan->level] &&
        m_proof->game().hero() == selectedPlan->agent)
        return;
    m_proof.emplace(Game(domain, selectedPlan->level, selectedPlan->agent));
    for (const Action action : selectedPlan->actions)
        m_proof->performAction(action);
    m_timeline->setBands(makeTimelineBands(*selectedPlan, domain.mechanics));
    showProofStep();
}

void StagePanel::refreshGame()
{
    const Domain& domain = m_controller.domain();
    const std::optional<Session>& session = m_playControls->session();
    if (mode() != Mode::Play || m_controller.problem() || domain.mechanics.empty())
        m_playControls->setGame({});
    else if (!session || session->game().domain() != domain ||
             session->game().level() != domain.levels[m_controller.levelIndex()])
        m_playControls->setGame(Game(domain, m_controller.levelIndex()));
}

void StagePanel::refresh()
{
    const Domain& domain = m_controller.domain();
    refreshChoices();
    refreshProof();
    refreshGame();
    if (const std::optional<Problem>& problem = m_controller.problem())
        m_problem->showMessage(formatAsSentence(problem->message), Tone::Warn);
    else
        m_problem->hide();

    const bool hasMap =
        m_controller.levelIndex() >= 0 && !domain.levels[m_controller.levelIndex()].map.isEmpty();
    const bool showsProof = mode() == Mode::Proof && m_proof;
    m_mapEditor->setEnabled(mode() == Mode::Paint && hasMap);
    m_timeline->setVisible(showsProof);
    m_playControls->setVisible(m_playControls->session().has_value());
    m_hint->setVisible(!showsProof && !m_playControls->session());
    if (mode() == Mode::Paint)
        m_hint->setText(hasMap
                            ? tr("Drag to paint or erase blocks, and to move entities and the goal.\n"
                                 "Keys: arrows, Space (block), G (goal), Shift+G (another), Enter (pick up).")
                            : tr("This level has no map. Its start values are in the Level tab."));
    else if (m_controller.problem() || domain.mechanics.empty())
        m_hint->setText(m_controller.problem()
                            ? QString()
                            : tr("There are no mechanics yet. Generate some, or write your own."));
    else if (const Plan* selectedPlan = findSelectedPlan())
        m_hint->setText(tr("With these mechanics: %1.")
                            .arg(toQString(toDisplayString(*selectedPlan, domain, domain.mechanics))));
    else
        m_hint->setText(tr("Looking for the shortest way to win…"));
    showScene(false);
}

void StagePanel::showProofStep()
{
    const int turn = m_timeline->position();
    const Game& game = m_proof->game();
    QString caption =
        toQString(turn == 0 ? formatGoals(game.domain().getGoals(game.level(), game.hero()), game.domain())
                            : m_proof->formatTurn(turn));
    if (m_timeline->isAtEnd())
        caption += ' ' + toQString(m_proof->formatOutcome());
    m_timeline->setCaption(caption);
    showScene(true);
}

void StagePanel::showScene(bool animate)
{
    StageScene start = makeInitialScene(m_controller.domain(), m_controller.levelIndex());
    if (const std::optional<Session>& game = m_playControls->session(); game && mode() == Mode::Play) {
        m_view->setScene(makeSceneAfterTurns(*game, game->state().turn), animate);
    } else if (m_proof && mode() == Mode::Proof) {
        m_view->setScene(makeSceneAfterTurns(*m_proof, m_timeline->position()), animate);
    } else {
        // In Paint mode the winning route is overlaid, so that each edit's effect on it is visible.
        if (m_proof && mode() == Mode::Paint)
            start.arrows = makeSceneAfterTurns(*m_proof, m_proof->state().turn).arrows;
        m_view->setScene(std::move(start), false);
    }
    // The line keeps its space while it can be needed, so that the map does not resize from turn to turn.
    const Domain& domain = m_controller.domain();
    m_status->setText(m_view->scene().status);
    m_status->setVisible(
        mode() != Mode::Paint &&
        (domain.agents.size() > 1 || usesAtomKind(domain.mechanics, ~Selection{0}, AtomKind::DelayedEffect)));
}

} // namespace runegrid::mechanics::inline ui
