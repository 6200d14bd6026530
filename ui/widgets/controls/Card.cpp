#include "ui/widgets/controls/Card.h"

#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/style/Surface.h"

#include <QFormLayout>
#include <QLabel>
#include <QPaintEvent>
#include <QPainter>

namespace runegrid::inline ui {

Card::Card(const QString& title, QWidget* parent)
    : QFrame(parent),
      m_title(makeLabel({}, TextRole::Heading, this)),
      m_header(new QHBoxLayout),
      m_body(new QVBoxLayout)
{
    installColumn(this, {m_header, {m_body, 1}}, styleDefault, spacing::margin);
    m_title->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_header->setSpacing(spacing::gap / 2);
    m_header->addWidget(m_title);
    m_header->addStretch();
    setTitle(title);
}

void Card::setTitle(const QString& title)
{
    m_title->setText(title);
    m_title->setHidden(title.isEmpty());
    setAccessibleName(title);
}

void Card::addHeaderWidget(QWidget* widget)
{
    m_header->addWidget(widget);
}

QLabel* Card::addSection(const QString& title)
{
    QLabel* label = makeLabel(title, TextRole::Section);
    label->setContentsMargins(0, m_body->count() > 0 ? spacing::gap / 2 : 0, 0, 0);
    label->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_body->addWidget(label);
    return label;
}

QFormLayout* Card::addForm()
{
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(spacing::margin);
    form->setVerticalSpacing(spacing::gap - 2);
    m_body->addLayout(form);
    return form;
}

void Card::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    // Fast path: most repaints cover only a child widget and do not touch the rounded corners.
    if (rect().marginsRemoved(QMargins() + spacing::cardRadius).contains(event->rect()))
        painter.fillRect(event->rect(), getTheme().panel);
    else
        paintSurface(painter, rect(), spacing::cardRadius, getTheme().panel, getTheme().border);
}

} // namespace runegrid::inline ui
