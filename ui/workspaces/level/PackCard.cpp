#include "ui/workspaces/level/PackCard.h"

#include "model/base/Limits.h"
#include "model/project/ProjectEdits.h"
#include "ui/actions/PlatformShortcuts.h"
#include "ui/document/Document.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/board/BoardGallery.h"
#include "ui/workspaces/level/DraftEditor.h"
#include "ui/workspaces/level/DraftEvaluator.h"

#include <QAction>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

#include <utility>

namespace runegrid::inline ui {
namespace {

constexpr int packThumbnailSide = 54;

GalleryItem makePackItem(const NumberedLevel& numberedLevel)
{
    const Level& level = numberedLevel.entry->level;
    const QString group = QString::fromStdString(level.recipe.group);
    GalleryItem item;
    item.scene = BoardScene::fromLevel(level);
    item.scene.headers = false;
    item.title = PackCard::tr("Level %1").arg(numberedLevel.number);
    item.caption = numberedLevel.entry->locked ? PackCard::tr("Locked") : group;
    item.toolTip =
        PackCard::tr("%1\n%2, %3")
            .arg(QString::fromStdString(level.title), group, formatClueCount(level.board.clues.size()));
    return item;
}

} // namespace

PackCard::PackCard(Document& document, const DraftEvaluator& evaluator, DraftEditor& editor,
                   QAction* exportOverridesAction, QAction* lockAction, QWidget* parent)
    : Card(tr("Pack"), parent),
      m_document(document),
      m_evaluator(evaluator),
      m_editor(editor),
      m_number(new QSpinBox),
      m_commitButton(makePrimaryButton(tr("Keep as level"))),
      m_gallery(new BoardGallery),
      m_removeAction(new QAction(makeIcon(Icon::Delete), tr("Remove from the pack"), this)),
      m_lockAction(lockAction)
{
    setAccessibleInfo(m_number, "packNumber", tr("Level number to keep it under"),
                      tr("The generated level that this one replaces in the game"));
    setAccessibleInfo(
        m_commitButton, "keep", {},
        tr("Puts the level into the project. A new level is locked, so regenerating leaves it alone."));
    setAccessibleInfo(m_gallery, "packList", tr("Levels in the project"), {});
    // The button is disabled once it is clicked, which would pass the focus on to m_number.
    m_commitButton->setFocusPolicy(Qt::TabFocus);
    m_number->setRange(1, maxLevelNumber);
    m_gallery->setThumbnailSide(packThumbnailSide);
    m_gallery->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_gallery->setMinimumHeight(computeGalleryCardSize(packThumbnailSide).height());
    m_gallery->setPlaceholder(tr("Levels that you keep appear here and in Campaign."));
    m_removeAction->setObjectName("removeFromPack");
    m_removeAction->setShortcuts(getPlatformShortcuts(QKeySequence::Delete));
    m_removeAction->setShortcutContext(Qt::WidgetShortcut);
    m_gallery->addAction(m_removeAction);

    addHeaderWidget(makeToolButton(m_removeAction));
    addHeaderWidget(makeToolButton(exportOverridesAction, true));
    auto* row = makeRow({{m_commitButton, 1}, m_number, makeToolButton(m_lockAction)});
    body()->addWidget(m_gallery, 1);
    body()->addLayout(row);

    const auto openLevel = [this](int index) {
        m_editor.openProjectLevel(std::string(m_document.project().levels[index].entry->id));
    };
    connect(m_gallery, &BoardGallery::itemOpened, this, openLevel);
    connect(m_gallery, &BoardGallery::clicked, this,
            [openLevel](const QModelIndex& index) { openLevel(index.row()); });
    connect(m_gallery, &BoardGallery::currentItemChanged, this,
            [this](int index) { m_removeAction->setEnabled(index >= 0); });
    connect(m_removeAction, &QAction::triggered, this, &PackCard::removeCurrentLevel);
    connect(m_lockAction, &QAction::triggered, &editor, &DraftEditor::setSourceLocked);
    connect(m_commitButton, &QPushButton::clicked, this, &PackCard::commitDraft);
    connect(m_number, &QSpinBox::valueChanged, this, &PackCard::updateCommitButton);
    connect(&document, &Document::projectChanged, this, &PackCard::updateGallery);
    connect(&evaluator, &DraftEvaluator::draftChanged, this, &PackCard::syncWithDraft);
    connect(&evaluator, &DraftEvaluator::resultReady, this, &PackCard::updateCommitButton);
    connect(&editor, &DraftEditor::cancelled, this, &PackCard::syncWithDraft);
    updateGallery();
}

void PackCard::commitDraft()
{
    if (m_commitButton->isEnabled())
        m_editor.commitDraft(m_number->value());
}

QPushButton* PackCard::createCommitButton(const QString& objectName)
{
    QPushButton* button = makePrimaryButton({});
    setAccessibleInfo(button, objectName, {}, m_commitButton->toolTip());
    button->setFocusPolicy(m_commitButton->focusPolicy());
    const auto updateButton = [this, button] {
        button->setText(tr("Keep as level %1").arg(m_number->value()));
        button->setEnabled(m_commitButton->isEnabled());
    };
    connect(this, &PackCard::commitButtonUpdated, button, updateButton);
    connect(button, &QPushButton::clicked, this, &PackCard::commitDraft);
    updateButton();
    return button;
}

void PackCard::updateGallery()
{
    const Immutable<Project> project = m_document.state().project;
    const auto count = static_cast<int>(project->levels.size());
    setTitle(count > 0 ? tr("Pack (%L1)").arg(count) : tr("Pack"));
    m_gallery->setItems(count, [project](int index) { return makePackItem(project->levels[index]); });
    syncWithDraft();
}

void PackCard::syncWithDraft()
{
    const Draft& draft = m_evaluator.draft();
    if (std::exchange(m_draftNumber, draft.number) != draft.number)
        m_number->setValue(draft.number);
    const Project& project = m_document.project();
    const NumberedLevel* source = draft.sourceId.empty() ? nullptr : findLevel(project, draft.number);
    const int index = source ? static_cast<int>(source - project.levels.data()) : -1;
    m_gallery->setCurrentItem(index);
    const bool isLocked = source && source->entry->locked;
    m_lockAction->setEnabled(source != nullptr);
    m_lockAction->setChecked(isLocked);
    m_lockAction->setIcon(makeIcon(isLocked ? Icon::Lock : Icon::Unlock));
    m_removeAction->setEnabled(m_gallery->currentItem() >= 0);
    updateCommitButton();
}

void PackCard::updateCommitButton()
{
    const Draft& draft = m_evaluator.draft();
    const NumberedLevel* existingLevel = findLevel(m_document.project(), m_number->value());
    const bool isSource = existingLevel && existingLevel->entry->id == draft.sourceId;
    const bool isUnchanged = isSource && !draft.hasUncommittedChanges;
    m_commitButton->setEnabled(!isUnchanged && (m_evaluator.result()->level || m_evaluator.isGenerating()));
    emit commitButtonUpdated();
}

void PackCard::removeCurrentLevel()
{
    const int index = m_gallery->currentItem();
    if (index >= 0)
        m_editor.removeLevel(m_document.project().levels[index].number);
}

} // namespace runegrid::inline ui
