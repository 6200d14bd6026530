#include "ui/shell/NotificationArea.h"

#include "ui/document/Job.h"
#include "ui/widgets/controls/Banner.h"

#include <QBoxLayout>
#include <QEvent>
#include <QFileInfo>
#include <QPushButton>

#include <algorithm>

namespace runegrid::inline ui {

NotificationArea::NotificationArea(Prompts& prompts, QWidget* parent) : QWidget(parent), m_prompts(prompts)
{
    (new QVBoxLayout(this))->setContentsMargins(spacing::margin, spacing::margin, spacing::margin, 0);
    m_recoveryBanner = addBanner("recoveryNotice");
    Banner* failureBanner = addBanner("jobFailureNotice");
    connect(&JobFailures::instance(), &JobFailures::failed, failureBanner,
            [failureBanner](const QString& cause) {
                failureBanner->showMessage(
                    tr("A background task failed: %1. Your work is unchanged.").arg(cause), Tone::Bad);
            });
    hide();
}

void NotificationArea::watchSession(FileSession& session)
{
    Banner* diskBanner = addBanner("diskNotice");
    connect(&session.diskWatcher(), &DiskWatcher::stateChanged, diskBanner,
            [this, diskBanner, &session] { showDiskState(*diskBanner, session); });
    addUncommittedDraftWarning(session);
    Banner* warning = addBanner("recoveryWarning");
    connect(&session.recovery(), &Recovery::failed, warning, [warning](const QString& reason) {
        warning->showMessage(tr("Unsaved work would not survive a crash, so save often. %1").arg(reason),
                             Tone::Warn);
    });
}

void NotificationArea::offerRecovery(std::vector<OrphanedSession> work)
{
    m_recoverableWork = std::move(work);
    showRecoveryOffer();
}

void NotificationArea::removeRecoveryOffer(const OrphanedSession& work)
{
    std::erase_if(m_recoverableWork, [&](const OrphanedSession& offered) {
        return offered.files.basePath == work.files.basePath;
    });
    showRecoveryOffer();
}

bool NotificationArea::eventFilter(QObject* banner, QEvent* event)
{
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent)
        setHidden(std::ranges::all_of(findChildren<Banner*>(), &QWidget::isHidden));
    return QWidget::eventFilter(banner, event);
}

Banner* NotificationArea::addBanner(const char* objectName)
{
    auto* banner = new Banner(this);
    banner->setObjectName(objectName);
    banner->setClosable(true);
    banner->installEventFilter(this);
    layout()->addWidget(banner);
    return banner;
}

void NotificationArea::showRecoveryOffer()
{
    if (m_recoverableWork.empty())
        return m_recoveryBanner->hide();
    const OrphanedSession& work = m_recoverableWork.front();
    const QString time = locale().toString(work.time, QLocale::ShortFormat);
    m_recoveryBanner->showMessage(
        work.path.isEmpty()
            ? tr("Untitled work from %1 was never saved.").arg(time)
            : tr("Changes to “%1” from %2 were never saved.").arg(QFileInfo(work.path).fileName(), time),
        Tone::Accent);
    m_recoveryBanner->addButton(
        tr("Recover"), [this] { emit recoveryRequested(OrphanedSession(m_recoverableWork.front())); });
    m_recoveryBanner->addButton(tr("Discard"), [this] {
        if (m_prompts.askQuestion({tr("Discard the unsaved work?"),
                                   tr("It cannot be recovered afterwards."),
                                   {tr("&Discard")}}) &&
            !m_recoverableWork.empty()) {
            const OrphanedSession discarded = m_recoverableWork.front();
            discarded.files.remove();
            removeRecoveryOffer(discarded);
        }
    });
}

void NotificationArea::addMergeButton(Banner& banner, FileSession& session)
{
    QPushButton* button = banner.addButton(tr("Merge"), [&session] { session.merge(); });
    button->setToolTip(tr("Keep both your unsaved changes and those in the file"));
    const auto updateVisibility = [button, &session] {
        // A button from an earlier message has no parent, and showing it would create a top-level window.
        if (button->parent())
            button->setVisible(session.canMerge());
    };
    connect(&session.document(), &DocumentBase::statusChanged, button, updateVisibility);
    updateVisibility();
}

void NotificationArea::addUncommittedDraftWarning(FileSession& session)
{
    Banner* banner = addBanner("workbenchNotice");
    const DocumentBase& document = session.document();
    connect(&session, &FileSession::saved, banner, [this, banner, &document] {
        if (!document.hasScratchData())
            return;
        banner->showMessage(tr("The project is saved, but your changes on the workbench are not in it yet."),
                            Tone::Warn);
        banner->addButton(tr("Keep them and save"), [this] { emit commitAndSaveRequested(); });
    });
    connect(&document, &DocumentBase::changed, banner, [banner, &document] {
        if (!document.hasScratchData())
            banner->hide();
    });
}

void NotificationArea::showDiskState(Banner& banner, FileSession& session)
{
    DocumentBase& document = session.document();
    const QString name = QFileInfo(document.path()).fileName();
    switch (session.diskWatcher().state()) {
    case DiskWatcher::State::Unchanged:
        banner.hide();
        break;
    case DiskWatcher::State::Missing:
        banner.showMessage(tr("“%1” is no longer on disk. This window holds the only copy.").arg(name),
                           Tone::Warn);
        banner.addButton(tr("Save"), [&session] { session.save(); });
        break;
    case DiskWatcher::State::Changed:
        banner.showMessage(tr("“%1” was changed by another program. Reloading it can be undone.").arg(name),
                           Tone::Warn);
        addMergeButton(banner, session);
        banner.addButton(tr("Reload"), [&session] { session.reload(); });
        banner.addButton(tr("Keep mine"), [&banner, &document] {
            document.markSaved(document.path(), nullptr);
            banner.hide();
        });
        break;
    }
}

} // namespace runegrid::inline ui
