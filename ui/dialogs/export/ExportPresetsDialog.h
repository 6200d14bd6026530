#pragma once

#include "ui/dialogs/shipping/DocumentDialog.h"
#include "ui/document/Job.h"
#include "ui/graphics/export/ExportPresets.h"

class QCheckBox;
class QPushButton;
class QStackedLayout;
class QTreeWidget;

namespace runegrid::inline ui {

class Banner;
class ShippedChangesPanel;
class TranslationGapsBanner;

/// Lists the project's export presets and the changes since it was shipped, and writes every preset at once.
class ExportPresetsDialog : public DocumentDialog {
    Q_OBJECT

public:
    ExportPresetsDialog(Document& document, Navigator& navigator, QWidget* parent);

private:
    void refresh();
    void refreshButtons();
    void startExport();
    void finishExport(const Project& exportedProject, const Result<std::vector<PresetOutcome>>& outcomes);

    Job m_job;
    QTreeWidget* m_presets;
    QStackedLayout* m_pages;
    ShippedChangesPanel* m_changes;
    TranslationGapsBanner* m_translationGaps;
    Banner* m_banner;
    QCheckBox* m_markShipped;
    QPushButton* m_remove;
    QPushButton* m_export;
};

} // namespace runegrid::inline ui
