#pragma once

#include "generator/draft/Import.h"
#include "ui/document/Job.h"
#include "ui/widgets/controls/EnumCombo.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QSpinBox;
class QStackedWidget;

namespace runegrid::inline ui {

class Badge;
class Banner;
class BoardWidget;
class EmptyState;
class Prompts;
class RuneStrip;

/// Accepts a typed grid or game IDs, pasted or from a file, and previews the board and its verdict as the
/// text changes. After the dialog is accepted, draft() returns the imported draft.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ImportDialog(Prompts& prompts, QWidget* parent = nullptr);

    void setText(const QString& text);
    void openFile(const QString& path);

    /// Has Origin::Handmade, and either a level or only a puzzle. The caller must set its number.
    const Draft& draft() const { return m_draft; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Preview;

    QWidget* buildSourcePanel();
    QWidget* buildPreviewPanel();
    void setFileContents(const QString& path, std::string bytes);
    void refresh();
    /// `job` is m_previewJob, or m_longSearchJob to search until the verdict is known.
    void startPreview(Job& job);
    void showPreview(const Preview& preview);
    void showPlaceholder(const QString& title, const QString& text);

    Prompts& m_prompts;
    /// Contents of a file that is too large for the editor, whose text layout would take seconds.
    std::shared_ptr<const std::string> m_largeFileContents;
    Draft m_draft;

    QPlainTextEdit* m_editor;
    EnumCombo<Rules>* m_rules;
    QComboBox* m_headers;
    QSpinBox* m_order;
    QSpinBox* m_boardNumber;
    QStackedWidget* m_pages;
    EmptyState* m_emptyState;
    BoardWidget* m_board;
    RuneStrip* m_legend;
    Badge* m_verdict;
    QLabel* m_summary;
    QLabel* m_details;
    Banner* m_warning;
    QPushButton* m_importButton;
    Job m_readJob;
    Job m_previewJob;
    Job m_longSearchJob;
};

} // namespace runegrid::inline ui
