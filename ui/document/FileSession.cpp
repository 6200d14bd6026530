#include "ui/document/FileSession.h"

#include "model/io/FileLock.h"
#include "model/io/Files.h"
#include "ui/document/SentenceFormat.h"

#include <QFileInfo>
#include <QLocale>

#include <utility>

namespace runegrid::inline ui {

FileSession::FileSession(DocumentBase& document, Prompts& prompts)
    : m_document(document),
      m_prompts(prompts),
      m_recovery(document, m_diskWatcher),
      m_scratchStore(document.format())
{
    connect(&document, &DocumentBase::replaced, this, [this] { m_diskWatcher.watchFile({}, {}); });
    connect(&m_diskWatcher, &DiskWatcher::stateChanged, this, [this](DiskWatcher::State state) {
        // If the file is missing, the document is the only copy, so mark it as unsaved.
        const bool wasMissing = std::exchange(m_isFileMissing, state == DiskWatcher::State::Missing);
        if (m_isFileMissing)
            m_document.markSaved(m_document.path(), nullptr);
        else if (wasMissing && state == DiskWatcher::State::Unchanged)
            m_document.markSaved(m_document.path(), m_document.baseSnapshot());
    });
    connect(&m_job, &Job::runningChanged, this, [this](bool running) {
        if (!running) {
            emit activityChanged({});
            QMetaObject::invokeMethod(this, &FileSession::runQueuedRequests, Qt::QueuedConnection);
        }
    });
}

void FileSession::createNew()
{
    resolveUnsavedWork([this] {
        const Snapshot blank = m_document.format().makeEmptyState();
        m_document.replaceState(blank, {}, blank);
    });
}

void FileSession::open(const QString& path)
{
    const QString absolutePath = QFileInfo(path).absoluteFilePath();
    // Read before prompting, so that an unreadable file causes no prompt and edits made during the read are
    // covered.
    runWhenIdle([this, absolutePath] {
        readDocument(absolutePath, [this, absolutePath](const FileContents& contents) {
            resolveUnsavedWork(
                [this, absolutePath, contents, previousDigest = m_diskWatcher.expectedDigest()] {
                    // If the user has just saved to the same file, `contents` is stale.
                    if (!isCurrentFile(absolutePath) || m_diskWatcher.expectedDigest() == previousDigest) {
                        m_document.replaceState(
                            m_scratchStore.restore(absolutePath, contents.digest, contents.state),
                            absolutePath, contents.state);
                        m_diskWatcher.watchFile(absolutePath, contents.digest);
                    }
                    emit opened(absolutePath);
                });
        });
    });
}

void FileSession::openUntitled(const QString& path, const Callback& onSuccess)
{
    runWhenIdle([this, path, onSuccess] {
        readDocument(path, [this, onSuccess](const FileContents& contents) {
            resolveUnsavedWork([this, onSuccess, state = contents.state] {
                m_document.replaceState(state, {}, state);
                onSuccess();
            });
        });
    });
}

void FileSession::reload()
{
    runWhenIdle([this] {
        readDocument(m_document.path(), [this](const FileContents& contents) {
            applyDiskState(tr("Reload from disk"), contents.state, contents);
            emit opened(m_document.path());
        });
    });
}

bool FileSession::canMerge() const
{
    const DocumentFormat& format = m_document.format();
    const Snapshot& base = m_document.baseSnapshot();
    return format.canMerge() && base && !format.hasSameFileContent(base, m_document.snapshot());
}

void FileSession::merge()
{
    runWhenIdle([this] {
        readDocument(m_document.path(), [this](const FileContents& theirs) { mergeWith(theirs); });
    });
}

void FileSession::mergeWith(const FileContents& theirs)
{
    const Snapshot base = m_document.baseSnapshot();
    const Snapshot ours = m_document.snapshot();
    if (!base)
        return;
    auto mergeResult = m_document.format().merge(base, ours, theirs.state);
    if (mergeResult && !mergeResult->conflicts.isEmpty()) {
        constexpr int maxListedCount = 8;
        QStringList listedConflicts = mergeResult->conflicts.mid(0, maxListedCount);
        if (mergeResult->conflicts.size() > maxListedCount)
            listedConflicts << trPlural("%n other part", "%n other parts",
                                        mergeResult->conflicts.size() - maxListedCount);
        const auto choice = m_prompts.askQuestion(
            {tr("Some changes clash"),
             tr("Both versions changed %1. Whose should stay there? Everything else is merged.")
                 .arg(QLocale().createSeparatedList(listedConflicts)),
             {tr("&Mine"), tr("The &file's")}});
        if (!choice)
            return;
        if (choice == 1)
            mergeResult = m_document.format().merge(base, theirs.state, ours);
    }
    if (!mergeResult) {
        return m_prompts.showError(tr("The two versions cannot be merged"),
                                   tr("%1\n\nNothing has changed. Save As keeps both.")
                                       .arg(formatAsSentence(mergeResult.error().message)));
    }
    applyDiskState(tr("Merge from disk"), mergeResult->state, theirs);
    emit merged();
}

void FileSession::applyDiskState(const QString& undoText, const Snapshot& state, const FileContents& file)
{
    const DocumentFormat& format = m_document.format();
    const Result<Snapshot> stateWithDraft =
        format.restoreScratch(state, format.writeScratch(m_document.snapshot()));
    m_document.pushSnapshot(undoText, stateWithDraft ? *stateWithDraft : state);
    m_document.markSaved(m_document.path(), state == file.state ? m_document.snapshot() : file.state);
    m_diskWatcher.watchFile(m_document.path(), file.digest);
}

void FileSession::recover(const OrphanedSession& work, const Callback& onSuccess)
{
    runWhenIdle([this, work, onSuccess] {
        emit activityChanged(tr("Recovering…"));
        m_job.start([work, &format = m_document.format()](const JobContext&) { return work.read(format); },
                    [this, work, onSuccess](const Result<RecoveredState>& state) {
                        if (!state)
                            return m_prompts.showError(tr("The work could not be recovered"),
                                                       QString::fromStdString(state.error().message));
                        resolveUnsavedWork([this, work, onSuccess, state = *state] {
                            // The recovered draft is newer than the stored one, which the next store()
                            // replaces.
                            m_scratchStore.restore(work.path, work.digest, state.current);
                            m_document.replaceState(state.current, work.path, state.base);
                            m_diskWatcher.watchFile(work.path, work.digest);
                            m_recovery.adoptSession(work);
                            onSuccess();
                        });
                    });
    });
}

void FileSession::save(const Callback& onSuccess)
{
    runWhenIdle([this, onSuccess] {
        if (m_document.path().isEmpty())
            saveAs(onSuccess);
        else
            writeDocument(m_document.path(), m_diskWatcher.expectedDigest(), onSuccess);
    });
}

void FileSession::saveAs(const Callback& onSuccess)
{
    const DocumentFormat& format = m_document.format();
    const QString suggestedPath =
        m_document.path().isEmpty() ? m_document.displayName() + format.suffix() : m_document.path();
    const QString path = m_prompts.getSaveFilePath(tr("Save as"), suggestedPath, format.fileFilter());
    if (path.isEmpty())
        return;
    runWhenIdle([this, onSuccess, path = QFileInfo(path).absoluteFilePath()] {
        writeDocument(path, isCurrentFile(path) ? m_diskWatcher.expectedDigest() : QByteArray(), onSuccess);
    });
}

bool FileSession::hasUnsavedWork() const
{
    return m_document.isModified() || m_document.hasScratchData() ||
           m_scratchStore.hasStoredData(m_document.path());
}

void FileSession::resolveUnsavedWork(const Callback& onSuccess)
{
    runWhenIdle([this, onSuccess] {
        if (m_scratchStore.store(m_document.path(), m_diskWatcher.expectedDigest(), m_document.snapshot()))
            resolveUnsavedChanges(onSuccess);
        else
            promptForDraft(onSuccess);
    });
}

void FileSession::promptForDraft(const Callback& onSuccess)
{
    Question question{tr("The level on the workbench is not in the project"),
                      tr("Its pins, bans and edits are lost unless you keep it first."),
                      {tr("&Back to the level"), tr("&Discard")}};
    if (m_document.path().isEmpty()) {
        question.text = tr("Its pins, bans and edits are lost unless you keep it or save the project.");
        question.choices << tr("&Save…");
    }
    const auto choice = m_prompts.askQuestion(question);
    if (choice == 0)
        emit returnToDraftRequested();
    else if (choice == 1)
        resolveUnsavedChanges(onSuccess);
    else if (choice == 2)
        save([this, onSuccess] { resolveUnsavedWork(onSuccess); });
}

void FileSession::resolveUnsavedChanges(const Callback& onSuccess)
{
    if (!m_document.isModified())
        return onSuccess();
    const auto choice = m_prompts.askQuestion({tr("Save the changes to “%1”?").arg(m_document.displayName()),
                                               tr("They are lost unless you save them."),
                                               {tr("&Save"), tr("&Discard")}});
    // The window stays usable during a save, so there may be new changes when it finishes.
    if (choice == 0)
        save([this, onSuccess, previousSnapshot = m_document.snapshot()] {
            m_document.snapshot() == previousSnapshot ? onSuccess() : resolveUnsavedWork(onSuccess);
        });
    else if (choice == 1)
        onSuccess();
}

void FileSession::runWhenIdle(const Callback& request)
{
    if (isBusy())
        m_requestQueue.push_back(request);
    else
        request();
}

void FileSession::runQueuedRequests()
{
    while (!isBusy() && !m_requestQueue.empty()) {
        const Callback request = m_requestQueue.front();
        m_requestQueue.pop_front();
        request();
    }
}

void FileSession::readDocument(const QString& path, const std::function<void(const FileContents&)>& onLoaded)
{
    emit activityChanged(tr("Opening…"));
    m_job.start(
        [path, &format = m_document.format()](const JobContext&) {
            return loadFile(path, [&](std::string_view bytes) -> Result<FileContents> {
                const Result<Snapshot> state = format.read(bytes);
                if (!state)
                    return state.error();
                return FileContents{*state, computeDigest(bytes)};
            });
        },
        [this, onLoaded](const Result<FileContents>& contents) {
            if (contents)
                onLoaded(*contents);
            else
                m_prompts.showError(tr("The file could not be opened"),
                                    QString::fromStdString(contents.error().message));
        });
}

void FileSession::writeDocument(const QString& path, const QByteArray& expectedDigest,
                                const Callback& onSuccess)
{
    // The digest of the written bytes, or nullopt after a conflict.
    using WriteResult = Result<std::optional<QByteArray>>;
    const Snapshot state = m_document.snapshot();
    emit activityChanged(tr("Saving…"));
    m_diskWatcher.suspend();
    m_job.start(
        [path, expectedDigest, state, &format = m_document.format()](const JobContext&) -> WriteResult {
            const std::string bytes = format.write(state);
            const Result<FileLock> lock = FileLock::acquire(path);
            if (!lock)
                return lock.error();
            if (!expectedDigest.isEmpty()) {
                if (const QByteArray currentDigest = computeFileDigest(path);
                    !currentDigest.isEmpty() && currentDigest != expectedDigest)
                    return std::optional<QByteArray>();
            }
            if (const Result<> saveResult = saveFile(path, bytes); !saveResult)
                return saveResult.error();
            return std::optional(computeDigest(bytes));
        },
        [this, path, state, onSuccess](const WriteResult& writeResult) {
            if (writeResult && *writeResult) {
                m_document.markSaved(path, state);
                m_diskWatcher.watchFile(path, **writeResult);
                // A failure is reported by resolveUnsavedWork(); until then the recovery files hold the
                // draft.
                m_scratchStore.store(path, **writeResult, state);
                emit saved(path);
                return onSuccess ? onSuccess() : void();
            }
            // Queued requests, such as closing the window, depended on this save succeeding.
            m_requestQueue.clear();
            m_diskWatcher.watchFile(m_document.path(), QByteArray(m_diskWatcher.expectedDigest()));
            if (writeResult)
                resolveConflict(path, onSuccess);
            else
                m_prompts.showError(tr("Your work was not saved"),
                                    tr("%1\n\nIt is still here, and any earlier file is whole. Try Save As.")
                                        .arg(QString::fromStdString(writeResult.error().message)));
        });
}

void FileSession::resolveConflict(const QString& path, const Callback& onSuccess)
{
    Question question{tr("“%1” has changed on disk").arg(QFileInfo(path).fileName()),
                      tr("Overwriting it loses the changes that were made outside this window."),
                      {tr("Save &as…"), tr("&Overwrite")}};
    const int saveAsChoice = canMerge() ? 1 : 0;
    if (canMerge())
        question.choices.prepend(tr("&Merge"));
    const auto choice = m_prompts.askQuestion(question);
    if (choice == saveAsChoice)
        saveAs(onSuccess);
    else if (choice == saveAsChoice + 1)
        runWhenIdle([this, path, onSuccess] { writeDocument(path, {}, onSuccess); });
    else if (choice)
        merge();
}

bool FileSession::isCurrentFile(const QString& path) const
{
    return !m_document.path().isEmpty() && QFileInfo(path) == QFileInfo(m_document.path());
}

} // namespace runegrid::inline ui
