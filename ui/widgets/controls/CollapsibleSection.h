#pragma once

#include "ui/style/Controls.h"

#include <QFrame>

#include <optional>

class QBoxLayout;

namespace runegrid::mechanics::inline ui {

/// A list item with a title and a summary, which expands to show the controls that edit it.
class CollapsibleSection : public QFrame {
    Q_OBJECT

public:
    /// If `category` is set, a stripe is drawn in Theme::categoryColor(category).
    CollapsibleSection(const QString& name, bool expanded, std::optional<int> category);

    /// `title` and `summary` may be empty.
    void setTexts(const QString& title, const QString& summary);
    /// Inserts `widget` before the expand button.
    void addHeaderWidget(QWidget* widget);
    QBoxLayout* body() const { return m_body; }

signals:
    void toggled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QLabel* m_title;
    QLabel* m_summary;
    QToolButton* m_toggle;
    QBoxLayout* m_header;
    QBoxLayout* m_body;
    bool m_expanded;
    std::optional<int> m_category;
};

} // namespace runegrid::mechanics::inline ui
