#pragma once

#include "ui/document/Document.h"
#include "ui/forms/FormBinder.h"

namespace runegrid::inline ui {

/// Edits all campaign settings except the chapters. An edit does not change any board; it makes levels stale.
class CampaignSettings : public QWidget {
    Q_OBJECT

public:
    explicit CampaignSettings(Document& document, QWidget* parent = nullptr);

    void refresh() { m_form->refresh(); }

signals:
    void rejected(const QString& reason);

private:
    void addGeneralSettings(QBoxLayout& column);
    void addCurveSettings(QBoxLayout& column);
    void addNameLists(QBoxLayout& column);

    Document& m_document;
    FormBinder<Campaign>* m_form;
};

} // namespace runegrid::inline ui
