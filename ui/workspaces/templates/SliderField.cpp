#include "ui/workspaces/templates/SliderField.h"

#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"

#include <QSlider>
#include <QSpinBox>

namespace runegrid::inline ui {

SliderField::SliderField(Range sliderRange, Range spinBoxRange, const QString& suffix, QWidget* parent)
    : QWidget(parent), m_slider(new QSlider(Qt::Horizontal)), m_spinBox(new QSpinBox)
{
    m_slider->setRange(sliderRange.minimum, sliderRange.maximum);
    m_slider->setPageStep((sliderRange.maximum - sliderRange.minimum) / 10);
    m_slider->setMinimumWidth(60);
    m_spinBox->setRange(spinBoxRange.minimum, spinBoxRange.maximum);
    m_spinBox->setSuffix(suffix);
    m_spinBox->setFixedWidth(m_spinBox->fontMetrics().horizontalAdvance("-0000") + 40);
    setFocusProxy(m_spinBox);

    installRow(this, {{m_slider, 1}, m_spinBox}, spacing::gap);

    connect(m_slider, &QSlider::valueChanged, this, &SliderField::valueEdited);
    connect(m_spinBox, &QSpinBox::valueChanged, this, &SliderField::valueEdited);
    connect(m_slider, &QSlider::sliderReleased, this, &SliderField::editingFinished);
    connect(m_spinBox, &QSpinBox::editingFinished, this, &SliderField::editingFinished);
}

void SliderField::setDescription(const QString& objectName, const QString& name, const QString& explanation)
{
    setAccessibleInfo(m_spinBox, objectName, name, explanation);
    setAccessibleInfo(m_slider, objectName + "Slider", name, explanation);
}

void SliderField::setValue(int value)
{
    const QSignalBlocker signalBlocker(m_slider);
    m_slider->setValue(value);
    setSpinBoxValueSilently(*m_spinBox, value);
}

} // namespace runegrid::inline ui
