#include "ui/workspaces/campaign/LevelBrowser.h"

#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/EmptyState.h"
#include "ui/workspaces/campaign/LevelThumbnails.h"
#include "ui/workspaces/campaign/LevelViews.h"
#include "ui/workspaces/campaign/ReorderDrag.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QStackedLayout>

#include <unordered_set>

namespace runegrid::inline ui {

LevelBrowser::LevelBrowser(const CampaignAudit& audit, QWidget* parent)
    : QWidget(parent),
      m_model(new LevelTableModel(audit, this)),
      m_selection(new QItemSelectionModel(m_model, this)),
      m_pages(new QStackedLayout(this)),
      m_searchBar(makeSearchBar())
{
    addView(new LevelThumbnails(*m_model), Qt::Horizontal);
    addView(new LevelTable(*m_model), Qt::Vertical);
    m_views[0]->setObjectName("levelThumbnails");
    m_views[1]->setObjectName("levelTable");

    auto* emptyState =
        new EmptyState(Icon::Search, tr("No level matches"),
                       tr("Search for words in a title or a note, a group, a template, a phase, "
                          "or numbers such as 31-60."));
    connect(emptyState->addButton(tr("Show all levels")), &QPushButton::clicked, this, [this] {
        m_filter->setCurrentIndex(0);
        m_search->clear();
    });
    m_pages->addWidget(emptyState);

    connect(m_model, &QAbstractItemModel::modelAboutToBeReset, this, &LevelBrowser::saveSelection);
    connect(m_model, &QAbstractItemModel::modelReset, this, &LevelBrowser::restoreSelection);
    connect(m_selection, &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_resetting)
            emit selectionChanged();
    });
    setView(View::Thumbnails);
}

QWidget* LevelBrowser::makeSearchBar()
{
    m_search = new QLineEdit;
    m_search->setPlaceholderText(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_search->setMinimumWidth(6 * fontMetrics().height());
    m_search->addAction(makeIcon(Icon::Search), QLineEdit::LeadingPosition);
    setAccessibleInfo(m_search, "levelSearch", tr("Search levels"),
                      tr("Words in a title, subtitle or note; a group, template, phase, tier, role or date; "
                         "or numbers such as "
                         "31-60."));
    m_filter = new QComboBox;
    m_filter->addItems({tr("All levels"), tr("Drafts"), tr("Approved"), tr("Locked"), tr("With problems"),
                        tr("Out of date"), tr("With notes"), tr("Changed since shipping"),
                        tr("To translate")});
    // Lets the box shrink below its longest item, which would otherwise set the minimum window width.
    m_filter->setMinimumContentsLength(9);
    setAccessibleInfo(m_filter, "levelFilter", tr("Filter"), tr("Show only some of the levels."));
    connect(m_search, &QLineEdit::textChanged, this, &LevelBrowser::applySearch);
    connect(m_filter, &QComboBox::currentIndexChanged, this, &LevelBrowser::applySearch);

    auto* bar = new QWidget;
    installRow(bar, {{m_search, 1}, m_filter});
    return bar;
}

void LevelBrowser::addView(QAbstractItemView* view, Qt::Orientation flow)
{
    view->setSelectionModel(m_selection);
    view->setAccessibleName(tr("Levels"));
    view->installEventFilter(this);
    m_views.push_back(view);
    m_pages->addWidget(view);
    connect(view, &QAbstractItemView::doubleClicked, this, &LevelBrowser::openRequested);
    connect(view, &QWidget::customContextMenuRequested, this,
            [this, view](QPoint position) { emit menuRequested(view->viewport()->mapToGlobal(position)); });
    connect(new ReorderDrag(*view, flow), &ReorderDrag::dropped, this, [this](int row) {
        if (!m_model->query().isInPlayOrder())
            emit reorderRejected();
        else if (row < m_model->rowCount())
            emit moveRequested(m_model->levelAt(row).number);
        else if (row > 0)
            emit moveRequested(m_model->levelAt(row - 1).number + 1);
    });
}

bool LevelBrowser::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    emit openRequested();
    return true;
}

