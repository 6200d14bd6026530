#include "ui/workspaces/level/authoring/TablesCard.h"

#include "model/groups/GroupCatalog.h"
#include "ui/document/SentenceFormat.h"
#include "ui/graphics/render/BoardPainter.h"
#include "ui/style/Controls.h"
#include "ui/widgets/controls/Badge.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

#include <algorithm>
#include <cmath>

namespace runegrid::inline ui {
namespace {

constexpr int groupNameRole = Qt::UserRole;

/// "96", "96+" for a lower bound, or "4.1×10¹²".
QString formatTableCount(const TableCount& tables)
{
    constexpr double maxFullCount = 1e9;
    if (tables.count == 0 && !tables.isExact)
        return TablesCard::tr("undecided");
    QString text = QLocale().toString(tables.count, 'f', 0);
    if (tables.count >= maxFullCount) {
        const auto exponent = static_cast<int>(std::log10(tables.count));
        text =
            QLocale().toString(std::floor(tables.count / std::pow(10.0, exponent - 1)) / 10, 'f', 1) + "×10";
        for (const QChar digit : QString::number(exponent))
            text += QString("⁰¹²³⁴⁵⁶⁷⁸⁹").at(digit.digitValue());
    }
    return tables.isExact ? text : text + '+';
}

QString explainClash(const Sketch& sketch, const CellSet& clash)
{
    if (clash.empty())
        return TablesCard::tr("No group's table holds all these runes. Looking for the ones that clash…");
    const QString cells = QString::fromStdString(formatCells(clash, 8));
    if (!findRepeatedClues(sketch.clues).empty())
        return TablesCard::tr("A rune appears twice in a row or a column: %1.").arg(cells);
    const QString reminder = sketch.rules == Rules::Group
                                 ? TablesCard::tr("Each cell is its row's header times its column's.")
                             : sketch.rules == Rules::Assisted
                                 ? TablesCard::tr("The first row must read the same as the first column.")
                                 : TablesCard::tr("The identity's row must read the same as its column.");
    return TablesCard::tr("No group's table holds the runes at %1 together. %2").arg(cells, reminder);
}

} // namespace

TablesCard::TablesCard(QWidget* parent)
    : Card(tr("What fits"), parent), m_badge(new Badge), m_summary(makeParagraph()), m_groups(new QTreeWidget)
{
    m_badge->setObjectName("tableCount");
    m_summary->setObjectName("tableSummary");
    setAccessibleInfo(
        m_groups, "fittingGroups", tr("Groups that fit"),
        tr("Each group with its number of solutions. Choose one to complete the board with it."));
    m_groups->setColumnCount(2);
    m_groups->setHeaderHidden(true);
    m_groups->setRootIsDecorated(false);
    m_groups->setFrameShape(QFrame::NoFrame);
    m_groups->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_groups->header()->setStretchLastSection(false);
    m_groups->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_groups->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    addHeaderWidget(m_badge);
    body()->addWidget(m_summary);
    body()->addWidget(m_groups, 1);
}

void TablesCard::showAnalysis(const Sketch& sketch, const SketchAnalysis& analysis)
{
    const Group* previousGroup = selectedGroup();
    const TableCount total = analysis.getTotal();
    m_groups->clear();
    m_groups->setEnabled(!analysis.groups.empty());
    if (analysis.groups.empty()) {
        m_badge->setStatus(tr("No solution"), Tone::Bad);
        m_summary->setText(explainClash(sketch, analysis.clash));
        return;
    }

    const auto addItem = [this](const QString& name, const TableCount& tables) {
        auto* item = new QTreeWidgetItem(m_groups, {name, formatTableCount(tables)});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setSizeHint(0, {0, fontMetrics().height() + spacing::gap});
        return item;
    };
    if (analysis.groups.size() > 1)
        m_groups->setCurrentItem(addItem(tr("Any group"), total));
    for (const auto& [group, tables] : analysis.groups) {
        const QString name = QString::fromStdString(group->name);
        QTreeWidgetItem* item =
            addItem(tr("%1 (%2)").arg(name, QString::fromStdString(group->family)), tables);
        item->setData(0, groupNameRole, name);
        if (group == previousGroup && analysis.groups.size() > 1)
            m_groups->setCurrentItem(item);
    }

    const bool isUnique = total.isExact && total.count == 1;
    m_badge->setStatus(total.count == 0 ? tr("Undecided")
                       : isUnique       ? tr("1 solution")
                                        : tr("%1 solutions").arg(formatTableCount(total)),
                       total.count == 0 ? Tone::Warn
                       : isUnique       ? Tone::Good
                                        : Tone::Accent);
    const auto fittingCount =
        std::ranges::count_if(analysis.groups, [](const GroupFit& fit) { return fit.tables.count > 0; });
    QString summary = trPlural("%n group of order %1 fits.", "%n groups of order %1 fit.", fittingCount)
                          .arg(sketch.order());
    if (!total.isExact)
        summary += ' ' + tr("The search ran out, so there may be more.");
    if (analysis.candidates && !analysis.candidates->isExact)
        summary += ' ' + tr("Some candidates are unconfirmed.");
    m_summary->setText(summary);
}

void TablesCard::showPending()
{
    m_badge->setStatus(tr("Counting…"), Tone::Neutral);
    m_summary->setText(tr("You can carry on while this is worked out."));
    m_groups->setEnabled(false);
}

const Group* TablesCard::selectedGroup() const
{
    const QTreeWidgetItem* item = m_groups->currentItem();
    const QString name = item ? item->data(0, groupNameRole).toString() : QString();
    return name.isEmpty() ? nullptr : *findGroup(name.toStdString());
}

} // namespace runegrid::inline ui
