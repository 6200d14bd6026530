#pragma once

#include "ui/graphics/render/Icons.h"
#include "ui/workspaces/common/Workspace.h"

class QLabel;
class QStackedWidget;

namespace runegrid::inline ui {

class DesignPage;
class RequirementsPage;
class SegmentedControl;

/// Workspace that searches for levels that meet given requirements. A search returns matches, the nearest
/// candidate or the reason for failure.
class DesignWorkspace : public Workspace {
    Q_OBJECT

public:
    DesignWorkspace(Document& document, Navigator& navigator, QWidget* parent = nullptr);

    void commitEdits() override;
    void revealLevel(const std::string& id) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addPage(DesignPage* page, const QString& name, const QString& description, Icon iconId);
    void showPage(int index);
    DesignPage& currentPage() const;

    SegmentedControl* m_tabs;
    QLabel* m_description;
    QStackedWidget* m_pages;
    RequirementsPage* m_requirements;
    /// ID of the project level that was open as the draft when this workspace was last shown.
    std::string m_lastDraftSourceId;
};

} // namespace runegrid::inline ui
