#pragma once

#include "model/puzzle/Template.h"
#include "ui/widgets/board/BoardWidget.h"

namespace runegrid::inline ui {

/// Edits a stencil by click, drag or keyboard. Connect strokeFinished() to endMerge().
class StencilEditor : public BoardWidget {
    Q_OBJECT

public:
    explicit StencilEditor(QWidget* parent = nullptr);

    const Stencil& stencil() const { return m_stencil; }
    /// Does not emit stencilEdited().
    void setStencil(const Stencil& stencil);

signals:
    void stencilEdited(const runegrid::Stencil& stencil);

private:
    void applyStroke(Cell cell);

    Stencil m_stencil;
    /// True if the current stroke adds cells, false if it removes them.
    bool m_adding = true;
};

} // namespace runegrid::inline ui
