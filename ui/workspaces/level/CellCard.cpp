#include "ui/workspaces/level/CellCard.h"

#include "ui/style/Controls.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/workspaces/level/DraftEvaluator.h"
#include "ui/workspaces/level/TimelineCard.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>

namespace runegrid::inline ui {

CellCard::CellCard(const DraftEvaluator& evaluator, TimelineCard& timelineCard, const BoardWidget& board,
                   QWidget* parent)
    : Card({}, parent),
      m_evaluator(evaluator),
      m_timelineCard(timelineCard),
      m_board(board),
      m_propertiesLabel(makeParagraph()),
      m_list(new QListWidget)
{
    m_propertiesLabel->setObjectName("cellFacts");
    setAccessibleInfo(m_list, "cellHistory", tr("History of the cell"),
                      tr("Choose a line to go to that step"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setWordWrap(true);
    m_list->setSpacing(2);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    body()->setSpacing(spacing::gap / 2);
    body()->addWidget(m_propertiesLabel);
    body()->addWidget(m_list, 1);

    const auto goToEntry = [this](const QModelIndex& index) {
        const HistoryEntry entry = m_entries[index.row()];
        m_timelineCard.seekTo(entry.timelineKind, entry.position);
    };
    connect(m_list, &QListWidget::clicked, this, goToEntry);
    connect(m_list, &QListWidget::activated, this, goToEntry);
    connect(&board, &BoardWidget::currentCellChanged, this, &CellCard::refresh);
    connect(&timelineCard, &TimelineCard::timelinePositionChanged, this, &CellCard::refresh);
    connect(&evaluator, &DraftEvaluator::analysisUpdated, this, &CellCard::refresh);
    refresh();
}

std::vector<CellCard::HistoryEntry> CellCard::getCellHistory(Cell cell) const
{
    std::vector<HistoryEntry> entries;
    if (const Attempt* attempt = m_timelineCard.attempt()) {
        int position = 0;
        for (const TraceEvent& event : attempt->events) {
            ++position;
            if (event.cell != cell)
                continue;
            const std::string summary = summarizeEvent(event, m_evaluator.result()->levelTemplate);
            entries.push_back({tr("%1 · %2").arg(position).arg(QString::fromStdString(summary)),
                               TimelineKind::Generation, position});
        }
    }
    const Analysis* analysis = m_evaluator.analysis();
    if (!analysis || !analysis->solve)
        return entries;
    int position = 0;
    for (const SolveStep& step : analysis->solve->steps) {
        ++position;
        if (step.placed && step.placed->cell == cell) {
            const QString technique = QString::fromStdString(getTechniqueName(step.technique));
            entries.push_back(
                {tr("Solved in move %1 · %2").arg(position).arg(technique), TimelineKind::Solve, position});
        }
    }
    return entries;
}

QString CellCard::formatCellProperties(Cell cell) const
{
    const DraftResult& draftResult = *m_evaluator.result();
    const int order = draftResult.puzzle.order();
    const bool isClue = draftResult.puzzle.at(cell) != Grid::blank;
    QStringList properties;
    if (draftResult.level) {
        const Board& board = draftResult.level->board;
        const QString rune = QString::fromStdString(m_evaluator.valueNames()[board.solution.at(cell)]);
        properties << (isClue ? tr("%1, given").arg(rune) : tr("%1, left blank").arg(rune));
        if (board.identityLine().contains(cell))
            properties << tr("identity line");
        if (board.inverses().contains(cell))
            properties << tr("inverse");
        if (board.nonCommutingPairs().contains(cell))
            properties << tr("non-commuting");
    }
    if (m_evaluator.recipe().pins.contains(cell))
        properties << tr("pinned");
    if (m_evaluator.recipe().bans.contains(cell))
        properties << tr("banned");
    if (const Attempt* attempt = m_timelineCard.attempt(); attempt && !attempt->scores.empty())
        properties << tr("prune score %1")
                          .arg(attempt->scores[cell.row * order + cell.column])
                          .replace(' ', QChar::Nbsp);
    return properties.join(" · ");
}

void CellCard::refresh()
{
    std::optional<Cell> cell = m_board.currentCell();
    if (cell && !CellSet::makeFullBoard(m_evaluator.result()->puzzle.order()).contains(*cell))
        cell.reset();
    setTitle(cell ? tr("Cell %1").arg(QString::fromStdString(formatCell(*cell))) : tr("Cell"));
    m_propertiesLabel->setText(cell ? formatCellProperties(*cell)
                                    : tr("Click a cell to see how it came to be a clue or a blank."));

    std::vector<HistoryEntry> entries = cell ? getCellHistory(*cell) : std::vector<HistoryEntry>();
    m_list->setFocusPolicy(entries.empty() ? Qt::NoFocus : Qt::StrongFocus);
    if (entries == m_entries)
        return;
    m_entries = std::move(entries);
    m_list->clear();
    for (const HistoryEntry& entry : m_entries)
        m_list->addItem(entry.text);
}

} // namespace runegrid::inline ui
