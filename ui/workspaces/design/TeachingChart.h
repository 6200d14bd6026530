#pragma once

#include "model/project/Project.h"
#include "ui/document/Job.h"
#include "ui/widgets/controls/Card.h"

class QTableView;

namespace runegrid::inline ui {

class Banner;
class EmptyState;
class TeachingModel;

/// Chart of campaign levels against techniques. Techniques that are required before being taught are flagged.
class TeachingChart : public Card {
    Q_OBJECT

public:
    explicit TeachingChart(QWidget* parent = nullptr);

    /// Solves the levels in the background.
    void updateChart(const Immutable<Project>& project);

signals:
    void levelOpened(const std::string& id);

private:
    void showSummary();

    Job m_job;
    TeachingModel* m_model;
    QTableView* m_table;
    EmptyState* m_empty;
    Banner* m_summary;
};

} // namespace runegrid::inline ui
