#include "ui/workspaces/level/DraftCommands.h"

#include "model/formats/grids/GameId.h"
#include "model/project/ProjectEdits.h"
#include "model/project/RequirementParts.h"
#include "ui/dialogs/export/ExportDialog.h"
#include "ui/dialogs/export/PlayInBrowser.h"
#include "ui/dialogs/import/ImportDialog.h"
#include "ui/dialogs/repair/RepairDialog.h"
#include "ui/document/Document.h"
#include "ui/document/Navigator.h"
#include "ui/workspaces/level/DraftEditor.h"
#include "ui/workspaces/level/DraftEvaluator.h"

#include <QClipboard>
#include <QGuiApplication>

namespace runegrid::inline ui {

DraftCommands::DraftCommands(Document& document, Navigator& navigator, DraftEvaluator& evaluator,
                             DraftEditor& editor, QWidget& parent)
    : QObject(&parent),
      m_document(document),
      m_navigator(navigator),
      m_evaluator(evaluator),
      m_editor(editor),
      m_parent(parent)
{
}

ImportDialog& DraftCommands::startImport()
{
    auto* dialog = new ImportDialog(m_navigator.prompts(), &m_parent);
    connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
        if (result == QDialog::Accepted) {
            m_navigator.showWorkspace(WorkspaceId::Level);
            m_editor.openImported(dialog->draft());
        }
        dialog->deleteLater();
    });
    dialog->open();
    return *dialog;
}

void DraftCommands::pasteBoard()
{
    startImport().setText(QGuiApplication::clipboard()->text());
}

void DraftCommands::copyGameId()
{
    runWithLevel([this](const Level& level) {
        QGuiApplication::clipboard()->setText(QString::fromStdString(formatGameId(level.board)));
        const QString rejection = QString::fromStdString(explainGameIdRejection(level.board));
        m_navigator.showStatus(
            rejection.isEmpty()
                ? tr("The game ID is on the clipboard.")
                : tr("The game ID is on the clipboard, but Simon Tatham's Group cannot open it: %1.")
                      .arg(rejection));
    });
}

void DraftCommands::exportOverrides()
{
    ExportDialog::openModal(m_document, m_navigator, {ExportFormat::Overrides}, &m_parent);
}

NumberedLevel DraftCommands::makeNumberedLevel(const Level& level) const
{
    const Draft& draft = m_evaluator.draft();
    ProjectLevel entry;
    entry.id = draft.sourceId.empty() ? generateLevelId(m_document.project(), level) : draft.sourceId;
    entry.level = level;
    entry.origin = draft.origin;
    entry.locked = true;
    if (const NumberedLevel* stored = findLevel(m_document.project(), draft.number))
        entry.placement = stored->entry->placement;
    return {draft.number, entry};
}

void DraftCommands::exportLevel()
{
    runWithLevel([this](const Level& level) {
        ExportDialog::openModal(m_document, m_navigator, {ExportFormat::Png, {makeNumberedLevel(level)}},
                                &m_parent);
    });
}

void DraftCommands::playDraftInBrowser()
{
    runWithLevel([this](const Level& level) {
        playInBrowser(m_document, m_navigator, makeNumberedLevel(level), *this);
    });
}

void DraftCommands::openRepairDialog()
{
    runWithLevel([this](const Level& level) {
        const Draft& draft = m_evaluator.draft();
        const Requirements requirements = draft.sourceId.empty()
                                              ? Requirements()
                                              : getEffectiveRequirements(m_document.project(), draft.number);
        auto* dialog = new RepairDialog(level, requirements, &m_parent,
                                        m_document.project().library->players.selectedProfile());
        connect(dialog, &RepairDialog::repaired, &m_editor, &DraftEditor::applyRepair);
        dialog->open();
    });
}

void DraftCommands::runWithLevel(const std::function<void(const Level&)>& action)
{
    m_evaluator.runWhenGraded([this, action] {
        if (const std::optional<Level> level = m_evaluator.level())
            action(*level);
        else
            m_navigator.showStatus(tr("There is no level on the workbench."));
    });
}

} // namespace runegrid::inline ui
