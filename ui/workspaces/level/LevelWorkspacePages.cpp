#include "ui/widgets/board/BoardWidget.h"
#include "ui/widgets/controls/Timeline.h"
#include "ui/workspaces/level/BoardCard.h"
#include "ui/workspaces/level/DraftCommands.h"
#include "ui/workspaces/level/LevelWorkspace.h"
#include "ui/workspaces/level/PackCard.h"
#include "ui/workspaces/level/PlaytestPage.h"
#include "ui/workspaces/level/TimelineCard.h"
#include "ui/workspaces/level/authoring/ComposePage.h"
#include "ui/workspaces/level/authoring/PageHeading.h"
#include "ui/workspaces/level/authoring/TutorialPage.h"

#include <QMenu>
#include <QPushButton>
#include <QStackedLayout>

// The members of LevelWorkspace that switch between its pages. Each page is built on first use.
namespace runegrid::inline ui {

void LevelWorkspace::showPage(Page page)
{
    if (page == m_page)
        return;
    if (page == Page::Design || page == Page::Compose)
        switchToPage(page);
    else
        m_commands->runWithLevel([this, page](const Level&) { switchToPage(page); });
}

void LevelWorkspace::togglePage(Page page)
{
    showPage(page != m_page ? page : page == Page::Playtest ? m_pageBeforePlaytest : Page::Design);
}

void LevelWorkspace::switchToPage(Page page)
{
    if (page == Page::Playtest && m_page != Page::Playtest)
        m_pageBeforePlaytest = m_page;
    m_page = page;
    m_editor.endStroke();
    m_timelineCard->currentTimeline().pause();
    if (m_composePage)
        m_composePage->clearDraft();
    QWidget* widget = getPageWidget(page);
    if (m_pages->indexOf(widget) < 0)
        m_pages->addWidget(widget);
    m_pages->setCurrentWidget(widget);
    setFocusProxy(page == Page::Design ? &m_boardCard->board() : widget);
    setFocus();

    QStringList enabledIds{"playtest", "playInBrowser", "nextLevel", "previousLevel"};
    if (page != Page::Playtest)
        enabledIds << QStringList{"newBlankBoard", "composeBoard", "editTutorial", "keepLevel"};
    for (QAction* action : menu()->actions()) {
        // PackCard controls whether the lock action is enabled.
        if (action->objectName() != "lockLevel")
            action->setEnabled(page == Page::Design || enabledIds.contains(action->objectName()));
    }
    emit undoStackChanged();
    updatePage();
    if (m_page == Page::Tutorial)
        m_tutorialPage->selectFirstBrokenStep();
}

QWidget* LevelWorkspace::getPageWidget(Page page)
{
    const auto connectHeading = [this](PageHeading& heading, const char* actionId,
                                       const char* commitButtonName) {
        heading.addActionButton(findAction(*this, actionId), true);
        heading.addActionButton(findAction(*this, "playtest"), true);
        heading.addWidget(m_packCard->createCommitButton(commitButtonName));
        connect(&heading, &PageHeading::leaveRequested, this, [this] { showPage(Page::Design); });
    };
    const auto showFairness = [this] {
        const Analysis* analysis = m_evaluator.analysis();
        m_composePage->showVerdict(analysis && analysis->verdict.isDeducible() && m_evaluator.result()->level,
                                   analysis && analysis->difficulty ? analysis->difficulty->simulation.effort
                                                                    : 0);
    };
    if (page == Page::Compose && !m_composePage) {
        m_composePage = new ComposePage;
        connectHeading(m_composePage->heading(), "editTutorial", "keepComposed");
        connect(m_composePage, &ComposePage::draftEdited, &m_editor, &DraftEditor::setDraft);
        connect(&m_evaluator, &DraftEvaluator::analysisUpdated, m_composePage, showFairness);
        showFairness();
        connect(m_composePage, &ComposePage::editingFinished, &m_editor, &DraftEditor::endStroke);
    } else if (page == Page::Tutorial && !m_tutorialPage) {
        m_tutorialPage = new TutorialPage;
        connectHeading(m_tutorialPage->heading(), "composeBoard", "keepWithTutorial");
        connect(m_tutorialPage, &TutorialPage::tutorialEdited, this,
                [this](const QString& undoText, const Tutorial& tutorial, const QString& mergeKey) {
                    if (hasCurrentBoard())
                        m_editor.editText(
                            undoText, [&](DraftText& text) { text.tutorial = tutorial; }, mergeKey);
                });
        connect(m_tutorialPage, &TutorialPage::editingFinished, &m_editor, &DraftEditor::endStroke);
    } else if (page == Page::Playtest && !m_playPage) {
        m_playPage = new PlaytestPage(document().playtests());
        for (const char* actionId : {"previousLevel", "nextLevel"})
            m_playPage->heading().addActionButton(findAction(*this, actionId), false);
        connect(m_playPage, &PlaytestPage::leaveRequested, this, [this] { togglePage(Page::Playtest); });
        connect(m_playPage, &PlaytestPage::browserRequested, m_commands, &DraftCommands::playDraftInBrowser);
    }
    return std::array<QWidget*, 4>{m_pages->widget(0), m_composePage, m_tutorialPage,
                                   m_playPage}[static_cast<std::size_t>(page)];
}

bool LevelWorkspace::hasCurrentBoard() const
{
    return m_evaluator.draft().level || !m_evaluator.isGenerating();
}

void LevelWorkspace::updatePage()
{
    const PlayerProfile& profile = document().project().library->players.selectedProfile();
    if (m_page == Page::Compose) {
        if (const std::optional<Draft> draft = m_evaluator.getDraftWithBoard())
            m_composePage->setDraft(*draft, profile);
        else
            m_composePage->clearDraft();
        return;
    }
    if (m_page == Page::Design || !hasCurrentBoard())
        return;
    const std::optional<Level> level = m_evaluator.level();
    if (!level)
        switchToPage(Page::Design);
    else if (m_page == Page::Tutorial)
        m_tutorialPage->setLevel(*level, profile);
    else
        m_playPage->setLevel(m_evaluator.draft().number, *level, m_evaluator.draft().sourceId, profile);
}

} // namespace runegrid::inline ui
