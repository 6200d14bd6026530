#include "ui/widgets/controls/EmptyState.h"

#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/style/Surface.h"

#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace runegrid::inline ui {
namespace {

/// An icon on a pale disc.
class IconDisc : public QWidget {
public:
    explicit IconDisc(Icon iconId) : m_iconId(iconId) { setFixedSize(56, 56); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintSurface(painter, rect(), width() / 2.0, getTheme().accentTint);
        makeIcon(m_iconId, Tone::Accent).paint(&painter, rect().adjusted(14, 14, -14, -14));
    }

private:
    Icon m_iconId;
};

} // namespace

EmptyState::EmptyState(Icon iconId, const QString& title, const QString& text, QWidget* parent)
    : QWidget(parent),
      m_title(makeParagraph(title, TextRole::Heading)),
      m_text(makeParagraph(text)),
      m_buttons(new QHBoxLayout)
{
    m_title->setAlignment(Qt::AlignCenter);
    m_text->setAlignment(Qt::AlignCenter);
    m_text->setMaximumWidth(420);
    auto* textRow = makeRow({stretchItem, {m_text, 1}, stretchItem});
    m_buttons->setAlignment(Qt::AlignCenter);
    m_buttons->setContentsMargins(0, spacing::gap, 0, 0);

    installColumn(
        this,
        {stretchItem, {new IconDisc(iconId), 0, Qt::AlignHCenter}, m_title, textRow, m_buttons, stretchItem},
        styleDefault, styleDefault);
}

void EmptyState::setMessage(const QString& title, const QString& text)
{
    m_title->setText(title);
    m_text->setText(text);
}

QPushButton* EmptyState::addButton(const QString& text)
{
    QPushButton* button = m_buttons->count() == 0 ? makePrimaryButton(text) : new QPushButton(text);
    m_buttons->addWidget(button);
    return button;
}

} // namespace runegrid::inline ui
