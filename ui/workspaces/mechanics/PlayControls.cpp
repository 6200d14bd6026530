#include "ui/workspaces/mechanics/PlayControls.h"

#include "model/mechanics/DisplayText.h"
#include "model/mechanics/Geometry.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/Badge.h"
#include "ui/workspaces/mechanics/Form.h"
#include "ui/workspaces/mechanics/StageView.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace runegrid::mechanics::inline ui {

namespace {

constexpr int actionColumnCount = 3;

/// Assigns each button the arrow key of its direction, its initial, or else an unused home row key.
QList<int> assignKeys(const std::vector<std::string>& buttons)
{
    QList<int> keys;
    for (const std::string& button : buttons) {
        QList<int> choices;
        for (const int arrow : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}) {
            if (getArrowDirection(arrow) == getButtonDirection(button))
                choices << arrow;
        }
        for (const QChar letter : toQString(button).left(1).toUpper() + "ASDFJKLGH") {
            if (letter >= 'A' && letter <= 'Z')
                choices << letter.unicode();
        }
        keys << *std::ranges::find_if(choices, [&](int key) { return !keys.contains(key); });
    }
    return keys;
}

/// Returns the mechanics that the hero's side can use, then waitAction if it can ever be legal.
std::vector<Action> listPlayableMechanics(const Session& session)
{
    std::set<Action> mechanics;
    for (int agent = 0; agent < std::ssize(session.game().domain().agents); ++agent) {
        for (const Action action : session.game().getActions(agent)) {
            if (action != waitAction && session.game().isOnHeroSide(agent))
                mechanics.insert(getMechanicIndex(action));
        }
    }
    std::vector<Action> list(mechanics.begin(), mechanics.end());
    if (std::ranges::count(session.actions(), waitAction) > 0)
        list.push_back(waitAction);
    return list;
}

} // namespace

PlayControls::PlayControls(QWidget& stage)
    : m_caption(makeParagraph({}, TextRole::Body)),
      m_keysHint(makeParagraph({}, TextRole::Caption)),
      m_outcome(new Badge),
      m_undo(makeToolButton(Icon::Undo, tr("Take back a turn (Backspace)"))),
      m_grid(new QGridLayout)
{
    QToolButton* restartButton = makeToolButton(Icon::Refresh, tr("Start again"));
    restartButton->setObjectName("playRestart");
    m_undo->setObjectName("playUndo");
    m_caption->setObjectName("playCaption");
    m_outcome->setObjectName("playOutcome");
    m_caption->setMinimumSize(1, 2 * fontMetrics().lineSpacing() + 2);
    auto* top = makeRow({{m_caption, 1}, m_outcome, m_undo, restartButton});
    installColumn(this, {top, m_grid, m_keysHint});
    m_grid->setSpacing(spacing::gap - 2);
    stage.installEventFilter(this);
    connect(m_undo, &QToolButton::clicked, this, &PlayControls::undo);
    connect(restartButton, &QToolButton::clicked, this, &PlayControls::restart);
}

