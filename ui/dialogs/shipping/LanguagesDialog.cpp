#include "ui/dialogs/shipping/LanguagesDialog.h"

#include "model/project/TranslationEdits.h"
#include "ui/dialogs/shipping/DialogButton.h"
#include "ui/dialogs/shipping/TranslationTableModel.h"
#include "ui/document/Document.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/EmptyState.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QStackedLayout>
#include <QTableView>

namespace runegrid::inline ui {
namespace {

/// Applies `change`, which returns a Result, to the document's localization, and shows its error in `banner`.
template <typename Change>
auto editLocalization(Document& document, Banner& banner, const QString& text, const Change& change)
{
    auto result = document.tryEditProject(text, [&](Project& project) {
        Localization localization = *project.localization;
        auto changed = change(localization);
        project.localization = std::move(localization);
        return changed;
    });
    if (result)
        banner.hide();
    else
        banner.showMessage(formatAsSentence(result.error().message), Tone::Bad);
    return result;
}

} // namespace

LanguagesDialog::LanguagesDialog(Document& document, Navigator& navigator, QWidget* parent)
    : DocumentDialog(document, navigator, parent),
      m_model(new TranslationTableModel(document, this)),
      m_languages(new QComboBox),
      m_newLanguage(new QLineEdit),
      m_sourceLanguage(new QLineEdit),
      m_onlyGaps(new QCheckBox(tr("&Only missing and outdated"))),
      m_table(new QTableView),
      m_pages(new QStackedLayout),
      m_summary(makeLabel({}, TextRole::Muted)),
      m_banner(new Banner),
      m_remove(makeDialogButton(
          "removeLanguage", tr("&Remove"), tr("Remove this language and all its translations"),
          [this] {
              this->document().editProject(tr("Remove a language"), [&](Project& project) {
                  removeLanguage(project, getSelectedLanguage());
              });
          })),
      m_confirm(makeDialogButton("confirmTranslations", tr("&Still correct"),
                                 tr("Mark the selected outdated translations as current"), [this] {
                                     m_model->confirmTranslations(m_table->selectionModel()->selectedRows());
                                 }))
{
    setObjectName("languagesDialog");
    setWindowTitle(tr("Languages"));
    setAccessibleInfo(m_languages, "languageList", tr("Language"), tr("The language to translate into"));
    setAccessibleInfo(m_newLanguage, "newLanguage", tr("New language"),
                      tr("A language code such as de, pt-BR or zh-Hans"));
    setAccessibleInfo(m_sourceLanguage, "sourceLanguage", tr("Source language"),
                      tr("The code of the language that the levels are written in"));
    setAccessibleInfo(m_onlyGaps, "onlyGaps", tr("Only missing and outdated"),
                      tr("Hide the texts whose translation is current"));
    m_summary->setObjectName("translationSummary");
    m_banner->setObjectName("languageFailure");
    m_newLanguage->setPlaceholderText(tr("de, pt-BR…"));
    m_newLanguage->setFixedWidth(110);
    m_sourceLanguage->setFixedWidth(70);
    m_languages->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    configureTable();

    QPushButton* add =
        makeDialogButton("addLanguage", tr("&Add language"), tr("Add the language with this code"),
                         [this] { addEnteredLanguage(); });
    auto* pages = new QWidget;
    pages->setLayout(m_pages);
    m_pages->addWidget(new EmptyState(Icon::Note, tr("No translations yet"),
                                      tr("Add a language by its code. Then translate here, in Campaign's "
                                         "inspector, or in the exported CSV.")));
    m_pages->addWidget(m_table);
    auto* toolbar = makeRow({m_languages, m_remove, m_onlyGaps, stretchItem, m_newLanguage, add});
    installBody(makeColumn({toolbar, m_banner, {pages, 1}}, spacing::gap),
                makeRow({{m_summary, 1}, m_confirm, makeLabel(tr("Source language")), m_sourceLanguage}));
    resize(1000, 620);

    connect(&document, &Document::projectChanged, this, &LanguagesDialog::refresh);
    connect(m_languages, &QComboBox::activated, this, &LanguagesDialog::refresh);
    connect(m_onlyGaps, &QCheckBox::toggled, this, &LanguagesDialog::refresh);
    connect(m_newLanguage, &QLineEdit::returnPressed, this, &LanguagesDialog::addEnteredLanguage);
    connect(m_sourceLanguage, &QLineEdit::editingFinished, this, &LanguagesDialog::commitSourceLanguage);
    refresh();
    (m_languages->count() == 0 ? static_cast<QWidget*>(m_newLanguage) : m_table)->setFocus();
}

void LanguagesDialog::configureTable()
{
    using Column = TranslationTableModel::Column;
    m_table->setObjectName("translationTable");
    m_table->setAccessibleName(tr("Translations"));
    m_table->setModel(m_model);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                             QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().lineSpacing() + spacing::gap);
    m_table->verticalHeader()->hide();
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setSectionResizeMode(Column::Source, QHeaderView::Stretch);
    m_table->horizontalHeader()->setSectionResizeMode(Column::Translated, QHeaderView::Stretch);
    m_table->setColumnWidth(Column::Usage, 160);
    m_table->setColumnWidth(Column::State, 90);
    // Typing in any row edits its translation, and Enter continues in the next row.
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid() && current.column() != Column::Translated)
                    m_table->selectionModel()->setCurrentIndex(current.siblingAtColumn(Column::Translated),
                                                               QItemSelectionModel::NoUpdate);
            });
    connect(m_table->itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
            [this](QWidget*, QAbstractItemDelegate::EndEditHint hint) {
                const QModelIndex next =
                    m_table->currentIndex().siblingAtRow(m_table->currentIndex().row() + 1);
                if (hint == QAbstractItemDelegate::SubmitModelCache && next.isValid())
                    m_table->setCurrentIndex(next);
            });
}

