#pragma once

#include "model/playtest/AttemptSet.h"
#include "ui/document/Job.h"

#include <QStringList>

#include <set>

namespace runegrid::inline ui {

class DocumentBase;

/// The playtest attempts of the open project. They are not part of its file or its undo history: each log is
/// a file in the directory NAME.playtests beside the project. Files are named by content, so several windows
/// can add to one directory. An untitled project keeps its logs in memory until it is saved.
class PlaytestStore : public QObject {
    Q_OBJECT

public:
    explicit PlaytestStore(DocumentBase& document);

    /// Never null. Workers copy the pointer.
    const std::shared_ptr<const AttemptSet>& attempts() const { return m_attempts; }
    /// Empty while the project is untitled.
    const QString& directory() const { return m_directory; }
    /// One line for each file that was skipped or could not be written, until clearErrors().
    const QStringList& errors() const { return m_errors; }
    void clearErrors();

    /// Reads files and directories in the background.
    void importFiles(const QStringList& paths);
    void importText(const QString& text);
    /// Adds or updates an attempt that was played in the editor.
    void addAttempt(const std::string& tester, const PlaytestAttempt& attempt);
    /// Moves the files of `tester` to the trash.
    void removeTester(const std::string& tester);

signals:
    /// The attempts, the directory or the errors changed.
    void changed();
    /// `newCount` of the `totalCount` attempts that were read were new or longer than before.
    void imported(int newCount, int totalCount);

private:
    struct Batch;
    using BatchReader = std::function<void(Batch&, const std::stop_token&)>;

    void reload();
    void updateDirectory();
    void startBatch(BatchReader read, bool isImport);
    /// Returns the number of attempts that were added or replaced.
    int mergeBatch(Batch batch);

    DocumentBase& m_document;
    std::shared_ptr<const AttemptSet> m_attempts = std::make_shared<AttemptSet>();
    QString m_directory;
    std::map<std::string, std::set<QString>> m_pathsByTester;
    QStringList m_errors;
};

} // namespace runegrid::inline ui
