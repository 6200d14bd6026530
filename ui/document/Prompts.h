#pragma once

#include "model/base/Result.h"

#include <QStringList>

#include <optional>

namespace runegrid::inline ui {

/// A question in plain text. The first choice is the default; Cancel is always offered too.
struct Question {
    QString title;
    QString text;
    QStringList choices;
};

/// The interface for all modal dialogs, so that tests can substitute the answers.
class Prompts {
public:
    virtual ~Prompts() = default;

    // These return an empty string if cancelled. `filter` has the form "Packs (*.json)". `suggestedPath` is a
    // file name or a full path.
    virtual QString getOpenFilePath(const QString& title, const QString& filter) = 0;
    virtual QString getSaveFilePath(const QString& title, const QString& suggestedPath,
                                    const QString& filter) = 0;
    virtual QString getDirectoryPath(const QString& title) = 0;
    /// Returns an empty list if cancelled.
    virtual QStringList getOpenFilePaths(const QString& title, const QString& filter) = 0;

    /// Returns the index of the selected choice, or nullopt if cancelled.
    virtual std::optional<int> askQuestion(const Question& question) = 0;
    /// Shows an error that the user must acknowledge.
    virtual void showError(const QString& title, const QString& text) = 0;
    void showError(const QString& title, const Error& error)
    {
        showError(title, QString::fromStdString(error.message));
    }
};

} // namespace runegrid::inline ui
