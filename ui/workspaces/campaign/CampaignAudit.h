#pragma once

#include "generator/validation/Problems.h"
#include "model/playtest/AttemptSet.h"
#include "model/project/ShippingStatus.h"
#include "ui/document/Job.h"

#include <unordered_map>

namespace runegrid::inline ui {

/// Maintains the lists of a project's problems and stale levels in the background. After an edit, only the
/// modified levels are solved and regenerated.
class CampaignAudit : public QObject {
    Q_OBJECT

public:
    /// The values that a level would have after regeneration.
    struct RegeneratedEffort {
        int effort = 0;
        int targetEffort = 0;

        bool operator==(const RegeneratedEffort&) const = default;
    };
    /// Keyed by level ID.
    using StaleLevels = std::unordered_map<std::string, RegeneratedEffort>;

    explicit CampaignAudit(QObject* parent = nullptr);

    void analyzeProject(const Immutable<Project>& project, const std::shared_ptr<const AttemptSet>& attempts);
    /// Discards all results. Call it when the document is replaced.
    void clearResults();

    /// Sorted with unfair levels first, then by level number.
    const std::vector<Problem>& problems() const;
    /// Returns the ID of the level of `problem`. The level's number may have changed since the analysis.
    const std::string& getLevelId(const Problem& problem) const;
    /// Returns the problems of level `id`, most severe first.
    std::vector<Problem> getLevelProblems(const std::string& id) const;

    /// The levels that regenerating would visibly change.
    const StaleLevels& staleLevels() const;
    /// The error message if the campaign settings cannot generate levels, otherwise empty.
    const std::string& settingsError() const;

    /// Returns an empty status if the level equals its shipped version and is fully translated.
    const ShippingStatus& getShippingStatus(const std::string& id) const;

signals:
    void shippingStatusChanged();
    void problemsChanged();
    void stalenessChanged();

private:
    struct ProblemResults;
    struct StalenessResults;

    std::shared_ptr<const ProblemResults> m_problemResults;
    std::shared_ptr<const StalenessResults> m_stalenessResults;
    ShippingStatuses m_shippingStatuses;
    Job m_shippingJob;
    Job m_problemJob;
    Job m_staleJob{this};
};

} // namespace runegrid::inline ui
