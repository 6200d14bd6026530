#include "ui/workspaces/templates/ItemEditor.h"

#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/SegmentedControl.h"
#include "ui/workspaces/templates/LibrarySelection.h"
#include "ui/workspaces/templates/MaskField.h"
#include "ui/workspaces/templates/SensitivityPlot.h"
#include "ui/workspaces/templates/SettingsPages.h"
#include "ui/workspaces/templates/StepsPage.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QStackedWidget>

namespace runegrid::inline ui {

ItemEditor::ItemEditor(LibrarySelection& selection, QWidget* parent)
    : Card({}, parent),
      m_selection(selection),
      m_name(new QLineEdit),
      m_nameErrorBanner(new Banner),
      m_editorStack(new QStackedWidget),
      m_description(new QPlainTextEdit),
      m_tabs(new SegmentedControl),
      m_pages(new QStackedWidget),
      m_steps(new StepsPage(selection)),
      m_thresholds(new ThresholdsPage(selection)),
      m_sensitivity(new SensitivityPlot(selection, *m_steps)),
      m_shape(new MaskField),
      m_shapeNote(makeParagraph({}, TextRole::Caption))
{
    setAccessibleInfo(m_name, "itemName", tr("Name"),
                      tr("Renaming carries over to the campaign and to every level."));
    m_name->setFont(getRoleFont(TextRole::Heading));
    m_nameErrorBanner->setObjectName("nameProblem");
    m_editorStack->addWidget(buildTemplateEditor());
    m_editorStack->addWidget(buildShapeEditor());
    body()->addWidget(m_name);
    body()->addWidget(m_nameErrorBanner);
    body()->addWidget(m_editorStack, 1);

    connect(&selection, &LibrarySelection::commitRequested, this, &ItemEditor::commitName);
    connect(m_name, &QLineEdit::editingFinished, this, &ItemEditor::commitName);
    connect(&selection, &LibrarySelection::changed, this, &ItemEditor::refresh);
    refresh();
}

void ItemEditor::startRenaming()
{
    m_name->setFocus();
    m_name->selectAll();
}

void ItemEditor::commitName()
{
    if (!m_name->isModified())
        return;
    const Result<> renamed = m_selection.renameSelectedItem(m_name->text().simplified().toStdString());
    refresh();
    if (!renamed)
        m_nameErrorBanner->showMessage(
            tr("Not renamed: %1.").arg(QString::fromStdString(renamed.error().message)), Tone::Warn);
}

void ItemEditor::revealCause(const Diagnosis& diagnosis)
{
    if (m_selection.kind() != LibraryKind::Template)
        m_selection.select({LibraryKind::Template, m_selection.trialRecipe().templateName});
    switch (diagnosis.part) {
    case Diagnosis::Part::Threshold:
        showPage(Thresholds);
        if (diagnosis.threshold)
            findChild<QWidget*>("threshold-" + QString::fromUtf8(enumToString(*diagnosis.threshold)))
                ->setFocus();
        break;
    case Diagnosis::Part::Step:
        showPage(Steps);
        m_steps->selectStep(diagnosis.step);
        break;
    case Diagnosis::Part::Pruning:
        showPage(Pruning);
        break;
    case Diagnosis::Part::Shares:
    case Diagnosis::Part::Recipe:
        showPage(Shares);
        break;
    }
}

QWidget* ItemEditor::buildTemplateEditor()
{
    setAccessibleInfo(m_description, "templateDescription", tr("Description"),
                      tr("A note on what this template is for."));
    m_description->setPlaceholderText(tr("What it is for"));
    m_description->setTabChangesFocus(true);
    m_description->setFixedHeight(2 * fontMetrics().lineSpacing() + 16);
    m_tabs->setObjectName("templatePages");
    const auto addPage = [this](QWidget* page, const QString& name, const QString& explanation) {
        m_tabs->addSegment(name, explanation);
        m_pages->addWidget(makeScrollArea(page));
    };
    addPage(m_steps, tr("Steps"), tr("Where clues are placed"));
    addPage(new PruningPage(m_selection), tr("Pruning"), tr("Which clues go first, and their symmetry"));
    addPage(m_thresholds, tr("Quality"), tr("What a level must have"));
    addPage(new SharesPage(m_selection), tr("Shares"), tr("How many clues each group gets"));

    connect(m_tabs, &SegmentedControl::activated, this, &ItemEditor::showPage);
    connect(m_description, &QPlainTextEdit::textChanged, this, [this] {
        const QString text = m_description->toPlainText();
        m_selection.editTemplate(
            tr("Describe template"),
            [&](Template& levelTemplate) { levelTemplate.description = text.toStdString(); }, "description");
    });

    auto* editor = new QWidget;
    installColumn(editor, {m_description, m_tabs, {m_pages, 1}, m_sensitivity}, spacing::gap);
    return editor;
}

QWidget* ItemEditor::buildShapeEditor()
{
    m_shape->setObjectName("shapeField");
    connect(m_shape, &MaskField::stencilEdited, this, [this](const Stencil& stencil) {
        const int index = *findItemIndex(m_selection.library(), *m_selection.item());
        m_selection.editLibrary(
            tr("Paint shape"), [&](Library& library) { library.shapes[index].stencil = stencil; },
            QString("shape/%1").arg(index));
    });
    connect(m_shape, &MaskField::editingFinished, &m_selection.document(), &Document::endMerge);

    auto* editor = new QWidget;
    m_shape->setMaximumHeight(400);
    installColumn(editor, {m_shapeNote, {m_shape, 100}}, spacing::gap)->addStretch(1);
    return editor;
}

void ItemEditor::showPage(int page)
{
    m_tabs->setCurrentIndex(page);
    m_pages->setCurrentIndex(page);
    m_sensitivity->selectFirstSetting(*m_pages->currentWidget());
}

void ItemEditor::refresh()
{
    const std::optional<LibraryItem> item = m_selection.item();
    const bool editable = item && !isBlankShape(*item);
    m_name->setText(item ? QString::fromStdString(item->name) : QString());
    m_name->setEnabled(editable);
    m_nameErrorBanner->hide();
    m_editorStack->setCurrentIndex(static_cast<int>(m_selection.kind()));
    m_editorStack->setEnabled(item.has_value());

    setPlainTextSilently(*m_description, m_selection.currentTemplate().description);
    m_shape->setStencil(m_selection.currentShape().stencil);
    m_shape->setVisible(editable);
    m_shapeNote->setText(
        editable ? tr("Click or drag to paint. Clues lean toward the painted cells, with any template.")
                 : tr("This stands for no shape, so there is nothing to paint."));
}

} // namespace runegrid::inline ui
