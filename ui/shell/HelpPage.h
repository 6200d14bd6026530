#pragma once

#include <QTextBrowser>

namespace runegrid::inline ui {

/// Displays a Markdown page of the built-in manual, with theme colors and images scaled to fit.
class HelpPage : public QTextBrowser {
    Q_OBJECT

public:
    explicit HelpPage(QWidget* parent = nullptr);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void openLink(const QUrl& link);
    /// Adds the spacing and heading anchors that Qt's Markdown renderer omits, and lightens its table
    /// borders.
    void formatDocument();
};

} // namespace runegrid::inline ui
