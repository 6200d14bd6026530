#include "ui/workspaces/campaign/LevelInspector.h"

#include "model/project/SlotPlan.h"
#include "ui/dialogs/impact/LevelFormatter.h"
#include "ui/dialogs/shipping/TranslationFields.h"
#include "ui/document/EffortFormat.h"
#include "ui/document/SentenceFormat.h"
#include "ui/graphics/render/BoardScene.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/widgets/controls/Badge.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/EmptyState.h"
#include "ui/widgets/controls/EnumCombo.h"
#include "ui/workspaces/campaign/AlternativesStrip.h"
#include "ui/workspaces/campaign/LevelTableModel.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedLayout>
#include <QToolButton>

namespace runegrid::inline ui {
namespace {

QString formatLevelDetails(const NumberedLevel& numberedLevel, const Campaign& campaign)
{
    const Level& level = numberedLevel.entry->level;
    const LevelRole role = numberedLevel.entry->placement.role;
    const QString roleSuffix =
        role == LevelRole::Normal ? QString() : " · " + formatEnumLabel(enumToString(role));
    const std::array origins{LevelInspector::tr("Planned by the campaign"),
                             LevelInspector::tr("From a chosen recipe"), LevelInspector::tr("Made by hand")};
    return QStringList{formatLevelChapter(*numberedLevel.entry, campaign) + roleSuffix,
                       QString::fromStdString(level.recipe.group) + " · " +
                           formatEnumLabel(enumToString(level.recipe.phase)),
                       level.recipe.templateName.empty() ? LevelInspector::tr("No template")
                                                         : QString::fromStdString(level.recipe.templateName),
                       LevelInspector::tr("%1 · %2")
                           .arg(formatClueCount(level.board.clues.size()))
                           .arg(formatEnumLabel(enumToString(level.tier))),
                       LevelInspector::tr("Effort %1\nTarget %2")
                           .arg(formatEffort(level.effort))
                           .arg(formatEffort(computeTargetEffort(campaign, numberedLevel))),
                       numberedLevel.entry->origin == Origin::Planned &&
                               numberedLevel.entry->overrides != LevelOverrides()
                           ? LevelInspector::tr("Has its own settings")
                           : origins[static_cast<std::size_t>(numberedLevel.entry->origin)]}
        .join('\n');
}

QString formatSelectionSummary(const std::vector<NumberedLevel>& selected)
{
    int lockedCount = 0;
    int approvedCount = 0;
    for (const NumberedLevel& level : selected) {
        lockedCount += level.entry->locked ? 1 : 0;
        approvedCount += level.entry->approved ? 1 : 0;
    }
    const auto [easiest, hardest] = std::ranges::minmax(
        selected, {}, [](const NumberedLevel& level) { return level.entry->level.effort; });
    return LevelInspector::tr("Effort %1 to %2\n%L3 approved, %L4 locked")
        .arg(formatEffort(easiest.entry->level.effort))
        .arg(formatEffort(hardest.entry->level.effort))
        .arg(approvedCount)
        .arg(lockedCount);
}

/// Does nothing if `field` already contains `text`, which preserves the cursor position during typing.
void showLevelText(QLineEdit& field, const std::string& text)
{
    if (field.text().toStdString() == text)
        return;
    field.setText(QString::fromStdString(text));
    field.setCursorPosition(0);
}

} // namespace

LevelInspector::LevelInspector(Document& document, const CampaignAudit& audit, const LevelCommands& commands,
                               QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_audit(audit),
      m_pages(new QStackedLayout),
      m_summary(new EmptyState(Icon::Pointer, {}, {})),
      m_board(new BoardWidget),
      m_number(makeLabel({}, TextRole::Heading)),
      m_status(new Badge),
      m_details(makeLabel({}, TextRole::Caption)),
      m_problems(makeParagraph({}, TextRole::Caption)),
      m_lockBanner(new Banner),
      m_title(new QLineEdit),
      m_subtitle(new QPlainTextEdit),
      m_notes(new QPlainTextEdit),
      m_translations(new TranslationFields(document)),
      m_alternatives(new AlternativesStrip)
{
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    for (const char* id : {"openLevel", "lockLevels", "approveLevels", "rerollLevels", "planLevels"}) {
        QAction* action = findAction(commands, id);
        QToolButton* button = makeToolButton(action, action->objectName() != "planLevels");
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        buttons->addWidget(button);
    }

    installColumn(this, {buttons, {m_pages, 1}});
    m_pages->addWidget(m_summary);
    m_pages->addWidget(makeScrollArea(makeLevelPage()));

    for (QWidget* field : std::initializer_list<QWidget*>{m_title, m_subtitle, m_notes})
        field->installEventFilter(this);
    connect(m_title, &QLineEdit::textEdited, this, &LevelInspector::commitLevelText);
    connect(m_subtitle, &QPlainTextEdit::textChanged, this, &LevelInspector::commitLevelText);
    connect(m_notes, &QPlainTextEdit::textChanged, this, [this] {
        m_document.editProject(
            tr("Edit notes"),
            [&](Project& project) {
                setLevelNotes(project, m_levelId, m_notes->toPlainText().toStdString());
            },
            "notes " + QString::fromStdString(m_levelId));
    });
    connect(m_alternatives, &AlternativesStrip::picked, this, &LevelInspector::applyAlternative);
    connect(&audit, &CampaignAudit::problemsChanged, this, &LevelInspector::showProblems);
    connect(&audit, &CampaignAudit::shippingStatusChanged, this, &LevelInspector::showProblems);
    connect(&audit, &CampaignAudit::stalenessChanged, this, &LevelInspector::showProblems);
    showSelection({});
}

QWidget* LevelInspector::makeLevelPage()
{
    m_board->setInteractive(false);
    m_board->setFixedSize(148, 148);
    m_board->setAccessibleName(tr("The selected level's board"));
    m_details->setMinimumWidth(1);
    m_problems->setObjectName("levelFindings");
    setAccessibleInfo(m_title, "levelTitle", tr("Title"),
                      tr("What players see. A rewritten title survives regenerating."));
    setAccessibleInfo(m_subtitle, "levelSubtitle", tr("Subtitle"),
                      tr("A line under the title that invites players to look in a useful way."));
    setAccessibleInfo(m_notes, "levelNotes", tr("Notes"), tr("Saved in the project, and never exported."));
    // A visible widget without a parent would be a window.
    m_lockBanner->setParent(this);
    m_lockBanner->showMessage(tr("The lock protects the text too."), Tone::Neutral);
    const auto unlockLevel = [this] {
        m_document.editProject(tr("Unlock level"),
                               [this](Project& project) { lockLevels(project, {m_levelId}, false); });
        m_title->setFocus();
    };
    m_lockBanner->addButton(tr("Unlock"), unlockLevel)->setObjectName("unlockText");
    m_title->setPlaceholderText(tr("A level needs a title"));
    m_subtitle->setPlaceholderText(tr("Subtitle"));
    m_notes->setPlaceholderText(tr("Private: no export holds them"));
    m_subtitle->setTabChangesFocus(true);
    m_subtitle->setFixedHeight(2 * fontMetrics().lineSpacing() + 16);
    m_notes->setTabChangesFocus(true);
    m_notes->setMinimumHeight(48);
    m_notes->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    auto* detailsLayout =
        makeColumn({m_number, {m_status, 0, Qt::AlignLeft}, m_details, stretchItem}, spacing::gap / 2);
    auto* top = makeRow({m_board, {detailsLayout, 1}}, spacing::margin);

    auto* page = new QWidget;
    installColumn(page, {top,
                         m_problems,
                         m_lockBanner,
                         m_title,
                         m_subtitle,
                         m_translations,
                         m_alternatives,
                         makeLabel(tr("Notes"), TextRole::Section),
                         {m_notes, 1}});
    return page;
}

bool LevelInspector::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        // Block local undo and redo, because the document records typing. Block Enter in the single-line
        // subtitle.
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
               (watched == m_subtitle && key->matches(QKeySequence::InsertParagraphSeparator));
    }
    if (event->type() == QEvent::FocusOut) {
        m_document.endMerge();
        // An empty title is never committed, so restore the stored one.
        if (const NumberedLevel* level = findLevel(m_document.project(), m_levelId))
            showLevelText(*m_title, level->entry->level.title);
    }
    return false;
}

