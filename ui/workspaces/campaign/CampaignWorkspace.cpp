#include "ui/workspaces/campaign/CampaignWorkspace.h"

#include "model/formats/LevelCsvReader.h"
#include "model/formats/TargetsFormat.h"
#include "model/io/Files.h"
#include "model/project/ChapterEdits.h"
#include "ui/dialogs/export/ExportDialog.h"
#include "ui/dialogs/export/PlayInBrowser.h"
#include "ui/dialogs/impact/ImpactDialog.h"
#include "ui/dialogs/impact/LevelFormatter.h"
#include "ui/dialogs/shipping/CsvImportDialog.h"
#include "ui/document/PlaytestStore.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/EmptyState.h"
#include "ui/widgets/controls/ProgressStrip.h"
#include "ui/widgets/controls/SegmentedControl.h"
#include "ui/workspaces/campaign/CampaignSettings.h"
#include "ui/workspaces/campaign/ChapterPage.h"
#include "ui/workspaces/campaign/CurveEditor.h"
#include "ui/workspaces/campaign/LevelBrowser.h"
#include "ui/workspaces/campaign/LevelImportController.h"
#include "ui/workspaces/campaign/LevelInspector.h"
#include "ui/workspaces/campaign/NameListField.h"
#include "ui/workspaces/campaign/ProblemList.h"
#include "ui/workspaces/campaign/ShippingActions.h"
#include "ui/workspaces/campaign/TextPage.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedLayout>
#include <QToolButton>

