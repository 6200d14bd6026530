#pragma once

#include "generator/search/Designer.h"
#include "generator/search/RangeDesign.h"
#include "ui/document/Document.h"
#include "ui/document/Job.h"
#include "ui/document/Navigator.h"
#include "ui/widgets/controls/Card.h"

class QPushButton;

namespace runegrid::inline ui {

class Banner;
class BoardGallery;
class ProgressStrip;
struct GalleryItem;

/// Searches for levels that meet the requirements and lists the results: several candidates for one level, or
/// one change per level of a range.
class DesignResultsCard : public Card {
    Q_OBJECT

public:
    DesignResultsCard(Document& document, Navigator& navigator, QWidget* parent = nullptr);

    /// Discards the results if they were computed for different levels or requirements.
    void setSearchScope(const std::vector<int>& numbers, bool isRange);
    void startSearch(int budgetMultiplier = 1);
    void stopSearch() { m_job.requestStop(); }

private:
    /// All inputs of the search except the clues, which change when a result is accepted.
    struct SearchInput {
        std::vector<int> numbers;
        bool isRange = false;
        std::vector<RangeRequirements> ranges;
        Requirements levelRequirements;
        Recipe recipe;
        Grid table;

        bool operator==(const SearchInput&) const = default;
    };

    void searchLevel(int budgetMultiplier);
    void searchRange();
    void clearResults();
    void showDesign(const DesignResult& design);
    void showRefits(std::vector<LevelRedesign> refits, bool wasStopped);
    void showCurrent();
    GalleryItem makeGalleryItem(const Proposal& proposal) const;
    std::optional<Level> getResultLevel(int index) const;
    void acceptResult();
    void openRepairDialog();
    void storeLevel(const QString& text, int number, const Level& level);

    Document& m_document;
    Navigator& m_navigator;
    SearchInput m_input;
    std::vector<Proposal> m_proposals;
    std::vector<LevelRedesign> m_refits;
    /// Used as the seed, so that each search returns different results.
    std::uint64_t m_searchCount = 0;
    Job m_job;

    QPushButton* m_search;
    QPushButton* m_repair;
    ProgressStrip* m_progress;
    Banner* m_outcome;
    BoardGallery* m_gallery;
    QLabel* m_detail;
    QPushButton* m_open;
    QPushButton* m_accept;
};

} // namespace runegrid::inline ui
