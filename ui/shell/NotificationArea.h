#pragma once

#include "ui/document/FileSession.h"

#include <QWidget>

namespace runegrid::inline ui {

class Banner;

/// Banners above the workspace for recoverable work, draft changes that a save excluded, and files changed on
/// disk. They are non-modal, so the user can respond at any time. The area is hidden when no banner is
/// visible.
class NotificationArea : public QWidget {
    Q_OBJECT

public:
    explicit NotificationArea(Prompts& prompts, QWidget* parent = nullptr);

    void watchSession(FileSession& session);
    /// Offers the items of `work` one at a time, until each is recovered or discarded. Dismissed items are
    /// offered again at the next startup.
    void offerRecovery(std::vector<OrphanedSession> work);
    /// Removes `work` and shows the next offer.
    void removeRecoveryOffer(const OrphanedSession& work);

signals:
    void recoveryRequested(const runegrid::OrphanedSession& work);
    /// The user requested that the draft be committed to the project and the project be saved.
    void commitAndSaveRequested();

protected:
    bool eventFilter(QObject* banner, QEvent* event) override;

private:
    Banner* addBanner(const char* objectName);
    void showRecoveryOffer();
    static void addMergeButton(Banner& banner, FileSession& session);
    void addUncommittedDraftWarning(FileSession& session);
    void showDiskState(Banner& banner, FileSession& session);

    Prompts& m_prompts;
    std::vector<OrphanedSession> m_recoverableWork;
    Banner* m_recoveryBanner;
};

} // namespace runegrid::inline ui