void PlayControls::setGame(std::optional<Game> game)
{
    qDeleteAll(std::exchange(m_buttons, {}));
    m_session.reset();
    m_pressedButtons = 0;
    setEnabled(game.has_value());
    if (!game)
        return;
    m_session.emplace(*std::move(game));
    const Domain& domain = m_session->game().domain();
    m_mechanics = listPlayableMechanics(*m_session);
    for (const Action action : m_mechanics) {
        const int index = static_cast<int>(m_buttons.size());
        const Selection buttons = action == waitAction ? 0 : domain.mechanics[action].buttons;
        const QString keys = buttons != 0           ? toQString(formatButtons(buttons, domain))
                             : action == waitAction ? tr("Space")
                                                    : QString::number(index + 1);
        auto* button = new QPushButton(
            tr("%1  (%2)").arg(toQString(getActionName(action, domain.mechanics)), keys).replace('&', "&&"));
        button->setObjectName(makeIndexedId("playAction", index));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, action] { performMechanic(action); });
        m_grid->addWidget(button, index / actionColumnCount, index % actionColumnCount);
        m_buttons.push_back(button);
    }
    m_keys = assignKeys(domain.buttons);
    Selection usedButtons = 0;
    for (const Mechanic& mechanic : domain.mechanics)
        usedButtons |= mechanic.buttons;
    QStringList bindings;
    for (int button = 0; button < m_keys.size(); ++button) {
        const QString name = toQString(domain.buttons[button]);
        const QString key = QKeySequence(m_keys[button]).toString();
        if (isSelected(usedButtons, button) && !getArrowDirection(m_keys[button]))
            bindings << (name == key ? name : tr("%1 for %2").arg(key, name));
    }
    if (!m_session->game().level().map.isEmpty())
        bindings.prepend(tr("the arrows"));
    m_playingHint =
        bindings.isEmpty()
            ? tr("Press an action's key. Backspace takes a turn back.")
            : tr("Keys: %1, or an action's number. Backspace takes a turn back.").arg(bindings.join(", "));
    refresh();
}

std::vector<Action> PlayControls::findActions(Action mechanic) const
{
    std::vector<Action> actions = m_session->actions();
    std::erase_if(actions, [&](Action action) {
        return (action == waitAction ? action : getMechanicIndex(action)) != mechanic;
    });
    const Action fallback = actions.empty() ? mechanic : actions.front();
    std::erase_if(actions, [&](Action action) { return m_session->getIllegalReason(action).has_value(); });
    return actions.empty() ? std::vector{fallback} : actions;
}

void PlayControls::performMechanic(Action mechanic)
{
    const std::vector<Action> actions = findActions(mechanic);
    if (actions.size() == 1 || m_session->outcome() != Outcome::Playing)
        return performAction(actions.front());
    QPushButton* button = m_buttons[std::ranges::find(m_mechanics, mechanic) - m_mechanics.begin()];
    // As the button's child, the menu ends with the session.
    auto* menu = new QMenu(button);
    menu->setObjectName("playTargets");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Action action : actions)
        menu->addAction(
            toQString(m_session->game().domain().entities[getTargetIndex(action)].name).replace('&', "&&"),
            this, [this, action] { performAction(action); });
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

void PlayControls::performAction(Action action)
{
    if (m_session->outcome() != Outcome::Playing)
        return;
    if (const std::optional<std::string> reason = m_session->getIllegalReason(action))
        return m_caption->setText(tr("Not now: %1.").arg(toQString(*reason)));
    m_session->performAction(action);
    m_session->playOpponentTurns();
    refresh();
}

void PlayControls::undo()
{
    m_session->undo();
    refresh();
}

void PlayControls::restart()
{
    m_session.emplace(Game(m_session->game()));
    refresh();
}

bool PlayControls::canAdvanceToNextLevel() const
{
    const Game& game = m_session->game();
    return m_session->outcome() == Outcome::Won && &game.level() != &game.domain().levels.back();
}

