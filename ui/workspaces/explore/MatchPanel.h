#pragma once

#include "generator/statistics/SweepQuery.h"
#include "ui/document/Document.h"
#include "ui/document/Job.h"
#include "ui/widgets/controls/Card.h"

class QMenu;
class QSpinBox;
class QToolButton;

namespace runegrid::inline ui {

class Navigator;
class SeedGallery;
class SegmentedControl;

/// Lists the boards that match the brush filter, and opens one or adds it to the campaign.
class MatchPanel : public Card {
    Q_OBJECT

public:
    MatchPanel(Document& document, Navigator& navigator, QMenu& menu, QWidget* parent = nullptr);

    void setSweeps(const std::vector<SeedSweep>& sweeps, const Immutable<Library>& library);
    /// If `sweepIndex` is set, switches to the boards of that sweep.
    void setFilter(const SampleFilter& filter, std::optional<int> sweepIndex);

signals:
    void clearRequested();

private:
    struct Matches {
        std::array<int, 2> counts{};
        /// The first matching seeds of the selected sweep.
        std::vector<std::uint64_t> seeds;
    };

    void findMatches();
    void showMatches(Matches matches);
    void updateActions();
    void openSelectedLevel();
    void addToCampaign();

    Document& m_document;
    Navigator& m_navigator;
    std::vector<SeedSweep> m_sweeps;
    Immutable<Library> m_library;
    SampleFilter m_filter;
    SegmentedControl* m_sweepSelector;
    QLabel* m_countLabel;
    QLabel* m_summary;
    SeedGallery* m_gallery;
    QSpinBox* m_levelNumber;
    QAction* m_openAction = nullptr;
    QAction* m_addAction = nullptr;
    QAction* m_clearAction = nullptr;
    QToolButton* m_clearButton = nullptr;
    Job m_job;
};

} // namespace runegrid::inline ui
