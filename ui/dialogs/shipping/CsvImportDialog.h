#pragma once

#include "model/formats/LevelCsvImport.h"
#include "ui/document/Job.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace runegrid::inline ui {

class Banner;
class Document;

bool hasSpreadsheetSuffix(const QString& path);

/// Previews the edits in a CSV file, and applies them as one undo step. It is deleted on close.
class CsvImportDialog : public QDialog {
    Q_OBJECT

public:
    CsvImportDialog(Document& document, const QString& path, QWidget* parent);

    void accept() override;

private:
    class Model;

    void refresh();
    void showImport(Result<CsvImport> result);

    Document& m_document;
    QString m_path;
    Project m_importedProject;
    Job m_job;
    Model* m_model;
    QLabel* m_summary;
    Banner* m_banner;
    QPushButton* m_apply;
};

} // namespace runegrid::inline ui