void PlayControls::refresh()
{
    const Game& game = m_session->game();
    const Domain& domain = game.domain();
    const int turn = m_session->state().turn;
    const Outcome outcome = m_session->outcome();
    for (std::size_t index = 0; index < m_mechanics.size(); ++index) {
        const Action mechanic = m_mechanics[index];
        const std::optional<std::string> reason = m_session->getIllegalReason(findActions(mechanic).front());
        const std::string description =
            mechanic == waitAction ? translate("let the turn pass")
                                   : toDisplayString(domain.mechanics[mechanic].atoms, domain.mechanics);
        m_buttons[index]->setEnabled(outcome == Outcome::Playing && !reason);
        m_buttons[index]->setToolTip(makePlainToolTip(reason ? tr("Not now: %1.").arg(toQString(*reason))
                                                             : capitalizeFirst(description)));
    }
    m_undo->setEnabled(turn > 0);
    m_keysHint->setText(outcome == Outcome::Playing ? m_playingHint
                        : canAdvanceToNextLevel()   ? tr("Enter goes on to the next level.")
                                                    : tr("Enter starts again. Backspace takes a turn back."));
    if (outcome == Outcome::Playing)
        m_outcome->setStatus(tr("Turn %1 of %2").arg(turn + 1).arg(game.level().horizon), Tone::Neutral);
    else
        m_outcome->setStatus(outcome == Outcome::Won ? tr("Victory") : tr("Failure"),
                             outcome == Outcome::Won ? Tone::Good : Tone::Bad);

    QStringList lines;
    for (int describedTurn = turn - game.getActorIndex(std::max(turn - 1, 0));
         describedTurn > 0 && describedTurn <= turn; ++describedTurn) {
        if (!game.isDefeated(game.getActorIndex(describedTurn - 1),
                             m_session->getStateAfter(describedTurn - 1)))
            lines << toQString(m_session->formatTurn(describedTurn));
    }
    if (outcome != Outcome::Playing)
        lines << toQString(m_session->formatOutcome());
    m_caption->setText(lines.isEmpty()
                           ? toQString(formatGoals(domain.getGoals(game.level(), game.hero()), domain))
                           : lines.join(' '));
    emit stateChanged();
}

void PlayControls::handleButtonKey(const QKeyEvent& event, int button)
{
    const bool isPress = event.type() == QEvent::KeyPress;
    if (!isPress && event.isAutoRepeat())
        return;
    m_pressedButtons |= isPress ? makeSelection(button) : 0;
    const auto extendsPressed = [&](const Mechanic& mechanic) {
        return mechanic.buttons != m_pressedButtons &&
               (mechanic.buttons & m_pressedButtons) == m_pressedButtons;
    };
    if (m_pressedButtons == 0 ||
        (isPress && std::ranges::any_of(m_session->game().domain().mechanics, extendsPressed)))
        return;
    std::optional<Action> action = m_session->findActionByButtons(std::exchange(m_pressedButtons, 0));
    if (const std::optional<Position> direction = getArrowDirection(event.key()); direction && !action)
        action = m_session->findActionByDirection(*direction);
    if (action)
        performMechanic(getMechanicIndex(*action));
}

bool PlayControls::handleKey(const QKeyEvent& event)
{
    if (!m_session || !isVisible() || (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) != 0)
        return false;
    const int key = event.key();
    if (m_keys.contains(key)) {
        handleButtonKey(event, static_cast<int>(m_keys.indexOf(key)));
        return true;
    }
    if (event.type() != QEvent::KeyPress)
        return false;
    if (const std::optional<Position> direction = getArrowDirection(key)) {
        if (const std::optional<Action> action = m_session->findActionByDirection(*direction))
            performMechanic(getMechanicIndex(*action));
        return true;
    }
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_session->outcome() != Outcome::Playing) {
        if (canAdvanceToNextLevel())
            emit nextLevelRequested();
        else
            restart();
        return true;
    }
    if (key >= Qt::Key_1 && key <= Qt::Key_9 && key - Qt::Key_1 < std::ssize(m_mechanics))
        performMechanic(m_mechanics[key - Qt::Key_1]);
    else if (key == Qt::Key_Space)
        performAction(waitAction);
    else if (key == Qt::Key_Backspace)
        undo();
    else
        return false;
    return true;
}

bool PlayControls::eventFilter(QObject*, QEvent* event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    return isKey && handleKey(static_cast<const QKeyEvent&>(*event));
}

void PlayControls::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(handleKey(*event));
}

void PlayControls::keyReleaseEvent(QKeyEvent* event)
{
    event->setAccepted(handleKey(*event));
}

} // namespace runegrid::mechanics::inline ui
