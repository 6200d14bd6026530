#pragma once

#include "ui/workspaces/campaign/CampaignAudit.h"
#include "ui/workspaces/common/Workspace.h"

class QLabel;
class QStackedLayout;

namespace runegrid::inline ui {

class Banner;
class CampaignSettings;
class ChapterPage;
class CurveEditor;
class LevelBrowser;
class LevelCommands;
class LevelInspector;
class LevelImportController;
class SegmentedControl;
class TextPage;

/// Workspace for all levels of the project: their order, difficulty and problems, and the campaign settings.
class CampaignWorkspace : public Workspace {
    Q_OBJECT

public:
    CampaignWorkspace(Document& document, Navigator& navigator, QWidget* parent = nullptr);

    void commitEdits() override;
    void revealLevel(const std::string& id) override;
    bool importFile(const QString& path) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Page : std::uint8_t { Thumbnails, Table, Chapters, Text, Settings };

    void makeActions();
    QWidget* makeLevelsCard();
    QWidget* makeEmptyState();
    QWidget* makeSideCard();
    void showPage(Page page);
    /// Does nothing while the workspace is hidden.
    void refresh();
    void refreshSelection();
    void refreshBanner();
    bool isBrowserPage() const;
    void importTargets(const QString& path);
    void refreshProblemCount();

    CampaignAudit* m_audit;
    LevelBrowser* m_browser;
    LevelCommands* m_commands;
    LevelImportController* m_importController;
    CampaignSettings* m_settings;
    ChapterPage* m_chapters;
    TextPage* m_text;
    CurveEditor* m_curve;
    LevelInspector* m_inspector;
    Banner* m_banner;
    SegmentedControl* m_pageSelector;
    SegmentedControl* m_sidePageSelector;
    QStackedLayout* m_pages = nullptr;
    QLabel* m_countLabel;
    QWidget* m_sideCard = nullptr;
    QAction* m_add = nullptr;
    QAction* m_regenerate = nullptr;
    QAction* m_importTargets = nullptr;
    QAction* m_export = nullptr;
};

} // namespace runegrid::inline ui
