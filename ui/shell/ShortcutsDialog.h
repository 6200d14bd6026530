#pragma once

#include <QDialog>

class QTreeWidget;

namespace runegrid::inline ui {

class MainWindow;

/// Lists every shortcut. The list is read from the action registry, so it cannot become outdated.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    explicit ShortcutsDialog(MainWindow& window);

private:
    void addSection(int index, const QString& title, const QList<QAction*>& actions);
    void applyFilter(const QString& text);

    QTreeWidget* m_list;
};

} // namespace runegrid::inline ui
