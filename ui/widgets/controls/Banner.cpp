#include "ui/widgets/controls/Banner.h"

#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/style/Surface.h"

#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace runegrid::inline ui {

Banner::Banner(QWidget* parent)
    : QWidget(parent),
      m_text(makeParagraph({}, TextRole::Body)),
      m_buttons(new QHBoxLayout),
      m_close(makeToolButton(Icon::Close, tr("Dismiss")))
{
    auto* row = installRow(this, {{m_text, 1}, m_buttons, m_close}, styleDefault, styleDefault);
    row->setContentsMargins(38, 7, spacing::gap, 7);
    m_text->setMinimumHeight(22);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_close->hide();
    connect(m_close, &QToolButton::clicked, this, &QWidget::hide);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::showMessage(const QString& text, Tone tone)
{
    while (const std::unique_ptr<QLayoutItem> item{m_buttons->takeAt(0)}) {
        // Deletion is deferred because the button's own action may have called showMessage().
        item->widget()->setParent(nullptr);
        item->widget()->deleteLater();
    }
    m_tone = tone;
    m_text->setText(text);
    setAccessibleName(text);
    setHidden(text.isEmpty());
    update();
}

QPushButton* Banner::addButton(const QString& text, const std::function<void()>& action)
{
    auto* button = new QPushButton(text, this);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, action);
    m_buttons->addWidget(button);
    button->show();
    return button;
}

void Banner::setClosable(bool closable)
{
    m_close->setVisible(closable);
}

QString Banner::text() const
{
    return m_text->text();
}

void Banner::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QColor tint = getTheme().backgroundColor(m_tone);
    paintSurface(painter, rect(), spacing::gap, tint,
                 mixColors(tint, getTheme().foregroundColor(m_tone), 0.18));
    makeIcon(getToneIcon(m_tone), m_tone)
        .paint(&painter, QRect(spacing::margin, (height() - 18) / 2, 18, 18));
}

} // namespace runegrid::inline ui