QAbstractItemView& LevelBrowser::activeView() const
{
    return *m_views[static_cast<std::size_t>(m_view)];
}

void LevelBrowser::setView(View view)
{
    const bool switched = std::exchange(m_view, view) != view;
    m_pages->setCurrentIndex(m_model->rowCount() > 0 ? static_cast<int>(view) : m_pages->count() - 1);
    setFocusProxy(&activeView());
    if (switched)
        scrollToCurrent();
}

void LevelBrowser::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void LevelBrowser::applySearch()
{
    LevelQuery query = m_model->query();
    query.search = m_search->text();
    query.filter = static_cast<LevelFilter>(m_filter->currentIndex());
    m_model->setQuery(query);
    activeView().scrollToTop();
    scrollToCurrent();
}

std::vector<NumberedLevel> LevelBrowser::selectedLevels() const
{
    std::vector<NumberedLevel> levels;
    for (const QItemSelectionRange& range : m_selection->selection()) {
        for (int row = range.top(), last = range.left() == 0 ? range.bottom() : -1; row <= last; ++row)
            levels.push_back(m_model->levelAt(row));
    }
    if (!std::ranges::is_sorted(levels, {}, &NumberedLevel::number))
        std::ranges::sort(levels, {}, &NumberedLevel::number);
    return levels;
}

LevelIds LevelBrowser::selectedIds() const
{
    LevelIds ids;
    for (const NumberedLevel& level : selectedLevels())
        ids.insert(level.entry->id);
    return ids;
}

const NumberedLevel* LevelBrowser::currentLevel() const
{
    if (m_selection->isSelected(m_selection->currentIndex()))
        return &m_model->levelAt(m_selection->currentIndex().row());
    const QItemSelection selection = m_selection->selection();
    return selection.isEmpty() ? nullptr : &m_model->levelAt(selection.front().top());
}

bool LevelBrowser::selectMatching(const std::function<bool(const ProjectLevel&)>& predicate)
{
    QItemSelection selection;
    const int rowCount = m_model->rowCount();
    for (int row = 0; row < rowCount; ++row) {
        const int first = row;
        while (row < rowCount && predicate(*m_model->levelAt(row).entry))
            ++row;
        if (row > first)
            selection.select(m_model->index(first, 0), m_model->index(row - 1, levelColumnCount - 1));
    }
    if (!selection.isEmpty())
        m_selection->setCurrentIndex(selection.front().topLeft(), QItemSelectionModel::NoUpdate);
    m_selection->select(selection, QItemSelectionModel::ClearAndSelect);
    return !selection.isEmpty();
}

bool LevelBrowser::selectIfVisible(const LevelIds& ids)
{
    return selectMatching([&](const ProjectLevel& entry) { return ids.contains(entry.id); });
}

void LevelBrowser::revealLevels(const LevelIds& ids)
{
    if (!selectIfVisible(ids)) {
        m_filter->setCurrentIndex(0);
        m_search->clear();
        selectIfVisible(ids);
    }
    scrollToCurrent();
}

void LevelBrowser::scrollToCurrent()
{
    activeView().scrollTo(m_selection->currentIndex().siblingAtColumn(0));
}

void LevelBrowser::saveSelection()
{
    m_resetting = true;
    m_savedSelection = selectedLevels();
    m_savedScrollPosition = activeView().verticalScrollBar()->value();
}

void LevelBrowser::restoreSelection()
{
    std::unordered_set<std::string_view> ids;
    for (const NumberedLevel& level : m_savedSelection)
        ids.insert(level.entry->id);
    setView(m_view);
    selectMatching([&](const ProjectLevel& entry) { return ids.contains(entry.id); });
    activeView().doItemsLayout();
    activeView().verticalScrollBar()->setValue(m_savedScrollPosition);
    m_savedSelection.clear();
    m_resetting = false;
    emit selectionChanged();
}

} // namespace runegrid::inline ui
