#pragma once

#include "model/puzzle/Template.h"

#include <QWidget>

class QSpinBox;

namespace runegrid::inline ui {

class StencilEditor;

/// An editor for a mask or a shape, with size, invert and clear controls.
class MaskField : public QWidget {
    Q_OBJECT

public:
    static constexpr int defaultSize = 8;

    explicit MaskField(QWidget* parent = nullptr);

    /// Emits no signal. A stencil of size 0 is shown as a blank stencil of defaultSize.
    void setStencil(const Stencil& stencil);

signals:
    void stencilEdited(const runegrid::Stencil& stencil);
    /// Emitted at the end of a stroke; the receiver should call endMerge().
    void editingFinished();

private:
    void setPaintedCells(const CellSet& painted);

    StencilEditor* m_canvas;
    QSpinBox* m_size;
    /// The stencil before a sequence of size changes, so that a small intermediate size loses no detail.
    std::optional<Stencil> m_stencilBeforeResize;
};

} // namespace runegrid::inline ui
