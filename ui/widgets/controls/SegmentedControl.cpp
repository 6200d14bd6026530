#include "ui/widgets/controls/SegmentedControl.h"

#include "ui/style/Controls.h"
#include "ui/style/Style.h"
#include "ui/style/Surface.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPainter>
#include <QToolButton>

#include <utility>

namespace runegrid::inline ui {

SegmentedControl::SegmentedControl(QWidget* parent) : QFrame(parent), m_group(new QButtonGroup(this))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(0);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    // Uses idToggled because the arrow keys do not emit idClicked.
    connect(m_group, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (checked && std::exchange(m_currentIndex, index) != index)
            emit activated(index);
    });
}

QToolButton* SegmentedControl::addSegment(const QString& text, const QString& toolTip, const QIcon& icon)
{
    auto* button = new QToolButton(this);
    button->setProperty(Style::segmentProperty, true);
    button->setText(text);
    button->setIcon(icon);
    button->setToolTip(makePlainToolTip(toolTip));
    if (text.isEmpty())
        button->setAccessibleName(toolTip);
    else
        button->setToolButtonStyle(icon.isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    button->setCheckable(true);
    button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    const int index = static_cast<int>(m_group->buttons().size());
    button->setChecked(index == 0);
    m_group->addButton(button, index);
    layout()->addWidget(button);
    return button;
}

QToolButton* SegmentedControl::segment(int index) const
{
    return static_cast<QToolButton*>(m_group->button(index));
}

int SegmentedControl::currentIndex() const
{
    return m_currentIndex;
}

void SegmentedControl::setCurrentIndex(int index)
{
    if (QToolButton* button = segment(index)) {
        m_currentIndex = index;
        button->setChecked(true);
    }
}

void SegmentedControl::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintSurface(painter, rect(), spacing::controlRadius + 2, getTheme().sunken, getTheme().border);
}

} // namespace runegrid::inline ui