namespace runegrid::inline ui {

CampaignWorkspace::CampaignWorkspace(Document& document, Navigator& navigator, QWidget* parent)
    : Workspace(document, navigator, parent),
      m_audit(new CampaignAudit(this)),
      m_browser(new LevelBrowser(*m_audit)),
      m_commands(new LevelCommands(document, navigator, *m_browser)),
      m_importController(new LevelImportController(document, navigator, *this)),
      m_settings(new CampaignSettings(document)),
      m_chapters(new ChapterPage(document, navigator, *m_importController)),
      m_text(new TextPage(document)),
      m_curve(new CurveEditor(document, *m_audit)),
      m_inspector(new LevelInspector(document, *m_audit, *m_commands)),
      m_banner(new Banner),
      m_pageSelector(new SegmentedControl),
      m_sidePageSelector(new SegmentedControl),
      m_countLabel(makeLabel({}, TextRole::Muted))
{
    makeActions();
    QSplitter* rows = makeSplitter("campaignRows", Qt::Vertical, {makeLevelsCard(), m_curve}, {600, 400});
    rows->setCollapsible(1, true);
    m_sideCard = makeSideCard();
    QSplitter* columns = makeSplitter("campaignColumns", Qt::Horizontal, {{rows, 1}, m_sideCard}, {850, 340});
    installColumn(this, {columns}, styleDefault, spacing::margin);

    connect(&document, &Document::projectChanged, this, &CampaignWorkspace::refresh);
    connect(&document.playtests(), &PlaytestStore::changed, this, &CampaignWorkspace::refresh);
    connect(&document, &Document::replaced, this, [this] {
        m_audit->clearResults();
        refresh();
    });
    connect(m_browser, &LevelBrowser::selectionChanged, this, &CampaignWorkspace::refreshSelection);
    connect(m_audit, &CampaignAudit::stalenessChanged, this, &CampaignWorkspace::refreshBanner);
    connect(m_audit, &CampaignAudit::problemsChanged, this, &CampaignWorkspace::refreshProblemCount);
    connect(m_settings, &CampaignSettings::rejected, this,
            [&navigator](const QString& reason) { navigator.showStatus(reason); });
    connect(m_text, &TextPage::rejected, this,
            [&navigator](const QString& reason) { navigator.showStatus(reason); });
    connect(m_curve, &CurveEditor::levelClicked, this, [this, &navigator](const std::string& id) {
        revealLevel(id);
        navigator.openProjectLevel(id);
    });
    connect(m_curve, &CurveEditor::chapterSelected, this, [this](const std::string& chapterId) {
        m_chapters->setCurrentChapter(chapterId);
        m_chapters->refresh();
    });
    connect(m_curve, &CurveEditor::targetImportRequested, m_importTargets, &QAction::trigger);
    connect(m_chapters, &ChapterPage::currentChapterChanged, m_curve, &CurveEditor::setCurrentChapter);
    connect(m_importController, &LevelImportController::levelsAdded, this, [this](int number) {
        if (const NumberedLevel* level = findLevel(this->document().project(), number))
            revealLevel(level->entry->id);
        m_browser->setFocus();
    });
}

void CampaignWorkspace::makeActions()
{
    menu()->setTitle(tr("&Campaign"));
    m_add = registerAction(menu(),
                           {"addLevels", tr("Add le&vels…"), tr("Ctrl+Shift+A"), Icon::Add,
                            tr("Generate more of the campaign's levels.")},
                           [this] { m_importController->promptForLevelRange(); });
    m_regenerate = registerAction(
        menu(),
        {"regenerateLevels", tr("Re&generate…"), tr("Ctrl+G"), Icon::Refresh,
         tr("See what the current settings and templates would change, then accept it.")},
        [this] {
            commitEdits();
            ImpactDialog::reviewRegeneration(document(), document().project(), tr("Regenerate levels"), this);
        });
    m_importTargets =
        registerAction(menu(),
                       {"importTargets",
                        tr("Import target&s…"),
                        {},
                        Icon::Import,
                        tr("Take per-level targets from a CSV file with the columns number and seconds.")},
                       [this] {
                           const QString path = navigator().prompts().getOpenFilePath(
                               tr("Import targets"), tr("Spreadsheets (*.csv *.tsv *.txt)"));
                           if (!path.isEmpty())
                               importTargets(path);
                       });
    markAsFileAction(registerAction(this,
                                    {"importLevels", tr("Import a &pack or spreadsheet…"), {}, Icon::Import},
                                    [this] { m_importController->promptForImportFile(); }));
    m_export =
        markAsFileAction(registerAction(this,
                                        {"exportLevels", tr("&Export…"), tr("Ctrl+E"), Icon::Export,
                                         tr("Write a pack, overrides, a booklet or pictures.")},
                                        [this] {
                                            commitEdits();
                                            ExportDialog::openModal(document(), navigator(), {}, window());
                                        }));
    menu()->addSeparator();
    m_commands->addToMenu(*menu());
    menu()->addSeparator();
    registerAction(
        menu(), {"playCampaignInBrowser", tr("Play in bro&wser"), Qt::SHIFT | Qt::Key_F5, Icon::Play},
        [this] {
            commitEdits();
            const std::vector<NumberedLevel> selected = m_browser->selectedLevels();
            playInBrowser(document(), navigator(),
                          selected.empty() ? std::nullopt : std::optional(selected.front()), *this);
        });
    registerAction(menu(), {"findLevels", tr("&Find"), QKeySequence::Find, Icon::Search}, [this] {
        if (!isBrowserPage())
            showPage(Page::Thumbnails);
        refreshSelection();
        m_browser->focusSearch();
    });
    registerShippingActions(*this, document(), navigator());
}

QWidget* CampaignWorkspace::makeLevelsCard()
{
    m_pageSelector->setObjectName("campaignPages");
    m_pageSelector->addSegment({}, tr("Thumbnails"), makeIcon(Icon::Thumbnails));
    m_pageSelector->addSegment({}, tr("Table"), makeIcon(Icon::List));
    m_pageSelector->addSegment(tr("Chapters"), tr("Each chapter's groups, lessons and rhythm"));
    m_pageSelector->addSegment(tr("Text"), tr("Family names, title words and subtitles"));
    m_pageSelector->addSegment(tr("Settings"), tr("The seed, phases, templates and shapes"));
    connect(m_pageSelector, &SegmentedControl::activated, this, [this](int index) {
        showPage(static_cast<Page>(index));
        refreshSelection();
    });
    m_countLabel->setObjectName("levelCount");
    m_banner->setObjectName("staleBanner");
    m_browser->searchBar()->setMaximumWidth(340);

    auto* toolbar = makeRow({m_pageSelector, {m_browser->searchBar(), 100}, m_countLabel});
    toolbar->addStretch(1);
    toolbar->addWidget(makeToolButton(m_add));
    toolbar->addWidget(makeToolButton(m_regenerate));
    toolbar->addWidget(makeToolButton(m_export, true));

    auto* progress = new ProgressStrip(m_importController->job());
    connect(m_importController, &LevelImportController::started, progress, &ProgressStrip::setText);

    auto* card = new Card;
    m_pages = new QStackedLayout;
    card->body()->addLayout(toolbar);
    card->body()->addWidget(progress);
    card->body()->addLayout(m_pages, 1);
    card->body()->addWidget(m_banner);
    m_pages->addWidget(makeEmptyState());
    m_pages->addWidget(m_browser);
    m_pages->addWidget(m_chapters);
    m_pages->addWidget(m_text);
    m_pages->addWidget(m_settings);
    return card;
}

QWidget* CampaignWorkspace::makeEmptyState()
{
    auto* emptyState =
        new EmptyState(Icon::Campaign, tr("No levels yet"),
                       tr("A campaign turns a difficulty curve into as many fair levels as you need. "
                          "Generate one, then lock, reroll and reorder until it plays well."));
    const auto addButton = [&](const char* name, const QString& text, const auto& handler) {
        QPushButton* button = emptyState->addButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, handler);
    };
    addButton("newCampaign", tr("New campaign…"), [this] { m_importController->promptForLevelRange(); });
    addButton("openExample", tr("Open the example"), [this] { navigator().openExample(); });
    addButton("importPack", tr("Import a pack…"), [this] { m_importController->promptForImportFile(); });
    return emptyState;
}

