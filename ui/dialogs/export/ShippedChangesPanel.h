#pragma once

#include "model/project/Project.h"
#include "ui/document/Job.h"
#include "ui/widgets/controls/Card.h"

namespace runegrid::inline ui {

class ChangeListView;

/// Lists how the levels of an export differ from the shipped release. Hidden if nothing has been shipped.
class ShippedChangesPanel : public Card {
    Q_OBJECT

public:
    explicit ShippedChangesPanel(QWidget* parent = nullptr);

    /// Also hides the panel if `levels` is empty.
    void showChanges(const Immutable<Project>& project, std::vector<NumberedLevel> levels);

private:
    Job m_job;
    QLabel* m_summary;
    ChangeListView* m_list;
};

} // namespace runegrid::inline ui
