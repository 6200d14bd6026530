#include "ui/workspaces/playtests/PlaytestsWorkspace.h"

#include "ui/dialogs/export/ExportDialog.h"
#include "ui/dialogs/export/PlayInBrowser.h"
#include "ui/dialogs/impact/ImpactDialog.h"
#include "ui/document/MimeData.h"
#include "ui/document/PlaytestStore.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/EmptyState.h"
#include "ui/widgets/controls/ProgressStrip.h"
#include "ui/workspaces/playtests/PlaytestBoardCard.h"
#include "ui/workspaces/playtests/PlaytestPlots.h"
#include "ui/workspaces/playtests/PlaytestTable.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QSplitter>
#include <QStackedLayout>
#include <QToolButton>

namespace runegrid::inline ui {

PlaytestsWorkspace::PlaytestsWorkspace(Document& document, Navigator& navigator, QWidget* parent)
    : Workspace(document, navigator, parent),
      m_pages(new QStackedLayout),
      m_summary(makeLabel({}, TextRole::Muted)),
      m_errorBanner(new Banner),
      m_noticeBanner(new Banner),
      m_calibrationBanner(new Banner),
      m_table(new PlaytestTable),
      m_plots(new PlaytestPlots),
      m_boardCard(new PlaytestBoardCard)
{
    m_errorBanner->setObjectName("playtestErrors");
    m_noticeBanner->setObjectName("playtestNotice");
    m_calibrationBanner->setObjectName("calibrationResult");
    m_calibrationBanner->setClosable(true);
    registerActions();
    installColumn(this, {m_errorBanner, m_noticeBanner, {m_pages, 1}}, spacing::gap, spacing::margin);
    m_pages->addWidget(buildEmptyState());
    m_pages->addWidget(buildResults());

    connect(&document, &Document::projectChanged, this, [this] {
        // The calibration's result contains the project from before this edit.
        m_calibrationJob.cancel();
        m_calibrationBanner->hide();
        startAnalysis();
    });
    connect(&document.playtests(), &PlaytestStore::changed, this, &PlaytestsWorkspace::startAnalysis);
    connect(&document.playtests(), &PlaytestStore::imported, this,
            [&navigator](int newCount, int totalCount) {
                const QString added = trPlural("Added %n attempt.", "Added %n attempts.", newCount);
                navigator.showStatus(newCount == totalCount
                                         ? added
                                         : added + ' ' +
                                               trPlural("%n was already here.", "%n were already here.",
                                                        totalCount - newCount));
            });
    connect(m_table, &PlaytestTable::selectedLevelChanged, this, &PlaytestsWorkspace::showSelectedLevel);
    connect(m_table, &PlaytestTable::activated, findAction(*this, "openTestedLevel"), &QAction::trigger);
    connect(m_plots, &PlaytestPlots::levelClicked, m_table, &PlaytestTable::selectLevel);
    showReport(m_report);
}

void PlaytestsWorkspace::registerActions()
{
    menu()->setTitle(tr("&Playtests"));
    registerAction(
        menu(),
        {"exportPage",
         tr("&Export a playable page…"),
         {},
         Icon::Export,
         tr("Write one HTML file to send to testers"),
         tr("Export page…")},
        [this] { ExportDialog::openModal(document(), navigator(), {ExportFormat::Html}, window()); });
    registerAction(menu(),
                   {"playTestedLevelInBrowser", tr("Play in &browser"), Qt::SHIFT | Qt::Key_F5, Icon::Play,
                    tr("Play the selected level as testers do")},
                   [this] {
                       const LevelPlaytests* selected = m_table->selectedLevel();
                       playInBrowser(document(), navigator(),
                                     selected ? std::optional(selected->level) : std::nullopt, *this);
                   });
    registerAction(menu(),
                   {"openTestedLevel",
                    tr("&Open the level"),
                    {},
                    Icon::Level,
                    tr("Edit the selected level in the Level workspace")},
                   [this] {
                       if (const LevelPlaytests* selected = m_table->selectedLevel())
                           navigator().openProjectLevel(std::string(selected->level.entry->id));
                   });
    menu()->addSeparator();
    registerAction(menu(),
                   {"addLogs",
                    tr("&Add logs…"),
                    {},
                    Icon::Import,
                    tr("Import the logs that testers sent. You can also drop or paste them.")},
                   [this] {
                       const QStringList paths = navigator().prompts().getOpenFilePaths(
                           tr("Add playtest logs"), tr("Playtest logs (*.json *.txt);;All files (*)"));
                       if (!paths.isEmpty())
                           document().playtests().importFiles(paths);
                   });
    registerAction(menu(), {"pasteLogs", tr("&Paste a log"), QKeySequence::Paste}, [this] { pasteLogs(); });
    QMenu* testerMenu = menu()->addMenu(tr("&Remove a tester"));
    testerMenu->setObjectName("removeTester");
    connect(testerMenu, &QMenu::aboutToShow, this, [this, testerMenu] { populateTesterMenu(*testerMenu); });
    menu()->addSeparator();
    registerAction(
        menu(),
        {"calibrate",
         tr("&Calibrate"),
         {},
         Icon::Target,
         tr("Fit the player profile to these logs, and adopt it if it predicts better. No board changes.")},
        [this] { startCalibration(); });
}

QWidget* PlaytestsWorkspace::buildEmptyState()
{
    auto* emptyState = new EmptyState(
        Icon::Playtests, tr("No playtests yet"),
        tr("Export a playable page and send it to your testers. It needs no server and no account. "
           "Drop or paste the logs that they send back to see where they stall, and to calibrate effort on "
           "them."));
    const auto addButton = [&](const QString& actionId, const QString& text) {
        QPushButton* button = emptyState->addButton(text);
        button->setObjectName(actionId + "Button");
        connect(button, &QPushButton::clicked, findAction(*this, actionId), &QAction::trigger);
    };
    addButton("exportPage", tr("Export a playable page…"));
    addButton("playTestedLevelInBrowser", tr("Play in browser"));
    addButton("addLogs", tr("Add logs…"));
    auto* card = new Card;
    card->body()->addWidget(emptyState);
    return card;
}

QWidget* PlaytestsWorkspace::buildResults()
{
    m_summary->setObjectName("playtestSummary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QAction* calibrate = findAction(*this, "calibrate");
    QPushButton* calibrateButton = setUpButton(makePrimaryButton(tr("Calibrate")), "calibrateButton",
                                               calibrate->toolTip(), [calibrate] { calibrate->trigger(); });
    auto* progress = new ProgressStrip(m_calibrationJob);
    progress->setText(tr("Calibrating"));
    const auto makeButton = [this](const QString& id) { return makeToolButton(findAction(*this, id), true); };

    auto* tableCard = new Card;
    tableCard->body()->addLayout(
        makeRow({{m_summary, 1}, makeButton("addLogs"), makeButton("exportPage"), calibrateButton}));
    tableCard->body()->addWidget(progress);
    tableCard->body()->addWidget(m_calibrationBanner);
    tableCard->body()->addWidget(m_table, 1);
    m_boardCard->body()->addLayout(makeRow(
        {stretchItem, makeButton("openTestedLevel"), makeButton("playTestedLevelInBrowser"), stretchItem}));

    QSplitter* rows = makeSplitter("playtestRows", Qt::Vertical, {tableCard, m_plots}, {580, 420});
    rows->setCollapsible(1, true);
    return makeSplitter("playtestColumns", Qt::Horizontal, {rows, m_boardCard}, {1700, 840});
}

void PlaytestsWorkspace::revealLevel(const std::string& id)
{
    m_table->selectLevel(id);
}

bool PlaytestsWorkspace::importFile(const QString& path)
{
    document().playtests().importFiles({path});
    return true;
}

void PlaytestsWorkspace::showEvent(QShowEvent* event)
{
    Workspace::showEvent(event);
    startAnalysis();
}

void PlaytestsWorkspace::pasteLogs()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QStringList paths = data ? getLocalFilePaths(*data) : QStringList();
    if (paths.isEmpty())
        document().playtests().importText(QGuiApplication::clipboard()->text());
    else
        document().playtests().importFiles(paths);
}

void PlaytestsWorkspace::populateTesterMenu(QMenu& testerMenu)
{
    testerMenu.clear();
    for (const auto& [tester, attempts] : document().playtests().attempts()->attemptsByTester()) {
        const QString label = tr("%1 (%2)").arg(QString::fromStdString(tester).simplified(),
                                                trPlural("%n attempt", "%n attempts", std::ssize(attempts)));
        testerMenu.addAction(QString(label).replace('&', "&&"), this, [this, label, name = tester] {
            if (navigator().prompts().askQuestion(
                    {tr("Remove %1?").arg(label),
                     tr("The project's copies of this tester's logs go to the trash."),
                     {tr("&Remove")}}))
                document().playtests().removeTester(name);
        });
    }
    if (testerMenu.isEmpty())
        testerMenu.addAction(tr("No testers"))->setEnabled(false);
}

void PlaytestsWorkspace::startCalibration()
{
    using Outcome = std::pair<Calibration, Project>;
    m_calibrationBanner->hide();
    m_calibrationJob.start(
        [project = document().state().project,
         attempts = document().playtests().attempts()](const JobContext& context) -> Result<Outcome> {
            const Result<Calibration> calibration =
                calibrateProfile(analyzePlaytests(*project, *attempts), project->library->players, context);
            if (!calibration)
                return calibration.error();
            Outcome outcome{*calibration, *project};
            if (calibration->isImprovement)
                adoptProfile(outcome.second, calibration->profile, context);
            return outcome;
        },
        [this](Result<Outcome> outcome) {
            if (!outcome) {
                m_calibrationBanner->showMessage(formatAsSentence(outcome.error().message), Tone::Bad);
                return;
            }
            document().setProject(tr("Calibrate"), std::move(outcome->second));
            showCalibration(outcome->first);
        });
}

void PlaytestsWorkspace::showCalibration(const Calibration& calibration)
{
    const QString errors = formatAsSentence(formatCalibration(calibration));
    if (!calibration.isImprovement) {
        m_calibrationBanner->showMessage(tr("%1 The profile is unchanged.").arg(errors), Tone::Neutral);
        return;
    }
    m_calibrationBanner->showMessage(
        tr("%1 The new profile is adopted, and no board has changed.").arg(errors), Tone::Good);
    m_calibrationBanner
        ->addButton(tr("Regenerate…"),
                    [this] {
                        ImpactDialog::reviewRegeneration(document(), document().project(),
                                                         tr("Regenerate levels"), this);
                    })
        ->setObjectName("regenerateCalibrated");
}

void PlaytestsWorkspace::startAnalysis()
{
    if (!isVisible())
        return;
    const Immutable<Project> project = document().state().project;
    m_reportJob.start(
        [project, attempts = document().playtests().attempts()](const JobContext&) {
            return std::make_shared<const PlaytestReport>(analyzePlaytests(*project, *attempts));
        },
        [this](const std::shared_ptr<const PlaytestReport>& report) { showReport(report); });
}

void PlaytestsWorkspace::showReport(const std::shared_ptr<const PlaytestReport>& report)
{
    m_report = report;
    const bool hasResults = !report->levels.empty();
    m_pages->setCurrentIndex(hasResults ? 1 : 0);
    for (const char* id : {"calibrate", "openTestedLevel"})
        findAction(*this, id)->setEnabled(hasResults);
    m_summary->setText(QStringList{trPlural("%n tester", "%n testers", std::ssize(report->testers)),
                                   trPlural("%n attempt", "%n attempts", report->attemptCount),
                                   trPlural("%n level", "%n levels", std::ssize(report->levels))}
                           .join(" · "));
    m_plots->setReport(report, document().project());
    m_table->setReport(report);
    refreshBanners();
}

void PlaytestsWorkspace::showSelectedLevel()
{
    const LevelPlaytests* selected = m_table->selectedLevel();
    m_plots->markLevel(selected);
    if (selected)
        m_boardCard->showLevel(*selected, m_report->testers);
}

void PlaytestsWorkspace::refreshBanners()
{
    constexpr qsizetype maxErrorLineCount = 4;
    PlaytestStore& store = document().playtests();
    QStringList errors = store.errors().mid(0, maxErrorLineCount);
    if (store.errors().size() > maxErrorLineCount)
        errors << tr("And %1 more.").arg(store.errors().size() - maxErrorLineCount);
    m_errorBanner->showMessage(errors.join('\n'), Tone::Warn);
    m_errorBanner->addButton(tr("Dismiss"), [&store] { store.clearErrors(); });
    m_errorBanner->setToolTip(makePlainToolTip(store.errors().join('\n')));

    QStringList notices;
    if (const std::string excluded = formatExcludedAttempts(*m_report); !excluded.empty())
        notices << formatAsSentence(excluded);
    if (store.directory().isEmpty() && !store.attempts()->empty())
        notices << tr("Save the project to keep these logs with it.");
    m_noticeBanner->showMessage(notices.join(' '), Tone::Accent);
}

} // namespace runegrid::inline ui
