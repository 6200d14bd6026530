#pragma once

#include "ui/document/Document.h"

#include <QWidget>

class QListWidget;
class QToolButton;

namespace runegrid::inline ui {

class ChapterForm;
class LevelImportController;
class Navigator;

/// Lists the chapters with their playing times, and adds, removes, reorders and edits them.
class ChapterPage : public QWidget {
    Q_OBJECT

public:
    ChapterPage(Document& document, Navigator& navigator, LevelImportController& importController,
                QWidget* parent = nullptr);

    void refresh();
    /// Takes effect in the next refresh().
    void setCurrentChapter(const std::string& chapterId) { m_chapterId = chapterId; }

signals:
    void currentChapterChanged(const std::string& chapterId);

private:
    QWidget* makeButtons();
    void addChapterAfterCurrent(bool isDaily);
    void removeCurrentChapter();
    void moveCurrentChapter(int direction);

    Document& m_document;
    Navigator& m_navigator;
    LevelImportController& m_importController;
    QListWidget* m_list;
    ChapterForm* m_form;
    QToolButton* m_moveEarlier = nullptr;
    QToolButton* m_moveLater = nullptr;
    QToolButton* m_remove = nullptr;
    std::string m_chapterId;
};

} // namespace runegrid::inline ui
