#include "ui/widgets/play/PlaytestView.h"

#include "ui/graphics/render/Runes.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/Card.h"
#include "ui/widgets/groups/RuneStrip.h"
#include "ui/widgets/play/TutorialGuide.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace runegrid::inline ui {
namespace {

QString getPlayerRulesText(Rules rules)
{
    switch (rules) {
    case Rules::Latin:
        return PlaytestView::tr("Each rune appears once in every row and every column.");
    case Rules::Assisted:
        return PlaytestView::tr("Each rune appears once in every row and every column. The board is a "
                                "group's table, and its first row and column are the identity line.");
    case Rules::Group:
        break;
    }
    return PlaytestView::tr("Each cell is its row's rune times its column's. Each rune appears once in every "
                            "row and column, and (ab)c = a(bc).");
}

/// Without headers, the value order is the solution's first row, and pencil marks are laid out in value
/// order. Renumbering the values by rune prevents the layout from revealing that row.
Board makePlayerBoard(const Board& board, Rules rules)
{
    if (rules == Rules::Group)
        return board;
    Board playerBoard = board;
    std::array<int, maxOrder> valueMapping{};
    int keypadIndex = 0;
    for (const int value : sortValuesByRune(board.runes, board.order())) {
        playerBoard.runes[keypadIndex] = board.runes[value];
        valueMapping[value] = keypadIndex++;
    }
    for (const Cell cell : board.solution.filledCells())
        playerBoard.solution.set(cell, valueMapping[board.solution.at(cell)]);
    return playerBoard;
}

bool isPlainKey(const QKeyEvent& event)
{
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

bool isRedoKey(const QKeyEvent& event)
{
    return event.matches(QKeySequence::Redo) || event.keyCombination() == (Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
}

} // namespace

PlaytestView::PlaytestView(QWidget* parent)
    : QWidget(parent),
      m_boardView(new BoardWidget),
      m_keypad(new RuneStrip),
      m_guide(new TutorialGuide),
      m_banner(new Banner),
      m_ruleText(makeParagraph()),
      m_progress(makeLabel({}, TextRole::Muted))
{
    m_boardView->setObjectName("playBoard");
    m_boardView->setLineNumbers(BoardWidget::LineNumbers::Shown);
    m_boardView->installEventFilter(this);
    setFocusProxy(m_boardView);
    auto* boardCard = new Card;
    boardCard->body()->addWidget(m_boardView);
    installRow(this, {{boardCard, 1}, buildSidePanel()}, spacing::margin);

    connect(m_boardView, &BoardWidget::currentCellChanged, this, [this] { m_keySequence.reset(); });
    connect(m_boardView, &BoardWidget::cellPressed, this, [this](Cell, Qt::MouseButton button) {
        if (button == Qt::RightButton)
            eraseCurrentCell();
    });
    connect(m_guide, &TutorialGuide::stepChanged, this, [this] {
        updateBoard();
        const TutorialStep* step = m_guide->currentStep();
        if (step && step->move && CellSet::makeFullBoard(m_board.order()).contains(*step->move))
            m_boardView->setCurrentCell(step->move);
    });
    connect(m_keypad, &RuneStrip::keyPressed, this, [this](int keypadIndex, Qt::MouseButton button) {
        enterValue(m_keypadValues[keypadIndex], m_pencilButton->isChecked() != (button == Qt::RightButton));
        setFocus();
    });
}

QWidget* PlaytestView::buildSidePanel()
{
    auto* tools = new QHBoxLayout;
    tools->setSpacing(2);
    const auto addTool = [&](Icon iconId, const char* objectName, const QString& name,
                             const std::function<void()>& action) {
        QToolButton* button = makeToolButton(iconId, name);
        button->setObjectName(objectName);
        button->setFocusPolicy(Qt::TabFocus);
        tools->addWidget(button);
        connect(button, &QToolButton::clicked, this, action);
        return button;
    };
    m_pencilButton =
        addTool(Icon::Edit, "playPencil", tr("Pencil marks (full stop)"), [this] { m_keySequence.reset(); });
    m_pencilButton->setCheckable(true);
    addTool(Icon::Erase, "playErase", tr("Erase (Delete)"), [this] { eraseCurrentCell(); });
    m_undoButton = addTool(Icon::Undo, "playUndo", tr("Undo move"), [this] { undo(); });
    m_redoButton = addTool(Icon::Redo, "playRedo", tr("Redo move"), [this] { redo(); });
    tools->addStretch();
    addTool(Icon::Refresh, "playRestart", tr("Start again"), [this] { restart(); });

    auto* helpLayout = new QHBoxLayout;
    const auto addHelpButton = [&](Icon iconId, const char* objectName, const QString& name,
                                   const QString& explanation) {
        auto* button = new QPushButton(makeIcon(iconId), name);
        setAccessibleInfo(button, objectName, name, explanation);
        button->setFocusPolicy(Qt::TabFocus);
        helpLayout->addWidget(button);
        return button;
    };
    connect(addHelpButton(Icon::Hint, "playHint", tr("Hint"),
                          tr("Show the most discoverable next step; once more fills it in (?)")),
            &QPushButton::clicked, this, &PlaytestView::showOrApplyHint);
    connect(
        addHelpButton(Icon::Check, "playCheck", tr("Check"), tr("Find entries that lead to a dead end (!)")),
        &QPushButton::clicked, this, &PlaytestView::checkEntries);

    setAccessibleInfo(m_keypad, "playKeypad", tr("Runes"),
                      tr("Click to fill the chosen cell; right-click for a pencil mark"));
    m_keypad->setMouseTracking(true);
    m_banner->setObjectName("playMessage");
    auto* content = new QWidget;
    installColumn(content,
                  {m_guide, m_ruleText, m_keypad, tools, helpLayout, m_banner, stretchItem,
                   makeParagraph(tr("Choose a cell, then click a rune or type its key. Right-click a rune "
                                    "for a pencil mark. Nothing here changes the design."),
                                 TextRole::Caption)},
                  spacing::gap);

    auto* card = new Card(tr("Playtest"));
    card->addHeaderWidget(m_progress);
    card->body()->addWidget(makeScrollArea(content));
    card->setFixedWidth(320);
    return card;
}

void PlaytestView::setTutorial(const Tutorial& tutorial)
{
    if (tutorial == m_guide->tutorial())
        return;
    m_guide->restart(tutorial);
    m_board = {};
}

void PlaytestView::setBoard(const Board& board, Rules rules, TechniqueSet patterns,
                            const PlayerProfile& profile, std::vector<std::string> customRuneNames)
{
    m_player = {rules, patterns, profile};
    m_customRuneNames = std::move(customRuneNames);
    if (Board playerBoard = makePlayerBoard(board, rules); playerBoard != m_board || rules != m_rules) {
        m_board = std::move(playerBoard);
        m_rules = rules;
        m_state = PlayState(m_board.puzzle());
        m_keypadValues = sortValuesByRune(m_board.runes, m_board.order());
        m_guide->restart(m_guide->tutorial());
        m_hintCount = 0;
        m_playTime.start();
        m_ruleText->setText(getPlayerRulesText(rules));
        m_boardView->setCurrentCell(std::nullopt);
        emit attemptStarted();
    }
    refreshAfterEdit();
    const CellSet blanks = CellSet::makeFullBoard(board.order()) - board.clues;
    if (!m_boardView->currentCell() && !blanks.empty())
        m_boardView->setCurrentCell(*blanks.begin());
}

void PlaytestView::undo()
{
    m_state.undo();
    refreshAfterEdit();
}

void PlaytestView::redo()
{
    m_state.redo();
    refreshAfterEdit();
}

bool PlaytestView::event(QEvent* event)
{
    // While this view has focus, override the window's shortcuts so that they cannot undo or edit the design.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.matches(QKeySequence::Undo) || isRedoKey(key) || (isPlainKey(key) && !key.text().isEmpty())) {
            event->accept();
            return true;
        }
    }
    return (event->type() == QEvent::KeyPress && handleKey(*static_cast<QKeyEvent*>(event))) ||
           QWidget::event(event);
}

