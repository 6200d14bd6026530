#include "ui/workspaces/level/authoring/TutorialPage.h"

#include "generator/draft/authoring/TutorialDraft.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/Card.h"
#include "ui/widgets/controls/SegmentedControl.h"
#include "ui/widgets/play/TutorialGuide.h"
#include "ui/workspaces/level/authoring/PageHeading.h"

#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QToolButton>

#include <algorithm>

namespace runegrid::inline ui {
namespace {

/// Draws wrapped text with vertical padding. QStyle drops the last line if an earlier one fits its width
/// exactly.
class WrappedTextDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, spacing::gap);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem itemOption = option;
        initStyleOption(&itemOption, index);
        const QStyle* style = option.widget->style();
        const int margin = style->pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, option.widget) + 1;
        const QRect textRect = style->subElementRect(QStyle::SE_ItemViewItemText, &itemOption, option.widget);
        itemOption.text.clear();
        style->drawControl(QStyle::CE_ItemViewItem, &itemOption, painter, option.widget);
        style->drawItemText(painter, textRect.adjusted(margin, 0, -margin, 0),
                            Qt::AlignVCenter | Qt::TextWordWrap, itemOption.palette, true,
                            index.data().toString(), QPalette::Text);
    }
};

/// The index of the segment with which a click sets the move.
constexpr int moveModeIndex = 1;

QString summarizeStep(const TutorialStep& step)
{
    const QString cells =
        step.cells.empty()
            ? TutorialPage::tr("Lights no cell.")
            : TutorialPage::tr("Lights %1.").arg(QString::fromStdString(formatCells(step.cells)));
    return cells + ' ' +
           (step.move ? TutorialPage::tr("Waits until the player fills %1.")
                            .arg(QString::fromStdString(formatCell(*step.move)))
                      : TutorialPage::tr("Waits until the player presses Next."));
}

} // namespace

TutorialPage::TutorialPage(QWidget* parent)
    : QWidget(parent),
      m_heading(new PageHeading("leaveTutorial", tr("Your changes stay on the workbench"))),
      m_list(new QListWidget),
      m_nextMoveButton(new QPushButton(makeIcon(Icon::Hint), tr("Add the next move"))),
      m_board(new BoardWidget),
      m_stepCard(new Card),
      m_stepEditor(new QWidget),
      m_emptyLabel(
          makeParagraph(tr("This level has no tutorial. Draft one from the solve and edit it, or add "
                           "steps of your own."))),
      m_text(new QPlainTextEdit),
      m_clickMode(new SegmentedControl),
      m_stepSummary(makeParagraph()),
      m_banner(new Banner),
      m_acceptButton(new QPushButton(tr("The step still holds")))
{
    m_board->setObjectName("tutorialBoard");
    m_board->setAccessibleDescription(tr("Arrow keys move, and Space lights the cell or makes it the move."));
    m_board->setLineNumbers(BoardWidget::LineNumbers::Shown);
    auto* boardCard = new Card;
    boardCard->body()->addWidget(m_board);
    installColumn(this, {m_heading,
                         {makeRow({buildStepsCard(), {boardCard, 1}, buildStepCard()}, spacing::margin), 1}});
    setFocusProxy(m_list);

    connect(m_board, &BoardWidget::cellPressed, this, [this](Cell cell, Qt::MouseButton button) {
        m_strokeAddsHighlight.reset();
        if (!currentStep())
            return;
        if (button == Qt::RightButton || m_clickMode->currentIndex() == moveModeIndex) {
            toggleMove(cell);
            return;
        }
        m_strokeAddsHighlight = !currentStep()->cells.contains(cell);
        setCellHighlighted(cell);
    });
    connect(m_board, &BoardWidget::cellDragged, this, &TutorialPage::setCellHighlighted);
    connect(m_board, &BoardWidget::strokeFinished, this, &TutorialPage::editingFinished);
}

QWidget* TutorialPage::buildStepsCard()
{
    auto* card = new Card(tr("Steps"));
    m_addButton = makeToolButton(Icon::Add, "addTutorialStep", tr("Add a step"), [this] {
        insertStep({});
        m_text->setFocus();
    });
    m_upButton = makeToolButton(Icon::Up, "moveStepUp", tr("Move the step up"), [this] { moveStep(-1); });
    m_downButton =
        makeToolButton(Icon::Down, "moveStepDown", tr("Move the step down"), [this] { moveStep(1); });
    m_deleteButton = makeToolButton(Icon::Delete, "deleteTutorialStep", tr("Delete the step"), [this] {
        Tutorial tutorial = m_level.tutorial;
        tutorial.erase(tutorial.begin() + m_stepIndex);
        commitTutorial(tr("Delete tutorial step"), tutorial, m_stepIndex);
    });
    for (QToolButton* button : {m_addButton, m_upButton, m_downButton, m_deleteButton})
        card->addHeaderWidget(button);

    setAccessibleInfo(m_list, "tutorialSteps", tr("Steps"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setWordWrap(true);
    m_list->setItemDelegate(new WrappedTextDelegate(m_list));
    m_list->setSpacing(1);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QPushButton* draftButton = setUpButton(
        new QPushButton(makeIcon(Icon::Wand), tr("Draft from the solve")), "draftTutorial",
        tr("Replaces the steps with the opening moves of the explained solve"), [this] { startDraft(true); });
    setUpButton(m_nextMoveButton, "draftNextStep",
                tr("Adds a step for the most discoverable move after the chosen step"),
                [this] { startDraft(false); });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_stepIndex = std::max(row, 0);
        emit editingFinished();
        updateStep();
    });
    card->body()->addWidget(m_list, 1);
    card->body()->addWidget(m_nextMoveButton);
    card->body()->addWidget(draftButton);
    card->setFixedWidth(17 * fontMetrics().height());
    return card;
}

