#include "ui/workspaces/campaign/LevelCommands.h"

#include "generator/campaign/Alternatives.h"
#include "generator/campaign/ProjectGrowth.h"
#include "model/project/ChapterEdits.h"
#include "ui/actions/PlatformShortcuts.h"
#include "ui/dialogs/export/ExportDialog.h"
#include "ui/dialogs/impact/ImpactDialog.h"
#include "ui/dialogs/impact/LevelFormatter.h"
#include "ui/document/Navigator.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"
#include "ui/workspaces/campaign/LevelBrowser.h"
#include "ui/workspaces/campaign/LevelPlanDialog.h"

#include <QInputDialog>
#include <QMenu>

namespace runegrid::inline ui {

LevelCommands::LevelCommands(Document& document, Navigator& navigator, LevelBrowser& browser)
    : QObject(&browser), m_document(document), m_navigator(navigator), m_browser(browser)
{
    QAction* open = addCommand(
        {"openLevel", tr("&Open"), tr("Ctrl+Return"), Icon::Edit,
         tr("Edit or playtest the level in the Level workspace.")},
        [this] { m_navigator.openProjectLevel(std::string(m_browser.currentLevel()->entry->id)); });
    addCommand({"lockLevels", tr("&Lock"), tr("Ctrl+L"), Icon::Lock,
                tr("Freeze the table, runes, clues and text against every later change.")},
               [this] { setLocked(findAction(*this, "lockLevels")->isChecked()); })
        ->setCheckable(true);
    addCommand({"approveLevels", tr("&Approve"), tr("Ctrl+K"), Icon::Check,
                tr("Mark as finished. A level whose board changes is a draft again.")},
               [this] { setApproved(findAction(*this, "approveLevels")->isChecked()); })
        ->setCheckable(true);
    addCommand({"rerollLevels", tr("&Reroll"), tr("Ctrl+R"), Icon::Dice,
                tr("Draw another board from the same recipe.")},
               [this] { rerollSelection(false); });
    addCommand({"rerollClues", tr("Reroll, &keeping the table"), tr("Ctrl+Shift+R"), Icon::Dice,
                tr("Draw other clues on the same table.")},
               [this] { rerollSelection(true); });
    addCommand({"replanLevels",
                tr("&Plan afresh…"),
                {},
                Icon::Wand,
                tr("Take the level that the campaign's settings give for this position in its chapter.")},
               [this] { ImpactDialog::reviewReplanning(m_document, m_browser.selectedIds(), &m_browser); });
    addCommand({"planLevels",
                tr("Settings for the selectio&n…"),
                {},
                Icon::Sliders,
                tr("Give these levels their own groups, templates, rules, role or targets.")},
               [this] { (new LevelPlanDialog(m_document, m_browser.selectedLevels(), &m_browser))->open(); });
    addCommand({"splitChapter",
                tr("Start a &chapter here"),
                {},
                Icon::Flag,
                tr("Move this level and the rest of its chapter into a new chapter.")},
               [this] { splitAtSelection(); });
    addCommand({"insertLevel", tr("&Insert a level after"), tr("Ctrl+Shift+I"), Icon::Add,
                tr("Insert a new level like this one, in the same chapter.")},
               [this] { insertAfterCurrent(); });
    addCommand({"duplicateLevels", tr("&Duplicate"), tr("Ctrl+D"), Icon::Duplicate,
                tr("Insert a copy after each selected level.")},
               [this] { duplicateSelection(); });
    addCommand({"moveEarlier", tr("Move &earlier"), tr("Alt+Left"), Icon::Left,
                tr("Move one place toward the start.")},
               [this] { moveSelectionByOne(-1); });
    addCommand(
        {"moveLater", tr("Move la&ter"), tr("Alt+Right"), Icon::Right, tr("Move one place toward the end.")},
        [this] { moveSelectionByOne(1); });
    addCommand({"moveLevels", tr("&Move to…"), tr("Ctrl+M"), Icon::Target, tr("Move to a level number.")},
               [this] { promptForMoveTarget(); });
    QAction* remove = addCommand({"deleteLevels", tr("Delete"), QKeySequence::Delete, Icon::Delete,
                                  tr("Delete the selected levels; later ones close up.")},
                                 [this] { deleteSelection(); });
    addCommand({"exportSelected",
                tr("E&xport selection…"),
                {},
                Icon::Export,
                tr("Write only the selected levels, as a picture or in any other format.")},
               [this] {
                   ExportDialog::openModal(m_document, m_navigator,
                                           {ExportFormat::Png, m_browser.selectedLevels()}, &m_browser);
               });
    // Limit the shortcut to the browser, because the plot and the settings handle Delete themselves.
    remove->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    browser.addAction(remove);

    connect(&browser, &LevelBrowser::openRequested, open, &QAction::trigger);
    connect(&browser, &LevelBrowser::moveRequested, this, &LevelCommands::moveSelection);
    connect(&browser, &LevelBrowser::reorderRejected, this, [this] {
        m_navigator.showStatus(tr("Sort the table by number to reorder levels by dragging."));
    });
    connect(&browser, &LevelBrowser::menuRequested, this, [this](QPoint position) {
        auto* menu = new QMenu(&m_browser);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addToMenu(*menu);
        menu->popup(position);
    });
    // A running job was started from the previous project state, so its result is stale.
    connect(&document, &Document::projectChanged, &m_job, &Job::cancel);
}

QAction* LevelCommands::addCommand(ActionInfo info, const std::function<void()>& handler)
{
    if (!info.shortcut.isEmpty())
        info.toolTip += '\n' + getPlatformShortcuts(info.shortcut).front().toString(QKeySequence::NativeText);
    info.toolTip = makePlainToolTip(info.toolTip);
    return registerAction(this, info, [this, handler] {
        if (m_browser.currentLevel() != nullptr)
            handler();
    });
}

void LevelCommands::addToMenu(QMenu& menu) const
{
    addActionsToMenu(menu, *this,
                     {"openLevel", "lockLevels", "approveLevels", "", "rerollLevels", "rerollClues",
                      "replanLevels", "planLevels", "", "splitChapter", "insertLevel", "duplicateLevels",
                      "moveEarlier", "moveLater", "moveLevels", "deleteLevels", "", "exportSelected"});
}

void LevelCommands::refresh(const std::vector<NumberedLevel>& selected)
{
    const auto allHaveFlag = [&](bool ProjectLevel::*flag) {
        return !selected.empty() &&
               std::ranges::all_of(selected, [&](const NumberedLevel& level) { return *level.entry.*flag; });
    };
    for (QAction* action : getActions(*this))
        action->setEnabled(!selected.empty());
    const bool locked = allHaveFlag(&ProjectLevel::locked);
    findAction(*this, "lockLevels")->setChecked(locked);
    findAction(*this, "approveLevels")->setChecked(allHaveFlag(&ProjectLevel::approved));
    for (const char* id : {"rerollLevels", "rerollClues", "replanLevels", "planLevels"})
        findAction(*this, id)->setEnabled(!selected.empty() && !locked);
}

template <typename Change>
auto LevelCommands::applyEdit(const QString& text, const Change& change)
{
    auto result = m_document.tryEditProject(text, change);
    if (!result)
        m_navigator.prompts().showError(text, formatAsSentence(result.error().message));
    return result;
}

void LevelCommands::setLocked(bool locked)
{
    const LevelIds ids = m_browser.selectedIds();
    m_document.editProject(
        (locked ? tr("Lock %1") : tr("Unlock %1")).arg(LevelFormatter::formatLevelCount(std::ssize(ids))),
        [&](Project& project) { lockLevels(project, ids, locked); });
}

void LevelCommands::setApproved(bool approved)
{
    const LevelIds ids = m_browser.selectedIds();
    m_document.editProject((approved ? tr("Approve %1") : tr("Return %1 to draft"))
                               .arg(LevelFormatter::formatLevelCount(std::ssize(ids))),
                           [&](Project& project) { approveLevels(project, ids, approved); });
}

void LevelCommands::rerollSelection(bool keepTable)
{
    const LevelIds ids = m_browser.selectedIds();
    if (ids.size() > 1) {
        ImpactDialog::reviewRerolling(m_document, ids, keepTable, &m_browser);
        return;
    }
    m_job.start(
        [project = m_document.state().project, ids, keepTable](const JobContext& context) {
            return computeRerollImpact(*project, ids,
                                       keepTable ? RerollMode::KeepTable : RerollMode::NewTable, context);
        },
        [this](Result<Impact> impact) {
            std::ignore = applyEdit(tr("Reroll level"), [&](Project& project) -> Result<> {
                if (!impact)
                    return impact.error();
                if (!impact->failedLevels.empty())
                    return Error{impact->failedLevels.front().reason};
                applyChanges(project, impact->changes);
                return {};
            });
        });
}

void LevelCommands::insertAfterCurrent()
{
    const int number = m_browser.currentLevel()->number;
    m_job.start([project = m_document.state().project,
                 number](const JobContext& context) { return insertLevelAfter(*project, number, context); },
                [this, number](Result<Project> extended) {
                    const Result<> inserted =
                        applyEdit(tr("Insert a level"), [&](Project& project) -> Result<> {
                            if (!extended)
                                return extended.error();
                            project = *std::move(extended);
                            return {};
                        });
                    if (inserted)
                        m_browser.revealLevels(getIdsInRange(m_document.project(), number + 1, number + 1));
                });
}

void LevelCommands::splitAtSelection()
{
    const std::string id = m_browser.selectedLevels().front().entry->id;
    std::ignore =
        applyEdit(tr("Start a chapter"), [&](Project& project) { return splitChapter(project, id); });
}

void LevelCommands::duplicateSelection()
{
    const LevelIds ids = m_browser.selectedIds();
    const Result<LevelIds> copies =
        applyEdit(tr("Duplicate %1").arg(LevelFormatter::formatLevelCount(std::ssize(ids))),
                  [&](Project& project) { return duplicateLevels(project, ids); });
    if (copies && !copies->empty())
        m_browser.revealLevels(*copies);
}

void LevelCommands::moveSelection(int beforeNumber)
{
    const LevelIds ids = m_browser.selectedIds();
    m_document.editProject(tr("Move %1").arg(LevelFormatter::formatLevelCount(std::ssize(ids))),
                           [&](Project& project) { moveLevels(project, ids, beforeNumber); });
    m_browser.scrollToCurrent();
}

void LevelCommands::moveSelectionByOne(int direction)
{
    const std::vector<NumberedLevel> selected = m_browser.selectedLevels();
    const Project& project = m_document.project();
    const NumberedLevel* boundaryLevel =
        findLevel(project, (direction < 0 ? selected.front() : selected.back()).number);
    if (boundaryLevel != (direction < 0 ? &project.levels.front() : &project.levels.back()))
        moveSelection(direction < 0 ? std::prev(boundaryLevel)->number
                                    : std::next(boundaryLevel)->number + 1);
}

void LevelCommands::promptForMoveTarget()
{
    auto* dialog = new QInputDialog(&m_browser);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Move levels"));
    dialog->setLabelText(tr("New number of the first selected level:"));
    dialog->setIntRange(1, m_document.project().levels.back().number);
    dialog->setIntValue(m_browser.selectedLevels().front().number);
    connect(dialog, &QInputDialog::intValueSelected, this, [this](int number) {
        // The count of unselected levels before the target must equal the count of levels numbered below
        // `number`.
        const LevelIds ids = m_browser.selectedIds();
        const std::vector<NumberedLevel>& levels = m_document.project().levels;
        auto precedingCount =
            std::ranges::lower_bound(levels, number, {}, &NumberedLevel::number) - levels.begin();
        const auto next = std::ranges::find_if(levels, [&](const NumberedLevel& level) {
            return !ids.contains(level.entry->id) && precedingCount-- == 0;
        });
        moveSelection(next == levels.end() ? getNextLevelNumber(m_document.project()) : next->number);
    });
    dialog->open();
}

void LevelCommands::deleteSelection()
{
    LevelIds idsToDelete;
    LevelIds unlockedIds;
    for (const NumberedLevel& level : m_browser.selectedLevels()) {
        idsToDelete.insert(level.entry->id);
        if (!level.entry->locked)
            unlockedIds.insert(level.entry->id);
    }
    const int firstNumber = m_browser.selectedLevels().front().number;
    if (unlockedIds.size() < idsToDelete.size()) {
        Question question{
            tr("Delete locked levels?"),
            tr("Locked, of the selected levels: %L1.").arg(idsToDelete.size() - unlockedIds.size()),
            {tr("Delete &all")}};
        if (!unlockedIds.empty())
            question.choices.prepend(tr("&Keep the locked ones"));
        const std::optional<int> answer = m_navigator.prompts().askQuestion(question);
        if (!answer)
            return;
        if (!unlockedIds.empty() && *answer == 0)
            idsToDelete = unlockedIds;
    }
    m_document.editProject(tr("Delete %1").arg(LevelFormatter::formatLevelCount(std::ssize(idsToDelete))),
                           [&](Project& project) { deleteLevels(project, idsToDelete); });
    if (const NumberedLevel* next = findLevel(m_document.project(), firstNumber))
        m_browser.selectIfVisible({next->entry->id});
}

} // namespace runegrid::inline ui