std::string LanguagesDialog::getSelectedLanguage() const
{
    return m_languages->currentData().toString().toStdString();
}

void LanguagesDialog::refresh()
{
    const Localization& localization = *document().project().localization;
    fillLanguageCombo(*m_languages, localization);
    m_sourceLanguage->setText(QString::fromStdString(localization.sourceLanguage));
    m_model->showLanguage(getSelectedLanguage(), m_onlyGaps->isChecked());

    const bool hasLanguages = !localization.languages.empty();
    for (QWidget* control : std::initializer_list<QWidget*>{m_languages, m_remove, m_onlyGaps})
        control->setVisible(hasLanguages);
    m_pages->setCurrentIndex(hasLanguages ? 1 : 0);
    const TranslationGaps& gaps = m_model->gaps();
    m_confirm->setVisible(gaps.outdatedCount > 0);
    m_summary->setText(hasLanguages ? tr("%1: %2 missing, %3 outdated")
                                          .arg(trPlural("%n text", "%n texts", m_model->unitCount()))
                                          .arg(gaps.missingCount)
                                          .arg(gaps.outdatedCount)
                                    : QString());
}

void LanguagesDialog::addEnteredLanguage()
{
    const Result<std::string> added =
        editLocalization(document(), *m_banner, tr("Add a language"), [&](Localization& localization) {
            return addLanguage(localization, m_newLanguage->text().toStdString());
        });
    if (!added)
        return;
    m_newLanguage->clear();
    m_languages->setCurrentIndex(m_languages->findData(QString::fromStdString(*added)));
    refresh();
    m_table->setFocus();
}

void LanguagesDialog::commitSourceLanguage()
{
    std::ignore = editLocalization(
        document(), *m_banner, tr("Set the source language"), [&](Localization& localization) {
            return setSourceLanguage(localization, m_sourceLanguage->text().toStdString());
        });
    refresh();
}

} // namespace runegrid::inline ui
