#pragma once

#include "model/project/ProjectEdits.h"
#include "ui/workspaces/campaign/LevelTableModel.h"

#include <QWidget>

class QAbstractItemView;
class QComboBox;
class QItemSelectionModel;
class QLineEdit;
class QStackedLayout;

namespace runegrid::inline ui {

/// Thumbnail and table views with a shared search and selection. The selection tracks levels by ID across
/// edits.
class LevelBrowser : public QWidget {
    Q_OBJECT

public:
    enum class View : std::uint8_t { Thumbnails, Table };

    explicit LevelBrowser(const CampaignAudit& audit, QWidget* parent = nullptr);

    /// The search field and the filter, for a toolbar.
    QWidget* searchBar() const { return m_searchBar; }
    void focusSearch();

    LevelTableModel& model() const { return *m_model; }
    void setView(View view);

    /// Sorted by ascending level number.
    std::vector<NumberedLevel> selectedLevels() const;
    LevelIds selectedIds() const;

    /// The focused level if it is selected, otherwise the first selected level. Null if the selection is
    /// empty.
    const NumberedLevel* currentLevel() const;
    /// Selects the levels in `ids` and scrolls to the first. Clears the search if it hides all of them.
    void revealLevels(const LevelIds& ids);
    void scrollToCurrent();
    /// Selects the levels in `ids` that match the search. Returns false if there are none.
    bool selectIfVisible(const LevelIds& ids);

signals:
    void selectionChanged();
    void openRequested();
    void menuRequested(QPoint globalPosition);
    /// Emitted when the selection is dropped immediately before level `beforeNumber`.
    void moveRequested(int beforeNumber);
    void reorderRejected();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeSearchBar();
    void addView(QAbstractItemView* view, Qt::Orientation flow);
    QAbstractItemView& activeView() const;
    void applySearch();
    void saveSelection();
    void restoreSelection();
    bool selectMatching(const std::function<bool(const ProjectLevel&)>& predicate);

    LevelTableModel* m_model;
    QItemSelectionModel* m_selection;
    QStackedLayout* m_pages;
    std::vector<QAbstractItemView*> m_views;
    View m_view = View::Thumbnails;
    QLineEdit* m_search = nullptr;
    QComboBox* m_filter = nullptr;
    QWidget* m_searchBar;

    // The selection and scroll position saved before a model reset.
    std::vector<NumberedLevel> m_savedSelection;
    int m_savedScrollPosition = 0;
    bool m_resetting = false;
};

} // namespace runegrid::inline ui