bool PlaytestView::eventFilter(QObject*, QEvent* event)
{
    return event->type() == QEvent::KeyPress && handleKey(*static_cast<QKeyEvent*>(event));
}

bool PlaytestView::handleKey(const QKeyEvent& event)
{
    const QString text = event.text();
    if (event.matches(QKeySequence::Undo))
        undo();
    else if (isRedoKey(event))
        redo();
    else if (event.key() == Qt::Key_Escape)
        emit leaveRequested();
    else if (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace)
        eraseCurrentCell();
    else if (text == ".")
        m_pencilButton->click();
    else if (text == "?")
        showOrApplyHint();
    else if (text == "!")
        checkEntries();
    else if (isPlainKey(event) && !text.isEmpty() && text.front().isLetterOrNumber())
        handleRuneKey(text.front().toUpper().unicode());
    else
        return (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) && m_guide->advance();
    return true;
}

void PlaytestView::handleRuneKey(int key)
{
    const std::optional<RuneKeySequence::Match> match =
        m_keySequence.matchKey(key, m_board.runes, m_board.order());
    // enterValue() resets the sequence, as every other edit does.
    const RuneKeySequence sequence = m_keySequence;
    const std::optional<Cell> cell = m_boardView->currentCell();
    if (match && match->extendsPreviousKey && m_prefixMadeEdit)
        m_state.undo();
    m_prefixMadeEdit = match && enterValue(match->value, m_pencilButton->isChecked());
    if (m_boardView->currentCell() == cell)
        m_keySequence = sequence;
}

