#pragma once

#include "ui/document/Document.h"
#include "ui/forms/FormBinder.h"

namespace runegrid::inline ui {

/// Edits the settings of one chapter. An edit changes no board; it makes levels stale.
class ChapterForm : public QWidget {
    Q_OBJECT

public:
    explicit ChapterForm(Document& document, QWidget* parent = nullptr);

    /// Shows the chapter `chapterId`, which must exist.
    void showChapter(const std::string& chapterId);

signals:
    void rejected(const QString& reason);
    /// Resizing generates levels, so the form does not apply it.
    void resizeRequested(const std::string& chapterId, int levelCount);

private:
    const Chapter& getChapter() const;
    void editChapter(const QString& undoText, const std::function<void(Chapter&)>& edit,
                     const QString& mergeKey);
    void addGeneralFields(QBoxLayout& column);
    void addRhythmFields(QBoxLayout& column);
    void addDateFields(QFormLayout& layout);
    void addContentFields(QBoxLayout& column);

    Document& m_document;
    FormBinder<Chapter>* m_form;
    std::string m_chapterId;
};

} // namespace runegrid::inline ui
