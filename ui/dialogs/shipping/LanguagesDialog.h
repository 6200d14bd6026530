#pragma once

#include "ui/dialogs/shipping/DocumentDialog.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QStackedLayout;
class QTableView;

namespace runegrid::inline ui {

class Banner;
class TranslationTableModel;

/// Adds and removes languages, and edits all translations of one language in a table.
class LanguagesDialog : public DocumentDialog {
    Q_OBJECT

public:
    LanguagesDialog(Document& document, Navigator& navigator, QWidget* parent);

private:
    void configureTable();
    std::string getSelectedLanguage() const;
    void refresh();
    void addEnteredLanguage();
    void commitSourceLanguage();

    TranslationTableModel* m_model;
    QComboBox* m_languages;
    QLineEdit* m_newLanguage;
    QLineEdit* m_sourceLanguage;
    QCheckBox* m_onlyGaps;
    QTableView* m_table;
    QStackedLayout* m_pages;
    QLabel* m_summary;
    Banner* m_banner;
    QPushButton* m_remove;
    QPushButton* m_confirm;
};

} // namespace runegrid::inline ui
