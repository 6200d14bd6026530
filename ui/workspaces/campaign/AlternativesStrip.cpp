#include "ui/workspaces/campaign/AlternativesStrip.h"

#include "model/puzzle/Symbols.h"
#include "ui/dialogs/impact/LevelFormatter.h"
#include "ui/document/EffortFormat.h"
#include "ui/document/SentenceFormat.h"
#include "ui/graphics/render/BoardScene.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/board/BoardGallery.h"

#include <QCheckBox>
#include <QLabel>
#include <QToolButton>

namespace runegrid::inline ui {

AlternativesStrip::AlternativesStrip(QWidget* parent)
    : QWidget(parent), m_keepTable(new QCheckBox(tr("Keep table"))), m_gallery(new BoardGallery)
{
    setAccessibleInfo(m_keepTable, "keepTable", tr("Keep the table"),
                      tr("Alternatives keep the level's table and runes, and vary only its clues."));
    QToolButton* moreButton =
        makeToolButton(Icon::Refresh, "moreAlternatives", tr("Draw other alternatives"), [this] {
            ++m_page;
            refreshAlternatives();
        });
    setAccessibleInfo(m_gallery, "alternatives", tr("Alternatives"));
    m_gallery->setThumbnailSide(66);
    m_gallery->setSingleRow();

    auto* heading = makeRow({{makeLabel(tr("Alternatives"), TextRole::Section), 1}, m_keepTable, moreButton});
    installColumn(this, {heading, m_gallery}, 0);

    connect(m_keepTable, &QCheckBox::toggled, this, &AlternativesStrip::refreshAlternatives);
    const auto pick = [this](int index) { emit picked(Level(m_alternatives[index])); };
    connect(m_gallery, &BoardGallery::itemOpened, this, pick);
    connect(m_gallery, &BoardGallery::clicked, this, [pick](const QModelIndex& index) { pick(index.row()); });
}

void AlternativesStrip::setLevel(const Immutable<Project>& project, const Immutable<ProjectLevel>& entry)
{
    const auto isCurrent = [&](const Level& level) {
        return level.board == entry->level.board && level.recipe == entry->level.recipe;
    };
    const bool isStillValid = entry->id == m_entry->id && entry->locked == m_entry->locked &&
                              project->library == m_project->library &&
                              (isCurrent(m_entry->level) || std::ranges::any_of(m_alternatives, isCurrent));
    m_project = project;
    m_entry = entry;
    if (isStillValid)
        return showAlternatives();
    m_page = 0;
    refreshAlternatives();
}

void AlternativesStrip::refreshAlternatives()
{
    m_alternatives.clear();
    showAlternatives();
    m_gallery->setPlaceholder(m_entry->locked ? tr("Unlock the level to change its board.") : QString());
    if (m_entry->locked)
        return m_job.cancel();
    m_job.start(
        [project = m_project, entry = m_entry, page = m_page,
         reroll = m_keepTable->isChecked() ? RerollMode::KeepTable
                                           : RerollMode::NewTable](const JobContext& context) {
            return generateAlternatives(entry->level, *project, reroll, 8, page, context.stop);
        },
        [this](Result<std::vector<Level>> alternatives) {
            if (!alternatives)
                return m_gallery->setPlaceholder(formatAsSentence(alternatives.error().message));
            m_alternatives = std::move(*alternatives);
            showAlternatives();
        });
}

void AlternativesStrip::showAlternatives()
{
    std::vector<GalleryItem> items;
    int currentIndex = -1;
    for (const Level& level : m_alternatives) {
        if (level.board == m_entry->level.board)
            currentIndex = static_cast<int>(items.size());
        GalleryItem& item = items.emplace_back();
        Level shownLevel = level;
        inheritSymbols(shownLevel, m_entry->level);
        item.scene = BoardScene::fromLevel(shownLevel);
        item.title = formatEffort(level.effort);
        item.caption = formatClueCount(level.board.clues.size());
        item.toolTip = tr("%1\nClick to use this board.").arg(LevelFormatter::formatStatistics(level));
    }
    m_gallery->setItems(std::move(items));
    m_gallery->setCurrentItem(currentIndex);
}

} // namespace runegrid::inline ui
