#pragma once

#include <QDialog>

class QListWidget;

namespace runegrid::inline ui {

class HelpPage;

/// The built-in manual: a searchable list of pages beside the current page.
class HelpBrowser : public QDialog {
    Q_OBJECT

public:
    explicit HelpBrowser(QWidget* parent = nullptr);

    /// `name` is a file name in docs/.
    void showPage(const QString& name);

private:
    void populatePageList();
    void filterPages(const QString& text);

    QListWidget* m_pages;
    HelpPage* m_page;
};

} // namespace runegrid::inline ui
