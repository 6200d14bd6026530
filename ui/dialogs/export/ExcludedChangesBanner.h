#pragma once

#include "model/project/Project.h"
#include "ui/document/Job.h"
#include "ui/widgets/controls/Banner.h"

#include <unordered_set>

namespace runegrid::inline ui {

/// Warns about changes that an export would exclude: settings and templates that its levels have not been
/// regenerated with, and uncommitted changes to the draft.
class ExcludedChangesBanner : public Banner {
    Q_OBJECT

public:
    explicit ExcludedChangesBanner(const Immutable<Project>& project, QWidget* parent = nullptr);

    void setExportedLevels(std::vector<NumberedLevel> levels, bool excludesDraftChanges);

private:
    /// Entries are immutable, so their addresses distinguish them from an edited copy in the draft.
    using EntrySet = std::unordered_set<const ProjectLevel*>;

    void refresh();

    std::vector<NumberedLevel> m_exportedLevels;
    bool m_excludesDraftChanges = false;
    EntrySet m_outdatedEntries;
    Job m_job;
};

} // namespace runegrid::inline ui
