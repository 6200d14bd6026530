#pragma once

#include "generator/campaign/Regenerate.h"
#include "model/project/ProjectEdits.h"
#include "ui/document/Document.h"
#include "ui/document/Job.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QStackedLayout;

namespace runegrid::inline ui {

class Banner;
class EmptyState;
class ImpactView;

/// Previews a regeneration with old and new boards side by side. Changes are accepted per level or all at
/// once.
class ImpactDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens a window-modal, self-deleting dialog and returns immediately. `proposed` is the document's
    /// project, optionally with modified settings or templates. Accepting commits it, with the checked levels
    /// regenerated, as one undo step named `text`. Canceling changes nothing.
    static ImpactDialog* reviewRegeneration(Document& document, Project proposed, const QString& text,
                                            QWidget* parent);
    /// Like reviewRegeneration(), but replaces the levels in `ids` with the levels planned for their numbers.
    static ImpactDialog* reviewReplanning(Document& document, LevelIds ids, QWidget* parent);
    /// Like reviewRegeneration(), but rerolls the levels in `ids`.
    static ImpactDialog* reviewRerolling(Document& document, LevelIds ids, bool keepTables, QWidget* parent);

    void accept() override;

private:
    using ImpactFunction = std::function<Result<Impact>(const Project&, const JobContext&)>;

    ImpactDialog(Document& document, Project proposed, const QString& text, ImpactFunction computeImpact,
                 QWidget* parent);

    QWidget* makeButtons();
    void showImpact(Result<Impact> impact);
    void warnOfShippedBoards(const std::vector<LevelChange>& changes);
    void refreshButtons();

    Document& m_document;
    Immutable<Project> m_proposed;
    Job m_job;
    QLabel* m_headline;
    QLabel* m_details;
    Banner* m_shippedBanner;
    QStackedLayout* m_pages;
    EmptyState* m_message;
    ImpactView* m_view;
    QWidget* m_checkButtons = nullptr;
    QPushButton* m_accept = nullptr;
    bool m_ready = false;
};

} // namespace runegrid::inline ui
