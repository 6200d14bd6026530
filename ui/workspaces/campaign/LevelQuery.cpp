#include "ui/workspaces/campaign/LevelQuery.h"

#include "model/project/SlotPlan.h"

#include <QRegularExpression>

#include <algorithm>

namespace runegrid::inline ui {
namespace {

/// One term of the search text.
class SearchTerm {
public:
    explicit SearchTerm(const QString& term) : m_term(term), m_utf8Term(term.toStdString())
    {
        static const QRegularExpression range(R"(^(\d+)(?:[-–](\d+))?$)");
        if (const QRegularExpressionMatch match = range.match(term); match.hasMatch())
            m_numberRange = {match.captured(1).toInt(), match.captured(match.lastCapturedIndex()).toInt()};
    }

    bool matches(const NumberedLevel& numberedLevel) const
    {
        if (m_numberRange)
            return m_numberRange->contains(numberedLevel.number);
        const Level& level = numberedLevel.entry->level;
        return equalsIgnoreCase(m_utf8Term, level.recipe.group) || m_utf8Term == numberedLevel.entry->id ||
               occursIn(level.title) || occursIn(level.recipe.templateName) ||
               occursIn(enumToString(level.recipe.phase)) || occursIn(enumToString(level.tier)) ||
               occursIn(numberedLevel.entry->notes) ||
               equalsIgnoreCase(m_utf8Term, enumToString(numberedLevel.entry->placement.role)) ||
               occursIn(numberedLevel.entry->placement.date) || occursIn(level.subtitle);
    }

private:
    bool occursIn(std::string_view text) const
    {
        return QString::fromUtf8(text).contains(m_term, Qt::CaseInsensitive);
    }

    QString m_term;
    std::string m_utf8Term;
    std::optional<Bounds> m_numberRange;
};

bool matchesFilter(LevelFilter filter, const ProjectLevel& entry, const CampaignAudit& audit)
{
    switch (filter) {
    case LevelFilter::Drafts:
        return !entry.approved;
    case LevelFilter::Approved:
        return entry.approved;
    case LevelFilter::Locked:
        return entry.locked;
    case LevelFilter::WithProblems:
        return !audit.getLevelProblems(entry.id).empty();
    case LevelFilter::OutOfDate:
        return audit.staleLevels().contains(entry.id);
    case LevelFilter::ChangedSinceShipping:
        return !audit.getShippingStatus(entry.id).changes.empty();
    case LevelFilter::Untranslated:
        return !audit.getShippingStatus(entry.id).incompleteLanguages.empty();
    case LevelFilter::WithNotes:
        return !entry.notes.empty();
    default:
        return true;
    }
}

using LevelSortKey = std::pair<int, std::string_view>;

LevelSortKey makeSortKey(LevelColumn column, const NumberedLevel& numberedLevel, const Campaign& campaign,
                         const CampaignAudit& audit)
{
    const ProjectLevel& entry = *numberedLevel.entry;
    const Level& level = entry.level;
    switch (column) {
    case LevelColumn::Title:
        return {0, level.title};
    case LevelColumn::Role:
        return {static_cast<int>(entry.placement.role), {}};
    case LevelColumn::Group:
        return {level.board.order(), level.recipe.group};
    case LevelColumn::Template:
        return {0, level.recipe.templateName};
    case LevelColumn::Phase:
        return {static_cast<int>(level.recipe.phase), {}};
    case LevelColumn::Tier:
        return {static_cast<int>(level.tier), {}};
    case LevelColumn::Clues:
        return {level.board.clues.size(), {}};
    case LevelColumn::Effort:
        return {level.effort, {}};
    case LevelColumn::Target:
        return {computeTargetEffort(campaign, numberedLevel), {}};
    case LevelColumn::Status:
        return {(entry.approved ? 2 : 0) + (entry.locked ? 1 : 0), {}};
    case LevelColumn::Problems: {
        const std::vector<Problem> problems = audit.getLevelProblems(entry.id);
        return {problems.empty() ? INT_MAX : static_cast<int>(problems.front().kind), {}};
    }
    case LevelColumn::Notes:
        return {entry.notes.empty() ? 1 : 0, entry.notes};
    default:
        return {numberedLevel.number, {}};
    }
}

} // namespace

bool LevelQuery::dependsOnAudit() const
{
    return filter == LevelFilter::WithProblems || filter == LevelFilter::OutOfDate ||
           filter == LevelFilter::ChangedSinceShipping || filter == LevelFilter::Untranslated ||
           sortColumn == LevelColumn::Problems;
}

std::vector<int> LevelQuery::findMatchingRows(const Project& project, const CampaignAudit& audit) const
{
    std::vector<SearchTerm> terms;
    for (const QString& term : search.simplified().split(' ', Qt::SkipEmptyParts))
        terms.emplace_back(term);

    std::vector<int> rows;
    for (int index = 0; const NumberedLevel& level : project.levels) {
        if (matchesFilter(filter, *level.entry, audit) &&
            std::ranges::all_of(terms, [&](const SearchTerm& term) { return term.matches(level); }))
            rows.push_back(index);
        ++index;
    }
    if (isInPlayOrder())
        return rows;

    std::vector<LevelSortKey> keys(project.levels.size());
    for (const int row : rows)
        keys[row] = makeSortKey(sortColumn, project.levels[row], project.campaign, audit);
    std::ranges::stable_sort(rows, [&](int a, int b) {
        return sortOrder == Qt::AscendingOrder ? keys[a] < keys[b] : keys[b] < keys[a];
    });
    return rows;
}

} // namespace runegrid::inline ui
