#include "ui/document/PlaytestStore.h"

#include "model/formats/PlaytestLogFormat.h"
#include "model/io/Files.h"
#include "ui/document/DocumentBase.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace runegrid::inline ui {
namespace {

QString getPlaytestDirectory(const DocumentBase& document)
{
    return document.path().isEmpty()
               ? QString()
               : QFileInfo(document.path()).dir().filePath(document.displayName() + ".playtests");
}

} // namespace

/// Logs on their way into the store.
struct PlaytestStore::Batch {
    /// If empty, no file is written.
    QString directory;
    std::vector<PlaytestLog> logs = {};
    std::map<std::string, std::set<QString>> pathsByTester = {};
    QStringList errors = {};

    /// Writes `log` to a file that is named after its tester and `key`, which defaults to its content.
    void storeLog(Result<PlaytestLog> log, const std::string& key = {})
    {
        if (!log) {
            errors << tr("Skipped %1").arg(QString::fromStdString(log.error().message));
            return;
        }
        if (!directory.isEmpty() && !log->attempts.empty()) {
            const std::string bytes = writePlaytestLog(*log);
            const QByteArray hash =
                QCryptographicHash::hash(key.empty() ? bytes : key, QCryptographicHash::Sha256);
            const QString name =
                QString::fromStdString(log->tester).remove(QRegularExpression("[^A-Za-z0-9]")).left(24);
            const QString path =
                QDir(directory).filePath("log-" + name + '-' + hash.toHex().left(16) + ".json");
            QDir().mkpath(directory);
            if (const Result<> saved = saveFile(path, bytes))
                pathsByTester[log->tester].insert(path);
            else
                errors << tr("A log is kept only until the project is closed: %1")
                              .arg(QString::fromStdString(saved.error().message));
        }
        logs.push_back(*std::move(log));
    }
};

PlaytestStore::PlaytestStore(DocumentBase& document) : QObject(&document), m_document(document)
{
    connect(&document, &DocumentBase::replaced, this, &PlaytestStore::reload);
    connect(&document, &DocumentBase::pathChanged, this, &PlaytestStore::updateDirectory);
}

void PlaytestStore::clearErrors()
{
    m_errors.clear();
    emit changed();
}

void PlaytestStore::importFiles(const QStringList& paths)
{
    startBatch(
        [paths](Batch& batch, const std::stop_token& stop) {
            for (const QString& path : expandLogPaths(paths)) {
                if (!stop.stop_requested())
                    batch.storeLog(loadPlaytestLog(path));
            }
        },
        true);
}

void PlaytestStore::importText(const QString& text)
{
    startBatch(
        [text](Batch& batch, const std::stop_token&) {
            Result<PlaytestLog> log = readPlaytestLog(text.toStdString());
            if (!log)
                log = Error{translate("the pasted text: %1", log.error().message)};
            batch.storeLog(std::move(log));
        },
        true);
}

void PlaytestStore::addAttempt(const std::string& tester, const PlaytestAttempt& attempt)
{
    Batch batch{m_directory};
    batch.storeLog(PlaytestLog{tester, {attempt}}, attempt.id);
    mergeBatch(std::move(batch));
}

void PlaytestStore::removeTester(const std::string& tester)
{
    for (const QString& path : std::exchange(m_pathsByTester[tester], {})) {
        if (QFile file(path); file.exists() && !file.moveToTrash())
            m_errors << tr("Cannot move %1 to the trash: %2").arg(path, file.errorString());
    }
    AttemptSet attempts = *m_attempts;
    attempts.removeTester(tester);
    m_attempts = std::make_shared<AttemptSet>(std::move(attempts));
    emit changed();
}

void PlaytestStore::reload()
{
    qDeleteAll(findChildren<Job*>());
    m_attempts = std::make_shared<AttemptSet>();
    m_errors.clear();
    m_pathsByTester.clear();
    m_directory.clear();
    updateDirectory();
    emit changed();
}

void PlaytestStore::updateDirectory()
{
    const QString directory = getPlaytestDirectory(m_document);
    if (directory == m_directory)
        return;
    m_directory = directory;
    m_pathsByTester.clear();
    if (QFileInfo(directory).isDir()) {
        startBatch(
            [directory](Batch& batch, const std::stop_token& stop) {
                // These files are already in the directory.
                batch.directory.clear();
                for (const QString& path : expandLogPaths({directory})) {
                    if (stop.stop_requested())
                        return;
                    Result<PlaytestLog> log = loadPlaytestLog(path);
                    if (log)
                        batch.pathsByTester[log->tester].insert(path);
                    batch.storeLog(std::move(log));
                }
            },
            false);
    }
    // After Save As, the logs follow the project. This is synchronous, because the window may close next.
    Batch batch{directory};
    for (const auto& [tester, attempts] : m_attempts->attemptsByTester())
        batch.storeLog(m_attempts->makeLog(tester));
    mergeBatch(std::move(batch));
}

void PlaytestStore::startBatch(BatchReader read, bool isImport)
{
    // Each batch has its own job, because a newer batch must not cancel an older one.
    auto* job = new Job(this);
    job->start(
        [read = std::move(read), directory = m_directory](const JobContext& context) {
            Batch batch{directory};
            read(batch, context.stop);
            return batch;
        },
        [this, job, isImport, directory = m_directory](Batch batch) {
            job->deleteLater();
            if (directory != m_directory) {
                // The project was saved under another name meanwhile.
                Batch movedBatch{.directory = m_directory, .errors = batch.errors};
                for (PlaytestLog& log : batch.logs)
                    movedBatch.storeLog(std::move(log));
                batch = std::move(movedBatch);
            }
            int totalCount = 0;
            for (const PlaytestLog& log : batch.logs)
                totalCount += static_cast<int>(log.attempts.size());
            const bool hasLogs = !batch.logs.empty();
            const int newCount = mergeBatch(std::move(batch));
            if (isImport && hasLogs)
                emit imported(newCount, totalCount);
        });
}

int PlaytestStore::mergeBatch(Batch batch)
{
    AttemptSet attempts = *m_attempts;
    int newCount = 0;
    for (PlaytestLog& log : batch.logs)
        newCount += attempts.mergeLog(std::move(log));
    if (newCount > 0)
        m_attempts = std::make_shared<AttemptSet>(std::move(attempts));
    for (auto& [tester, paths] : batch.pathsByTester)
        m_pathsByTester[tester].merge(paths);
    m_errors << batch.errors;
    m_errors.removeDuplicates();
    emit changed();
    return newCount;
}

} // namespace runegrid::inline ui
