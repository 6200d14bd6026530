#pragma once

#include "model/project/Release.h"
#include "ui/dialogs/shipping/DocumentDialog.h"
#include "ui/document/Job.h"

#include <optional>

class QLabel;
class QPushButton;
class QStackedLayout;

namespace runegrid::inline ui {

class ChangeListView;
class EmptyState;

/// Shows how the project differs from its shipped release or from a file, and writes that as release notes.
class ChangeReportDialog : public DocumentDialog {
    Q_OBJECT

public:
    ChangeReportDialog(Document& document, Navigator& navigator, QWidget* parent);

private:
    const Release& getBaseline() const;
    void refresh();
    void compareWithFile();
    std::string formatMarkdown() const;
    void saveMarkdown();

    /// If set, replaces the shipped release as the baseline.
    std::optional<Release> m_comparedFile;
    Job m_diffJob;
    Job m_loadJob;
    QLabel* m_title;
    QLabel* m_summary;
    QStackedLayout* m_pages;
    EmptyState* m_emptyState;
    ChangeListView* m_list;
    QPushButton* m_markShipped;
    QPushButton* m_copy;
    QPushButton* m_save;
};

} // namespace runegrid::inline ui
