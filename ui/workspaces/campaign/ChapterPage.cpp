#include "ui/workspaces/campaign/ChapterPage.h"

#include "generator/campaign/ProjectGrowth.h"
#include "model/project/ChapterEdits.h"
#include "ui/dialogs/impact/LevelFormatter.h"
#include "ui/document/Navigator.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/workspaces/campaign/ChapterForm.h"
#include "ui/workspaces/campaign/LevelImportController.h"

#include <QDate>
#include <QListWidget>
#include <QPainter>
#include <QScrollArea>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace runegrid::inline ui {

namespace {

/// Paints the first line of an item's text as its name, and the second as a caption.
class ChapterDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const QString text = index.data().toString();
        const QRect area =
            option.rect.adjusted(spacing::gap, spacing::gap / 2, -spacing::gap, -spacing::gap / 2);
        painter->save();
        painter->setPen(getTheme().text);
        painter->drawText(
            area, Qt::AlignTop,
            option.fontMetrics.elidedText(text.section('\n', 0, 0), Qt::ElideRight, area.width()));
        painter->setPen(getTheme().mutedText);
        painter->setFont(getRoleFont(TextRole::Caption));
        painter->drawText(area, Qt::AlignBottom, text.section('\n', 1));
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        return {0, 2 * option.fontMetrics.height() + spacing::gap};
    }
};

} // namespace

ChapterPage::ChapterPage(Document& document, Navigator& navigator, LevelImportController& importController,
                         QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_navigator(navigator),
      m_importController(importController),
      m_list(new QListWidget),
      m_form(new ChapterForm(document))
{
    setAccessibleInfo(m_list, "chapterList", tr("Chapters"));
    m_list->setItemDelegate(new ChapterDelegate(m_list));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFixedWidth(26 * fontMetrics().horizontalAdvance('0'));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    installRow(this,
               {makeColumn({{m_list, 1}, makeButtons()}, spacing::gap / 2), {makeScrollArea(m_form), 1}},
               spacing::margin);

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        const std::vector<Chapter>& chapters = m_document.project().campaign.chapters;
        if (row < 0 || row >= std::ssize(chapters))
            return;
        m_chapterId = chapters[row].id;
        refresh();
    });
    connect(m_form, &ChapterForm::rejected, this,
            [&navigator](const QString& reason) { navigator.showStatus(reason); });
    connect(
        m_form, &ChapterForm::resizeRequested, this, [this](const std::string& chapterId, int levelCount) {
            m_importController.queueEdit(
                tr("Resize a chapter"), [chapterId, levelCount](Project project, const TaskContext& work) {
                    return resizeChapter(std::move(project), chapterId, levelCount, work);
                });
        });
}

QWidget* ChapterPage::makeButtons()
{
    QToolButton* add = makeToolButton(Icon::Add, "addChapter", tr("Add a chapter after this one"),
                                      [this] { addChapterAfterCurrent(false); });
    QToolButton* addDaily =
        makeToolButton(Icon::Sun, "addDailyChapter", tr("Add daily puzzles after this chapter"),
                       [this] { addChapterAfterCurrent(true); });
    m_moveEarlier = makeToolButton(Icon::Up, "moveChapterEarlier", tr("Move this chapter earlier"),
                                   [this] { moveCurrentChapter(-1); });
    m_moveLater = makeToolButton(Icon::Down, "moveChapterLater", tr("Move this chapter later"),
                                 [this] { moveCurrentChapter(1); });
    m_remove =
        makeToolButton(Icon::Delete, "removeChapter", tr("Delete this chapter and its unlocked levels"),
                       [this] { removeCurrentChapter(); });
    auto* bar = new QWidget;
    installRow(bar, {add, addDaily, stretchItem, m_moveEarlier, m_moveLater, m_remove}, 0);
    return bar;
}

void ChapterPage::refresh()
{
    const Project& project = m_document.project();
    const auto chapterCount = static_cast<int>(project.campaign.chapters.size());
    const int currentRow = findChapterIndex(project.campaign, m_chapterId)
                               .value_or(std::clamp(m_list->currentRow(), 0, chapterCount - 1));
    const QSignalBlocker signalBlocker(m_list);
    while (m_list->count() > chapterCount)
        delete m_list->item(chapterCount);
    for (int row = 0; row < chapterCount; ++row) {
        const Chapter& chapter = project.campaign.chapters[row];
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(QString::fromStdString(chapter.name).simplified() + '\n' +
                      LevelFormatter::formatChapterSummary(getChapterLevels(project, chapter.id)));
    }
    m_list->setCurrentRow(currentRow);
    m_moveEarlier->setEnabled(currentRow > 0);
    m_moveLater->setEnabled(currentRow + 1 < chapterCount);
    m_remove->setEnabled(chapterCount > 1);
    m_chapterId = project.campaign.chapters[currentRow].id;
    m_form->showChapter(m_chapterId);
    emit currentChapterChanged(m_chapterId);
}

void ChapterPage::addChapterAfterCurrent(bool isDaily)
{
    const std::string today = QDate::currentDate().toString(Qt::ISODate).toStdString();
    const auto findNewIndex = [previousId = m_chapterId](const Campaign& campaign) {
        return findChapterIndex(campaign, previousId).value_or(0) + 1;
    };
    m_importController.queueEdit(
        isDaily ? tr("Add daily puzzles") : tr("Add a chapter"),
        [findNewIndex, isDaily, today](Project project, const TaskContext& work) {
            const int index = findNewIndex(project.campaign);
            const Chapter& previous = project.campaign.chapters[index - 1];
            const Chapter chapter = isDaily ? makeDailyChapter(project.campaign, previous, today)
                                            : makeNextChapter(project.campaign, previous);
            return addChapter(std::move(project), index, chapter, work);
        },
        [this, findNewIndex] {
            m_chapterId =
                m_document.project().campaign.chapters[findNewIndex(m_document.project().campaign)].id;
            refresh();
        });
}

void ChapterPage::removeCurrentChapter()
{
    const auto previousCount = std::ssize(m_document.project().levels);
    if (m_document.tryEditProject(tr("Delete a chapter"),
                                  [&](Project& project) { return removeChapter(project, m_chapterId); }))
        m_navigator.showStatus(tr("Deleted the chapter and %1. Undo brings them back.")
                                   .arg(LevelFormatter::formatLevelCount(
                                       previousCount - std::ssize(m_document.project().levels))));
}

void ChapterPage::moveCurrentChapter(int direction)
{
    m_document.editProject(tr("Move a chapter"), [&](Project& project) {
        swapChapters(project, m_list->currentRow() + std::min(direction, 0));
    });
}

} // namespace runegrid::inline ui
