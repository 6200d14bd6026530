#include "ui/workspaces/playtests/PlaytestTable.h"

#include "ui/document/EffortFormat.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"

#include <QHeaderView>
#include <QSortFilterProxyModel>

namespace runegrid::inline ui {
namespace {

enum class PlaytestColumn : std::uint8_t {
    Number,
    Title,
    Attempts,
    Completed,
    Median,
    Predicted,
    Ratio,
    Abandoned,
    Hints,
    Mistakes
};
constexpr int playtestColumnCount = static_cast<int>(PlaytestColumn::Mistakes) + 1;
constexpr int playtestSortRole = Qt::UserRole;

/// The display text and the sort key of a cell.
std::pair<QString, QVariant> getPlaytestCell(const LevelPlaytests& playtests, PlaytestColumn column)
{
    const auto makeNumber = [](double value, int decimalCount = 0, const QString& pattern = "%1") {
        return std::pair(pattern.arg(QLocale().toString(value, 'f', decimalCount)), QVariant(value));
    };
    const auto attemptCount = static_cast<double>(playtests.attempts.size());
    const QString title = QString::fromStdString(playtests.level.entry->level.title).simplified();
    const std::optional<double> seconds = playtests.medianSeconds;
    switch (column) {
    case PlaytestColumn::Number:
        return {QString::number(playtests.level.number), playtests.level.number};
    case PlaytestColumn::Title:
        return {title, title};
    case PlaytestColumn::Attempts:
        return makeNumber(attemptCount);
    case PlaytestColumn::Completed:
        return makeNumber(100 * playtests.completionCount / attemptCount, 0, PlaytestTable::tr("%1%"));
    case PlaytestColumn::Median:
        return {seconds ? formatEffort(*seconds) : "–", seconds.value_or(0)};
    case PlaytestColumn::Predicted:
        return {formatEffort(playtests.effort()), playtests.effort()};
    case PlaytestColumn::Ratio:
        return seconds ? makeNumber(*seconds / std::max(1, playtests.effort()), 1, "%1×")
                       : std::pair(QString("–"), QVariant(0.0));
    case PlaytestColumn::Abandoned:
        return makeNumber(playtests.abandonCount);
    case PlaytestColumn::Hints:
        return makeNumber(playtests.hintCount / attemptCount, 1);
    case PlaytestColumn::Mistakes:
        break;
    }
    return makeNumber(playtests.mistakeCount / attemptCount, 1);
}

QVariant getPlaytestColumnAlignment(int column)
{
    const bool isText = column == static_cast<int>(PlaytestColumn::Title);
    return static_cast<int>(Qt::AlignVCenter | (isText ? Qt::AlignLeft : Qt::AlignRight));
}

} // namespace

class PlaytestTableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const std::vector<LevelPlaytests>& levels() const { return m_report->levels; }
    void setReport(const std::shared_ptr<const PlaytestReport>& report)
    {
        beginResetModel();
        m_report = report;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(levels().size());
    }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : playtestColumnCount;
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        const LevelPlaytests& playtests = levels()[index.row()];
        const auto column = static_cast<PlaytestColumn>(index.column());
        if (role == Qt::DisplayRole)
            return getPlaytestCell(playtests, column).first;
        if (role == playtestSortRole)
            return getPlaytestCell(playtests, column).second;
        if (role == Qt::TextAlignmentRole)
            return getPlaytestColumnAlignment(index.column());
        if (role != Qt::ToolTipRole && (role != Qt::DecorationRole || column != PlaytestColumn::Number))
            return {};
        const std::optional<std::string> problem = findPlaytestProblem(playtests);
        if (!problem)
            return {};
        if (role == Qt::ToolTipRole)
            return makePlainToolTip(formatAsSentence(*problem));
        return makeIcon(Icon::Warning, Tone::Warn);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Vertical || section < 0 || section >= playtestColumnCount)
            return {};
        const std::array<std::pair<QString, QString>, playtestColumnCount> headers{{
            {PlaytestTable::tr("No."), PlaytestTable::tr("The level's number")},
            {PlaytestTable::tr("Title"), PlaytestTable::tr("The level's title")},
            {PlaytestTable::tr("Attempts"), PlaytestTable::tr("The attempts on the current board")},
            {PlaytestTable::tr("Solved"), PlaytestTable::tr("The share of the attempts that were completed")},
            {PlaytestTable::tr("Median"), PlaytestTable::tr("The median time of the completed attempts")},
            {PlaytestTable::tr("Predicted"), PlaytestTable::tr("The level's effort")},
            {PlaytestTable::tr("Ratio"), PlaytestTable::tr("The median time over the predicted time")},
            {PlaytestTable::tr("Gave up"),
             PlaytestTable::tr("The testers who started it and never finished")},
            {PlaytestTable::tr("Hints"), PlaytestTable::tr("Hints per attempt")},
            {PlaytestTable::tr("Mistakes"), PlaytestTable::tr("Wrong runes per attempt")},
        }};
        if (role == Qt::TextAlignmentRole)
            return getPlaytestColumnAlignment(section);
        if (role == Qt::ToolTipRole)
            return headers[section].second;
        return role == Qt::DisplayRole ? headers[section].first : QVariant();
    }

private:
    std::shared_ptr<const PlaytestReport> m_report = std::make_shared<PlaytestReport>();
};

PlaytestTable::PlaytestTable(QWidget* parent)
    : QTableView(parent), m_model(new PlaytestTableModel(this)), m_sortModel(new QSortFilterProxyModel(this))
{
    setObjectName("playtestTable");
    setAccessibleName(tr("Played levels"));
    m_sortModel->setSourceModel(m_model);
    m_sortModel->setSortRole(playtestSortRole);
    setModel(m_sortModel);
    setSelectionMode(SingleSelection);
    setFrameShape(QFrame::NoFrame);
    setUpRowTable(*this);
    horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
    horizontalHeader()->setSectionResizeMode(static_cast<int>(PlaytestColumn::Title), QHeaderView::Stretch);
    setSortingEnabled(true);
    constexpr std::array<int, playtestColumnCount> widthsInDigits{7, 0, 9, 7, 11, 11, 6, 8, 6, 9};
    for (int column = 0; column < playtestColumnCount; ++column)
        setColumnWidth(column, widthsInDigits[column] * fontMetrics().horizontalAdvance('0'));
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &PlaytestTable::selectedLevelChanged);
}

void PlaytestTable::setReport(const std::shared_ptr<const PlaytestReport>& report)
{
    const LevelPlaytests* selected = selectedLevel();
    const std::string id = selected ? selected->level.entry->id : std::string();
    {
        const QSignalBlocker blocker(this);
        m_model->setReport(report);
        selectLevel(id);
        if (!currentIndex().isValid())
            setCurrentIndex(m_sortModel->index(0, 0));
    }
    emit selectedLevelChanged();
}

const LevelPlaytests* PlaytestTable::selectedLevel() const
{
    const QModelIndex index = m_sortModel->mapToSource(currentIndex());
    return index.isValid() ? &m_model->levels()[index.row()] : nullptr;
}

void PlaytestTable::selectLevel(const std::string& id)
{
    for (int row = 0; row < std::ssize(m_model->levels()); ++row) {
        if (m_model->levels()[row].level.entry->id == id)
            setCurrentIndex(m_sortModel->mapFromSource(m_model->index(row, 0)));
    }
}

} // namespace runegrid::inline ui