bool PlaytestView::enterValue(int value, bool isPencilMark)
{
    const std::optional<Cell> cell = m_boardView->currentCell();
    const bool changed =
        cell && (isPencilMark ? m_state.togglePencilMark(*cell, value) : m_state.enterValue(*cell, value));
    refreshAfterEdit();
    if (!cell)
        m_banner->showMessage(tr("Choose a cell first."), Tone::Neutral);
    else if (m_board.clues.contains(*cell))
        m_banner->showMessage(tr("That cell is a clue, so it cannot be changed."), Tone::Neutral);
    return changed;
}

void PlaytestView::eraseCurrentCell()
{
    if (const std::optional<Cell> cell = m_boardView->currentCell(); cell && m_state.eraseCell(*cell))
        refreshAfterEdit();
}

void PlaytestView::restart()
{
    m_state.restart();
    m_guide->restart(m_guide->tutorial());
    m_hintCount = 0;
    m_playTime.start();
    emit attemptStarted();
    refreshAfterEdit();
}

void PlaytestView::showOrApplyHint()
{
    if (!m_hint.entry) {
        startCheck(true);
        return;
    }
    m_state.enterValue(m_hint.entry->cell, m_hint.entry->value);
    refreshAfterEdit();
}

void PlaytestView::checkEntries()
{
    startCheck(false);
}

void PlaytestView::startCheck(bool includeHint)
{
    refreshAfterEdit();
    if (m_state.grid().isFull())
        return;
    using CheckResult = std::pair<std::optional<Mistake>, Hint>;
    m_job.start(
        [grid = m_state.grid(), board = m_board, player = m_player,
         names = getValueNames(m_board.runes, m_customRuneNames), includeHint](const JobContext& context) {
            CheckResult result{findMistake(grid, board.solution, player.rules, names, context.stop), {}};
            if (includeHint && !result.first)
                result.second = findNextHint(grid, board, player, names, context.stop);
            return result;
        },
        [this, includeHint](CheckResult result) {
            if (result.first) {
                showMistakes({*result.first});
            } else if (!includeHint) {
                m_banner->showMessage(tr("No mistakes so far."), Tone::Good);
            } else {
                m_hint = std::move(result.second);
                m_banner->showMessage(QString::fromStdString(m_hint.text),
                                      m_hint.entry ? Tone::Accent : Tone::Warn);
                if (m_hint.entry) {
                    ++m_hintCount;
                    m_boardView->setCurrentCell(m_hint.entry->cell);
                    emit hintShown(m_hint.entry->cell);
                }
            }
            updateBoard();
        });
}

