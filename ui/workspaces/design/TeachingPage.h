#pragma once

#include "generator/search/Progression.h"
#include "ui/document/Job.h"
#include "ui/workspaces/design/DesignPage.h"

class QCheckBox;
class QPushButton;
class QSpinBox;

namespace runegrid::inline ui {

class Banner;
class BoardGallery;
class Card;
class PriorityList;
class SeedField;
class TeachingChart;

/// Sets the order of techniques, generates an onboarding sequence for it, and charts the campaign against it.
class TeachingPage : public DesignPage {
    Q_OBJECT

public:
    TeachingPage(Document& document, Navigator& navigator, QWidget* parent = nullptr);

    void startSearch() override;
    void stopSearch() override { m_job.requestStop(); }

protected:
    void refresh() override;

private:
    Card* createSettingsCard();
    void fillSequenceCard();
    /// Returns the checked techniques, or the default order for the campaign's rules if none is checked.
    std::vector<Technique> getTeachingOrder() const;
    void showProgression(const Progression& progression);
    void applySequence();

    Job m_job;
    Progression m_progression;

    PriorityList* m_order;
    QSpinBox* m_practiceLevelCount;
    SeedField* m_seed;
    QCheckBox* m_strict;
    Card* m_sequence;
    Banner* m_warningBanner;
    BoardGallery* m_lessons;
    QCheckBox* m_lock;
    QPushButton* m_use;
    TeachingChart* m_chart;
};

} // namespace runegrid::inline ui
