#pragma once

#include "ui/workspaces/common/Workspace.h"
#include "ui/workspaces/mechanics/MechanicsController.h"

class QStackedLayout;

namespace runegrid::mechanics::inline ui {
class ExampleGallery;
class MechanicsPanel;
class StagePanel;
} // namespace runegrid::mechanics::inline ui

namespace runegrid::inline ui {

/// Where game rules are generated, adapted and played. Its document is a domain, and not the project.
class MechanicsWorkspace : public Workspace {
    Q_OBJECT

public:
    MechanicsWorkspace(Document& document, Navigator& navigator, QWidget* parent = nullptr);
    ~MechanicsWorkspace() override;

    mechanics::MechanicsController& controller() { return m_controller; }
    DocumentBase& activeDocument() override { return m_controller.document(); }
    void commitEdits() override;

private:
    QWidget* buildForms();
    void buildMenu();
    void showGallery(bool visible);
    void combineWith(const QString& path);
    void exportResult();

    mechanics::MechanicsController m_controller;
    QStackedLayout* m_pages;
    mechanics::ExampleGallery* m_gallery;
    mechanics::StagePanel* m_stage;
    mechanics::MechanicsPanel* m_mechanicsPanel;
    Job m_fileJob;
};

} // namespace runegrid::inline ui