QWidget* TutorialPage::buildStepCard()
{
    setAccessibleInfo(m_text, "stepText", tr("Text"));
    m_text->setPlaceholderText(tr("What the player reads"));
    m_text->setTabChangesFocus(true);
    // Undo goes to the document, where the typing is already recorded.
    m_text->setUndoRedoEnabled(false);
    m_text->setFixedHeight(8 * fontMetrics().height());
    setAccessibleInfo(m_clickMode, "stepClickMode", tr("A click on the board"));
    m_clickMode->addSegment(tr("Lights cells"), tr("Click or drag over the cells that the text is about"))
        ->setObjectName("lightCells");
    m_clickMode
        ->addSegment(tr("Sets the move"),
                     tr("Click the blank to wait for, or again for none. A right click does this too."))
        ->setObjectName("setMove");
    m_stepSummary->setObjectName("stepSummary");
    m_banner->setObjectName("stepProblem");
    setUpButton(m_acceptButton, "acceptStep", tr("Confirms that the text fits the board as it is now"),
                [this] {
                    editCurrentStep(tr("Confirm tutorial step"),
                                    [this](TutorialStep& step) { recordExpectedRunes(step, m_level.board); });
                });

    connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
        editCurrentStep(
            tr("Edit tutorial text"),
            [this](TutorialStep& step) { step.text = m_text->toPlainText().toStdString(); }, "stepText");
    });

    installColumn(
        m_stepEditor,
        {m_text, makeLabel(tr("A click on the board"), TextRole::Section), m_clickMode, m_stepSummary},
        spacing::gap);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_emptyLabel, m_stepEditor, m_banner, m_acceptButton})
        m_stepCard->body()->addWidget(widget);
    m_stepCard->body()->addStretch(1);
    m_stepCard->setFixedWidth(18 * fontMetrics().height());
    return m_stepCard;
}

void TutorialPage::setLevel(const Level& level, const PlayerProfile& profile)
{
    if (level.board != m_level.board || level.tutorial != m_level.tutorial)
        m_draftJob.cancel();
    m_level = level;
    m_profile = profile;
    m_stepIndex = std::max(0, std::min(m_stepIndex, static_cast<int>(level.tutorial.size()) - 1));
    m_heading->setText(tr("Tutorial"), QString::fromStdString(level.title));
    updateList();
    updateStep();
}

void TutorialPage::selectFirstBrokenStep()
{
    for (int index = 0; index < std::ssize(m_level.tutorial); ++index) {
        if (findStepError(m_level.tutorial, index, m_level.board)) {
            m_list->setCurrentRow(index);
            return;
        }
    }
}

const TutorialStep* TutorialPage::currentStep() const
{
    return m_stepIndex < std::ssize(m_level.tutorial) ? &m_level.tutorial[m_stepIndex] : nullptr;
}

void TutorialPage::commitTutorial(const QString& undoText, const Tutorial& tutorial, int stepIndex)
{
    m_stepIndex = stepIndex;
    emit tutorialEdited(undoText, tutorial, {});
    updateList();
    updateStep();
}

void TutorialPage::editCurrentStep(const QString& undoText, const std::function<void(TutorialStep&)>& edit,
                                   const QString& mergeKey)
{
    if (!currentStep())
        return;
    Tutorial tutorial = m_level.tutorial;
    edit(tutorial[m_stepIndex]);
    if (tutorial != m_level.tutorial)
        emit tutorialEdited(undoText, tutorial, mergeKey);
}

void TutorialPage::insertStep(const TutorialStep& step)
{
    Tutorial tutorial = m_level.tutorial;
    const int index = tutorial.empty() ? 0 : m_stepIndex + 1;
    tutorial.insert(tutorial.begin() + index, step);
    commitTutorial(tr("Add tutorial step"), tutorial, index);
}

