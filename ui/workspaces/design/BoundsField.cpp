#include "ui/workspaces/design/BoundsField.h"

#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"

#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace runegrid::inline ui {

/// Spin box for an optional bound. Empty text means unbounded.
class BoundsField::BoundSpinBox : public QSpinBox {
public:
    explicit BoundSpinBox(int upperLimit)
    {
        setRange(unboundedValue, upperLimit);
        setValue(unboundedValue);
        setKeyboardTracking(false);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setMinimumWidth(58);
        lineEdit()->setPlaceholderText(BoundsField::tr("Any"));
    }

    std::optional<int> bound() const
    {
        return value() == unboundedValue ? std::nullopt : std::optional(value());
    }

    void setBound(std::optional<int> bound)
    {
        const QSignalBlocker signalBlocker(this);
        if (bound != this->bound())
            setValue(bound.value_or(unboundedValue));
    }

    int currentValue = 0;

protected:
    QString textFromValue(int number) const override
    {
        return number == unboundedValue ? QString() : QString::number(number);
    }
    int valueFromText(const QString& text) const override
    {
        return text.trimmed().isEmpty() ? unboundedValue : text.toInt();
    }

    QValidator::State validate(QString& text, int& position) const override
    {
        if (text.contains('-'))
            return QValidator::Invalid;
        return text.trimmed().isEmpty() ? QValidator::Acceptable : QSpinBox::validate(text, position);
    }

    void stepBy(int steps) override
    {
        interpretText();
        QSpinBox::stepBy(value() == unboundedValue && steps > 0 ? currentValue - unboundedValue : steps);
    }

private:
    static constexpr int unboundedValue = -1;
};

BoundsField::BoundsField(const QString& objectName, const QString& name, const QString& explanation,
                         int upperLimit, QWidget* parent)
    : QWidget(parent), m_minimum(new BoundSpinBox(upperLimit)), m_maximum(new BoundSpinBox(upperLimit))
{
    setAccessibleInfo(m_minimum, objectName + "Least", tr("%1, at least").arg(name), explanation);
    setAccessibleInfo(m_maximum, objectName + "Most", tr("%1, at most").arg(name), explanation);
    installRow(this, {{m_minimum, 1}, makeLabel(tr("to"), TextRole::Muted), {m_maximum, 1}});
    setFocusProxy(m_minimum);
    for (BoundSpinBox* spinBox : {m_minimum, m_maximum})
        connect(spinBox, &QSpinBox::valueChanged, this, [this] { emit valueEdited(bounds()); });
}

Bounds BoundsField::bounds() const
{
    return {m_minimum->bound(), m_maximum->bound()};
}

void BoundsField::setValue(const Bounds& bounds)
{
    m_minimum->setBound(bounds.minimum);
    m_maximum->setBound(bounds.maximum);
}

void BoundsField::setCurrentValue(int value)
{
    m_minimum->currentValue = value;
    m_maximum->currentValue = value;
}

} // namespace runegrid::inline ui
