#pragma once

#include "ui/workspaces/common/Workspace.h"

namespace runegrid::inline ui {

class ItemEditor;
class LibraryPanel;
class LibrarySelection;

/// The workspace for editing templates and shapes: the library, an editor and the evaluation panel.
class TemplatesWorkspace : public Workspace {
    Q_OBJECT

public:
    TemplatesWorkspace(Document& document, Navigator& navigator, QWidget* parent = nullptr);

    void commitEdits() override;
    std::string getEditedTemplateName() const override;
    void revealTemplate(const std::string& name) override;
    bool importFile(const QString& path) override;

private:
    LibrarySelection* m_selection;
    LibraryPanel* m_library;
    ItemEditor* m_editor;
};

} // namespace runegrid::inline ui
