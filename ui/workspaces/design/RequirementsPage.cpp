#include "ui/workspaces/design/RequirementsPage.h"

#include "generator/validation/ConstraintEvaluator.h"
#include "model/project/ProjectEdits.h"
#include "model/project/RequirementParts.h"
#include "ui/dialogs/repair/ChangeScene.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/EmptyState.h"
#include "ui/widgets/controls/SegmentedControl.h"
#include "ui/workspaces/design/DesignResultsCard.h"
#include "ui/workspaces/design/RequirementsForm.h"
#include "ui/workspaces/design/ScopeBar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedLayout>
#include <QToolButton>

namespace runegrid::inline ui {
namespace {

/// Segment indices of the tool selector above the board.
enum CellTool { PinTool, BanTool, FirstMoveTool };

std::pair<QString, Tone> computeRequirementStatus(const Project& project, const std::vector<int>& numbers,
                                                  bool isRange, const std::stop_token& stopToken)
{
    using Page = RequirementsPage;
    std::vector<std::string> failingNumbers;
    Requirements unmet;
    bool hasHardRequirements = false;
    for (const int number : numbers) {
        const Requirements requirements = getEffectiveRequirements(project, number);
        if (splitHardRequirements(requirements).empty() || stopToken.stop_requested())
            continue;
        hasHardRequirements = true;
        unmet = mergeRequirementParts(findUnmetRequirements(findLevel(project, number)->entry->level,
                                                            requirements,
                                                            project.library->players.selectedProfile()));
        if (unmet != Requirements())
            failingNumbers.push_back(std::to_string(number));
    }
    if (numbers.empty())
        return {Page::tr("The campaign has no level in this range yet."), Tone::Neutral};
    if (!hasHardRequirements)
        return {Page::tr("No hard requirements yet. Set some on the left, or click cells."), Tone::Neutral};
    if (failingNumbers.empty())
        return {isRange ? Page::tr("Every level meets its requirements.")
                        : Page::tr("The level meets its requirements."),
                Tone::Good};
    return {isRange ? Page::tr("Levels with unmet requirements: %1.")
                          .arg(QString::fromStdString(formatList(failingNumbers, 8)))
                    : Page::tr("Not met: %1.").arg(QString::fromStdString(toDisplayString(unmet))),
            Tone::Warn};
}

} // namespace

RequirementsPage::RequirementsPage(Document& document, Navigator& navigator, QWidget* parent)
    : DesignPage(document, navigator, parent),
      m_pages(new QStackedLayout(this)),
      m_scope(new ScopeBar(document)),
      m_form(new RequirementsForm),
      m_boardCard(new Card),
      m_tool(new SegmentedControl),
      m_board(new BoardWidget),
      m_statisticsLabel(makeLabel({}, TextRole::Muted)),
      m_inherited(makeParagraph({}, TextRole::Caption)),
      m_status(new Banner),
      m_results(new DesignResultsCard(document, navigator))
{
    fillBoardCard();
    m_pages->addWidget(createEmptyState());
    m_pages->addWidget(makeSplitter("requirementColumns", Qt::Horizontal,
                                    {createFormCard(), {m_boardCard, 2}, {m_results, 3}}, {330, 350, 500}));

    connect(m_scope, &ScopeBar::scopeChanged, this, [this] {
        m_document.endMerge();
        refresh();
    });
    connect(m_form, &RequirementsForm::edited, m_scope, &ScopeBar::setRequirements);
    connect(m_board, &BoardWidget::cellPressed, this, [this](Cell cell) { markCell(cell, true); });
    connect(m_board, &BoardWidget::cellDragged, this, [this](Cell cell) { markCell(cell, false); });
    connect(m_board, &BoardWidget::strokeFinished, &document, &Document::endMerge);
}

QWidget* RequirementsPage::createEmptyState()
{
    auto* empty =
        new EmptyState(Icon::Design, tr("No levels to design yet"),
                       tr("Requirements belong to the levels of a campaign. Add some levels, then say here "
                          "what they must be."));
    connect(empty->addButton(tr("Go to Campaign")), &QPushButton::clicked, this,
            [this] { m_navigator.showWorkspace(WorkspaceId::Campaign); });
    auto* card = new Card;
    card->body()->addWidget(empty);
    return card;
}

Card* RequirementsPage::createFormCard()
{
    auto* card = new Card(tr("Requirements"));
    card->setMinimumWidth(330);
    card->addHeaderWidget(makeToolButton(Icon::Erase, "clearRequirements", tr("Clear these requirements"),
                                         [this] { m_scope->setRequirements({}, {}); }));
    card->body()->addWidget(m_scope);
    card->body()->addWidget(makeScrollArea(m_form), 1);
    return card;
}

void RequirementsPage::fillBoardCard()
{
    m_tool->setObjectName("cellTool");
    m_tool->addSegment(tr("Pin"), tr("Click the cells that must be clues"), makeIcon(Icon::Pin));
    m_tool->addSegment(tr("Ban"), tr("Click the cells that must not be clues"), makeIcon(Icon::Ban));
    m_tool->addSegment(tr("First move"), tr("Click the cell that the explained solve must fill first"),
                       makeIcon(Icon::Target));
    setAccessibleInfo(m_board, "requirementBoard", tr("The level, with its pins, bans and first move"));
    m_board->setCellDescriptionProvider([this](Cell cell) {
        return m_board->scene().at(cell).outline ? tr("The first move must be here") : QString();
    });
    m_status->setObjectName("requirementStatus");
    m_boardCard->addHeaderWidget(
        makeToolButton(Icon::Level, "openRequirementsLevel", tr("Open this level in the Level workspace"),
                       [this] { m_navigator.openProjectLevel(std::string(m_scope->level().entry->id)); }));
    m_boardCard->setMinimumWidth(310);
    QBoxLayout* body = m_boardCard->body();
    body->addWidget(m_tool, 0, Qt::AlignHCenter);
    body->addWidget(m_board, 1);
    body->addWidget(m_statisticsLabel, 0, Qt::AlignHCenter);
    body->addWidget(m_inherited);
    body->addWidget(m_status);
}

void RequirementsPage::showLevel(int number)
{
    m_scope->showLevel(number);
}

void RequirementsPage::startSearch()
{
    if (!m_document.project().levels.empty())
        m_results->startSearch();
}

void RequirementsPage::stopSearch()
{
    m_results->stopSearch();
}

void RequirementsPage::refresh()
{
    const Project& project = m_document.project();
    m_pages->setCurrentIndex(project.levels.empty() ? 0 : 1);
    if (project.levels.empty())
        return;
    m_scope->refresh();
    const auto& [number, entry] = m_scope->level();
    const Level& level = entry->level;
    const Requirements& ownRequirements = m_scope->requirements();
    const Requirements effectiveRequirements =
        m_scope->isRange() ? ownRequirements : getEffectiveRequirements(project, number);
    m_form->setRequirements(ownRequirements, level);

    BoardScene scene = BoardScene::fromLevel(level);
    scene.markCellConstraints(level.recipe.pins | effectiveRequirements.pins,
                              level.recipe.bans | effectiveRequirements.bans);
    if (effectiveRequirements.firstMove) {
        scene.outlineCells({*effectiveRequirements.firstMove}, Tone::Accent);
        scene.tintCells({*effectiveRequirements.firstMove}, Tint::fromTone(Tone::Accent));
    }
    m_board->setScene(std::move(scene));
    const QString title = tr("Level %1 · %2").arg(number).arg(QString::fromStdString(level.recipe.group));
    m_boardCard->setTitle(entry->locked ? tr("%1 · locked").arg(title) : title);
    m_statisticsLabel->setText(formatLevelStatistics(level));

    const std::vector<Requirements> ownParts = splitHardRequirements(ownRequirements);
    std::vector<Requirements> inherited = splitHardRequirements(effectiveRequirements);
    std::erase_if(inherited,
                  [&](const Requirements& part) { return std::ranges::count(ownParts, part) > 0; });
    m_inherited->setText(tr("With its ranges: %1.")
                             .arg(QString::fromStdString(toDisplayString(mergeRequirementParts(inherited)))));
    m_inherited->setHidden(inherited.empty());

    m_results->setSearchScope(m_scope->levelNumbers(), m_scope->isRange());
    checkLevels();
}

void RequirementsPage::markCell(Cell cell, bool startsStroke)
{
    Requirements requirements = m_scope->requirements();
    if (m_tool->currentIndex() == FirstMoveTool) {
        requirements.firstMove =
            startsStroke && requirements.firstMove == cell ? std::nullopt : std::optional(cell);
    } else {
        const bool isPinTool = m_tool->currentIndex() == PinTool;
        CellSet& marked = isPinTool ? requirements.pins : requirements.bans;
        if (startsStroke)
            m_strokeAddsMark = !marked.contains(cell);
        marked.set(cell, m_strokeAddsMark);
        if (m_strokeAddsMark)
            (isPinTool ? requirements.bans : requirements.pins).erase(cell);
    }
    m_scope->setRequirements(requirements, "cells");
}

void RequirementsPage::checkLevels()
{
    m_checkJob.start(
        [project = m_document.state().project, numbers = m_scope->levelNumbers(),
         isRange = m_scope->isRange()](const JobContext& context) {
            return computeRequirementStatus(*project, numbers, isRange, context.stop);
        },
        [this](const std::pair<QString, Tone>& status) {
            m_status->showMessage(status.first, status.second);
        });
}

} // namespace runegrid::inline ui
