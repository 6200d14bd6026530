#pragma once

#include "model/project/TranslationUnits.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace runegrid::inline ui {

class Badge;
class Document;

/// Edits the translations of one level and of its chapter's name. Hidden while the project has no languages.
class TranslationFields : public QWidget {
    Q_OBJECT

public:
    explicit TranslationFields(Document& document, QWidget* parent = nullptr);

    /// Call it again after each change to the project.
    void showLevel(const std::string& id);

private:
    struct Field {
        QLabel* label = nullptr;
        QLineEdit* editor = nullptr;
    };

    void addField();
    void commitField(std::size_t index, const QString& text);

    Document& m_document;
    std::string m_levelId;
    QComboBox* m_languages;
    Badge* m_state;
    QFormLayout* m_form;
    /// The fields beyond m_units are hidden.
    std::vector<Field> m_fields;
    std::vector<TranslationUnit> m_units;
};

} // namespace runegrid::inline ui
