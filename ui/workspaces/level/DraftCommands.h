#pragma once

#include "model/project/Project.h"

#include <QObject>

#include <functional>

class QWidget;

namespace runegrid::inline ui {

class Document;
class DraftEditor;
class ImportDialog;
class Navigator;
class DraftEvaluator;

/// Draft commands that use a dialog or the clipboard.
class DraftCommands : public QObject {
    Q_OBJECT

public:
    DraftCommands(Document& document, Navigator& navigator, DraftEvaluator& evaluator, DraftEditor& editor,
                  QWidget& parent);

    /// Opens the import dialog and returns it, so that the caller can set its contents.
    ImportDialog& startImport();
    void pasteBoard();
    void copyGameId();
    void exportOverrides();
    void exportLevel();
    void playDraftInBrowser();
    void openRepairDialog();

    /// Runs `action` on the draft's level once it is graded, or shows a status message if there is no level.
    void runWithLevel(const std::function<void(const Level&)>& action);

private:
    /// Returns `level` with the number and the ID of the draft.
    NumberedLevel makeNumberedLevel(const Level& level) const;

    Document& m_document;
    Navigator& m_navigator;
    DraftEvaluator& m_evaluator;
    DraftEditor& m_editor;
    QWidget& m_parent;
};

} // namespace runegrid::inline ui
