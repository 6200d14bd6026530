#include "ui/workspaces/templates/LibraryPanel.h"

#include "model/formats/TemplateFormat.h"
#include "model/io/Files.h"
#include "ui/actions/ActionRegistry.h"
#include "ui/dialogs/impact/ImpactDialog.h"
#include "ui/dialogs/impact/LevelFormatter.h"
#include "ui/document/Navigator.h"
#include "ui/style/Controls.h"
#include "ui/widgets/controls/EnumCombo.h"
#include "ui/widgets/controls/SegmentedControl.h"
#include "ui/workspaces/templates/EntryList.h"
#include "ui/workspaces/templates/LibrarySelection.h"
#include "ui/workspaces/templates/MaskField.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QStringListModel>
#include <QToolButton>

namespace runegrid::inline ui {
namespace {

QString getTemplateFileFilter()
{
    return LibraryPanel::tr("Templates (*.json)");
}

/// Counts the levels that use each of `names`, in a single pass because the project may be large.
std::vector<int> countUsesByItem(const Project& project, LibraryKind kind,
                                 const std::vector<std::string>& names)
{
    std::map<std::string_view, int> countsByName;
    for (const NumberedLevel& level : project.levels) {
        const Recipe& recipe = level.entry->level.recipe;
        ++countsByName[kind == LibraryKind::Template ? recipe.templateName : recipe.shape];
    }
    std::vector<int> useCounts(names.size());
    for (std::size_t index = 0; index < names.size(); ++index) {
        for (const auto& [name, count] : countsByName)
            useCounts[index] += equalsIgnoreCase(name, names[index]) ? count : 0;
    }
    return useCounts;
}

} // namespace

LibraryPanel::LibraryPanel(LibrarySelection& selection, Navigator& navigator, QMenu& menu, QWidget* parent)
    : Card({}, parent),
      m_selection(selection),
      m_navigator(navigator),
      m_kinds(new SegmentedControl),
      m_list(new EntryList),
      m_referencesView(new QListView),
      m_referencesModel(new QStringListModel(this))
{
    m_kinds->setObjectName("libraryKinds");
    m_kinds->addSegment(tr("Templates"), tr("A template says where clues are placed and which survive"));
    m_kinds->addSegment(tr("Shapes"), tr("A shape draws the clues of any template toward some cells"));
    setAccessibleInfo(m_list, "libraryItems", tr("Templates and shapes"));
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    setAccessibleInfo(m_referencesView, "itemUsers", tr("Levels that use it"),
                      tr("Double-click a level to open it."));
    m_referencesView->setModel(m_referencesModel);
    m_referencesView->setFrameShape(QFrame::NoFrame);
    m_referencesView->setUniformItemSizes(true);
    m_referencesView->setLayoutMode(QListView::Batched);
    m_referencesView->setEditTriggers(QListView::NoEditTriggers);
    m_referencesView->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_referencesView->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    body()->addWidget(m_kinds);
    body()->addWidget(m_list, 3);
    buildActions(menu);
    m_referencesTitle = addSection({});
    body()->addWidget(m_referencesView, 1);
    QPushButton* apply = setUpButton(new QPushButton(tr("Apply to the levels…")), "applyToLevels",
                                     m_apply->toolTip(), [this] { m_apply->trigger(); });
    body()->addWidget(apply);
    connect(m_apply, &QAction::enabledChanged, apply, &QPushButton::setEnabled);

    connect(m_kinds, &SegmentedControl::activated, this,
            [this](int kind) { m_selection.selectKind(static_cast<LibraryKind>(kind)); });
    connect(m_list, &EntryList::rowSelected, this, [this](int row) {
        m_selection.select(
            {m_selection.kind(), getItemNames(m_selection.library(), m_selection.kind())[row]});
    });
    connect(m_list, &QListWidget::doubleClicked, m_rename, &QAction::trigger);
    connect(m_referencesView, &QListView::activated, this, [this](const QModelIndex& index) {
        m_navigator.openProjectLevel(m_referencingLevels[index.row()].entry->id);
    });
    connect(&selection, &LibrarySelection::changed, this, &LibraryPanel::refresh);
    connect(&selection.document(), &Document::projectChanged, this, [this] {
        // Library changes are handled through LibrarySelection::changed().
        if (isVisible() && m_selection.isUpToDate())
            refresh();
    });
    refresh();
}

void LibraryPanel::showEvent(QShowEvent* event)
{
    refresh();
    Card::showEvent(event);
}

void LibraryPanel::buildActions(QMenu& menu)
{
    QAction* create =
        registerAction(&menu, {"newItem", tr("&New"), tr("Ctrl+T"), Icon::Add}, [this] { addItem(false); });
    m_duplicate = registerAction(&menu, {"duplicateItem", tr("D&uplicate"), tr("Ctrl+D"), Icon::Duplicate},
                                 [this] { addItem(true); });
    m_rename = registerAction(&menu, {"renameItem", tr("&Rename"), tr("F2"), Icon::Edit},
                              [this] { emit renameRequested(); });
    m_delete = registerAction(&menu, {"deleteItem", tr("&Delete"), tr("Ctrl+Shift+Del"), Icon::Delete},
                              [this] { removeItem(); });
    menu.addSeparator();
    QAction* importAction =
        registerAction(&menu, {"importTemplate", tr("&Import template…"), {}, Icon::Import}, [this] {
            if (const QString path =
                    m_navigator.prompts().getOpenFilePath(tr("Import template"), getTemplateFileFilter());
                !path.isEmpty())
                importTemplate(path);
        });
    m_export = registerAction(&menu, {"exportTemplate", tr("&Export template…"), {}, Icon::Export},
                              [this] { exportTemplate(); });
    menu.addSeparator();
    m_apply = registerAction(&menu, {"applyItem", tr("&Apply to the levels…"), tr("Ctrl+R"), Icon::Refresh},
                             [this] {
                                 Document& document = m_selection.document();
                                 ImpactDialog::reviewRegeneration(document, document.project(),
                                                                  tr("Apply templates to levels"), this);
                             });
    m_apply->setToolTip(tr("Levels keep their boards when you edit a template. See which would change, and "
                           "accept the ones you want."));
    m_list->addActions({m_duplicate, m_rename, m_delete, m_export});

    auto* tools = new QHBoxLayout;
    tools->setSpacing(2);
    for (QAction* action : {create, m_duplicate, m_delete})
        tools->addWidget(makeToolButton(action));
    tools->addStretch();
    for (QAction* action : {importAction, m_export})
        tools->addWidget(makeToolButton(markAsFileAction(action)));
    body()->addLayout(tools);
}

void LibraryPanel::refresh()
{
    const Project& project = m_selection.document().project();
    const Library& library = *project.library;
    const LibraryKind kind = m_selection.kind();
    const std::vector<std::string> names = getItemNames(library, kind);
    const std::vector<int> useCounts = countUsesByItem(project, kind, names);
    std::vector<ListEntry> entries;
    for (std::size_t index = 0; index < names.size(); ++index) {
        ListEntry& entry = entries.emplace_back(ListEntry{.title = QString::fromStdString(names[index])});
        entry.caption = useCounts[index] > 0 ? LevelFormatter::formatLevelCount(useCounts[index])
                        : usesItem(project.campaign, {kind, names[index]}) ? tr("In the campaign's plan")
                                                                           : tr("Not used");
        if (kind == LibraryKind::Shape)
            entry.thumbnail = library.shapes[index].stencil;
        else
            entry.toolTip = QString::fromStdString(library.templates[index].description);
    }
    const std::optional<LibraryItem> item = m_selection.item();
    m_kinds->setCurrentIndex(static_cast<int>(kind));
    m_list->setEntries(std::move(entries), item ? *findItemIndex(library, *item) : -1);

    m_duplicate->setEnabled(item.has_value());
    m_rename->setEnabled(item && !isBlankShape(*item));
    m_delete->setEnabled(item && findReplacement(library, *item));
    m_export->setEnabled(item && kind == LibraryKind::Template);
    m_apply->setEnabled(!project.levels.empty());
    showReferencingLevels();
}

void LibraryPanel::showReferencingLevels()
{
    const std::optional<LibraryItem> item = m_selection.item();
    const std::vector<NumberedLevel> referencingLevels =
        item ? findLevelsUsingItem(m_selection.document().project(), *item) : std::vector<NumberedLevel>();
    m_referencesTitle->setText(
        referencingLevels.empty()
            ? tr("No level uses it")
            : tr("Used by %1").arg(LevelFormatter::formatLevelCount(std::ssize(referencingLevels))));
    if (referencingLevels == m_referencingLevels)
        return;
    m_referencingLevels = referencingLevels;
    QStringList lines;
    const QString locked = tr(" (locked)");
    for (const auto& [number, entry] : referencingLevels)
        lines << QString::number(number) + "  " + QString::fromStdString(entry->level.title) +
                     (entry->locked ? locked : QString());
    m_referencesModel->setStringList(lines);
}

void LibraryPanel::addItem(bool copy)
{
    m_selection.commitPendingInput();
    const bool isTemplate = m_selection.kind() == LibraryKind::Template;
    LibraryItem item =
        copy ? *m_selection.item() : LibraryItem{m_selection.kind(), isTemplate ? "newTemplate" : "newShape"};
    item.name = makeUniqueItemName(m_selection.library(), item);
    m_selection.editLibrary(isTemplate ? tr("Add template") : tr("Add shape"), [&](Library& library) {
        if (isTemplate)
            library.templates.emplace_back(copy ? m_selection.currentTemplate() : Template()).name =
                item.name;
        else
            library.shapes.push_back(
                {item.name, copy ? m_selection.currentShape().stencil : Stencil{MaskField::defaultSize, {}}});
    });
    m_selection.select(item);
    m_selection.resetBaseline();
    emit renameRequested();
}

void LibraryPanel::removeItem()
{
    const Project& project = m_selection.document().project();
    const LibraryItem item = *m_selection.item();
    const std::string replacement = *findReplacement(*project.library, item);
    const qsizetype referenceCount = std::ssize(findLevelsUsingItem(project, item));
    if (referenceCount > 0 || usesItem(project.campaign, item)) {
        const QString text =
            tr("\"%1\" is in use. The campaign will use \"%2\" in its place, and every level keeps its board "
               "until you regenerate it.")
                .arg(QString::fromStdString(item.name), QString::fromStdString(replacement));
        if (!m_navigator.prompts().askQuestion({tr("Delete"), text, {tr("&Delete")}}))
            return;
    }
    m_selection.removeSelectedItem(replacement);
}

void LibraryPanel::importTemplate(const QString& path)
{
    Result<Template> imported = loadFile(path, readTemplateFile);
    if (!imported)
        return m_navigator.prompts().showError(tr("Cannot import the template"), imported.error());
    LibraryItem item{LibraryKind::Template, imported->name};
    std::optional<int> replacedIndex = findItemIndex(m_selection.library(), item);
    if (replacedIndex && m_selection.library().templates[*replacedIndex] != *imported) {
        const std::optional<int> answer = m_navigator.prompts().askQuestion(
            {tr("Import template"),
             tr("The project already has a template called \"%1\".").arg(QString::fromStdString(item.name)),
             {tr("&Keep both"), tr("&Replace")}});
        if (!answer)
            return;
        replacedIndex = *answer == 0 ? std::nullopt : replacedIndex;
    }
    // Selecting the old template first records it as the comparison baseline.
    if (replacedIndex)
        m_selection.select(item);
    imported->name = item.name =
        replacedIndex ? m_selection.currentTemplate().name : makeUniqueItemName(m_selection.library(), item);
    m_selection.editLibrary(tr("Import template"), [&](Library& library) {
        (replacedIndex ? library.templates[*replacedIndex] : library.templates.emplace_back()) = *imported;
    });
    m_navigator.showTemplate(item.name);
    m_selection.select(item);
}

void LibraryPanel::exportTemplate()
{
    m_selection.commitPendingInput();
    const Template levelTemplate = m_selection.currentTemplate();
    static const QRegularExpression unsafe(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    const QString suggestion = QString::fromStdString(levelTemplate.name).replace(unsafe, "_") + ".json";
    const QString path =
        m_navigator.prompts().getSaveFilePath(tr("Export template"), suggestion, getTemplateFileFilter());
    if (path.isEmpty())
        return;
    if (const Result<> saved = saveFile(path, writeTemplateFile(levelTemplate)); !saved)
        return m_navigator.prompts().showError(tr("Cannot export the template"), saved.error());
    m_navigator.showStatus(tr("Exported %1").arg(path));
}

} // namespace runegrid::inline ui
