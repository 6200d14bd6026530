#pragma once

#include "model/project/Project.h"
#include "ui/dialogs/shipping/DocumentDialog.h"
#include "ui/document/Job.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace runegrid::inline ui {

class Banner;
class BoardWidget;
class RuneChecklist;

/// Imports rune sets, chooses the runes of chapters and groups, and sets the board colors.
class ArtworkDialog : public DocumentDialog {
    Q_OBJECT

public:
    ArtworkDialog(Document& document, Navigator& navigator, QWidget* parent);

private:
    QWidget* buildRunesCard();
    /// Returns null while the built-in runes are shown.
    const RuneSet* getShownSet() const;
    std::vector<std::string> getShownSymbols() const;
    RuneChoice getSelectedChoice() const;

    void refresh();
    void refreshScopes();
    void refreshPreview();
    void importRunes(const QStringList& paths);
    void chooseSymbols(std::vector<std::string> symbols);
    void showResult(const Result<>& result);

    /// The project when the dialog opened, for counting the boards whose runes have changed since.
    Immutable<Project> m_initialProject;
    /// The scope and target of each row of m_scopeList.
    std::vector<RuneChoice> m_scopes;
    Job m_importJob;
    Job m_warningsJob;
    QListWidget* m_scopeList;
    QComboBox* m_sets;
    RuneChecklist* m_runes;
    QCheckBox* m_monochrome;
    QPushButton* m_remove = nullptr;
    QLabel* m_choiceText;
    BoardWidget* m_preview;
    QLabel* m_summary;
    Banner* m_errorBanner;
    Banner* m_warningBanner;
};

} // namespace runegrid::inline ui
