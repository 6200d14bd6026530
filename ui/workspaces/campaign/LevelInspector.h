#pragma once

#include "ui/workspaces/campaign/CampaignAudit.h"
#include "ui/workspaces/campaign/LevelCommands.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QStackedLayout;

namespace runegrid::inline ui {

class AlternativesStrip;
class Badge;
class Banner;
class BoardWidget;
class EmptyState;
class TranslationFields;

/// Shows the selected level's board, statistics and alternatives, and edits its text and notes.
class LevelInspector : public QWidget {
    Q_OBJECT

public:
    LevelInspector(Document& document, const CampaignAudit& audit, const LevelCommands& commands,
                   QWidget* parent = nullptr);

    void showSelection(const std::vector<NumberedLevel>& selected);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeLevelPage();
    void showLevel(const NumberedLevel& numberedLevel);
    void showProblems();
    void commitLevelText();
    void applyAlternative(const Level& level);

    Document& m_document;
    const CampaignAudit& m_audit;
    QStackedLayout* m_pages;
    EmptyState* m_summary;
    BoardWidget* m_board;
    QLabel* m_number;
    Badge* m_status;
    QLabel* m_details;
    QLabel* m_problems;
    Banner* m_lockBanner;
    QLineEdit* m_title;
    QPlainTextEdit* m_subtitle;
    QPlainTextEdit* m_notes;
    TranslationFields* m_translations;
    AlternativesStrip* m_alternatives;
    /// Empty unless exactly one level is selected.
    std::string m_levelId;
};

} // namespace runegrid::inline ui
