#pragma once

#include "ui/widgets/controls/Card.h"

class QPushButton;
class QSpinBox;

namespace runegrid::inline ui {

class BoardGallery;
class Document;
class DraftEditor;
class DraftEvaluator;

/// Lists the project's levels, with controls to add the draft to them.
class PackCard : public Card {
    Q_OBJECT

public:
    PackCard(Document& document, const DraftEvaluator& evaluator, DraftEditor& editor,
             QAction* exportOverridesAction, QAction* lockAction, QWidget* parent = nullptr);

    /// Commits the draft with the level number in the card's spin box.
    void commitDraft();
    /// Returns another button that calls commitDraft(), for a page on which this card is hidden.
    QPushButton* createCommitButton(const QString& objectName);

signals:
    void commitButtonUpdated();

private:
    void updateGallery();
    void syncWithDraft();
    void updateCommitButton();
    void removeCurrentLevel();

    Document& m_document;
    const DraftEvaluator& m_evaluator;
    DraftEditor& m_editor;
    QSpinBox* m_number;
    QPushButton* m_commitButton;
    BoardGallery* m_gallery;
    QAction* m_removeAction;
    QAction* m_lockAction;
    /// The draft's number at the last syncWithDraft().
    int m_draftNumber = 0;
};

} // namespace runegrid::inline ui