void LevelInspector::showSelection(const std::vector<NumberedLevel>& selected)
{
    m_pages->setCurrentIndex(selected.size() == 1 ? 1 : 0);
    if (selected.size() == 1)
        return showLevel(selected.front());
    m_levelId.clear();
    if (selected.empty())
        m_summary->setMessage(tr("No level selected"),
                              tr("Select a level to rewrite its title, add notes or pick another board. Ctrl "
                                 "and Shift select several."));
    else
        m_summary->setMessage(tr("%1 selected").arg(LevelFormatter::formatLevelCount(std::ssize(selected))),
                              formatSelectionSummary(selected));
}

void LevelInspector::showLevel(const NumberedLevel& numberedLevel)
{
    const ProjectLevel& entry = *numberedLevel.entry;
    m_levelId = entry.id;
    m_board->setScene(BoardScene::fromLevel(entry.level));
    m_number->setText(tr("Level %1").arg(numberedLevel.number));
    m_status->setStatus(LevelFormatter::formatStatus(entry), entry.approved ? Tone::Good
                                                             : entry.locked ? Tone::Accent
                                                                            : Tone::Neutral);
    m_details->setText(formatLevelDetails(numberedLevel, m_document.project().campaign));
    m_title->setReadOnly(entry.locked);
    m_subtitle->setReadOnly(entry.locked);
    m_title->setFrame(!entry.locked);
    m_subtitle->setFrameShape(entry.locked ? QFrame::NoFrame : QFrame::StyledPanel);
    m_lockBanner->setVisible(entry.locked);
    showLevelText(*m_title, entry.level.title);
    setPlainTextSilently(*m_subtitle, entry.level.subtitle);
    setPlainTextSilently(*m_notes, entry.notes);
    m_translations->showLevel(entry.id);
    m_alternatives->setLevel(m_document.state().project, numberedLevel.entry);
    showProblems();
}

