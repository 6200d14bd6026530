#pragma once

#include "ui/document/Document.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QTableView;

namespace runegrid::inline ui {

class GroupPicker;
class SubtitleModel;

/// Edits the project's family names, title words and subtitles. An edit renames no level; it makes levels
/// stale.
class TextPage : public QWidget {
    Q_OBJECT

public:
    explicit TextPage(Document& document, QWidget* parent = nullptr);

    void refresh();

signals:
    void rejected(const QString& reason);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeTitleColumn();
    QLayout* makeSubtitleColumn();
    QPlainTextEdit* makeWordList(const char* objectName, const QString& name,
                                 std::vector<std::string> LevelTexts::*words);
    void editTexts(const QString& undoText, const std::function<void(LevelTexts&)>& edit,
                   const QString& mergeKey);

    Document& m_document;
    SubtitleModel* m_subtitles;
    GroupPicker* m_group;
    QLineEdit* m_family;
    QPlainTextEdit* m_adjectives = nullptr;
    QPlainTextEdit* m_nouns = nullptr;
    QComboBox* m_owner;
    QTableView* m_table;
};

} // namespace runegrid::inline ui
