#pragma once

#include <QFrame>

class QBoxLayout;
class QFormLayout;
class QLabel;

namespace runegrid::inline ui {

/// A rounded panel with an optional heading; the basic container of every workspace.
class Card : public QFrame {
    Q_OBJECT

public:
    explicit Card(const QString& title = {}, QWidget* parent = nullptr);

    void setTitle(const QString& title);
    /// Adds `widget` at the right end of the heading.
    void addHeaderWidget(QWidget* widget);
    /// The vertical layout for the card's content.
    QBoxLayout* body() const { return m_body; }
    /// Adds a small heading to the body.
    QLabel* addSection(const QString& title);
    /// Adds a form to the body, with the spacing that all forms share.
    QFormLayout* addForm();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_title;
    QBoxLayout* m_header;
    QBoxLayout* m_body;
};

} // namespace runegrid::inline ui