void LevelInspector::showProblems()
{
    QStringList lines;
    for (const Problem& problem : m_audit.getLevelProblems(m_levelId))
        lines << LevelFormatter::getProblemName(problem.kind) + ". " + formatAsSentence(problem.message);
    if (m_audit.staleLevels().contains(m_levelId))
        lines << tr("Out of date. Regenerating would change it.");
    for (const std::string& sentence : formatShippingStatus(m_audit.getShippingStatus(m_levelId)))
        lines << QString::fromStdString(sentence);
    m_problems->setText(lines.join('\n'));
    m_problems->setHidden(lines.isEmpty());
}

void LevelInspector::commitLevelText()
{
    const auto retitle = [&](Project& project) {
        return retitleLevel(project, m_levelId, m_title->text().toStdString(),
                            m_subtitle->toPlainText().replace('\n', ' ').toStdString());
    };
    std::ignore = m_document.tryEditProject(tr("Rewrite level text"), retitle,
                                            "text " + QString::fromStdString(m_levelId));
}

void LevelInspector::applyAlternative(const Level& level)
{
    if (const NumberedLevel* current = findLevel(m_document.project(), m_levelId))
        std::ignore = m_document.tryEditProject(tr("Use an alternative"), [&](Project& project) {
            return putLevel(project, current->number, level, Origin::Chosen);
        });
}

} // namespace runegrid::inline ui
