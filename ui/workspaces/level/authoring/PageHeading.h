#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace runegrid::inline ui {

/// The heading of a page that replaces the design page: two lines of text and a button that returns.
class PageHeading : public QWidget {
    Q_OBJECT

public:
    PageHeading(const QString& leaveButtonName, const QString& leaveToolTip, QWidget* parent = nullptr);

    void setText(const QString& title, const QString& subtitle);
    // These add a control before the button that returns.
    void addWidget(QWidget* widget);
    void addActionButton(QAction* action, bool withText);

signals:
    void leaveRequested();

private:
    QLabel* m_title;
    QLabel* m_subtitle;
    QBoxLayout* m_row;
};

} // namespace runegrid::inline ui
