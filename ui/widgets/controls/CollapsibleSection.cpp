#include "ui/widgets/controls/CollapsibleSection.h"

#include "ui/style/Surface.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace runegrid::mechanics::inline ui {

CollapsibleSection::CollapsibleSection(const QString& name, bool expanded, std::optional<int> category)
    : m_title(makeParagraph({}, category ? TextRole::Heading : TextRole::Body)),
      m_summary(makeParagraph({}, category ? TextRole::Body : TextRole::Caption)),
      m_toggle(makeToolButton(expanded ? Icon::Up : Icon::Edit, expanded ? tr("Close") : tr("Edit"))),
      m_header(new QHBoxLayout),
      m_body(new QVBoxLayout(this)),
      m_expanded(expanded),
      m_category(category)
{
    setObjectName(name);
    m_toggle->setObjectName(name + ".edit");
    // A long user-entered word must not widen the column.
    for (QLabel* label : {m_title, m_summary})
        label->setMinimumWidth(1);
    m_header->setSpacing(0);
    m_header->addWidget(m_title, 1);
    m_header->addWidget(m_toggle, 0, Qt::AlignTop);
    m_body->setContentsMargins(category ? 16 : 10, 4, 6, 6);
    m_body->setSpacing(spacing::gap / 2);
    m_body->addLayout(m_header);
    m_body->addWidget(m_summary);
    connect(m_toggle, &QToolButton::clicked, this, &CollapsibleSection::toggled);
}

void CollapsibleSection::setTexts(const QString& title, const QString& summary)
{
    m_title->setText(title);
    m_summary->setText(summary);
    m_summary->setHidden(summary.isEmpty());
    setAccessibleName(title);
    setAccessibleDescription(summary);
    m_toggle->setAccessibleDescription(title);
}

void CollapsibleSection::addHeaderWidget(QWidget* widget)
{
    m_header->insertWidget(m_header->count() - 1, widget, 0, Qt::AlignTop);
}

void CollapsibleSection::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Theme& colors = getTheme();
    paintSurface(painter, rect(), spacing::gap,
                 m_expanded ? colors.panel : mixColors(colors.panel, colors.sunken, 0.7),
                 m_expanded ? colors.outline : colors.border);
    if (m_category)
        paintSurface(painter, QRectF(6, 9, 3, height() - 18), 1.5, colors.categoryColor(*m_category));
}

void CollapsibleSection::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && (!m_expanded || m_header->geometry().contains(event->pos())))
        emit toggled();
}

} // namespace runegrid::mechanics::inline ui
