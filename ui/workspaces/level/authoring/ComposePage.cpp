#include "ui/workspaces/level/authoring/ComposePage.h"

#include "generator/search/Completion.h"
#include "generator/text/Narration.h"
#include "model/authoring/Relabel.h"
#include "model/project/DraftEdits.h"
#include "model/project/DraftText.h"
#include "ui/document/EffortFormat.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/widgets/controls/Badge.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/ProgressStrip.h"
#include "ui/workspaces/level/authoring/PageHeading.h"
#include "ui/workspaces/level/authoring/RuneDialog.h"
#include "ui/workspaces/level/authoring/TablesCard.h"

#include <QCheckBox>
#include <QEvent>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

#include <algorithm>

namespace runegrid::inline ui {
namespace {

QString summarizeCompletion(const Completion& completion)
{
    const QString group = QString::fromStdString(completion.level.recipe.group);
    if (completion.addedCells.empty())
        return ComposePage::tr("The board is a fair level of %1 as it stands.").arg(group);
    return ComposePage::tr("A fair level of %1, with %2 added: %3. %4")
        .arg(group, formatClueCount(completion.addedCells.size()),
             QString::fromStdString(formatCells(completion.addedCells)),
             completion.isProvenMinimal ? ComposePage::tr("No fewer will do on this table.")
                                        : ComposePage::tr("That is the fewest found."));
}

} // namespace

ComposePage::ComposePage(QWidget* parent)
    : QWidget(parent),
      m_heading(new PageHeading("leaveCompose", tr("Your changes stay on the workbench"))),
      m_board(new BoardWidget),
      m_palette(new RuneStrip),
      m_candidatesBox(new QCheckBox(tr("Show true candidates"))),
      m_order(new QSpinBox),
      m_rules(makeExplainedCombo<Rules>(explainRules)),
      m_tablesCard(new TablesCard),
      m_tier(makeExplainedCombo<Tier>(explainTier)),
      m_completeButton(makePrimaryButton(tr("Complete it"))),
      m_verdictBadge(new Badge),
      m_banner(new Banner)
{
    m_heading->setText(tr("Compose the board"),
                       tr("Choose a cell, then click a rune or type its key. Drag a row or "
                          "column number to move it."));
    auto* boardCard = new Card;
    boardCard->body()->addWidget(m_board);
    auto* left = new QWidget;
    installColumn(left, {{buildRunesCard(), 1}, buildBoardCard()}, spacing::margin);
    auto* right = new QWidget;
    installColumn(right, {{m_tablesCard, 1}, buildCompletionCard()}, spacing::margin);
    left->setFixedWidth(16 * fontMetrics().height() + spacing::margin);
    right->setFixedWidth(18 * fontMetrics().height());
    installColumn(this, {m_heading, {makeRow({left, {boardCard, 1}, right}, spacing::margin), 1}});
    setFocusProxy(m_board);
    connectBoard();

    m_busyIndicatorTimer.setSingleShot(true);
    m_busyIndicatorTimer.setInterval(busyIndicatorDelayMs);
    connect(&m_busyIndicatorTimer, &QTimer::timeout, this, [this] {
        m_tablesCard->showPending();
        m_candidates.clear();
        updateBoard();
    });
}

QWidget* ComposePage::buildRunesCard()
{
    setAccessibleInfo(m_palette, "runePalette", tr("Runes"),
                      tr("Click to place a rune in the chosen cell; right-click to change it"));
    m_palette->setMouseTracking(true);
    QPushButton* eraseButton = setUpButton(new QPushButton(makeIcon(Icon::Erase), tr("Erase")), "eraseRune",
                                           tr("Makes the chosen cell blank (Delete, or right-click it)"),
                                           [this] { placeInCurrentCell(Grid::blank); });
    QPushButton* changeButton =
        setUpButton(new QPushButton(tr("Change…")), "changeRunes", tr("Swap two runes, or choose other ones"),
                    [this] { openRuneDialog(0); });
    setAccessibleInfo(m_candidatesBox, "showCandidates", {},
                      tr("In each blank, the runes that at least one fitting table has there"));
    for (QWidget* control : std::initializer_list<QWidget*>{eraseButton, m_candidatesBox})
        control->setFocusPolicy(Qt::TabFocus);

    connect(m_palette, &RuneStrip::keyPressed, this, [this](int paletteIndex, Qt::MouseButton button) {
        if (button == Qt::RightButton) {
            openRuneDialog(paletteIndex);
            return;
        }
        placeInCurrentCell(m_paletteValues[paletteIndex]);
        setFocus();
    });
    connect(m_candidatesBox, &QCheckBox::toggled, this, &ComposePage::startAnalysis);

    auto* content = new QWidget;
    installColumn(content, {m_palette, makeRow({eraseButton, changeButton}), m_candidatesBox, stretchItem},
                  spacing::gap);
    auto* card = new Card(tr("Runes"));
    card->body()->addWidget(makeScrollArea(content));
    return card;
}

QWidget* ComposePage::buildBoardCard()
{
    setAccessibleInfo(m_order, "boardOrder", tr("Order"), tr("Another order starts a blank board"));
    m_order->setRange(minOrder, maxOrder);
    m_order->setKeyboardTracking(false);
    setAccessibleInfo(m_rules, "boardRules", tr("Rules"), tr("What the player sees and knows"));

    const auto clear = [this](const QString& mergeKey) {
        editDraft(
            tr("Clear board"), [this](Draft draft) { return clearBoard(std::move(draft), m_order->value()); },
            mergeKey);
    };
    QPushButton* clearButton =
        setUpButton(new QPushButton(tr("Clear the board")), "clearBoard",
                    tr("Erases every cell and lets go of the table"), [clear] { clear({}); });
    connect(m_order, &QSpinBox::valueChanged, this, [clear] { clear("order"); });
    connect(m_order, &QSpinBox::editingFinished, this, &ComposePage::editingFinished);
    connect(m_rules, &QComboBox::activated, this, [this] {
        editDraft(tr("Change rules"),
                  [this](Draft draft) { return setSketchRules(std::move(draft), m_rules->value()); });
    });

    auto* card = new Card(tr("Board"));
    QFormLayout* form = card->addForm();
    form->addRow(tr("Order"), m_order);
    form->addRow(tr("Rules"), m_rules);
    card->body()->addWidget(clearButton);
    return card;
}

QWidget* ComposePage::buildCompletionCard()
{
    setAccessibleInfo(m_tier, "completionTier", tr("Hardest tier"),
                      tr("The hardest kind of technique that the player may need"));
    setUpButton(m_completeButton, "completeBoard",
                tr("Picks a table that keeps every rune, and adds the fewest clues that make it fair"),
                [this] { startCompletion(); });
    m_banner->setObjectName("composeMessage");
    connect(&m_completionJob, &Job::runningChanged, m_completeButton, &QWidget::setHidden);

    auto* card = new Card(tr("Make it fair"));
    m_verdictBadge->setObjectName("composeVerdict");
    card->addHeaderWidget(m_verdictBadge);
    card->body()->addWidget(m_banner);
    card->addForm()->addRow(tr("Hardest tier"), m_tier);
    card->body()->addWidget(m_completeButton);
    card->body()->addWidget(new ProgressStrip(m_completionJob));
    return card;
}

void ComposePage::connectBoard()
{
    m_board->setObjectName("composeBoard");
    m_board->setAccessibleDescription(tr("Arrow keys move, a rune's key places it, and Delete erases. Alt "
                                         "with an arrow moves the row and column."));
    m_board->setLineNumbers(BoardWidget::LineNumbers::Draggable);
    connect(m_board, &BoardWidget::currentCellChanged, this, [this] { m_keySequence.reset(); });
    connect(m_board, &BoardWidget::cellPressed, this, [this](Cell, Qt::MouseButton button) {
        if (button == Qt::RightButton)
            placeInCurrentCell(Grid::blank);
    });
    connect(m_board, &BoardWidget::keyTyped, this,
            [this](Cell, int key, const QString&, Qt::KeyboardModifiers modifiers) {
                handleKey(key, modifiers);
            });
    connect(m_board, &BoardWidget::linePressed, this, [this](int line) { m_draggedLine = line; });
    connect(m_board, &BoardWidget::lineDragged, this, [this](int line) {
        if (moveLine(m_draggedLine, line))
            m_draggedLine = line;
    });
    connect(m_board, &BoardWidget::strokeFinished, this, &ComposePage::editingFinished);
}

void ComposePage::setDraft(const Draft& draft, const PlayerProfile& profile)
{
    const Sketch sketch = getSketch(draft);
    const std::vector<std::string>& customRuneNames =
        draft.puzzle ? draft.puzzleRuneNames : draft.level->customRuneNames;
    const bool hasSketchChanged = !m_draft || sketch != m_sketch || customRuneNames != m_customRuneNames;
    if (!m_draft && draft.level && draft.level->tier != Tier::Search)
        m_tier->setValue(draft.level->tier);
    if (m_draft != draft)
        m_completionJob.cancel();
    m_draft = draft;
    m_profile = profile;
    if (hasSketchChanged) {
        if (sketch.order() != m_sketch.order() || sketch.runes != m_sketch.runes)
            m_candidates.clear();
        m_sketch = sketch;
        m_customRuneNames = customRuneNames;
        m_addedCells = {};
        m_banner->hide();
        setSpinBoxValueSilently(*m_order, sketch.order());
        m_rules->setValue(sketch.rules);
        updatePalette();
        startAnalysis();
    } else {
        updateBoard();
    }
    if (!m_board->currentCell() ||
        (hasSketchChanged && sketch.clues.filledCells().empty() && !draft.hasUncommittedChanges))
        m_board->setCurrentCell(Cell{});
}

void ComposePage::showVerdict(bool isFair, int effortSeconds)
{
    const QString fairText =
        effortSeconds > 0 ? tr("Fair · %1").arg(formatEffort(effortSeconds)) : tr("Fair");
    m_verdictBadge->setStatus(isFair ? fairText : tr("Not fair yet"), isFair ? Tone::Good : Tone::Neutral);
}

void ComposePage::clearDraft()
{
    m_draft.reset();
    m_analysisJob.cancel();
    m_completionJob.cancel();
    m_busyIndicatorTimer.stop();
}

void ComposePage::changeEvent(QEvent* event)
{
    // A lettering change is sent as a PaletteChange event.
    if (event->type() == QEvent::PaletteChange && m_draft)
        updatePalette();
    QWidget::changeEvent(event);
}

void ComposePage::editDraft(const QString& undoText, const std::function<Draft(Draft)>& edit,
                            const QString& mergeKey)
{
    if (!m_draft)
        return;
    if (const Draft edited = edit(*m_draft); edited != *m_draft)
        emit draftEdited(undoText, edited, mergeKey);
}

void ComposePage::placeInCurrentCell(int value, const QString& mergeKey)
{
    if (const std::optional<Cell> cell = m_board->currentCell()) {
        editDraft(
            value == Grid::blank ? tr("Erase rune") : tr("Place rune"),
            [&](Draft draft) { return placeRune(std::move(draft), *cell, value); }, mergeKey);
    }
}

void ComposePage::handleKey(int key, Qt::KeyboardModifiers modifiers)
{
    if (modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return;
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        placeInCurrentCell(Grid::blank);
    } else if (const auto match = m_keySequence.matchKey(key, m_sketch.runes, m_sketch.order())) {
        if (!match->extendsPreviousKey)
            emit editingFinished();
        placeInCurrentCell(match->value, "key");
    }
}

bool ComposePage::moveLine(int from, int to)
{
    if (!m_draft)
        return false;
    const Result<Draft> moved = moveElement(*m_draft, from, to);
    if (moved)
        editDraft(
            tr("Move row and column"), [&](const Draft&) { return *moved; }, "line");
    else
        m_banner->showMessage(formatAsSentence(moved.error().message), Tone::Warn);
    return static_cast<bool>(moved);
}

void ComposePage::openRuneDialog(int paletteIndex)
{
    if (!m_draft)
        return;
    std::vector<int> runes(m_paletteValues.size());
    std::ranges::transform(m_paletteValues, runes.begin(),
                           [this](int value) { return m_sketch.runes[value]; });
    auto* dialog = new RuneDialog(std::move(runes), m_customRuneNames, paletteIndex, this);
    connect(dialog, &RuneDialog::runeChanged, this, [this](int oldRune, int newRune) {
        editDraft(tr("Change rune"),
                  [&](Draft draft) { return exchangeRunes(std::move(draft), oldRune, newRune); });
    });
    // Centered, the dialog would hide the board that it changes.
    dialog->move(m_palette->mapToGlobal(QPoint(-spacing::margin, m_palette->height())));
    dialog->open();
}

void ComposePage::startCompletion()
{
    if (!m_draft)
        return;
    m_completionJob.start(
        [draft = *m_draft, options = CompletionOptions{m_tablesCard->selectedGroup(), m_tier->value(),
                                                       m_profile}](const JobContext& context) mutable {
            options.stop = context.stop;
            return completeDraft(draft, options);
        },
        [this](const Result<Completion>& completion) {
            if (!completion) {
                m_banner->showMessage(formatAsSentence(completion.error().message), Tone::Bad);
                return;
            }
            editDraft(tr("Complete board"), [&](Draft draft) {
                preserveLevelText(draft);
                return applyClues(std::move(draft), completion->level, completion->level.board.clues);
            });
            m_addedCells = completion->addedCells;
            m_banner->showMessage(summarizeCompletion(*completion), Tone::Good);
            updateBoard();
        });
}

void ComposePage::startAnalysis()
{
    if (!m_draft)
        return;
    m_conflictCells = findRepeatedClues(m_sketch.clues);
    if (!m_conflictCells.empty() || !m_candidatesBox->isChecked())
        m_candidates.clear();
    updateBoard();
    m_busyIndicatorTimer.start();
    m_analysisJob.start(
        [this, sketch = m_sketch,
         includeCandidates = m_candidatesBox->isChecked()](const JobContext& context) {
            return analyzeSketch(sketch, includeCandidates, context.stop, [&](const SketchAnalysis& partial) {
                context.post([this, partial] { showAnalysis(partial); });
            });
        },
        [this](const SketchAnalysis& analysis) { showAnalysis(analysis); });
}

void ComposePage::showAnalysis(const SketchAnalysis& analysis)
{
    m_busyIndicatorTimer.stop();
    m_tablesCard->showAnalysis(m_sketch, analysis);
    m_completeButton->setEnabled(!analysis.groups.empty());
    m_conflictCells = analysis.clash;
    m_candidates = analysis.candidates ? analysis.candidates->values : std::vector<Mask>();
    updateBoard();
}

void ComposePage::updateBoard()
{
    BoardScene scene = BoardScene::fromGrid(m_sketch.clues, m_sketch.rules);
    scene.runes = m_sketch.runes;
    scene.customRuneNames = m_customRuneNames;
    if (m_draft)
        scene.markCellConstraints(m_draft->recipe.pins, m_draft->recipe.bans);
    scene.tintCells(m_addedCells, Tint::fromTone(Tone::Good));
    scene.tintCells(m_conflictCells, Tint::fromTone(Tone::Bad));
    scene.outlineCells(m_conflictCells, Tone::Bad);
    const int order = m_sketch.order();
    // More marks than this are illegible in a cell, and slow to paint.
    const int maxMarkCount = 144 / std::max(order, 1);
    for (int index = 0; index < std::ssize(m_candidates); ++index) {
        CellAppearance& appearance = scene.at({index / order, index % order});
        if (const int count = std::popcount(m_candidates[index]); count <= maxMarkCount)
            appearance.pencilMarks = m_candidates[index];
        else
            appearance.cornerNumber = count;
    }
    m_board->setScene(std::move(scene));
}

void ComposePage::updatePalette()
{
    m_paletteValues = sortValuesByRune(m_sketch.runes, m_sketch.order());
    m_palette->setKeys(makeKeypadKeys(m_sketch.runes, m_sketch.clues, m_customRuneNames), m_customRuneNames);
}

} // namespace runegrid::inline ui
