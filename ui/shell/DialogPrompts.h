#pragma once

#include "ui/document/Prompts.h"

class QWidget;

namespace runegrid::inline ui {

/// Implements Prompts with Qt dialogs. File dialogs start in the last used directory.
class DialogPrompts : public Prompts {
public:
    explicit DialogPrompts(QWidget& window) : m_window(window) {}

    QString getOpenFilePath(const QString& title, const QString& filter) override;
    QStringList getOpenFilePaths(const QString& title, const QString& filter) override;
    QString getSaveFilePath(const QString& title, const QString& suggestedPath,
                            const QString& filter) override;
    QString getDirectoryPath(const QString& title) override;
    std::optional<int> askQuestion(const Question& question) override;
    void showError(const QString& title, const QString& text) override;

private:
    QWidget* getDialogParent() const;

    QWidget& m_window;
};

} // namespace runegrid::inline ui