QWidget* CampaignWorkspace::makeSideCard()
{
    auto* problems = new ProblemList(*m_audit);
    connect(problems, &ProblemList::levelSelected, this, &CampaignWorkspace::revealLevel);
    connect(problems, &ProblemList::levelOpened, this,
            [this](const std::string& id) { navigator().openProjectLevel(id); });

    m_sidePageSelector->setObjectName("campaignSide");
    m_sidePageSelector->addSegment(tr("Level"), tr("The selected level"));
    m_sidePageSelector->addSegment(tr("Problems"),
                                   tr("Unfair levels, repeats, and where effort strays from the curve"));
    auto* card = new Card;
    auto* pages = new QStackedLayout;
    card->body()->addWidget(m_sidePageSelector);
    card->body()->addLayout(pages, 1);
    pages->addWidget(m_inspector);
    pages->addWidget(problems);
    connect(m_sidePageSelector, &SegmentedControl::activated, pages, &QStackedLayout::setCurrentIndex);
    return card;
}

void CampaignWorkspace::showPage(Page page)
{
    const bool hasLevels = !document().project().levels.empty();
    m_pageSelector->setCurrentIndex(static_cast<int>(page));
    m_browser->searchBar()->setVisible(hasLevels && isBrowserPage());
    m_sideCard->setVisible(hasLevels && page != Page::Chapters && page != Page::Text);
    if (page == Page::Chapters) {
        m_chapters->refresh();
        m_pages->setCurrentWidget(m_chapters);
    } else if (page == Page::Text) {
        m_text->refresh();
        m_pages->setCurrentWidget(m_text);
    } else if (page == Page::Settings) {
        m_settings->refresh();
        m_pages->setCurrentWidget(m_settings);
    } else {
        m_browser->setView(page == Page::Table ? LevelBrowser::View::Table : LevelBrowser::View::Thumbnails);
        m_pages->setCurrentIndex(hasLevels ? m_pages->indexOf(m_browser) : 0);
    }
    // These pages also use the width of m_sideCard, so their minimum size must not count while it is visible.
    for (QWidget* widePage : std::initializer_list<QWidget*>{m_chapters, m_text})
        widePage->setSizePolicy(widePage == m_pages->currentWidget() ? QSizePolicy::Preferred
                                                                     : QSizePolicy::Ignored,
                                QSizePolicy::Preferred);
    refreshBanner();
}

void CampaignWorkspace::showEvent(QShowEvent* event)
{
    Workspace::showEvent(event);
    refresh();
}

void CampaignWorkspace::refresh()
{
    if (!isVisible())
        return;
    const Immutable<Project> project = document().state().project;
    m_browser->model().setProject(project);
    showPage(static_cast<Page>(m_pageSelector->currentIndex()));
    m_regenerate->setEnabled(!project->levels.empty());
    m_importTargets->setEnabled(!project->levels.empty());
    m_curve->refresh();
    refreshSelection();
    m_audit->analyzeProject(project, document().playtests().attempts());
}

