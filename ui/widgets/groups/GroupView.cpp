#include "ui/widgets/groups/GroupView.h"

#include "model/groups/Algebra.h"
#include "model/groups/GroupCatalog.h"
#include "ui/graphics/render/Runes.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/widgets/groups/RuneStrip.h"

#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

#include <numeric>

namespace runegrid::inline ui {
namespace {

QString getElementLabel(const Board& board, int element)
{
    return QString::fromStdString(getRuneLabel(board.runes[element], getWindowLettering()));
}

QString formatGroupProperties(const Group& group)
{
    QStringList properties{
        GroupView::tr("Order %1").arg(group.order()),
        isAbelian(group.table) ? GroupView::tr("abelian") : GroupView::tr("non-abelian"),
        QStringLiteral("SmallGroup(%1, %2)").arg(group.order()).arg(group.smallGroupIndex)};
    if (!getGroupAliases(group).empty())
        properties << GroupView::tr("also %1").arg(
            QString::fromStdString(formatList(getGroupAliases(group))));
    if (group.inCampaign)
        properties << GroupView::tr("a campaign group");
    return properties.join(" · ");
}

} // namespace

GroupView::GroupView(QWidget* parent)
    : QWidget(parent),
      m_title(makeLabel({}, TextRole::Title)),
      m_properties(makeParagraph()),
      m_table(new BoardWidget),
      m_elements(new RuneStrip),
      m_subgroupList(new QTreeWidget)
{
    m_title->setObjectName("groupTitle");
    m_title->setWordWrap(true);
    m_table->setAccessibleName(tr("The group's table"));
    m_table->setCellDescriptionProvider([this](Cell cell) {
        return QStringLiteral("%1·%2 = %3")
            .arg(getElementLabel(m_board, cell.row), getElementLabel(m_board, cell.column),
                 getElementLabel(m_board, m_board.solution.at(cell)));
    });
    setAccessibleInfo(m_elements, "elementOrders", tr("Element orders"),
                      tr("How many times each element is multiplied by itself to reach the identity"));
    setAccessibleInfo(m_subgroupList, "subgroups", tr("Subgroups"),
                      tr("Sets of elements that multiply among themselves. Choose one to light its block."));
    m_subgroupList->setHeaderLabels({tr("Subgroup"), tr("Order"), tr("Normal")});
    m_subgroupList->setRootIsDecorated(false);
    m_subgroupList->setUniformRowHeights(true);
    m_subgroupList->header()->setDefaultSectionSize(fontMetrics().horizontalAdvance(tr("Normal")) +
                                                    2 * spacing::margin);
    m_subgroupList->header()->setStretchLastSection(false);
    m_subgroupList->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    auto* side = new QWidget;
    side->setFixedWidth(260);
    installColumn(side, {makeLabel(tr("Element orders"), TextRole::Section),
                         m_elements,
                         makeLabel(tr("Subgroups"), TextRole::Section),
                         {m_subgroupList, 1}});
    auto* tableLayout = makeColumn({m_title, m_properties, {m_table, 1}});
    installRow(this, {{tableLayout, 1}, side}, spacing::margin);

    connect(m_subgroupList, &QTreeWidget::currentItemChanged, this, &GroupView::highlightSubgroup);
}

void GroupView::setGroup(const Group& group)
{
    Board board{group.table, 0, {}, {}};
    std::iota(board.runes.begin(), board.runes.begin() + group.order(), std::uint8_t{0});
    showGroup(group, board);
}

void GroupView::setBoard(const Board& board)
{
    showGroup(identifyGroup(board.solution), board);
}

std::vector<GroupView::Subgroup> GroupView::analyzeSubgroups(const Grid& table)
{
    std::vector<Subgroup> subgroups;
    for (const Mask members : findSubgroups(table)) {
        const int order = std::popcount(members);
        const std::string name = order < minOrder ? "C" + std::to_string(order)
                                                  : identifyGroup(makeSubgroupTable(table, members)).name;
        subgroups.push_back({members, QString::fromStdString(name), isNormalSubgroup(table, members)});
    }
    return subgroups;
}

void GroupView::showGroup(const Group& group, const Board& board)
{
    m_subgroupList->clear();
    m_board = board;
    m_board.clues = CellSet::makeFullBoard(board.order());
    m_title->setText(QString::fromStdString(group.name + " · " + group.family));
    m_properties->setText(formatGroupProperties(group));
    highlightSubgroup();
    m_job.start([table = board.solution](const JobContext&) { return analyzeSubgroups(table); },
                [this](std::vector<Subgroup> subgroups) { listSubgroups(std::move(subgroups)); });
}

void GroupView::listSubgroups(std::vector<Subgroup> subgroups)
{
    m_subgroups = std::move(subgroups);
    QList<QTreeWidgetItem*> items;
    for (const Subgroup& subgroup : m_subgroups)
        items << new QTreeWidgetItem({subgroup.name, QString::number(std::popcount(subgroup.members)),
                                      subgroup.isNormal ? tr("yes") : tr("no")});
    m_subgroupList->addTopLevelItems(items);
}

void GroupView::highlightSubgroup()
{
    const QModelIndex selectedIndex = m_subgroupList->currentIndex();
    const Mask members =
        selectedIndex.isValid() ? m_subgroups[selectedIndex.row()].members : makeLowMask(m_board.order());
    BoardScene scene = BoardScene::fromPuzzle(m_board, Rules::Group);
    for (const Cell cell : m_board.clues) {
        if (!hasBit(members, cell.row) || !hasBit(members, cell.column))
            scene.at(cell).style = CellStyle::Solution;
    }
    m_table->setScene(std::move(scene));

    std::vector<RuneStrip::Key> keys;
    for (int element = 0; element < m_board.order(); ++element) {
        const int order = computeElementOrder(m_board.solution, element);
        keys.push_back({m_board.runes[element], QString::number(order),
                        tr("%1 has order %2").arg(getElementLabel(m_board, element)).arg(order),
                        !hasBit(members, element)});
    }
    m_elements->setKeys(keys);
}

} // namespace runegrid::inline ui
