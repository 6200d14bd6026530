#pragma once

#include <QWidget>

#include <vector>

class QListWidget;
class QToolButton;

namespace runegrid::inline ui {

/// A list of checkable, reorderable choices. Checked choices come first.
class PriorityList : public QWidget {
    Q_OBJECT

public:
    struct Choice {
        int value = 0;
        QString name;
        QString explanation;
    };

    PriorityList(const QString& objectName, const QString& name, QWidget* parent = nullptr);

    /// Does not emit edited(). Values in `checked` that are not in `choices` are ignored.
    void setChoices(const std::vector<Choice>& choices, const std::vector<int>& checked);
    /// Returns the checked values in list order.
    std::vector<int> checkedValues() const;
    /// Sets a fixed height that fits all rows.
    void fitHeightToRows();

signals:
    void edited();

private:
    void moveCurrent(int offset);
    void updateButtonStates();

    QListWidget* m_list;
    QToolButton* m_up;
    QToolButton* m_down;
};

/// Casts each element of `values`, to convert between list values and the enum that they represent.
template <typename To, typename From>
std::vector<To> castElements(const std::vector<From>& values)
{
    std::vector<To> converted;
    converted.reserve(values.size());
    for (const From value : values)
        converted.push_back(static_cast<To>(value));
    return converted;
}

} // namespace runegrid::inline ui
