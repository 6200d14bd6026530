#pragma once

#include "ui/document/Job.h"
#include "ui/graphics/export/Export.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace runegrid::inline ui {

class Banner;
class Document;
class ExportOptionsPanel;
class ExportPreviewPane;
class Navigator;
class ExcludedChangesBanner;
class ProgressStrip;
class ShippedChangesPanel;
class TranslationGapsBanner;

struct ExportRequest {
    ExportFormat format = ExportFormat::Pack;
    /// An alternative to exporting all levels, and the default if not empty. Sorted by ascending level
    /// number. The levels need not be in the project, so the draft can be exported directly.
    std::vector<NumberedLevel> selection = {};
};

/// Selects a format with a live preview, and exports in the background. If the export fails, the dialog stays
/// open and shows the error.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Document& document, Navigator& navigator, ExportRequest request = {},
                 QWidget* parent = nullptr);

    /// Opens a window-modal dialog that is deleted on close, and returns immediately.
    static ExportDialog* openModal(Document& document, Navigator& navigator, ExportRequest request,
                                   QWidget* parent);

private:
    QWidget* buildFormatList(ExportFormat initialFormat);
    QWidget* buildScopeSelector();
    ExportOptions options() const;
    std::vector<NumberedLevel> selectedLevels() const;
    QString suggestedPath() const;
    /// Returns the ID of the chapter that consists of selectedLevels(), or an empty string for all levels.
    /// Returns nullopt for any other selection, which a preset cannot express.
    std::optional<std::string> findPresetChapter() const;

    void refresh();
    void showUnlockedEdits();
    void refreshPreview();
    void startExport();
    /// Marks the export as shipped and saves it as a preset, as far as requested.
    void recordExport(const QString& path);
    void finishExport(const ExportOutcome& outcome, const QString& path);

    Document& m_document;
    Navigator& m_navigator;
    Immutable<Project> m_project;
    std::vector<NumberedLevel> m_selection;
    QString m_projectPath;
    QString m_projectName;
    bool m_hasUncommittedChanges;
    Job m_previewJob;
    Job m_exportJob;

    QListWidget* m_formats = nullptr;
    QComboBox* m_scope = nullptr;
    QLabel* m_name;
    QLabel* m_explanation;
    QLabel* m_summary;
    ExportOptionsPanel* m_options;
    ExportPreviewPane* m_preview;
    ExcludedChangesBanner* m_excludedChangesBanner;
    TranslationGapsBanner* m_translationGaps;
    Banner* m_unlockedEditsBanner;
    Banner* m_banner;
    ProgressStrip* m_progress;
    QPushButton* m_exportButton;
    ShippedChangesPanel* m_changes;
    QCheckBox* m_markShipped;
    QCheckBox* m_savePreset;
};

} // namespace runegrid::inline ui
