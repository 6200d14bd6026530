#pragma once

#include "ui/document/Document.h"
#include "ui/document/Navigator.h"

#include <QWidget>

namespace runegrid::inline ui {

/// One tab of the Design workspace. Refreshing is deferred while the page is hidden.
class DesignPage : public QWidget {
    Q_OBJECT

public:
    DesignPage(Document& document, Navigator& navigator, QWidget* parent = nullptr);

    virtual void startSearch() = 0;
    /// Stops the search and keeps the best result so far.
    virtual void stopSearch() = 0;

protected:
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

    Document& m_document;
    Navigator& m_navigator;

private:
    bool m_isStale = true;
};

} // namespace runegrid::inline ui
