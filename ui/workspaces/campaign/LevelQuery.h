#pragma once

#include "ui/workspaces/campaign/CampaignAudit.h"

namespace runegrid::inline ui {

enum class LevelColumn : std::uint8_t {
    Number,
    Title,
    Chapter,
    Role,
    Group,
    Template,
    Phase,
    Tier,
    Clues,
    Effort,
    Target,
    Status,
    Problems,
    Notes,
};
constexpr int levelColumnCount = static_cast<int>(LevelColumn::Notes) + 1;

enum class LevelFilter : std::uint8_t {
    All,
    Drafts,
    Approved,
    Locked,
    WithProblems,
    OutOfDate,
    WithNotes,
    ChangedSinceShipping,
    Untranslated
};

/// Search text, filter and sort order of a level view.
struct LevelQuery {
    /// Space-separated terms. Each must occur in the level's text, or match its group, its number or a range
    /// that contains its number, such as 10-20.
    QString search;
    LevelFilter filter = LevelFilter::All;
    LevelColumn sortColumn = LevelColumn::Number;
    Qt::SortOrder sortOrder = Qt::AscendingOrder;

    bool isInPlayOrder() const
    {
        return sortColumn == LevelColumn::Number && sortOrder == Qt::AscendingOrder;
    }
    bool dependsOnAudit() const;

    /// Returns indices into `project.levels`, in display order.
    std::vector<int> findMatchingRows(const Project& project, const CampaignAudit& audit) const;
};

} // namespace runegrid::inline ui
