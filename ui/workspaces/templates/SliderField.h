#pragma once

#include <QWidget>

class QSlider;
class QSpinBox;

namespace runegrid::inline ui {

/// A slider over a value's typical range, with a spin box that accepts a wider range.
class SliderField : public QWidget {
    Q_OBJECT

public:
    struct Range {
        int minimum = 0;
        int maximum = 100;
    };

    SliderField(Range sliderRange, Range spinBoxRange, const QString& suffix = {}, QWidget* parent = nullptr);

    /// Calls setAccessibleInfo() on the spin box with `objectName`, and on the slider with `objectName` +
    /// "Slider".
    void setDescription(const QString& objectName, const QString& name, const QString& explanation);
    /// Emits no signal.
    void setValue(int value);

signals:
    void valueEdited(int value);
    /// Emitted when a drag or typing ends; the receiver should call endMerge().
    void editingFinished();

private:
    QSlider* m_slider;
    QSpinBox* m_spinBox;
};

} // namespace runegrid::inline ui
