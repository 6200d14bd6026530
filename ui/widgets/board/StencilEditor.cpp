#include "ui/widgets/board/StencilEditor.h"

namespace runegrid::inline ui {

StencilEditor::StencilEditor(QWidget* parent) : BoardWidget(parent)
{
    setAccessibleName(tr("Painted cells"));
    setCellDescriptionProvider(
        [this](Cell cell) { return m_stencil.painted.contains(cell) ? tr("Painted") : QString(); });
    connect(this, &BoardWidget::cellPressed, this, [this](Cell cell, Qt::MouseButton button) {
        m_adding = button == Qt::LeftButton && !m_stencil.painted.contains(cell);
        applyStroke(cell);
    });
    connect(this, &BoardWidget::cellDragged, this, &StencilEditor::applyStroke);
}

void StencilEditor::setStencil(const Stencil& stencil)
{
    m_stencil = stencil;
    BoardScene scene(stencil.size);
    for (const Cell cell : stencil.painted& CellSet::makeFullBoard(stencil.size))
        scene.at(cell).style = CellStyle::Kept;
    setScene(std::move(scene));
}

void StencilEditor::applyStroke(Cell cell)
{
    if (m_stencil.painted.contains(cell) == m_adding)
        return;
    Stencil next = m_stencil;
    next.painted.set(cell, m_adding);
    setStencil(next);
    emit stencilEdited(next);
}

} // namespace runegrid::inline ui