void TutorialPage::moveStep(int delta)
{
    Tutorial tutorial = m_level.tutorial;
    std::swap(tutorial[m_stepIndex], tutorial[m_stepIndex + delta]);
    commitTutorial(tr("Move tutorial step"), tutorial, m_stepIndex + delta);
}

void TutorialPage::startDraft(bool isWholeTutorial)
{
    m_draftJob.start(
        [isWholeTutorial, level = m_level, profile = m_profile,
         stepCount = currentStep() ? m_stepIndex + 1 : 0](const JobContext& context) {
            if (isWholeTutorial)
                return draftTutorial(level, profile, context.stop);
            const std::optional<TutorialStep> step = draftNextStep(level, stepCount, profile, context.stop);
            return step ? Tutorial{*step} : Tutorial();
        },
        [this, isWholeTutorial](const Tutorial& steps) {
            if (steps.empty())
                m_banner->showMessage(tr("There is no move that the player can deduce from here."),
                                      Tone::Warn);
            else if (isWholeTutorial)
                commitTutorial(tr("Draft tutorial"), steps, 0);
            else
                insertStep(steps.front());
        });
}

void TutorialPage::setCellHighlighted(Cell cell)
{
    if (!m_strokeAddsHighlight)
        return;
    const auto setHighlighted = [&](TutorialStep& step) {
        step.cells.set(cell, *m_strokeAddsHighlight);
        recordExpectedRunes(step, m_level.board);
    };
    editCurrentStep(tr("Light cells"), setHighlighted, "stroke");
}

void TutorialPage::toggleMove(Cell cell)
{
    const Grid grid = getGridBeforeStep(m_level.tutorial, m_stepIndex, m_level.board);
    if (currentStep()->move != cell && grid.at(cell) != Grid::blank) {
        m_banner->showMessage(tr("%1 is already filled at this step, so it cannot be the move.")
                                  .arg(QString::fromStdString(formatCell(cell))),
                              Tone::Neutral);
        return;
    }
    editCurrentStep(tr("Set tutorial move"), [&](TutorialStep& step) {
        step.move = step.move == cell ? std::nullopt : std::optional(cell);
        recordExpectedRunes(step, m_level.board);
    });
}

void TutorialPage::updateList()
{
    const QSignalBlocker signalBlocker(m_list);
    const Tutorial& tutorial = m_level.tutorial;
    while (m_list->count() > std::ssize(tutorial))
        delete m_list->takeItem(m_list->count() - 1);
    for (int index = 0; index < std::ssize(tutorial); ++index) {
        QListWidgetItem* item = index < m_list->count() ? m_list->item(index) : new QListWidgetItem(m_list);
        item->setText(
            tr("%1. %2").arg(index + 1).arg(QString::fromStdString(tutorial[index].text).simplified()));
        const bool isBroken = findStepError(tutorial, index, m_level.board).has_value();
        item->setData(Qt::DecorationRole,
                      isBroken ? QVariant(makeIcon(Icon::Warning, Tone::Bad)) : QVariant());
    }
    m_list->setCurrentRow(tutorial.empty() ? -1 : m_stepIndex);
}

void TutorialPage::updateStep()
{
    const TutorialStep* step = currentStep();
    const Board& board = m_level.board;
    const auto stepCount = std::ssize(m_level.tutorial);
    m_addButton->setEnabled(stepCount < maxTutorialSteps);
    m_nextMoveButton->setEnabled(stepCount < maxTutorialSteps);
    m_upButton->setEnabled(m_stepIndex > 0);
    m_downButton->setEnabled(m_stepIndex + 1 < stepCount);
    m_deleteButton->setEnabled(step != nullptr);
    m_stepCard->setTitle(step ? tr("Step %1").arg(m_stepIndex + 1) : tr("No steps yet"));
    m_emptyLabel->setVisible(step == nullptr);
    m_stepEditor->setVisible(step != nullptr);

    const std::optional<TutorialStepError> error =
        step ? findStepError(m_level.tutorial, m_stepIndex, board) : std::nullopt;
    if (error && !step->text.empty())
        m_banner->showMessage(tr("This step %1.").arg(QString::fromStdString(error->reason)), Tone::Bad);
    else
        m_banner->hide();
    m_acceptButton->setVisible(error && error->isOutdated);

    BoardScene scene = BoardScene::fromLevel(m_level);
    if (step) {
        const Grid grid = getGridBeforeStep(m_level.tutorial, m_stepIndex, board);
        scene.fillCells(grid.filledCells() - board.clues, grid, CellStyle::Entered);
        if (step->move)
            scene.fillCells(CellSet{*step->move} - grid.filledCells(), board.solution, CellStyle::Solution);
        highlightTutorialStep(scene, *step);
        m_stepSummary->setText(summarizeStep(*step));
        setPlainTextSilently(*m_text, step->text);
    }
    m_board->setScene(std::move(scene));
}

} // namespace runegrid::inline ui
