#include "ui/dialogs/shipping/CsvImportDialog.h"

#include "model/io/Files.h"
#include "ui/document/Document.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/Banner.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace runegrid::inline ui {

bool hasSpreadsheetSuffix(const QString& path)
{
    return QStringList{"csv", "tsv", "txt"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

/// One row per warning, then one per edit.
class CsvImportDialog::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    enum Column : std::uint8_t { LevelNumber, ColumnName, OldText, NewText, ColumnCount };

    void setRows(std::vector<std::string> warnings, std::vector<CsvEdit> edits)
    {
        beginResetModel();
        m_warnings = std::move(warnings);
        m_edits = std::move(edits);
        endResetModel();
    }

    int warningCount() const { return static_cast<int>(m_warnings.size()); }
    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : warningCount() + static_cast<int>(m_edits.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
            return {};
        return QStringList{CsvImportDialog::tr("Level"), CsvImportDialog::tr("Column"),
                           CsvImportDialog::tr("Now"), CsvImportDialog::tr("New")}
            .value(section);
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        const bool isWarning = index.row() < warningCount();
        if (role == Qt::ForegroundRole)
            return isWarning                   ? getTheme().warn
                   : index.column() == OldText ? getTheme().mutedText
                                               : getTheme().text;
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        QStringList cells;
        if (isWarning) {
            cells = {{}, CsvImportDialog::tr("Skipped"), formatAsSentence(m_warnings[index.row()]), {}};
        } else {
            const CsvEdit& edit = m_edits[index.row() - warningCount()];
            cells = {QString::number(edit.levelNumber), QString::fromStdString(edit.column),
                     QString::fromStdString(edit.oldText), QString::fromStdString(edit.newText)};
        }
        return role == Qt::DisplayRole ? cells[index.column()] : makePlainToolTip(cells[index.column()]);
    }

private:
    std::vector<std::string> m_warnings;
    std::vector<CsvEdit> m_edits;
};

CsvImportDialog::CsvImportDialog(Document& document, const QString& path, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_path(path),
      m_model(new Model(this)),
      m_summary(makeParagraph()),
      m_banner(new Banner),
      m_apply(makePrimaryButton(tr("&Import")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("csvImportDialog");
    setWindowTitle(tr("Import a spreadsheet"));
    m_summary->setObjectName("csvSummary");
    m_banner->setObjectName("csvFailure");
    setAccessibleInfo(m_apply, "applyCsv", tr("Import"), tr("Apply these edits as one undo step"));
    auto* table = new QTableView;
    setAccessibleInfo(table, "csvEdits", tr("Edits in the spreadsheet"));
    table->setModel(m_model);
    setUpRowTable(*table);
    table->horizontalHeader()->setSectionResizeMode(Model::OldText, QHeaderView::Stretch);
    table->horizontalHeader()->setSectionResizeMode(Model::NewText, QHeaderView::Stretch);
    table->setColumnWidth(Model::LevelNumber, 64);
    table->setColumnWidth(Model::ColumnName, 130);
    QLabel* title = makeLabel(QFileInfo(path).fileName(), TextRole::Title);
    title->setMinimumWidth(1);
    installColumn(this, {title, m_summary, m_banner, {table, 1}, makeDialogButtons(*this, m_apply)},
                  spacing::gap, spacing::margin);
    m_apply->setDefault(true);
    resize(900, 540);

    connect(m_model, &QAbstractItemModel::modelReset, table, [this, table] {
        table->clearSpans();
        for (int row = 0; row < m_model->warningCount(); ++row)
            table->setSpan(row, Model::OldText, 1, 2);
    });
    connect(&document, &Document::projectChanged, this, &CsvImportDialog::refresh);
    refresh();
}

void CsvImportDialog::accept()
{
    m_document.disconnect(this);
    m_document.setProject(tr("Import a spreadsheet"), std::move(m_importedProject));
    QDialog::accept();
}

void CsvImportDialog::refresh()
{
    m_apply->setEnabled(false);
    m_summary->setText(tr("Reading the file…"));
    m_job.start(
        [path = m_path, project = m_document.state().project](const JobContext&) {
            return loadFile(path, [&](std::string_view bytes) { return importLevelCsv(*project, bytes); });
        },
        [this](Result<CsvImport> result) { showImport(std::move(result)); });
}

void CsvImportDialog::showImport(Result<CsvImport> result)
{
    m_banner->hide();
    if (!result) {
        m_summary->setText(tr("Nothing can be imported."));
        m_banner->showMessage(QString::fromStdString(result.error().message), Tone::Bad);
        m_model->setRows({}, {});
        return;
    }
    QString summary = result->edits.empty()
                          ? tr("The spreadsheet changes nothing.")
                          : trPlural("%n edit. No board changes.", "%n edits. No board changes.",
                                     std::ssize(result->edits));
    if (!result->warnings.empty())
        summary += ' ' + trPlural("%n row or cell is skipped.", "%n rows or cells are skipped.",
                                  std::ssize(result->warnings));
    m_summary->setText(summary);
    m_apply->setEnabled(!result->edits.empty());
    m_importedProject = std::move(result->project);
    m_model->setRows(std::move(result->warnings), std::move(result->edits));
}

} // namespace runegrid::inline ui
