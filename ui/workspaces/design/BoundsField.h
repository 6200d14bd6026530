#pragma once

#include "model/project/Requirements.h"

#include <QWidget>

namespace runegrid::inline ui {

/// Edits the minimum and maximum of a statistic. Either may be unbounded, shown as "Any".
class BoundsField : public QWidget {
    Q_OBJECT

public:
    /// The object names of the two spin boxes are `objectName` with the suffixes "Least" and "Most".
    BoundsField(const QString& objectName, const QString& name, const QString& explanation, int upperLimit,
                QWidget* parent = nullptr);

    Bounds bounds() const;
    /// Does not emit valueEdited().
    void setValue(const Bounds& bounds);
    /// Sets the level's current value of the statistic. Stepping up from "Any" starts at `value`.
    void setCurrentValue(int value);

signals:
    void valueEdited(const runegrid::Bounds& bounds);

private:
    class BoundSpinBox;

    BoundSpinBox* m_minimum;
    BoundSpinBox* m_maximum;
};

} // namespace runegrid::inline ui
