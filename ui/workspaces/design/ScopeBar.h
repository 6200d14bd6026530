#pragma once

#include "ui/document/Document.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;
class QToolButton;

namespace runegrid::inline ui {

/// Selects the level or range whose requirements are edited, and adds and removes ranges. The project must
/// contain at least one level.
class ScopeBar : public QWidget {
    Q_OBJECT

public:
    explicit ScopeBar(Document& document, QWidget* parent = nullptr);

    /// Updates the controls from the document. Does not emit scopeChanged().
    void refresh();
    void showLevel(int number);

    bool isRange() const { return m_rangeIndex.has_value(); }
    /// The selected level, or the first level of the selected range.
    const NumberedLevel& level() const;
    /// Numbers of the project's levels that are in the selected scope.
    std::vector<int> levelNumbers() const;
    const Requirements& requirements() const;
    void setRequirements(const Requirements& requirements, const QString& mergeKey);

signals:
    /// Emitted when another level or range is selected.
    void scopeChanged();

private:
    void selectScope(int itemIndex);
    void editFirstNumber(int number);
    void editRange(int first, int last);

    Document& m_document;
    int m_levelNumber = 1;
    /// Index into Project::rangeRequirements, or nullopt if a single level is selected.
    std::optional<int> m_rangeIndex;

    QComboBox* m_scope;
    QSpinBox* m_first;
    QLabel* m_to;
    QSpinBox* m_last;
    QToolButton* m_remove;
};

} // namespace runegrid::inline ui
