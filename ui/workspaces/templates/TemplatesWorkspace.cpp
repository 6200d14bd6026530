#include "ui/workspaces/templates/TemplatesWorkspace.h"

#include "model/formats/TemplateFormat.h"
#include "model/io/Files.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/workspaces/templates/ItemEditor.h"
#include "ui/workspaces/templates/LibraryPanel.h"
#include "ui/workspaces/templates/LibrarySelection.h"
#include "ui/workspaces/templates/SettingsPages.h"
#include "ui/workspaces/templates/StepsPage.h"
#include "ui/workspaces/templates/TemplateEvaluationPanel.h"

#include <QFileInfo>
#include <QMenu>
#include <QSplitter>

namespace runegrid::inline ui {

TemplatesWorkspace::TemplatesWorkspace(Document& document, Navigator& navigator, QWidget* parent)
    : Workspace(document, navigator, parent),
      m_selection(new LibrarySelection(document, this)),
      m_library(new LibraryPanel(*m_selection, navigator, *menu())),
      m_editor(new ItemEditor(*m_selection))
{
    menu()->setTitle(tr("&Templates"));
    auto* evaluationPanel = new TemplateEvaluationPanel(*m_selection, navigator);
    QSplitter* splitter = makeSplitter("templatesSplitter", Qt::Horizontal,
                                       {m_library, m_editor, {evaluationPanel, 1}}, {210, 330, 600});
    installRow(this, {splitter}, styleDefault, spacing::margin);

    connect(m_library, &LibraryPanel::renameRequested, m_editor, &ItemEditor::startRenaming);
    connect(evaluationPanel, &TemplateEvaluationPanel::yieldsChanged, &m_editor->stepsPage(),
            &StepsPage::setYields);
    connect(evaluationPanel, &TemplateEvaluationPanel::sweepChanged, &m_editor->thresholdsPage(),
            &ThresholdsPage::setSweep);
    connect(evaluationPanel, &TemplateEvaluationPanel::revealCauseRequested, m_editor,
            &ItemEditor::revealCause);
}

void TemplatesWorkspace::commitEdits()
{
    m_selection->commitPendingInput();
}

std::string TemplatesWorkspace::getEditedTemplateName() const
{
    return m_selection->trialRecipe().templateName;
}

void TemplatesWorkspace::revealTemplate(const std::string& name)
{
    m_selection->select({LibraryKind::Template, name});
}

bool TemplatesWorkspace::importFile(const QString& path)
{
    // A malformed template file is accepted too, so that its parse error is reported to the user.
    constexpr qint64 maxTemplateFileBytes = 1 << 20;
    if (QFileInfo(path).size() > maxTemplateFileBytes)
        return false;
    const Result<std::string> bytes = readFile(path);
    if (!bytes || decodeText(*bytes).find(templateFormatName) == std::string::npos)
        return false;
    m_library->importTemplate(path);
    return true;
}

} // namespace runegrid::inline ui
