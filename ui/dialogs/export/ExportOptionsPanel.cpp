#include "ui/dialogs/export/ExportOptionsPanel.h"

#include "ui/dialogs/shipping/TranslationTableModel.h"
#include "ui/graphics/export/ExportPresets.h"
#include "ui/graphics/export/ProjectExport.h"
#include "ui/graphics/render/BoardPainter.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QSpinBox>

namespace runegrid::inline ui {

ExportOptionsPanel::ExportOptionsPanel(const QString& heading, const Localization& localization,
                                       QWidget* parent)
    : QWidget(parent),
      m_language(new QComboBox),
      m_heading(new QLineEdit(heading)),
      m_lettering(new EnumCombo<Lettering>),
      m_tint(new EnumCombo<ExportTint>),
      m_paper(new EnumCombo<Paper>),
      m_columns(new QSpinBox),
      m_solutions(new QCheckBox(tr("&Show")))
{
    setAccessibleInfo(m_heading, "exportHeading", tr("Heading"),
                      tr("The title of the booklet, the contact sheet or the page"));
    setAccessibleInfo(m_lettering, "exportLettering", tr("Lettering"), tr("What stands in the cells"));
    setAccessibleInfo(
        m_tint, "exportTint", tr("Tint"),
        tr("Washes some cells with colour. First step marks the clues that the template placed first."));
    setAccessibleInfo(m_paper, "exportPaper", tr("Paper"), tr("The size of the pages"));
    setAccessibleInfo(m_columns, "exportColumns", tr("Columns"), tr("How many boards stand side by side"));
    setAccessibleInfo(m_solutions, "exportSolutions", tr("Show solutions"),
                      tr("Draws the answers faintly in the empty cells"));
    setAccessibleInfo(m_language, "exportLanguage", tr("Language"),
                      tr("The language of titles, subtitles, tutorials and chapter names"));
    fillLanguageCombo(*m_language, localization);
    m_language->insertItem(0, formatLanguageName(localization.sourceLanguage),
                           QString::fromStdString(localization.sourceLanguage));
    m_language->insertItem(0, tr("All languages"));
    m_language->setCurrentIndex(0);
    m_language->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_heading->setPlaceholderText(QString::fromUtf8(defaultExportHeading));
    m_solutions->setMinimumHeight(m_tint->sizeHint().height());
    m_lettering->setValue(getWindowLettering());
    m_columns->setRange(0, maxSheetColumns);
    m_columns->setSpecialValueText(tr("Auto"));

    auto* row = installRow(this, {}, spacing::margin);
    addField(tr("Lan&guage"), m_language);
    addField(tr("&Heading"), m_heading, 1);
    addField(tr("&Lettering"), m_lettering);
    addField(tr("&Paper"), m_paper);
    addField(tr("&Tint"), m_tint);
    addField(tr("C&olumns"), m_columns);
    addField(tr("Solutions"), m_solutions);
    row->addStretch();

    connect(m_heading, &QLineEdit::textChanged, this, &ExportOptionsPanel::changed);
    for (QComboBox* combo : std::initializer_list<QComboBox*>{m_language, m_lettering, m_tint, m_paper})
        connect(combo, &QComboBox::currentIndexChanged, this, &ExportOptionsPanel::changed);
    connect(m_columns, &QSpinBox::valueChanged, this, &ExportOptionsPanel::changed);
    connect(m_solutions, &QCheckBox::toggled, this, &ExportOptionsPanel::changed);
}

void ExportOptionsPanel::addField(const QString& name, QWidget* control, int stretch)
{
    auto* field = new QWidget;
    QLabel* label = makeLabel(name, TextRole::Caption);
    label->setBuddy(control);
    installColumn(field, {label, {control, 1}}, spacing::gap / 2);
    static_cast<QBoxLayout*>(layout())->addWidget(field, stretch);
}

void ExportOptionsPanel::showOptionsForFormat(ExportFormat format, std::size_t levelCount)
{
    // The first two items are all languages and the source language.
    const bool hasTranslations = m_language->count() > 2;
    const bool isMultilingual = isMultilingualFormat(format);
    if (isMultilingual != m_wasMultilingual && m_language->currentIndex() < 2)
        m_language->setCurrentIndex(isMultilingual ? 0 : 1);
    m_wasMultilingual = isMultilingual;
    static_cast<QListView*>(m_language->view())->setRowHidden(0, !isMultilingual);

    const bool isSingleSheet = levelCount <= 1 && isOptionApplicable("columns", format);
    const std::array<std::tuple<QWidget*, const char*, bool>, 7> fields{
        {{m_language, "language", hasTranslations},
         {m_heading, "heading", !isSingleSheet},
         {m_lettering, "lettering", true},
         {m_paper, "paper", true},
         {m_tint, "tint", true},
         {m_columns, "columns", !isSingleSheet},
         {m_solutions, "solutions", true}}};
    bool hasVisibleField = false;
    for (const auto& [control, option, isUseful] : fields) {
        const bool isShown = isUseful && isOptionApplicable(option, format);
        control->parentWidget()->setVisible(isShown);
        hasVisibleField |= isShown;
    }
    setVisible(hasVisibleField);
}

ExportOptions ExportOptionsPanel::getOptions(ExportFormat format) const
{
    const bool hasChosenLanguage =
        hasTranslatedText(format) && m_language->currentIndex() >= (isMultilingualFormat(format) ? 1 : 2);
    return {format,
            m_lettering->value(),
            m_heading->text().toStdString(),
            m_tint->value(),
            m_solutions->isChecked(),
            m_columns->value(),
            m_paper->value(),
            hasChosenLanguage ? m_language->currentData().toString().toStdString() : std::string()};
}

} // namespace runegrid::inline ui
