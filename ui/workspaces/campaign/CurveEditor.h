#pragma once

#include "ui/document/Document.h"
#include "ui/widgets/controls/Card.h"
#include "ui/workspaces/campaign/CurvePlot.h"

class QLabel;
class QSpinBox;
class QToolButton;

namespace runegrid::inline ui {

class PlotWidget;

/// Plots each level's effort, target and reachable band against the chapters' curves, and edits their points.
class CurveEditor : public Card {
    Q_OBJECT

public:
    CurveEditor(Document& document, const CampaignAudit& audit, QWidget* parent = nullptr);

    void refresh();
    void markLevels(const std::vector<NumberedLevel>& levels);
    /// Sets the chapter that Zoom shows and that a new point is added to.
    void setCurrentChapter(const std::string& chapterId);

signals:
    void levelClicked(const std::string& id);
    /// A handle of a chapter other than the current one was clicked or dragged.
    void chapterSelected(const std::string& chapterId);
    void targetImportRequested();

private:
    /// A point of a chapter's curve.
    struct Handle {
        std::string chapterId;
        int pointIndex = 0;
    };

    void addHeaderControls();
    void connectPlot();
    void showPlot();
    void selectHandle(const std::optional<Handle>& handle);
    void showHandleFields();
    const ChapterAxis* findAxis(std::string_view chapterId) const;
    std::optional<Handle> findHandle(PlotItem item) const;
    /// Returns null if `item` is not a level's dot or target.
    const NumberedLevel* findLevelAt(PlotItem item) const;
    /// Also turns fitting on for the chapter of `handle`, whose levels would otherwise ignore the change.
    void moveHandle(const Handle& handle, int number, int seconds);
    void addPoint(QPointF value);
    void splitWidestSpan();
    QString formatHoverText(PlotItem item) const;

    Document& m_document;
    const CampaignAudit& m_audit;
    PlotWidget* m_plot;
    QToolButton* m_zoom;
    QToolButton* m_preview;
    QLabel* m_hint;
    QWidget* m_handleFields;
    QSpinBox* m_handleNumber;
    QSpinBox* m_handleSeconds;
    std::string m_currentChapterId;
    std::optional<Handle> m_selectedHandle;
    /// The plotted chapters.
    std::vector<ChapterAxis> m_axes;
    std::vector<PlannedTarget> m_targets;
    Job m_targetJob{this};
};

} // namespace runegrid::inline ui
