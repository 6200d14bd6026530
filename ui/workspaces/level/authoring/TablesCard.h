#pragma once

#include "generator/draft/authoring/SketchAnalysis.h"
#include "ui/widgets/controls/Card.h"

class QTreeWidget;

namespace runegrid::inline ui {

class Badge;

/// Shows which groups fit a sketch and how many tables are left, or the clues that clash.
class TablesCard : public Card {
    Q_OBJECT

public:
    explicit TablesCard(QWidget* parent = nullptr);

    void showAnalysis(const Sketch& sketch, const SketchAnalysis& analysis);
    void showPending();
    /// Null if the user has selected no group.
    const Group* selectedGroup() const;

private:
    Badge* m_badge;
    QLabel* m_summary;
    QTreeWidget* m_groups;
};

} // namespace runegrid::inline ui
