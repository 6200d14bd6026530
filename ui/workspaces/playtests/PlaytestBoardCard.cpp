#include "ui/workspaces/playtests/PlaytestBoardCard.h"

#include "ui/dialogs/impact/LevelFormatter.h"
#include "ui/document/EffortFormat.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/widgets/controls/SegmentedControl.h"
#include "ui/widgets/controls/Timeline.h"
#include "ui/workspaces/playtests/PlaytestScenes.h"

#include <QComboBox>
#include <QEvent>
#include <QLabel>

namespace runegrid::inline ui {
namespace {

QString formatAttemptLabel(const MatchedAttempt& matched, const std::string& tester)
{
    const QString time = formatEffort(matched.attempt->seconds);
    QStringList parts{QString::fromStdString(tester).simplified(),
                      (matched.attempt->isCompleted ? PlaytestBoardCard::tr("solved in %1")
                                                    : PlaytestBoardCard::tr("stopped after %1"))
                          .arg(time)};
    if (matched.hintCount > 0)
        parts << trPlural("%n hint", "%n hints", matched.hintCount);
    if (matched.mistakeCount > 0)
        parts << trPlural("%n mistake", "%n mistakes", matched.mistakeCount);
    return parts.join(" · ");
}

} // namespace

PlaytestBoardCard::PlaytestBoardCard(QWidget* parent)
    : Card({}, parent),
      m_levelTitle(makeLabel({}, TextRole::Heading)),
      m_modeSelector(new SegmentedControl),
      m_board(new BoardWidget),
      m_caption(makeParagraph()),
      m_attemptSelector(new QComboBox),
      m_timeline(new Timeline)
{
    m_levelTitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_modeSelector->setObjectName("playtestMode");
    m_modeSelector->addSegment(tr("Waits"), tr("Where testers stall"));
    m_modeSelector->addSegment(tr("Mistakes"), tr("Where testers put a wrong rune"));
    m_modeSelector->addSegment(tr("Replay"), tr("One attempt, move by move"));
    m_board->setObjectName("playtestBoard");
    m_board->setAccessibleName(tr("Board"));
    m_board->setLineNumbers(BoardWidget::LineNumbers::Shown);
    m_board->setCellDescriptionProvider([this](Cell cell) {
        const CellPlaytests& statistics = m_cells[cell.row * m_board->scene().order() + cell.column];
        const QString mistakes = trPlural("%n mistake", "%n mistakes", statistics.mistakeCount);
        if (!statistics.medianWaitSeconds)
            return statistics.mistakeCount > 0 ? mistakes : QString();
        return tr("median wait %1, %2").arg(formatEffort(*statistics.medianWaitSeconds), mistakes);
    });
    m_caption->setObjectName("playtestCaption");
    m_caption->setMinimumHeight(2 * fontMetrics().lineSpacing());
    setAccessibleInfo(m_attemptSelector, "playtestAttempt", tr("Attempt"), tr("The attempt to replay"));
    m_attemptSelector->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_timeline->setObjectName("playtestTimeline");
    body()->addLayout(
        makeColumn({m_levelTitle, m_modeSelector, {m_board, 1}, m_caption, m_attemptSelector, m_timeline}));

    connect(m_modeSelector, &SegmentedControl::activated, this, [this] {
        m_timeline->pause();
        refreshBoard();
    });
    connect(m_attemptSelector, &QComboBox::currentIndexChanged, this,
            &PlaytestBoardCard::loadSelectedAttempt);
    connect(m_timeline, &Timeline::positionChanged, this, &PlaytestBoardCard::refreshBoard);
}

void PlaytestBoardCard::showLevel(const LevelPlaytests& playtests, const std::vector<std::string>& testers)
{
    const int previousIndex = m_attemptSelector->currentIndex();
    const LevelPlaytests previous = std::exchange(m_playtests, playtests);
    m_cells = analyzeCells(playtests);
    m_levelTitle->setText(LevelFormatter::formatHeading(playtests.level).simplified());

    const QSignalBlocker blocker(m_attemptSelector);
    m_attemptSelector->clear();
    for (const MatchedAttempt& matched : playtests.attempts) {
        m_attemptSelector->addItem(formatAttemptLabel(matched, testers[matched.testerIndex]));
        if (previousIndex >= 0 && matched.attempt == previous.attempts[previousIndex].attempt)
            m_attemptSelector->setCurrentIndex(m_attemptSelector->count() - 1);
    }
    loadSelectedAttempt();
}

void PlaytestBoardCard::changeEvent(QEvent* event)
{
    Card::changeEvent(event);
    // Captions name runes in the window's lettering.
    if (event->type() == QEvent::PaletteChange && !m_cells.empty())
        refreshBoard();
}

void PlaytestBoardCard::loadSelectedAttempt()
{
    const std::vector<PlayEvent>& events =
        m_playtests.attempts[m_attemptSelector->currentIndex()].attempt->events;
    std::vector<TimelineMark> marks;
    for (int index = 0; index < std::ssize(events); ++index) {
        if (isMistake(events[index], m_playtests.level.entry->level.board))
            marks.push_back({index + 1, Tone::Bad});
        else if (events[index].kind == PlayEventKind::Hint)
            marks.push_back({index + 1, Tone::Warn});
    }
    m_timeline->setBands({{tr("Moves"), static_cast<int>(events.size()), 0}});
    m_timeline->setMarks(std::move(marks));
    refreshBoard();
}

void PlaytestBoardCard::refreshBoard()
{
    if (m_cells.empty())
        return;
    const Level& level = m_playtests.level.entry->level;
    const auto mode = static_cast<Mode>(m_modeSelector->currentIndex());
    const PlaytestAttempt& attempt = *m_playtests.attempts[m_attemptSelector->currentIndex()].attempt;
    CaptionedScene view =
        mode == Mode::Waits ? makeWaitHeatMap(level, m_cells)
        : mode == Mode::Mistakes
            ? makeMistakeHeatMap(level, m_cells)
            : makeReplayScene(level, attempt,
                              std::min(m_timeline->position(), static_cast<int>(attempt.events.size())));
    m_board->setScene(std::move(view.scene));
    m_caption->setText(view.caption);
    m_timeline->setCaption(view.caption);
    m_caption->setVisible(mode != Mode::Replay);
    m_attemptSelector->setVisible(mode == Mode::Replay);
    m_timeline->setVisible(mode == Mode::Replay);
}

} // namespace runegrid::inline ui
