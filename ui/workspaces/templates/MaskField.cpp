#include "ui/workspaces/templates/MaskField.h"

#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/board/StencilEditor.h"
#include "ui/workspaces/templates/SliderField.h"

#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace runegrid::inline ui {

MaskField::MaskField(QWidget* parent) : QWidget(parent), m_canvas(new StencilEditor), m_size(new QSpinBox)
{
    m_canvas->setObjectName("maskCanvas");
    m_canvas->setMinimumHeight(140);
    m_canvas->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_size->setRange(2, maxOrder);
    setAccessibleInfo(m_size, "maskSize", tr("Size"),
                      tr("Cells along a side. The painting stretches to fit any board."));
    QPushButton* invert = setUpButton(new QPushButton(tr("Invert")), "invertMask",
                                      tr("Paint the blank cells, and blank the painted ones."), [this] {
                                          setPaintedCells(CellSet::makeFullBoard(m_canvas->stencil().size) -
                                                          m_canvas->stencil().painted);
                                      });
    QPushButton* clear = setUpButton(new QPushButton(tr("Clear")), "clearMask", tr("Remove all the paint."),
                                     [this] { setPaintedCells({}); });

    auto* tools = makeRow({makeLabel(tr("Size"), TextRole::Muted), m_size, stretchItem, invert, clear});
    installColumn(this, {tools, {m_canvas, 1}}, spacing::gap);

    connect(m_canvas, &StencilEditor::stencilEdited, this, &MaskField::stencilEdited);
    connect(m_canvas, &StencilEditor::strokeFinished, this, &MaskField::editingFinished);
    connect(m_size, &QSpinBox::editingFinished, this, &MaskField::editingFinished);
    connect(m_size, &QSpinBox::valueChanged, this, [this](int size) {
        const Stencil original = m_stencilBeforeResize.value_or(m_canvas->stencil());
        emit stencilEdited({size, original.scaledTo(size)});
        m_stencilBeforeResize = original;
    });
    connect(this, &MaskField::editingFinished, this, [this] { m_stencilBeforeResize.reset(); });
}

void MaskField::setStencil(const Stencil& stencil)
{
    const Stencil displayed = stencil.size > 0 ? stencil : Stencil{defaultSize, {}};
    if (displayed != m_canvas->stencil())
        m_stencilBeforeResize.reset();
    m_canvas->setStencil(displayed);
    setSpinBoxValueSilently(*m_size, displayed.size);
}

void MaskField::setPaintedCells(const CellSet& painted)
{
    emit stencilEdited({m_canvas->stencil().size, painted});
    emit editingFinished();
}

} // namespace runegrid::inline ui