void PlaytestView::refreshAfterEdit()
{
    m_job.cancel();
    m_hint = {};
    m_keySequence.reset();
    const std::vector<Mistake> mistakes =
        findRuleViolations(m_state.grid(), m_rules, getValueNames(m_board.runes, m_customRuneNames));
    showMistakes(mistakes);
    if (mistakes.empty() && m_state.grid().isFull())
        showCompletionMessage();
    m_guide->setSolvedCells(m_state.grid().filledCells() -
                            m_state.grid().findDifferingCells(m_board.solution));
    updateBoard();
    m_undoButton->setEnabled(m_state.canUndo());
    m_redoButton->setEnabled(m_state.canRedo());
    emit stateChanged();
}

void PlaytestView::updateBoard()
{
    const Grid& grid = m_state.grid();
    const CellSet filled = grid.filledCells();
    BoardScene scene = BoardScene::fromPuzzle(m_board, m_rules);
    scene.customRuneNames = m_customRuneNames;
    scene.fillCells(filled - m_board.clues, grid, CellStyle::Entered);
    for (const Cell cell : CellSet::makeFullBoard(grid.order()) - filled)
        scene.at(cell).pencilMarks = m_state.pencilMarks(cell);
    if (const TutorialStep* step = m_guide->currentStep(); step && !m_hint.entry)
        highlightTutorialStep(scene, *step);
    scene.tintCells(m_mistakeCells, Tint::fromTone(Tone::Bad));
    scene.outlineCells(m_mistakeCells - m_board.clues, Tone::Bad);
    scene.tintCells(m_hint.evidence, Tint::fromTone(Tone::Good));
    for (const Entry& entry : m_hint.ruledOut)
        scene.at(entry.cell).ruledOut |= bit(entry.value);
    if (m_hint.entry)
        scene.outlineCells({m_hint.entry->cell}, Tone::Accent);
    m_boardView->setScene(std::move(scene));

    m_keypad->setKeys(makeKeypadKeys(m_board.runes, grid, m_customRuneNames), m_customRuneNames);
    m_progress->setText(tr("%1 to fill").arg(grid.order() * grid.order() - filled.size()));
}

void PlaytestView::showMistakes(const std::vector<Mistake>& mistakes)
{
    m_mistakeCells = {};
    for (const Mistake& mistake : mistakes)
        m_mistakeCells |= mistake.cells;
    if (mistakes.empty()) {
        m_banner->hide();
        return;
    }
    // If there are several mistakes, prefer the one that involves the current cell.
    const std::optional<Cell> cell = m_boardView->currentCell();
    const auto currentCellMistake = std::ranges::find_if(
        mistakes, [&](const Mistake& mistake) { return cell && mistake.cells.contains(*cell); });
    m_banner->showMessage(
        QString::fromStdString(
            (currentCellMistake == mistakes.end() ? mistakes.front() : *currentCellMistake).text),
        Tone::Bad);
}

void PlaytestView::showCompletionMessage()
{
    if (m_state.grid() != m_board.solution) {
        m_banner->showMessage(
            tr("This obeys every rule, but it is not the level's own solution: the level has more than one."),
            Tone::Warn);
        return;
    }
    const qint64 seconds = m_playTime.elapsed() / 1000;
    const QString time = QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
    m_banner->showMessage(m_hintCount == 0 ? tr("Solved in %1, without hints.").arg(time)
                                           : tr("Solved in %1. Hints used: %2.").arg(time).arg(m_hintCount),
                          Tone::Good);
}

} // namespace runegrid::inline ui
