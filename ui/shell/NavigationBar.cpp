#include "ui/shell/NavigationBar.h"

#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"

#include <QStyleOptionToolButton>
#include <QStylePainter>
#include <QToolButton>

namespace runegrid::inline ui {
namespace {

/// A button with its icon above its text, with less spacing and more padding than a standard QToolButton.
class NavigationButton : public QToolButton {
public:
    explicit NavigationButton(QAction* action)
    {
        setDefaultAction(action);
        setAutoRaise(true);
        QFont smallFont = font();
        smallFont.setPointSizeF(smallFont.pointSizeF() * 0.85);
        smallFont.setWeight(QFont::Medium);
        setFont(smallFont);
        setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override
    {
        return {fontMetrics().horizontalAdvance(text()) + 8, fontMetrics().height() + 42};
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QStylePainter painter(this);
        QStyleOptionToolButton option;
        initStyleOption(&option);
        option.text.clear();
        option.icon = {};
        painter.drawComplexControl(QStyle::CC_ToolButton, option);
        icon().paint(&painter, QRect((width() - 24) / 2, 8, 24, 24), Qt::AlignCenter, QIcon::Normal,
                     isChecked() ? QIcon::On : QIcon::Off);
        painter.setPen(isChecked() ? getTheme().accent : getTheme().mutedText);
        painter.drawText(rect().adjusted(0, 35, 0, 0), Qt::AlignHCenter, text());
    }
};

} // namespace

NavigationBar::NavigationBar(QWidget* parent)
    : QWidget(parent), m_workspaceLayout(new QVBoxLayout), m_commandLayout(new QVBoxLayout)
{
    auto* column = installColumn(this, {m_workspaceLayout, stretchItem, m_commandLayout}, 4, styleDefault);
    column->setContentsMargins(5, spacing::margin, 6, spacing::gap);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
}

void NavigationBar::addWorkspace(QAction* action)
{
    m_workspaceLayout->addWidget(new NavigationButton(action));
}

void NavigationBar::addCommands(QAction* first, QAction* second)
{
    m_commandLayout->addLayout(makeRow({makeToolButton(first), makeToolButton(second)}, 0));
}

void NavigationBar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), getTheme().panel);
    painter.fillRect(QStyle::visualRect(layoutDirection(), rect(), QRect(width() - 1, 0, 1, height())),
                     getTheme().border);
}

} // namespace runegrid::inline ui
