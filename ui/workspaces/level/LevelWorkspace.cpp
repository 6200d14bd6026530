#include "ui/workspaces/level/LevelWorkspace.h"

#include "ui/dialogs/import/ImportDialog.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/widgets/controls/SeedField.h"
#include "ui/widgets/controls/Timeline.h"
#include "ui/workspaces/level/BoardCard.h"
#include "ui/workspaces/level/CellCard.h"
#include "ui/workspaces/level/DraftCommands.h"
#include "ui/workspaces/level/OverlayMenu.h"
#include "ui/workspaces/level/PackCard.h"
#include "ui/workspaces/level/RecipeCard.h"
#include "ui/workspaces/level/TimelineCard.h"
#include "ui/workspaces/level/VerdictCard.h"

#include <QEvent>
#include <QSplitter>
#include <QStackedLayout>
#include <QToolButton>

namespace runegrid::inline ui {
namespace {

QWidget* makeCardColumn(QWidget* upper, int upperStretch, QWidget* lower, int lowerStretch)
{
    auto* stack = new QWidget;
    installColumn(stack, {{upper, upperStretch}, {lower, lowerStretch}}, spacing::margin);
    return stack;
}

} // namespace

LevelWorkspace::LevelWorkspace(Document& document, Navigator& navigator, QWidget* parent)
    : Workspace(document, navigator, parent),
      m_evaluator(document),
      m_editor(document, navigator, m_evaluator),
      m_commands(new DraftCommands(document, navigator, m_evaluator, m_editor, *this)),
      m_pages(new QStackedLayout)
{
    installColumn(this, {m_pages}, styleDefault, spacing::margin);
    buildPageActions();
    buildSharedActions();
    m_pages->addWidget(buildDesignPage());
    buildMenu();
    setFocusProxy(&m_boardCard->board());
    connect(&m_evaluator, &DraftEvaluator::draftChanged, this, &LevelWorkspace::updatePage);
    connect(&m_evaluator, &DraftEvaluator::resultReady, this, &LevelWorkspace::updatePage);
    connect(&document, &Document::replaced, this, [this] { showPage(Page::Design); });
}

LevelWorkspace::~LevelWorkspace()
{
    // The cards hold references to m_evaluator and m_editor, so they must be destroyed first.
    while (m_pages->count() > 0)
        delete m_pages->widget(0);
}

void LevelWorkspace::buildPageActions()
{
    registerAction(this, {"nextLevel", tr("&Next level"), Qt::CTRL | Qt::Key_PageDown, Icon::Right},
                   [this] { m_recipeCard->stepLevel(1); });
    registerAction(this, {"previousLevel", tr("P&revious level"), Qt::CTRL | Qt::Key_PageUp, Icon::Left},
                   [this] { m_recipeCard->stepLevel(-1); });
    registerAction(this, {"newBlankBoard", tr("New blank board"), Qt::CTRL | Qt::Key_B, Icon::New},
                   [this] { m_editor.openBlankBoard([this] { showPage(Page::Compose); }); });
    registerAction(this,
                   {"composeBoard", tr("Compose the board"), Qt::Key_F3, Icon::Edit,
                    tr("Place, swap and reorder runes by hand (F3)"), tr("Compose")},
                   [this] { togglePage(Page::Compose); });
    registerAction(
        this,
        {"editTutorial", tr("Edit the t&utorial"), Qt::CTRL | Qt::Key_T, Icon::Note, {}, tr("Tutorial")},
        [this] { togglePage(Page::Tutorial); });
    registerAction(
        this,
        {"playtest", tr("&Playtest"), Qt::Key_F5, {}, tr("Play the level with just what the player sees")},
        [this] { togglePage(Page::Playtest); })
        ->setIcon(makeIcon(Icon::Play, Tone::Accent));
}

void LevelWorkspace::buildSharedActions()
{
    registerAction(this, {"lockLevel", tr("Locked"), Qt::CTRL | Qt::Key_L, Icon::Lock,
                          tr("A locked level is never regenerated, and goes into the overrides")})
        ->setCheckable(true);
    m_enlargeAction = registerAction(
        this, {"enlargeBoard", tr("&Enlarge the board"), Qt::Key_F4, Icon::Search,
               tr("Give the board the room of the recipe and the timeline (F4)"), tr("Enlarge")});
    m_enlargeAction->setCheckable(true);
    registerAction(this, {"revert", tr("Re&vert to the level of this number"), {}, Icon::Refresh},
                   [this] { m_editor.revertDraft(); });
    registerAction(this,
                   {"showGroup", tr("About this &group…"), Qt::CTRL | Qt::Key_G, Icon::Info,
                    tr("The group's table, element orders and subgroups")},
                   [this] { m_recipeCard->browseGroups(); });
    registerAction(this,
                   {"exportOverrides",
                    tr("Export locked levels as &overrides…"),
                    {},
                    Icon::Export,
                    tr("Write the locked levels as overrides for the game"),
                    tr("Overrides…")},
                   [this] { m_commands->exportOverrides(); });
    markAsFileAction(registerAction(this,
                                    {"importBoard", tr("&Import a board…"), Qt::CTRL | Qt::Key_I,
                                     Icon::Import, tr("Import a typed grid, a spreadsheet or a game ID")},
                                    [this] {
                                        showPage(Page::Design);
                                        m_commands->startImport();
                                    }));
}

QWidget* LevelWorkspace::buildDesignPage()
{
    m_recipeCard = new RecipeCard(document(), m_evaluator, m_editor, findAction(*this, "revert"));
    m_recipeCard->addHeaderWidget(makeToolButton(findAction(*this, "newBlankBoard")));
    m_recipeCard->addHeaderWidget(makeToolButton(findAction(*this, "importBoard")));
    m_recipeCard->addHeaderWidget(makeToolButton(findAction(*this, "showGroup")));
    m_timelineCard = new TimelineCard(m_evaluator);
    m_boardCard = new BoardCard(m_evaluator, m_editor, *m_timelineCard, *this);
    m_verdictCard = new VerdictCard(m_evaluator, m_editor);
    m_packCard = new PackCard(document(), m_evaluator, m_editor, findAction(*this, "exportOverrides"),
                              findAction(*this, "lockLevel"));
    auto* cellCard = new CellCard(m_evaluator, *m_timelineCard, m_boardCard->board());
    connect(m_verdictCard, &VerdictCard::repairRequested, m_commands, &DraftCommands::openRepairDialog);
    connect(&m_boardCard->viewMenu(), &OverlayMenu::changed, this, &LevelWorkspace::refreshDescriptions);

    QWidget* left = makeCardColumn(m_recipeCard, 0, cellCard, 1);
    QWidget* center = makeCardColumn(m_boardCard, 1, m_timelineCard, 0);
    QWidget* right = makeCardColumn(m_verdictCard, 2, m_packCard, 1);
    // Reserve width for the longest verdict, so that a new verdict never moves the board under the pointer.
    const int sideWidth = 18 * fontMetrics().height();
    right->setMinimumWidth(sideWidth);
    m_verdictCard->setMaximumHeight(31 * fontMetrics().height());
    for (QWidget* neighbor : std::initializer_list<QWidget*>{left, m_timelineCard})
        connect(m_enlargeAction, &QAction::toggled, neighbor, &QWidget::setHidden);
    return makeSplitter("levelColumns", Qt::Horizontal, {left, {center, 1}, right},
                        {1, 2 * sideWidth, sideWidth});
}

void LevelWorkspace::changeEvent(QEvent* event)
{
    Workspace::changeEvent(event);
    // A lettering change is sent as a PaletteChange event, and element names in descriptions depend on it.
    if (event->type() == QEvent::PaletteChange && m_verdictCard)
        refreshDescriptions();
}

void LevelWorkspace::refreshDescriptions()
{
    m_timelineCard->refreshDescription();
    m_verdictCard->refresh();
}

void LevelWorkspace::buildMenu()
{
    addActionsToMenu(*menu(), *this, {"newBlankBoard", "nextLevel", "previousLevel"});
    registerAction(menu(), {"stepSeedUp", tr("Next &seed"), Qt::CTRL | Qt::Key_BracketRight},
                   [this] { m_recipeCard->seedField().incrementSeed(); });
    registerAction(menu(), {"stepSeedDown", tr("Previous seed"), Qt::CTRL | Qt::Key_BracketLeft},
                   [this] { m_recipeCard->seedField().decrementSeed(); });
    registerAction(menu(), {"rollSeed", tr("R&andom seed"), Qt::CTRL | Qt::Key_R},
                   [this] { m_recipeCard->seedField().randomizeSeed(); });
    menu()->addAction(findAction(*this, "revert"));
    registerAction(menu(), {"usePlannedRecipe", tr("Use the campaign's recipe")},
                   [this] { m_editor.usePlannedRecipe(); });
    menu()->addSeparator();
    menu()->addMenu(tr("&Tools"))->addActions(m_boardCard->toolActions());
    menu()->addMenu(&m_boardCard->viewMenu());
    menu()->addAction(m_enlargeAction);
    addTimelineMenu();
    registerAction(menu(), {"clearPromises", tr("C&lear pins and bans")},
                   [this] { m_editor.clearCellConstraints(); });
    registerAction(menu(), {"repair", tr("Repair…"), Qt::CTRL | Qt::SHIFT | Qt::Key_R},
                   [this] { m_commands->openRepairDialog(); });
    menu()->addSeparator();
    addActionsToMenu(*menu(), *this, {"composeBoard", "editTutorial", "playtest"});
    registerAction(menu(), {"playInBrowser", tr("Play in bro&wser"), Qt::SHIFT | Qt::Key_F5},
                   [this] { m_commands->playDraftInBrowser(); });
    menu()->addAction(findAction(*this, "showGroup"));
    registerAction(menu(), {"editTemplate", tr("Edit this template")},
                   [this] { navigator().showTemplate(m_evaluator.recipe().templateName); });
    registerAction(menu(), {"editTitle", tr("Edit the title"), Qt::Key_F2}, [this] {
        m_enlargeAction->setChecked(false);
        m_boardCard->startEditingTitle();
    });
    registerAction(menu(), {"showInCampaign", tr("Show in Campaign")}, [this] { showInCampaign(); });
    menu()->addSeparator();
    registerAction(menu(), {"keepLevel", tr("&Keep as level"), Qt::CTRL | Qt::Key_Return},
                   [this] { m_packCard->commitDraft(); });
    addActionsToMenu(*menu(), *this, {"lockLevel", "exportOverrides"});
    registerAction(menu(), {"exportLevel", tr("E&xport this level…")}, [this] { m_commands->exportLevel(); });
    registerAction(menu(), {"copyGameId", tr("&Copy as game ID"), Qt::CTRL | Qt::SHIFT | Qt::Key_C},
                   [this] { m_commands->copyGameId(); });
    registerAction(menu(), {"pasteBoard", tr("Paste a &board…"), QKeySequence::Paste},
                   [this] { m_commands->pasteBoard(); });
}

void LevelWorkspace::addTimelineMenu()
{
    const auto switchTimeline = [this] {
        m_timelineCard->showTimeline(m_timelineCard->timelinePosition().kind == TimelineKind::Solve
                                         ? TimelineKind::Generation
                                         : TimelineKind::Solve);
    };
    QMenu* timelineMenu = menu()->addMenu(tr("Ti&meline"));
    registerAction(timelineMenu, {"togglePlay", tr("&Play or pause"), Qt::Key_F6},
                   [this] { m_timelineCard->currentTimeline().togglePlayback(); });
    registerAction(timelineMenu, {"stepBack", tr("Step &back"), Qt::Key_F7},
                   [this] { m_timelineCard->currentTimeline().stepBy(-1); });
    registerAction(timelineMenu, {"stepForward", tr("Step &forward"), Qt::Key_F8},
                   [this] { m_timelineCard->currentTimeline().stepBy(1); });
    registerAction(timelineMenu, {"otherStory", tr("&Switch between generation and solve"), Qt::Key_F9},
                   switchTimeline);
}

void LevelWorkspace::showInCampaign()
{
    if (const std::string id = m_evaluator.draft().sourceId; !id.empty())
        navigator().showInCampaign(id);
    else
        navigator().showStatus(tr("Keep the level first."));
}

QUndoStack* LevelWorkspace::undoStack()
{
    return m_page == Page::Playtest ? &m_emptyUndoStack : Workspace::undoStack();
}

void LevelWorkspace::commitScratchWork(const std::function<void()>& onCommitted)
{
    m_editor.commitDraft(m_evaluator.draft().number, onCommitted);
}

void LevelWorkspace::revealLevel(const std::string& id)
{
    showPage(Page::Design);
    m_editor.openProjectLevel(id);
}

void LevelWorkspace::openRecipe(const Recipe& recipe)
{
    showPage(Page::Design);
    m_editor.openRecipe(recipe);
}

void LevelWorkspace::openLevel(const Level& level)
{
    showPage(Page::Design);
    m_editor.openLevel(level);
}

bool LevelWorkspace::importFile(const QString& path)
{
    showPage(Page::Design);
    m_commands->startImport().openFile(path);
    return true;
}

} // namespace runegrid::inline ui