void CampaignWorkspace::refreshSelection()
{
    const std::vector<NumberedLevel> selected = m_browser->selectedLevels();
    // A command must not change a level that no page shows.
    m_commands->refresh(m_sideCard->isHidden() ? std::vector<NumberedLevel>() : selected);
    m_inspector->showSelection(selected);
    if (!selected.empty() && isBrowserPage()) {
        m_chapters->setCurrentChapter(selected.front().entry->placement.chapterId);
        m_curve->setCurrentChapter(selected.front().entry->placement.chapterId);
    }
    m_curve->markLevels(selected);

    const auto totalCount = std::ssize(m_browser->model().project().levels);
    const int visibleCount = m_browser->model().rowCount();
    m_countLabel->setVisible(totalCount > 0);
    m_countLabel->setText(visibleCount == totalCount ? LevelFormatter::formatLevelCount(totalCount)
                                                     : tr("%L1 of %L2").arg(visibleCount).arg(totalCount));
}

void CampaignWorkspace::refreshBanner()
{
    const auto staleCount = std::ssize(m_audit->staleLevels());
    if (!m_audit->settingsError().empty()) {
        m_banner->showMessage(formatAsSentence(m_audit->settingsError()), Tone::Bad);
        m_banner->addButton(tr("Open settings"), [this] { showPage(Page::Settings); });
    } else if (staleCount > 0) {
        m_banner->showMessage(tr("The current settings and templates would change %1.")
                                  .arg(LevelFormatter::formatLevelCount(staleCount)),
                              Tone::Accent);
        m_banner->addButton(tr("Review and regenerate…"), [this] { m_regenerate->trigger(); })
            ->setObjectName("reviewStale");
    } else if (const Project& project = document().project();
               !project.levels.empty() &&
               std::ranges::none_of(project.campaign.chapters, &Chapter::fitsEffort)) {
        m_banner->showMessage(
            tr("These levels take their clues from the clue share, and do not follow the curve."),
            Tone::Neutral);
        m_banner
            ->addButton(tr("Fit them to the curve…"),
                        [this] {
                            Project proposed = document().project();
                            for (Chapter& chapter : proposed.campaign.chapters)
                                chapter.fitsEffort = true;
                            ImpactDialog::reviewRegeneration(document(), std::move(proposed),
                                                             tr("Fit levels to the curve"), this);
                        })
            ->setObjectName("fitToCurve");
    } else {
        m_banner->hide();
    }
}

void CampaignWorkspace::refreshProblemCount()
{
    const std::vector<Problem>& problems = m_audit->problems();
    QToolButton* segment = m_sidePageSelector->segment(1);
    segment->setText(problems.empty() ? tr("Problems") : tr("Problems (%L1)").arg(problems.size()));
    const bool hasUnfairLevel = !problems.empty() && problems.front().isUnfair();
    segment->setIcon(hasUnfairLevel ? makeIcon(getToneIcon(Tone::Bad), Tone::Bad) : QIcon());
    segment->setToolButtonStyle(hasUnfairLevel ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonTextOnly);
}

void CampaignWorkspace::commitEdits()
{
    for (NameListField* field : m_pages->currentWidget()->findChildren<NameListField*>())
        field->commitText();
    for (QAbstractSpinBox* box : findChildren<QAbstractSpinBox*>()) {
        if (box->hasFocus())
            box->interpretText();
    }
}

bool CampaignWorkspace::isBrowserPage() const
{
    return m_pageSelector->currentIndex() <= static_cast<int>(Page::Table);
}

void CampaignWorkspace::importTargets(const QString& path)
{
    Project proposed = document().project();
    const Result<std::map<int, int>> targets = loadFile(path, readTargets);
    if (const Result<> stored = targets ? setLevelTargets(proposed, *targets) : targets.error(); !stored)
        navigator().prompts().showError(tr("Import targets"), stored.error());
    else
        ImpactDialog::reviewRegeneration(document(), std::move(proposed), tr("Import targets"), this);
}

void CampaignWorkspace::revealLevel(const std::string& id)
{
    m_browser->model().setProject(document().state().project);
    if (!isBrowserPage())
        showPage(Page::Thumbnails);
    m_browser->revealLevels({id});
    refreshSelection();
}

bool CampaignWorkspace::importFile(const QString& path)
{
    // A spreadsheet without the columns of a CSV export may hold a grid.
    if (!path.endsWith(".json", Qt::CaseInsensitive) &&
        !(hasSpreadsheetSuffix(path) && loadFile(path, readLevelCsv)))
        return false;
    m_importController->importFile(path);
    return true;
}

} // namespace runegrid::inline ui
