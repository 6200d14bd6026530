#include "ui/workspaces/level/BoardCard.h"

#include "ui/actions/ActionRegistry.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/widgets/controls/InlineTextEdit.h"
#include "ui/workspaces/level/CellTools.h"
#include "ui/workspaces/level/DraftEditor.h"
#include "ui/workspaces/level/DraftEvaluator.h"
#include "ui/workspaces/level/Legend.h"
#include "ui/workspaces/level/OverlayMenu.h"
#include "ui/workspaces/level/TimelineCard.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include <algorithm>

namespace runegrid::inline ui {

BoardCard::BoardCard(const DraftEvaluator& evaluator, DraftEditor& editor, const TimelineCard& timelineCard,
                     const QObject& actionScope, QWidget* parent)
    : Card({}, parent),
      m_evaluator(evaluator),
      m_timelineCard(timelineCard),
      m_originLabel(makeLabel({}, TextRole::Caption)),
      m_name(new InlineTextEdit(TextRole::Title)),
      m_subtitle(new InlineTextEdit(TextRole::Muted)),
      m_tutorialAction(findAction(actionScope, "editTutorial")),
      m_boardLayout(new QGridLayout),
      m_board(new BoardWidget),
      m_legend(new Legend),
      m_tools(new CellTools(*m_board, evaluator, editor)),
      m_viewMenu(new OverlayMenu(this))
{
    QAction* enlargeAction = findAction(actionScope, "enlargeBoard");
    m_board->setObjectName("board");
    m_board->setLineNumbers(BoardWidget::LineNumbers::Shown);
    m_board->setAccessibleDescription(
        tr("Arrow keys move. P pins, B bans, and C adds or removes a clue by hand."));
    m_boardLayout->setHorizontalSpacing(spacing::margin);
    m_boardLayout->addLayout(buildToolBar(enlargeAction), 0, 0);
    m_boardLayout->addWidget(m_board, 0, 1);
    m_boardLayout->addWidget(m_legend, 0, 2);
    m_boardLayout->setColumnStretch(1, 1);
    m_boardLayout->setRowStretch(0, 1);
    QWidget* heading = buildHeading(editor, actionScope);
    body()->addWidget(heading);
    connect(enlargeAction, &QAction::toggled, heading, &QWidget::setHidden);
    body()->addLayout(m_boardLayout, 1);

    // A new board triggers updateBoard() through timelineCard, which must first update its timeline position.
    connect(&timelineCard, &TimelineCard::timelinePositionChanged, this, &BoardCard::updateBoard);
    connect(&evaluator, &DraftEvaluator::analysisUpdated, this, &BoardCard::updateBoard);
    // Until the new board is generated, only its pins and bans can be displayed.
    connect(&evaluator, &DraftEvaluator::draftChanged, this, [this] {
        if (m_evaluator.recipe().pins != m_displayedPins || m_evaluator.recipe().bans != m_displayedBans)
            updateBoard();
    });
    connect(&evaluator, &DraftEvaluator::draftChanged, this, &BoardCard::updateHeading);
    connect(&evaluator, &DraftEvaluator::resultReady, this, &BoardCard::updateHeading);
    updateHeading();
    updateBoard();
}

QList<QAction*> BoardCard::toolActions() const
{
    return m_tools->actions();
}

void BoardCard::resizeEvent(QResizeEvent* event)
{
    Card::resizeEvent(event);
    // Put the legend beside or below the board, whichever leaves the larger square for the board.
    const QSize availableSize =
        m_boardLayout->geometry().size() - QSize(m_board->x() - m_boardLayout->geometry().x(), 0);
    const QSize sizeWithoutLegend =
        availableSize - m_legend->sizeHint() - QSize(spacing::margin, spacing::gap);
    const bool isLegendBeside = std::min(sizeWithoutLegend.width(), availableSize.height()) >=
                                std::min(availableSize.width(), sizeWithoutLegend.height());
    m_legend->setOrientation(isLegendBeside ? Qt::Vertical : Qt::Horizontal);
    m_boardLayout->removeWidget(m_legend);
    if (isLegendBeside)
        m_boardLayout->addWidget(m_legend, 0, 2);
    else
        m_boardLayout->addWidget(m_legend, 1, 0, 1, 2);
}

void BoardCard::startEditingTitle()
{
    m_name->setFocus();
    m_name->selectAll();
}

QWidget* BoardCard::buildHeading(DraftEditor& editor, const QObject& actionScope)
{
    m_originLabel->setObjectName("provenance");
    m_originLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_originLabel->setIndent(spacing::gap / 2);
    setAccessibleInfo(m_name, "title", tr("Title"));
    setAccessibleInfo(m_subtitle, "subtitle", tr("Subtitle"));
    m_subtitle->setPlaceholderText(tr("Add a subtitle"));
    connect(m_name, &QLineEdit::textEdited, this, [&editor](const QString& title) {
        if (!title.trimmed().isEmpty())
            editor.editText(
                tr("Edit title"), [&](DraftText& text) { text.title = title.toStdString(); }, "title");
    });
    connect(m_subtitle, &QLineEdit::textEdited, this, [&editor](const QString& subtitle) {
        editor.editText(
            tr("Edit subtitle"), [&](DraftText& text) { text.subtitle = subtitle.toStdString(); },
            "subtitle");
    });
    for (InlineTextEdit* field : {m_name, m_subtitle}) {
        connect(field, &QLineEdit::returnPressed, m_board, qOverload<>(&QWidget::setFocus));
        connect(field, &QLineEdit::editingFinished, &editor, &DraftEditor::endStroke);
        // Restores a title that was left empty.
        connect(field, &QLineEdit::editingFinished, this, &BoardCard::updateHeading);
    }

    const auto makeButton = [&](const char* id, bool withText) {
        return makeToolButton(findAction(actionScope, id), withText);
    };
    auto* pageRow = makeRow({{m_originLabel, 1},
                             makeButton("composeBoard", true),
                             makeButton("editTutorial", true),
                             makeButton("playtest", true)},
                            0);
    auto* titleRow =
        makeRow({{m_name, 1}, makeButton("previousLevel", false), makeButton("nextLevel", false)}, 0);
    auto* frame = new QWidget;
    installColumn(frame, {pageRow, titleRow, m_subtitle}, 0);
    return frame;
}

QLayout* BoardCard::buildToolBar(QAction* enlargeAction)
{
    auto* toolBar = new QVBoxLayout;
    toolBar->setSpacing(2);
    const auto addButton = [&](QToolButton* button) {
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setFont(getRoleFont(TextRole::Caption));
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        toolBar->addWidget(button);
    };
    toolBar->addStretch();
    for (QAction* tool : m_tools->actions())
        addButton(makeToolButton(tool));
    toolBar->addSpacing(spacing::margin);

    QToolButton* overlays = makeToolButton(Icon::Layers, tr("Overlays"));
    overlays->setObjectName("overlays");
    overlays->setText(tr("Overlays"));
    connect(overlays, &QToolButton::clicked, this,
            [this, overlays] { m_viewMenu->popup(overlays->mapToGlobal(overlays->rect().bottomLeft())); });
    addButton(overlays);
    addButton(makeToolButton(enlargeAction));
    toolBar->addStretch();
    return toolBar;
}

QString BoardCard::formatOrigin() const
{
    const Draft& draft = m_evaluator.draft();
    if (!draft.sourceId.empty()) {
        return draft.hasUncommittedChanges ? tr("Level %1, changes not kept yet").arg(draft.number)
                                           : tr("Level %1 of the project").arg(draft.number);
    }
    if (draft.origin == Origin::Planned)
        return tr("Level %1, as planned").arg(draft.number);
    return draft.origin == Origin::Chosen ? tr("Your own recipe, not kept yet")
                                          : tr("Handmade, not kept yet");
}

void BoardCard::updateHeading()
{
    const DraftResult& draftResult = *m_evaluator.result();
    m_originLabel->setText(formatOrigin());
    const std::optional<Level> level = m_evaluator.level();
    if (!level && m_evaluator.isGenerating())
        return;
    m_name->setEnabled(level.has_value());
    m_subtitle->setEnabled(level.has_value());
    bool isTutorialBroken = false;
    if (level) {
        m_name->setValue(QString::fromStdString(level->title));
        m_subtitle->setValue(QString::fromStdString(level->subtitle));
        for (int index = 0; index < std::ssize(level->tutorial); ++index)
            isTutorialBroken = isTutorialBroken || findStepError(level->tutorial, index, level->board);
    } else if (!draftResult.failureReason.empty()) {
        m_name->setValue(tr("No level"));
        m_subtitle->setValue(tr("The recipe asks for something that cannot be met. The verdict says what."));
    } else if (draftResult.origin == Origin::Handmade) {
        m_name->setValue(tr("Clues without a table"));
        m_subtitle->setValue(tr("No group's table is known to complete them."));
    }
    const bool hasTutorial = level && !level->tutorial.empty();
    m_tutorialAction->setIcon(isTutorialBroken
                                  ? makeIcon(Icon::Warning, Tone::Bad)
                                  : makeIcon(Icon::Note, hasTutorial ? Tone::Accent : Tone::Neutral));
    m_tutorialAction->setToolTip(isTutorialBroken ? tr("A step no longer fits the board, which stops exports")
                                                  : tr("Write the steps that teach this level"));
    m_name->setToolTip(makePlainToolTip(m_name->text()));
    m_subtitle->setToolTip(makePlainToolTip(m_subtitle->text()));
}

void BoardCard::updateBoard()
{
    LevelScene scene = composeScene(*m_evaluator.result(), m_evaluator.analysis(), m_evaluator.recipe(),
                                    m_timelineCard.timelinePosition(), m_viewMenu->overlays());
    m_displayedPins = m_evaluator.recipe().pins;
    m_displayedBans = m_evaluator.recipe().bans;
    m_board->setScene(std::move(scene.board));
    m_legend->setEntries(std::move(scene.legend));
}

} // namespace runegrid::inline ui
