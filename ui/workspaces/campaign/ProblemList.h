#pragma once

#include "ui/workspaces/campaign/CampaignAudit.h"

#include <QWidget>

namespace runegrid::inline ui {

/// Lists the audit's problems, unfair levels first. Selecting a problem selects its level.
class ProblemList : public QWidget {
    Q_OBJECT

public:
    explicit ProblemList(const CampaignAudit& audit, QWidget* parent = nullptr);

signals:
    void levelSelected(const std::string& id);
    void levelOpened(const std::string& id);
};

} // namespace runegrid::inline ui
