#pragma once

#include "model/project/Project.h"
#include "ui/widgets/controls/Card.h"

class QListView;
class QMenu;
class QStringListModel;

namespace runegrid::inline ui {

class EntryList;
class LibrarySelection;
class Navigator;
class SegmentedControl;

/// Lists the project's templates or shapes, with their actions and the levels that use the selected one.
class LibraryPanel : public Card {
    Q_OBJECT

public:
    LibraryPanel(LibrarySelection& selection, Navigator& navigator, QMenu& menu, QWidget* parent = nullptr);

    void importTemplate(const QString& path);

signals:
    void renameRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void buildActions(QMenu& menu);
    void refresh();
    void showReferencingLevels();
    void addItem(bool copy);
    void removeItem();
    void exportTemplate();

    LibrarySelection& m_selection;
    Navigator& m_navigator;
    SegmentedControl* m_kinds;
    EntryList* m_list;
    QLabel* m_referencesTitle = nullptr;
    QListView* m_referencesView;
    QStringListModel* m_referencesModel;
    std::vector<NumberedLevel> m_referencingLevels;
    QAction* m_duplicate = nullptr;
    QAction* m_rename = nullptr;
    QAction* m_delete = nullptr;
    QAction* m_export = nullptr;
    QAction* m_apply = nullptr;
};

} // namespace runegrid::inline ui
