#pragma once

#include "ui/document/Prompts.h"

#include <utility>

namespace runegrid::test {

/// Answers dialogs from lists that a test fills, and cancels when a list is empty.
class ScriptedPrompts : public Prompts {
public:
    QStringList paths;
    /// Texts of the choices to select, without their & mnemonics.
    QStringList answers;

    QList<Question> askedQuestions;
    QStringList suggestedPaths;
    QStringList errors;

    QString getOpenFilePath(const QString&, const QString&) override { return takeNextPath(); }
    QStringList getOpenFilePaths(const QString&, const QString&) override { return std::exchange(paths, {}); }
    QString getSaveFilePath(const QString&, const QString& suggestion, const QString&) override
    {
        suggestedPaths << suggestion;
        return takeNextPath();
    }
    QString getDirectoryPath(const QString&) override { return takeNextPath(); }
    void showError(const QString& title, const QString& text) override { errors << title + ": " + text; }

    std::optional<int> askQuestion(const Question& question) override
    {
        askedQuestions << question;
        if (answers.isEmpty())
            return {};
        const auto index =
            QStringList(question.choices).replaceInStrings("&", "").indexOf(answers.takeFirst());
        return index < 0 ? std::nullopt : std::optional(static_cast<int>(index));
    }

private:
    QString takeNextPath() { return paths.isEmpty() ? QString() : paths.takeFirst(); }
};

} // namespace runegrid::test
