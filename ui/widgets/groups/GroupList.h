#pragma once

#include "model/groups/Group.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace runegrid::inline ui {

/// The group catalog with a search field that matches names, aliases, families and orders.
class GroupList : public QWidget {
    Q_OBJECT

public:
    explicit GroupList(QWidget* parent = nullptr);

    /// Null when nothing matches the search.
    const Group* currentGroup() const;
    void setCurrentGroup(const Group& group);
    /// Sets the search field to `text` and focuses it, with the cursor at the end.
    void startSearch(const QString& text);

    QSize sizeHint() const override { return {340, 420}; }

signals:
    void currentGroupChanged(const runegrid::Group* group);
    /// Emitted on a click or Enter.
    void groupActivated(const runegrid::Group* group);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void applyFilter(const QString& text);

    QLineEdit* m_search;
    QTreeWidget* m_list;
    QLabel* m_countLabel;
};

} // namespace runegrid::inline ui
